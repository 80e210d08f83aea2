"""Cards, their order, and what they cost in a hand."""

import pytest

from scala40 import JOKER, Card, Rank, Rules, Suit, hand_points, parse_cards
from tests.kernel.rules.helpers import PACK, text, texts


def test_a_card_has_a_rank_and_a_suit():
    card = Card.parse("10H")
    assert (card.rank, card.suit, card.is_joker) == (Rank.TEN, Suit.HEARTS, False)
    assert card == Card(Rank.TEN, Suit.HEARTS)


def test_the_joker_has_neither():
    assert (JOKER.rank, JOKER.suit, JOKER.is_joker) == (None, None, True)
    assert Card.parse("JK") == Card(None, None) == JOKER


def test_the_two_copies_of_a_card_are_equal():
    first, second, other = parse_cards("QS QS QH")
    assert first == second != other
    assert len({first, second, other}) == 2


def test_cards_sort_by_suit_then_from_the_ace_up_with_the_joker_last():
    cards = parse_cards(text(["JK", *reversed(PACK)]))
    assert texts(sorted(cards)) == [*PACK, "JK"]
    assert Card.parse("KC") <= Card.parse("KC") < Card.parse("AD")


def test_parsing_keeps_the_order_written():
    assert texts(parse_cards("KS JK 2C")) == ["KS", "JK", "2C"]
    assert parse_cards("") == ()


def test_a_card_in_notation_and_in_words():
    card = Card.parse("7C")
    assert (str(card), card.notation(), card.describe()) == ("7C", "7C", "seven of clubs")


def test_s2_each_card_costs_its_points():
    costs = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]
    assert [hand_points([card]) for card in PACK] == costs * 4
    assert hand_points([JOKER]) == 25
    assert hand_points("AS KH 2C JK") == 48
    assert hand_points("") == 0


@pytest.mark.parametrize(("hand", "points"), [("AS", 1), ("AS AS", 22), ("AS 2C", 13), ("KS", 10)])
def test_lone_ace_points_is_only_for_an_ace_that_is_alone(hand, points):
    assert hand_points(hand, Rules(lone_ace_points=1)) == points
