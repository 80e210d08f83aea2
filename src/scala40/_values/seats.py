"""Seats and sides (D1)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from scala40._kernel.rules import seats as kernel
from scala40._kernel.rules.seats import MAX_PLAYERS as MAX_PLAYERS
from scala40._values.errors import PositionError, RulesError, as_int, check_type, wrong_type
from scala40._values.lists import at_most
from scala40._values.rules import Rules
from scala40._words.messages import quote

Seats = tuple[int, ...]

_T = TypeVar("_T")


def check_players(players: int, rules: Rules) -> int:
    check_type("rules", rules, Rules)
    players = as_int("players", players)
    if not 2 <= players <= MAX_PLAYERS:
        raise RulesError("bad_player_count", word=quote(players))
    if rules.pairs and players != 4:
        raise RulesError("pairs_need_four", players=players)
    return players


def check_seat(seat: int, players: int) -> int:
    seat = as_int("seat", seat)
    if not 0 <= seat < players:
        raise PositionError("no_such_seat", word=quote(seat), last=players - 1)
    return seat


def as_any_seat(seat: int) -> int:
    """A seat that some table has, where the table itself is not known."""
    return check_seat(seat, MAX_PLAYERS)


def as_seats(name: str, seats: Iterable[int], players: int) -> Seats:
    """The seats that a caller lists under this name."""
    return tuple([check_seat(seat, players) for seat in as_seat_numbers(name, seats)])


def as_seat_numbers(name: str, seats: Iterable[int]) -> list[int]:
    """As `as_seats`, for a caller that reports seats which do not exist in its own way."""
    entries = at_most(name, seats, expected="a list of seats")
    return [as_int(f"a seat in {name}", seat) for seat in entries]


def by_seat(
    name: str, values: Mapping[int, _T] | Sequence[_T], players: int
) -> Iterator[tuple[int, _T]]:
    """Each seat with its value, from a mapping or from a list by seat."""
    if isinstance(values, str) or not isinstance(values, Mapping | Sequence):
        raise wrong_type(name, "a mapping or a list by seat", values)
    for seat, value in values.items() if isinstance(values, Mapping) else enumerate(values):
        yield check_seat(seat, players), value


def side_of(seat: int, rules: Rules) -> Seats:
    return kernel.side_of(seat, rules.pairs)


def sides_of(players: int, rules: Rules) -> tuple[Seats, ...]:
    return tuple(sorted({side_of(seat, rules) for seat in range(players)}))


def with_partners(seats: Iterable[int], rules: Rules) -> Seats:
    return tuple(sorted({partner for seat in seats for partner in side_of(seat, rules)}))


def count_sides(seats: Seats, rules: Rules) -> int:
    return len(seats) // 2 if rules.pairs else len(seats)
