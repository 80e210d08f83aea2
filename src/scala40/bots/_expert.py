"""The expert: it closes when it can, and otherwise follows the plan that wins most matches."""

from functools import lru_cache
from typing import NamedTuple, final

import attrs

from scala40 import Deal, Draw, Move, Phase, Take, View
from scala40._game.seeds import as_seed
from scala40.bots._plans import Evaluator, Plan
from scala40.bots._questions import shuffled_pack
from scala40.bots._simple import check_to_move
from scala40.bots._weights import Weights, shipped

_order_of = lru_cache(64)(shuffled_pack)


@final
@attrs.frozen
class ExpertBot:
    """The strongest player. It has learned, by playing itself, which positions win the match."""

    #: Decides between discards that are equally good. An int or a str; ``None`` takes any.
    seed: str = attrs.field(default="0", converter=as_seed)

    def choose(self, view: View) -> Move:
        """The next move for the seat whose ``view`` this is, from any point in its turn.

        It raises `IllegalMoveError` for a seat that is not to move.
        """
        return Strategy(shipped(), self.seed).choose(view)


class Strategy(NamedTuple):
    """How the expert decides. The coach asks it too, and training gives it other weights.

    It plans afresh for each move. That cannot loop: a lay or an add shortens the hand, and a
    swap takes a joker off the table that only a lay or an add puts back.
    """

    weights: Weights
    seed: str = "0"
    #: How many plays of each length are weighed.
    width: int = 6
    #: Whether it may break a pair and keep an idle card. Training may, to learn what that costs.
    is_curious: bool = False

    def choose(self, view: View) -> Move:
        check_to_move(view)
        if view.phase is Phase.DRAW and Take() not in view.legal_moves():
            return Draw()
        return Deal() if view.phase is Phase.ROUND_OVER else self.plans(view)[0].moves[0]

    def plans(self, view: View) -> list[Plan]:
        """For the seat to move, the best first. Before the draw: to draw, and the best take."""
        evaluator = Evaluator(view, self.weights)
        if view.phase is Phase.PLAY:
            plans = evaluator.plans(self.width, _order_of(self.seed))
            if self.is_curious:
                return plans
            return [plan for plan in plans if not evaluator.wastes_a_pair(plan)] or plans
        draw = Plan(evaluator.now())
        if Take() not in view.legal_moves():
            return [draw]
        take = self.plans(view.after(Take()))[0]._replace(takes=True)
        closes = take.prospect.forecast.closing == 1
        is_better = closes or take.prospect.winning > draw.prospect.winning
        return [take, draw] if is_better else [draw, take]
