"""The expert's evaluator on NumPy. It weighs all the plans of a turn at once, in half the time."""

import numpy as np

from scala40.bots._outcomes import PER_SIDE, Forecast, outputs_for
from scala40.bots._plans import Evaluator, Prospect
from scala40.bots._questions import WEIGHT_BITS, WHOLE
from scala40.bots._weights import Weights


class QuickWeights(Weights):
    def __init__(self, data):
        super().__init__(data)
        layers = [np.array(rows, np.float32) / (1 << WEIGHT_BITS) for rows in self.matrices]
        *self.hidden, self.last = [(layer[1:], layer[0]) for layer in layers]


class Forecasts(Forecast):
    """Each chance is an array, with an entry for each position."""

    def expected(self, side, values):
        return self.pays[side] @ np.array(values, float)


class QuickEvaluator(Evaluator):
    def prospects(self, positions):
        if not positions:
            return []
        units = np.frombuffer(b"".join(map(bytes, positions)), np.uint8)
        units = units.reshape(len(positions), -1).astype(np.float32)
        for rows, biases in self.weights.hidden:
            units = np.maximum(units @ rows + biases, 0)
        (rows, biases), used = self.weights.last, outputs_for(self.sides)
        powers = np.exp(units @ rows[:, :used] + biases[:used], dtype=float)
        by_side = powers[:, 1:].reshape(-1, self.sides, PER_SIDE).swapaxes(0, 1)
        void, closes, in_hand, pays = (
            powers[:, 0],
            by_side[..., 0],
            by_side[..., 1],
            by_side[..., 2:],
        )
        scale = WHOLE / (void + (closes + in_hand).sum(0))
        forecasts = Forecasts(
            void * scale, closes * scale, in_hand * scale, pays / pays.sum(2, keepdims=True)
        )
        winning = self.stakes.winning(forecasts).tolist()
        return list(map(Prospect, winning, forecasts.closing.tolist(), positions))
