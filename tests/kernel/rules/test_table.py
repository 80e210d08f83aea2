"""T4: adding to melds and freeing jokers, and the jokers owed of T5c."""

import pytest

from tests.kernel.rules.helpers import (
    HEARTS,
    at,
    deck,
    every_card,
    facts,
    legal,
    pass_turn,
    play,
    refusal,
    text,
    texts,
    verdict,
)


def test_t4_add_puts_one_card_on_a_meld_whoever_laid_it():
    game = at("KC KD KH KS 8H 8H 2C", "2S 3S 4S", "5H 6H 7H")
    game = play(game, "lay KC KD KH KS", "add 8H 1")
    assert texts(game.table) == ["2S 3S 4S", "5H 6H 7H 8H", "KC KD KH KS"]
    assert text(game.hands[0]) == "2C 8H"


def test_two_cards_go_on_the_run_though_one_also_fits_the_set():
    game = at("8D 9D 2C", "8S 8H 8C", "5D 6D 7D", opened=True)
    assert legal(game, "add") == ["add 8D 0", "add 8D 1"]
    game = play(game, "add 8D 1", "add 9D 1", "discard 2C")
    assert game.scoreboard.results[0].closer == 0


def test_m6_a_run_takes_cards_at_either_end():
    game = at("4H 8H JK KS", "5H 6H 7H", opened=True)
    assert legal(game, "add") == ["add 4H 0", "add 8H 0", "add JK 0 low", "add JK 0 high"]
    assert texts(play(game, "add JK 0 low").table) == ["JK 5H 6H 7H"]
    assert texts(play(game, "add JK 0 high").table) == ["5H 6H 7H JK"]
    assert facts(refusal(game, "add JK 0")) == ("ambiguous_end", {"card": "JK", "meld": "5H 6H 7H"})
    assert verdict(game, "add 8H 0 low") == verdict(game, "add KS 0") == "does_not_fit"


def test_m6_the_ace_fits_both_ends_of_a_run_from_two_to_king():
    game = at("AH 2C", HEARTS.removeprefix("AH "), opened=True)
    assert legal(game, "add") == ["add AH 0 low", "add AH 0 high"]


@pytest.mark.parametrize("move", ["add 10H 0", "swap 8H 0"])
def test_t4_add_and_swap_need_the_side_to_have_opened(move):
    game = at("KC KD KH 4C 5C 6C 8H 10H 2S", "7H JK 9H")
    assert facts(refusal(game, move)) == ("not_opened", {})
    game = play(game, "lay KC KD KH")
    assert verdict(game, move) == "not_opened"
    assert verdict(play(game, "lay 4C 5C 6C"), move) == "legal"


@pytest.mark.parametrize("move", ["add 10H 0", "swap 8H 0", "add 9S 1"])
def test_without_add_on_opening_turn_they_wait_for_the_next_turn(move):
    game = at("10S JS QS KS 9S 8H 10H 2C 3C 4C 7D", "7H JK 9H", add_on_opening_turn=False)
    game = play(game, "lay 10S JS QS KS")
    assert facts(refusal(game, move)) == ("opened_this_turn", {})
    game = play(game, "lay 2C 3C 4C", "discard 7D")
    assert verdict(play(pass_turn(game), "draw"), move) == "legal"


@pytest.mark.parametrize(
    ("joker_swap", "hand", "owed", "aside"),
    [("keep", "2C KS JK", 0, 0), ("play", "2C KS JK", 1, 0), ("set_aside", "2C KS", 0, 1)],
)
def test_t4_joker_swap_says_where_a_freed_joker_goes(joker_swap, hand, owed, aside):
    game = play(at("8H 2C KS", "7H JK 9H", opened=True, joker_swap=joker_swap), "swap 8H 0")
    assert (texts(game.table), text(game.hands[0])) == (["7H 8H 9H"], hand)
    assert (game.turn.jokers_owed, game.set_aside) == (owed, aside)
    assert verdict(game, "discard 2C") == ("joker_unplayed" if owed else "legal")
    assert every_card(game) == deck()


def test_swaps_can_be_forbidden_while_adds_are_not():
    game = at("9S 2C", "9C 9D JK", opened=True, joker_swap="forbidden")
    assert facts(refusal(game, "swap 9S 0")) == ("swap_forbidden", {})
    assert verdict(game, "add 9S 0") == "legal"


def test_jokers_that_were_set_aside_come_back_with_the_next_deal():
    game = at("8H 4S 2C", "7H JK 9H", "4C 4D JK", opened=True, joker_swap="set_aside")
    game = play(game, "swap 8H 0", "swap 4S 1", "discard 2C")
    assert game.set_aside == 2
    game = play(game, "deal")
    assert (game.set_aside, every_card(game)) == (0, deck())


def test_m7_only_the_card_that_a_joker_stands_for_frees_it():
    game = at("AH QH 2C", "JK KH AH", opened=True)
    assert legal(game, "swap") == ["swap QH 0"]
    error = refusal(game, "swap AH 0")
    assert facts(error) == ("does_not_free_joker", {"card": "AH", "meld": "JK KH AH"})


@pytest.mark.parametrize(
    ("hand", "others", "answer"),
    [
        ("9S 2H 6S", [], "joker_unplayed"),
        ("9S 2H 6S", ["5C 6C 7C"], "legal"),
        ("9S 2H 6S", ["5C 5D 5H"], "legal"),
        ("9S 2H 6S", [HEARTS], "legal"),
        ("9S 2H 6S", ["5C 6C JK", "5D 5H 5S 5C"], "joker_unplayed"),
        ("9S 2H", ["5C 6C 7C"], "legal"),
        ("9S", ["5C 6C 7C"], "joker_unplayed"),  # the joker would be the only card left
        ("9S 2H 2S 6S", [], "legal"),
        ("9S 2H 4H 6S", [], "legal"),
        ("9S 2H 5S 6S", [], "legal"),
        ("9S QH AH 6S", [], "legal"),
        ("9S 2H 2S", [], "joker_unplayed"),
        ("9S 2H 2H 6S", [], "joker_unplayed"),
        ("9S 2H 5H 6S", [], "joker_unplayed"),
        ("9S KH 2H 6S", [], "joker_unplayed"),
        ("9S 10S 2H 6D", [], "joker_unplayed"),  # the 9 has gone to the table
    ],
)
def test_t5c_a_joker_is_freed_only_if_it_has_somewhere_to_go(hand, others, answer):
    game = at(hand, "9C 9D 9H JK", *others, opened=True, joker_swap="play")
    assert verdict(game, "swap 9S 0") == answer


def test_t5c_the_joker_may_go_back_on_the_meld_that_it_left():
    game = play(at("8H 2C", "7H JK 9H", opened=True, joker_swap="play"), "swap 8H 0")
    assert legal(game) == ["add JK 0 low", "add JK 0 high"]
    assert facts(refusal(game, "discard JK")) == ("joker_unplayed", {"card": "JK"})
    assert play(game, "add JK 0 low").turn.jokers_owed == 0


def test_t5c_a_joker_played_before_the_swap_does_not_count():
    game = at("8H JK 2C KS", "7H JK 9H", "AD 2D 3D", opened=True, joker_swap="play")
    game = play(game, "add JK 1", "swap 8H 0")
    assert verdict(game, "discard 2C") == "joker_unplayed"


def test_t5c_a_move_without_a_joker_does_not_count():
    game = at("8H 10H 2C 3C 4C KS", "7H JK 9H", opened=True, joker_swap="play")
    assert play(game, "swap 8H 0", "add 10H 0", "lay 2C 3C 4C").turn.jokers_owed == 1


def test_t6_the_last_place_for_an_owed_joker_may_not_be_filled():
    game = play(at("9S 9H 2C KD", "9C 9D JK", opened=True, joker_swap="play"), "swap 9S 0")
    assert verdict(game, "add 9H 0") == "joker_unplayed"
    assert legal(game) == ["add JK 0"]


@pytest.mark.parametrize(
    ("rest", "others", "answer"),
    [
        ("2H 3H KD", [], "joker_unplayed"),
        ("2H 3H KD", ["5C 6C 7C"], "legal"),
        ("KD", ["5C 6C 7C", "5D 6D 7D"], "legal"),
        ("2H 3H KD KC 7S", [], "legal"),
        ("2H 3H KD KC", [], "joker_unplayed"),
        ("2H 3H 4H KD 7S", [], "joker_unplayed"),
        ("2H 3H 4H 5H 7S", [], "legal"),
        ("2H 2H 3H 3H 7S", [], "legal"),
        ("2C 2D 3D 4C 7S", [], "legal"),  # not the two 2s: each has a neighbour in its suit
        ("2C 2D AD 2S 7S", [], "legal"),
        ("2H 2H 3H KD 7S", [], "joker_unplayed"),
        ("AH 2H 2H KH 7S", [], "joker_unplayed"),
    ],
)
def test_t5c_each_swap_owes_a_joker_of_its_own(rest, others, answer):
    table = "9C 9D 9H JK", "JC JD JH JK", *others
    game = play(at(f"9S JS {rest}", *table, opened=True, joker_swap="play"), "swap 9S 0")
    assert verdict(game, "swap JS 1") == answer


def test_t5c_two_jokers_are_paid_one_at_a_time():
    game = at("8H 5D 2C KS", "7H JK 9H", "4D JK 6D", opened=True, joker_swap="play")
    game = play(game, "swap 8H 0", "swap 5D 1")
    assert game.turn.jokers_owed == 2
    game = play(game, "add JK 0 low")
    assert (game.turn.jokers_owed, verdict(game, "discard 2C")) == (1, "joker_unplayed")
    assert verdict(play(game, "add JK 1 high"), "discard 2C") == "legal"
