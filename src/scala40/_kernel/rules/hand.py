"""A hand: up to two copies of each real card, and the jokers."""

from __future__ import annotations

from typing import Final, final

from scala40._kernel.rules.cards import JOKER, REAL_CARDS, THE_JOKER, Card, CardSet, listed
from scala40._kernel.rules.value import Value


@final
class Hand(Value):
    def __init__(self, once: CardSet, twice: CardSet, jokers: int, size: int) -> None:
        #: The real cards that it has at least once, and those that it has twice.
        self.once: Final = once
        self.twice: Final = twice
        self.jokers: Final = jokers
        #: How many cards it holds. A hand that is face down has only this.
        self.size: Final = size
        self.cards: Final = once | THE_JOKER if jokers else once

    def arguments(self) -> tuple[object, ...]:
        return self.once, self.twice, self.jokers, self.size

    def has(self, card: Card) -> bool:
        return self.cards >> card & 1 == 1

    def has_all(self, cards: CardSet) -> bool:
        return self.cards & cards == cards

    def copies(self, card: Card) -> int:
        return self.jokers if card == JOKER else (self.once >> card & 1) + (self.twice >> card & 1)

    def plus(self, card: Card) -> Hand:
        if card >= JOKER:  # A card that is face down only counts.
            return Hand(self.once, self.twice, self.jokers + int(card == JOKER), self.size + 1)
        bit = 1 << card
        return Hand(self.once | bit, self.twice | self.once & bit, self.jokers, self.size + 1)

    def joined(self, other: Hand) -> Hand:
        once, twice = self.once | other.once, self.twice | other.twice | self.once & other.once
        return Hand(once, twice, self.jokers + other.jokers, self.size + other.size)

    def minus(self, card: Card) -> Hand:
        return self.minus_all(1 << card, 1)

    def minus_all(self, cards: CardSet, count: int) -> Hand:
        """Without one copy of each of these cards. Counting them here would be slow."""
        once = self.once & ~cards | self.twice & cards
        return Hand(once, self.twice & ~cards, self.jokers - (cards >> JOKER), self.size - count)

    def without(self, card: Card) -> Hand:
        """Without any copy of a real card."""
        others = ~(1 << card)
        size = self.size - self.copies(card)
        return Hand(self.once & others, self.twice & others, self.jokers, size)

    def only(self, cards: CardSet) -> Hand:
        """With every copy of these real cards, and no others."""
        once, twice = self.once & cards, self.twice & cards
        return Hand(once, twice, 0, once.bit_count() + twice.bit_count())

    def with_jokers(self, jokers: int) -> Hand:
        return Hand(self.once, self.twice, jokers, self.size - self.jokers + jokers)

    def with_size(self, size: int) -> Hand:
        return Hand(self.once, self.twice, self.jokers, size)

    def listed(self) -> list[Card]:
        """The cards, sorted, with every copy."""
        return sorted(listed(self.once) + listed(self.twice)) + [JOKER] * self.jokers


NO_HAND: Final = Hand(0, 0, 0, 0)


def face_down(size: int) -> Hand:
    return Hand(0, 0, 0, size)


def hand_of(cards: bytes) -> Hand:
    """The caller has made sure that the deck holds these cards."""
    once = twice = jokers = 0
    for card in cards:
        if card == JOKER:
            jokers += 1
        else:
            once, twice = once | 1 << card, twice | once & 1 << card
    return Hand(once, twice, jokers, len(cards))


def whole_deck(jokers: int) -> Hand:
    """D2: two packs and the jokers."""
    return Hand(REAL_CARDS, REAL_CARDS, jokers, 2 * JOKER + jokers)
