"""Hands and sets of cards, and the pairs that are one card short of a meld."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from scala40 import JOKER, Card, Rank, Suit, hand_points
from scala40.solver import melds_in

#: Sorted cards, with their copies.
Hand: TypeAlias = tuple[Card, ...]
#: Real cards, each once. Sort them wherever their order could change a choice.
Cards: TypeAlias = frozenset[Card]

NO_CARDS: Cards = frozenset()
REAL_CARDS: Cards = frozenset(Card(rank, suit) for suit in Suit for rank in Rank)
#: What each card costs in a hand (S2).
COSTS = {card: hand_points([card]) for card in (*REAL_CARDS, JOKER)}


class Pair(NamedTuple):
    """Two real cards, and a third that makes them a meld."""

    worth: int
    high: Card
    low: Card
    out: Card
    is_run: bool
    cards: Cards


def cost(cards: Iterable[Card]) -> int:
    return sum([COSTS[card] for card in cards])


def without(hand: Hand, cards: Iterable[Card]) -> Hand:
    """The hand less one copy of each of these cards, which it must hold."""
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


def without_jokers(hand: Hand) -> Hand:
    return hand[: hand.index(JOKER)] if JOKER in hand else hand


def distinct(hand: Hand) -> Hand:
    """The hand's real cards, each once."""
    return tuple(dict.fromkeys(without_jokers(hand)))


def pairs_in(cards: Iterable[Card]) -> list[Pair]:
    """Each way in which one more real card would make a meld of three, the richest first."""
    found: list[Pair] = []
    for low, high in combinations(sorted(REAL_CARDS.intersection(cards)), 2):
        if low.suit is high.suit or low.rank is high.rank:
            found += _pairs(low, high)
    return sorted(found, reverse=True)


@cache
def _pairs(low: Card, high: Card) -> tuple[Pair, ...]:
    return tuple(
        Pair(meld.points, high, low, out, meld.kind == "run", frozenset((low, high)))
        for meld in melds_in((low, high, JOKER))
        for out in meld.joker_stands_for
    )


@cache
def partners(card: Card) -> tuple[Hand, ...]:
    """Each two real cards that make a meld with this one. A joker has none."""
    near = [other for other in REAL_CARDS if other.suit is card.suit or other.rank is card.rank]
    trios = [meld for meld in melds_in(near) if len(meld.cards) == 3 and card in meld.cards]
    return tuple(without(meld.cards, [card]) for meld in trios)


@cache
def neighbours(card: Card) -> Cards:
    """The real cards that can share a meld of three with this one."""
    return NO_CARDS.union(*partners(card))


@cache
def along_suit(card: Card, steps: int) -> Card:
    """The card so many ranks above a real one. The ace follows the king."""
    assert card.rank is not None
    return Card(Rank((card.rank - 1 + steps) % len(Rank) + 1), card.suit)
