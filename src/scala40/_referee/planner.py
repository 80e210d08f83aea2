"""The turn that leaves the fewest points in hand.

The search takes the hand's cards in order, and puts each into a build, discards it or keeps
it. What the remaining cards must cost at least depends on few things, and is remembered, so
choices that commute are searched once. Only T7 needs the whole outcome: it is checked last.
"""

from typing import TypeAlias

from scala40._basics.cards import CARDS, COSTS, JOKER, Card, hand_points
from scala40._lang.words import JOKER_CODE
from scala40._melds.hand import (
    JOKER_SHIFT,
    NO_JOKERS,
    ONE,
    ONE_JOKER,
    Hand,
    Mask,
    held,
    lowest,
    top_worth,
    unpack,
)
from scala40._melds.moves import Discard, Lay, Move
from scala40._melds.packing import melds_worth
from scala40._referee.builds import (
    BORROWS,
    LENDS,
    OPENS_WITH_JOKER,
    PLAYS_TAKEN,
    Build,
    builds,
    moves_for,
)
from scala40._referee.search import closing_melds, opens
from scala40._referee.turn import Table, TurnState
from scala40._referee.verdict import discardable, holds_back_playable, unmet_duty

# Costs are in half points: discarding a joker costs one, so that it loses every tie.
_CLOSED = 1
_IMPOSSIBLE = 10_000

# What has been kept so far. A lone ace is kept on the promise that nothing else will be.
_NOTHING, _LONE_ACE, _SOMETHING = range(3)

#: The real cards still to place; the jokers in hand, those still free for the opening, and
#: those owed; the points still needed to open; the builds' marks; a bit for each meld on the
#: table that has been built on; what has been kept; the discard.
_State: TypeAlias = tuple[Hand, int, int, int, int, int, int, int, Card | None]


def best_moves(turn: TurnState, hand: Hand) -> tuple[Move, ...]:
    """The rest of a turn that can be finished, discard included."""
    if not turn.opened and (melds := closing_melds(turn, hand, turn.card_owed)) is not None:
        (last,) = unpack(hand - sum(meld._mask for meld in melds))
        return (*map(Lay, melds), Discard(last))
    moves: tuple[Move, ...] = ()
    cost = _IMPOSSIBLE
    if not unmet_duty(turn, hand):
        cards = reversed(unpack(discardable(turn, hand, held(hand))))
        card = min(cards, key=lambda card: _cost(turn, hand, card))
        moves, cost = (Discard(card),), _cost(turn, hand, card)
    if turn.opened or opens(turn, hand):
        return _Planner(turn, hand, cost).plan() or moves
    return moves


def can_close(turn: TurnState, hand: Hand) -> bool:
    """For a side that has opened."""
    return turn.keep == 1 and bool(_Planner(turn, hand, _CLOSED + 1).plan())


def _cost(turn: TurnState, hand: Hand, discard: Card) -> int:
    return 2 * hand_points(unpack(hand - ONE[discard._code]), turn.rules) + (discard is JOKER)


class _Planner:
    def __init__(self, turn: TurnState, hand: Hand, to_beat: int) -> None:
        self.turn, self.hand = turn, hand
        self.best = to_beat
        self.moves: tuple[Move, ...] = ()
        self.chosen: list[Build] = []
        self.least: dict[object, int] = {}
        self.seen: set[object] = set()
        self.checks_fit = turn.rules.discard_playable == "never"
        self.checks_discard = self.checks_fit or (turn.taken is not None and not turn.card_owed)
        self.counts_owed = turn.rules.joker_swap == "play"

        self.starting_with: dict[int, list[Build]] = {}
        self.joker_adds: list[Build] = []
        self.lenders = self.joker_places = 0
        placeable = 0
        for build in sorted(builds(turn, hand), key=_promise):
            bit = 0 if build.target is None else 1 << build.target
            if build.cards:
                self.starting_with.setdefault(lowest(build.cards), []).append(build)
                self.lenders |= bit if build.jokers > 0 else 0
                placeable |= build.cards
            else:
                self.joker_adds.append(build)
                self.joker_places |= bit
        self.dead = (held(hand) & NO_JOKERS & ~placeable) * 3
        # The melds on the table that cards from this one on could still be played to.
        self.in_reach = [0] * (JOKER_CODE + 1)
        for code in reversed(range(JOKER_CODE)):
            targets = {build.target for build in self.starting_with.get(code, ())}
            bits = sum(1 << target for target in targets if target is not None)
            self.in_reach[code] = self.in_reach[code + 1] | bits

    def plan(self) -> tuple[Move, ...]:
        """The best turn, or nothing if none beats the cost that was given."""
        turn, jokers = self.turn, self.hand >> JOKER_SHIFT
        kept = _NOTHING if turn.keep > 1 or turn.rules.lone_ace_points == 1 else _SOMETHING
        need = turn.points_needed
        state = self.hand & NO_JOKERS, jokers, jokers, turn.jokers_owed, need, 0, 0, kept, None
        self._visit(state, 0, 0, 0)
        return self.moves

    def _visit(self, state: _State, cost: int, left: Hand, fits: Mask) -> int:
        """Search on from here, and return a lower bound on the further cost, T7 apart.

        ``left`` has the cards kept or discarded, and ``fits`` those that fit a chosen build.
        """
        hand, jokers, own, owed, need, marks, used, kept, discard = state
        in_reach = self.in_reach[lowest(hand) if hand else JOKER_CODE]
        if jokers < 0 and -jokers > (self.lenders & in_reach & ~used).bit_count():
            return _IMPOSSIBLE
        places = min((self.joker_places & ~used & ~in_reach).bit_count(), 4)
        key = hand, jokers, own, owed, need, marks, used & in_reach, places, kept, discard is None
        least = self.least.get(key)
        if least is None:
            least = self.least[key] = 0 if self._is_possible(state) else _IMPOSSIBLE
        if cost + least >= self.best:
            return least
        if self.checks_discard:
            watched = held(hand + left) | ONE_JOKER
            outcome = key, left, discard, fits & watched, used & self._bearing_on(watched)
            if outcome in self.seen:
                return least
            self.seen.add(outcome)
        search = self._place_card if hand else self._place_jokers
        least = self.least[key] = max(least, search(state, cost, left, fits))
        return least

    def _is_possible(self, state: _State) -> bool:
        """Whether the remaining cards could still open and play the taken card."""
        hand, _, own, _, need, marks, *_ = state
        card = self.turn.card_owed
        if (
            card
            and card is not JOKER
            and not marks & PLAYS_TAKEN
            and not held(hand) & ONE[card._code]
        ):
            return False
        if not need:
            return True
        hand += own * ONE_JOKER if self.turn.rules.jokers_in_opening else 0
        return top_worth(hand) >= need and melds_worth(hand, need, 14) is not None

    def _place_card(self, state: _State, cost: int, left: Hand, fits: Mask) -> int:
        hand, jokers, own, owed, need, marks, used, kept, discard = state
        # Cards that nothing takes go first: their cost then bounds the whole search.
        code = lowest(hand & self.dead or hand)
        missing = ~held(hand)
        least = _IMPOSSIBLE
        for build in self.starting_with.get(code, ()):
            if build.cards & missing or build.marks & marks & BORROWS:
                continue
            bit = 0 if build.target is None else 1 << build.target
            uses_own = bool(build.marks & OPENS_WITH_JOKER)
            if used & bit or uses_own > own:
                continue
            after = (
                hand - build.cards,
                jokers + build.jokers,
                own - uses_own,
                owed + build.owed if self.counts_owed else 0,
                max(need - build.credit, 0),
                marks | build.marks,
                used | bit,
                kept,
                discard,
            )
            least = min(least, self._with_build(build, after, cost, left, fits))
            if cost >= self.best:
                return 0
        rest = hand - ONE[code], jokers, own, owed, need, marks, used
        left += ONE[code]
        if discard is None:
            least = min(least, self._visit((*rest, kept, CARDS[code]), cost, left, fits))
        prices = [] if kept == _LONE_ACE else [(2 * COSTS[code], _SOMETHING)]
        if kept == _NOTHING and code % 13 == 0:
            prices.append((2 * self.turn.rules.lone_ace_points, _LONE_ACE))
        for price, now_kept in prices:
            further = self._visit((*rest, now_kept, discard), cost + price, left, fits)
            least = min(least, price + further)
        return least

    def _place_jokers(self, state: _State, cost: int, left: Hand, fits: Mask) -> int:
        hand, jokers, own, owed, need, marks, used, kept, discard = state
        least = self._finish(state, cost, left)
        for build in self.joker_adds if jokers else ():
            bit = 1 << (build.target or 0)
            if not used & bit:
                now_owed, now_marks = owed - self.counts_owed, marks | build.marks
                after = hand, jokers - 1, own, now_owed, need, now_marks, used | bit, kept, discard
                least = min(least, self._with_build(build, after, cost, left, fits))
        return least

    def _with_build(self, build: Build, after: _State, cost: int, left: Hand, fits: Mask) -> int:
        self.chosen.append(build)
        least = self._visit(after, cost, left, fits | build.meld._fits if self.checks_fit else 0)
        self.chosen.pop()
        return least

    def _finish(self, state: _State, cost: int, left: Hand) -> int:
        """Keep or discard the jokers in hand, and return what that costs."""
        _, jokers, own, owed, _, marks, _, kept, discard = state
        left += jokers * ONE_JOKER
        jokers -= discard is None
        price = 2 * COSTS[JOKER_CODE] * jokers + (discard is None)
        if jokers < 0 or (jokers and kept == _LONE_ACE) or not self._meets_duties(own, owed, marks):
            return _IMPOSSIBLE
        if self.turn.keep > 1 and kept == _NOTHING and not jokers:
            return _IMPOSSIBLE
        discard = discard or JOKER
        if cost + price < self.best and self._may_discard(discard, left, marks):
            self.best = cost + price
            self.moves = (*moves_for(self.chosen, self.turn), Discard(discard))
        return price

    def _meets_duties(self, own: int, owed: int, marks: int) -> bool:
        """T5b and T5c, when the moves come in the order of `moves_for`."""
        card = self.turn.card_owed
        if card and not marks & PLAYS_TAKEN:
            return False
        borrows_own = marks & BORROWS and not marks & LENDS
        if borrows_own and not own:
            return False
        # A joker pays for no swap if it does the taken card's duty, or comes before any swap.
        does_duty = card is JOKER and not marks & OPENS_WITH_JOKER
        comes_early = borrows_own and not self.turn.jokers_owed
        return not self.counts_owed or owed + bool(does_duty or comes_early) <= 0

    def _may_discard(self, card: Card, left: Hand, marks: int) -> bool:
        if not self.checks_discard:
            return True
        turn = self.turn.copy()
        turn.opened = True
        if marks & PLAYS_TAKEN:
            turn.taken = None
        if holds_back_playable(turn):
            built_on = {build.target for build in self.chosen}
            others = (m for target, m in enumerate(turn.table.melds) if target not in built_on)
            turn.table = Table((*others, *(build.meld for build in self.chosen)))
        return bool(discardable(turn, left, held(left)) & ONE[card._code])

    def _bearing_on(self, cards: Mask) -> int:
        """The melds on the table that these real cards fit, as they are or with a joker added."""
        if not self.checks_fit:
            return 0
        cards &= NO_JOKERS
        bits = sum(1 << t for t, meld in enumerate(self.turn.table.melds) if meld._fits & cards)
        for build in self.joker_adds:
            if build.meld._fits & cards:
                bits |= 1 << (build.target or 0)
        return bits


def _promise(build: Build) -> tuple[int, int, int]:
    """The order in which builds are tried: most cards, fewest jokers spent, fewest moves."""
    return -build.cards.bit_count(), -build.jokers, len(build.steps)
