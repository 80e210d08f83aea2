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
    _check_nesting(text)
    try:
        return json.loads(
            text.removeprefix("\ufeff"),
            object_pairs_hook=_object,
            parse_int=_integer,
            parse_float=exact_number,
        )
    except json.JSONDecodeError as error:
        raise FormatError("bad_json", line=error.lineno, column=error.colno) from None


def exact_number(text: str) -> Decimal:
    """A float would round 101.00000000000000001 to a whole number."""
    try:
        return Decimal(text)
    except InvalidOperation:  # an exponent of twenty digits
        return Decimal("NaN")


def _integer(text: str) -> int | Decimal:
    # Reading a long int takes quadratic time.
    return int(text) if len(text) < 20 else Decimal(text)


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
    if outside_strings.count(1) > MAX_CONTAINERS:
        raise FormatError("too_many_parts", limit=MAX_CONTAINERS)
