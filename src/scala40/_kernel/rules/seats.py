"""Seats and sides (D1)."""

from typing import Final, TypeAlias

Seats: TypeAlias = tuple[int, ...]

MAX_PLAYERS: Final = 6


def side_of(seat: int, pairs: bool) -> Seats:
    return (seat % 2, seat % 2 + 2) if pairs else (seat,)


def next_seat(seat: int, active: Seats) -> int:
    """The first seat after this one that is still in."""
    for other in active:
        if other > seat:
            return other
    return active[0]
