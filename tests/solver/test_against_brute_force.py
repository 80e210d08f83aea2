import random

import pytest

from scala40 import Game, PositionError, parse_cards, solver
from tests.against_model import positions
from tests.against_model.bridge import meld_of, names, rules_of
from tests.reference import solver as brute_force
from tests.solver import brute


def test_melds_in_and_best_melds():
    rng = random.Random(1)
    for _ in range(300):
        setup = positions.dense_setup(rng, most_cards=11)
        cards, keep = parse_cards(setup["hands"][setup["to_move"]]), rng.randrange(4)
        rules = setup["rules"]
        melds = map(meld_of, solver.melds_in(cards, rules=rules))
        assert sorted(melds) == sorted(brute_force.melds_in(names(cards), rules_of(rules)))
        best = solver.best_melds(cards, keep=keep, rules=rules)
        assert best.points == brute_force.best_points(names(cards), keep, rules_of(rules))
        assert best.points == sum(meld.worth(rules) for meld in best.melds)
        assert sorted(sum((meld.cards for meld in best.melds), best.rest)) == sorted(cards)
        assert len(best.rest) >= min(keep, len(cards))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"joker_swap": "set_aside", "jokers": 4},
        {"joker_swap": "play", "must_play_taken": False},
        {"discard_playable": "never", "close_on_first_turn": False},
        {"discard_playable": "never", "add_on_opening_turn": False, "opening_points": 20},
        {"set_joker": "named", "jokers": 4},
        {"set_joker": "fourth", "jokers": 4},
        {"discard_joker": False, "discard_playable": "two_players_once_opened"},
    ],
    ids=str,
)
def test_best_turn(options):
    assert brute.compare(brute.check_best_turn, "play", 200, 1, most_cards=8, **options) > 190


def test_best_turn_with_a_joker_on_the_pile():
    rng = random.Random(2)
    checked = 0
    while checked < 250:
        setup = positions.dense_setup(rng, most_cards=7, jokers=4, opening_points=20)
        try:
            start = Game.from_position(**setup | {"pile": "JK", "drawn": False})
        except PositionError:
            continue  # All four jokers were in use.
        for game in positions.one_turn(rng, start):
            if game.turn.taken:
                brute.check_best_turn(game, rng)
                checked += 1


def test_ways_to_lay():
    assert brute.compare(brute.check_ways_to_lay, "play", 400, 1, most_cards=10) > 390


def test_outs():
    assert brute.compare(brute.check_outs, "draw", 40, 1, most_cards=6) > 35
