"""Packing a hand into melds that share no card.

Every search takes the hand's first card, and either lays it in a meld or leaves it. So each
packing is met once, and hands that were already ruled out are remembered.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

from scala40._melds.finding import MELDS_OF, NEAR, PIECES, meldable, melds_in, trios_with
from scala40._melds.memo import Cache
from scala40._values.cards import CARDS, Card
from scala40._values.hand import (
    JOKER_SHIFT,
    NO_JOKERS,
    ONE,
    ONE_JOKER,
    TOP_WORTH,
    Hand,
    Mask,
    held,
    lowest,
    size,
    top_worth,
)
from scala40._values.meld import Meld, meld_of
from scala40._values.shapes import run_start

Packing = tuple[Meld, ...]

_ALL_JOKERS = 7 << JOKER_SHIFT
# The openings of one hand share most of their search, and a hand changes little in a turn.
_OUT_OF_REACH = Cache[int, int](20_000)
_NOT_WHOLE = Cache[Hand, None](8192)
# So many melds are quicker to try in turn for 40 points; for more points, fewer are.
_FEW = 28


def useful_part(hand: Hand) -> Hand:
    """The hand without the cards that are in none of its melds."""
    cards = meldable(hand)
    return cards and hand & (cards * 3 | _ALL_JOKERS)


def can_reach(hand: Hand, points: int, spare: int) -> bool:
    """Whether the hand has melds worth these points, in at most ``spare`` cards."""
    if points <= 0:
        return spare >= 0
    useful = meldable(hand)
    return might_reach(hand, useful, points) and can_reach_among(
        MELDS_OF[useful], hand, points, spare, 0
    )


def might_reach(hand: Hand, useful: Mask, points: int) -> bool:
    """Whether the hand's meldable cards could be worth these points at all."""
    return useful > 0 and top_worth(hand & (useful * 3 | _ALL_JOKERS)) >= points


def can_reach_among(
    melds: Sequence[Meld], hand: Hand, points: int, spare: int, wanted: Mask
) -> bool:
    """`can_reach`, given a list that has all the melds of the hand.

    At least one meld is laid. If a card is wanted, one of the melds must hold it.
    """
    if len(melds) * (points if points > 40 else 40) > 40 * _FEW:
        return _can_reach_by_cards(useful_part(hand), points, spare, wanted)
    # Most hands have so few melds that trying them beats any cleverness.
    cards = held(hand)
    left = []
    for meld in melds:
        if meld._mask & cards == meld._mask and meld._size <= spare:
            if meld.points >= points and meld._mask & wanted == wanted:
                return True
            left.append(meld)
    if spare < 6 or not left:
        return False
    # After a meld with the hand's only joker, it is enough to look at those without one.
    natural = [meld for meld in left if meld._mask < ONE_JOKER]
    if not natural and hand < 2 * ONE_JOKER:
        return False
    for at, meld in enumerate(left):
        if meld._mask & wanted == wanted:
            rest, more = hand - meld._mask, points - meld.points
            others = natural if rest < ONE_JOKER else left if wanted else left[at:]
            if others and can_reach_among(others, rest, more, spare - meld._size, 0):
                return True
    return False


def _can_reach_by_cards(hand: Hand, points: int, spare: int, wanted: Mask) -> bool:
    ceiling = top_worth(hand)
    if not wanted:
        _OUT_OF_REACH.make_room()
        return _reach(hand, points, spare, ceiling, _OUT_OF_REACH) is not None
    if ceiling < points or (points > 0 and not _can_reach_by_cards(hand, points, spare, 0)):
        return False
    if wanted == ONE_JOKER:
        pieces = tuple([m for m in melds_in(hand) if m._size <= 5 and m._mask >= ONE_JOKER])
    else:
        pieces = PIECES[lowest(wanted), held(hand) & NEAR[lowest(wanted)]]
    return any(
        meld.points >= points
        or _reach(
            hand - meld._mask,
            points - meld.points,
            spare - meld._size,
            ceiling - meld._top_worth,
            _OUT_OF_REACH,
        )
        for meld in pieces
        if meld._size <= spare
    )


def best_packing(hand: Hand, spare: int) -> Packing:
    """The melds that are worth most, in at most ``spare`` cards."""
    hand = useful_part(hand)
    ceiling = top_worth(hand)
    out_of_reach: dict[int, int] = {}
    best: Packing = ()
    while better := _reach(hand, worth(best) + 1, spare, ceiling, out_of_reach):
        best = better
    return best


def joined(melds: Packing) -> Packing:
    """The same cards, with runs that follow on made one, as a player would lay them."""
    for low, high in permutations(melds, 2):
        if (
            low._start
            and low._start + low._size == high._start
            and run_start(low._codes + high._codes)
        ):
            others = list(melds)
            others.remove(high)
            others[others.index(low)] = meld_of(low._codes + high._codes)
            return joined(tuple(others))
    return melds


def worth(melds: Packing) -> int:
    return sum([meld.points for meld in melds])


def _reach(
    hand: Hand, points: int, spare: int, ceiling: int, out_of_reach: dict[int, int]
) -> Packing | None:
    """``ceiling`` is the hand's top worth; ``out_of_reach`` has the points that a hand missed."""
    if spare < 3 or points > 11 * spare:
        return None
    tried = []
    while hand & NO_JOKERS:
        key = hand << 5 | spare
        if out_of_reach.get(key, points + 1) <= points:
            break
        tried.append(key)
        if ceiling < points:
            break
        code = lowest(hand)
        for meld in PIECES[code, held(hand) & NEAR[code]]:
            if meld._size > spare:
                continue
            if meld.points >= points:
                return (meld,)
            lower, more = ceiling - meld._top_worth, points - meld.points
            if lower >= more and (
                rest := _reach(hand - meld._mask, more, spare - meld._size, lower, out_of_reach)
            ):
                return (meld, *rest)
        count = hand >> 2 * code & 3
        hand -= count * ONE[code]
        ceiling -= count * TOP_WORTH[code]
    for key in tried:
        out_of_reach[key] = points
    return None


def whole_packing(hand: Hand) -> Packing | None:
    """Some melds that hold every card of the hand."""
    _NOT_WHOLE.make_room()
    return _pack_whole(hand) if useful_part(hand) == hand else None


def _pack_whole(hand: Hand) -> Packing | None:
    if not hand & NO_JOKERS:
        return None if hand else ()
    if hand not in _NOT_WHOLE and 3 * (hand >> JOKER_SHIFT) <= size(hand):
        code = lowest(hand)
        for meld in PIECES[code, held(hand) & NEAR[code]]:
            rest = _pack_whole(hand - meld._mask)
            if rest is not None:
                return (meld, *rest)
        _NOT_WHOLE[hand] = None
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
    # The first card has a partner, and some largest matching gives it one.
    return any(has_pairs(hand - pair, count - 1) for pair in pairs_with(CARDS[code], hand))


def pairs_with(card: Card, hand: Hand) -> set[Mask]:
    """The real cards of each meld of three with this card, if the hand were given a joker."""
    trios = trios_with(card, held(hand) | ONE_JOKER)
    return {meld._mask - ONE_JOKER for meld in trios if meld._mask >= ONE_JOKER}
