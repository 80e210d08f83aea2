"""The options that came after the encoding."""

import random

import pytest

from scala40 import Game, NotationError, Rules, RulesError
from tests.envs.support import require
from tests.kernel.rules.helpers import raised

pyspiel = require("pyspiel")
encoding = require("scala40.envs.encoding")
openspiel = require("scala40.envs.openspiel")
env = require("scala40.envs.pettingzoo").env

NAMED = Rules(set_joker="named")
VIEW = Game.new(2, NAMED, seed=1).view(0)


@pytest.mark.parametrize(
    "call",
    [
        lambda: env(2, NAMED),
        lambda: openspiel.load(2, NAMED),
        lambda: encoding.observation(VIEW),
        lambda: encoding.action_mask(VIEW),
    ],
)
def test_named_jokers_are_refused_by_name(call):
    details = raised(RulesError, call).details
    assert (details["option"], details["word"]) == ("set_joker", "named")


def test_a_named_set_has_no_action():
    assert raised(NotationError, encoding.to_action, "lay 7C 7S JK=7H").code == "bad_choice"


def test_openspiel_needs_a_number_of_rounds_beside_rounds_to_win():
    assert raised(RulesError, openspiel.load, 2, Rules(rounds_to_win=3)).code == "needs_option"


def test_openspiel_plays_saves_and_resamples_under_the_others():
    rules = Rules(set_joker="fourth", low_ace_points=11, discard_joker=False, rounds=2)
    rules = rules.evolve(reshuffle_keeps_top=True, discard_playable="two_players_once_opened")
    game, rng = openspiel.load(5, rules.evolve(rounds_to_win=2, turn_limit=60)), random.Random(1)
    state, reshuffled = game.new_initial_state(), False
    while not state.is_terminal():
        actions = state.legal_actions()
        state.apply_action(rng.choice(actions))
        if not state.is_chance_node() and not state.is_terminal():
            view = state.view(0)
            if len(view.pile) == 1 and view.turn.number > 30 and not reshuffled:
                reshuffled = True
                assert state.resample_from_infostate(0, rng.random).view(0) == view
    again, same = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    assert (again.rules, str(same), reshuffled) == (game.rules, str(state), True)
