"""T5d and T7: keeping a card for the discard, and the cards that are held back from it."""

import pytest

from scala40 import Game, Phase, Rules
from tests.kernel.rules.helpers import at, facts, legal, pass_turn, play, refusal, text, verdict


def discards(game):
    return text(move.removeprefix("discard ") for move in legal(game, "discard"))


def test_t5_a_discard_goes_on_top_of_the_pile_and_ends_the_turn():
    game = Game.from_position(["2C 2C KS 9H", "5D"], pile="7S", drawn=True, turn_number=5, seed=0)
    game = play(game, "discard 2C")
    assert (text(game.hands[0]), text(game.pile)) == ("2C 9H KS", "7S 2C")
    assert (game.to_move, game.phase, game.turn.number) == (1, Phase.DRAW, 6)


@pytest.mark.parametrize(
    ("hand", "move", "options"),
    [
        ("4S 5S 6S", "lay 4S 5S 6S", {}),
        ("10H", "add 10H 0", {}),
        ("8H", "swap 8H 0", {"joker_swap": "set_aside"}),
    ],
)
def test_t5d_a_card_must_be_kept_for_the_discard(hand, move, options):
    game = at(hand, "7H JK 9H", opened=True, **options)
    assert facts(refusal(game, move)) == ("must_keep_a_card", {})
    assert verdict(at(f"{hand} 2C", "7H JK 9H", opened=True, **options), move) == "legal"


def test_t5d_the_last_card_may_be_swapped_for_a_joker_to_discard():
    game = play(at("8H", "7H JK 9H", opened=True), "swap 8H 0", "discard JK")
    assert game.scoreboard.results[0].closer == 0


@pytest.mark.parametrize(
    ("turn_number", "answer"), [(1, "too_early_to_close"), (2, "too_early_to_close"), (3, "legal")]
)
def test_t5d_without_close_on_first_turn_two_cards_are_kept_in_it(turn_number, answer):
    hand, lay = "KC KD KH KS 2C", "lay KC KD KH KS"
    assert verdict(at(hand, turn_number=turn_number), lay) == "legal"
    options = {"turn_number": turn_number, "close_on_first_turn": False}
    assert verdict(at(hand, **options), lay) == answer
    assert verdict(at(f"{hand} 9D", **options), lay) == "legal"


def test_t5d_every_player_has_a_first_turn_and_only_one():
    hands = ["KC KD KH KS", "", "QC QD QH QS", "JC JD JH JS"]
    rules = Rules(close_on_first_turn=False)
    game = Game.from_position(
        hands, stock="2C 2D 2H 2S", totals=[0, 101, 0, 0], turn_number=1, rules=rules, seed=0
    )
    answers = []
    for seat, drawn in (0, "2C"), (2, "2D"), (3, "2H"), (0, "2S"):
        game = play(game, "draw")
        answers.append(verdict(game, f"lay {hands[seat]}"))
        game = play(game, f"discard {drawn}")
    assert answers == ["too_early_to_close"] * 3 + ["legal"]


@pytest.mark.parametrize(
    ("hand", "table", "opened", "answer"),
    [
        ("2C", ["5H 6H 7H"], True, "taken_card_unplayed"),
        ("2C KS", ["5H 6H 7H"], True, "legal"),
        ("8C 8S 2C", [], True, "taken_card_unplayed"),
        ("8C 8S 2C KS", [], True, "legal"),
        ("7H 2C", ["4H 5H 6H"], True, "taken_card_unplayed"),
        ("7H 2C KS", ["4H 5H 6H"], True, "legal"),
        ("9H 10H JH QH 2C", [], False, "opening_too_low"),
        ("9H 10H JH QH 2C KS", [], False, "legal"),
    ],
)
def test_t6_plans_for_the_two_cards_of_a_first_turn(hand, table, opened, answer):
    game = at(hand, *table, opened=opened, pile="8H", turn_number=1, close_on_first_turn=False)
    assert verdict(game, "take") == answer


def taken(hand, *table, card="8H", opened=True, **options):
    return play(
        at(hand, *table, opened=opened, pile=card, must_play_taken=False, **options), "take"
    )


def test_t7_the_card_just_taken_is_held_back():
    game = taken("2C KS")
    assert discards(game) == "2C KS"
    assert facts(refusal(game, "discard 8H")) == ("discard_just_taken", {"card": "8H"})
    assert discards(taken("2C KS", card="JK")) == "2C KS"


def test_t7_unless_the_hand_holds_another_copy():
    assert discards(taken("2C 8H")) == "2C 8H"
    assert discards(taken("2C JK", card="JK")) == "2C JK"
    assert discards(taken("2C JK JK JK", card="JK")) == "2C JK"


def test_t7_whatever_else_the_hand_holds():
    assert discards(taken("7H 7H 9H 9H JK")) == "7H 9H JK"


def test_t7_unless_a_copy_has_reached_the_table():
    assert discards(play(taken("2C 8H", "5H 6H 7H"), "add 8H 0")) == "2C 8H"


def test_t7_in_the_opening_turn_only_a_laid_copy_counts():
    game = play(taken("KC KD KH KS 8H 2C", "5H 6H 7H", opened=False), "lay KC KD KH KS", "add 8H 0")
    assert verdict(game, "discard 8H") == "discard_just_taken"


def test_t7_unless_it_is_the_last_card():
    game = play(taken("2C 3C 4C"), "lay 2C 3C 4C", "discard 8H")
    assert game.scoreboard.results[0].closer == 0


def test_t7_it_is_held_back_for_that_turn_only():
    game = pass_turn(play(taken("2C KS 5D"), "discard 2C"))
    assert verdict(play(game, "draw"), "discard 8H") == "legal"


@pytest.mark.parametrize(
    ("discard_playable", "opened", "allowed"),
    [
        ("always", False, "2C 8H JK"),
        ("always", True, "2C 8H JK"),
        ("once_opened", False, "2C"),
        ("once_opened", True, "2C 8H JK"),
        ("never", False, "2C"),
        ("never", True, "2C"),
    ],
)
def test_t7_discard_playable_holds_back_cards_that_fit(discard_playable, opened, allowed):
    game = at("2C 8H JK", "5H 6H 7H", opened=opened, discard_playable=discard_playable)
    assert discards(game) == allowed
    if allowed == "2C":
        assert facts(refusal(game, "discard 8H")) == ("discard_playable", {"card": "8H"})


def test_t7_once_opened_holds_from_the_moment_of_opening():
    game = at("KC KD KH KS 2C 8H", "5H 6H 7H", discard_playable="once_opened")
    assert discards(play(game, "lay KC KD KH KS")) == "2C 8H"


def test_t7_goes_by_the_table_as_it_is_now():
    game = at("2C 8H 9H 4H", "5H 6H 7H", opened=True, discard_playable="never")
    assert discards(game) == "2C 9H"
    assert discards(play(game, "add 8H 0")) == "2C"


def test_t7_freeing_a_joker_is_not_fitting():
    game = at("2C 8H 10H", "7H JK 9H", opened=True, discard_playable="never")
    assert discards(game) == "2C 8H"


@pytest.mark.parametrize("opened", [False, True])
def test_t7_when_every_card_fits_any_may_be_discarded(opened):
    game = at("4H 8H JK", "5H 6H 7H", opened=opened, discard_playable="never")
    assert discards(game) == "4H 8H JK"


def test_t7_a_card_that_fits_goes_before_the_card_just_taken():
    game = taken("4S 8S", "5S 6S 7S", discard_playable="never")
    assert discards(game) == "4S 8S"
    assert verdict(game, "discard 8H") == "discard_just_taken"


def test_t7_a_taken_card_that_fits_is_refused_for_what_holds_it_back():
    game = taken("2C", "5H 6H 7H", discard_playable="never")
    assert verdict(game, "discard 8H") == "discard_just_taken"
    game = taken("2C 8H", "5H 6H 7H", discard_playable="never")
    assert verdict(game, "discard 8H") == "discard_playable"
    game = taken("2C 4H", "5H 6H 7H", discard_playable="never")
    assert verdict(game, "discard 4H") == "discard_playable"
