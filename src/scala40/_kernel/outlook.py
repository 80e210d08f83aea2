"""What a seat can see of a round, as the counts that the expert's network is given.

The weights are trained on exactly these counts in this order, so any change needs new weights.
"""

from __future__ import annotations

from typing import Final, final

from scala40._kernel.cards import (
    COSTS,
    JOKER,
    NO_CARD,
    TOP_WORTH,
    Card,
    CardSet,
    cost_of,
    first,
    has,
    just,
    listed,
    set_of,
)
from scala40._kernel.choices import placed_cards
from scala40._kernel.counting import unseen
from scala40._kernel.finding import TRIOS_WITH, meldable
from scala40._kernel.finishing import most_points, reaches_opening
from scala40._kernel.hand import NO_HAND, Hand
from scala40._kernel.round import PLAYING, Round
from scala40._kernel.seats import next_seat, side_of
from scala40._kernel.shape import PAIRS, Reader, one_short, pairs_in, partners_of
from scala40._kernel.table import EMPTY_TABLE, Table
from scala40._kernel.turn import Turn

_MOST_OTHERS: Final = 5
_HIGH_CARDS: Final = set_of([card for card in range(JOKER) if TOP_WORTH[card] >= 9])
_COST_STEPS: Final = [2, 4, 6, 8, 10, 14, 19, 25]


@final
class Outlook:
    """One seat's sight of a round, for all the choices of one decision."""

    def __init__(self, round: Round, seat: int) -> None:
        self.round: Final = round
        self.seat: Final = seat
        self.reader: Final = Reader()
        self._copies: Final = list(unseen(round, seat))
        once = twice = total = 0
        for card, copies in enumerate(self._copies):
            total += copies
            if copies and card != JOKER:
                once |= just(card)
                twice |= just(card) if copies > 1 else 0
        #: The real cards that could still be drawn.
        self.live: Final = once
        self._unseen: Final = Hand(once, twice, self._copies[JOKER], max(total, 1))
        self._points: Final[dict[tuple[int, int, int, int], int]] = {}
        self._openers = -1

    def setting(self, ends_turn: bool) -> list[int]:
        """The rules, the time and the others: as they are, or once this seat has discarded."""
        round, active, options = self.round, self.round.setup.active, self.round.setup.options
        mover = next_seat(self.seat, active) if ends_turn else round.seat
        number = round.turn_number + ends_turn
        has_drawn = round.phase == PLAYING and not ends_turn
        lap = (number - 1) // len(active)
        counts: list[int] = [
            options.pairs,
            not options.take_to_open,
            not options.must_play_taken,
            not options.add_on_opening_turn,
            not has(options.opening_cards, JOKER),
            options.close_without_opening,
            not options.swaps,
            options.swap_owes_joker,
            options.swap_sets_aside,
            options.holds_back_playable(False),
            options.holds_back_playable(True),
            options.opening_points // 10,
            max(24 - (options.turn_limit - number), 0) if options.turn_limit else 0,
            min(lap, 4),
            min(lap, 10),
            min(lap, 30),
            self._unseen.size // 4,
            self._unseen.jokers,
            mover == self.seat,
            has_drawn,
        ]
        other, fewest, opened = self.seat, 14, 0
        for place in range(_MOST_OTHERS):
            if place >= len(active) - 1:
                counts.extend([0] * 11)
                continue
            other = next_seat(other, active)
            is_rival = other not in side_of(self.seat, options.pairs)
            size = max(round.hands[other].size - (has_drawn and other == mover), 0)
            has_opened, known = is_rival and other in round.seen.opened, round.seen.known[other]
            counts.extend([1, other == mover, has_opened, size, known.jokers, known.size])
            counts.extend(_steps(size, [1, 2, 3, 4, 6]))
            if is_rival:
                fewest, opened = min(fewest, size), opened + has_opened
        return [*counts, opened, fewest, *_steps(fewest, [1, 2, 3, 4, 6])]

    def now(self) -> list[int]:
        """This seat's cards, while another moves or as it is about to draw from the stock."""
        round = self.round
        is_on_offer = round.phase != PLAYING and round.seat != self.seat
        top = round.piles.top() if is_on_offer else NO_CARD
        return self._holding(round.coming_turn(self.seat), round.hands[self.seat], top)

    def after(self, turn: Turn, discard: Card) -> list[int]:
        """This seat's cards, once it has brought its turn this far and discards."""
        if turn.hand.size == 1:  # Once it has closed, it no longer matters how.
            turn = self.round.setup.begin_turn(1, turn.was_opened, EMPTY_TABLE, NO_HAND)
            return self._holding(turn, NO_HAND, NO_CARD)
        return self._holding(turn, turn.hand.minus(discard), discard)

    def _holding(self, turn: Turn, hand: Hand, top: Card) -> list[int]:
        table, placed = turn.table, placed_cards(turn, hand)
        frees, bridged = table.frees if turn.options.swaps else 0, one_short(table)
        cost = cost_of(hand.listed(), turn.options.lone_ace_points)
        loose = self.reader.loose(hand.with_jokers(0), placed)
        left = self.reader.loose(hand, placed) if hand.jokers else loose
        counts: list[int] = [
            not turn.opened,
            hand.size == 0 and not turn.was_opened,
            hand.size,
            hand.jokers,
            cost // 2,
            min(cost, 30),
            len(table.melds),
            min(table.joker_places, 3),
            self._chance(table.fits),
            self._chance(frees),
            self._chance(self._newest_places(table)),
            placed.bit_count(),
            (frees & hand.once).bit_count(),
            (loose.once & bridged).bit_count(),
            self._chance(table.fits & partners_of(loose.once & bridged)),
            hand.size - hand.jokers - loose.size,
            loose.size,
            loose.twice.bit_count(),
            left.size,
            sum([COSTS[card] for card in loose.listed()]) // 2,
        ]
        counts.extend(_steps(hand.size, [0, 1, 2, 3, 4, 5]))
        counts.extend(_steps(left.size, [0, 1, 2, 3, 4]))
        counts.extend(_steps(cost, _COST_STEPS))
        counts.extend(self._pairs(hand.with_jokers(0), loose, placed))
        counts.extend(self._closing(turn, hand, left, placed, bridged))
        counts.extend([0] * 7 if turn.opened else self._opening(hand))
        counts.extend([0] * 7 if top == NO_CARD else self._offer(turn, top, frees, bridged))
        return counts

    def _chance(self, cards: CardSet) -> int:
        """The chance in a hundred of drawing one of these real cards."""
        return self._count(cards) * 100 // self._unseen.size

    def _count(self, cards: CardSet) -> int:
        if not cards:
            return 0
        return (cards & self._unseen.once).bit_count() + (cards & self._unseen.twice).bit_count()

    def _newest_places(self, table: Table) -> CardSet:
        """What fits this seat's melds that lie after everybody else's. Others may still hold it."""
        laid_by, fits = self.round.seen.laid_by, 0
        for at, meld in enumerate(table.melds):
            is_own = at >= len(laid_by) or laid_by[at] == self.seat
            fits = fits | meld.fits if is_own else 0
        return fits

    def _pairs(self, hand: Hand, loose: Hand, placed: CardSet) -> list[int]:
        """The draws that would bring loose cards into melds, or nearer to one."""
        two = one = longer = paired = points = 0
        ranked = []
        for pair in pairs_in(hand.once):
            outs = PAIRS[pair] & self._unseen.once
            gain = loose.size - self.reader.loose(hand.minus_all(pair, 2), placed).size
            if gain > 1:
                two |= outs
                ranked.append((self._count(outs), pair))
            elif gain == 1:
                one |= outs
            elif not pair & loose.once:
                longer |= outs
            if gain > 0 and outs:
                paired |= pair
                points += self._count(outs) * TOP_WORTH[first(pair)]
        rest, apart = hand, [0, 0, 0]
        count = 0
        for outs, pair in sorted(ranked, reverse=True):
            if rest.has_all(pair):
                rest = rest.minus_all(pair, 2)
                apart[min(count, 2)] += outs
                count += 1
        single = loose.once & ~paired
        return [
            self._chance(two),
            self._chance(one & ~two),
            self._chance(longer & ~one & ~two),
            count,
            *apart,
            min(points // 8, 60),
            single.bit_count(),
            self._chance(partners_of(single) & ~two),
            self._chance(partners_of(loose.once & paired) & ~two),
            self._chance(partners_of(loose.once & _HIGH_CARDS)),
        ]

    def _closing(
        self, turn: Turn, hand: Hand, left: Hand, placed: CardSet, bridged: CardSet
    ) -> list[int]:
        """The draws that would play the hand out, and those that the table has no use for."""
        if left.size > 4 or not hand.size:
            return [0, 0, 0]
        table, reader = turn.table, self.reader
        by_joker = reader.nearly_out(hand.plus(JOKER), placed, bridged)
        outs = self._unseen.once if left.size == 0 else 0
        if left.size and (by_joker or hand.jokers):
            frees = table.frees if turn.options.swaps else 0
            if by_joker and not turn.options.swap_sets_aside:
                outs = frees
            near = partners_of(hand.once) | table.fits | frees | (bridged if hand.jokers else 0)
            for card in listed(near & self._unseen.once & ~outs):
                more = hand.plus(card)
                places = placed_cards(turn, more) if has(table.fits | frees | bridged, card) else 0
                if reader.nearly_out(more, placed | places, bridged):
                    outs |= just(card)
        chance = self._chance(outs) + by_joker * self._unseen.jokers * 100 // self._unseen.size
        return [chance // 2, min(chance, 24), min(self._chance(outs & ~table.fits), 24)]

    def _opening(self, hand: Hand) -> list[int]:
        """How far the opening is, and the draws that would bring it."""
        needed, points = self._later(hand).points_needed(), self._most_points(hand)
        if points >= needed:
            return [1, min(points - needed, 40) // 4, 0, 0, 0, 0, 0]
        if self._openers < 0:  # No part of the hand opens with a card that the whole does not.
            self._openers = self._opens_with(self.round.hands[self.seat], self._unseen.once)
        chance = self._chance(self._opens_with(hand, self._openers))
        short = max(needed - self._most_points(hand.plus(JOKER)), 0)
        return [0, 0, (needed - points) // 2, short // 2, short == 0, chance, min(chance, 8)]

    def _later(self, hand: Hand) -> Turn:
        """A turn after the first, with this hand and a side that has still to open."""
        return self.round.setup.begin_turn(_MOST_OTHERS + 2, False, EMPTY_TABLE, hand)

    def _most_points(self, hand: Hand) -> int:
        useful = meldable(hand.cards)
        key = hand.once & useful, hand.twice & useful, hand.jokers, hand.size
        if key not in self._points:
            self._points[key] = most_points(self._later(hand))
        return self._points[key]

    def _opens_with(self, hand: Hand, cards: CardSet) -> CardSet:
        found = 0
        for card in listed(cards):
            is_melded = has(meldable(hand.cards | just(card)), card)
            if is_melded and reaches_opening(self._later(hand.plus(card))):
                found |= just(card)
        return found

    def _offer(self, turn: Turn, card: Card, frees: CardSet, bridged: CardSet) -> list[int]:
        """What the pile's top card could be to whoever may take it."""
        if card == JOKER:
            return [1, 1, 0, 11, 30, 1, 1]
        round = self.round
        taker = next_seat(self.seat, round.setup.active) if round.seat == self.seat else round.seat
        known = round.seen.known[taker]
        ways = 0
        for trio in TRIOS_WITH[card]:
            if not trio.has_joker:
                pair = trio.cards & ~just(card)
                low = first(pair)
                ways += self._copies[low] * self._copies[first(pair & ~just(low))]
        return [
            has(turn.table.fits, card),
            has(frees, card),
            has(bridged, card),
            TOP_WORTH[card],
            ways,
            (partners_of(just(card)) & known.once).bit_count(),
            has(meldable(known.cards | just(card)), card),
        ]


def _steps(value: int, steps: list[int]) -> list[int]:
    """For each step, whether the value is no higher."""
    return [1 if value <= step else 0 for step in steps]
