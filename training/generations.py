"""The loop of training: play, learn, and play again with what was learned."""

import random
from collections import deque

import numpy as np

from scala40 import Game
from scala40.bots._match import standing_of, terms
from scala40.bots._questions import Sight
from scala40.bots._stakes import Stakes
from training.learning import Learner, fitted_factors
from training.selfplay import play

# A generation plays so many sets of matches, and goes over so many earlier sets again.
SETS, REPLAYS = 4, 92
# The learning rate falls over so many generations. A shorter run is the start of a longer one.
COOLING = 120
# The result is the mean of the weights of so many last generations, which evens out their noise.
AVERAGED = 4


def train(seed, generations, executor=None, sets=SETS):
    """Yield the rounds played and the weights after each generation.

    Any `concurrent.futures.Executor` can share out the matches, and the weights are the same.
    """
    rng = np.random.default_rng(random.Random(seed).getrandbits(128))
    inputs, factors = blank()
    learner, played = Learner(inputs, rng), []
    data, latest = learner.data(factors), deque(maxlen=AVERAGED)
    for generation in range(generations):
        seeds = [f"training/{seed}/{generation}/{number}" for number in range(sets)]
        fresh = list((executor.map if executor else map)(play, [data] * sets, seeds))
        played += fresh
        if not generation:
            learner.rescale(np.concatenate([lessons.counts for lessons in fresh]))
        # The older half was played too badly to learn from.
        recent = played[len(played) // 2 :]
        again = [recent[at] for at in rng.integers(len(recent), size=REPLAYS * sets // SETS)]
        # At first a forecast knows nothing, so targets lean on how the rounds really ended.
        trace = 0.6 + 0.35 * 0.9**generation
        learner.learn(fresh + again, trace, 0.0001 + 0.0011 * max(1 - generation / COOLING, 0))
        factors = fitted_factors(
            [each for lessons in recent for each in lessons.standings], factors
        )
        data = learner.data(factors)
        latest.append(data)
        yield sum(lessons.rounds for lessons in played), mean_of(latest)


def mean_of(weights):
    """The heights and widths in the data are the same in each, and so stay as they are."""
    numbers = [np.frombuffer(data, "<i4") for data in weights]
    return np.rint(np.mean(numbers, axis=0)).astype("<i4").tobytes()


def blank():
    """How many inputs the network has, and factors that know nothing."""
    view = Game.new(seed=0).view(0)
    standing, sight = standing_of(view.scoreboard), Sight(view)
    factors = np.zeros(len(terms(standing, view.rules, 0)))
    counts = Stakes(standing, view.rules, tuple(factors), 0).counts
    return len(counts + sight.setting(ends_turn=False) + sight.counts_now()), factors
