"""What a view says about the cards to come, the other players and the score."""

from typing import NamedTuple

from scala40._basics.cards import COSTS
from scala40._game.seats import next_seat, side_of
from scala40._game.view import View
from scala40._lang.words import JOKER_CODE
from scala40._melds.hand import (
    JOKER_SHIFT,
    NO_JOKERS,
    ONE,
    ONE_JOKER,
    REAL_CARDS,
    Hand,
    Mask,
    held,
    pack_codes,
    size,
)
from scala40._referee.turn import Table
from scala40.bots._holdings import PARTNERS
from scala40.bots._race import SHAPES

_HIGH_CARDS = sum(ONE[code] for code in range(JOKER_CODE) if COSTS[code] >= 8)

PILE_LOW = 0.5
PILE_HIGH = 1.1
BUST = 50.0
WIN = 5.0
UNOPENED_GAIN = 0.55
PACE_UNOPENED = 0.05
PACE = (0, 0.17, 0.11, 0.13, 0.10, 0.09, 0.085, 0.08)
THREAT = (0, 0, 0.02, 0.09, 0.05, 0.035, 0.03, 0.025)
THREAT_UNOPENED = 0.001
LAY_OFF_HELP = (0, 0, 0.2, 0.05, 0.08, 0.06, 0.06, 0.05)
MELD_HELP = (0, 0, 0, 0.6, 0.25, 0.15, 0.15, 0.15)
JOKER_HELP = 0.25
OPEN_HELP = 0.05
TABLE_FEED = 0.5
LAY_OFF_RATE = 0.14


class Rival(NamedTuple):
    """Another seat that is still in."""

    seat: int
    cards: int
    opened: bool
    known: Hand
    is_partner: bool


class Outlook:
    """Estimates that hold for the whole of one decision."""

    def __init__(self, view: View) -> None:
        public, rules, seat = view._public, view.rules, view.to_move
        active, side = public.scoreboard.active, side_of(seat, rules)
        self.rules, self.table, self.turn_number = rules, public.turn.table, public.turn_number
        self.rounds_of_turns = public.turn_number / len(active)
        self.others = [
            Rival(s, view.hand_sizes[s], s in public.opened, public.known[s], s in side)
            for s in active
            if s != seat
        ]
        self.next = next(other for other in self.others if other.seat == next_seat(seat, active))
        previous = active[active.index(seat) - 1]
        self.previous_opened = previous in public.opened

        seen = view._hand + sum([other.known for other in self.others])
        seen += sum([meld._mask for meld in self.table.melds]) + public.set_aside * ONE_JOKER
        # The pile is about to become the stock, and its cards will be live again.
        if view.stock_size > len(active):
            seen += pack_codes(public.pile)
        unseen = 2 * REAL_CARDS + rules.jokers * ONE_JOKER - seen
        #: A bit for each unseen copy of a real card.
        self.live = (unseen | (unseen & REAL_CARDS << 1) >> 1) & NO_JOKERS
        self.jokers = unseen >> JOKER_SHIFT
        self.each = 1 / max(size(unseen), 1)

        lay_off_rate = self.drawn(self.table.fits | self.table.frees)
        paces = [(self._pace(other), other.is_partner) for other in self.others]
        self.survival = round(max(1 - sum([pace for pace, _ in paces]), 0.5), 2)
        #: Of the rounds that somebody else closes, the share that the partner does.
        self.partner_share = sum([p for p, ours in paces if ours]) / sum([p for p, _ in paces])
        self.shapes = SHAPES[self.survival, max(round(lay_off_rate * 25) / 25, LAY_OFF_RATE)]

        totals = public.scoreboard.totals
        self.room = self._room(totals[seat])
        opponents = [other for other in self.others if not other.is_partner]
        gains = [self._gain(other, totals[other.seat]) for other in opponents]
        self.gain = WIN + sum(gains) / len(gains)
        self.partner_points = sum([5 * other.cards for other in self.others if other.is_partner])

    def copies(self, cards: Mask) -> int:
        """The unseen copies of these real cards."""
        return (cards * 3 & self.live).bit_count()

    def drawn(self, cards: Mask) -> float:
        """The chance that the next card from the stock is one of these real cards."""
        return (cards * 3 & self.live).bit_count() * self.each

    def found(self, cards: Mask, takeable: Mask) -> float:
        """The same, or that one of them is thrown to this seat. High cards are thrown more."""
        live = cards * 3 & self.live
        thrown = live & takeable * 3
        high = (thrown & _HIGH_CARDS * 3).bit_count()
        low = thrown.bit_count() - high
        return (live.bit_count() + PILE_LOW * low + PILE_HIGH * high) * self.each

    def pain(self, points: float) -> float:
        """How bad it is to pay exactly this much."""
        points = min(points, self.rules.round_cap or points)
        return self.room + BUST if points >= self.room else points

    def likely_pain(self, points: float, room: float | None = None) -> float:
        """How bad it is to pay about this much."""
        room = room or self.room
        points = min(points, self.rules.round_cap or points)
        bust = points**3 / (points**3 + room**3)
        return min(points, room) + BUST * bust

    def exposure(self, table: Table) -> tuple[float, float]:
        """With this table: the chance that an opponent closes next, and how much it helps them.

        Help is a share of the round's stake. Helping the partner counts against it.
        """
        fits, frees = table.fits & NO_JOKERS, table.frees
        new_fits, new_frees = fits & ~self.table.fits, frees & ~self.table.frees
        safe, helps = 1.0, 0.0
        for other in self.others:
            sign = -1 if other.is_partner else 1
            if not other.opened:
                threat = min(THREAT_UNOPENED * self.rounds_of_turns, 0.03)
                helps += sign * 0.2 * self._holds(other, new_frees) * JOKER_HELP
            elif other.cards == 1:
                threat = self.drawn(fits | frees) + self._holds(other, new_fits | new_frees)
                threat = min(threat + self.jokers * self.each, 1)
            else:
                cards = min(other.cards, len(THREAT) - 1)
                threat = THREAT[cards]
                uses = self.drawn(fits) + self._holds(other, new_fits)
                swaps = self.drawn(frees) + self._holds(other, new_frees)
                helps += sign * (uses * LAY_OFF_HELP[cards] + swaps * JOKER_HELP)
            if other.is_partner:
                helps -= threat
            else:
                safe *= 1 - threat
        return 1 - safe, TABLE_FEED * helps

    def feeding(self, code: int, table: Table) -> float:
        """How much this discard helps the next player, as a share of the round's stake."""
        other = self.next
        if not other.opened:
            if not self.rules.take_to_open:
                return 0
            return OPEN_HELP * self.melds_with(code) * (COSTS[code] + 5) / 12
        cards = min(other.cards, len(THREAT) - 1)
        if (table.fits | table.frees) & ONE[code]:
            if cards == 1:
                return 1
            return JOKER_HELP if table.frees & ONE[code] else LAY_OFF_HELP[cards]
        return MELD_HELP[cards] * self.melds_with(code) if cards > 2 else 0

    def melds_with(self, code: int) -> float:
        """The chance that the next player holds two cards that make a meld with this one."""
        other, chance = self.next, 0.0
        for pair in PARTNERS[code]:
            first = pair & -pair
            chance += self._holds(other, first) * self._holds(other, pair - first)
        return min(chance * (1 + 3 / other.cards), 1)

    def _holds(self, other: Rival, cards: Mask) -> float:
        """How many of these real cards another seat is expected to hold."""
        if not other.known:
            return self.drawn(cards) * other.cards
        hidden = other.cards - size(other.known)
        return (held(other.known) & cards).bit_count() + self.drawn(cards) * hidden

    def _pace(self, other: Rival) -> float:
        """The chance that a seat closes in each of its next several turns."""
        return PACE[min(other.cards, len(PACE) - 1)] if other.opened else PACE_UNOPENED

    def _room(self, total: int) -> float:
        limit = self.rules.limit
        return 10_000 if limit is None else limit - total

    def _gain(self, other: Rival, total: int) -> float:
        """What closing first is expected to cost an opponent."""
        room = self._room(total)
        opened = self.likely_pain(1 + 4 * min(other.cards, 6), room)
        if other.opened:
            return opened
        penalty = self.likely_pain(self.rules.unopened_penalty or 85, room)
        return opened + UNOPENED_GAIN * (penalty - opened)
