"""Everything that one turn can do to one meld.

A *build* is a new meld, or a meld on the table, with any adds and swaps made on it. Builds on
different melds commute, apart from the jokers that pass between them. So a turn is a choice
of builds, and `moves_for` finds an order in which they can be played.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scala40._melds.finding import melds_in
from scala40._referee.turn import TurnState
from scala40._values.cards import JOKER, Card
from scala40._values.hand import JOKER_SHIFT, NO_JOKERS, ONE, ONE_JOKER, Hand, Mask, held, unpack
from scala40._values.meld import End, Meld
from scala40._values.moves import Add, Lay, Swap

# What a build does for the turn as a whole.
PLAYS_TAKEN = 1  # It plays the taken card, as T5b asks.
OPENS_WITH_JOKER = 2  # Its lay is part of the opening, and takes a joker from the hand.
LENDS = 4  # It frees a joker that was there when the side opened.
BORROWS = 8  # It plays a joker after the opening, only to swap it back.


class Step(NamedTuple):
    card: Card
    end: End | None
    is_swap: bool


class Build(NamedTuple):
    meld: Meld  # as it ends up
    target: int | None  # None for a new meld
    first: Meld  # as it was laid, or found
    steps: tuple[Step, ...] = ()
    cards: Mask = 0  # the real cards that it takes from the hand
    credit: int = 0  # towards the opening
    jokers: int = 0  # gained less spent
    marks: int = 0


def builds(turn: TurnState, hand: Hand) -> list[Build]:
    """The builds that the hand could make, if jokers were no object."""
    rules = turn.rules
    can_free = turn.swaps_once_opened and turn.table.frees & held(hand)
    cards = held(hand) | (ONE_JOKER if can_free and rules.joker_swap != "set_aside" else 0)
    starts = [Build(meld, target, meld) for target, meld in enumerate(turn.table.melds)]
    for meld in melds_in(cards):
        real = meld._mask & NO_JOKERS
        marks = PLAYS_TAKEN if turn.taken and meld._mask & ONE[turn.taken._code] else 0
        credit = 0 if turn.opened else meld.points
        if real == meld._mask:
            starts.append(Build(meld, None, meld, (), real, credit, 0, marks))
            continue
        starts.append(Build(meld, None, meld, (), real, 0, -1, marks))
        if credit and rules.jokers_in_opening and hand >= ONE_JOKER:
            starts.append(Build(meld, None, meld, (), real, credit, -1, marks | OPENS_WITH_JOKER))
    if not turn.adds_once_opened:
        return starts

    jokers = (hand >> JOKER_SHIFT) + bool(can_free)
    found: dict[tuple[object, ...], Build] = {}

    def grow(build: Build) -> None:
        key = build.meld, build.target, build.jokers, build.marks
        if key not in found and build.jokers >= -jokers:
            found[key] = build
            for larger in _next_builds(build, turn, cards):
                grow(larger)

    # Of two ways to the same end the first is kept: the most credit, then the fewest moves.
    for build in sorted(starts, key=lambda build: (-build.credit, -build.meld._size)):
        grow(build)
    return list(found.values())


def _next_builds(build: Build, turn: TurnState, cards: Mask) -> Iterator[Build]:
    meld, target, first, steps, used, credit, jokers, marks = build
    if not cards & (meld._fits | meld._frees):
        return
    taken = turn.taken if turn.was_opened else None  # Else only a lay plays it.
    for card in unpack(cards & meld._fits):
        bit, spent = ONE[card._code], card is JOKER
        ends: Sequence[End | None] = (None,)
        if bit & meld._fits_low & meld._fits_high:
            ends = ("low", "high")
        for end in ends:
            yield Build(
                meld.add(card, end),
                target,
                first,
                (*steps, Step(card, end, False)),
                used | bit & NO_JOKERS,
                credit,
                jokers - spent,
                marks | (card is taken),
            )
    for card in unpack(cards & meld._frees):
        mark = _swap_mark(build, turn, card)
        if mark is not None:
            yield Build(
                meld.swap(card),
                target,
                first,
                (*steps, Step(card, None, True)),
                used | ONE[card._code],
                credit,
                jokers + (turn.rules.joker_swap != "set_aside"),
                marks | mark | (card is taken),
            )


def _swap_mark(build: Build, turn: TurnState, card: Card) -> int | None:
    """How a swap on this build is marked, or None if it is forbidden or gains nothing.

    To free a joker that was played in this same turn is to have played the real card instead,
    unless the joker is then set aside, or one of the two is the taken card: a taken joker has
    done its duty meanwhile, and a card swapped in an opening turn stays held back (T7).
    """
    if not turn.swaps_once_opened:
        return None
    if turn.rules.joker_swap == "set_aside":
        return 0
    if build.target is not None and not build.jokers and not build.marks & LENDS:
        return LENDS
    if turn.taken is JOKER:
        matters = bool(build.marks & PLAYS_TAKEN)
    else:
        matters = card is turn.taken and not turn.was_opened and not turn.card_owed
    if not matters or build.marks & BORROWS:
        return None
    if build.marks & OPENS_WITH_JOKER:
        return None if build.marks & LENDS else LENDS
    return BORROWS


def moves_for(chosen: Sequence[Build], turn: TurnState) -> list[Lay | Add | Swap]:
    """The builds' moves: the opening, the swaps that free jokers, and then the rest."""
    moves: list[Lay | Add | Swap] = []
    targets = {i: build.target for i, build in enumerate(chosen) if build.target is not None}
    done = [0] * len(chosen)

    def play(index: int, steps: int) -> None:
        build = chosen[index]
        if index not in targets:
            targets[index] = len(turn.table.melds) + sum(isinstance(m, Lay) for m in moves)
            moves.append(Lay(build.first))
        for card, end, is_swap in build.steps[done[index] : steps]:
            moves.append(Swap(card, targets[index]) if is_swap else Add(card, targets[index], end))
        done[index] = steps

    for index, build in enumerate(chosen):
        if build.credit:
            play(index, 0)
    for mark, which in (LENDS, 0), (BORROWS, -1):
        for index, build in enumerate(chosen):
            if build.marks & mark:
                play(index, [n for n, step in enumerate(build.steps, 1) if step.is_swap][which])
    for index in sorted(range(len(chosen)), key=lambda index: chosen[index].target is not None):
        play(index, len(chosen[index].steps))
    return moves
