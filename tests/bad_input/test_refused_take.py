"""A refused take says so, though its code and details are those of a discard made too soon."""

import copy
import pickle

import pytest

from scala40 import FormatError, Game, IllegalMoveError, Record, Rules, from_text, to_text
from tests.kernel.rules.helpers import raised

OPENED = Game.from_position(["KS 2C 4D", "5D"], pile="9H", opened=[0], seed=0)


def test_an_opened_player_is_told_that_the_take_is_refused():
    refusal = OPENED.why_not("take")
    assert (refusal.code, refusal.details) == ("taken_card_unplayed", {"card": "9H"})
    assert str(refusal).startswith("You cannot take the 9H: you would have to play it")
    assert refusal.message("it").startswith("Non puoi prendere la carta dal pozzo (9♥)")


def test_the_sentence_is_the_same_by_every_route():
    refusal, view = OPENED.why_not("take"), OPENED.view(0)
    text = to_text(Record(OPENED)) + "\nP1: take"
    for other in (
        pickle.loads(pickle.dumps(refusal)),
        copy.deepcopy(refusal),
        view.why_not("take"),
        raised(IllegalMoveError, OPENED.play, "take"),
        raised(IllegalMoveError, OPENED.play_all, ["take"]),
        raised(IllegalMoveError, view.parse_moves, "take"),
        raised(IllegalMoveError, list, Record(OPENED, ["take"]).states()),
        raised(FormatError, from_text, text, Record),
    ):
        assert str(other).endswith(str(refusal))


@pytest.mark.parametrize(
    ("hand", "table", "opened", "rules", "words"),
    [
        ("KS KH KD KC 2C", "6H 7H 8H", 1, Rules(), "must go into your own opening"),
        ("KS 2C", "6H 7H 8H", 1, Rules(take_to_open=False), "until you have opened"),
        ("KS 2C", "9S 9D 9C JK", 0, Rules(joker_swap="play"), "would free a joker"),
    ],
)
def test_each_reason_has_its_sentence(hand, table, opened, rules, words):
    game = Game.from_position(
        [hand, "5D"], table=[table], pile="9H", opened=[opened], rules=rules, seed=0
    )
    assert str(game.why_not("take")).startswith("You cannot take")
    assert words in str(game.why_not("take"))


def test_after_a_good_take_a_lay_and_a_discard_are_refused_in_their_own_words():
    game = Game.from_position(["9S 9D 10S JS 2C", "5D"], pile="9H", opened=[0], seed=0).play("take")
    lay, discard = game.why_not("lay 9S 10S JS"), game.why_not("discard 2C")
    assert lay == discard
    assert str(lay).startswith("You cannot play that")
    assert str(discard) == "The 9H from the pile must reach the table before you discard."
