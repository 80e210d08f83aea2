"""The chance of winning a match, from how it stands between rounds.

Each side has a *strength*, and its chance is its share of all the strengths. Only the four
operations and square roots are used, since every machine rounds those alike.
"""

from functools import lru_cache
from math import fsum, sqrt
from operator import mul
from typing import NamedTuple

from scala40 import Rules, Scoreboard
from scala40._sheet.standing import Standing, most_reentries, place
from scala40._values.seats import Seats, count_sides

Factors = tuple[float, ...]

# About what a side pays in a round. It only tells which end of the match is nearest.
_PACE = 20
# With these factors, strengths come close to the exact chances of an even race for rounds.
_RACE, _RACE_IN_A_CROWD = 2.6, 1.1
# A lead in rounds grows or shrinks as a random walk, and with this factor a share of the strengths
# comes close to the normal curve of where that walk ends.
_LEAD = 1.7
# S6: totals then only break a tie, so they count this much of what they otherwise would.
_TIE_BREAK = 0.2
#: Points count this much for their own sake, so that a match long decided is still played well.
PRIDE = 1e-4


def standing_of(board: Scoreboard) -> Standing:
    figures = board.totals, board.reentries, board.rounds_won, board.rounds_played
    return Standing(*figures, board.active, board.winners)


def sides_from(seat: int, active: Seats, rules: Rules) -> Seats:
    """A seat of each side that is still in, in the order of play from this one."""
    at = active.index(seat)
    return (active[at:] + active[:at])[: count_sides(active, rules)]


def terms(standing: Standing, rules: Rules, seat: int) -> tuple[float, ...]:
    """What the logarithm of a side's strength is made of. Training finds a factor for each."""
    sides, total = count_sides(standing.active, rules), standing.totals[seat]
    room = room_of(standing, rules, seat)
    by_limit, by_totals, _, rounds_left = _endings(standing, rules)
    reach, crowd = by_limit * sqrt(room + 15) / 4, 1 - 2 / sides
    lead = -by_totals * total / sqrt(rounds_left) / 25
    lead *= 1 if rules.rounds_to_win is None else _TIE_BREAK
    is_safe = rules.unopened_penalty is not None and room > rules.unopened_penalty
    return (
        reach,
        reach * crowd,
        reach * (rules.unopened_penalty is None),
        reach * rules.pairs,
        -by_limit * 8 / (room + 8),
        -by_limit * 8 / (room + 8) * crowd,
        by_limit * is_safe,
        lead,
        lead * crowd,
    )


def chance_between_rounds(standing: Standing, rules: Rules, factors: Factors, seat: int) -> float:
    """For a seat that is still in a match that goes on."""
    rivals = sides_from(seat, standing.active, rules)[1:]
    return chance_against(rivals, standing, rules, factors, seat)


def chance_against(
    rivals: Seats, standing: Standing, rules: Rules, factors: Factors, seat: int
) -> float:
    return 1 / (1 + fsum([odds(duel(standing, rules, factors, seat, rival)) for rival in rivals]))


def is_sudden(standing: Standing, rules: Rules) -> bool:
    """Whether the first bust would end the match with several sides still in."""
    return rules.ends_at_first_bust and count_sides(standing.active, rules) > 2


def duel(standing: Standing, rules: Rules, factors: Factors, seat: int, rival: int) -> float:
    """The chance that this seat wins the match, if it or that rival does. Never quite 0 or 1."""
    if standing.winners or seat not in standing.active or rival not in standing.active:
        ours, theirs = (
            (at not in standing.winners, at not in standing.active, place(at, standing, rules))
            for at in (seat, rival)
        )
        chance = 0.5 if ours == theirs else float(ours < theirs)
    else:
        lead = _strength(standing, rules, factors, seat) - _strength(
            standing, rules, factors, rival
        )
        chance = 1 / (1 + _exp(-lead))
    return 2 * PRIDE + (1 - 4 * PRIDE) * chance


def _strength(standing: Standing, rules: Rules, factors: Factors, seat: int) -> float:
    """Its logarithm."""
    strength = fsum(map(mul, factors, terms(standing, rules, seat)))
    if rules.rounds_to_win is None:
        return strength
    sides, won = count_sides(standing.active, rules), standing.rounds_won[seat]
    race, endings = _RACE + _RACE_IN_A_CROWD * (1 - 2 / sides), _endings(standing, rules)
    # S6: where the match ends on totals, the rounds closed come first. Of the rounds that are left,
    # only those that one of two sides closes can change the lead between them.
    ahead = endings.by_totals * _LEAD * won / sqrt((endings.rounds_left + 1) * 2 / sides)
    return strength + ahead - endings.by_wins * race * sqrt(rules.rounds_to_win - won)


class _Endings(NamedTuple):
    """How likely the match is to end in each way."""

    by_limit: float
    by_totals: float
    by_wins: float
    #: How many rounds it has left, if it ends on totals.
    rounds_left: float


@lru_cache(1)  # Both sides of a duel ask, and for each of their terms.
def _endings(standing: Standing, rules: Rules) -> _Endings:
    """An end weighs by the square of its speed, which is one over the rounds until it comes."""
    sides, by_limit, by_totals, by_wins = count_sides(standing.active, rules), 0.0, 0.0, 0.0
    if rules.limit is not None:
        rooms = sorted([room_of(standing, rules, seat) for seat in standing.active])
        if is_sudden(standing, rules):
            by_totals = 1 / (1 + rooms[0] / _PACE / 2)
        else:
            by_limit = 1 / (1 + rooms[len(rooms) // 2] / _PACE)
    if rules.rounds is not None:
        by_totals = max(by_totals, 1 / (rules.rounds - standing.rounds_played))
    if rules.rounds_to_win is not None:
        needed = rules.rounds_to_win - max(standing.rounds_won[seat] for seat in standing.active)
        by_wins = 1 / (1 + (needed - 1) * (sides + 1) / 2)
    weights = by_limit * by_limit, by_totals * by_totals, by_wins * by_wins
    whole = fsum(weights)
    return _Endings(
        weights[0] / whole, weights[1] / whole, weights[2] / whole, 1 / (by_totals or 1)
    )


def room_of(standing: Standing, rules: Rules, seat: int) -> float:
    """The points that would put a side out. A re-entry is worth part of a fresh start."""
    if rules.limit is None:
        return 0
    room = rules.limit - standing.totals[seat]
    if rules.reentry and count_sides(standing.active, rules) > 2:
        left = min(most_reentries(rules) - standing.reentries[seat], 3)
        return room + rules.limit * left / (left + 2)
    return room


def odds(chance: float) -> float:
    """The odds against."""
    return (1 - chance) / chance


def _exp(power: float) -> float:
    """`math.exp` differs between machines in its last digit, and that could change a move."""
    result = 1 + max(min(power, 16), -16) / (1 << 16)
    for _ in range(16):
        result *= result
    return result
