"""The counts that tell the expert's network what the next draws could bring."""

from scala40 import parse_cards
from scala40._kernel.expert.next_draws import Hopes
from scala40._kernel.expert.odds import Odds
from scala40._kernel.expert.shape import Reader
from scala40._kernel.rules.cards import set_of
from scala40._match.state import round_of
from scala40._values.cards import to_codes
from tests.bots.helpers import view_of


def codes(text):
    return list(to_codes(parse_cards(text)))


def odds_of(hand, pile="2S"):
    return Odds(round_of(view_of(hand, pile=pile)), 0)


def hopes_of(hand, pile="2S"):
    round = round_of(view_of(hand, pile=pile))
    return Hopes(Reader(), Odds(round, 0), round.hands[0], 0)


def test_the_odds_count_only_the_copies_that_are_unseen():
    odds = odds_of("7H 7C", pile="7C 8H")
    assert odds.size == 104
    assert odds.count(set_of(codes("7C 7H 7S"))) == 0 + 1 + 2
    (seven,) = codes("7H")
    # 7D 7S, 5H 6H, 6H 8H and 8H 9H make a meld with it. It fits 4H 5H 6H and 8H 9H 10H.
    assert odds.ways_to_meld(seven) == 4 + 4 + 2 + 2
    assert odds.ways_to_fit(seven) == 8 + 4


def test_a_card_counts_in_only_one_hope():
    for hand, count in ("9C 9D 9H KS", 0), ("9C 9D 10D", 1), ("9C 9D 9D 10D", 2):
        assert hopes_of(hand).of_pairs()[4] == count


def test_the_chance_to_open_is_close_to_the_exact_one_for_a_single_pair():
    misses = (101 / 105) ** 4  # Four of the 105 unseen cards make a third king.
    assert abs(hopes_of("KC KD").of_opening(30, 0, 4) - 100 * (1 - misses)) < 1.5


def test_the_chance_to_open_follows_the_worth_and_the_outs_of_the_pairs():
    high = hopes_of("KC KD QH QS").of_opening(40, 0, 9)
    gone = hopes_of("KC KD QH QS", pile="KH KH KS").of_opening(40, 0, 9)
    assert high > gone > hopes_of("3C 3D 5H 5S").of_opening(40, 0, 9) == 0
