"""Advice for a learner: the expert's move, and why."""

from typing import final

import attrs

from scala40._game.view import View
from scala40._lang.words import Lang
from scala40._melds.moves import Deal, Discard, Draw, Move
from scala40.bots import ExpertBot

__all__ = ["Advice", "advise"]


@final
@attrs.frozen
class Advice:
    """What the coach would do."""

    move: Move
    reason: str
    #: The rest of the turn, beginning with `move`, up to a draw or the discard.
    plan: tuple[Move, ...]
    #: Other good choices, the best first. Each has its own move, reason and plan.
    alternatives: "tuple[Advice, ...]" = ()


def advise(view: View, lang: Lang = "en") -> Advice:
    """The expert's move for the seat to move."""
    plan, ahead = [ExpertBot().choose(view)], view
    while not isinstance(plan[-1], Draw | Discard | Deal):
        ahead = ahead.after(plan[-1])
        plan.append(ExpertBot().choose(ahead))
    text = plan[0].describe(lang, view=view)
    return Advice(plan[0], f"{text[0].upper()}{text[1:]}.", tuple(plan))
