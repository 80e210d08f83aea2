"""The expert: it closes when it can, and otherwise follows the plan that is worth most."""

from math import inf
from typing import NamedTuple, final

import attrs

from scala40._game.public import DRAWING, PLAYING
from scala40._game.shuffle import as_seed, shuffled
from scala40._game.view import View
from scala40._lang.words import JOKER_CODE
from scala40._melds.finding import meldable
from scala40._referee import candidates
from scala40._values.hand import NO_JOKERS, ONE_JOKER, held, size
from scala40._values.moves import DEAL, DRAW, TAKE, Lay, Move, Swap
from scala40.bots._estimates import Estimates
from scala40.bots._plans import Plan, Planner
from scala40.bots._simple import check_to_move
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
        if view.phase is DRAWING:
            return TAKE if self.takes(view) else DRAW
        return self.decide(view).moves[0] if view.phase is PLAYING else DEAL

    def takes(self, view: View) -> bool:
        if TAKE not in view.legal_moves():
            return False
        value = self.decide(view.after(TAKE)).value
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
    def order(self) -> bytes:
        return shuffled(bytes(range(JOKER_CODE)), self.seed, 0, 0)

    def _swapping(self, view: View) -> Decision | None:
        turn = view._public.turn
        if turn.opened and turn.swaps_once_opened:
            for swap in candidates.swaps(turn.table, held(view._hand)):
                if view.why_not(swap) is None:
                    rest = self.decide(view.after(swap))
                    return rest._replace(moves=(swap, *rest.moves))
        return None


def closing_turn(view: View) -> tuple[Move, ...]:
    """The moves that close, if any do."""
    hand, table = view._hand, view._public.turn.table
    if hand < ONE_JOKER and not table.frees & held(hand):
        # With no joker in reach, a card needs a place on the table or a neighbour in the hand.
        placeable = (meldable(hand | ONE_JOKER) | table.fits) & NO_JOKERS
        if size(hand & ~(3 * placeable)) > 1:
            return ()
    moves = best_turn(view)
    played = 0
    for move in moves:
        if isinstance(move, Lay):
            played += move.meld._size
        elif not isinstance(move, Swap) or view.rules.joker_swap == "set_aside":
            played += 1
    return moves if played == size(view._hand) else ()
