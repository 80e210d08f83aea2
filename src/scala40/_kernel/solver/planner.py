"""The turn that leaves the fewest points in hand, and the cards that would open or close.

Trying moves in every order would take seconds. Instead the *endings* of the turn (the hand that is
left, and the card discarded from it) are tried from the cheapest up, until the rest of the hand can
be put into builds. Only endings that the builds could possibly leave are looked at.
"""

from heapq import heapify, heappop, heappush
from typing import Final

from scala40._kernel.rules.cards import (
    ACES,
    ALL_CARDS,
    COSTS,
    JOKER,
    NO_CARD,
    REAL_CARDS,
    THE_JOKER,
    Card,
    CardSet,
    has,
    just,
    listed,
)
from scala40._kernel.rules.finishing import can_open, closing_melds, reaches_opening
from scala40._kernel.rules.hand import NO_HAND, Hand
from scala40._kernel.rules.moves import DISCARDS, LAYS, Move
from scala40._kernel.rules.packing import LONGEST_PIECE, whole_packing, with_runs_joined
from scala40._kernel.rules.turn import Turn
from scala40._kernel.solver.builds import Build, builds, moves_for, playable
from scala40._kernel.solver.cover import Cover
from scala40._kernel.solver.parts import members

# The cost of an ending is twice the points that it leaves, and one more if it throws a joker away.
_ANY_COST: Final = 10_000_000


def best_turn(turn: Turn) -> list[Move]:
    """The rest of a turn that can be finished, with its discard."""
    # Without opening, any close will do, even one that discards a joker.
    melds = None if turn.opened else closing_melds(turn, turn.card_owed())
    lays = [LAYS[turn.options.forms_of([meld])[0]] for meld in with_runs_joined(melds or [])]
    turn = turn.after_all(lays)
    moves, cost = lays, _ANY_COST
    for card in reversed(listed(turn.discardable())):
        if _cost(turn, turn.hand, card) < cost:
            moves, cost = [*lays, DISCARDS[card]], _cost(turn, turn.hand, card)
    if not lays and (turn.opened or reaches_opening(turn)):
        return _cheaper_turn(turn, cost) or moves
    return moves


def closing_plays(turn: Turn, lasts: CardSet) -> list[list[Move]]:
    """For each of these cards that can be the closing discard, moves that play all the others."""
    found: list[list[Move]] = []
    if turn.keep > 1:
        return found
    cover = Cover(turn, builds(turn)) if turn.opened or reaches_opening(turn) else None
    for last in listed(lasts & (turn.hand.cards | THE_JOKER)):
        left, rest = NO_HAND.plus(last), turn.hand.minus(last)
        if cover is not None and cover.might_leave(left):
            chosen = _builds_for(cover, turn, left, last)
            if chosen is not None:
                found.append(moves_for(chosen, len(turn.table.melds)))
                continue
        if not turn.opened and turn.options.close_without_opening and turn.hand.has(last):
            melds = with_runs_joined(whole_packing(rest) or [])
            if melds:
                found.append([LAYS[turn.options.forms_of([meld])[0]] for meld in melds])
    return found


def outs(turn: Turn, cards: list[Card]) -> list[Card]:
    """Those of these cards whose draw would let the side open or, once opened, close."""
    if not turn.opened:
        return [card for card in cards if can_open(turn.holding(turn.hand.plus(card)))]
    if turn.keep > 1:
        return []
    sure = _plain_outs(turn)
    return [c for c in cards if has(sure, c) or _can_close(turn.holding(turn.hand.plus(c)))]


def _plain_outs(turn: Turn) -> CardSet:
    """Some of the cards that would close, found with one search for all of them.

    If the whole hand can be played, any card can be the last discard. If all but one of its cards
    can, a card that then fits the table will do.
    """
    found, sure = builds(turn, LONGEST_PIECE), 0
    stuck = turn.hand.only(~playable(found))
    if stuck.size > 1:
        return 0
    cover = Cover(turn, found)
    if not stuck.size and cover.find(NO_HAND, 0, []) is not None:
        return ALL_CARDS
    for last in listed(stuck.cards or turn.hand.cards):
        chosen = cover.find(NO_HAND.plus(last), 0, [])
        if chosen is not None:
            sure |= turn.after_all(moves_for(chosen, len(turn.table.melds))).table.fits
    return sure


def _can_close(turn: Turn) -> bool:
    """For a side that has opened and has drawn. The last card may always be discarded."""
    found = builds(turn, LONGEST_PIECE)
    stuck = turn.hand.only(~playable(found))
    if stuck.size > 1:
        return False
    cover = Cover(turn, found)
    lasts = [NO_HAND.plus(card) for card in listed(stuck.cards or turn.hand.cards | THE_JOKER)]
    if _leaves_one_of(lasts, cover):
        return True
    # A long build splits into pieces that play the same real cards. So it can help only where the
    # pieces leave jokers, by shedding those as they are set aside.
    jokers = turn.hand.jokers if turn.options.swap_sets_aside else 0
    with_jokers = [last.with_jokers(count + 1) for last in lasts for count in range(jokers)]
    if jokers < 2 or not _leaves_one_of(with_jokers, cover):
        return False
    return _leaves_one_of(lasts, Cover(turn, builds(turn)))


def _leaves_one_of(hands: list[Hand], cover: Cover) -> bool:
    return any(cover.find(hand, 0, []) is not None for hand in hands)


def _cost(turn: Turn, left: Hand, discard: Card) -> int:
    points = turn.options.cost_of(left.minus(discard).listed())
    return 2 * points + (1 if discard == JOKER else 0)


def _least_cost(turn: Turn, left: Hand) -> int:
    """No ending that leaves these real cards costs less."""
    points = highest = 0
    cards = left.once
    while cards:
        card = cards.bit_length() - 1
        cards ^= 1 << card
        points, highest = points + COSTS[card] * left.copies(card), max(highest, COSTS[card])
    points -= highest
    if left.once & ACES and points <= COSTS[0]:  # It may end as a lone ace.
        points = min(points, turn.options.lone_ace_points)
    return 2 * points


def _cheaper_turn(turn: Turn, to_beat: int) -> list[Move]:
    """The best turn in which the side is or gets opened, if that costs less."""
    cover = Cover(turn, builds(turn))
    parts, usable = cover.parts, 0
    for some in parts.by_gain.values():
        usable |= some
    if turn.card_owed() & REAL_CARDS:
        usable &= parts.holding(turn.taken)
    # A part waits at the least that it could cost, and is then replaced by its endings.
    queue = []
    for part in members(usable):
        cost = _least_cost(turn, parts.left_by(part))
        if cost < to_beat:
            queue.append((cost, part, 0, NO_CARD))
    heapify(queue)
    while queue and queue[0][0] < to_beat:
        _, part, jokers, discard = heappop(queue)
        left = parts.left_by(part)
        if discard != NO_CARD:
            chosen = _builds_for(cover, turn, left.with_jokers(jokers), discard)
            if chosen is not None:
                return [*moves_for(chosen, len(turn.table.melds)), DISCARDS[discard]]
            continue
        for gain in parts.gains_of(part):
            hand = left.with_jokers(turn.hand.jokers + gain)
            if hand.jokers >= 0 and hand.size >= turn.keep and cover.might_leave(hand):
                for card in listed(hand.cards):
                    heappush(queue, (_cost(turn, hand, card), part, hand.jokers, card))
    return []


def _builds_for(cover: Cover, turn: Turn, left: Hand, discard: Card) -> list[Build] | None:
    """Builds that leave this hand, and after which the rules allow this discard from it."""
    for plays_taken in [True, False] if turn.taken != NO_CARD else [False]:
        end = turn.ended(left, plays_taken)
        barred = 0 if plays_taken else cover.playing_taken
        wanted = [cover.playing_taken] if plays_taken else []
        for fitting in _fits_to_try(end, discard):
            more = [cover.leaving_fit(card) for card in listed(fitting)]
            if end.holds_back_playable() and not has(fitting, discard) and left.size > 1:
                more.extend(cover.on_melds_that_take(discard))
                chosen = cover.find(left, barred | cover.leaving_fit(discard), wanted + more)
            else:
                chosen = cover.find(left, barred, wanted + more)
            if chosen is not None:
                return chosen
    return None


def _fits_to_try(end: Turn, discard: Card) -> list[CardSet]:
    """The cards that must fit the table in the end, for each way in which T7 allows the discard.

    Three ways cover all: the discard does not fit; every card fits, so that the ban lapses; or,
    for a joker that is held back, every card fits but the joker.
    """
    if not end.holds_back_playable() or end.hand.size == 1:
        return [0] if has(end.discardable_beside(0), discard) else []
    cards = end.hand.cards & ~end.just_taken()
    others = 0 if has(end.discardable_beside(0), discard) else cards & ~just(discard)
    return [fits for fits in [others, cards] if has(end.discardable_beside(fits), discard)]
