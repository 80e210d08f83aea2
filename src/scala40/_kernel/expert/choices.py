"""The ways to play the rest of a turn that are worth weighing. All of them are legal."""

from __future__ import annotations

from typing import Final, final

from scala40._kernel.expert.shape import Reader, lay_offs, next_in_line
from scala40._kernel.rules.candidates import candidates
from scala40._kernel.rules.cards import (
    COSTS,
    REAL_CARDS,
    THE_JOKER,
    Card,
    CardSet,
    just,
    listed,
    set_of,
)
from scala40._kernel.rules.finding import meldable
from scala40._kernel.rules.finishing import can_finish, can_open
from scala40._kernel.rules.hand import Hand
from scala40._kernel.rules.moves import LAY, SWAP, Move
from scala40._kernel.rules.turn import Turn
from scala40._kernel.solver.pairs import PAIRS, PAIRS_WITH, pairing_with, pairs_in
from scala40._kernel.solver.planner import best_turn


@final
class Play:
    """Some lays, adds and swaps, and the turn that they lead to."""

    def __init__(self, moves: list[Move], turn: Turn) -> None:
        self.moves: Final = moves
        self.turn: Final = turn

    def then(self, move: Move) -> Play:
        return Play([*self.moves, move], self.turn.after(move))


def closing_play(turn: Turn) -> Play | None:
    """A play that leaves only the discard, if there is one."""
    if turn.keep > 1 or _stranded(turn).size > 1:
        return None
    play = _fullest_play(turn)
    return play if play.turn.hand.size == 1 else None


def plays(turn: Turn, reader: Reader, width: int) -> list[Play]:
    """Plays after which a card may be discarded, the shortest first. There is at least one.

    A rich hand has thousands, so of each length only the ``width`` tidiest are followed.
    """
    found: list[Play] = []
    level, may_play = [Play([], turn)], turn.opened or can_open(turn)
    seen: set[tuple[int, int, int, int, int, int, int, int]] = set()
    while level:
        longer: list[Play] = []
        for play in level:
            moves = candidates(play.turn) if may_play else []
            swaps = _free_swaps(play.turn, moves)
            if not swaps and play.turn.discardable():
                found.append(play)
            for move in swaps or moves:
                further = play.then(move)
                key = _outcome(further.turn)
                if key not in seen:
                    seen.add(key)
                    if can_finish(further.turn):
                        longer.append(further)
        if len(longer) > width:
            ranks = sorted([(_untidiness(p.turn, reader), at) for at, p in enumerate(longer)])
            longer = [longer[at] for _, at in ranks[:width]]
        level = longer
    return found or [_fullest_play(turn)]


def discards(turn: Turn, reader: Reader) -> list[Card]:
    """The discards that break no meld and give no joker away, or else all that are legal."""
    allowed = turn.discardable()
    allowed = allowed & REAL_CARDS or allowed
    hand, placed = turn.hand.with_jokers(0), placed_cards(turn, turn.hand)
    loose, spare = reader.loose(hand, placed), 0
    if not turn.table.melds:
        # Nothing presses yet, so no pair is broken while there is a choice of cards without one.
        idle = allowed & (loose.once & ~pairing_with(hand.once) | loose.twice)
        if idle.bit_count() > 1:
            return listed(idle)
    for card in listed(allowed & REAL_CARDS):
        if loose.has(card) or reader.loose(hand.minus(card), placed).size <= loose.size:
            spare |= just(card)
    return listed(spare or allowed)


def worth_keeping(turn: Turn, reader: Reader, live: CardSet) -> CardSet:
    """The cards of pairs that a ``live`` card completes, if an idle card costs at least as much.

    A second copy is *idle* if it pairs with fewer than two cards of the hand. Once the side has
    opened, so is a card that is in no such pair and is not next in line for a run on the table.
    """
    loose = reader.loose(turn.hand.with_jokers(0), placed_cards(turn, turn.hand))
    paired = 0
    for pair in pairs_in(turn.hand.once):
        if PAIRS[pair] & live and (pair & loose.once == pair):
            paired |= pair
    idle = loose.once & ~pairing_with(turn.hand.once & ~loose.once) & ~paired if turn.opened else 0
    idle &= ~next_in_line(turn.table) & ~turn.table.fits
    for twin in listed(loose.twice):
        idle |= just(twin) if (PAIRS_WITH[twin] & turn.hand.once).bit_count() < 2 else 0
    most = max([0] + [COSTS[card] for card in listed(idle & turn.discardable())])
    return set_of([card for card in listed(paired & ~loose.twice) if COSTS[card] <= most])


def may_lay(turn: Turn) -> bool:
    """Whether the hand holds a meld that it may lay."""
    return any(move.kind == LAY and can_finish(turn.after(move)) for move in candidates(turn))


def placed_cards(turn: Turn, hand: Hand) -> CardSet:
    """The real cards of this hand that the table has a place for, by an add or a swap."""
    return lay_offs(turn.table, hand.once) | swappable(turn) & hand.once


def swappable(turn: Turn) -> CardSet:
    """The cards that a joker on the table stands for, if the rules allow swaps."""
    return turn.table.frees if turn.options.swaps else 0


def _fullest_play(turn: Turn) -> Play:
    play = Play([], turn)
    for move in best_turn(turn)[:-1]:
        play = play.then(move)
    return play


def _stranded(turn: Turn) -> Hand:
    """Cards that no play can put down. Two rule out closing, so the planner need not run."""
    hand, table = turn.hand, turn.table
    if hand.jokers or hand.cards & table.frees:
        playable = meldable(hand.cards | THE_JOKER)
        for meld in table.melds:
            playable |= meld.family
    else:
        playable = meldable(hand.cards) | lay_offs(table, hand.once)
    return hand.only(~playable)


def _free_swaps(turn: Turn, moves: list[Move]) -> list[Move]:
    """A joker that may be kept does all that the card which frees it could do."""
    if turn.options.swap_owes_joker or turn.options.swap_sets_aside:
        return []
    return [move for move in moves if move.kind == SWAP and can_finish(turn.after(move))]


def _outcome(turn: Turn) -> tuple[int, int, int, int, int, int, int, int]:
    """Plays that agree in these are as good as the same."""
    hand, table, needed = turn.hand, turn.table, turn.points_needed()
    owed = turn.jokers_owed
    return hand.once, hand.twice, hand.jokers, table.fits, table.frees, turn.taken, needed, owed


def _untidiness(turn: Turn, reader: Reader) -> tuple[int, int, int]:
    hand = turn.hand
    return reader.loose(hand, placed_cards(turn, hand)).size, -hand.jokers, hand.size
