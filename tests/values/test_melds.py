"""M1 to M7."""

from itertools import permutations

import pytest

from scala40 import JOKER, Card, Meld, MeldError, NotationError, parse_cards
from tests.kernel.rules.helpers import HEARTS, facts, raised, text, texts

TWO_TO_KING = HEARTS.removeprefix("AH ")


def fault(cards):
    assert Meld.readings(cards) == ()
    return raised(MeldError, Meld.of, cards)


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        # M1
        ("", "too_few_cards"),
        ("7H 8H", "too_few_cards"),
        ("7H 7S", "too_few_cards"),
        ("7H JK JK", "too_many_jokers"),
        ("JK JK JK", "too_many_jokers"),
        ("5H JK 7H JK 9H", "too_many_jokers"),
        # M2
        ("QH QS QS", "duplicate_card"),
        ("QH QH JK", "duplicate_card"),
        ("QC QD QH QS JK", "set_too_long"),
        ("QC QD KH", "mixed_suits"),
        # M3
        ("5H 6H 7D", "mixed_suits"),
        ("KC AD JK", "mixed_suits"),
        ("5H 6H 6H 7H", "duplicate_card"),
        (f"{HEARTS} AH", "duplicate_card"),
        ("KH AH 2H", "turns_the_corner"),
        ("KH JK 2H", "turns_the_corner"),
        ("QC KC AC 2C 3C", "turns_the_corner"),
        ("QS JK AS 2S", "turns_the_corner"),
        ("KD AD 2D JK", "turns_the_corner"),
        ("5H 6H 8H", "gap_in_run"),
        ("5H JK 8H", "gap_in_run"),
        ("3S 5S 7S JK", "gap_in_run"),
        ("QH AH 2H", "gap_in_run"),
        ("KH JK 3H", "gap_in_run"),
        # Where several apply, the first is given.
        ("JK JK", "too_few_cards"),
        ("5H 5H JK JK", "too_many_jokers"),
        ("QC QD QH QS QS", "duplicate_card"),
        ("5H 5H 9C", "duplicate_card"),
        ("KH AH 2C", "mixed_suits"),
        ("2H 7H KC", "mixed_suits"),
    ],
)
def test_m1_m2_m3_what_is_no_meld(cards, code):
    assert fault(cards).code == code


@pytest.mark.parametrize(
    ("cards", "code", "details"),
    [
        ("7H JK", "too_few_cards", {"count": 2}),
        ("7H 8H JK JK JK", "too_many_jokers", {"count": 3}),
        ("QH QD QS QS", "duplicate_card", {"card": "QS"}),
        ("QC QD QH QS JK", "set_too_long", {"cards": "QC QD QH QS JK"}),
        ("5H 6H 7D", "mixed_suits", {"cards": "5H 6H 7D"}),
        ("KH AH 2H", "turns_the_corner", {"cards": "KH AH 2H"}),
        ("5H 6H 8H", "gap_in_run", {"cards": "5H 6H 8H"}),
    ],
)
def test_a_fault_names_its_cards(cards, code, details):
    assert facts(fault(cards)) == (code, details)


def test_m2_a_second_copy_is_found_in_any_order():
    orders = permutations(["QH", "QD", "QS", "QS"])
    assert {fault(cards).code for cards in orders} == {"duplicate_card"}


@pytest.mark.parametrize(
    ("cards", "kind", "points", "joker_stands_for"),
    [
        ("2C 2D 2S", "set", 6, ""),
        ("9C 9D 9H 9S", "set", 36, ""),
        ("JC JD JS", "set", 30, ""),
        ("AC AD AH", "set", 33, ""),
        ("AC AS JK", "set", 33, "AD AH"),
        ("KH KS JK", "set", 30, "KC KD"),
        ("KD KH KS JK", "set", 40, "KC"),
        ("2C 2D 2H JK", "set", 8, "2S"),
        ("AH 2H 3H", "run", 6, ""),
        ("AH JK 3H", "run", 6, "2H"),
        ("JK 2C 3C", "run", 6, "AC"),
        ("JK 8H 9H", "run", 24, "7H"),
        ("8H 9H JK", "run", 27, "10H"),
        ("9S 10S JS QS", "run", 39, ""),
        ("QD KD AD", "run", 31, ""),
        ("QD JK AD", "run", 31, "KD"),
        ("JK KS AS", "run", 31, "QS"),
        ("JH QH KH JK", "run", 41, "AH"),
        (HEARTS, "run", 85, ""),
        (f"{TWO_TO_KING} AH", "run", 95, ""),
        (f"{HEARTS} JK", "run", 96, "AH"),
        (f"JK {TWO_TO_KING} AH", "run", 96, "AH"),
    ],
)
def test_m5_what_a_meld_is_and_is_worth(cards, kind, points, joker_stands_for):
    meld = Meld.parse(cards)
    assert (meld.cards, meld.kind, meld.points) == (parse_cards(cards), kind, points)
    assert meld.joker_stands_for == parse_cards(joker_stands_for)
    assert str(meld) == meld.notation() == cards


@pytest.mark.parametrize(
    ("written", "meld"),
    [
        ("AH QH KH", "QH KH AH"),
        ("3C AC 2C", "AC 2C 3C"),
        ("JK AD QD", "QD JK AD"),
        ("9H 8H JK", "JK 8H 9H"),
        ("JK 9H 8H", "8H 9H JK"),
        ("JK AH 2H", "AH 2H JK"),
        ("KS AS JK", "JK KS AS"),
        ("7S 5S JK", "5S JK 7S"),
        ("JK KS KC", "KC KS JK"),
        ("4S 4H 4D 4C", "4C 4D 4H 4S"),
        (text(reversed(HEARTS.split())), HEARTS),
    ],
)
def test_cards_come_in_any_order(written, meld):
    assert str(Meld.parse(written)) == meld
    assert Meld.of(written) == Meld.of(written.split()) == Meld.of(iter(parse_cards(written)))


@pytest.mark.parametrize(
    ("written", "readings"),
    [
        ("9H JK 8H", ["JK 8H 9H", "8H 9H JK"]),
        ("2C JK 3C", ["JK 2C 3C", "2C 3C JK"]),
        ("KS JK QS", ["JK QS KS", "QS KS JK"]),
        (HEARTS.replace("AH 2H", "2H AH"), [HEARTS, f"{TWO_TO_KING} AH"]),
        (HEARTS.replace("AH", "AH JK"), [f"JK {TWO_TO_KING} AH", f"{HEARTS} JK"]),
    ],
)
def test_cards_with_two_readings_must_be_written_in_order(written, readings):
    error = raised(MeldError, Meld.parse, written)
    assert error.code == "ambiguous"
    assert sorted(error.details["readings"]) == sorted(readings)
    assert sorted(texts(Meld.readings(written))) == sorted(readings)
    assert all(reading in str(error) for reading in readings)


def test_readings_ignore_the_order_written():
    assert texts(Meld.readings("8H 9H JK")) == ["JK 8H 9H", "8H 9H JK"]
    assert texts(Meld.readings("JK 9H 7H")) == ["7H JK 9H"]
    assert texts(Meld.readings("JK 9S 9C")) == ["9C 9S JK"]


def test_m4_the_place_of_the_joker_tells_runs_apart():
    assert Meld.parse("JK 8H 9H") != Meld.parse("8H 9H JK")
    assert Meld.parse("JK 8H 8S") == Meld.parse("8S 8H JK")


@pytest.mark.parametrize(
    ("meld", "fitting"),
    [
        ("5H 6H 7H", "4H 8H JK"),
        ("2C 3C 4C", "AC 5C JK"),
        ("AH 2H 3H", "4H JK"),
        ("JS QS KS", "AS 10S JK"),
        ("QH KH AH", "JH JK"),
        ("JK 8H 9H", "6H 10H"),  # M4: the joker does not slide to make room for the 7
        ("JK 2D 3D", "4D"),
        ("QD KD JK", "JD"),
        (TWO_TO_KING, "AH JK"),
        (HEARTS, "JK"),
        (f"{TWO_TO_KING} AH", "JK"),
        (f"JK {TWO_TO_KING}", "AH"),
        (HEARTS.replace("7H", "JK"), ""),
        (f"{HEARTS} JK", ""),
        ("8C 8H 8S", "8D JK"),
        ("8C 8H JK", "8D 8S"),
        ("8C 8H 8S JK", ""),
        ("8C 8D 8H 8S", ""),
    ],
)
def test_m6_the_cards_that_fit(meld, fitting):
    assert Meld.parse(meld).lay_offs() == parse_cards(fitting)


@pytest.mark.parametrize(
    ("meld", "card", "end", "longer"),
    [
        ("5H 6H 7H", "4H", None, "4H 5H 6H 7H"),
        ("5H 6H 7H", "8H", None, "5H 6H 7H 8H"),
        ("5H 6H 7H", "4H", "low", "4H 5H 6H 7H"),
        ("5H 6H 7H", "8H", "high", "5H 6H 7H 8H"),
        ("5H 6H 7H", "JK", "low", "JK 5H 6H 7H"),
        ("5H 6H 7H", "JK", "high", "5H 6H 7H JK"),
        ("AH 2H 3H", "JK", None, "AH 2H 3H JK"),
        ("QH KH AH", "JK", None, "JK QH KH AH"),
        ("JS QS JK", "AS", None, "JS QS JK AS"),
        (TWO_TO_KING, "AH", "low", HEARTS),
        (TWO_TO_KING, "AH", "high", f"{TWO_TO_KING} AH"),
        ("8C 8H 8S", "8D", None, "8C 8D 8H 8S"),
        ("8C 8H 8S", "JK", None, "8C 8H 8S JK"),
        ("8D 8H JK", "8C", None, "8C 8D 8H JK"),
    ],
)
def test_m6_adding_a_card(meld, card, end, longer):
    before = Meld.parse(meld)
    assert str(before.add(card, end)) == longer
    assert str(before) == meld


def test_an_ace_after_a_joker_is_high():
    assert Meld.parse("JS QS JK").add(Card.parse("AS")).points == 41


@pytest.mark.parametrize(
    ("meld", "card", "end"),
    [
        ("5H 6H 7H", "9H", None),
        ("5H 6H 7H", "8S", None),
        ("5H 6H 7H", "6H", None),
        ("5H 6H 7H", "8H", "low"),
        ("5H 6H 7H", "4H", "high"),
        ("AH 2H 3H", "KH", None),
        ("AH 2H 3H", "JK", "low"),
        ("QH KH AH", "2H", None),
        ("QH KH AH", "JK", "high"),
        ("JK 8H 9H", "7H", None),
        ("JK 8H 9H", "JK", "low"),
        ("JK 8H 9H", "JK", "high"),
        (HEARTS, "AH", "high"),
        ("8C 8H 8S", "8S", None),
        ("8C 8H 8S JK", "8D", None),
        ("8C 8H 8S", "8D", "low"),  # a set has no ends
        ("8C 8H 8S", "JK", "high"),
    ],
)
def test_m6_a_card_that_does_not_fit(meld, card, end):
    error = raised(MeldError, Meld.parse(meld).add, card, end)
    assert facts(error) == ("does_not_fit", {"card": card, "meld": meld, "end": end})


@pytest.mark.parametrize(("meld", "card"), [("5H 6H 7H", "JK"), (TWO_TO_KING, "AH")])
def test_m6_a_card_that_fits_both_ends_needs_one_named(meld, card):
    error = raised(MeldError, Meld.parse(meld).add, card)
    assert facts(error) == ("ambiguous_end", {"card": card, "meld": meld})


def test_an_end_is_low_or_high():
    error = raised(NotationError, Meld.parse("5H 6H 7H").add, JOKER, "left")
    assert facts(error) == ("bad_end", {"word": "left"})


@pytest.mark.parametrize(
    ("meld", "card", "freed"),
    [
        ("7H JK 9H", "8H", "7H 8H 9H"),
        ("JK 2C 3C", "AC", "AC 2C 3C"),
        ("QS KS JK", "AS", "QS KS AS"),
        ("JK KH AH", "QH", "QH KH AH"),
        (f"{TWO_TO_KING} JK", "AH", f"{TWO_TO_KING} AH"),
        ("9D 9H JK", "9C", "9C 9D 9H"),
        ("9D 9H JK", "9S", "9D 9H 9S"),
        ("9C 9H 9S JK", "9D", "9C 9D 9H 9S"),
    ],
)
def test_m7_freeing_a_joker(meld, card, freed):
    assert str(Meld.parse(meld).swap(card)) == freed


@pytest.mark.parametrize(
    ("meld", "card"),
    [
        ("JK KH AH", "AH"),
        ("JK 8H 9H", "10H"),
        ("7H JK 9H", "8S"),
        ("7H JK 9H", "JK"),
        ("7H 8H 9H", "8H"),
        ("7H 8H 9H", "9H"),
        ("9C 9D 9H", "9S"),
        ("9D 9H JK", "9H"),
        (f"{HEARTS} JK", "AH"),  # it stands for the ace, but a run never holds two
    ],
)
def test_m7_a_card_that_frees_no_joker(meld, card):
    error = raised(MeldError, Meld.parse(meld).swap, card)
    assert facts(error) == ("does_not_free_joker", {"card": card, "meld": meld})


def test_a_meld_is_always_valid():
    assert Meld("9H 7H 8H") == Meld.parse("7H 8H 9H")
    assert raised(MeldError, Meld, "7H 8H").code == "too_few_cards"


@pytest.mark.parametrize(
    ("meld", "words"),
    [
        ("7H 8H 9H", "a run of hearts from seven to nine"),
        ("AC 2C 3C 4C", "a run of clubs from ace to four"),
        ("QS KS JK", "a run of spades from queen to ace, with a joker for the ace of spades"),
        ("KC KD KH KS", "a set of four kings"),
        ("9D 9H 9S", "a set of three nines"),
        ("6C 6D JK", "a set of three sixes, one of them a joker"),
    ],
)
def test_a_meld_in_words(meld, words):
    assert Meld.parse(meld).describe() == words
