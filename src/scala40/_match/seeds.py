"""The seed, which decides every shuffle of a match."""

from unicodedata import category

from scala40._values.errors import PositionError, as_int, wrong_type

MAX_SEED = 1000


def as_seed(seed: int | str | None) -> str:
    """For a new game. A form's field that was left empty must not give a deck that all know."""
    text = as_any_seed(seed)
    if all(char.isspace() or category(char) in ("Cc", "Cf") for char in text):
        raise PositionError("blank_seed")
    return text


def as_any_seed(seed: int | str | None) -> str:
    """For a saved game, or for what hides no card."""
    if seed is None:
        import secrets  # Slow to import, and a seeded game never needs it.

        return secrets.token_hex(32)
    if not isinstance(seed, str):
        if isinstance(seed, bool) or not hasattr(seed, "__index__"):
            raise wrong_type("seed", "int, str or None", seed)
        seed = as_int("seed", seed)
    # Python refuses to print a very long number, so its bits are counted first.
    if (isinstance(seed, int) and seed.bit_length() > 4 * MAX_SEED) or len(_text(seed)) > MAX_SEED:
        raise PositionError("seed_too_long", limit=MAX_SEED)
    # Two surrogates side by side become one character, as they would in any JSON parser.
    return _text(seed).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def _text(seed: int | str) -> str:
    return seed if isinstance(seed, str) else str(seed)  # str() of an enum's member is its name.
