"""A piece of untrusted data that knows its place, and gives itself only as what it is."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple, TypeVar, cast

from scala40._values.errors import FormatError, Scala40Error
from scala40._values.places import Place
from scala40._values.rules import STANDARD, Rules
from scala40._values.seats import MAX_PLAYERS, Seats, with_partners
from scala40._words.messages import quote

_T = TypeVar("_T")
_S = TypeVar("_S", bound=str)

#: The largest whole number that JavaScript holds exactly.
MAX_NUMBER = 2**53 - 1


class RepeatedKey:
    """Stands in for a JSON object that has this key twice."""

    def __init__(self, key: str) -> None:
        self.key = key


class Seating(NamedTuple):
    """What seats are read against. By default that is any table: these rules refuse the least."""

    fewest: int = 2
    most: int = MAX_PLAYERS
    rules: Rules = STANDARD


_ANY_TABLE = Seating()


class Node(Place):
    __slots__ = ("seating", "value")

    def __init__(self, value: object, path: str = "", seating: Seating = _ANY_TABLE) -> None:
        super().__init__(path)
        self.value = value
        self.seating = seating

    def seated(self, players: int, rules: Rules) -> Node:
        return Node(self.value, self.path, Seating(players, players, rules))

    def mapping(self) -> Mapping[object, object]:
        if isinstance(self.value, RepeatedKey):
            raise self.error("duplicate_key", word=quote(self.value.key))
        if not isinstance(self.value, Mapping):
            raise self._expected("object")
        return self.value

    def __getitem__(self, key: str) -> Node:
        mapping = self.mapping()
        if key not in mapping:
            raise self.error("missing_key", key=key)
        return Node(mapping[key], f"{self.path}.{key}" if self.path else key, self.seating)

    def only(self, keys: Collection[str]) -> Node:
        """This object, if it has no other keys than these."""
        for key in self.mapping():
            if not isinstance(key, str) or key not in keys:
                raise self.error(
                    "unknown_key", word=quote(key) if isinstance(key, str) else shown(key)
                )
        return self

    def without(self, *keys: str) -> Node:
        rest = {key: part for key, part in self.mapping().items() if key not in keys}
        return Node(rest, self.path, self.seating)

    def plus(self, parts: Mapping[str, object]) -> Node:
        return Node(dict(self.mapping()) | dict(parts), self.path, self.seating)

    def items(self, low: int = 0, high: int = MAX_NUMBER) -> Iterator[Node]:
        values = self.value
        if not isinstance(values, list | tuple):
            raise self._expected("list")
        if not low <= len(values) <= high:
            raise self.error("bad_length", count=len(values), low=low, high=high)
        return (Node(value, f"{self.path}[{at}]", self.seating) for at, value in enumerate(values))

    def item(self, at: int) -> Node:
        """An entry of a list that has been read already."""
        return Node(cast(list[object], self.value)[at], f"{self.path}[{at}]", self.seating)

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self._expected("flag")
        return self.value

    def number(self, low: int = 0, high: int = MAX_NUMBER) -> int:
        number = _without_fraction(self.value)
        if number is None:
            raise self._expected("number")
        if not low <= number <= high:
            raise self.error("bad_number", word=quote(self.value), low=low, high=high)
        return number

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._expected("text")
        return self.value

    def choice(self, choices: Iterable[_S]) -> _S:
        choices = list(choices)
        for choice in choices:
            if choice == self.text():
                return choice
        raise self.error("bad_word", word=quote(self.value), choices=list(map(str, choices)))

    def read(self, reader: Callable[[str], _T]) -> _T:
        """This text, through one of the library's own readers."""
        text = self.text()
        try:
            return reader(text)
        except Scala40Error as error:
            raise self.blame(error) from None

    def seat(self) -> int:
        return self.number(0, self.seating.most - 1)

    def sides(self, low: int = 0) -> Seats:
        """Seats in rising order, each with its partner."""
        seats = tuple([item.seat() for item in self.items(low, self.seating.most)])
        if seats and seats != with_partners(seats, self.seating.rules):
            raise self.error("bad_seats")
        return seats

    def _expected(self, kind: str) -> FormatError:
        return self.error("wrong_kind", expected=kind, word=shown(self.value))


def _without_fraction(value: object) -> int | None:
    """A number without a fraction, as an int. One that is far too large stays too large."""
    if isinstance(value, int):
        return None if isinstance(value, bool) else int(value)
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if not isinstance(value, Decimal) or not value.is_finite():
        return None
    if not -MAX_NUMBER <= value <= MAX_NUMBER:
        return MAX_NUMBER + 1  # 1e999999999 would fill the memory.
    return int(value) if int(value) == value else None


def shown(value: object) -> str:
    """A value in short, as JSON writes it."""
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, str):
        return f'"{quote(value)}"'
    if isinstance(value, Mapping | RepeatedKey):
        return "{…}"
    if isinstance(value, int | float | Decimal):
        return quote(value)
    # Anything else may be huge, or nested without end.
    return "[…]" if isinstance(value, list | tuple) else f"<{quote(type(value).__name__)}>"
