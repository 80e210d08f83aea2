"""The tables that fill on demand are bounded by the game, whatever a program asks."""

import random

from scala40 import JOKER, Add, Card, Game, Rank, Suit, Swap, solver
from scala40._kernel.rules.finding import RUNS_IN
from scala40._kernel.rules.moves import AIMED


def test_runs_are_remembered_under_keys_of_16_bits():
    rng, deck = random.Random(1), [JOKER, *(Card(rank, suit) for suit in Suit for rank in Rank)]
    RUNS_IN.clear()
    for _ in range(200):
        solver.melds_in(rng.sample(deck, 26))
    assert len(RUNS_IN) > 200
    assert 0 <= min(RUNS_IN) <= max(RUNS_IN) < 2**16


def test_moves_at_melds_that_no_table_has_are_not_remembered():
    game = Game.from_position(["8H 2C", "5D"], table=["7H JK 9H"], opened=[0], drawn=True, seed=0)
    before = len(AIMED)
    for target in range(36, 200):
        assert game.why_not(Add("8H", target)).code == "no_such_meld"
        assert game.why_not(Swap("8H", target)).code == "no_such_meld"
    assert len(AIMED) == before
