"""The expert: it closes when it can, and otherwise follows the plan that is worth most."""

from math import inf
from typing import NamedTuple, final

import attrs

from scala40._game.public import DRAWING, PLAYING
from scala40._game.shuffle import as_seed
from scala40._game.view import View
from scala40._melds.hand import held, size
from scala40._melds.moves import DEAL, DRAW, TAKE, Lay, Move, Swap
from scala40._referee import candidates
from scala40.bots._plans import Plan, Planner
from scala40.bots._simple import check_to_move
from scala40.solver import best_turn

TAKE_MARGIN = 0.3


class Decision(NamedTuple):
    """The rest of a turn after the draw."""

    moves: tuple[Move, ...]
    value: float
    #: What it was weighed on. None for a turn that closes, or that only the solver found.
    plan: Plan | None = None


@final
@attrs.frozen
class ExpertBot:
    """The strongest player. It weighs its live outs against the risk that somebody closes."""

    #: Decides between discards that are equally good. An int or a str, or ``None`` for any.
    seed: str = attrs.field(default="0", converter=as_seed)

    def choose(self, view: View) -> Move:
        """The next move."""
        check_to_move(view)
        if view.phase is DRAWING:
            return TAKE if should_take(view) else DRAW
        return decide(view).moves[0] if view.phase is PLAYING else DEAL


def should_take(view: View) -> bool:
    if TAKE not in view.legal_moves():
        return False
    return decide(view.after(TAKE)).value > Planner(view).drawing() + TAKE_MARGIN


def decide(view: View) -> Decision:
    turn, hand = view._public.turn, view._hand
    if closing := closing_turn(view):
        return Decision(closing, inf)
    best = None
    if turn.opened and turn.swaps_once_opened:
        for swap in candidates.swaps(turn.table, held(hand)):
            if view.why_not(swap) is None:
                rest = decide(view.after(swap))
                best = rest._replace(moves=(swap, *rest.moves))
                if turn.rules.joker_swap == "keep":
                    return best
                break
    plan = next(Planner(view).plans(), None)
    if best and (plan is None or best.value >= plan.value):
        return best
    return Decision(plan.moves, plan.value, plan) if plan else Decision(best_turn(view), -1e6)


def closing_turn(view: View) -> tuple[Move, ...]:
    """The moves that close, if any do."""
    moves = best_turn(view)
    played = 0
    for move in moves:
        if isinstance(move, Lay):
            played += move.meld._size
        elif not isinstance(move, Swap) or view.rules.joker_swap == "set_aside":
            played += 1
    return moves if played == size(view._hand) else ()
