"""What the coach finds."""

from typing import Literal, TypeAlias, final

import attrs

from scala40 import Card, Move, View
from scala40._values.printing import Report

Grade: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]


@final
@attrs.frozen(kw_only=True)
class Chances:
    """A seat's chances, each from 0 to 1, if everybody plays on as the expert would."""

    #: The chance that the seat's side closes this round.
    closing: float
    #: The chance that it wins the match.
    winning: float


@final
@attrs.frozen(kw_only=True)
class Judgement(Report):
    """The coach's verdict on one decision, from what its player could see at the time."""

    #: The position in which the decision was made.
    view: View
    #: The moves that were judged.
    played: tuple[Move, ...]
    #: The expert's moves, or the played ones if those were as good.
    best: tuple[Move, ...]
    #: How much of the chance of winning the match was given up, from 0 to 1. Less than 0.0005
    #: counts as none, unless the player could have closed.
    loss: float
    #: ``"best"`` for no loss, and then ``"good"`` below 0.01, ``"inaccuracy"`` below 0.03,
    #: ``"mistake"`` below 0.08 and ``"blunder"`` for more.
    grade: Grade
    #: The grade as a word of the review's language, such as ``"Blunder"``.
    label: str
    #: A few sentences for a learner. They can reveal cards, so show them only to their player.
    reason: str
    #: The cards of the hand or the pile that the reason is about, for an interface to light.
    cards: tuple[Card, ...]
    #: The chances once the moves have been played, and before any card is seen.
    chances: Chances
    #: The round, counted from 1.
    round_number: int
    #: The turn, counted from 1 in each round over all the seats.
    turn_number: int
