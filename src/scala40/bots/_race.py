"""The chance of getting there first.

A round is a race. In each turn some cards move a hand on, each kind with its own chance, and
the round goes on to another turn with the chance ``survival``. The first step of the race is
counted from the real outs. Later steps use a Markov chain over the hand's shape alone.
"""

from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter
from typing import TypeAlias

#: The chance of a step in each turn, and the chance of winning the race once it is made.
Step: TypeAlias = tuple[float, float]
#: The chance of closing first, by loose cards, pairs among them and free jokers.
Shapes: TypeAlias = dict[tuple[int, int, int], float]

_JOKER_RATE = 0.055
_MOST_LOOSE = 14
# A turn shows two cards, the pile's and the stock's, so two steps can come together.
_OVERLAP = 0.3


def race(steps: Iterable[Step], survival: float) -> float:
    """The chance of winning, for a player who takes a step only when it beats waiting."""
    chance = gained = rate = 0.0
    for step_rate, after in sorted(steps, key=itemgetter(1), reverse=True):
        if after <= survival * chance:
            break
        step_rate = min(step_rate * (1 - _OVERLAP * rate), 1 - rate)
        rate += step_rate
        gained += step_rate * after
        chance = gained / (1 - survival * (1 - rate))
    return chance


def after_draw(steps: Iterable[Step], chance: float, survival: float) -> float:
    """What the chance is expected to be once one card has been drawn."""
    return chance + sum([rate * max(after / survival - chance, 0) for rate, after in steps])


def shape(shapes: Shapes, loose: int, pairs: int, jokers: int) -> float:
    """Look a shape up. Free jokers go to pairs at once."""
    while jokers and pairs > 0 and loose > 1:
        loose, pairs, jokers = loose - 2, pairs - 1, jokers - 1
    if loose <= 0:
        return 1
    pairs = 0 if pairs < 0 else pairs if 2 * pairs <= loose else loose // 2
    return shapes[loose, pairs, jokers if jokers < 2 else 2]


@lru_cache(maxsize=128)
def shapes_for(
    survival: float, lay_off_rate: float, pair_rate: float, partner_rate: float, setback: float
) -> Shapes:
    """The shapes, given the chances of a lay-off, of a pair's out and of a partner."""
    shapes: Shapes = {}
    for loose in range(1, _MOST_LOOSE + 1):
        for pairs, jokers in [(0, 2), (0, 1), *((n, 0) for n in range(loose // 2, -1, -1))]:
            singles = loose - 2 * pairs
            steps = [(lay_off_rate, shape(shapes, loose - 1, pairs, jokers))]
            if pairs:
                melded = shape(shapes, loose - 3, pairs - 1, 0)
                steps.append((pairs * pair_rate + _JOKER_RATE, melded))
            else:
                steps.append((_JOKER_RATE, shape(shapes, loose - 1, 0, jokers + 1)))
            partnered = 1 - (1 - partner_rate) ** singles
            if jokers:
                # With a joker the partner makes a meld, so it may come from the pile too.
                steps.append((1.2 * partnered, shape(shapes, loose - 2, 0, jokers - 1)))
            elif singles >= 2:
                steps.append((partnered, shapes[loose, pairs + 1, 0]))
            shapes[loose, pairs, jokers] = (1 - setback) * survival * race(steps, survival)
    return shapes
