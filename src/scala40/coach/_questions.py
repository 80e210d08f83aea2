"""What the coach asks the kernel. Every question takes and gives public values."""

from collections.abc import Iterable

from scala40 import Card, View
from scala40._game.public import begin_turn
from scala40._referee.planner import can_close
from scala40._referee.search import can_open, most_points
from scala40._values.hand import pack


def outs_after(view: View, discard: Card, candidates: Iterable[Card]) -> list[Card]:
    """The candidates whose draw in the next turn would let the seat to move open, or close.

    It throws this card first, and nothing else changes. An opened side is asked about closing.
    """
    public, opened = view._public, view.to_move in view.opened
    number = view.turn.number + len(view.scoreboard.active)
    turn = begin_turn(view.scoreboard, public.turn.table, opened, number)
    hand, is_out = view._hand - pack([discard]), can_close if opened else can_open
    return [card for card in candidates if is_out(turn, hand + pack([card]))]


def most_points_without(view: View, card: Card) -> int:
    """The most that the opening of the seat to move could come to, with this card gone."""
    return most_points(view._public.turn, view._hand - pack([card]))
