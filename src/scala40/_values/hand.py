"""A hand packed into one integer.

Each real card has a two-bit counter, in sorting order, and the jokers are counted above them
all. So cards join and leave a hand by plain addition and subtraction. A *mask* is a hand that
has at most one copy of each card.
"""

from collections.abc import Iterable
from typing import TypeAlias

from scala40._lang.words import JOKER_CODE
from scala40._values.cards import CARDS, COSTS, JOKER, Card

Hand: TypeAlias = int
Mask: TypeAlias = int

#: A hand of one card, by the card's code.
ONE = tuple(1 << 2 * code for code in range(JOKER_CODE + 1))
JOKER_SHIFT = 2 * JOKER_CODE
ONE_JOKER = ONE[JOKER_CODE]
REAL_CARDS = sum(ONE[:JOKER_CODE])
#: ``hand & NO_JOKERS`` is the hand without its jokers.
NO_JOKERS = ONE_JOKER - 1
#: A suit's width in bits, and the mask of the first suit.
SUIT_WIDTH = 26
ONE_SUIT = sum(ONE[:13])
#: Multiplying a club by this gives its rank in every suit.
ALL_SUITS = sum(ONE[0:JOKER_CODE:13])

_SECOND_COPIES = REAL_CARDS << 1 | ONE_JOKER << 1
_FOURTH_JOKER = ONE_JOKER << 2


def pack(cards: Iterable[Card]) -> Hand:
    """The caller has made sure that the deck holds these cards."""
    return sum([ONE[card._code] for card in cards])


def pack_codes(codes: Iterable[int]) -> Hand:
    return sum([ONE[code] for code in codes])


def unpack(hand: Hand) -> tuple[Card, ...]:
    """The hand's cards, sorted."""
    cards = [JOKER] * (hand >> JOKER_SHIFT)
    hand &= NO_JOKERS
    while hand:
        code = (hand.bit_length() - 1) >> 1
        hand -= ONE[code]
        cards.append(CARDS[code])
    cards.reverse()
    return tuple(cards)


def held(hand: Hand) -> Mask:
    """One copy of each card in the hand."""
    cards = (hand | hand >> 1) & REAL_CARDS
    return cards | ONE_JOKER if hand >= ONE_JOKER else cards


def copies(hand: Hand, card: Card) -> int:
    code = card._code
    return hand >> JOKER_SHIFT if code == JOKER_CODE else hand >> 2 * code & 3


def size(hand: Hand) -> int:
    count = hand.bit_count() + (hand & _SECOND_COPIES).bit_count()
    return count + 3 if hand >= _FOURTH_JOKER else count


def lowest(hand: Hand) -> int:
    """The code of the first real card in a hand that has one."""
    return ((hand & -hand).bit_length() - 1) >> 1


#: The most that a card can be worth in a meld, by its code.
TOP_WORTH = (*COSTS[:JOKER_CODE], 11)
_WORTH_BITS = tuple(
    sum(
        ONE[code] << bit
        for code, worth in enumerate(TOP_WORTH)
        for bit in range(3 if code == JOKER_CODE else 2)
        if worth << bit >> plane & 1
    )
    for plane in range(6)
)


def top_worth(hand: Hand) -> int:
    """A bound on what the hand is worth in melds: every ace and joker at 11."""
    ones, twos, fours, eights, sixteens, thirty_twos = _WORTH_BITS
    return (
        (hand & ones).bit_count()
        + 2 * (hand & twos).bit_count()
        + 4 * (hand & fours).bit_count()
        + 8 * (hand & eights).bit_count()
        + 16 * (hand & sixteens).bit_count()
        + 32 * (hand & thirty_twos).bit_count()
    )
