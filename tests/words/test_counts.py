"""A number may be a count or a rank, and "a" an article or an ace."""

import pytest

from scala40 import NotationError, Scoreboard, hand_points, parse_cards
from tests.kernel.rules.helpers import facts, raised, text

POINTS = {
    10: "a king ¦ A king ¦ one king ¦ a face card ¦ it: un re ¦ it: 1 re ¦ it: una figura",
    25: "a joker ¦ just a wild, sadly ¦ it: la matta",
    14: "two 7s ¦ two sevens ¦ 2 7's ¦ a pair of 7s ¦ 2x7 ¦ 7 x2 ¦ it: due 7 ¦ it: due sette",
    20: "K and Q ¦ king + queen ¦ it: re e donna ¦ it: due re ¦ it: due jack",
    24: "2 7s and a king ¦ A king, a 7, a 7 ¦ three cards: K 7 7 ¦ it: mi restano 2 sette e 1 re",
    30: "a trio of jacks ¦ 10 through queen ¦ it: tris di re ¦ it: tre fanti rossi",
    50: "two jokers ¦ it: due jolly ¦ it: 2 matte",
    16: "it: il 6 due volte e un 4 ¦ a six a six and a four ¦ "
    "A 2 3 ¦ a 2 3 ¦ a 3 2 ¦ 3 2 a ¦ it: asso due tre",
    9: "2 7 ¦ two, seven ¦ two seven ¦ it: due tre quattro ¦ it: un due e un sette",
}


@pytest.mark.parametrize("points", POINTS)
def test_counts_and_articles_in_a_hand(points):
    forms = [form.strip() for form in POINTS[points].split("¦")]
    found = {
        form: hand_points(form.removeprefix("it: "), lang="it" if "it: " in form else "en")
        for form in forms
    }
    assert found == dict.fromkeys(forms, points)


@pytest.mark.parametrize(
    ("said", "lang", "readings"),
    [
        ("K 2 jolly", "it", ["K 2 JK", "K JK JK"]),
        ("due tre", "it", ["2 3", "3 3"]),
        ("2 7s", "en", ["2 7S", "7 7"]),
        ("a 7", "en", ["A 7", "7"]),
        ("5-7 of hearts", "en", ["5 7H", "5H 6H 7H"]),
        ("2 left, a king and a 5", "en", ["2 K 5", "K 5"]),
    ],
)
def test_two_readings_are_named(said, lang, readings):
    error = raised(NotationError, hand_points, said, lang=lang)
    assert facts(error) == ("ambiguous_hand", {"readings": readings})


@pytest.mark.parametrize(
    "said", ["no king", "a king or a 5", "a six, sorry, a seven", "4 cards: 2, 6", "please"]
)
def test_a_hand_that_is_in_doubt_is_refused(said):
    raised(NotationError, hand_points, said)


@pytest.mark.parametrize(
    ("said", "lang", "cards"),
    [
        ("a king of spades", "en", "KS"),
        ("two jokers and an ace of clubs", "en", "JK JK AC"),
        ("due 7 di cuori", "it", "7H 7H"),
        ("A♠ 3♥", "en", "AS 3H"),
        ("2 7s", "en", "2S 7S"),
        ("a 2 3 of hearts", "en", "AH 2H 3H"),
        ("un re di denari", "it", "KD"),
        ("2 jolly 4 di cuori", "it", "2H JK 4H"),
    ],
)
def test_counts_and_articles_in_a_list_of_cards(said, lang, cards):
    assert text(parse_cards(said, lang)) == cards


def test_a_list_of_cards_with_two_readings():
    error = raised(NotationError, parse_cards, "due re di cuori", "it")
    assert facts(error) == ("ambiguous_hand", {"readings": ["2H KH", "KH KH"]})


def test_the_sheet_reads_them_too():
    board = Scoreboard.new(3).record(0, {1: "a king", 2: "two 7s"})
    assert board.record(0, {1: "due re", 2: "un 7"}, lang="it").totals == (0, 30, 21)
