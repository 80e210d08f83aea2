"""Random matches under random rules, as the entries that were played."""

import random
from functools import cache

from scala40 import Game, Withdrawal
from tests.against_model.positions import dense_setup, eager_move, random_deal

NAMES = ["Anna", "Bruno", "Carla", "Dario", "Elena", "Fabio"]


def after(game, entry):
    return game.withdraw(entry.seat) if isinstance(entry, Withdrawal) else game.play(entry)


def steps(rng, game, count):
    """Each game with the entry that is played on it, and the game that follows."""
    for _ in range(count):
        if game.is_over:
            return
        if rng.random() < (0.2 if game.phase == "round_over" else 0.005):
            entry = Withdrawal(rng.choice(game.scoreboard.active))
        else:
            entry = eager_move(rng, game)
        before, game = game, after(game, entry)
        yield before, entry, game


@cache
def stories():
    """Long ones from a deal, and short ones from positions in which much can happen."""
    rng = random.Random(13)
    told = [list(steps(rng, random_deal(rng), 300)) for _ in range(20)]
    for _ in range(200):
        game = Game.from_position(**dense_setup(rng, most_cards=7))
        told.append(list(steps(rng, game, 25)))
    return told
