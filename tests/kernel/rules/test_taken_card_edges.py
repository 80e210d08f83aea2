"""T5b and T6 where one card or one place decides."""

import pytest

from tests.kernel.rules.helpers import at, texts


def is_legal(game, move):
    listed = move in texts(game.legal_moves())
    assert listed == (game.why_not(move) is None)
    return listed


def test_with_no_card_to_spare_the_taken_card_may_be_swapped_but_not_added():
    options = {"turn_number": 1, "close_on_first_turn": False}
    game = at("2C", "8D 9D 10D", "6D JK 8D", opened=True, pile="7D", **options).play("take")
    assert texts(game.legal_moves()) == ["swap 7D 1"]


def test_the_only_place_for_a_taken_joker_may_not_be_filled():
    game = at("5S 2H 9C", "KC KD KH KS", "5C 5D 5H", opened=True, pile="JK").play("take")
    assert not is_legal(game, "add 5S 1")


def test_the_taken_card_s_new_meld_makes_a_place_for_a_freed_joker():
    game = at("9S 5H 6H 2C", "9C 9D 9H JK", opened=True, pile="7H", joker_swap="play").play("take")
    assert is_legal(game, "swap 9S 0")


@pytest.mark.parametrize("run", ["JK 7H 8H", "5H JK 7H", "4H 5H JK"])
def test_a_card_whose_place_a_joker_holds_is_useless_without_swaps(run):
    assert is_legal(at("2C KS", run, opened=True, pile="6H"), "take")
    assert not is_legal(at("2C KS", run, opened=True, pile="6H", joker_swap="forbidden"), "take")


def test_a_joker_that_is_set_aside_does_not_complete_the_taken_card_s_meld():
    options = {"jokers_in_opening": False, "joker_swap": "set_aside"}
    game = at("KC KD KH KS 9D 4S 2C", "3S JK 5S", pile="9H", **options)
    assert not is_legal(game, "take")


def test_one_joker_opens_and_a_freed_one_goes_with_the_taken_card():
    assert is_legal(at("KC KD KH JK 2D 4S 8C", "3S JK 5S", pile="2H"), "take")
