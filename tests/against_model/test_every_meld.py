"""All 2,535 melds, the 156 named sets and their near misses, against the reference model."""

import random
from itertools import combinations_with_replacement, product

import pytest

from scala40 import Card, Meld, MeldError, Rules, Scala40Error
from tests.against_model.bridge import meld_of, names, rules_of
from tests.reference import melds
from tests.reference.basics import CARDS, JOKER, RANKS, SUITS, in_order, suit

CARD = {name: Card.parse(name) for name in CARDS}


@pytest.fixture(scope="module")
def every_meld():
    named = {words: Meld.parse(" ".join(words)) for words in melds.NAMED_SETS}
    return {cards: Meld.of(cards) for cards in melds.MELDS} | named


def outcome(make, *arguments):
    """The cards of the meld that is made, or the code of the refusal."""
    try:
        return meld_of(make(*arguments))
    except MeldError as error:
        return error.code


def check_reading(cards):
    """Returns the model's code, or `None` for a meld."""
    code = melds.meld_error(cards)
    assert outcome(Meld.of, cards) == (code or melds.meld_of(cards)), cards
    if code in (None, "ambiguous"):
        found = [names(meld.cards) for meld in Meld.readings(cards)]
        assert sorted(found) == sorted(melds.readings(cards)), cards
    return code


def test_cards_kind_worth_and_joker(every_meld):
    assert len(set(every_meld.values())) == 2535 + 156
    for cards, meld in every_meld.items():
        assert (meld_of(meld), meld.notation()) == (cards, " ".join(cards))
        assert (meld.kind, meld.points) == (melds.kind(cards), melds.worth(cards))
        assert names(meld.joker_stands_for) == melds.joker_stands_for(cards)


@pytest.mark.parametrize("low", [1, 11])
@pytest.mark.parametrize("high", [10, 11])
def test_worth_at_a_table(every_meld, low, high):
    rules = Rules(low_ace_points=low, high_ace_points=high)
    model = rules_of(rules)
    for cards, meld in every_meld.items():
        assert meld.worth(rules) == melds.worth(cards, model), cards


@pytest.mark.parametrize("set_joker", ["any", "named", "fourth"])
def test_readings_at_a_table(set_joker):
    rules = Rules(set_joker=set_joker)
    model = rules_of(rules)
    for cards in melds.MELDS:
        found = map(meld_of, Meld.readings(cards, rules=rules))
        assert sorted(found) == sorted(melds.readings(cards, model)), cards


def test_a_right_name_for_every_joker_and_a_wrong_one():
    for cards in melds.MELDS:
        for name in melds.joker_stands_for(cards):
            words = melds.with_name(cards, name)
            assert outcome(Meld.parse, " ".join(words)) == melds.meld_of(words)
        if JOKER in cards and len(cards) < 5:
            with pytest.raises(Scala40Error):
                Meld.parse(" ".join(melds.with_name(cards, in_order(cards)[0])))


def test_notation(every_meld):
    for meld, lang in product(every_meld.values(), ("en", "it")):
        assert Meld.parse(meld.notation(lang), lang) == meld


def test_every_card_on_every_meld(every_meld):
    for cards, meld in every_meld.items():
        fits = melds.fits(cards)
        assert names(meld.lay_offs()) == in_order(fits)
        for card in CARDS:
            # An end is named for the cards that fit, and for those that M1 and M3 may keep out.
            near = card in fits or card == JOKER or card[0] == "A"
            for end in (None, "low", "high") if near else (None,):
                expected = melds.add_error(cards, card, end) or melds.added(cards, card, end)
                assert outcome(meld.add, CARD[card], end) == expected, (cards, card, end)


def test_every_card_for_every_joker(every_meld):
    for cards, meld in every_meld.items():
        frees = melds.frees(cards)
        for card in CARDS:
            expected = frees.get(card, "does_not_free_joker")
            assert outcome(meld.swap, CARD[card]) == expected, (cards, card)


def test_every_meld_backwards_sorted_and_shuffled():
    rng, codes = random.Random(0), set()
    for cards in melds.MELDS:
        for order in cards[::-1], in_order(cards), rng.sample(cards, len(cards)):
            codes.add(check_reading(order))
    assert codes == {None, "ambiguous"}


def test_every_three_cards():
    codes = [check_reading(cards) for cards in combinations_with_replacement(CARDS, 3)]
    assert len(codes) == 26235


def near_misses(cards, rng):
    """The meld with each card left out, and with one too many or a wrong one."""
    real = in_order(cards)[0]
    other_suit = rng.choice(cards).replace(suit(real), SUITS[SUITS.index(suit(real)) - 1])
    for at in range(len(cards)):
        yield cards[:at] + cards[at + 1 :]
    for card in JOKER, real, other_suit, rng.choice(RANKS) + suit(real):
        at = rng.randrange(len(cards))
        yield (*cards, card)
        yield (*cards[:at], card, *cards[at + 1 :])


def test_near_misses():
    rng = random.Random(0)
    misses = dict.fromkeys(miss for cards in melds.MELDS for miss in near_misses(cards, rng))
    assert set(map(check_reading, misses)) == {
        None,
        "too_few_cards",
        "too_many_jokers",
        "duplicate_card",
        "set_too_long",
        "mixed_suits",
        "turns_the_corner",
        "gap_in_run",
        "ambiguous",
    }
