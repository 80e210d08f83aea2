"""The chance of getting there first.

A round is a race. In each turn some cards move a hand on, each kind with its own chance, and
the round goes on to another turn with the chance ``survival``. The first step of the race is
counted from the real outs. Later steps use a Markov chain over the hand's shape alone.
"""

from collections.abc import Iterable
from typing import TypeAlias

from scala40._melds.memo import Memo

#: The chance of a step in each turn, and the chance of winning the race once it is made.
Step: TypeAlias = tuple[float, float]
#: The chance of closing first, by loose cards, pairs among them and free jokers.
Shapes: TypeAlias = dict[tuple[int, int, int], float]

# Typical chances in one turn: of completing a given pair, of a joker, and of finding a partner
# for a given single card.
PAIR_RATE = 0.075
JOKER_RATE = 0.055
PARTNER_RATE = 0.12
OPEN_BASE = 0.30
OPEN_FALL = 0.0055

MOST_LOOSE = 14


def race(steps: Iterable[Step], survival: float) -> float:
    """The chance of winning, for a player who takes a step only when it beats waiting."""
    chance = gained = rate = 0.0
    for step_rate, after in sorted(steps, key=lambda step: -step[1]):
        if after <= survival * chance:
            break
        step_rate *= 1 - rate * OVERLAP
        step_rate = min(step_rate, 1 - rate)
        rate += step_rate
        gained += step_rate * after
        chance = gained / (1 - survival * (1 - rate))
    return chance


OVERLAP = 0.3


def after_draw(steps: Iterable[Step], chance: float, survival: float) -> float:
    """What the chance is expected to be once one card has been drawn."""
    return chance + sum([rate * max(after / survival - chance, 0) for rate, after in steps])


def opening_chance(missing: int, survival: float) -> float:
    """The chance of opening in time for a typical hand that is this many points short."""
    if missing <= 0:
        return 1
    rate = max(OPEN_BASE - OPEN_FALL * missing, 2.5 / (missing + 10) if missing > 35 else 0)
    return survival * rate / (1 - survival * (1 - rate))


def shape(shapes: Shapes, loose: int, pairs: int, jokers: int) -> float:
    """Look a shape up. Free jokers go to pairs at once."""
    used = max(min(pairs, jokers, loose // 2), 0)
    loose -= 2 * used
    if loose <= 0:
        return 1
    return shapes[loose, max(min(pairs - used, loose // 2), 0), min(jokers - used, 2)]


def _shapes(key: tuple[float, float]) -> Shapes:
    survival, lay_off_rate = key
    shapes: Shapes = {}
    for loose in range(1, MOST_LOOSE + 1):
        for pairs, jokers in [(0, 2), (0, 1), *((n, 0) for n in range(loose // 2, -1, -1))]:
            singles = loose - 2 * pairs
            steps = [(lay_off_rate, shape(shapes, loose - 1, pairs, jokers))]
            if pairs:
                melded = shape(shapes, loose - 3, pairs - 1, 0)
                steps.append((pairs * PAIR_RATE + JOKER_RATE, melded))
            else:
                steps.append((JOKER_RATE, shape(shapes, loose - 1, 0, jokers + 1)))
            partnered = 1 - (1 - PARTNER_RATE) ** singles
            if jokers:
                steps.append((1.5 * partnered, shape(shapes, loose - 2, 0, jokers - 1)))
            elif singles >= 2:
                steps.append((partnered, shapes[loose, pairs + 1, 0]))
            shapes[loose, pairs, jokers] = survival * race(steps, survival)
    return shapes


#: The shapes for a chance of survival and a chance of drawing a lay-off, both rounded.
SHAPES = Memo(_shapes, 128)
