"""The melds that can be made from some cards."""

from typing import Final

from scala40._kernel.cards import (
    ACES,
    CLUBS,
    JOKER,
    REAL_CARDS,
    THE_JOKER,
    Card,
    CardSet,
    above,
    below,
    first,
    listed,
    ranks_held,
    set_of,
    suit_of,
)
from scala40._kernel.melds import MELDS, RUNS, SETS, Meld

#: The runs in some cards of one suit, filled on demand. There are fewer than 65,536 such keys.
RUNS_IN: Final[dict[CardSet, list[Meld]]] = {}


def melds_in(cards: CardSet) -> list[Meld]:
    """Every meld in these cards: runs by suit, then sets by rank, each by its cards."""
    melds: list[Meld] = []
    in_runs = _in_runs(cards)
    while in_runs:
        suit = suit_of(first(in_runs))
        melds.extend(_runs_in(in_runs & suit | cards & THE_JOKER))
        in_runs &= ~suit
    for club in listed(_ranks_in_sets(cards) & CLUBS):
        melds.extend(_among(SETS[club], cards))
    return melds


def meldable(cards: CardSet) -> CardSet:
    """Those of these cards that are in at least one of their melds."""
    found = _in_runs(cards) | cards & _ranks_in_sets(cards)
    return found | cards & THE_JOKER if found else 0


def readings(cards: list[Card]) -> list[Meld]:
    """Every meld of exactly these cards, the lowest first."""
    # A meld holds each of its cards once, so a repeated card leaves every meld too short.
    melds = [meld for meld in melds_in(set_of(cards)) if meld.size == len(cards)]
    return sorted(melds, key=lambda meld: meld.start)


def _in_runs(cards: CardSet) -> CardSet:
    real = cards & REAL_CARDS
    after, before = above(real), below(real)
    middles = after & before & ~ACES  # A run never turns the corner.
    if cards & THE_JOKER:
        return real & (after | before | above(middles) | below(middles))
    middles &= real
    return middles | above(middles) | below(middles)


def _ranks_in_sets(cards: CardSet) -> CardSet:
    return ranks_held(cards, 2 if cards & THE_JOKER else 3)


def _runs_in(cards: CardSet) -> list[Meld]:
    runs = RUNS_IN.get(cards)
    if runs is None:
        runs = RUNS_IN[cards] = _among(RUNS[first(cards) // 13], cards)
    return runs


def _among(melds: list[Meld], cards: CardSet) -> list[Meld]:
    return [meld for meld in melds if meld.cards & cards == meld.cards]


def _by_card(most_cards: int, *, first_only: bool) -> list[list[Meld]]:
    found: list[list[Meld]] = [[] for _ in range(JOKER + 1)]
    short = [meld for meld in MELDS.values() if meld.size <= most_cards]
    for meld in sorted(short, key=lambda meld: -meld.points):
        for card in [first(meld.cards)] if first_only else listed(meld.cards):
            found[card].append(meld)
    return found


#: For each card, the melds of three that hold it.
TRIOS_WITH: Final = _by_card(3, first_only=False)
#: A *piece* is a meld of up to five cards. A longer run splits into pieces that are worth as
#: much, so a search needs no others. For each card, the pieces that hold it, the richest first.
PIECES_WITH: Final = _by_card(5, first_only=False)
#: For each card, the pieces in which it is the first card.
PIECES_FROM: Final = _by_card(5, first_only=True)
