"""Advice for a learner: what the expert would do, and why.

>>> from scala40 import Game
>>> hands = ["9D 9S 10S JS QS 2C 5D", "KH 4C 7D"]
>>> advice = advise(Game.from_position(hands, pile="9H").view(0))
>>> advice.reason
'Take the 9♥: with your nines and 10♠ J♠ Q♠ it opens with 57.'
"""

from collections.abc import Iterator
from typing import final

import attrs

from scala40 import Deal, Discard, Draw, Lang, Move, Phase, View
from scala40._values.errors import words_of
from scala40.bots._expert import Strategy, closing_turn
from scala40.bots._plans import Plan, Planner
from scala40.coach._reasons import reasons
from scala40.coach._sentences import say

__all__ = ["Advice", "advise"]

_EXPERT = Strategy()
_MOST_ALTERNATIVES = 3


@final
@attrs.frozen(kw_only=True)
class Advice:
    """A move, with its reason and what follows it."""

    move: Move
    #: A few sentences for a learner. They tell of the hand, so they are for its player alone.
    reason: str
    #: The rest of the turn, from `move` to the discard. A draw or a deal ends it.
    plan: tuple[Move, ...]
    #: Up to three other moves worth a thought, the best first. They have none of their own.
    alternatives: "tuple[Advice, ...]" = ()


def advise(view: View, lang: Lang = "en") -> Advice:
    """The move of ``ExpertBot()`` for this view, explained in English or Italian.

    It raises `IllegalMoveError` for a seat that is not to move.
    """
    words_of(lang)
    move = _EXPERT.choose(view)
    weighed = []
    if view.phase is Phase.PLAY and not closing_turn(view):
        weighed = list(Planner(view, _EXPERT.estimates).plans(_EXPERT.order))
    others = [other for other in dict.fromkeys(_options(view, weighed)) if other != move]

    def explained(move: Move, *, best: bool) -> Advice:
        plan = _plan(view, move)
        reason = say(reasons(view, plan, weighed, best=best), lang)
        return Advice(move=move, reason=reason, plan=plan)

    alternatives = tuple(explained(other, best=False) for other in others[:_MOST_ALTERNATIVES])
    return attrs.evolve(explained(move, best=True), alternatives=alternatives)


def _options(view: View, weighed: list[Plan]) -> Iterator[Move]:
    if view.phase is Phase.DRAW:
        yield from view.legal_moves()
    for plan in weighed:
        yield plan.moves[0]


def _plan(view: View, move: Move) -> tuple[Move, ...]:
    """The expert is asked at each step, so the plan is what it will really do."""
    moves = [move]
    while not isinstance(move, Draw | Discard | Deal):
        view = view.after(move)
        move = _EXPERT.choose(view)
        moves.append(move)
    return tuple(moves)
