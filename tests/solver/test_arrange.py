"""A hand as a player holds it."""

from collections import Counter
from itertools import combinations

from hypothesis import given

from scala40 import JOKER, Meld, PositionError, Rules, solver, testing
from tests.kernel.rules.helpers import raised, text


def arranged(cards):
    return " | ".join(map(text, solver.arrange(cards)))


def test_melds_come_first_then_pairs_then_loose_cards():
    assert arranged("2D 9H KS 7H 4C JK 4S AS QC") == "JK KS AS | 4C 4S | 7H 9H | QC | 2D"


def test_an_ace_lies_where_its_run_would_have_it():
    assert arranged("AS KS AH 2H") == "AH 2H | KS AS"


def test_two_copies_are_no_pair():
    assert arranged("7H 7H JK JK") == "7H | 7H | JK | JK"


def test_the_pair_with_more_cards_to_complete_it_is_kept():
    assert arranged("5H 7H 8H") == "7H 8H | 5H"


def test_no_cards():
    assert solver.arrange("") == ()


def test_bad_arguments():
    assert raised(PositionError, solver.arrange, "7H 7H 7H").code == "too_many_copies"
    assert (
        raised(PositionError, solver.arrange, "JK", rules=Rules(jokers=0)).code == "too_many_copies"
    )
    assert raised(PositionError, solver.arrange, "7H " * 27).code == "too_many_cards"
    raised(TypeError, solver.arrange, "7H", rules="club")


def most_pairs(cards):
    pairs = (pair for pair in combinations(cards, 2) if Meld.readings([*pair, JOKER]))
    rests = (list((Counter(cards) - Counter(pair)).elements()) for pair in pairs)
    return max((1 + most_pairs(rest) for rest in rests), default=0)


@given(testing.games())
def test_every_card_is_in_one_group_and_no_pair_is_missed(game):
    hand = game.hands[game.to_move]
    groups = solver.arrange(hand, rules=game.rules)
    assert groups == solver.arrange(hand[::-1], rules=game.rules)
    assert sorted(card for group in groups for card in group) == sorted(hand)
    sizes = [min(len(group), 3) for group in groups]
    assert sizes == sorted(sizes, reverse=True)
    assert all(Meld.of(group).cards == group for group in groups if len(group) > 2)
    assert all(Meld.readings([*group, JOKER]) for group in groups if len(group) == 2)
    rest = [card for group in groups if len(group) < 3 for card in group]
    assert not solver.melds_in(rest)
    if len(rest) <= 10:
        assert sizes.count(2) == most_pairs(rest)
