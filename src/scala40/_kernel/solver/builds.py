"""Everything that one turn can do to one meld.

A *build* is a new meld, or a meld on the table, with any adds and swaps made on it. Builds on
different melds do not affect each other, apart from the jokers that pass between them. So a turn
is a choice of builds, and `moves_for` finds an order in which they can be played.
"""

from __future__ import annotations

from typing import Final, final

from scala40._kernel.rules.candidates import adds, swaps
from scala40._kernel.rules.cards import JOKER, REAL_CARDS, THE_JOKER, Card, CardSet
from scala40._kernel.rules.finding import melds_in
from scala40._kernel.rules.melds import LONGEST_RUN, Meld
from scala40._kernel.rules.moves import ADD, LAY, LAYS, SWAP, Move, aimed
from scala40._kernel.rules.turn import Turn

#: The target of a build that lays a new meld.
NEW: Final = -1

# Marks, for what a build means to the turn as a whole.
PLAYS_TAKEN: Final = 1  # It plays the taken card, as T5b asks.
OPENS_WITH_JOKER: Final = 2  # Its lay is part of the opening, and takes a joker from the hand.
LENDS: Final = 4  # It frees a joker that was there when the side opened.
BORROWS: Final = 8  # It plays a joker after the opening, only to swap it back.


@final
class Build:
    def __init__(
        self,
        meld: Meld,
        target: int,
        moves: list[Move],
        cards: CardSet,
        count: int,
        credit: int,
        jokers: int,
        marks: int,
    ) -> None:
        #: The meld as it ends up.
        self.meld: Final = meld
        self.target: Final = target
        #: Their targets are filled in by `moves_for`.
        self.moves: Final = moves
        #: The real cards that it takes from the hand, and how many those are.
        self.cards: Final = cards
        self.count: Final = count
        #: What it counts towards the opening.
        self.credit: Final = credit
        #: The jokers that the hand gains, less those that it spends.
        self.jokers: Final = jokers
        self.marks: Final = marks

    def then(self, move: Move, meld: Meld, jokers: int, marks: int) -> Build:
        """This build with one more add or swap."""
        real = move.cards & REAL_CARDS
        return Build(
            meld,
            self.target,
            [*self.moves, move],
            self.cards | real,
            self.count + (1 if real else 0),
            self.credit,
            self.jokers + jokers,
            self.marks | marks,
        )


def builds(turn: Turn, most_cards: int = LONGEST_RUN) -> list[Build]:
    """The builds of up to so many real cards, with the jokers that the hand holds or could free."""
    can_free = turn.swaps_once_opened() and turn.table.frees & turn.hand.cards != 0
    jokers = turn.hand.jokers + (1 if can_free and not turn.options.swap_sets_aside else 0)
    cards = turn.hand.cards | (THE_JOKER if jokers else 0)
    # Of two ways to the same end the first is kept: the most credit, then the fewest moves.
    waiting = sorted(_lays(turn, cards, most_cards), key=lambda build: (build.credit, build.count))
    for target, meld in enumerate(turn.table.melds):
        waiting.append(Build(meld, target, [], 0, 0, 0, 0, 0))
    if not turn.adds_once_opened():
        return waiting
    found: dict[tuple[Meld, int, int, int], Build] = {}
    while waiting:
        build = waiting.pop()
        key = build.meld, build.target, build.jokers, build.marks
        if key not in found:
            found[key] = build
            further = cards & REAL_CARDS if build.count < most_cards else 0
            further |= cards & THE_JOKER if jokers + build.jokers > 0 else 0
            waiting.extend(_next_builds(build, turn, further))
    return list(found.values())


def playable(found: list[Build]) -> CardSet:
    """The real cards that any of these builds plays."""
    cards = 0
    for build in found:
        cards |= build.cards
    return cards


def _lays(turn: Turn, cards: CardSet, most_cards: int) -> list[Build]:
    found = []
    for meld in turn.options.forms_of(melds_in(cards)):
        if meld.size > most_cards:
            continue
        moves, real = [LAYS[meld]], meld.cards & REAL_CARDS
        credit = 0 if turn.opened else turn.options.worth(meld)
        marks = PLAYS_TAKEN if turn.plays_taken(LAY, meld.cards) else 0
        if not meld.has_joker:
            found.append(Build(meld, NEW, moves, real, meld.size, credit, 0, marks))
            continue
        found.append(Build(meld, NEW, moves, real, meld.size - 1, 0, -1, marks))
        if credit and turn.hand.cards & turn.layable() & THE_JOKER:
            marks |= OPENS_WITH_JOKER
            found.append(Build(meld, NEW, moves, real, meld.size - 1, credit, -1, marks))
    return found


def _next_builds(build: Build, turn: Turn, cards: CardSet) -> list[Build]:
    meld, found = build.meld, []
    for add in adds(meld, 0, cards):
        marks = PLAYS_TAKEN if turn.plays_taken(ADD, add.cards) else 0
        spent = 1 if add.card == JOKER else 0
        found.append(build.then(add, meld.added(add.card, add.end), -spent, marks))
    for swap in swaps(turn.options, meld, 0, cards) if turn.options.swaps else []:
        card = swap.card
        marks = PLAYS_TAKEN if turn.plays_taken(SWAP, swap.cards) else 0
        if turn.options.swap_sets_aside:
            found.append(build.then(swap, meld.swapped(card), 0, marks))
        elif purpose := _purpose_of_swap(build, turn, card):
            found.append(build.then(swap, meld.swapped(card), 1, marks | purpose))
    return found


def _purpose_of_swap(build: Build, turn: Turn, card: Card) -> int:
    """`LENDS` or `BORROWS`, or 0 for a swap that gains nothing.

    To free a joker that was played in this same turn is to have played the real card instead,
    unless one of the two is the taken card. A taken joker has done its duty meanwhile, and a card
    that is swapped in the turn of the opening stays held back from the discard (T7).
    """
    if build.target != NEW and not build.jokers and not build.marks & LENDS:
        return LENDS
    if turn.taken == JOKER:
        matters = build.marks & PLAYS_TAKEN != 0
    else:
        matters = card == turn.taken and not turn.was_opened and not turn.owes_taken()
    if not matters or build.marks & BORROWS:
        return 0
    if build.marks & OPENS_WITH_JOKER:
        return 0 if build.marks & LENDS else LENDS
    return BORROWS


def moves_for(chosen: list[Build], table_size: int) -> list[Move]:
    """The builds' moves: the opening, the swaps that free jokers, and then the rest."""
    steps = []
    for index, build in enumerate(chosen):
        swaps_at = [at for at, move in enumerate(build.moves) if move.kind == SWAP]
        for at in range(len(build.moves)):
            if at == 0 and build.credit:
                stage = 0
            elif build.marks & LENDS and at <= swaps_at[0]:
                stage = 1
            elif build.marks & BORROWS and at <= swaps_at[-1]:
                stage = 2
            else:
                stage = 3 if build.target == NEW else 4
            steps.append((stage, index, at))
    moves, targets = [], [build.target for build in chosen]
    for _, index, at in sorted(steps):
        move = chosen[index].moves[at]
        if move.kind == LAY:
            targets[index] = table_size
            table_size += 1
            moves.append(move)
        else:
            moves.append(aimed(move.kind, move.card, targets[index], move.end))
    return moves
