"""The expert: it closes when it can, and otherwise follows the plan that wins most matches."""

from functools import lru_cache
from typing import NamedTuple, final

import attrs

from scala40 import Card, Deal, Draw, Move, Phase, Take, View
from scala40._match.seeds import as_any_seed
from scala40.bots._plans import Evaluator, Plan
from scala40.bots._questions import check_to_move, closes, shuffled_pack
from scala40.bots._weights import Weights, shipped


@lru_cache(64)
def _order_of(seed: str) -> dict[Card | None, int]:
    return {card: place for place, card in enumerate(shuffled_pack(seed))}


@final
@attrs.frozen
class ExpertBot:
    """The strongest player. It has learned, by playing itself, which positions win the match."""

    #: Decides between discards that are equally good. An int or a str; ``None`` takes any.
    seed: str = attrs.field(default="0", converter=as_any_seed)

    def choose(self, view: View) -> Move:
        """The seat's next move, from any point in its turn."""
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
    #: Whether it may follow an unsound plan. Training may, to learn what that costs.
    may_be_unsound: bool = False

    def choose(self, view: View) -> Move:
        check_to_move(view)
        if view.phase is Phase.DRAW and Take() not in view.legal_moves():
            return Draw()
        if view.phase is Phase.ROUND_OVER:
            return Deal()
        return self.plans(Evaluator.of(view, self.weights))[0].moves[0]

    def plans(self, evaluator: Evaluator) -> list[Plan]:
        """For the seat to move, the best first. Before the draw: to draw, and the best take."""
        if evaluator.choices.has_drawn:
            plans = evaluator.plans(self.width, _order_of(self.seed))
            if self.may_be_unsound:
                return plans
            return [plan for plan in plans if not evaluator.is_unsound(plan)] or plans
        draw = Plan(evaluator.now())
        if not evaluator.choices.may_take():
            return [draw]
        take = self.plans(evaluator.after(Take()))[0]._replace(takes=True)
        ends = take.play is not None and closes(take.play)
        is_better = ends or take.prospect.winning > draw.prospect.winning
        return [take, draw] if is_better else [draw, take]
