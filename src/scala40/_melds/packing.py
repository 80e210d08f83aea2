"""Packing a hand into melds that share no card.

Every search takes the hand's first card, and either lays it in a meld or leaves it. So each
packing is met once, and hands that were already ruled out are remembered.
"""

from collections.abc import Iterator

from scala40._melds.finding import NEAR, PIECES, meldable, melds_in
from scala40._melds.hand import (
    JOKER_SHIFT,
    NO_JOKERS,
    ONE,
    ONE_JOKER,
    TOP_WORTH,
    Hand,
    held,
    lowest,
    size,
    top_worth,
)
from scala40._melds.meld import Meld

Packing = tuple[Meld, ...]

_ALL_JOKERS = 7 << JOKER_SHIFT


def useful_part(hand: Hand) -> Hand:
    """The hand without the cards that are in none of its melds."""
    cards = meldable(hand)
    return cards and hand & (cards * 3 | _ALL_JOKERS)


def melds_worth(hand: Hand, points: int, spare: int) -> Packing | None:
    """Some melds that are worth at least these points, in at most ``spare`` cards."""
    if points <= 0:
        return () if spare >= 0 else None
    hand = useful_part(hand)
    return _reach(hand, points, spare, top_worth(hand), {}) if hand else None


def best_packing(hand: Hand, spare: int) -> Packing:
    """The melds that are worth most, in at most ``spare`` cards."""
    hand = useful_part(hand)
    ceiling = top_worth(hand)
    out_of_reach: dict[int, int] = {}
    best: Packing = ()
    while better := _reach(hand, worth(best) + 1, spare, ceiling, out_of_reach):
        best = better
    return best


def worth(melds: Packing) -> int:
    return sum([meld.points for meld in melds])


def _reach(
    hand: Hand, points: int, spare: int, ceiling: int, out_of_reach: dict[int, int]
) -> Packing | None:
    """``ceiling`` is the hand's top worth; ``out_of_reach`` has the points that a hand missed."""
    if spare < 3 or points > 11 * spare:
        return None
    tried = []
    while ceiling >= points and hand & NO_JOKERS:
        key = hand << 5 | spare
        if out_of_reach.get(key, points + 1) <= points:
            break
        tried.append(key)
        code = lowest(hand)
        for meld in PIECES[code, held(hand) & NEAR[code]]:
            if meld._size > spare:
                continue
            if meld.points >= points:
                return (meld,)
            rest = _reach(
                hand - meld._mask,
                points - meld.points,
                spare - meld._size,
                ceiling - meld._top_worth,
                out_of_reach,
            )
            if rest:
                return (meld, *rest)
        count = hand >> 2 * code & 3
        hand -= count * ONE[code]
        ceiling -= count * TOP_WORTH[code]
    for key in tried:
        out_of_reach[key] = points
    return None


def whole_packing(hand: Hand) -> Packing | None:
    """Some melds that hold every card of the hand."""
    return _pack_whole(hand, set()) if useful_part(hand) == hand else None


def _pack_whole(hand: Hand, failed: set[Hand]) -> Packing | None:
    if not hand & NO_JOKERS:
        return None if hand else ()
    if hand not in failed and 3 * (hand >> JOKER_SHIFT) <= size(hand):
        code = lowest(hand)
        for meld in PIECES[code, held(hand) & NEAR[code]]:
            rest = _pack_whole(hand - meld._mask, failed)
            if rest is not None:
                return (meld, *rest)
        failed.add(hand)
    return None


def whole_packings(hand: Hand) -> Iterator[Packing]:
    """Every way to put all the hand's cards into melds, each once."""
    return _pack_all_ways(hand, b"")


def _pack_all_ways(hand: Hand, previous: bytes) -> Iterator[Packing]:
    if not hand:
        yield ()
    elif whole_packing(hand) is not None:
        first = ONE[lowest(hand)]
        for meld in melds_in(hand):
            if meld._mask & first and meld._codes >= previous:
                rest = hand - meld._mask
                # The melds for the two copies of a card come in one order only.
                for others in _pack_all_ways(rest, meld._codes if rest & first else b""):
                    yield (meld, *others)


def has_pairs(hand: Hand, count: int) -> bool:
    """Whether the hand's real cards hold this many pairs that a joker each would make melds."""
    if count <= 0:
        return True
    hand = useful_part(hand & NO_JOKERS | ONE_JOKER) & NO_JOKERS
    if size(hand) < 2 * count:
        return False
    code = lowest(hand)
    partners = {
        meld._mask - ONE_JOKER
        for meld in PIECES[code, held(hand) & NEAR[code] | ONE_JOKER]
        if meld._size == 3 and meld._mask >= ONE_JOKER
    }
    # The first card has a partner, and some largest matching gives it one.
    return any(has_pairs(hand - pair, count - 1) for pair in partners)
