"""What every value and every error promises."""

import copy
import json
import pickle

import attrs
import pytest

import scala40
from scala40 import (
    JOKER,
    Add,
    Card,
    Discard,
    Game,
    Lay,
    Meld,
    Rank,
    Rules,
    Scala40Error,
    Scoreboard,
    Suit,
    Swap,
    hand_points,
    parse_cards,
    parse_move,
)
from tests.kernel.rules.helpers import at, facts, play, raised

NAMES = {name: getattr(scala40, name) for name in scala40.__all__}
#: Each is made on demand, so that two equal values are made apart.
PASTED = [
    "Card.parse('10H')",
    "Card.parse('JK')",
    "Meld.parse('JK 8H 9H')",
    "Rules()",
    "Rules(joker_swap='play', limit=None, rounds=3)",
    "Draw()",
    "Take()",
    "Deal()",
    "Lay('8H 9H JK')",
    "Add('10H', 0)",
    "Add('JK', 1, 'low')",
    "Swap('8H', 2)",
    "Discard('KS')",
]
TURNS = ["mid_turn().turn", "closed().scoreboard.results[0]"]
STATES = [
    "mid_turn()",
    "mid_turn().view(0)",
    "closed()",
    "closed().view(None)",
    "closed().scoreboard",
]


def mid_turn():
    return play(at("KC KD KH 4C 5C 9D", "7H JK 9H", pile="6C"), "take", "lay KC KD KH")


def closed():
    return play(mid_turn(), "lay 4C 5C 6C", "discard 9D")


def make(source):
    return eval(source, NAMES | {"mid_turn": mid_turn, "closed": closed})


@pytest.mark.parametrize("source", PASTED + TURNS + STATES)
def test_a_value_is_comparable_hashable_and_picklable(source):
    value = make(source)
    protocols = 0, pickle.HIGHEST_PROTOCOL
    pickled = [pickle.loads(pickle.dumps(value, protocol)) for protocol in protocols]
    for same in make(source), copy.copy(value), copy.deepcopy(value), *pickled:
        assert (same, hash(same)) == (value, hash(value))
    assert value != str(value)


@pytest.mark.parametrize("source", PASTED + TURNS + STATES)
def test_a_value_is_an_attrs_class_that_cannot_be_changed(source):
    value = make(source)
    assert attrs.has(type(value))
    for name in [name for name in dir(value) if not name.startswith("_")] + ["new_field"]:
        with pytest.raises(AttributeError):
            setattr(value, name, None)
        with pytest.raises(AttributeError):
            delattr(value, name)
        assert not isinstance(getattr(value, name, None), list | dict | set | bytearray)


def test_different_values_are_not_equal():
    values = [make(source) for source in PASTED + TURNS + STATES]
    assert [values.index(value) for value in values] == list(range(len(values)))


def test_games_that_differ_only_in_a_duty_are_not_equal():
    game = at("8H 2C KS", "7H JK 9H", "AD 2D 3D", opened=True, joker_swap="play")
    met = play(game, "swap 8H 0", "add JK 1")
    assert met.view(0) != play(game, "swap 8H 0", "add JK 0 low").view(0)
    game = at("8H JK 2C KS", "7H JK 9H", "AD 2D 3D", opened=True, joker_swap="play")
    assert play(game, "swap 8H 0", "add JK 1") != play(game, "add JK 1", "swap 8H 0")


def test_a_state_holds_no_history():
    game = at("4H 8H 2C KS", "5H 6H 7H", opened=True)
    assert len({play(game, "add 4H 0", "add 8H 0"), play(game, "add 8H 0", "add 4H 0")}) == 1


def test_playing_leaves_the_earlier_value_as_it_was():
    def start():
        return at("KC KD KH 8H 2C 5D", "7H JK 9H", pile="KS", joker_swap="play")

    moves = ["take", "lay KC KD KH KS", "swap 8H 0", "add JK 0 low", "discard 2C", "draw"]
    states = [start()]
    for move in moves:
        states.append(states[-1].play(move))
        states[-1].withdraw(1)
    assert states == [play(start(), *moves[:count]) for count in range(len(states))]


def test_an_unpickled_game_plays_on():
    game = pickle.loads(pickle.dumps(mid_turn()))
    assert play(game, "lay 4C 5C 6C", "discard 9D", "deal") == play(closed(), "deal")


@pytest.mark.parametrize("source", PASTED + TURNS)
def test_a_repr_pastes_back(source):
    value = make(source)
    assert make(repr(value)) == value
    assert repr(value) == source or source in TURNS


ERRORS = {
    "NotationError": lambda: Card.parse("eleven"),
    "MeldError": lambda: Meld.parse("9H JK 8H"),
    "RulesError": lambda: Rules(joker_swap="burn"),
    "IllegalMoveError": lambda: mid_turn().play("discard 9D"),
    "PositionError": lambda: Game.from_position(["KS KS KS", ""], seed=0),
}


def test_every_error_is_a_scala40_error_and_a_value_error():
    assert all(issubclass(NAMES[name], Scala40Error) for name in [*ERRORS, "FormatError"])
    assert issubclass(Scala40Error, ValueError)


@pytest.mark.parametrize("kind", ERRORS)
def test_an_error_has_a_code_plain_details_and_a_sentence(kind):
    error = raised(NAMES[kind], ERRORS[kind])
    assert error.code.isidentifier()
    assert json.loads(json.dumps(error.details)) == error.details != {}
    assert str(error) == error.message() == error.message("en") != error.message("it")


@pytest.mark.parametrize("kind", ERRORS)
def test_an_error_pickles_and_pastes_back(kind):
    error = raised(NAMES[kind], ERRORS[kind])
    for same in pickle.loads(pickle.dumps(error)), copy.deepcopy(error), make(repr(error)):
        assert (type(same), facts(same), str(same)) == (type(error), facts(error), str(error))


def test_an_error_with_a_programs_own_code_still_prints():
    assert "table_full" in str(Scala40Error("table_full", seats=6))


HANDS = ["2C", "3C"]
WRONG_TYPES = {
    "rank": [lambda: Card(7, Suit.HEARTS), lambda: Card(None, Suit.HEARTS)],
    "suit": [lambda: Card(Rank.SEVEN, "H"), lambda: Card(Rank.SEVEN, None)],
    "text": [lambda: Card.parse(7), lambda: parse_cards(b"7H"), lambda: parse_move(None)],
    "lang": [lambda: JOKER.notation(None), lambda: Meld.parse("7H 8H 9H", 1)],
    "a card": [
        lambda: Meld.of([7, 8, 9]),
        lambda: Meld.of("7H 8H 9H").add(10),
        lambda: Meld.of("7H JK 9H").swap(None),
        lambda: Discard(7),
        lambda: hand_points([None]),
    ],
    "end": [lambda: Add("JK", 0, True)],
    "target": [lambda: Add("JK", "0"), lambda: Add("JK", True), lambda: Swap("8H", 0.0)],
    "rules": [
        lambda: hand_points("2C", "club"),
        lambda: Game.new(2, "club"),
        lambda: Scoreboard.new(2, {}),
    ],
    "name": [lambda: Rules.preset(None)],
    "players": [lambda: Game.new("2"), lambda: Game.new(2.0), lambda: Scoreboard.new(True)],
    "seed": [lambda: Game.new(seed=7.0), lambda: Game.new(seed=True), lambda: Game.new(seed=b"7")],
    "seat": [
        lambda: Game.new(dealer="0"),
        lambda: mid_turn().view(False),
        lambda: mid_turn().withdraw(None),
        lambda: mid_turn().play("draw", seat="0"),
        lambda: mid_turn().why_not("draw", seat=False),
        lambda: Scoreboard.new(2).record("0", {1: 5}),
        lambda: Scoreboard.new(2).record(0, {"1": 5}),
    ],
    "to_move": [lambda: Game.from_position(HANDS, to_move=0.0, seed=0)],
    "a seat in opened": [lambda: Game.from_position(HANDS, opened="0", seed=0)],
    "move": [
        lambda: mid_turn().play(None),
        lambda: mid_turn().play(Discard),
        lambda: mid_turn().why_not(JOKER),
        lambda: mid_turn().view(0).after(0),
    ],
    "view": [lambda: Game.from_view(mid_turn(), seed=1)],
    "hands": [
        lambda: Game.from_position("2C 3C", seed=0),
        lambda: Game.from_position({0: "2C", 1: "3C"}, seed=0),
        lambda: Scoreboard.new(2).record(0, "KS 4D"),
    ],
    "table": [lambda: Game.from_position(HANDS, table="5H 6H 7H", seed=0)],
    "rest": [lambda: Game.from_position(HANDS, rest=None, seed=0)],
    "drawn": [lambda: Game.from_position(HANDS, drawn="2C", seed=0)],
    "turn_number": [lambda: Game.from_position(HANDS, turn_number="3", seed=0)],
    "totals": [lambda: Scoreboard.new(2, totals=5)],
    "a total": [lambda: Scoreboard.new(2, totals=[0, 1.5])],
    "points": [lambda: Scoreboard.new(2).record(0, {1: True})],
    "in_hand": [lambda: Scoreboard.new(2).record(0, {1: 5}, in_hand=1)],
    "void": [lambda: Scoreboard.new(2).record(None, {}, void=True)],
}


@pytest.mark.parametrize("argument", WRONG_TYPES)
def test_a_wrong_type_is_a_type_error_that_names_the_argument(argument):
    for call in WRONG_TYPES[argument]:
        assert str(raised(TypeError, call)).startswith(f"{argument} must be ")


def test_what_is_no_cards_at_all_is_a_type_error():
    raised(TypeError, Lay, 7)
    raised(TypeError, Meld.readings, None)
    raised(TypeError, Scoreboard.new(2).record, 0, {1: 5.0})
    raised(TypeError, sorted, [JOKER, "2C"])
