"""The move classes, and the order in which a game lists them."""

from itertools import combinations
from typing import get_args

import pytest

from scala40 import (
    JOKER,
    Add,
    Card,
    Deal,
    Discard,
    Draw,
    Lay,
    Meld,
    MeldError,
    Move,
    NotationError,
    Swap,
    Take,
    parse_move,
)
from tests.kernel.rules.helpers import at, facts, legal, raised, text


@pytest.mark.parametrize(
    ("kind", "parts", "english", "italian"),
    [
        (Draw, (), "draw", "pesca"),
        (Take, (), "take", "prendi"),
        (Deal, (), "deal", "distribuisci"),
        (Lay, ("7H JK 9H",), "lay 7H JK 9H", "cala 7♥ JK 9♥"),
        (Add, ("10H", 0), "add 10H 0", "attacca 10♥ 0"),
        (Add, ("JK", 0, "low"), "add JK 0 low", "attacca JK 0 prima"),
        (Add, ("JK", 12, "high"), "add JK 12 high", "attacca JK 12 dopo"),
        (Swap, ("8H", 0), "swap 8H 0", "scambia 8♥ 0"),
        (Discard, ("KS",), "discard KS", "scarta K♠"),
    ],
)
def test_each_move_has_a_notation_that_parses_back(kind, parts, english, italian):
    move = kind(*parts)
    assert (str(move), move.notation(), move.notation("it")) == (english, english, italian)
    assert parse_move(english) == parse_move(italian, "it") == move


def test_move_is_the_union_of_the_seven_classes():
    assert set(get_args(Move)) == {Draw, Take, Deal, Lay, Add, Swap, Discard}
    assert len({Draw(), Take(), Deal(), Add("8H", 0), Swap("8H", 0), Add("8H", 1)}) == 6


def test_moves_are_made_for_match():
    def parts(move):
        match parse_move(move):
            case Lay(meld):
                return meld
            case Add(card, target, end):
                return card, target, end
            case Swap(card, target):
                return card, target
            case Discard(card):
                return card

    assert parts("lay 9H 8H 7H") == Meld.parse("7H 8H 9H")
    assert parts("add JK 2 low") == (JOKER, 2, "low")
    assert parts("add JK 2") == (JOKER, 2, None)
    assert parts("swap 8H 1") == (Card.parse("8H"), 1)
    assert parts("discard JK") == JOKER


@pytest.mark.parametrize("kind", [Add, Swap])
def test_a_target_is_never_negative(kind):
    assert facts(raised(NotationError, kind, "8H", -1)) == ("bad_target", {"word": "-1"})


def test_a_move_is_checked_when_it_is_made():
    assert raised(MeldError, Lay, "2H 5H 9H").code == "gap_in_run"
    assert raised(NotationError, Add, "JK", 0, "middle").code == "bad_end"
    assert raised(NotationError, Discard, "2H 3H").code == "one_card_expected"


@pytest.mark.parametrize(
    ("move", "alone", "with_view"),
    [
        ("draw", "draw from the stock", None),
        ("deal", "deal the next round", None),
        ("take", "take the top card of the pile", "take the nine of hearts from the pile"),
        ("lay KC KD KH", "lay a set of three kings", None),
        ("discard JK", "discard the joker", None),
        ("add JK 1", "add the joker to meld 1", "add the joker to the set 4C 4D JK"),
        ("add JK 2", "add the joker to meld 2", None),
        (
            "add JK 0 low",
            "add the joker to the low end of meld 0",
            "add the joker to the low end of the run 5H 6H 7H",
        ),
        (
            "swap 4S 1",
            "swap the four of spades for the joker in meld 1",
            "swap the four of spades for the joker in the set 4C 4D JK",
        ),
    ],
)
def test_a_view_lets_a_description_name_the_card_or_meld(move, alone, with_view):
    view = at("2C 9S", "5H 6H 7H", "4C 4D JK", pile="KS QD 9H").view(0)
    assert parse_move(move).describe() == alone
    assert parse_move(move).describe(view=view) == (with_view or alone)


def test_draw_is_listed_before_take():
    game = at("2C 9S", "5H 6H 7H", opened=True, pile="8H")
    assert game.legal_moves() == (Draw(), Take())


def test_lays_then_adds_then_swaps_then_discards():
    table = "5H 6H 7H", "4C 4D JK", "9D JK JD"
    assert legal(at("JK 4S 4H 8H 10D KC QC 2S", *table, opened=True)) == [
        "lay QC KC JK",
        "lay JK QC KC",
        "lay 2S JK 4S",
        "lay 4H 4S JK",
        "add 4H 0",
        "add 8H 0",
        "add JK 0 low",
        "add JK 0 high",
        "add 4H 1",
        "add 4S 1",
        "swap 4H 1",
        "swap 4S 1",
        "swap 10D 2",
        *(f"discard {card}" for card in ("QC", "KC", "10D", "4H", "8H", "2S", "4S", "JK")),
    ]


def test_every_meld_in_the_hand_is_a_lay():
    assert legal(at("AD 2D 3D 4D QD KD 9C 9D 9H 9S AC AS", opened=True), "lay") == [
        "lay AD 2D 3D",
        "lay AD 2D 3D 4D",
        "lay 2D 3D 4D",
        "lay QD KD AD",
        "lay AC AD AS",
        "lay 9C 9D 9H",
        "lay 9C 9D 9H 9S",
        "lay 9C 9D 9S",
        "lay 9C 9H 9S",
        "lay 9D 9H 9S",
    ]


@pytest.mark.parametrize("cards", [*combinations(["9C", "9D", "9H", "9S", "JK"], 3)], ids=text)
def test_a_set_is_found_in_any_suits(cards):
    assert legal(at(text([*cards, "2C"]), opened=True), "lay") == [f"lay {text(cards)}"]


def test_two_copies_of_a_card_give_each_move_once():
    game = at("4C 4C 5C 5C 6C 6C", "7C 8C 9C", opened=True)
    assert legal(game) == ["lay 4C 5C 6C", "add 6C 0", "discard 4C", "discard 5C", "discard 6C"]


def test_a_listed_add_names_its_end_only_where_both_fit():
    game = at("JK 2C", "AH 2H 3H", "QS KS AS", "8C 8D 8H", "5D 6D 7D", opened=True)
    adds = ["add JK 0", "add JK 1", "add JK 2", "add JK 3 low", "add JK 3 high"]
    assert legal(game, "add") == adds
    assert game.play("add JK 0 high") == game.play("add JK 0")
