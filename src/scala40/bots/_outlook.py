"""What a view says about the cards to come, the other players and the score."""

from collections import Counter
from math import exp, prod
from typing import NamedTuple

from scala40 import JOKER, Card, View
from scala40._game.seats import side_of
from scala40.bots._cards import COSTS, REAL_CARDS, Cards, Hand, partners
from scala40.bots._estimates import Estimates
from scala40.bots._race import shapes_for
from scala40.bots._stakes import Stakes
from scala40.bots._table import Table

_HIGH_CARDS = frozenset(card for card in REAL_CARDS if COSTS[card] >= 8)
_TYPICAL_HAND = 85
_STRENGTH = (0, 0.45, 0.7, 0.88, 1)

# By the cards that a player who has opened still holds, up to seven; measured in play. Pace is
# their chance of closing in each of the turns to come, and threat that for the next turn alone.
# Two cards are slow, since they cannot be laid as a meld with a discard left over. The threat
# of one card is counted from the table, and that of three is among the estimates.
_PACE = (0, 0.26, 0.10, 0.14, 0.11, 0.07, 0.085, 0.07)
_THREAT = (0, 0, 0.025, 0, 0.025, 0.01, 0.02, 0.012)
# A factor on the help from a lay-off, which is all that a player with two cards can use.
_LAY_OFF_HELP = (0, 0, 2.9, 0.8, 1.3, 1, 1, 0.8)


class Other(NamedTuple):
    """Another seat that is still in."""

    cards: int
    opened: bool
    known: Hand
    is_partner: bool

    @property
    def row(self) -> int:
        return min(self.cards, len(_PACE) - 1)


def unseen_cards(view: View, *, with_pile: bool = False) -> Counter[Card]:
    """The cards of `View.unseen` that have a copy left; if asked, the pile's as well."""
    return Counter(view.unseen) + Counter(view.pile if with_pile else ())


class Outlook:
    """Estimates that hold for the whole of one decision."""

    def __init__(self, view: View, estimates: Estimates) -> None:
        rules, seat, known = view.rules, view.to_move, view.known
        active, side = view.scoreboard.active, side_of(seat, rules)
        self.rules, self.table, self.estimates = rules, Table.of(view.table), estimates
        self.laps = view.turn.number / len(active)
        others = {
            s: Other(view.hand_sizes[s], s in view.opened, known[s], s in side)
            for s in active
            if s != seat
        }
        self.others = list(others.values())
        self._melding: dict[Card, float] = {}
        self.next = others[active[(active.index(seat) + 1) % len(active)]]
        self.previous = others[active[active.index(seat) - 1]]

        # When the stock is nearly out, the pile's cards are about to come back.
        unseen = unseen_cards(view, with_pile=view.stock_size <= len(active))
        #: The real cards of which a copy is unseen, and those of which both are.
        self.live = REAL_CARDS.intersection(unseen)
        self._twice = frozenset(card for card in self.live if unseen[card] > 1)
        self.each = 1 / max(unseen.total(), 1)
        self.joker_rate = unseen[JOKER] * self.each

        thrown = estimates.thrown_once_opened if self.previous.opened else estimates.thrown
        self.low_thrown, self.high_thrown = thrown

        paces = [self._pace(other) for other in self.others]
        ours = sum([self._pace(other) for other in self.others if other.is_partner])
        #: Of the rounds that somebody else closes, the share that the partner does.
        self.partner_share = ours / sum(paces)
        self.partner_points = sum([3 * other.cards for other in self.others if other.is_partner])
        self.survival = round(max(prod([1 - pace for pace in paces]), 0.5), 2)
        # The table will grow by what the others still hold.
        lay_offs = estimates.lay_off_rate + estimates.lay_offs_to_come * self.next.cards
        lay_offs += estimates.lay_offs_last * self.drawn(self.table.fits | self.table.frees)
        rates = round(40 * lay_offs) / 40, estimates.pair_rate, estimates.partner_rate
        self.shapes = shapes_for(self.survival, *rates, estimates.setback)

        self.stakes = Stakes(view.scoreboard, seat)
        gains = [self._gain(other) for other in self.others if not other.is_partner]
        #: What closing first is worth.
        self.gain = estimates.ambition * sum(gains) / len(gains)

    def copies(self, cards: Cards) -> int:
        """How many unseen copies these real cards have."""
        return len(cards & self.live) + len(cards & self._twice)

    def drawn(self, cards: Cards) -> float:
        """The chance that the next card from the stock is one of these real cards."""
        return self.copies(cards) * self.each

    def found(self, cards: Cards, takeable: Cards) -> float:
        """The same, or that a takeable one is thrown to this seat."""
        thrown = cards & takeable
        high, low = self.copies(thrown & _HIGH_CARDS), self.copies(thrown - _HIGH_CARDS)
        return (self.copies(cards) + self.low_thrown * low + self.high_thrown * high) * self.each

    def strength(self, outs: Cards) -> float:
        """A pair with these outs, as a share of one that has all of its four."""
        return _STRENGTH[self.copies(outs)]

    def opening_chance(self, missing: int, outs: Cards | None = None) -> float:
        """The chance of opening in time when this many points short, with any known outs."""
        if missing <= 0:
            return 1
        estimates = self.estimates
        rate = estimates.opening_rate * exp(-missing / estimates.opening_scale)
        if outs is not None:
            rate += estimates.second_pair * (self.found(outs, outs) - 0.65 * rate)
        return self.survival * rate / (1 - self.survival * (1 - rate))

    def exposure(self, table: Table) -> tuple[float, float]:
        """With this table: the chance that an opponent closes next, and the help they get.

        Help for the partner counts against it.
        """
        estimates, fits, frees = self.estimates, table.fits, table.frees
        new_fits, new_frees = fits - self.table.fits, frees - self.table.frees
        safe, helps = 1.0, 0.0
        for other in self.others:
            threat = help_ = 0.0
            if not other.opened:
                threat = min(0.00015 * self.laps**2, 0.04)
                help_ = 0.2 * self._holds(other, new_frees) * estimates.joker_help
            elif other.cards == 1:
                threat = self.drawn(fits | frees) + self._holds(other, new_fits | new_frees)
                threat = min(threat + self.joker_rate, 1)
            else:
                threat = estimates.three_card_threat if other.cards == 3 else _THREAT[other.row]
                lay_offs = self.drawn(fits) + self._holds(other, new_fits)
                swaps = self.drawn(frees) + self._holds(other, new_frees)
                help_ = lay_offs * _LAY_OFF_HELP[other.row] * estimates.lay_off_help
                help_ += swaps * estimates.joker_help
            if other.is_partner:
                helps -= help_ + threat
            else:
                helps += estimates.holding_saves * help_
                safe *= 1 - threat
        return 1 - safe, helps

    def feeding(self, card: Card, table: Table) -> float:
        """The help that this discard gives the next player. 1 lets them close."""
        other, estimates = self.next, self.estimates
        if not other.opened:
            helps = estimates.opening_help * (COSTS[card] + 5) / 12
            return helps * self._melds_with(card) if self.rules.take_to_open else 0
        if card not in table.fits and card not in table.frees:
            factor = (0, 0, 0, *estimates.meld_help_late, 1, 1, 1)[other.row]
            return estimates.meld_help * factor * self._melds_with(card)
        if other.cards == 1:
            return 1
        if card in table.frees:
            return estimates.joker_help
        return estimates.lay_off_help * _LAY_OFF_HELP[other.row]

    def _melds_with(self, card: Card) -> float:
        """The chance that the next player holds two cards that make a meld with this one."""
        if card in self._melding:
            return self._melding[card]
        other, chance = self.next, 0.0
        for pair in partners(card):
            chance += prod([self._holds(other, frozenset([partner])) for partner in pair])
        # Players keep their pairs, so a small hand has more of them than a random one.
        self._melding[card] = min(chance * (1 + 3 / other.cards), 1)
        return self._melding[card]

    def _holds(self, other: Other, cards: Cards) -> float:
        """How many of these real cards another seat is expected to hold."""
        if not other.known:
            return self.drawn(cards) * other.cards
        hidden = other.cards - len(other.known)
        return len(cards.intersection(other.known)) + self.drawn(cards) * hidden

    def _pace(self, other: Other) -> float:
        estimates = self.estimates
        return estimates.pace * _PACE[other.row] if other.opened else estimates.unopened_pace

    def _gain(self, other: Other) -> float:
        opened = self.stakes.likely_gain((1 + 2.8 * other.row) * (2 if self.rules.pairs else 1))
        if other.opened:
            return opened
        unopened = self.stakes.gain(self.rules.unopened_penalty or _TYPICAL_HAND)
        return opened + self.estimates.stays_unopened * (unopened - opened)
