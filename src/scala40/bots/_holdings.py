"""The ways to read a hand: as melds, lay-offs, free jokers and loose cards."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from scala40 import JOKER, Meld, Rules, View
from scala40.bots._cards import Hand, pairs_in, without, without_jokers
from scala40.bots._questions import Duties
from scala40.bots._table import lay_off, place_joker
from scala40.solver import best_melds, melds_in

#: Melds that share no card.
Packing: TypeAlias = tuple[Meld, ...]

# Hands with several jokers have thousands of readings; only the best few are worth a look.
_MOST_PACKINGS = 16
_MOST_HOLDINGS = 6
# A longer run splits into pieces, which together are worth as much.
_LONGEST_PIECE = 5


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


def holdings(view: View, duties: Duties, *, spare: int) -> list[Holding]:
    """The readings that come closest to closing, each with at least ``spare`` loose cards."""
    hand = view.hand
    pieces = [meld for meld in melds_in(hand) if len(meld.cards) <= _LONGEST_PIECE]
    pieces.sort(key=lambda meld: -meld.points)
    packings = list(_packings(hand, pieces, {}).values())
    if not duties.opened:
        usable = for_opening(hand, view.rules)
        keep = max(duties.keep - (len(hand) - len(usable)), 0)
        packings.append(best_melds(usable, keep=keep).melds)
    found: dict[tuple[Hand, int, bool], Holding] = {}
    for melds in packings:
        for holding in _with_lay_offs(view, hand, melds):
            if len(holding.loose) >= spare and not (holding.jokers and pairs_in(holding.loose)):
                key = holding.loose, holding.jokers, holding.points >= duties.points_needed
                if key not in found or _merit(duties, holding) > _merit(duties, found[key]):
                    found[key] = holding
    best = sorted(found.values(), key=lambda holding: (_distance(holding), -holding.points))
    close = [one for one in best[:_MOST_HOLDINGS] if _distance(one) <= _distance(best[0]) + 1]
    if best and not duties.opened:
        richest = max(best, key=lambda holding: holding.points)
        if richest not in close:
            close.append(richest)
    return close


def for_opening(hand: Hand, rules: Rules) -> Hand:
    """The cards that an opening may hold."""
    return hand if rules.jokers_in_opening else without_jokers(hand)


def opening_worth(melds: Iterable[Meld], rules: Rules) -> int:
    return worth([meld for meld in melds if rules.jokers_in_opening or JOKER not in meld.cards])


def worth(melds: Iterable[Meld]) -> int:
    return sum([meld.points for meld in melds])


def _distance(holding: Holding) -> int:
    return len(holding.loose) - holding.jokers


def _merit(duties: Duties, holding: Holding) -> int:
    """Long melds help to open. After that short ones leave a choice of what to hold back."""
    return len(holding.lay_offs) if duties.opened else holding.points


def _packings(
    hand: Hand, pieces: list[Meld], known: dict[Hand, dict[Hand, Packing]]
) -> dict[Hand, Packing]:
    """Those of the pieces that leave few of the hand's cards, by the cards that they use."""
    held = frozenset(hand)
    pieces = [meld for meld in pieces if held.issuperset(meld.cards)]
    if not pieces:
        return {(): ()}
    useful = {card for meld in pieces for card in meld.cards}
    hand = tuple([card for card in hand if card in useful])
    if hand not in known:
        found = dict(_packings(hand[1:], pieces, known))
        for meld in [meld for meld in pieces if hand[0] in meld.cards]:
            for others, melds in _packings(without(hand, meld.cards), pieces, known).items():
                used = tuple(sorted(others + meld.cards))
                if used not in found or meld.points + worth(melds) > worth(found[used]):
                    found[used] = (meld, *melds)
        if len(found) > _MOST_PACKINGS:
            best = sorted(found, key=lambda used: used.count(JOKER) - len(without_jokers(used)))
            found = {used: found[used] for used in best[:_MOST_PACKINGS]}
        known[hand] = found
    return known[hand]


def _with_lay_offs(view: View, hand: Hand, melds: Packing) -> Iterator[Holding]:
    """The reading with these melds, and then with each free joker laid off as well."""
    left = rest = without(hand, [card for meld in melds for card in meld.cards])
    points = opening_worth(melds, view.rules)
    table = [*view.table, *melds]
    while True:
        left = without(left, [add.card for add in lay_off(table, left)])
        jokers = left.count(JOKER)
        yield Holding(
            melds, without(rest, left), jokers, without_jokers(left), points, tuple(table)
        )
        if not jokers or not place_joker(table, left):
            return
        left = without(left, [JOKER])
