"""What the melds on a table have room for, and laying cards off on them."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Literal, NamedTuple

from scala40 import JOKER, Add, Card, Meld, MeldError
from scala40.bots._cards import NO_CARDS, REAL_CARDS, Cards, Hand, without, without_jokers

_End = Literal["low", "high"] | None


class Room(NamedTuple):
    """The real cards that fit a meld, those that fit each end of a run, and that free its joker."""

    fits: Cards
    low: Cards
    high: Cards
    frees: Cards
    takes_joker: bool


class Table(NamedTuple):
    """The real cards that fit some meld of a table, and those that free a joker."""

    fits: Cards
    frees: Cards

    @staticmethod
    def of(melds: Iterable[Meld]) -> "Table":
        rooms = [room_in(meld) for meld in melds]
        return Table(
            NO_CARDS.union(*[room.fits for room in rooms]),
            NO_CARDS.union(*[room.frees for room in rooms]),
        )


@cache  # The game has only a few thousand melds.
def room_in(meld: Meld) -> Room:
    fits = REAL_CARDS.intersection(meld.lay_offs())
    return Room(
        fits,
        low=frozenset(card for card in fits if _added(meld, card, "low")),
        high=frozenset(card for card in fits if _added(meld, card, "high")),
        # A meld never holds a card twice, not even the ace of a whole suit (M3).
        frees=frozenset(meld.joker_stands_for).difference(meld.cards),
        takes_joker=JOKER in meld.lay_offs(),
    )


def spare_cards(meld: Meld) -> Cards:
    """The real cards without any one of which this is still a meld."""
    cards = meld.cards
    if len(cards) == 3:
        return NO_CARDS
    return REAL_CARDS.intersection((cards[0], cards[-1]) if meld.kind == "run" else cards)


def lay_off(table: list[Meld], hand: Hand) -> list[Add]:
    """Add to this table whichever real cards of the hand fit. Runs come first: they go on."""
    adds = []
    hand = without_jokers(hand)
    while cards := frozenset(hand):
        targets = [target for target, meld in enumerate(table) if room_in(meld).fits & cards]
        if not targets:
            break
        target = max(targets, key=lambda target: table[target].kind == "run")
        card = min(room_in(table[target]).fits & cards)
        table[target], end = _ways_to_add(table[target], card)[0]
        adds.append(Add(card, target, end))
        hand = without(hand, [card])
    return adds


def place_joker(table: list[Meld], hand: Hand) -> Add | None:
    """Add a joker where it lets a card of the hand follow, or else where least can follow."""
    cards, places = frozenset(hand), []
    for target, meld in enumerate(table):
        if (room := room_in(meld)).takes_joker:
            for way, (grown, _) in enumerate(_ways_to_add(meld, JOKER)):
                fits = room_in(grown).fits
                places.append((bool(fits & cards), len(room.fits) - len(fits), target, way))
    if not places:
        return None
    *_, target, way = max(places)
    table[target], end = _ways_to_add(table[target], JOKER)[way]
    return Add(JOKER, target, end)


@cache
def _ways_to_add(meld: Meld, card: Card) -> tuple[tuple[Meld, _End], ...]:
    """What a card that fits can make of the meld, each with the end that must be named."""
    high, low = _added(meld, card, "high"), _added(meld, card, "low")
    return ((high, "high"), (low, "low")) if high and low else ((meld.add(card), None),)


def _added(meld: Meld, card: Card, end: _End) -> Meld | None:
    with suppress(MeldError):
        return meld.add(card, end)
    return None
