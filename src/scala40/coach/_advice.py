"""The expert's move, with its reason and the other moves that are worth a thought."""

from collections.abc import Iterator
from itertools import islice
from typing import final

import attrs

from scala40 import Card, Deal, Lang, Move, Phase, View
from scala40._values.errors import words_of
from scala40._values.printing import Report
from scala40.bots._questions import check_to_move
from scala40.coach._chances import chances, chances_after, evaluator_of, followed, plans_of
from scala40.coach._judgement import Chances
from scala40.coach._questions import Outcome, Position
from scala40.coach._reasons import for_advice, for_alternative
from scala40.coach._sentences import Reason, cards_of, say

_MOST_ALTERNATIVES = 3


@final
@attrs.frozen(kw_only=True)
class Advice(Report):
    """A move, with its reason and what follows it."""

    #: The move to make now.
    move: Move
    #: A few sentences for a learner. They can reveal cards, so show them only to their player.
    reason: str
    #: The cards of the hand or the pile that the reason is about, for an interface to light.
    cards: tuple[Card, ...] = ()
    #: The rest of the turn, from `move` to the discard. A draw or a deal ends it.
    plan: tuple[Move, ...]
    #: Up to three other moves worth a thought, the best first. They have none of their own,
    #: and there are none once the player can close with the cards in hand.
    alternatives: "tuple[Advice, ...]" = ()
    #: The chances once the plan has been followed, and before any card is seen.
    chances: Chances


def advise(view: View, lang: Lang = "en") -> Advice:
    """The move of ``ExpertBot()`` for this ``view``, explained in the language ``lang``.

    It raises `IllegalMoveError` for a seat that is not to move, and `NotationError` for a
    language other than ``"en"`` and ``"it"``.
    """
    words_of(lang)
    check_to_move(view)
    if view.phase is Phase.ROUND_OVER:
        reason = say([Reason("deal")], lang)
        return Advice(move=Deal(), reason=reason, plan=(Deal(),), chances=chances(view))
    start = evaluator_of(view)
    best = Outcome(Position(start), followed(start))

    def explained(plan: tuple[Move, ...], why: list[Reason]) -> Advice:
        reason, cards, found = say(why, lang), cards_of(why), chances_after(start, plan)
        return Advice(move=plan[0], reason=reason, cards=cards, plan=plan, chances=found)

    others = islice(_alternatives_to(best), _MOST_ALTERNATIVES)
    alternatives = [explained(other.plan, for_alternative(best, other)) for other in others]
    alternatives.sort(key=lambda other: -other.chances.winning)
    return attrs.evolve(explained(best.plan, for_advice(best)), alternatives=tuple(alternatives))


def _alternatives_to(best: Outcome) -> Iterator[Outcome]:
    """The best plan that was weighed for each other first move, unless it ends the same way."""
    # To begin with a later lay, add or swap of the best plan only changes their order.
    offered = {best.plan[0], *best.plan[:-1]}
    for plan in plans_of(best.at.start):
        if plan.moves[0] not in offered:
            offered.add(plan.moves[0])
            if (other := Outcome(best.at, plan.moves)).ending != best.ending:
                yield other
