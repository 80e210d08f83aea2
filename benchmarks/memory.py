"""What states and caches weigh."""

import gc
import random
import sys
import tracemalloc

from benchmarks.caches import all_caches
from scala40 import JOKER, Card, Game, Rank, Rules, Suit, solver


def random_states(players, seed):
    rng = random.Random(seed)
    while True:
        game = Game.new(players, Rules(rounds=1), seed=rng.getrandbits(64))
        while not game.is_over:
            game = game.play(rng.choice(game.legal_moves()))
            yield game


def bytes_per_state(players=4, count=5000):
    """The memory that is given back when the states of some games are let go."""
    states = random_states(players, 0)
    tracemalloc.start()
    kept = [next(states) for _ in range(count)]
    with_states = tracemalloc.get_traced_memory()[0]
    del kept
    without = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return (with_states - without) / count


def deep_size(roots):
    """The bytes of everything that these objects hold but code, each counted once."""
    # A functools cache is callable, so what it holds is listed here and not in the loop.
    seen, total, stack = set(), 0, [*roots, *gc.get_referents(*roots)]
    while stack:
        value = stack.pop()
        if id(value) not in seen and not callable(value):
            seen.add(id(value))
            total += sys.getsizeof(value)
            stack += gc.get_referents(value)
            if isinstance(value, dict):
                stack += value  # The collector does not list keys that are strings.
            elif hasattr(value, "__dict__"):
                stack.append(vars(value))  # An instance's own size leaves its fields out.
    return total


def cache_bytes_by_steps(steps, stops):
    """What all the caches hold at even stops through so many steps."""
    states = random_states(4, 1)
    sizes = []
    for _ in range(stops):
        for _ in range(steps // stops):
            next(states)
        sizes.append(deep_size(all_caches()))
    return sizes


def cache_bytes_on_dense_hands(hands=20_000, stops=10):
    """The most that the caches hold while hands of two suits and jokers pour in."""
    rng, most = random.Random(2), 0
    for _ in range(stops):
        for _ in range(hands // stops):
            suits = rng.sample(list(Suit), 2)
            deck = [Card(rank, suit) for suit in suits for rank in Rank]
            hand = [*rng.sample(deck, 13), JOKER]
            Game.from_position([hand, "JK"], opened=[0], drawn=True, seed=0).legal_moves()
            solver.best_melds(hand)
        most = max(most, deep_size(all_caches()))
    return most
