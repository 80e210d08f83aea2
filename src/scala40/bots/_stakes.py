"""What points are worth, given the score and the limit."""

from scala40 import Scoreboard
from scala40._game.seats import side_of
from scala40._values.rules import MAX_COUNT

# A side's odds in the match grow with its room under the limit, plus this, to this power.
_LAST_GASP = 40
_STEEPNESS = 1.6
# What is paid for a hand is this uncertain, as factors that are equally likely.
_SPREAD = (0.4, 0.9, 1.7)


class Stakes:
    """Turns points into chances of winning the match, scaled so that a first point counts one.

    The point that puts a side out therefore counts for far more.
    """

    def __init__(self, scoreboard: Scoreboard, seat: int) -> None:
        rules = scoreboard.rules
        self.cap = rules.round_cap
        side = side_of(seat, rules)
        comes_back = rules.reentry and len(scoreboard.active) > 2 * len(side)
        if rules.max_reentries is not None:
            comes_back &= scoreboard.reentries[seat] < rules.max_reentries
        self.limit = None if comes_back else rules.limit
        totals = [max(total, -MAX_COUNT) for total in scoreboard.totals]  # or the odds round off
        self.total = totals[seat]
        self.rival = min(totals[s] for s in scoreboard.active if s not in side)
        self._likely: dict[float, float] = {}
        self.now = self._chance(self.total, self.rival)
        self.point = self.now - self._chance(self.total + 0.5, self.rival)

    def loss(self, points: float) -> float:
        """How bad it is to pay exactly this much."""
        after = self._chance(self.total + min(points, self.cap or points), self.rival)
        return (self.now - after) / (2 * self.point)

    def gain(self, points: float) -> float:
        """How good it is when the leading opponent pays exactly this much."""
        after = self._chance(self.total, self.rival + min(points, self.cap or points))
        return (after - self.now) / (2 * self.point)

    def likely_loss(self, points: float) -> float:
        if points not in self._likely:
            self._likely[points] = sum([self.loss(f * points) for f in _SPREAD]) / len(_SPREAD)
        return self._likely[points]

    def likely_gain(self, points: float) -> float:
        return sum([self.gain(factor * points) for factor in _SPREAD]) / len(_SPREAD)

    def _chance(self, ours: float, theirs: float) -> float:
        if self.limit is None:
            return theirs - ours
        if ours >= self.limit or theirs >= self.limit:
            return float(ours < self.limit)
        lead = (self.limit - ours + _LAST_GASP) / (self.limit - theirs + _LAST_GASP)
        odds: float = lead**_STEEPNESS
        return odds / (1 + odds)
