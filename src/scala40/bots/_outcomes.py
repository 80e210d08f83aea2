"""How a round can end, as the network forecasts it.

Its first output is for a void round. Then come the outputs of each side, starting with that of
the seat that is looking: it closes, it closes in hand, and each kind of payment.
"""

from bisect import bisect_left
from typing import NamedTuple

from scala40 import RoundResult, Rules
from scala40._sheet.scoring import penalty
from scala40.bots._questions import WHOLE, mean, softmax

# A payment for cards is known only as a band. These are the highest points in each but the last.
_BANDS = (2, 4, 6, 8, 10, 14, 19, 25, 33, 45, 65, 95, 140)
_LAST_BAND = 220
#: The bands, the penalty for not opening, and that penalty doubled.
PAYMENTS = len(_BANDS) + 3
PER_SIDE = 2 + PAYMENTS


class Forecast(NamedTuple):
    """Chances, as shares of `WHOLE`. The lists have an entry for each side."""

    void: int
    closes: list[int]
    closes_in_hand: list[int]
    #: The chance of each kind of payment, if another side closes.
    pays: list[list[int]]

    @staticmethod
    def of(outputs: list[int]) -> "Forecast":
        void, *closers = softmax([outputs[0], *outputs[1::PER_SIDE], *outputs[2::PER_SIDE]])
        pays = [softmax(outputs[at : at + PAYMENTS]) for at in range(3, len(outputs), PER_SIDE)]
        return Forecast(void, closers[: len(pays)], closers[len(pays) :], pays)

    def closed(self, in_hand: bool, penalised: list[bool]) -> "Forecast":
        """Once it is certain that the first side closes, and which pay for not opening."""
        nobody = [0] * len(self.pays)
        first = [WHOLE, *nobody[1:]]
        flat = [0] * len(_BANDS) + ([0, 0, WHOLE] if in_hand else [0, WHOLE, 0])
        pays = [flat if sure else guess for sure, guess in zip(penalised, self.pays, strict=True)]
        return Forecast(0, nobody if in_hand else first, first if in_hand else nobody, pays)

    def scaled(self, factor: float) -> "Forecast":
        """With the odds that the first side closes multiplied by this factor."""
        total = 1 - (1 - factor) * self.closing
        closes, in_hand = (
            [int(chance / total) for chance in (factor * ours, *theirs)]
            for ours, *theirs in (self.closes, self.closes_in_hand)
        )
        return Forecast(int(self.void / total), closes, in_hand, self.pays)

    def expected(self, side: int, values: list[int]) -> int:
        """The mean of a value for each kind of payment, if that side pays."""
        return mean(values, self.pays[side])

    @property
    def closing(self) -> float:
        return (self.closes[0] + self.closes_in_hand[0]) / WHOLE


def outputs_for(sides: int) -> int:
    return 1 + sides * PER_SIDE


def payment_of(result: RoundResult, seat: int, rules: Rules) -> int:
    """The kind of payment that this seat made, under rules that have no cap."""
    if seat in result.unopened and rules.unopened_penalty:
        return PAYMENTS - (2 if result.points[seat] == rules.unopened_penalty else 1)
    return bisect_left(_BANDS, result.points[seat])


def typical_points(rules: Rules) -> list[tuple[int, ...]]:
    """For each kind of payment, the points that stand for it."""
    bands = zip((1, *_BANDS), (*_BANDS, _LAST_BAND), strict=True)
    kinds = [{low + 1 + (high - low) // 4, high - (high - low) // 4} for low, high in bands]
    kinds += [{penalty(in_hand, rules) or _BANDS[-1]} for in_hand in (False, True)]
    return [tuple(min(paid, rules.round_cap or paid) for paid in sorted(kind)) for kind in kinds]
