import copy
import pickle
import random
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from scala40 import (
    JOKER,
    Card,
    Draw,
    Game,
    IllegalMoveError,
    Phase,
    Rules,
    RulesError,
    View,
    from_text,
)
from tests.envs.support import (
    NAMED,
    TABLES,
    eager_move,
    random_action,
    random_states,
    random_table,
    require,
)

np = require("numpy")
pyspiel = require("pyspiel")
observers = require("open_spiel.python.observation")
encoding = require("scala40.envs.encoding")
openspiel = require("scala40.envs.openspiel")

CARDS = [encoding.to_move(action).card for action in range(6677, 6730)]


def odds(state):
    return {CARDS[number]: chance for number, chance in state.chance_outcomes()}


def deal_card(state, card, candidates=None):
    if candidates is not None:
        counts = Counter(candidates)
        assert odds(state) == {c: count / counts.total() for c, count in counts.items()}
    state.apply_action(CARDS.index(card))


@pytest.mark.parametrize("name", [*TABLES, *range(4)])
def test_random_simulation(name):
    players, rules = TABLES.get(name) or random_table(name)
    game = openspiel.load(players, rules.evolve(turn_limit=18, rounds=1 + (players == 3)))
    ends = []
    pyspiel.random_sim_test(
        game, 1, True, False, state_checker_fn=lambda state: ends.append(state.is_terminal())
    )
    assert ends.count(True) == 1


def follow_deal(state, game):
    """Give chance the cards that the library dealt, checking the odds of each."""
    left = [*game.stock, *game.pile, *(card for hand in game.hands for card in hand)]
    cards = []
    for step in range(1, game.players + 1):
        cards += game.hands[(game.dealer + step) % game.players]
    buried = 0
    # From outside, a joker that was buried cannot be told from one that lay there anyway.
    if game.rules.bury_joker_upcard and game.pile:
        while game.stock[-1 - buried] is JOKER:
            buried += 1
    for card in [*cards, *[JOKER] * buried, *game.pile]:
        deal_card(state, card, left)
        left.remove(card)
    return buried


def follow_match(game, choose):
    """Play a seeded match and its OpenSpiel twin side by side. Returns what happened in it."""
    state = openspiel.load(game.players, game.rules).new_initial_state()
    buried, seen, decisions = follow_deal(state, game), Counter(), 0
    while not game.is_over:
        view = game.view(game.to_move)
        assert state.view(state.current_player()) == view
        assert state.legal_actions() == encoding.legal_actions(view)
        move = choose(view)
        state.apply_action(encoding.to_action(move))
        decisions += 1
        before, game = game, game.play(move)
        if move == Draw():
            above = before.stock[: len(before.stock) - buried]
            deal_card(state, before.stock[0], above or before.stock)
            seen["buried drawn"] += not above
            buried -= not above
            if len(before.stock) == 1:
                deal_card(state, game.pile[0], before.pile)
                seen["reshuffle"] += 1
        if game.phase is Phase.ROUND_OVER:
            game = game.play("deal")
            buried = follow_deal(state, game)
            seen["deal with a seat out"] += len(game.scoreboard.active) < game.players
    assert state.is_terminal()
    assert state.view(None) == game.view(None)
    assert decisions <= state.get_game().max_game_length()
    assert len(state.history()) - decisions <= state.get_game().max_chance_nodes_in_history()
    assert sum(state.returns()) == pytest.approx(0)
    assert all((state.returns()[s] >= 0) == (s in game.winners) for s in range(game.players))
    return seen


@pytest.mark.parametrize("name", TABLES)
def test_chance_agrees_with_a_shuffled_deck(name):
    players, rules = TABLES[name]
    game = Game.new(players, rules.evolve(rounds=4), seed=0)
    seen = follow_match(game, eager_move)
    assert seen["deal with a seat out"] or name not in ("reentry", "club")


def test_sets_with_a_named_joker_are_played_saved_and_resampled():
    game, rng = openspiel.load(3, NAMED), random.Random(1)
    state = game.new_initial_state()
    while max(state.history(), default=0) < 6730:
        actions = state.legal_actions()
        assert actions == sorted(actions)
        state.apply_action(actions[-1] if actions[-1] >= 6730 else random_action(state, rng))
    seat = (state.current_player() + 1) % 3
    assert "JK=" in state.observation_string(seat)
    assert state.resample_from_infostate(seat, rng.random).view(seat) == state.view(seat)
    assert game.deserialize_state(state.serialize()).view(seat) == state.view(seat)


def test_buried_jokers_come_last_and_a_reshuffle_turns_any_card():
    rules = Rules(bury_joker_upcard=True, turn_limit=90, rounds=1)
    plain = rules.evolve(bury_joker_upcard=False)
    seed = next(s for s in range(999) if Game.new(6, plain, seed=s).pile == (JOKER,))

    def draw_and_throw(view):
        return Draw() if view.phase is Phase.DRAW else view.legal_moves()[-1]

    seen = follow_match(Game.new(6, rules, seed=seed), draw_and_throw)
    assert seen["buried drawn"] >= 1
    assert seen["reshuffle"] == 3


def test_a_turned_joker_stays_unless_the_rules_bury_it():
    for bury in False, True:
        state = openspiel.load(2, Rules(bury_joker_upcard=bury)).new_initial_state()
        for card in [*CARDS[:26], JOKER]:
            deal_card(state, card)
        assert state.is_chance_node() == bury
    assert odds(state)[JOKER] == 3 / 81
    assert state.information_state_string(0).endswith("1 gets ?\nturned JK")


def test_parameters_are_the_players_and_the_options():
    openspiel.register()
    openspiel.register()
    assert pyspiel.load_game("scala40").rules == Rules(rounds=1)
    game = pyspiel.load_game("scala40(players=4,pairs=true,limit=-1,round_cap=80,joker_swap=play)")
    assert game.rules == Rules(pairs=True, limit=None, round_cap=80, joker_swap="play", rounds=1)
    assert (game.num_players(), game.min_utility(), game.max_utility()) == (4, -1, 1)
    for players, rules in TABLES.values():
        assert pyspiel.load_game(str(openspiel.load(players, rules))).rules == rules.evolve(
            rounds=1
        )


@pytest.mark.parametrize(
    "text",
    [
        "players=7",
        "pairs=true",
        "jokers=-1",
        "limit=0",
        "turn_limit=-1",
        "rounds=-1",
        "rounds=100000,turn_limit=100000",
    ],
)
def test_impossible_or_unbounded_games_are_refused(text):
    openspiel.register()
    with pytest.raises(RulesError):
        pyspiel.load_game(f"scala40({text})")


def test_a_game_lists_every_parameter():
    game = openspiel.load()
    assert game.get_parameters() == game.get_type().parameter_specification
    assert game.get_parameters()["set_joker"] == "any"


def test_rules_without_a_turn_limit_are_refused():
    with pytest.raises(RulesError, match="OpenSpiel needs turn_limit"):
        openspiel.load(2, Rules(turn_limit=None))


def test_rounds_to_win_needs_a_number_of_rounds():
    with pytest.raises(RulesError, match="OpenSpiel needs rounds"):
        openspiel.load(2, Rules(rounds_to_win=3))


def test_an_illegal_action_is_refused_and_changes_nothing():
    state = openspiel.load(2, Rules(jokers=0)).new_initial_state()
    with pytest.raises(IllegalMoveError, match='not "JK"'):
        state.apply_action(52)
    with pytest.raises(RuntimeError, match="chance node"):
        state.view(0)
    for action in [*range(27), 0, 30]:
        state.apply_action(action)
    before = state.serialize()
    for action, code in (0, "already_drawn"), (6729, "card_not_in_hand"), (6886, "out_of_range"):
        with pytest.raises(ValueError, match=r"\.$") as refusal:
            state.apply_action(action)
        assert refusal.value.code == code
    assert state.serialize() == before


def test_an_information_state_recalls_all_that_was_seen_and_no_more():
    state = openspiel.load().new_initial_state()
    for action in [*range(27), 0, 52, encoding.to_action("discard 2C")]:
        state.apply_action(action)
    clubs = [f"0 gets {card}" for card in CARDS[:13]]
    assert state.information_state_string(0).split("\n") == [
        *["as seat 0", *clubs, *["1 gets ?"] * 13],
        *["turned AH", "0 draw", "0 gets JK", "0 discard 2C"],
    ]
    assert state.information_state_string(1).endswith("0 draw\n0 gets ?\n0 discard 2C")
    assert "JK" not in state.information_state_string(1) + state.observation_string(1)


def test_information_states_only_grow_and_hands_are_shown_after_each_round():
    game = openspiel.load(3, Rules(turn_limit=10, rounds=2))
    texts = [state.information_state_string(1) for state in random_states(game, random.Random(1))]
    assert all(new.startswith(f"{old}\n") for old, new in pairwise(texts))
    assert texts[-1].count(" shows ") == 6


def test_tensors_are_the_shared_encoding():
    game = openspiel.load(3, Rules(turn_limit=10))
    state = random_states(game, random.Random(1))[-2]
    assert game.observation_tensor_shape() == [encoding.OBSERVATION_SIZE]
    assert np.array_equal(state.observation_tensor(2), encoding.observation(state.view(2)))
    assert from_text(state.observation_string(2), View) == state.view(2)
    nobody = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE
    )
    spectator = observers.make_observation(game, nobody)
    spectator.set_from(state, 2)
    assert np.array_equal(spectator.tensor, encoding.observation(state.view(None)))
    assert not spectator.dict["hand"].any()
    assert spectator.string_from(state, 0) == spectator.string_from(state, 2)
    assert game.make_observer({}) is not None
    everybody = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.ALL_PLAYERS
    )
    with pytest.raises(ValueError, match="private_info"):
        game.make_py_observer(everybody)
    with pytest.raises(ValueError, match="no observation parameters"):
        game.make_py_observer(None, {"depth": 1})


def test_a_private_observer_has_the_seat_s_own_cards_and_nothing_else():
    game = openspiel.load()
    state = game.new_initial_state()
    for action in [*range(27), 0, 52]:  # clubs to seat 0, diamonds to seat 1; a joker is drawn
        state.apply_action(action)
    now, ever = (
        game.make_py_observer(pyspiel.IIGObservationType(public_info=False, perfect_recall=recall))
        for recall in (False, True)
    )
    clubs = [*map(str, CARDS[:13])]
    assert now.string_from(state, 0) == f"as seat 0\n{' '.join(clubs)} JK; drew JK"
    assert "JK" not in now.string_from(state, 1) + ever.string_from(state, 1)
    assert ever.string_from(state, 0).split("\n0 gets ") == ["as seat 0", *clubs, "JK"]
    now.set_from(state, 0)
    assert np.flatnonzero(now.tensor).tolist() == [*range(13), 52, 53 + 52]


def test_a_playthrough_is_written_and_replays():
    playthroughs = require("open_spiel.python.algorithms.generate_playthrough")
    openspiel.register()
    text = playthroughs.playthrough("scala40(turn_limit=10)", None, seed=1)
    assert 'PrivateObservationString(1) = "as seat 1' in text
    actions = [int(line[8:]) for line in text.splitlines() if line.startswith("action: ")]
    # Without a seed OpenSpiel draws one that overflows NumPy's default integer on Windows.
    assert playthroughs.playthrough("scala40(turn_limit=10)", actions, seed=1) == text


def test_there_is_no_information_state_tensor_and_learners_get_the_observation():
    game = openspiel.load()
    learning = require("open_spiel.python.rl_environment").Environment(game)
    assert len(learning.reset().observations["info_state"][0]) == encoding.OBSERVATION_SIZE
    for ask in (
        learning.get_state.information_state_tensor,
        lambda: learning.get_state.information_state_tensor(1),
        game.information_state_tensor_shape,
        game.information_state_tensor_size,
    ):
        with pytest.raises(pyspiel.SpielError, match="use the observation tensor"):
            ask()


def test_a_clone_shares_its_past_and_not_its_future():
    state = random_states(openspiel.load(2, Rules(turn_limit=10)), random.Random(1))[-2]
    clone, text = state.clone(), str(state)
    assert clone.view(0).scoreboard is state.view(0).scoreboard
    clone.apply_action(random_action(clone, random.Random(1)))
    assert (clone.is_terminal(), str(state)) == (True, text)


def test_states_and_games_survive_serialization():
    game = openspiel.load(3, Rules(turn_limit=10, rounds=2, limit=None))
    assert pickle.loads(pickle.dumps(game)).rules == game.rules
    for state in random_states(game, random.Random(2))[5::29]:
        twins = [
            game.deserialize_state(state.serialize()),
            pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))[1],
            pickle.loads(pickle.dumps(state)),
            copy.deepcopy(state),
        ]
        for twin in twins:
            assert twin.history() == state.history()
            assert twin.information_state_string(1) == state.information_state_string(1)
            assert twin.clone().legal_actions() == state.legal_actions()


def test_a_state_is_saved_and_resampled_after_a_reshuffle_that_keeps_the_top():
    rules = Rules(set_joker="fourth", low_ace_points=11, discard_joker=False, rounds=2)
    rules = rules.evolve(reshuffle_keeps_top=True, discard_playable="two_players_once_opened")
    game, rng = openspiel.load(5, rules.evolve(rounds_to_win=2, turn_limit=60)), random.Random(1)
    states = random_states(game, rng)
    views = ((state, state.view(0)) for state in states if not state.is_chance_node())
    state, view = next((s, v) for s, v in views if len(v.pile) == 1 and v.turn.number > 30)
    assert state.resample_from_infostate(0, rng.random).view(0) == view
    text = pyspiel.serialize_game_and_state(game, states[-1])
    again, same = pyspiel.deserialize_game_and_state(text)
    assert (again.rules, str(same)) == (game.rules, str(states[-1]))


def test_a_state_saved_in_format_1_still_opens():
    openspiel.register()
    text = (Path(__file__).parent / "state_format_1.txt").read_text(encoding="utf-8")
    _, state = pyspiel.deserialize_game_and_state(text)
    assert state.view(0).drawn == Card.parse("JK")
    assert state.view(0).rules == Rules(opening_points=30, rounds=1)
    assert state.history() == [*range(27), 0, 52]


def test_a_state_that_names_only_some_of_the_options_still_opens():
    openspiel.register()
    text = (Path(__file__).parent / "state_format_1_house_rules.txt").read_text(encoding="utf-8")
    game, state = pyspiel.deserialize_game_and_state(text)
    assert game.rules == state.view(0).rules == Rules(set_joker="fourth", rounds_to_win=2, rounds=3)
    assert state.history() == [*range(27), 0, 52]
