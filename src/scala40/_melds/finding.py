"""The melds that a hand holds, looked up by suit and by rank."""

from collections.abc import Iterator
from itertools import combinations

from scala40._lang.words import JOKER_CODE
from scala40._melds.hand import (
    ALL_SUITS,
    ONE,
    ONE_JOKER,
    ONE_SUIT,
    REAL_CARDS,
    SUIT_WIDTH,
    Hand,
    Mask,
    lowest,
)
from scala40._melds.meld import Meld, meld_of
from scala40._melds.memo import Memo
from scala40._melds.shapes import HIGH_ACE, LOW_ACE, card_at


def meldable(hand: Hand) -> Mask:
    """The cards of the hand that are in at least one of its melds."""
    cards = (hand | hand >> 1) & REAL_CARDS
    clubs = cards & ONE_SUIT
    diamonds = cards >> 26 & ONE_SUIT
    hearts = cards >> 52 & ONE_SUIT
    spades = cards >> 78
    if hand >= ONE_JOKER:
        in_runs, joker = _IN_RUNS_WITH_JOKER, ONE_JOKER
        ranks = (clubs | diamonds) & (hearts | spades) | clubs & diamonds | hearts & spades
    else:
        in_runs, joker = _IN_RUNS, 0
        ranks = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    found = in_runs[clubs] | in_runs[diamonds] << 26 | in_runs[hearts] << 52 | in_runs[spades] << 78
    if ranks:
        found |= cards & ranks * ALL_SUITS
    return found and found | joker


def melds_in(hand: Hand) -> tuple[Meld, ...]:
    """Every meld in the hand: runs by suit, then sets by rank, each by its cards."""
    return MELDS_OF[meldable(hand)]


def _in_runs(suit: Mask) -> Mask:
    line = suit | (suit & 1) << SUIT_WIDTH  # the ace again, above the king
    starts = line & line >> 2 & line >> 4
    return _fold_ace(starts | starts << 2 | starts << 4)


def _in_runs_with_joker(suit: Mask) -> Mask:
    line = suit | (suit & 1) << SUIT_WIDTH
    return _fold_ace(line & (line >> 2 | line >> 4 | line << 2 | line << 4))


def _fold_ace(line: Mask) -> Mask:
    return line & ONE_SUIT | line >> SUIT_WIDTH


def _melds_of(cards: Mask) -> tuple[Meld, ...]:
    joker = cards & ONE_JOKER
    in_runs = _IN_RUNS_WITH_JOKER if joker else _IN_RUNS
    melds: tuple[Meld, ...] = ()
    once = twice = 0
    for shift in range(0, 4 * SUIT_WIDTH, SUIT_WIDTH):
        suit = cards >> shift & ONE_SUIT
        if useful := in_runs[suit]:
            melds += _RUNS[useful << shift | joker]
        twice |= once & suit
        once |= suit
    while twice:
        rank = twice & -twice
        twice ^= rank
        melds += _SETS[cards & rank * ALL_SUITS | joker]
    return melds


def _runs(cards: Mask) -> tuple[Meld, ...]:
    """The runs in cards of one suit, with or without a joker."""
    suit = lowest(cards) // 13
    runs = (run for start in range(LOW_ACE, HIGH_ACE - 1) for run in _grow(b"", cards, suit, start))
    return tuple(map(meld_of, sorted(runs)))


def _grow(run: bytes, cards: Mask, suit: int, place: int) -> Iterator[bytes]:
    if len(run) >= 3:
        yield run
    if place <= HIGH_ACE:
        for code in card_at(suit, place), JOKER_CODE:
            if cards & ONE[code]:
                yield from _grow(run + bytes([code]), cards - ONE[code], suit, place + 1)


def _sets(cards: Mask) -> tuple[Meld, ...]:
    """The sets in cards of one rank, with or without a joker."""
    codes = [
        code for code in (*range(lowest(cards), JOKER_CODE, 13), JOKER_CODE) if cards & ONE[code]
    ]
    sets = (*combinations(codes, 3), *combinations(codes, 4))
    return tuple(meld_of(bytes(meld)) for meld in sorted(sets))


_IN_RUNS = Memo(_in_runs, 1 << 13)
_IN_RUNS_WITH_JOKER = Memo(_in_runs_with_joker, 1 << 13)
_RUNS = Memo(_runs, 4096)
_SETS = Memo(_sets, 512)
#: The melds in a mask.
MELDS_OF = Memo(_melds_of, 2048)


def _near(code: int, reach: int) -> Mask:
    """The cards that share a set, or a run of ``reach + 1`` cards, with this real card."""
    suit, rank = divmod(code, 13)
    places = (LOW_ACE, HIGH_ACE) if rank == 0 else (rank + 1,)
    mask = ONE[rank] * ALL_SUITS | ONE_JOKER
    for middle in places:
        for place in range(max(middle - reach, LOW_ACE), min(middle + reach, HIGH_ACE) + 1):
            mask |= ONE[card_at(suit, place)]
    return mask


def _melds_with(key: tuple[int, Mask]) -> tuple[Meld, ...]:
    code, cards = key
    melds = [meld for meld in _melds_of(cards) if meld._size <= 5 and meld._mask & ONE[code]]
    return tuple(sorted(melds, key=lambda meld: -meld.points))


#: The cards that can share a meld of up to five cards with a real card, by its code.
NEAR = Memo[int, Mask](lambda code: _near(code, 4), JOKER_CODE)
#: ``PIECES[code, cards & NEAR[code]]`` has the melds of up to five cards that hold this card,
#: the best first. A longer run splits into such pieces, which together are worth as much.
PIECES = Memo(_melds_with, 16384)
