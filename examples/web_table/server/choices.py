"""What a player may mean by putting some cards down. The library judges each way."""

from collections.abc import Sequence
from functools import reduce

from scala40 import Add, Card, Lay, Meld, Move, Scala40Error, Swap, View
from scala40.solver import ways_to_lay

from .table import Json

Way = tuple[Move, ...]


def ways_to_put(view: View, cards: Sequence[Card], target: int | None) -> Sequence[Way]:
    """The ways to put these cards on a meld, or with ``None`` to lay them; else the refusal."""
    return _as_new_melds(view, cards) if target is None else _onto_meld(view, cards, target)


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
    """The ways to add or swap all these cards into one meld: one way for each outcome."""
    ways: dict[View, tuple[Way, list[Card]]] = {view: ((), list(cards))}
    for _ in cards:
        longer = {
            before.after(move): ((*way, move), _without(rest, move.card))
            for before, (way, rest) in ways.items()
            for move in before.legal_moves()
            if isinstance(move, Add | Swap) and move.target == target and move.card in rest
        }
        if not longer:
            stuck, (_, rest) = next(iter(ways.items()))
            raise _why_stuck(stuck, rest[0], target)
        ways = longer
    return [way for way, _ in ways.values()]


def preview(view: View, way: Way) -> Json:
    """A way as the page shows it: the melds that it makes or changes."""
    after = reduce(View.after, way, view)
    melds = [meld for n, meld in enumerate(after.table) if (meld,) != view.table[n : n + 1]]
    return {
        "moves": [str(move) for move in way],
        "melds": [show_meld(meld) for meld in melds],
        "points": sum(meld.worth(view.rules) for meld in melds),
        "opened": after.seat in after.opened,
    }


def show_meld(meld: Meld) -> Json:
    return {
        "cards": [str(card) for card in meld.cards],
        "joker": [str(card) for card in meld.joker_stands_for],
    }


def _without(cards: list[Card], card: Card) -> list[Card]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def _why_stuck(view: View, card: Card, target: int) -> Scala40Error:
    """The refusal of the move that the player most likely meant."""
    moves = Add(card, target), Add(card, target, "low"), Swap(card, target)
    errors = [error for move in moves if (error := view.why_not(move))]
    telling = (
        error
        for error in errors
        if error.code not in ("does_not_fit", "ambiguous_end", "does_not_free_joker")
        and (error.code != "swap_forbidden" or card in view.table[target].joker_stands_for)
    )
    return next(telling, errors[0])
