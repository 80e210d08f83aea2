"""The turn that leaves the fewest points in hand.

Trying moves in every order would take seconds. Instead the endings of the turn (what stays in
the hand, and what is discarded) are tried from the cheapest up, until the rest of the hand
can be put into builds. Only endings that the builds could possibly leave are looked at.
"""

from collections.abc import Iterator
from functools import reduce
from heapq import heapify, heappop, heappush
from operator import or_

from scala40._melds.packing import joined
from scala40._referee.builds import PLAYS_TAKEN, moves_for
from scala40._referee.cover import BuildSet, Cover, members
from scala40._referee.search import closing_melds, opens
from scala40._referee.turn import TurnState
from scala40._referee.verdict import discardable, not_just_taken
from scala40._values.cards import COSTS, JOKER, Card, cost_of
from scala40._values.hand import NO_JOKERS, ONE, ONE_JOKER, Hand, Mask, held, lowest, size, unpack
from scala40._values.moves import Discard, Lay, Move

#: Builds that must not be chosen, and sets of builds from each of which one must be.
Terms = tuple[BuildSet, tuple[BuildSet, ...]]

# A cost is the points left in hand, and then whether a joker is thrown away to get there.
Cost = tuple[int, bool]
_NOT_CLOSED = 1, False
_ANY_COST = 1000, False
_ACE = COSTS[0]


def best_moves(turn: TurnState, hand: Hand) -> tuple[Move, ...]:
    """The rest of a turn that can be finished, discard included."""
    if not turn.opened and (melds := closing_melds(turn, hand, turn.card_owed)) is not None:
        (last,) = unpack(hand - sum(meld._mask for meld in melds))
        return (*map(Lay, joined(melds)), Discard(last))
    moves: tuple[Move, ...] = ()
    cost = _ANY_COST
    if cards := discardable(turn, hand, held(hand)):
        card = min(reversed(unpack(cards)), key=lambda card: _cost(turn, hand, card))
        moves, cost = (Discard(card),), _cost(turn, hand, card)
    if turn.opened or opens(turn, hand):
        return _plan(turn, hand, cost) or moves
    return moves


def can_close(turn: TurnState, hand: Hand) -> bool:
    """For a side that has opened."""
    return turn.keep == 1 and bool(_plan(turn, hand, _NOT_CLOSED))


def _cost(turn: TurnState, left: Hand, discard: Card) -> Cost:
    return cost_of(unpack(left - ONE[discard._code]), turn.rules), discard is JOKER


def _plan(turn: TurnState, hand: Hand, to_beat: Cost) -> tuple[Move, ...]:
    """The best turn in which the side is or gets opened, if it beats the given cost."""
    cover = Cover(turn, hand)
    demands = _Demands(cover)
    for left, discard in _endings(cover, hand, to_beat):
        cards = (hand & NO_JOKERS) - (left & NO_JOKERS)
        for barred, wanted in demands.of(left, discard):
            chosen = cover.find(cards, left // ONE_JOKER, barred, wanted)
            if chosen is not None:
                return (*moves_for(chosen, turn), Discard(discard))
    return ()


def _endings(cover: Cover, hand: Hand, to_beat: Cost) -> Iterator[tuple[Hand, Card]]:
    """The cards that might be left before the discard, and the discard, the cheapest first."""
    turn = cover.turn
    lone_ace = turn.rules.lone_ace_points
    # What each part of the hand leaves of the real cards, their points, and the highest.
    lefts = [hand & NO_JOKERS]
    points = [sum(COSTS[card._code] for card in unpack(lefts[0]))]
    unplaceable = unpack(held(lefts[0]) - sum(cover.copies))
    highest = [max((COSTS[card._code] for card in unplaceable), default=0)]
    for card, copies in cover.copies.items():
        cost = COSTS[lowest(card)]
        lefts = [left - count * card for count in range(copies + 1) for left in lefts]
        points = [total - count * cost for count in range(copies + 1) for total in points]
        highest = [max(high, cost) for high in highest] * copies + highest
    # A part waits at the least that it could cost, and is then replaced by its endings.
    # Two cards may end as a lone ace, which can cost less than it counts here.
    queue: list[tuple[Cost, int, Hand, Card | None]] = [
        ((least if least > _ACE else min(least, lone_ace), False), part, 0, None)
        for part in members(reduce(or_, cover.coverable.values()))
        for least in [points[part] - highest[part]]
    ]
    heapify(queue)
    while queue and queue[0][0] < to_beat:
        _, part, left, discard = heappop(queue)
        if discard is not None:
            yield left, discard
            continue
        for gain, parts in cover.coverable.items():
            left = lefts[part] + (cover.jokers + gain) * ONE_JOKER
            if parts >> part & 1 and left > 0 and size(left) >= turn.keep:
                for discard in unpack(held(left)):
                    heappush(queue, (_cost(turn, left, discard), part, left, discard))


class _Demands:
    """T5b and T7, as demands on the builds."""

    def __init__(self, cover: Cover) -> None:
        self.cover = cover
        self.playing_taken = cover.those(lambda build: build.marks & PLAYS_TAKEN)
        self.fitting: dict[Mask, BuildSet] = {}

    def of(self, left: Hand, discard: Card) -> Iterator[Terms]:
        """The different ways in which this discard from these cards would be allowed."""
        turn, cards = self.cover.turn, held(left)
        others = cards if turn.taken is None else not_just_taken(turn.taken, left, cards)
        if turn.card_owed or others != cards:
            for barred, wanted in self._against_the_table(cards, discard):
                yield barred, (self.playing_taken, *wanted)
        if not turn.card_owed and others & ONE[discard._code]:
            unplayed = self.playing_taken if others != cards else 0
            for barred, wanted in self._against_the_table(others, discard):
                yield barred | unplayed, wanted

    def _against_the_table(self, cards: Mask, discard: Card) -> Iterator[Terms]:
        """The discard is to fit nothing, or else each of the cards is to fit something."""
        turn, bit = self.cover.turn, ONE[discard._code]
        if turn.rules.discard_playable != "never" or cards == bit:
            yield 0, ()
            return
        targets = (target for target, meld in enumerate(turn.table.melds) if meld._fits & bit)
        yield self._fitting(bit), tuple(self.cover.on_target[target] for target in targets)
        yield 0, tuple(self._fitting(1 << place) for place in members(cards))

    def _fitting(self, card: Mask) -> BuildSet:
        if card not in self.fitting:
            self.fitting[card] = self.cover.those(lambda build: build.meld._fits & card)
        return self.fitting[card]
