"""Who may move and when, and which code is given where several apply."""

import pytest

from scala40 import Discard, Game, IllegalMoveError, MeldError, NotationError
from tests.kernel.rules.helpers import at, facts, legal, play, raised, refusal, verdict

PLAYS = ["lay 2C 3C 4C", "add 2C 0", "swap 2C 0", "discard 2C"]
MOVES = ["draw", "take", "deal", *PLAYS]


def closed(total):
    game = Game.from_position(["2C", "KS"], opened=[0, 1], drawn=True, totals=[0, total], seed=0)
    return game.play("discard 2C")


@pytest.mark.parametrize("move", MOVES)
def test_game_over_refuses_any_move_from_anybody(move):
    game = closed(100)
    assert facts(refusal(game, move)) == ("game_over", {})
    assert {game.why_not(move, seat=seat).code for seat in (0, 1, None)} == {"game_over"}


@pytest.mark.parametrize("seat", [1, None, 2, -2])
def test_not_your_turn_comes_before_anything_about_the_move(seat):
    for game in at("2C KS", pile="9H"), at("2C KS"), closed(0):
        for move in MOVES:
            error = raised(IllegalMoveError, game.play, move, seat=seat)
            assert facts(error) == ("not_your_turn", {"to_move": 0})
            assert facts(game.why_not(move, seat=seat)) == facts(error)


def test_the_sender_is_checked_for_a_move_object_too():
    game = at("2C KS")
    assert game.play(Discard("2C"), seat=0) == game.play(Discard("2C")) == game.play("discard 2C")
    assert game.why_not(Discard("2C"), seat=0) is None
    assert raised(IllegalMoveError, game.play, Discard("2C"), seat=1).code == "not_your_turn"
    assert raised(IllegalMoveError, closed(0).play, Discard("KS")).code == "round_over"


def test_between_rounds_only_deal():
    game = closed(0)
    assert legal(game) == ["deal"]
    assert verdict(game, "deal") == "legal"
    assert {verdict(game, move) for move in MOVES if move != "deal"} == {"round_over"}


def test_a_turn_begins_with_one_draw_or_take():
    game = at("8H KS", "5H 6H 7H", opened=True, pile="4H 4H")
    assert {verdict(game, move) for move in [*PLAYS, "add 8H 0", "discard KS"]} == {"must_draw"}
    assert verdict(game, "deal") == "round_not_over"
    for after in play(game, "draw"), play(game, "take"):
        assert verdict(after, "draw") == verdict(after, "take") == "already_drawn"
        assert verdict(after, "deal") == "round_not_over"


@pytest.mark.parametrize(
    ("move", "card"),
    [
        ("lay 2C 3C 4C", "4C"),
        ("lay 2C 3C JK", "JK"),
        ("lay 3C 4C 5C", "4C"),
        ("add 10H 0", "10H"),
        ("swap 8H 0", "8H"),
        ("discard 2D", "2D"),
    ],
)
def test_card_not_in_hand_names_the_first_one_missing(move, card):
    game = at("2C 3C KS", "7H JK 9H", opened=True)
    assert facts(refusal(game, move)) == ("card_not_in_hand", {"card": card})


@pytest.mark.parametrize("verb", ["add", "swap"])
@pytest.mark.parametrize("target", [1, 100_000])
def test_no_such_meld(verb, target):
    game = at("9S 2C", "9C 9D JK", opened=True)
    assert facts(refusal(game, f"{verb} 9S {target}")) == ("no_such_meld", {"target": target})


def test_an_add_or_swap_is_refused_for_its_first_fault():
    game = at("KC KD KH KS 2C 9D", "7H JK 9H", add_on_opening_turn=False, joker_swap="forbidden")
    for verb in "add", "swap":
        assert verdict(game, f"{verb} 3C 5") == "card_not_in_hand"
        assert verdict(game, f"{verb} 2C 5") == "no_such_meld"
        assert verdict(game, f"{verb} 2C 0") == "not_opened"
        assert verdict(play(game, "lay KC KD KH KS"), f"{verb} 2C 0") == "opened_this_turn"


@pytest.mark.parametrize(
    ("hand", "move", "joker_swap", "code"),
    [
        ("2C", "swap 2C 0", "forbidden", "swap_forbidden"),
        ("2C", "swap 2C 0", "set_aside", "does_not_free_joker"),
        ("2C", "add 2C 0", "forbidden", "does_not_fit"),
        ("JK", "add JK 1", "keep", "ambiguous_end"),
    ],
)
def test_a_fault_of_the_card_comes_before_a_dead_end(hand, move, joker_swap, code):
    game = at(hand, "7H JK 9H", "4S 5S 6S", opened=True, joker_swap=joker_swap)
    assert verdict(game, move) == code


@pytest.mark.parametrize(
    ("hand", "meld", "code"),
    [
        ("2C 3C 9D", "2C 3C JK", "card_not_in_hand"),
        ("2C 3C JK", "2C 3C JK", "joker_in_opening"),
        ("2C 3C 4C", "2C 3C 4C", "must_keep_a_card"),
        ("2C 3C 4C 9D", "2C 3C 4C", "too_early_to_close"),
        ("2C 3C 4C 9D KS", "2C 3C 4C", "opening_too_low"),
    ],
)
def test_a_lay_is_refused_for_its_first_fault(hand, meld, code):
    game = at(hand, turn_number=1, jokers_in_opening=False, close_on_first_turn=False)
    assert verdict(game, f"lay {meld}") == code


def test_a_discard_is_refused_for_its_first_fault():
    game = at(
        "KC KD KH KS 8C 8S 5D 3D 2C",
        "4D JK 6D",
        pile="8H",
        joker_swap="play",
        discard_playable="never",
    )
    game = play(game, "take")
    assert verdict(game, "discard QS") == "card_not_in_hand"
    assert verdict(game, "discard 3D") == "opening_too_low"
    game = play(game, "lay KC KD KH KS", "swap 5D 0")
    assert verdict(game, "discard 3D") == verdict(game, "discard 8H") == "taken_card_unplayed"
    game = play(game, "lay 8C 8H 8S")
    assert verdict(game, "discard 3D") == "joker_unplayed"
    game = play(game, "add JK 0 high")
    assert verdict(game, "discard 3D") == "discard_playable"
    assert verdict(game, "discard 2C") == "legal"


def test_a_dead_end_is_named_for_the_first_duty_that_is_lost():
    assert verdict(at("2C 9D", pile="KS", take_to_open=False), "take") == "not_opened"
    assert verdict(at("2C 9D", pile="KS"), "take") == "opening_too_low"
    game = at("4S 6S JK 2C", "4C 4D 4H JK", opened=True, pile="2S", joker_swap="play")
    assert verdict(play(game, "take"), "lay 4S JK 6S") == "taken_card_unplayed"


def test_why_not_still_raises_for_text_that_is_no_move():
    game = at("2C KS")
    for ask in game.play, game.why_not, game.view(0).why_not, game.view(0).after:
        assert raised(NotationError, ask, "pass").code == "unknown_move"
        assert raised(MeldError, ask, "lay 2C KS").code == "too_few_cards"


def test_a_refusal_leaves_the_game_as_it_was():
    game = at("KS KH JK 2C 7D")
    assert "30 of the 40" in str(refusal(game, "lay KS KH JK"))
    assert game == at("KS KH JK 2C 7D")
