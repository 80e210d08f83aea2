"""`scala40.testing`: what the strategies reach, what they shrink to, and what they refuse."""

import importlib
import sys

import attrs
import pytest
from hypothesis import Phase as Stage
from hypothesis import find, given, settings
from hypothesis import strategies as st

import scala40
from scala40 import Card, Game, Meld, Phase, PositionError, Rules, RulesError, testing
from scala40.testing import cards, games, melds, rules


def examples(strategy, count):
    found = []

    @settings(max_examples=count)
    @given(strategy)
    def collect(value):
        found.append(value)

    collect()
    return found


def smallest(strategy, condition=lambda value: True):
    stages = [Stage.generate, Stage.shrink]
    return find(strategy, condition, settings=settings(max_examples=2000, phases=stages))


def test_cards_are_all_the_cards():
    assert len(set(examples(cards(), 200))) == 53
    assert [card.is_joker for card in set(examples(cards(jokers=False), 200))] == [False] * 52


def test_sets_are_all_the_sets_without_a_joker():
    found = set(examples(melds(kind="set", jokers=False), 700))
    assert len(found) == 13 * 5
    assert {(meld.kind, meld.joker_stands_for) for meld in found} == {("set", ())}


def test_runs_reach_the_longest():
    found = examples(melds(kind="run", jokers=False), 50)
    assert {(meld.kind, meld.joker_stands_for) for meld in found} == {("run", ())}
    assert smallest(melds(), lambda meld: len(meld.cards) == 14).points == 96


def test_rules_vary_every_option():
    found = examples(rules(), 60)
    for option in attrs.fields_dict(Rules):
        assert len({getattr(each, option) for each in found}) > 1, option


@pytest.mark.parametrize(
    "fixed",
    [
        {"limit": None},
        {"rounds": None},
        {"reentry": True},
        {"reentry": False},
        {"max_reentries": 2},
        {"ends_at_first_bust": True},
        {"joker_swap": "play", "jokers": 1},
    ],
    ids=str,
)
def test_rules_keep_the_given_options_and_can_start_a_game(fixed):
    for found in examples(rules(**fixed), 20):
        assert {name: getattr(found, name) for name in fixed} == fixed
        assert not Game.new(4, found, seed=0).is_over


def test_rules_for_a_scoreboard_alone_need_no_end():
    assert smallest(rules(limit=None, rounds=None)) == Rules(limit=None)


@pytest.mark.parametrize("phase", Phase)
def test_games_in_a_phase(phase):
    assert {game.phase for game in examples(games(phase=phase), 6)} == {phase}


def test_a_match_that_would_take_all_day_ends_by_withdrawal():
    game = smallest(games(players=3, rules=Rules(limit=100_000), phase=Phase.GAME_OVER))
    assert len(game.winners) == 1
    assert max(game.scoreboard.totals) < 100_000


def test_games_keep_the_given_players_and_rules():
    found = examples(games(players=3, rules=rules(limit=7)), 8)
    assert {(game.players, game.rules.limit) for game in found} == {(3, 7)}
    assert {game.players for game in examples(games(rules=Rules(pairs=True)), 5)} == {4}


@pytest.mark.parametrize(
    ("options", "condition"),
    [
        ({}, lambda game: game.turn.points_laid and game.to_move not in game.opened),
        ({}, lambda game: len(game.scoreboard.active) < game.players and not game.is_over),
        ({"joker_swap": "play"}, lambda game: game.turn.jokers_owed),
    ],
    ids=["a half-laid opening", "a seat that is out", "a joker owed"],
)
def test_games_reach(options, condition):
    quickly = settings(max_examples=2000, phases=[Stage.generate])
    assert condition(find(games(rules=st.just(Rules(**options))), condition, settings=quickly))


def test_what_they_shrink_to():
    assert smallest(cards()) == Card.parse("AC")
    assert smallest(melds()) == Meld.parse("AC 2C 3C")
    assert smallest(melds(), lambda meld: meld.joker_stands_for) == Meld.parse("AC 2C JK")
    assert smallest(rules()) == Rules()
    assert smallest(rules(), lambda found: found.joker_swap == "play") == Rules(joker_swap="play")
    assert smallest(games()) == Game.new(2, seed=0)


def test_a_game_that_needs_a_table_still_sheds_its_rules_and_players():
    game = smallest(games(), lambda game: game.table)
    assert (game.players, game.rules, len(game.table)) == (2, Rules(), 1)


def test_a_failing_test_is_told_how_to_get_its_game_back():
    @settings(phases=[Stage.generate, Stage.shrink])
    @given(games())
    def never_two_players(game):
        assert game.players != 2

    with pytest.raises(AssertionError) as failure:
        never_two_players()
    (note,) = (note for note in failure.value.__notes__ if note.startswith("games() gave "))
    assert eval(note.removeprefix("games() gave "), {"scala40": scala40}) == Game.new(2, seed=0)


@pytest.mark.parametrize(
    ("strategy", "arguments", "error"),
    [
        (cards, {"jokers": 2}, TypeError),
        (melds, {"jokers": None}, TypeError),
        (melds, {"kind": "pair"}, PositionError),
        (rules, {"jokers": 5}, RulesError),
        (rules, {"jollies": 2}, TypeError),
        (rules, {"limit": None, "reentry": True}, RulesError),
        (games, {"players": 7}, RulesError),
        (games, {"players": 3, "rules": Rules(pairs=True)}, RulesError),
        (games, {"rules": "club"}, TypeError),
        (games, {"phase": 1}, TypeError),
    ],
)
def test_wrong_arguments_fail_at_once(strategy, arguments, error):
    with pytest.raises(error):
        strategy(**arguments)


def test_without_hypothesis_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "hypothesis", None)
    monkeypatch.delitem(sys.modules, testing.__name__)
    with pytest.raises(ModuleNotFoundError, match=r'pip install "scala40\[testing\]"'):
        importlib.import_module(testing.__name__)
