"""What a player may mean by putting some cards down. The library finds and judges each way."""

from collections.abc import Sequence
from functools import reduce

from scala40 import JOKER, Card, Lay, Meld, Move, Scala40Error, Swap, View
from scala40.solver import ways_to_add, ways_to_lay

from .messages import show_meld
from .protocol import Json, texts

Way = tuple[Move, ...]


def ways_to_put(view: View, cards: Sequence[Card], target: int | None) -> Sequence[Way]:
    """The ways to put these cards on a meld, or with ``None`` to lay them; else the refusal."""
    return _as_new_melds(view, cards) if target is None else _onto_meld(view, cards, target)


def preview(view: View, way: Way) -> Json:
    """A way as the page shows it: the melds that it makes or changes."""
    after = reduce(View.after, way, view)
    melds = [meld for n, meld in enumerate(after.table) if (meld,) != view.table[n : n + 1]]
    return {
        "moves": texts(way),
        "melds": [show_meld(meld) for meld in melds],
        "points": sum(meld.worth(view.rules) for meld in melds),
        "opened": after.seat in after.opened,
    }


def _as_new_melds(view: View, cards: Sequence[Card]) -> Sequence[Way]:
    """The ways to lay these cards, in as few melds as they allow."""
    try:
        ways = ways_to_lay(view, cards)
    except Scala40Error:
        # A meld that does not open by itself may still be the first of several.
        lays = map(Lay, Meld.readings(cards, rules=view.rules))
        firsts = [(lay,) for lay in lays if not view.why_not(lay)]
        if not firsts:
            raise
        return firsts
    fewest = min(map(len, ways))
    return [way for way in ways if len(way) == fewest]


def _onto_meld(view: View, cards: Sequence[Card], target: int) -> Sequence[Way]:
    """Nobody means to add a joker and swap it straight back, unless nothing else is legal."""
    ways = ways_to_add(view, cards, target)
    if JOKER in view.table[target]:
        return ways
    return [way for way in ways if not any(isinstance(move, Swap) for move in way)] or ways
