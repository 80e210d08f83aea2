"""Cards, and sets of cards.

A card is a number: the clubs from the ace to the king are 0 to 12, then come the diamonds, the
hearts and the spades, and the joker is 52. A set of cards has one bit for each card, so ``|``,
``&`` and ``& ~`` are union, intersection and difference.
"""

from typing import Final, TypeAlias

Card: TypeAlias = int
CardSet: TypeAlias = int

JOKER: Final = 52
NO_CARD: Final = -1
#: A card that the seat which is looking cannot see.
FACE_DOWN: Final = 255

THE_JOKER: Final = 1 << JOKER
REAL_CARDS: Final = THE_JOKER - 1
ALL_CARDS: Final = REAL_CARDS | THE_JOKER
CLUBS: Final = (1 << 13) - 1
ACES: Final = 1 | 1 << 13 | 1 << 26 | 1 << 39
KINGS: Final = ACES << 12

#: What each real card costs when it is left in a hand (S2).
COSTS: Final = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10] * 4
#: The most that each card can be worth in a meld (M5).
TOP_WORTH: Final = [*COSTS, 11]


def card_at(suit: int, rank: int) -> Card:
    """Ranks count from 1. Both 1 and 14 are the ace."""
    return 13 * suit + (rank - 1) % 13


def just(card: Card) -> CardSet:
    return 1 << card


def has(cards: CardSet, card: Card) -> bool:
    return cards >> card & 1 == 1


def set_of(cards: list[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= 1 << card
    return found


def first(cards: CardSet) -> Card:
    """The lowest card, or `NO_CARD`."""
    return (cards & -cards).bit_length() - 1


def listed(cards: CardSet) -> list[Card]:
    """The cards, sorted."""
    found = []
    while cards:
        card = cards.bit_length() - 1
        found.append(card)
        cards ^= 1 << card
    found.reverse()
    return found


def suit_of(card: Card) -> CardSet:
    """All the cards of a real card's suit."""
    return CLUBS << card - card % 13


def rank_of(card: Card) -> CardSet:
    """All the cards of a real card's rank."""
    return ACES << card % 13


def above(cards: CardSet) -> CardSet:
    """The cards that follow these real cards in their suits. The ace follows the king."""
    return (cards & ~KINGS) << 1 | (cards & KINGS) >> 12


def below(cards: CardSet) -> CardSet:
    """The cards that these real cards follow."""
    return (cards & ~ACES) >> 1 | (cards & ACES) << 12


def ranks_held(cards: CardSet, suits: int) -> CardSet:
    """All the cards of each rank that these cards hold in at least two, or three, suits."""
    clubs, diamonds = cards & CLUBS, cards >> 13 & CLUBS
    hearts, spades = cards >> 26 & CLUBS, cards >> 39 & CLUBS
    if suits == 2:
        ranks = (clubs | diamonds) & (hearts | spades) | clubs & diamonds | hearts & spades
    else:
        ranks = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    return ranks | ranks << 13 | ranks << 26 | ranks << 39
