"""The seeded shuffle. It is the same on every Python, platform and release."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import chain, count
from typing import SupportsIndex

from scala40._lang.words import JOKER_CODE
from scala40._values.errors import PositionError, as_int, wrong_type
from scala40._values.rules import Rules

MAX_SEED = 1000

_TWO_PACKS = bytes(sorted(2 * list(range(JOKER_CODE))))


def as_seed(seed: int | str | None) -> str:
    if seed is None:
        import secrets  # Slow to import, and a seeded game never needs it.

        return secrets.token_hex(32)
    if not isinstance(seed, str):
        if isinstance(seed, bool) or not isinstance(seed, SupportsIndex):
            raise wrong_type("seed", "int, str or None", seed)
        seed = as_int("seed", seed)
    # Python refuses to print a very long number, so its bits are counted first.
    if (isinstance(seed, int) and seed.bit_length() > 4 * MAX_SEED) or len(_text(seed)) > MAX_SEED:
        raise PositionError("seed_too_long", limit=MAX_SEED)
    # Two surrogates side by side become one character, as they would in any JSON parser.
    return _text(seed).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def _text(seed: int | str) -> str:
    return seed if isinstance(seed, str) else str(seed)  # str() of an enum's member is its name.


def deck(rules: Rules) -> bytes:
    """The codes of all the cards, sorted."""
    return _TWO_PACKS + bytes([JOKER_CODE]) * rules.jokers


def shuffled(cards: bytes, seed: str, round_number: int, reshuffles: int) -> bytes:
    """Fisher-Yates from the last card down, on bytes drawn from SHA-256."""
    order = list(cards)
    stream = chain.from_iterable(_blocks(f"scala40/{round_number}/{reshuffles}/", seed))
    for size in range(len(order), 1, -1):
        for byte in stream:
            # Bytes past the last whole multiple of the size would favour the low places.
            if byte < 256 - 256 % size:
                other, last = byte % size, size - 1
                order[last], order[other] = order[other], order[last]
                break
    return bytes(order)


def _blocks(prefix: str, seed: str) -> Iterator[bytes]:
    for block in count():
        yield sha256(f"{prefix}{block}/{seed}".encode(errors="surrogatepass")).digest()
