"""Text and bytes read into plain data, within limits that are checked before the parser runs."""

import json
from decimal import Decimal, InvalidOperation
from functools import lru_cache
from typing import Any

from scala40._storage.node import RepeatedKey
from scala40._values.errors import FormatError, wrong_type

MAX_SIZE = 16 * 2**20
#: Size alone does not bound the memory, since a list takes 2 bytes as text and 88 once read.
#: The densest score sheet that `dumps` can write has just under this many parts.
MAX_PARTS = 3_520_000
#: No saved value is nested more deeply.
MAX_DEPTH = 16


def check_size(text: str | bytes | bytearray, limit: int = MAX_SIZE) -> None:
    if len(text) > limit:
        raise FormatError("data_too_large", limit=limit)


def check_parts(text: str) -> None:
    """Each value and each key follows one of four marks, and an empty list holds none."""
    if sum(map(text.count, "[{,:")) - text.count("[]") > MAX_PARTS:
        raise FormatError("too_many_parts", limit=MAX_PARTS)


def as_text(given: str | bytes | bytearray, limit: int = MAX_SIZE, errors: str = "strict") -> str:
    """Bytes may be UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    if not isinstance(given, str | bytes | bytearray):
        raise wrong_type("text", "str or bytes", given)
    check_size(given, limit)
    try:
        return (
            given if isinstance(given, str) else given.decode(json.detect_encoding(given), errors)
        )
    except UnicodeDecodeError as error:
        raise FormatError("bad_encoding", offset=error.start) from None


def parse(text: str) -> Any:
    """Whatever is wrong with a value is left for `Node`, which knows its place."""
    check_parts(text)
    # A `Decimal` takes over 100 bytes, so short numbers are made only once.
    number = lru_cache(2**14)(exact_number)
    try:
        return json.loads(
            text.removeprefix("\ufeff"),
            object_pairs_hook=_object,
            parse_int=number,
            parse_float=number,
        )
    except json.JSONDecodeError as error:
        raise FormatError("bad_json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise FormatError("data_too_deep", limit=MAX_DEPTH) from None


def exact_number(text: str) -> int | Decimal:
    """A float would round 101.00000000000000001 to a whole number, and a long int is slow."""
    if len(text) < 20 and text.removeprefix("-").isdecimal():
        return int(text)
    try:
        return Decimal(text)
    except InvalidOperation:  # an exponent of twenty digits
        return Decimal("NaN")


def _object(pairs: list[tuple[str, object]]) -> object:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            return RepeatedKey(key)
        found[key] = value
    return found
