"""Text and bytes read into plain data, within limits that are checked before the parser runs."""

import json
from decimal import Decimal, InvalidOperation
from itertools import accumulate

from scala40._storage.node import RepeatedKey
from scala40._values.errors import FormatError

MAX_SIZE = 16 * 2**20
MAX_DEPTH = 16
# A list takes 3 bytes of text and 60 of memory. No real document of the full size has so many.
MAX_CONTAINERS = 1_000_000
# The same goes for entries, for keys, and for numbers that differ, which are kept once each.
MAX_ENTRIES = 3_200_000
MAX_KEYS = 1_200_000
MAX_NUMBERS = 500_000

# An opening bracket becomes 1 and a closing one -1, as signed bytes.
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_ALL_ELSE = bytes(set(range(256)) - set(b'"[]{}'))


def check_size(text: str | bytes | bytearray, limit: int = MAX_SIZE) -> None:
    if len(text) > limit:
        raise FormatError("data_too_large", limit=limit)


def decode(raw: bytes | bytearray) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        raise FormatError("bad_encoding", offset=error.start) from None


def parse(text: str) -> object:
    """Whatever is wrong with a value is left for `Node`, which knows its place."""
    # In a real document only the seed, which is short, can have these marks inside a string.
    _check_count(text.count(","), MAX_ENTRIES)
    _check_nesting(text)
    _check_count(text.count(":"), MAX_KEYS)
    number = _Numbers().__getitem__
    try:
        return json.loads(
            text.removeprefix("\ufeff"),
            object_pairs_hook=_object,
            parse_int=number,
            parse_float=number,
        )
    except json.JSONDecodeError as error:
        raise FormatError("bad_json", line=error.lineno, column=error.colno) from None


def exact_number(text: str) -> Decimal:
    """A float would round 101.00000000000000001 to a whole number."""
    try:
        return Decimal(text)
    except InvalidOperation:  # an exponent of twenty digits
        return Decimal("NaN")


class _Numbers(dict[str, int | Decimal]):
    """The numbers of one document, by their text. A `Decimal` takes over 100 bytes."""

    def __missing__(self, text: str) -> int | Decimal:
        _check_count(len(self) + 1, MAX_NUMBERS)
        # Reading a long int takes quadratic time.
        is_short_int = len(text) < 20 and text.removeprefix("-").isdecimal()
        self[text] = int(text) if is_short_int else exact_number(text)
        return self[text]


def _object(pairs: list[tuple[str, object]]) -> object:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            return RepeatedKey(key)
        found[key] = value
    return found


def _check_nesting(text: str) -> None:
    """The parser recurses, so it must never see deep nesting."""
    unescaped = text.encode("ascii", "replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_STEPS, _ALL_ELSE).replace(b'""', b"")
    outside_strings = bytearray()
    for piece in marks.split(b'"')[::2]:
        outside_strings += piece
    if MAX_DEPTH + 1 in accumulate(memoryview(outside_strings).cast("b")):
        raise FormatError("data_too_deep", limit=MAX_DEPTH)
    _check_count(outside_strings.count(1), MAX_CONTAINERS)


def _check_count(count: int, limit: int) -> None:
    if count > limit:
        raise FormatError("too_many_parts", limit=limit)
