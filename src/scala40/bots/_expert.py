"""The expert: it closes when it can, and otherwise follows the plan that is worth most."""

from math import inf
from typing import NamedTuple, final

import attrs

from scala40 import JOKER, Card, Deal, Draw, Lay, Move, Phase, Swap, Take, View
from scala40._game.seeds import as_seed
from scala40.bots._cards import neighbours
from scala40.bots._estimates import Estimates
from scala40.bots._plans import Plan, Planner
from scala40.bots._questions import shuffled_pack
from scala40.bots._simple import check_to_move
from scala40.bots._table import Table
from scala40.solver import best_turn


@final
@attrs.frozen
class ExpertBot:
    """The strongest player. It weighs its live outs against the risk that somebody closes."""

    #: Decides between discards that are equally good. An int or a str; ``None`` takes any.
    seed: str = attrs.field(default="0", converter=as_seed)

    def choose(self, view: View) -> Move:
        """The next move."""
        return Strategy(self.seed).choose(view)


class Decision(NamedTuple):
    """The rest of a turn after the draw."""

    moves: tuple[Move, ...]
    value: float
    #: What it was weighed on. None for a turn that closes, or that only the solver found.
    plan: Plan | None = None


class Strategy(NamedTuple):
    """How the expert decides. The coach asks it too, and the benchmarks vary its estimates.

    It plans afresh for each move. That cannot loop: a lay or an add shortens the hand, and a
    swap takes a joker off the table that only a lay or an add puts back.
    """

    seed: str = "0"
    estimates: Estimates = Estimates()

    def choose(self, view: View) -> Move:
        check_to_move(view)
        if view.phase is Phase.DRAW:
            return Take() if self.takes(view) else Draw()
        return self.decide(view).moves[0] if view.phase is Phase.PLAY else Deal()

    def takes(self, view: View) -> bool:
        if Take() not in view.legal_moves():
            return False
        value = self.decide(view.after(Take())).value
        drawing = Planner(view, self.estimates).drawing
        return value == inf or value > drawing() + self.estimates.take_margin

    def decide(self, view: View) -> Decision:
        if closing := closing_turn(view):
            return Decision(closing, inf)
        swapping = self._swapping(view)
        # A joker does all that the card which frees it could do.
        if swapping and view.rules.joker_swap == "keep":
            return swapping
        plan = next(Planner(view, self.estimates).plans(self.order), None)
        if swapping and (plan is None or swapping.value >= plan.value):
            return swapping
        return Decision(plan.moves, plan.value, plan) if plan else Decision(best_turn(view), -inf)

    @property
    def order(self) -> tuple[Card, ...]:
        return shuffled_pack(self.seed)

    def _swapping(self, view: View) -> Decision | None:
        hand = view.hand
        for target, meld in enumerate(view.table):
            for card in meld.joker_stands_for:
                if card in hand and view.why_not(swap := Swap(card, target)) is None:
                    rest = self.decide(view.after(swap))
                    return rest._replace(moves=(swap, *rest.moves))
        return None


def closing_turn(view: View) -> tuple[Move, ...]:
    """The moves that close, if any do."""
    hand, table = view.hand, Table.of(view.table)
    held = frozenset(hand)
    if JOKER not in held and not table.frees & held:
        # With no joker in reach, a card needs a place on the table or a neighbour in the hand.
        stranded = [card for card in hand if card not in table.fits and not neighbours(card) & held]
        if len(stranded) > 1:
            return ()
    moves = best_turn(view)
    played = 0
    for move in moves:
        if isinstance(move, Lay):
            played += len(move.meld.cards)
        elif not isinstance(move, Swap) or view.rules.joker_swap == "set_aside":
            played += 1
    return moves if played == len(hand) else ()
