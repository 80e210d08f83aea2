"""T5b: the ways in which a side that has opened can get the taken card onto the table.

A meld of three does whatever a longer one would, with fewer cards. And the card needs at most
one joker, so at most one swap is made for its sake.
"""

from collections.abc import Iterator
from typing import TypeAlias

from scala40._melds.finding import trios_with
from scala40._melds.memo import Memo
from scala40._referee import candidates
from scala40._referee.turn import Table, TurnState, after_move
from scala40._values.cards import JOKER, Card
from scala40._values.hand import ONE, ONE_JOKER, Hand, Mask, held, unpack
from scala40._values.shapes import HIGH_ACE, LOW_ACE, card_at

#: The hand that is left, the jokers that are then owed, the places for a joker that the table
#: then has, and the meld that the card goes to, unless that is a new one.
Way: TypeAlias = tuple[Hand, int, int, int | None]


def is_one_step_away(table: Table, cards: Mask, card: Card) -> bool:
    """Whether the card fits or frees a joker, or might after one of these cards is played.

    A card that needs more than that makes a meld of three with the cards that lead to it.
    """
    if card is JOKER:
        return bool(table.joker_places or cards & table.frees)
    bit, steps = ONE[card._code], table.fits & _NEIGHBOURS[card._code]
    has_joker = cards >= ONE_JOKER or cards & table.frees
    return bool((table.fits | table.frees) & bit or (steps if has_joker else steps & cards))


def ways_to_play(turn: TurnState, hand: Hand, card: Card) -> Iterator[Way]:
    """Enough ways that, if any lets the turn be finished, one of these does."""
    yield from ways_without_swap(turn, hand, card)
    if turn.table.frees & held(hand) and turn.swaps_once_opened:
        for swap in candidates.swaps(turn.table, held(hand)):
            swapped, rest = after_move(turn, hand, swap)
            if swap.card is card and turn.was_opened:
                yield rest, swapped.jokers_owed, swapped.table.joker_places, swap.target
            else:
                yield from ways_without_swap(swapped, rest, card)


def ways_without_swap(turn: TurnState, hand: Hand, card: Card) -> Iterator[Way]:
    cards, bit = held(hand), ONE[card._code]
    owed, places = turn.jokers_owed, turn.table.joker_places
    if not cards & bit:
        return
    if turn.was_opened:
        if card is not JOKER:
            yield from _ways_to_add(turn.table, hand, card, owed)
        elif places:
            target = next(t for t, meld in enumerate(turn.table.melds) if meld._fits & bit)
            yield hand - bit, owed, places - 1, target
            return  # A new meld would cost more cards.
    for meld in trios_with(card, cards):
        if meld._mask < ONE_JOKER:
            yield hand - meld._mask, owed, places + 1, None
        else:
            yield hand - meld._mask, owed - (card is not JOKER), places, None


def _ways_to_add(table: Table, hand: Hand, card: Card, owed: int) -> Iterator[Way]:
    """Add a real card: to a set, or to a run with the cards between, one of them a joker."""
    bit, places = ONE[card._code], table.joker_places
    hand -= bit
    cards = held(hand)
    suit = card.suit
    for target, meld in enumerate(table.melds):
        if meld._suit is None:
            if meld._fits & bit:
                yield hand, owed, places - (meld._fits >= ONE_JOKER), target
        elif meld._suit is suit and not meld._mask & bit:
            for between in _BETWEEN[meld._start, meld._size, card._code]:
                missing = between & ~cards
                if not missing:
                    yield hand - between, owed, places, target
                if meld._fits & cards & ONE_JOKER and (missing or owed):
                    for gap in (ONE[other._code] for other in unpack(missing or between)):
                        if missing in (0, gap):
                            yield hand - between + gap - ONE_JOKER, owed - 1, places - 1, target


def _between(key: tuple[int, int, int]) -> tuple[Mask, ...]:
    """The cards between a run and a card of its suit, for each end that leads to the card."""
    start, length, code = key
    suit, rank = divmod(code, 13)
    ways = []
    for place in (LOW_ACE, HIGH_ACE) if rank == 0 else (rank + 1,):
        if not start <= place < start + length:
            places = range(place + 1, start) if place < start else range(start + length, place)
            ways.append(sum(ONE[card_at(suit, between)] for between in places))
    return tuple(ways)


_BETWEEN = Memo(_between, 4096)
_NEIGHBOURS = tuple(
    ONE[card_at(suit, place - 1)] | ONE[card_at(suit, place + 1)]
    for suit in range(4)
    for place in range(LOW_ACE, HIGH_ACE)
)
