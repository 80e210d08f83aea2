"""A piece of untrusted data that knows its place, and gives itself only as what it is."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import TypeVar

from scala40._values.cards import Card, parse_cards
from scala40._values.errors import FormatError, Scala40Error, reissued
from scala40._values.rules import Rules
from scala40._values.seats import Seats, with_partners
from scala40._words.messages import quote

_T = TypeVar("_T")
_S = TypeVar("_S", bound=str)

#: The largest whole number that JavaScript holds exactly.
MAX_NUMBER = 2**53 - 1


class RepeatedKey:
    """Stands in for a JSON object that has this key twice."""

    def __init__(self, key: str) -> None:
        self.key = key


class Node:
    __slots__ = ("format", "path", "value")

    def __init__(self, value: object, path: str = "", format: int = 1) -> None:
        self.value = value
        self.path = path
        #: The format of the document that this is a piece of.
        self.format = format

    def error(self, code: str, /, **details: object) -> FormatError:
        return FormatError(code, **details, path=self.path)

    def blame(self, error: Scala40Error) -> FormatError:
        """Another room's error, as a fault of this place."""
        return reissued(error, self.error(error.code, **error.details))

    def agrees(self, other: Node | str, condition: object) -> None:
        """Refuse this value unless the condition, which relates it to another, holds."""
        if not condition:
            raise self.error("inconsistent", other=other if isinstance(other, str) else other.path)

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
        return Node(mapping[key], f"{self.path}.{key}" if self.path else key, self.format)

    def added(self, key: str) -> Node | None:
        """The value of an optional key, if it is there. Format 1 has no such keys."""
        if key not in self.mapping():
            return None
        if self.format == 1:
            raise self.error("unknown_key", word=key)
        return self[key]

    def only(self, keys: Sequence[str]) -> Node:
        """This object, if it has no other keys than these."""
        for key in self.mapping():
            if not isinstance(key, str) or key not in keys:
                raise self.error(
                    "unknown_key", word=quote(key) if isinstance(key, str) else shown(key)
                )
        return self

    def items(self, low: int = 0, high: int = MAX_NUMBER) -> Iterator[Node]:
        values = self.value
        if not isinstance(values, list | tuple):
            raise self._expected("list")
        if not low <= len(values) <= high:
            raise self.error("bad_length", count=len(values), low=low, high=high)
        return (Node(value, f"{self.path}[{at}]", self.format) for at, value in enumerate(values))

    def per_seat(self, players: int) -> list[Node]:
        return list(self.items(players, players))

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self._expected("flag")
        return self.value

    def number(self, low: int = 0, high: int = MAX_NUMBER) -> int:
        number = whole_number(self.value)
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

    def cards(self) -> tuple[Card, ...]:
        return self.read(parse_cards)

    def card_or_none(self) -> Card | None:
        return None if self.value is None else self.read(Card.parse)

    def seat(self, players: int) -> int:
        return self.number(0, players - 1)

    def sides(self, players: int, rules: Rules) -> Seats:
        """Seats in rising order, each with its partner."""
        seats = tuple([item.seat(players) for item in self.items(0, players)])
        if seats != with_partners(seats, rules):
            raise self.error("bad_seats")
        return seats

    def _expected(self, kind: str) -> FormatError:
        return self.error("wrong_kind", expected=kind, word=shown(self.value))


def whole_number(value: object) -> int | None:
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
