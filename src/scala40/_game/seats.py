"""Seats and sides (D1)."""

from collections.abc import Iterable

from scala40._lang.messages import quote
from scala40._values.errors import PositionError, RulesError, as_int, check_type
from scala40._values.rules import Rules

Seats = tuple[int, ...]

MAX_PLAYERS = 6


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


def side_of(seat: int, rules: Rules) -> Seats:
    return (seat % 2, seat % 2 + 2) if rules.pairs else (seat,)


def with_partners(seats: Iterable[int], rules: Rules) -> Seats:
    return tuple(sorted({partner for seat in seats for partner in side_of(seat, rules)}))


def count_sides(seats: Seats, rules: Rules) -> int:
    return len(seats) // 2 if rules.pairs else len(seats)


def next_seat(seat: int, active: Seats) -> int:
    """The first seat after this one that is still in."""
    for other in active:
        if other > seat:
            return other
    return active[0]
