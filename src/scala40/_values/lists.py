"""The checks on an argument that lists things: cards, melds, moves or seats."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import TypeVar

from scala40._values.errors import PositionError, wrong_type

_T = TypeVar("_T")

#: Far more than any list needs. It keeps an endless one from filling the memory.
MOST_ENTRIES = 10_000


def entries_of(name: str, given: Iterable[_T], expected: str) -> Iterator[_T]:
    """The entries of the argument called ``name``. ``expected`` says what it should be."""
    if isinstance(given, Mapping):  # Its values would be ignored.
        raise wrong_type(name, expected, given)
    try:
        return iter(given)
    except TypeError:
        raise wrong_type(name, expected, given) from None


def at_most(
    name: str, given: Iterable[_T], most: int = MOST_ENTRIES, *, expected: str = "a list"
) -> list[_T]:
    found = list(islice(entries_of(name, given, expected), most + 1))
    if len(found) > most:
        raise PositionError("bad_length", count=len(found), low=0, high=most, argument=name)
    return found
