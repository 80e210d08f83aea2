import random
from collections import Counter

import pytest

from scala40 import PositionError, Rules, parse_cards
from tests.envs.support import TABLES, random_states, require

np = require("numpy")
pyspiel = require("pyspiel")
ismcts = require("open_spiel.python.algorithms.ismcts")
mcts = require("open_spiel.python.algorithms.mcts")
encoding = require("scala40.envs.encoding")
openspiel = require("scala40.envs.openspiel")

CARDS = [encoding.to_move(action).card for action in range(6677, 6730)]
JUNK = "2C 2C 4C 4C 7C 7C 3D 3D 5D 5D 8D 8D JD"


def scripted(rules, *script, players=2):
    """The state after these cards and moves."""
    state = openspiel.load(players, rules).new_initial_state()
    for text in script:
        if state.is_chance_node():
            for card in parse_cards(text):
                state.apply_action(CARDS.index(card))
        else:
            state.apply_action(encoding.to_action(text))
    return state


def checked_sample(state, seat, seed):
    sample = state.resample_from_infostate(seat, random.Random(seed).random)
    assert sample.information_state_string(seat) == state.information_state_string(seat)
    assert sample.observation_string(seat) == state.observation_string(seat)
    assert sample.observation_tensor(seat) == state.observation_tensor(seat)
    assert sample.current_player() == state.current_player()
    assert sample.is_terminal() or sample.legal_actions()
    return sample


def assert_legal(sample):
    replay = sample.get_game().new_initial_state()
    for action in sample.history():
        replay.apply_action_with_legality_check(action)
    assert str(replay) == str(sample)


@pytest.mark.parametrize("name", TABLES)
def test_a_sample_is_legal_looks_the_same_and_owes_nothing_to_the_true_cards(name):
    players, rules = TABLES[name]
    rng = random.Random(name)
    game = openspiel.load(players, rules.evolve(turn_limit=70, rounds=1 + (players == 3)))
    states = random_states(game, rng)
    under_way = [s for s in states if not s.is_chance_node() and s.view(None).turn.taken]
    for state in [states[20], *rng.sample(states[80:], 2), *under_way[-2:], states[-1]]:
        seat = rng.randrange(players)
        sample = checked_sample(state, seat, 1)
        assert sample.history() != state.history()
        assert checked_sample(sample, seat, 2).history() == checked_sample(state, seat, 2).history()
    assert_legal(sample)


def test_many_reshuffles_among_six():
    game = openspiel.load(6, Rules(opening_points=100, discard_playable="never", turn_limit=250))
    state = random_states(game, random.Random(4))[-1]
    assert state.information_state_string(0).count("turned") > 6
    assert_legal(checked_sample(state, 0, 1))


def test_before_any_card():
    state = openspiel.load().new_initial_state()
    assert checked_sample(state, 1, 1).history() == []
    with pytest.raises(PositionError, match="no seat 2"):
        state.resample_from_infostate(2, random.random)


def test_unseen_cards_are_spread_evenly():
    state = scripted(Rules(), JUNK, "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH", "KS")
    rng = random.Random(1)
    samples = [state.resample_from_infostate(0, rng.random) for _ in range(150)]
    held = Counter(card for sample in samples for card in sample.view(1).hand)
    suits = Counter(card.suit for card in held.elements())
    # Of the 81 unseen cards 26 are hearts, like all the true ones, and 4 are jokers.
    assert suits["H"] / held.total() == pytest.approx(26 / 81, abs=0.04)
    assert suits[None] / held.total() == pytest.approx(4 / 81, abs=0.02)
    assert not held.keys() & set(parse_cards("2C 4C 7C 3D 5D 8D"))


def test_a_hard_opening_under_way_can_be_finished():
    rules = Rules(opening_points=100, jokers=0)
    hand = "2S 3S TH JH QH KH AH TS JS QS KS AS 9C"
    state = scripted(rules, hand, JUNK, "4S", "take")
    hands = {checked_sample(state, 1, seed).view(0).hand for seed in range(3)}
    assert len(hands - {state.view(0).hand}) == 3


def test_throwing_back_the_taken_card_betrays_its_twin():
    rules = Rules(must_play_taken=False)
    hand = "KS KH KD KC 9S 2H 4H 6H 8H TH 2S 4S 6S"
    state = scripted(rules, hand, JUNK, "9S", "take", "lay KS KH KD KC", "discard 9S")
    for seed in range(5):
        assert parse_cards("9S")[0] in checked_sample(state, 1, seed).view(0).hand


def test_throwing_a_card_that_fits_betrays_that_all_do():
    hand = "3S 4S 5S 6S 7S 8S 3H 4H 5H 6H 7H 2S 9S"
    lays = "lay 3S 4S 5S 6S 7S 8S", "lay 3H 4H 5H 6H 7H"
    state = scripted(Rules(discard_playable="never"), hand, JUNK, "KC", "draw", "8H", *lays)
    state.apply_action(encoding.to_action("discard 8H"))
    held = {card for seed in range(12) for card in checked_sample(state, 1, seed).view(0).hand}
    assert held == set(parse_cards("2S 9S 2H 8H JK"))


def test_a_search_that_gives_up_raises_and_never_gives_the_true_cards(monkeypatch):
    monkeypatch.setattr("scala40.envs._resample._SEARCHES", 0)
    state = scripted(Rules(), JUNK, "AH 2H")
    with pytest.raises(PositionError, match="that player 1 has seen") as refusal:
        state.resample_from_infostate(0, random.Random(1).random)
    assert (refusal.value.code, refusal.value.details) == ("no_sample", {"seat": 0})


def test_the_python_ismcts_bot_chooses_a_legal_move():
    hand = "2S 3S TH JH QH KH AH TS JS QS KS AS 9C"
    state = scripted(Rules(turn_limit=10), hand, JUNK, "4S", "take")
    rng = np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    bot = ismcts.ISMCTSBot(state.get_game(), evaluator, 1.0, 15, random_state=rng)
    assert bot.step(state) in state.legal_actions()
