"""What the environments ask the kernel. Cards are their numbers, from 0 to 52."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from scala40 import Game, Meld, View
from scala40._game.visible import round_of
from scala40._kernel import counting, dealing
from scala40._kernel.cards import JOKER, has
from scala40._kernel.finishing import can_finish
from scala40._kernel.hand import hand_of, whole_deck
from scala40._kernel.piles import NOWHERE
from scala40._kernel.round import NOBODY
from scala40._kernel.table import Table
from scala40._values.meld import from_kernel

# Chance.


def is_card_due(game: Game) -> bool:
    return round_of(game).piles.due != NOWHERE


def receiver_of(game: Game) -> int | None:
    """The seat that alone will see the card that is due."""
    seat = dealing.receiver(round_of(game))
    return None if seat == NOBODY else seat


def stock_of(game: Game) -> bytes:
    return round_of(game).piles.stock


def reshuffles_of(game: Game) -> int:
    return round_of(game).piles.reshuffles


# Resampling.


def hidden_cards(game: Game, seat: int) -> Counter[int]:
    """The cards in this seat's hand that nobody else knows of."""
    round = round_of(game)
    return Counter(round.hands[seat].listed()) - Counter(round.seen.known[seat].listed())


def could_finish(game: Game, hidden: Iterable[int]) -> bool:
    """Whether the seat to move could finish its turn, if these were its hidden cards."""
    round = round_of(game)
    return can_finish(
        round.turn.holding(hand_of([*round.seen.known[round.seat].listed(), *hidden]))
    )


def clue_of_discard(game: Game, discard: int) -> tuple[bool, frozenset[int] | None]:
    """What a discard that does not close tells of the rest of the hand, since T7 allowed it.

    The answer is whether the hand must hide another copy, and which cards it can hide at all.
    ``None`` is any card.
    """
    round = round_of(game)
    turn, hand = round.turn, round.seen.known[round.seat]
    hand = hand if hand.has(discard) else hand.plus(discard)
    hides_copy = has(turn.holding(hand).just_taken(), discard)
    if has(turn.holding(whole_deck(2)).discardable(), discard):
        return hides_copy, None
    hand = hand.plus(discard) if hides_copy else hand
    cards = range(JOKER + 1)
    kept = [card for card in cards if has(turn.holding(hand.plus(card)).discardable(), discard)]
    return hides_copy, frozenset(kept)


# Observations. A count of cards has a byte for each card.


class Counts(NamedTuple):
    hand: bytes
    unseen: bytes
    in_pile: bytes
    #: By seat.
    known: list[bytes]
    #: The pile's cards, with the top one last.
    pile: bytes
    drawn: int
    taken: int
    #: Whether the side had opened and may close, the points that it needs, and the jokers owed.
    turn: tuple[bool, bool, int, int]
    turn_number: int
    table: "TableCounts"


class TableCounts(NamedTuple):
    cards: bytes
    fits: bytes
    frees: bytes
    melds: tuple[Meld, ...]


def counts_of(view: View) -> Counts:
    round, seat = round_of(view), NOBODY if view.seat is None else view.seat
    turn, piles = round.turn, round.piles
    return Counts(
        counting.copies_in(round.hands[seat]),  # For a spectator, every hand is face down.
        counting.unseen(round, seat),
        counting.tally(piles.pile),
        list(map(counting.copies_in, round.seen.known)),
        piles.pile,
        piles.drawn,
        turn.taken,
        (turn.was_opened, turn.keep == 1, turn.points_needed(), turn.jokers_owed),
        round.turn_number,
        _table_counts(turn.table),
    )


@lru_cache(256)
def _table_counts(table: Table) -> TableCounts:
    cards = counting.tally(b"".join([meld.order for meld in table.melds]))
    fits, frees = counting.members(table.fits), counting.members(table.frees)
    return TableCounts(cards, fits, frees, tuple(map(from_kernel, table.melds)))
