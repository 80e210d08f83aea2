"""The ways to read a hand: as melds, lay-offs, free jokers and loose cards."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from scala40._lang.words import JOKER_CODE
from scala40._melds.finding import NEAR, PIECES, melds_in
from scala40._melds.memo import Memo
from scala40._melds.packing import Packing, best_packing, useful_part, worth
from scala40._referee.turn import TurnState
from scala40._values.cards import CARDS, JOKER
from scala40._values.hand import (
    JOKER_SHIFT,
    NO_JOKERS,
    ONE,
    ONE_JOKER,
    Hand,
    Mask,
    held,
    lowest,
    size,
)
from scala40._values.meld import End, Meld
from scala40._values.moves import Add

# Hands with several jokers have thousands of readings; only the best few are worth a look.
_MOST_PACKINGS = 16
_MOST_HOLDINGS = 6


class Holding(NamedTuple):
    """One reading of a hand."""

    melds: Packing
    #: Cards that can be added to the table or to those melds.
    lay_offs: Hand
    #: Jokers that are in neither.
    jokers: int
    #: The real cards that are left.
    loose: Hand
    #: What the melds are worth towards the opening.
    points: int
    #: The table as it would be with the melds and the lay-offs on it.
    table: tuple[Meld, ...]


class Pair(NamedTuple):
    """Two real cards, and a third that makes them a meld."""

    worth: int
    cards: Mask
    out: Mask
    is_run: bool


def holdings(turn: TurnState, hand: Hand, *, spare: int) -> list[Holding]:
    """The readings that come closest to closing, each with at least ``spare`` loose cards."""
    packings = list(_packings(hand, {}).values())
    if not turn.opened:
        usable = hand if turn.rules.jokers_in_opening else hand & NO_JOKERS
        packings.append(best_packing(usable, size(hand) - turn.keep))
    found: dict[tuple[Hand, int, int], Holding] = {}
    for melds in packings:
        for holding in _with_lay_offs(turn, hand, melds):
            if size(holding.loose) >= spare and not (holding.jokers and pairs_in(holding.loose)):
                key = holding.loose, holding.jokers, holding.points >= turn.points_needed
                if key not in found or _merit(turn, holding) > _merit(turn, found[key]):
                    found[key] = holding
    best = sorted(found.values(), key=lambda holding: (_distance(holding), -holding.points))
    close = [one for one in best[:_MOST_HOLDINGS] if _distance(one) <= _distance(best[0]) + 1]
    if best and not turn.opened:
        richest = max(best, key=lambda holding: holding.points)
        if richest not in close:
            close.append(richest)
    return close


def _distance(holding: Holding) -> int:
    return size(holding.loose) - holding.jokers


def _merit(turn: TurnState, holding: Holding) -> int:
    """Long melds help to open. After that short ones leave a choice of what to hold back."""
    return size(holding.lay_offs) if turn.opened else holding.points


def _packings(hand: Hand, known: dict[Hand, dict[Hand, Packing]]) -> dict[Hand, Packing]:
    """Melds that leave few cards, by the cards that they use."""
    hand = useful_part(hand)
    if not hand:
        return {0: ()}
    if hand not in known:
        code = lowest(hand)
        found = dict(_packings(hand - ONE[code], known))
        for meld in PIECES[code, held(hand) & NEAR[code]]:
            for used, melds in _packings(hand - meld._mask, known).items():
                rival = found.get(used + meld._mask)
                if rival is None or meld.points + worth(melds) > worth(rival):
                    found[used + meld._mask] = (meld, *melds)
        if len(found) > _MOST_PACKINGS:
            best = sorted(found, key=lambda used: (used >> JOKER_SHIFT) - size(used & NO_JOKERS))
            found = {used: found[used] for used in best[:_MOST_PACKINGS]}
        known[hand] = found
    return known[hand]


def _with_lay_offs(turn: TurnState, hand: Hand, melds: Packing) -> Iterator[Holding]:
    """The reading with these melds, and then with each free joker laid off as well."""
    rest = hand - sum([meld._mask for meld in melds])
    points = opening_worth(turn, melds)
    table = [*turn.table.melds, *melds]
    left = rest
    while True:
        left -= sum([ONE[add.card._code] for add in lay_off(table, left & NO_JOKERS)])
        jokers = left >> JOKER_SHIFT
        yield Holding(melds, rest - left, jokers, left & NO_JOKERS, points, tuple(table))
        if not jokers or not place_joker(table, left & NO_JOKERS):
            return
        left -= ONE_JOKER


def opening_worth(turn: TurnState, melds: Iterable[Meld]) -> int:
    counts_jokers = turn.rules.jokers_in_opening
    return sum([meld.points for meld in melds if counts_jokers or meld._mask < ONE_JOKER])


def lay_off(table: list[Meld], cards: Hand) -> list[Add]:
    """Add to this table whichever of these real cards fit. Runs come first: they go on."""
    adds = []
    while cards:
        mask = held(cards)
        targets = [target for target, meld in enumerate(table) if meld._fits & mask]
        if not targets:
            break
        target = max(targets, key=lambda target: table[target]._start > 0)
        code = lowest(table[target]._fits & mask)
        table[target], end = _ADDED[table[target], code][0]
        adds.append(Add(CARDS[code], target, end))
        cards -= ONE[code]
    return adds


def place_joker(table: list[Meld], cards: Hand) -> Add | None:
    """Add a joker where it lets one of these cards follow, or else where least can follow."""
    mask = held(cards)
    places = [
        (bool(grown._fits & mask), meld._fits.bit_count() - grown._fits.bit_count(), target, index)
        for target, meld in enumerate(table)
        if meld._fits >= ONE_JOKER
        for index, (grown, _) in enumerate(_ADDED[meld, JOKER_CODE])
    ]
    if not places:
        return None
    *_, target, index = max(places)
    table[target], end = _ADDED[table[target], JOKER_CODE][index]
    return Add(JOKER, target, end)


def _added(key: tuple[Meld, int]) -> tuple[tuple[Meld, End | None], ...]:
    meld, code = key
    if meld._fits_low & meld._fits_high & ONE[code]:
        return (meld.add(CARDS[code], "high"), "high"), (meld.add(CARDS[code], "low"), "low")
    return ((meld.add(CARDS[code]), None),)


_ADDED = Memo(_added, 2048)


def codes_in(hand: Hand) -> list[int]:
    """The codes of a hand's real cards, each once."""
    codes, mask = [], held(hand) & NO_JOKERS
    while mask:
        codes.append(lowest(mask))
        mask &= mask - 1
    return codes


def pairs_in(hand: Hand) -> list[Pair]:
    """Each way in which one more real card would make a meld of three, the richest first."""
    found: list[Pair] = []
    for first, second in combinations(codes_in(hand), 2):
        if NEIGHBOURS[first] & ONE[second]:
            found += _PAIRS[ONE[first] | ONE[second]]
    found.sort(reverse=True)
    return found


def _pairs(cards: Mask) -> tuple[Pair, ...]:
    return tuple(
        Pair(meld.points, cards, ONE[out._code], meld.kind == "run")
        for meld in melds_in(cards | ONE_JOKER)
        for out in meld.joker_stands_for
    )


def _partners(code: int) -> tuple[Mask, ...]:
    near = NEAR[code] & NO_JOKERS
    return tuple(m._mask - ONE[code] for m in PIECES[code, near] if m._size == 3)


def _neighbours(code: int) -> Mask:
    mask = 0
    for pair in PARTNERS[code]:
        mask |= pair
    return mask


_PAIRS = Memo(_pairs, 256)
#: By a real card's code: each two cards that make a meld with it, and all such cards.
PARTNERS = Memo(_partners, JOKER_CODE)
NEIGHBOURS = Memo(_neighbours, JOKER_CODE)
