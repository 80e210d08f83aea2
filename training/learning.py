"""The network in floating point, and how it and the factors of the stakes are fitted."""

from itertools import pairwise

import numpy as np

from scala40.bots._outcomes import PER_SIDE
from scala40.bots._questions import WEIGHT_BITS
from scala40.bots._weights import packed
from training.selfplay import MOST_SIDES, OUTPUTS

HIDDEN = (192, 64)
BATCH = 512
# So many sets of matches are shuffled together. More would only take more memory.
MIXED = 6
# The weights that play are a running mean of those that learn, over about this many batches.
SMOOTHING = 300
# Pulls towards zero. Without the second, the output for what never happens would fall for ever.
DECAY, RESTRAINT = 0.05, 1e-5


class Learner:
    """Adam on the cross-entropy between forecasts and their TD(λ) targets."""

    def __init__(self, inputs, rng):
        self.rng, self.steps = rng, 0
        # Each matrix has the biases as its first row.
        self.layers = [
            (rng.standard_normal((1 + wide, units)) * wide**-0.5).astype(np.float32)
            for wide, units in pairwise((inputs, *HIDDEN, OUTPUTS))
        ]
        self.layers[-1] *= 0.1
        self.smooth = [layer.copy() for layer in self.layers]
        self.moments = [np.zeros((2, *layer.shape), np.float32) for layer in self.layers]
        self.mean, self.scale = np.zeros(inputs, np.float32), np.ones(inputs, np.float32)

    def rescale(self, counts):
        """From now on, centre the inputs and bring them to a like size."""
        self.mean = counts.mean(0, np.float32)
        self.scale = 1 / np.maximum(counts.std(0, np.float32), 0.7)

    def learn(self, lessons, trace, rate):
        """One pass over these lessons."""
        for first in range(0, len(lessons), MIXED):
            taught = [self._taught(each, trace) for each in lessons[first : first + MIXED]]
            inputs, sides, targets = map(np.concatenate, zip(*taught, strict=True))
            order = self.rng.permutation(len(inputs))
            for rows in np.array_split(order, max(len(order) // BATCH, 1)):
                self._step(inputs[rows], sides[rows], targets[rows], rate)

    def data(self, factors):
        """The weights as the library reads them, with the scaling of the inputs folded in."""
        first, *later = self.smooth
        rows = first[1:] * self.scale[:, None]
        matrices = [np.vstack([first[0] - self.mean @ rows, rows]), *later, factors[None]]
        whole = [np.rint(matrix * (1 << WEIGHT_BITS)) for matrix in matrices]
        return packed([matrix.astype(int).tolist() for matrix in whole])

    def _taught(self, lessons, trace):
        """The inputs, sides and targets. A target mixes the next position's forecast and target."""
        counts, sides, left, ends, *_ = lessons
        inputs = (counts - self.mean) * self.scale
        closers, pays = chances(forward(self.smooth, inputs)[-1], sides)
        paying = 1 - closers[:, :1] - closers[:, 1:].reshape(-1, MOST_SIDES, 2).sum(2)
        paying = paying.clip(0) * (np.arange(MOST_SIDES) < sides[:, None])
        forecasts = joined(closers, pays * paying[:, :, None])
        targets, last = forecasts.copy(), np.flatnonzero(left == 0)
        is_true = ends.any(1)
        targets[last[is_true]] = ends[is_true]
        for steps in range(1, left.max() + 1):
            rows = np.flatnonzero(left == steps)
            targets[rows] = (1 - trace) * forecasts[rows + 1] + trace * targets[rows + 1]
        return inputs, sides, targets

    def _step(self, inputs, sides, targets, rate):
        *units, outputs = forward(self.layers, inputs)
        closers, pays = chances(outputs, sides)
        closed, paid = split(targets)
        # Who closes matters more than exactly what the others pay, so it counts double.
        error = joined(2 * (closers - closed), pays * paid.sum(2, keepdims=True) - paid)
        error = (error + RESTRAINT * outputs) / len(inputs)
        self.steps += 1
        for at in reversed(range(len(self.layers))):
            layer, (mean, square) = self.layers[at], self.moments[at]
            slope = np.vstack([error.sum(0), units[at].T @ error])
            if at:
                error = (error @ layer[1:].T) * (units[at] > 0)
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope * slope + 1e-11 - square)
            spread = np.sqrt(square / (1 - 0.998**self.steps))
            layer -= rate * (mean / spread + DECAY * layer)
            mean += np.float32(1e-20)  # An idle unit's would decay into slow subnormal numbers.
            self.smooth[at] += (layer - self.smooth[at]) / min(SMOOTHING, 1 + self.steps / 10)


def forward(layers, inputs):
    """The inputs, each hidden layer's units, and the outputs."""
    units = [inputs]
    for layer in layers:
        sums = units[-1] @ layer[1:] + layer[0]
        units.append(sums if layer is layers[-1] else np.maximum(sums, 0))
    return units


def split(outputs):
    """The outputs for who closes, with the void round first, and those for each side's payment."""
    by_side = outputs[:, 1:].reshape(-1, MOST_SIDES, PER_SIDE)
    closers = by_side[:, :, :2].reshape(-1, 2 * MOST_SIDES)
    return np.hstack([outputs[:, :1], closers]), by_side[:, :, 2:]


def joined(closers, pays):
    by_side = np.concatenate([closers[:, 1:].reshape(-1, MOST_SIDES, 2), pays], 2)
    return np.hstack([closers[:, :1], by_side.reshape(len(closers), -1)])


def chances(outputs, sides):
    closers, pays = split(outputs)
    is_there = np.arange(1 + 2 * MOST_SIDES) <= 2 * sides[:, None]
    return softmax(np.where(is_there, closers, -np.inf)), softmax(pays)


def softmax(outputs):
    powers = np.exp(outputs - outputs.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


def fitted_factors(standings, factors):
    """Newton's steps towards the factors under which the winners were likeliest."""
    by_sides = {}
    for terms, won in standings:
        by_sides.setdefault(len(won), []).append((terms, won))
    groups = [[np.array(part) for part in zip(*group, strict=True)] for group in by_sides.values()]
    for _ in range(2):
        # A pull towards zero holds a factor that few matches have spoken for.
        slope, curve = -3 * factors, 3 * np.eye(len(factors))
        for terms, won in groups:
            strengths = terms @ factors
            shares = np.exp(strengths - strengths.max(1, keepdims=True))
            shares /= shares.sum(1, keepdims=True)
            centred = terms - np.einsum("ms,mst->mt", shares, terms)[:, None]
            slope += np.einsum("ms,mst->t", won, centred)
            flat = centred.reshape(-1, len(factors))
            curve += (flat * shares.reshape(-1, 1)).T @ flat
        factors = factors + np.linalg.solve(curve, slope)
    return factors
