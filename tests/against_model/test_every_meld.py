"""All 2,535 melds and their near misses, against the reference model."""

import random
from itertools import combinations_with_replacement, product

import pytest

from scala40 import Card, Meld, MeldError
from tests.against_model.bridge import names
from tests.reference import melds
from tests.reference.basics import CARDS, JOKER, RANKS, SUITS, in_order, suit

CARD = {name: Card.parse(name) for name in CARDS}


@pytest.fixture(scope="module")
def every_meld():
    return {cards: Meld.of(cards) for cards in melds.MELDS}


def outcome(make, *arguments):
    """The cards of the meld that is made, or the code of the refusal."""
    try:
        return names(make(*arguments).cards)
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
    assert len(set(every_meld.values())) == 2535
    for cards, meld in every_meld.items():
        assert names(meld.cards) == cards
        assert (meld.kind, names(meld.joker_stands_for)) == melds.MELDS[cards]
        assert meld.points == melds.worth(cards)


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
