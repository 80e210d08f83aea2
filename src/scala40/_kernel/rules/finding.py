"""The melds that can be made from some cards."""

from typing import Final

from scala40._kernel.rules.cards import (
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
)
from scala40._kernel.rules.melds import HIGH_END, MELDS, RUNS, SETS, Meld

_TRIOS: Final = [meld for meld in MELDS.values() if meld.size == 3]
#: For each card, the melds of three that hold it.
TRIOS_WITH: Final = [[m for m in _TRIOS if m.cards >> card & 1] for card in range(JOKER + 1)]
_RUNS_OF_THREE: Final = [[run for run in runs if run.size == 3] for runs in RUNS]
#: The runs in some cards of one suit, filled on demand. The key has 16 bits.
RUNS_IN: Final[dict[int, list[Meld]]] = {}


def melds_in(cards: CardSet) -> list[Meld]:
    """Every meld in these cards: runs by suit, then sets by rank, each by its cards."""
    melds: list[Meld] = []
    in_runs, joker = _in_runs(cards), cards >> JOKER
    while in_runs:
        suit = first(in_runs) // 13
        for meld in _runs_in(suit, in_runs >> 13 * suit & CLUBS, joker):
            melds.append(meld)
        in_runs &= ~(CLUBS << 13 * suit)
    clubs = _ranks_in_sets(cards) & CLUBS
    while clubs:
        for meld in SETS[first(clubs)]:
            if meld.cards & cards == meld.cards:
                melds.append(meld)
        clubs &= clubs - 1
    return melds


def readings(cards: list[Card]) -> list[Meld]:
    """Every meld of exactly these cards, the lowest first."""
    # A meld holds each of its cards once, so a repeated card leaves every meld too short.
    melds = [meld for meld in melds_in(set_of(cards)) if meld.size == len(cards)]
    return sorted(melds, key=lambda meld: meld.start)


def meldable(cards: CardSet) -> CardSet:
    """Those of these cards that are in at least one of their melds."""
    found = _in_runs(cards) | cards & _ranks_in_sets(cards)
    return found | cards & THE_JOKER if found else 0


def _in_runs(cards: CardSet) -> CardSet:
    real = cards & REAL_CARDS
    after, before = above(real), below(real)
    middles = after & before & ~ACES  # A run never turns the corner.
    if cards & THE_JOKER:
        return real & (after | before | above(middles) | below(middles))
    middles &= real
    return middles and middles | above(middles) | below(middles)


def _ranks_in_sets(cards: CardSet) -> CardSet:
    return ranks_held(cards, 2 if cards & THE_JOKER else 3)


def _runs_in(suit: int, as_clubs: CardSet, jokers: int) -> list[Meld]:
    key = (as_clubs * 2 + jokers) * 4 + suit
    runs = RUNS_IN.get(key)
    if runs is None:
        cards = as_clubs << 13 * suit | jokers << JOKER
        runs = []
        for trio in _RUNS_OF_THREE[suit]:
            if trio.cards & cards == trio.cards:
                _extend(trio, cards, runs)
        RUNS_IN[key] = runs
    return runs


def _extend(run: Meld, cards: CardSet, found: list[Meld]) -> None:
    """Find the run, and each longer one that begins with it."""
    found.append(run)
    for card in listed(cards & run.fits_high):
        _extend(run.added(card, HIGH_END), cards, found)
