"""A hand as a player reads it: what is in melds, what goes on the table, and what is loose.

A card is *placed* if the table has a place for it, and *loose* if it is neither placed nor in a
meld of the hand. These are quick readings for the expert to weigh, and no verdict rests on them.
"""

from __future__ import annotations

from typing import Final, final

from scala40._kernel.rules.cards import (
    JOKER,
    NO_CARD,
    REAL_CARDS,
    THE_JOKER,
    CardSet,
    first,
    has,
    just,
)
from scala40._kernel.rules.finding import meldable
from scala40._kernel.rules.hand import Hand
from scala40._kernel.rules.melds import HIGH_END, LOW_END, MELDS, NO_END, Meld
from scala40._kernel.rules.table import Table


def _pieces() -> list[list[Meld]]:
    pieces: list[list[Meld]] = [[] for _ in range(JOKER)]
    for meld in {meld.cards: meld for meld in MELDS.values() if meld.size <= 5}.values():
        pieces[first(meld.cards)].append(meld)
    return pieces


# For each real card, the melds in which it is the first. Longer ones split into these.
_PIECES: Final = _pieces()


def lay_offs(table: Table, cards: CardSet) -> CardSet:
    """Those of these real cards that could go on the table, one after the other."""
    found = cards & table.fits
    if found:
        for meld in table.melds:
            while meld.is_run and meld.fits & cards:
                found |= just(first(meld.fits & cards))
                meld = meld.added(first(meld.fits & cards), NO_END)
    return found


def next_in_line(table: Table) -> CardSet:
    """The cards that would fit a run on the table after one other card."""
    found = 0
    for meld in table.melds:
        if meld.fits_low & REAL_CARDS:
            found |= meld.added(first(meld.fits_low), LOW_END).fits_low
        if meld.fits_high & REAL_CARDS:
            found |= meld.added(first(meld.fits_high), HIGH_END).fits_high
    return found & REAL_CARDS


@final
class Reader:
    """Finds the loose cards of hands, and remembers them: one decision reads many alike."""

    def __init__(self) -> None:
        self._read: Final[dict[tuple[int, int, int, int], Hand]] = {}

    def loose(self, hand: Hand, placed: CardSet) -> Hand:
        """The fewest real cards that its melds leave over, apart from those ``placed``."""
        core = meldable(hand.cards)  # Only the cards that are in some meld need a search.
        once, twice = hand.once & ~core, hand.twice & ~core
        once, twice = once & ~placed | twice, twice & ~placed
        if core:
            inner = self._loose_of_core(hand.only(core).with_jokers(hand.jokers), placed & core)
            once, twice = once | inner.once, twice | inner.twice
        return Hand(once, twice, 0, once.bit_count() + twice.bit_count())

    def nearly_out(self, hand: Hand, placed: CardSet, in_line: CardSet) -> bool:
        """Whether all but one card could be played. A joker can lead to a card ``in_line``."""
        loose = self.loose(hand, placed)
        if loose.size == 0:  # Melds of three alone would leave nothing to discard.
            return hand.size % 3 != 0 or hand.cards & (placed | THE_JOKER) != 0
        card = first(loose.once & in_line) if hand.jokers and loose.size > 1 else NO_CARD
        if card == NO_CARD:
            return loose.size == 1
        return self.nearly_out(hand.minus(card).minus(JOKER), placed, in_line)

    def _loose_of_core(self, hand: Hand, placed: CardSet) -> Hand:
        key = hand.once, hand.twice, hand.jokers, placed
        best = self._read.get(key)
        if best is None:
            card = first(hand.cards)
            best = self.loose(hand.minus(card), placed & ~just(card))
            best = best if has(placed, card) else best.plus(card)
            for meld in _PIECES[card]:
                if best.size and hand.has_all(meld.cards):
                    other = self.loose(hand.minus_all(meld.cards, meld.size), placed)
                    best = other if _is_tidier(other, best) else best
            self._read[key] = best
        return best


def _is_tidier(loose: Hand, other: Hand) -> bool:
    """Ties go by the cards, so that the order in which melds are tried changes nothing."""
    if loose.size != other.size:
        return loose.size < other.size
    return loose.once < other.once if loose.twice == other.twice else loose.twice < other.twice
