"""What a seat can see of a round, as the counts that the expert's network is given.

A *count* is one input of the network. It must lie from 0 to 255, since training keeps it in a byte.
The weights are trained on exactly these counts in this order, so any change needs new weights.
"""

from __future__ import annotations

from typing import Final, final

from scala40._kernel.expert.choices import placed_cards, swappable
from scala40._kernel.expert.next_draws import LAST_CARDS, Hopes
from scala40._kernel.expert.odds import Odds
from scala40._kernel.expert.shape import Reader, next_in_line
from scala40._kernel.rules.cards import (
    COSTS,
    JOKER,
    NO_CARD,
    TOP_WORTH,
    Card,
    CardSet,
    has,
    just,
    listed,
    set_of,
)
from scala40._kernel.rules.finding import meldable
from scala40._kernel.rules.finishing import most_points, reaches_opening
from scala40._kernel.rules.hand import NO_HAND, Hand
from scala40._kernel.rules.round import PLAYING, Round
from scala40._kernel.rules.seats import MAX_PLAYERS, next_seat, side_of
from scala40._kernel.rules.table import EMPTY_TABLE, Table
from scala40._kernel.rules.turn import Turn
from scala40._kernel.solver.pairs import pairing_with

# How many counts there are for another seat, the opening, the card on offer and the others' use.
_PER_SEAT: Final = 12
_FOR_OPENING: Final = 14
_FOR_OFFER: Final = 8
_FOR_OTHERS: Final = 3
_HIGH_CARDS: Final = set_of([card for card in range(JOKER) if TOP_WORTH[card] >= 9])
# Training never met a dearer one, though `joker_points` can make one.
_DEAREST_HAND: Final = 210
_COST_STEPS: Final = [2, 4, 6, 8, 10, 14, 19, 25]


@final
class Outlook:
    """One seat's sight of a round, for all the choices of one decision."""

    def __init__(self, round: Round, seat: int) -> None:
        self.round: Final = round
        self.seat: Final = seat
        self.reader: Final = Reader()
        self.odds: Final = Odds(round, seat)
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
            min(number, 4),
            min(lap, 4),
            min(lap, 10),
            min(lap, 30),
            self.odds.size // 4,
            self.odds.jokers,
            mover == self.seat,
            has_drawn,
        ]
        other, fewest, opened = self.seat, 14, 0
        for place in range(MAX_PLAYERS - 1):
            if place >= len(active) - 1:
                counts.extend([0] * _PER_SEAT)
                continue
            other = next_seat(other, active)
            is_rival = other not in side_of(self.seat, options.pairs)
            size = max(round.hands[other].size - (has_drawn and other == mover), 0)
            has_opened, known = is_rival and other in round.seen.opened, round.seen.known[other]
            counts.extend([1, is_rival, other == mover, has_opened, size, known.jokers, known.size])
            counts.extend(_steps(size, [1, 2, 3, 4, 6]))
            if is_rival:
                fewest, opened = min(fewest, size), opened + has_opened
        return [*counts, opened, fewest, *_steps(fewest, [1, 2, 3, 4, 5, 6, 8])]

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
        table, placed, odds = turn.table, placed_cards(turn, hand), self.odds
        frees, in_line = swappable(turn), next_in_line(table)
        cost = min(turn.options.cost_of(hand.listed()), _DEAREST_HAND)
        hopes = Hopes(self.reader, odds, hand.with_jokers(0), placed)
        loose = hopes.loose
        left = self.reader.loose(hand, placed) if hand.jokers else loose
        counts: list[int] = [
            not turn.opened,
            hand.size == 0 and not turn.was_opened,
            hand.size,
            hand.jokers,
            hand.jokers > 0,
            cost // 2,
            min(cost, 30),
            len(table.melds),
            min(table.joker_places, 3),
            odds.chance(table.fits),
            odds.chance(frees),
            odds.chance(in_line),
            odds.chance(self._newest_places(table)),
            placed.bit_count(),
            (frees & hand.once).bit_count(),
            (loose.once & in_line).bit_count(),
            hand.size - hand.jokers - loose.size,
            loose.size,
            loose.twice.bit_count(),
            left.size,
            sum([COSTS[card] for card in loose.listed()]) // 2,
        ]
        counts += _steps(hand.size, [0, 1, 2, 3, 4, 5, 7, 12])
        counts += _steps(left.size, [0, 1, 2, 3, 4, 5, 6])
        counts += _steps(cost, _COST_STEPS)
        counts += hopes.of_pairs()
        counts += hopes.of_singles()
        counts += hopes.of_table(table.fits, in_line)
        is_near = loose.size <= LAST_CARDS
        counts.append(is_near)
        counts += hopes.of_last_cards(table.fits, in_line) if is_near else [0] * 4 * LAST_CARDS
        counts += self._closing(turn, hand, left, placed, in_line)
        counts += [0] * _FOR_OPENING if turn.opened else self._opening(hand, hopes)
        counts += [0] * _FOR_OFFER if top == NO_CARD else self._offer(turn, top, frees, in_line)
        counts += self._others_use(table)
        return counts

    def _newest_places(self, table: Table) -> CardSet:
        """What fits the melds that this seat has laid since anybody else laid one."""
        laid_by, fits = self.round.seen.laid_by, 0
        for at, meld in enumerate(table.melds):
            is_own = at >= len(laid_by) or laid_by[at] == self.seat
            fits = fits | meld.fits if is_own else 0
        return fits

    def _others_use(self, table: Table) -> list[int]:
        """What the table could be to a partner, and to the others' known cards."""
        round, for_partner, near_end, for_rivals = self.round, 0, 0, 0
        for other in round.setup.active:
            if other != self.seat:
                if other in side_of(self.seat, round.setup.options.pairs):
                    for_partner = self.odds.chance(table.fits)
                    near_end = for_partner // max(round.hands[other].size, 1)
                else:
                    for_rivals += (round.seen.known[other].once & table.fits).bit_count()
        return [for_partner, near_end, for_rivals]

    def _closing(
        self, turn: Turn, hand: Hand, left: Hand, placed: CardSet, in_line: CardSet
    ) -> list[int]:
        """The draws that would play the hand out, and those that the table has no use for."""
        if left.size > 4 or not hand.size:
            return [0, 0, 0]
        table, reader = turn.table, self.reader
        by_joker = reader.nearly_out(hand.plus(JOKER), placed, in_line)
        outs = self.odds.live if left.size == 0 else 0
        if left.size and (by_joker or hand.jokers):
            frees = swappable(turn)
            if by_joker and not turn.options.swap_sets_aside:
                outs = frees
            near = pairing_with(hand.once) | table.fits | frees | (in_line if hand.jokers else 0)
            for card in listed(near & self.odds.live & ~outs):
                more = hand.plus(card)
                places = placed_cards(turn, more) if has(table.fits | frees | in_line, card) else 0
                if reader.nearly_out(more, placed | places, in_line):
                    outs |= just(card)
        chance = self.odds.chance(outs) + by_joker * self.odds.jokers * 100 // self.odds.size
        return [chance // 2, min(chance, 24), min(self.odds.chance(outs & ~table.fits), 24)]

    def _opening(self, hand: Hand, hopes: Hopes) -> list[int]:
        """How far the opening is, and the draws that would bring it."""
        needed, points = self._later(hand).points_needed(), self._most_points(hand)
        if points >= needed:
            return [1, min(points - needed, 40) // 4] + [0] * (_FOR_OPENING - 2)
        if self._openers < 0:  # No part of the hand opens with a card that the whole does not.
            self._openers = self._opens_with(self.round.hands[self.seat], self.odds.live)
        lacking, openers = needed - points, self._opens_with(hand, self._openers)
        chance = self.odds.chance(openers)
        short = max(needed - self._most_points(hand.plus(JOKER)), 0)
        counts: list[int] = [0, 0, lacking // 2, short // 2, short == 0, chance, min(chance, 8)]
        counts.append(self.odds.chance(openers & _HIGH_CARDS))
        counts += [hopes.of_opening(lacking, hand.jokers, draws) for draws in (4, 9)]
        return counts + _steps(lacking, [4, 10, 19, 30])

    def _later(self, hand: Hand) -> Turn:
        """A turn after the first, with this hand and a side that has still to open."""
        return self.round.setup.begin_turn(MAX_PLAYERS + 1, False, EMPTY_TABLE, hand)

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

    def _offer(self, turn: Turn, card: Card, frees: CardSet, in_line: CardSet) -> list[int]:
        """What the pile's top card could be to whoever may take it."""
        if card == JOKER:  # It gets fixed counts, which mark it as very useful.
            return [1, 1, 0, 11, 30, 30, 1, 1]
        round, ways = self.round, self.odds.ways_to_meld(card)
        taker = next_seat(self.seat, round.setup.active) if round.seat == self.seat else round.seat
        known = round.seen.known[taker]
        return [
            has(turn.table.fits, card),
            has(frees, card),
            has(in_line, card),
            TOP_WORTH[card],
            ways,
            0 if taker in round.seen.opened else ways * TOP_WORTH[card] // 9,
            (pairing_with(just(card)) & known.once).bit_count(),
            has(meldable(known.cards | just(card)), card),
        ]


def with_offer_of(counts: list[int], other: list[int]) -> list[int]:
    """These counts, as if the card on offer were that of the other counts."""
    start, end = -_FOR_OFFER - _FOR_OTHERS, -_FOR_OTHERS
    return counts[:start] + other[start:end] + counts[end:]


def _steps(value: int, steps: list[int]) -> list[int]:
    """For each step, whether the value is no higher."""
    return [1 if value <= step else 0 for step in steps]
