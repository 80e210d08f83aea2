"""`Rules` as a value. What each option does is tested beside the rule that it changes."""

import attrs
import pytest

from scala40 import Game, Rules, RulesError, Scoreboard
from tests.kernel.rules.helpers import facts, raised

DEFAULTS = {
    "pairs": False,
    "jokers": 4,
    "dealer_gets_14": False,
    "bury_joker_upcard": False,
    "opening_points": 40,
    "jokers_in_opening": True,
    "add_on_opening_turn": True,
    "close_without_opening": False,
    "take_to_open": True,
    "must_play_taken": True,
    "joker_swap": "keep",
    "discard_playable": "always",
    "close_on_first_turn": True,
    "turn_limit": 400,
    "unopened_penalty": 100,
    "lone_ace_points": 11,
    "in_hand_doubles": False,
    "in_hand_bonus": 0,
    "round_cap": None,
    "limit": 101,
    "reentry": False,
    "max_reentries": None,
    "rounds": None,
    "low_ace_points": 1,
    "high_ace_points": 11,
    "set_joker": "any",
    "discard_joker": True,
    "reshuffle_keeps_top": False,
    "rounds_to_win": None,
    "ends_at_first_bust": False,
    "joker_points": 25,
    "unopened_doubles": True,
    "closing_bonus": 0,
}
PRESETS = {
    "standard": {},
    "traditional": {
        "take_to_open": False,
        "must_play_taken": False,
        "unopened_penalty": None,
        "in_hand_doubles": True,
    },
    "club": {
        "take_to_open": False,
        "joker_swap": "play",
        "discard_playable": "never",
        "close_on_first_turn": False,
        "close_without_opening": True,
        "bury_joker_upcard": True,
        "unopened_penalty": None,
    },
}
RANGES = {
    "jokers": (0, 4),
    "opening_points": (0, 100),
    "turn_limit": (10, 100_000),
    "unopened_penalty": (1, 100_000),
    "in_hand_bonus": (0, 100_000),
    "joker_points": (1, 100_000),
    "closing_bonus": (0, 100_000),
    "round_cap": (1, 100_000),
    "limit": (1, 100_000),
    "max_reentries": (1, 100_000),
    "rounds": (1, 100_000),
    "rounds_to_win": (1, 100_000),
}
CHOICES = {
    "joker_swap": ["keep", "play", "set_aside", "forbidden"],
    "discard_playable": ["always", "once_opened", "never", "two_players_once_opened"],
    "set_joker": ["any", "named", "fourth"],
    "low_ace_points": [1, 11],
    "high_ace_points": [10, 11],
    "lone_ace_points": [1, 11],
}
OPTIONAL = {
    "turn_limit",
    "unopened_penalty",
    "round_cap",
    "limit",
    "max_reentries",
    "rounds",
    "rounds_to_win",
}


def test_the_defaults():
    assert attrs.asdict(Rules()) == DEFAULTS


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset(name):
    assert attrs.asdict(Rules.preset(name)) == DEFAULTS | PRESETS[name]


def test_a_preset_takes_changes_and_is_not_changed_by_them():
    rules = Rules.preset("club", joker_swap="keep", limit=201)
    assert attrs.asdict(rules) == DEFAULTS | PRESETS["club"] | {"joker_swap": "keep", "limit": 201}
    assert Rules.preset("club").limit == 101
    assert raised(RulesError, Rules.preset, "Club").code == "unknown_preset"


def test_evolve_changes_some_options_and_checks_them():
    rules = Rules(limit=201, reentry=True)
    assert rules.evolve(jokers=2) == Rules(limit=201, reentry=True, jokers=2) != rules
    assert raised(RulesError, rules.evolve, limit=None).code == "needs_option"


@pytest.mark.parametrize("option", RANGES)
def test_each_range_holds_its_ends_and_no_more(option):
    low, high = RANGES[option]
    rules = Rules(reentry=True)
    for value in low, high:
        assert getattr(rules.evolve(**{option: value}), option) == value
    for value in low - 1, high + 1:
        details = {"option": option, "word": str(value), "low": low, "high": high}
        error = raised(RulesError, rules.evolve, **{option: value})
        assert facts(error) == ("out_of_range", details)


@pytest.mark.parametrize(
    ("option", "wrong"), [("joker_swap", "Keep"), ("discard_playable", ""), ("lone_ace_points", 10)]
)
def test_each_choice_is_a_plain_value(option, wrong):
    for value in CHOICES[option]:
        held = getattr(Rules(**{option: value}), option)
        assert (held, type(held)) == (value, type(value))
    error = raised(RulesError, Rules, **{option: wrong})
    assert (error.code, error.details["choices"]) == ("bad_choice", CHOICES[option])


@pytest.mark.parametrize("option", DEFAULTS)
def test_each_option_checks_its_type(option):
    wrong = {bool: [1, "yes"], str: [1, b"keep"]}.get(type(DEFAULTS[option]), [True, 11.0, "11"])
    if option in OPTIONAL:
        assert getattr(Rules(**{option: None}), option) is None
    else:
        wrong.append(None)
    for value in wrong:
        assert option in str(raised(TypeError, Rules, **{option: value}))


def test_options_are_keywords_and_must_exist():
    raised(TypeError, Rules, True)
    raised(TypeError, Rules, wildcards=2)
    raised(TypeError, Rules().evolve, wildcards=2)
    raised(TypeError, Rules.preset, "club", wildcards=2)


def test_options_that_need_another():
    error = raised(RulesError, Rules, reentry=True, limit=None, rounds=3)
    assert facts(error) == ("needs_option", {"option": "reentry", "needs": "limit"})
    error = raised(RulesError, Rules, max_reentries=1)
    assert facts(error) == ("needs_option", {"option": "max_reentries", "needs": "reentry"})


def test_a_game_needs_an_end_and_a_scoreboard_does_not():
    endless = Rules(limit=None)
    assert raised(RulesError, Game.new, 2, endless).code == "endless_game"
    assert (
        raised(RulesError, Game.from_position, ["2C", "3C"], rules=endless).code == "endless_game"
    )
    assert not Game.new(2, endless.evolve(rounds=1)).is_over
    assert not Scoreboard.new(2, endless).record(0, {1: 5000}).is_over


@pytest.mark.parametrize("option", DEFAULTS)
def test_the_description_tells_every_option(option):
    rules = Rules(reentry=option == "max_reentries")
    values = CHOICES.get(option) or RANGES.get(option) or (False, True)
    values = [*values, None] if option in OPTIONAL else values
    assert len({rules.evolve(**{option: value}).describe() for value in values}) == len(values)
