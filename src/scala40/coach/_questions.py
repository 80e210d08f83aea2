"""What the coach asks the kernel. Every question takes and gives public values."""

from collections.abc import Iterable

from scala40 import Card, View
from scala40._game.visible import round_of
from scala40._kernel.finishing import most_points
from scala40._kernel.planner import outs
from scala40._values.cards import code_of, from_codes, to_codes


def outs_after(view: View, discard: Card, candidates: Iterable[Card]) -> list[Card]:
    """The candidates whose draw in the next turn would let the seat to move open, or close.

    It throws this card first, and nothing else changes. An opened side is asked about closing.
    """
    turn = round_of(view).coming_turn(view.to_move)
    turn = turn.holding(turn.hand.minus(code_of(discard)))
    return list(from_codes(outs(turn, list(to_codes(candidates)))))


def most_points_without(view: View, card: Card) -> int:
    """The most that the opening of the seat to move could come to, with this card gone."""
    turn = round_of(view).turn
    return most_points(turn.holding(turn.hand.minus(code_of(card))))
