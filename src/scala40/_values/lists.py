"""The checks on an argument that lists things: cards, melds, moves or seats."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import SupportsFloat, TypeVar

from scala40._values.errors import PositionError, with_details, wrong_type

_T = TypeVar("_T")

#: Far more than any list needs. It keeps an endless one from filling the memory.
MOST_ENTRIES = 10_000


def entries_of(
    name: str, given: Iterable[_T], expected: str, *, copies_count: bool = True
) -> Iterator[_T]:
    """The entries of the argument called ``name``. ``expected`` says what it should be.

    A mapping is read by its keys, unless its values say something else: that a key is not meant,
    or, where ``copies_count``, that it is meant more than once.
    """
    if isinstance(given, Mapping) and not _keys_say_all(given, copies_count):
        raise TypeError(f"{name} must be {expected}, not a mapping whose values would be ignored")
    try:
        return iter(given)
    except TypeError:
        raise wrong_type(name, expected, given) from None


def at_most(name: str, entries: Iterator[_T], most: int = MOST_ENTRIES) -> list[_T]:
    found = list(islice(entries, most + 1))
    if len(found) > most:
        error = PositionError("bad_length", count=len(found), low=0, high=most)
        raise with_details(error, argument=name)
    return found


def _keys_say_all(mapping: Mapping[_T, object], copies_count: bool) -> bool:
    values = [_as_number(value) for value in islice(mapping.values(), MOST_ENTRIES)]
    if all(value is None for value in values):  # dict.fromkeys, used as a set with an order
        return True
    counts = (value for value in values if copies_count and isinstance(value, SupportsFloat))
    return all(values) and all(count == 1 for count in counts)


def _as_number(value: object) -> object:
    """A web form or a spreadsheet gives its numbers as text."""
    return float(value) if isinstance(value, str) and value.strip().isdecimal() else value
