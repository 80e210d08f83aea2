"""The loop of training: play, learn, and play again with what was learned."""

import random
from collections import deque

import numpy as np

from scala40 import Game
from scala40.bots._match import standing_of, terms
from scala40.bots._questions import Choices
from scala40.bots._stakes import Stakes
from training.learning import Learner, fitted_factors
from training.selfplay import play

# A *set* is one match at each table. A generation plays so many, and goes over earlier ones again.
SETS, REPLAYS = 4, 44
# The factors change slowly, and are fitted only once in so many generations.
FITTING = 10
# The learning rate falls over so many generations. A shorter run is the start of a longer one.
COOLING = 600
# The result is the mean of the weights of so many last generations, which evens out their noise.
AVERAGED = 40


def train(seed, generations, executor=None, sets=SETS):
    """Yield the rounds played and the weights after each generation.

    Any `concurrent.futures.Executor` can share out the matches, and the weights are the same.
    """
    rng = np.random.default_rng(random.Random(seed).getrandbits(128))
    inputs, factors = blank()
    learner, recent, rounds = Learner(inputs, rng), deque(), 0

    def begun(generation, data):
        seeds = [f"training/{seed}/{generation}/{number}" for number in range(sets)]
        return (executor.map if executor else map)(play, [data] * sets, seeds)

    data = learner.data(factors)
    playing, latest = begun(0, data), deque(maxlen=AVERAGED)
    for generation in range(generations):
        # The next generation starts with the weights at hand, so that no worker waits for these.
        upcoming = begun(generation + 1, data) if generation + 1 < generations else None
        fresh, playing = list(playing), upcoming
        rounds += sum(lessons.rounds for lessons in fresh)
        if not generation:
            learner.rescale(np.concatenate([lessons.counts for lessons in fresh]))
        recent += fresh
        # The older half was played too badly to learn from.
        while len(recent) > sets * (generation // 2 + 1):
            recent.popleft()
        again = [recent[at] for at in rng.integers(len(recent), size=REPLAYS * sets // SETS)]
        # The trace is the λ of TD(λ): how far a target looks past the next forecast.
        # At first a forecast knows nothing, so targets lean on how the rounds really ended.
        trace = 0.6 + 0.35 * 0.9**generation
        learner.learn(fresh + again, trace, 0.001 * max(1 - generation / COOLING, 0.01))
        if generation < FITTING or (generation + 1) % FITTING == 0:
            standings = [each for lessons in recent for each in lessons.standings]
            factors = fitted_factors(standings, factors)
        data = learner.data(factors)
        latest.append(data)
        yield rounds, mean_of(latest)


def mean_of(weights):
    """The heights and widths in the data are the same in each, and so stay as they are."""
    numbers = [np.frombuffer(data, "<i4") for data in weights]
    return np.rint(np.mean(numbers, axis=0)).astype("<i4").tobytes()


def blank():
    """How many inputs the network has, and factors that know nothing."""
    view = Game.new(seed=0).view(0)
    standing, choices = standing_of(view.scoreboard), Choices.of(view)
    factors = np.zeros(len(terms(standing, view.rules, 0)))
    counts = Stakes(standing, view.rules, tuple(factors), 0).counts
    return len(counts + choices.setting(ends_turn=False) + choices.counts_now()), factors
