"""The melds that a hand holds, looked up by suit and by rank."""

from functools import cache, reduce
from itertools import combinations
from operator import attrgetter, itemgetter, or_

from scala40._lang.words import JOKER_CODE
from scala40._melds.memo import Memo
from scala40._values.cards import Card
from scala40._values.hand import (
    ALL_SUITS,
    ONE,
    ONE_JOKER,
    ONE_SUIT,
    REAL_CARDS,
    SUIT_WIDTH,
    Hand,
    Mask,
    lowest,
    pack_codes,
)
from scala40._values.meld import Meld, meld_of
from scala40._values.shapes import HIGH_ACE, LOW_ACE, card_at

# Each meld's mask and codes. The meld itself is made only when a hand has it.
_Catalogue = list[tuple[Mask, bytes]]

_JOKER = bytes([JOKER_CODE])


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


def _among(catalogue: _Catalogue, cards: Mask) -> tuple[Meld, ...]:
    return tuple([meld_of(codes) for mask, codes in catalogue if mask & cards == mask])


@cache
def _runs_of(suit: int) -> _Catalogue:
    line = bytes([card_at(suit, place) for place in range(LOW_ACE, HIGH_ACE + 1)])
    runs = []
    for start in range(len(line) - 2):
        for stop in range(start + 3, len(line) + 1):
            run = line[start:stop]
            mask = pack_codes(run)
            runs.append((mask, run))
            for at, code in enumerate(run):
                runs.append((mask - ONE[code] + ONE_JOKER, run[:at] + _JOKER + run[at + 1 :]))
    # Both aces make a second copy, which is in no mask.
    return sorted((entry for entry in runs if not entry[0] & REAL_CARDS << 1), key=itemgetter(1))


@cache
def _sets_of(rank: int) -> _Catalogue:
    codes = (*range(rank, JOKER_CODE, 13), JOKER_CODE)
    sets = sorted((*combinations(codes, 3), *combinations(codes, 4)))
    return [(pack_codes(meld), bytes(meld)) for meld in sets]


@cache
def _pieces_with(code: int, most_cards: int) -> _Catalogue:
    melds = (*_runs_of(code // 13), *_sets_of(code % 13))
    return [(mask, codes) for mask, codes in melds if len(codes) <= most_cards and code in codes]


def _near(code: int, most_cards: int) -> Mask:
    return reduce(or_, (mask for mask, _ in _pieces_with(code, most_cards)))


def _runs(cards: Mask) -> tuple[Meld, ...]:
    """The runs in cards of one suit, with or without a joker."""
    suit = lowest(cards) // 13
    runs = _runs_of(suit)
    as_clubs = (cards & REAL_CARDS) >> SUIT_WIDTH * suit | cards & ONE_JOKER
    return tuple([meld_of(runs[at][1]) for at in _RUN_PLACES[as_clubs]])


def _run_places(clubs: Mask) -> list[int]:
    """Where these clubs' runs stand in the catalogue, which is where any suit's would."""
    return [at for at, mask in _runs_up_to(clubs.bit_count()) if mask & clubs == mask]


@cache
def _runs_up_to(most_cards: int) -> list[tuple[int, Mask]]:
    return [(at, mask) for at, (mask, run) in enumerate(_runs_of(0)) if len(run) <= most_cards]


def _pieces(key: tuple[int, Mask]) -> tuple[Meld, ...]:
    code, cards = key
    melds = _among(_pieces_with(code, 5), cards)
    return tuple(sorted(melds, key=attrgetter("points"), reverse=True))


def trios_with(card: Card, cards: Mask) -> tuple[Meld, ...]:
    """The melds of three among these cards that hold the given one."""
    code = card._code
    if code == JOKER_CODE:
        return tuple([m for m in melds_in(cards) if m._size == 3 and m._mask >= ONE_JOKER])
    near = cards & _NEXT_TO[code]
    return _TRIOS[code, near] if near.bit_count() >= 3 else ()


_IN_RUNS = Memo(_in_runs, 1 << 13)
_IN_RUNS_WITH_JOKER = Memo(_in_runs_with_joker, 1 << 13)
_RUNS = Memo(_runs, 8192)
_RUN_PLACES = Memo(_run_places, 2048)
_SETS = Memo[Mask, tuple[Meld, ...]](lambda m: _among(_sets_of(lowest(m) % 13), m), 512)
_NEXT_TO = Memo[int, Mask](lambda code: _near(code, 3), JOKER_CODE)
_TRIOS = Memo[tuple[int, Mask], tuple[Meld, ...]](
    lambda key: _among(_pieces_with(key[0], 3), key[1]), 16384
)
#: The melds in a mask.
MELDS_OF = Memo(_melds_of, 8192)
#: The cards that can share a meld of up to five cards with a real card, by its code.
NEAR = Memo[int, Mask](lambda code: _near(code, 5), JOKER_CODE)
#: ``PIECES[code, cards & NEAR[code]]`` has the melds of up to five cards that hold this card,
#: the best first. A longer run splits into such pieces, which together are worth as much.
PIECES = Memo(_pieces, 16384)
