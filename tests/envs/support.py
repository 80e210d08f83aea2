"""Shared by the tests of the research adapters. It imports no framework."""

import importlib
import os
import random

import pytest

from scala40 import Discard, Game, Phase, Rules
from scala40._values.rules import OPTIONS

# Between them these move every option that changes the deal, a turn or who stays in.
TABLES = {
    "standard": (2, Rules()),
    "traditional": (3, Rules.preset("traditional", dealer_gets_14=True, joker_swap="set_aside")),
    "pairs": (4, Rules(pairs=True, jokers=2, opening_points=0, discard_playable="once_opened")),
    "reentry": (5, Rules(limit=60, reentry=True, max_reentries=1, opening_points=20)),
    "club": (6, Rules.preset("club", opening_points=30)),
}
NAMED = Rules(set_joker="named", opening_points=0)


def random_table(seed):
    """Players and rules for a short game. Every four seeds try each option's usual values."""
    options = {
        name: random.Random(f"{name}/{seed // 4}").sample(listed, 4)[seed % 4]
        for name, option in OPTIONS.items()
        for listed in [(option.listed * 4)[:4]]
    }
    rng = random.Random(seed)
    options |= {"turn_limit": rng.randint(20, 40), "rounds": rng.randint(1, 2)}
    if options["limit"] is None:
        options["reentry"] = options["ends_at_first_bust"] = False
    options |= {"ends_at_first_bust": False} if options["reentry"] else {"max_reentries": None}
    return 4 if options["pairs"] else rng.randint(2, 6), Rules(**options)


def require(name):
    """Skip without this framework, unless the run insists on having them all."""
    if os.environ.get("SCALA40_REQUIRE_EXTRAS"):
        return importlib.import_module(name)
    return pytest.importorskip(name, reason=f"{name} is not installed")


def eager_move(view):
    """Ends rounds quickly. Unlike a bot's, its choices are not meant to improve."""
    moves = view.legal_moves()
    if view.phase is Phase.DRAW:
        return moves[-1]
    if not isinstance(moves[0], Discard):
        return moves[0]

    def company(move):
        card = move.card
        if card.is_joker:
            return 99
        others = [other for other in view.hand if other != card and not other.is_joker]
        return sum(
            other.rank == card.rank or (other.suit == card.suit and abs(other.rank - card.rank) < 3)
            for other in others
        )

    return min(moves, key=company)


def random_games(players, rules, rng, count):
    """Each state of random play, over as many matches as it takes."""
    game = None
    for _ in range(count):
        if game is None or game.is_over:
            game = Game.new(players, rules, seed=rng.getrandbits(32))
        else:
            game = game.play(rng.choice(game.legal_moves()))
        yield game


def random_action(state, rng):
    """For an OpenSpiel state."""
    if state.is_chance_node():
        return rng.choices(*zip(*state.chance_outcomes(), strict=True))[0]
    return rng.choice(state.legal_actions())


def random_states(game, rng):
    """Each state of a random OpenSpiel game."""
    states = [game.new_initial_state()]
    while not states[-1].is_terminal():
        states.append(states[-1].child(random_action(states[-1], rng)))
    return states
