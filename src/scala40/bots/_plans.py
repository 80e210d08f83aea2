"""The expert's plans for the rest of a turn, and what each is worth.

A plan's value is in points: what closing first would cost the others, less what this side
would pay if they closed first, each weighed by its chance.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from scala40 import JOKER, Add, Card, Discard, IllegalMoveError, Lay, Move, View
from scala40.bots._cards import (
    COSTS,
    NO_CARDS,
    REAL_CARDS,
    Cards,
    Hand,
    cost,
    distinct,
    neighbours,
    without,
)
from scala40.bots._estimates import Estimates
from scala40.bots._holdings import Holding, Packing, for_opening, holdings, opening_worth
from scala40.bots._outlook import Outlook
from scala40.bots._prospects import Prospects
from scala40.bots._questions import cards_that_reach, duties_of
from scala40.bots._table import Table, lay_off, place_joker, spare_cards

_SHORTLIST = 5


class Play(NamedTuple):
    """What goes on the table in this turn, and what that leaves."""

    moves: tuple[Lay | Add, ...]
    kept: Hand
    opened: bool
    table: Table
    #: The playable real cards that stay in hand, and how many cards could be spared.
    lendable: Cards
    spares: int
    #: The chance that an opponent closes before the next turn, and the help they are given.
    threat: float
    help: float


class Plan(NamedTuple):
    value: float
    holding: Holding
    play: Play
    #: The card to throw. None before the draw.
    discard: Card | None
    #: The chance of closing first.
    closing: float
    #: How much the discard helps the next player, as a share of the stake.
    feeding: float

    @property
    def moves(self) -> tuple[Move, ...]:
        assert self.discard is not None
        return (*self.play.moves, Discard(self.discard))


class Planner:
    """Weighs the plans of the seat to move."""

    def __init__(self, view: View, estimates: Estimates) -> None:
        self.view, self.hand, self.duties = view, view.hand, duties_of(view)
        self.outlook = Outlook(view, estimates)
        self._openers: dict[Card | None, Cards] = {}

    def plans(self, order: Sequence[Card], shortlist: int = _SHORTLIST) -> Iterator[Plan]:
        """Legal plans after the draw, the best first. An awkward duty may leave none.

        Every discard is weighed with one way to play, and the best few with every way. Of
        equal discards, the one that is first in ``order`` is thrown.
        """
        first = []
        for holding in holdings(self.view, self.duties, spare=1):
            prospects, plays = Prospects(holding, self.outlook), self._plays(holding)
            if plays:
                for card in sorted(distinct(holding.loose), key=order.index):
                    first.append((self._weigh(prospects, plays[0], card), prospects, plays))
        first.sort(key=lambda entry: -entry[0].value)
        found = [plan for plan, _, _ in first]
        for plan, prospects, plays in first[:shortlist]:
            found += [self._weigh(prospects, play, plan.discard) for play in plays[1:]]
        found.sort(key=lambda plan: -plan.value)
        return filter(self._is_legal, found)

    def drawing(self) -> float:
        """Before the draw: the value to expect from drawing from the stock."""
        values = []
        for holding in holdings(self.view, self.duties, spare=0):
            prospects = Prospects(holding, self.outlook)
            values += [self._weigh(prospects, play, None).value for play in self._plays(holding)]
        return max(values, default=-1e9)

    def _plays(self, holding: Holding) -> list[Play]:
        """Each choice of melds to lay, with all the lay-offs, all but one, or none."""
        duties, rules, lay_offs, plays = self.duties, self.view.rules, holding.lay_offs, {}
        offers = [lay_offs, *(without(lay_offs, [card]) for card in distinct(lay_offs)), ()]
        for count in range(len(holding.melds) + 1):
            for melds in combinations(holding.melds, count):
                opened = duties.opened or opening_worth(melds, rules) >= duties.points_needed
                if not opened and (melds or duties.must_open):
                    continue
                laid = [card for meld in melds for card in meld.cards]
                for offer in offers if opened and duties.adds_once_opened else [()]:
                    moves, table = self._put_down(melds, offer)
                    added = [move.card for move in moves if isinstance(move, Add)]
                    kept = without(self.hand, laid + added)
                    if kept not in plays and self._meets_duties(laid, added):
                        spare = _to_spare(holding, melds, added)
                        exposure = self.outlook.exposure(table)
                        plays[kept] = Play(moves, kept, opened, table, *spare, *exposure)
        return list(plays.values())

    def _put_down(self, melds: Packing, cards: Hand) -> tuple[tuple[Lay | Add, ...], Table]:
        if not melds and not cards:
            return (), self.outlook.table
        # Melds without a joker go first, in case the opening may not hold one.
        melds = tuple(sorted(melds, key=lambda meld: (JOKER in meld.cards, -meld.points)))
        table, adds = [*self.view.table, *melds], list[Add]()
        while True:
            adds += lay_off(table, without(cards, [add.card for add in adds]))
            left = without(cards, [add.card for add in adds])
            if JOKER not in left or not (joker := place_joker(table, left)):
                return (*map(Lay, melds), *adds), Table.of(table)
            adds.append(joker)

    def _meets_duties(self, laid: list[Card], added: list[Card]) -> bool:
        """A quick test that spares the weighing of most illegal plans."""
        turn, owed, used = self.view.turn, self.duties.card_owed, laid + added
        if len(self.hand) - len(used) < self.duties.keep or used.count(JOKER) < turn.jokers_owed:
            return False
        return owed is None or owed in (used if turn.was_opened else laid)

    def _weigh(self, prospects: Prospects, play: Play, discard: Card | None) -> Plan:
        outlook, holding, rules = self.outlook, prospects.holding, self.view.rules
        estimates = outlook.estimates
        thrown = () if discard is None else (discard,)
        loose, kept = without(holding.loose, thrown), without(play.kept, thrown)
        in_hand = cost(kept) + outlook.partner_points
        unopened = outlook.stakes.loss(rules.unopened_penalty or in_hand)

        missing = 0 if play.opened else self.duties.points_needed - holding.points
        opening, takeable = 1.0, REAL_CARDS
        if missing > 0:
            takeable = self._opening_outs(discard)
            unmelded = tuple(sorted(loose + holding.lay_offs))
            opening = prospects.opening(unmelded, missing, takeable)
        if not play.opened and not rules.take_to_open:
            takeable = NO_CARDS
        elif outlook.previous.opened:
            takeable -= play.table.fits | play.table.frees
        outs = prospects.outs(loose, play.lendable)
        closing = prospects.closing(outs, play.spares, takeable, drawing=discard is None)
        closing *= prospects.promise(outs, play.spares, len(kept) - outs.loose, play.table)
        closing *= 1 - estimates.opening_drag * (1 - opening)
        closing *= 1 - estimates.place_lost * len(play.lendable & play.table.fits)

        later = estimates.points_kept * (cost(loose) + holding.jokers * COSTS[JOKER])
        later += outlook.partner_points
        loss = opening * outlook.stakes.likely_loss(later) + (1 - opening) * unopened
        winning = closing + (1 - closing) * outlook.partner_share
        stake = outlook.gain + loss
        value = winning * stake - loss

        feeding = 0 if discard is None else outlook.feeding(discard, play.table)
        threat, helps = play.threat, play.help
        if outlook.next.is_partner:
            helps -= feeding
        elif outlook.next.opened and outlook.next.cards in (1, 3):
            threat += (1 - threat) * feeding
        else:
            helps += feeding
        now = outlook.stakes.loss(in_hand) if play.opened else unopened
        value = (1 - threat) * (value - helps * stake) - threat * now
        return Plan(value, holding, play, discard, closing, feeding)

    def _opening_outs(self, discard: Card | None) -> Cards:
        """Exactly the live cards that would make a meld and open, after this discard."""
        if discard not in self._openers:
            if discard is None:
                hand = self.hand
                candidates = self.outlook.live & NO_CARDS.union(*map(neighbours, hand))
            else:
                hand, candidates = without(self.hand, [discard]), self._opening_outs(None)
            usable, needed = for_opening(hand, self.view.rules), self.duties.points_needed
            self._openers[discard] = cards_that_reach(usable, candidates, needed, len(hand))
        return self._openers[discard]

    def _is_legal(self, plan: Plan) -> bool:
        view = self.view
        try:
            for move in plan.play.moves:
                view = view.after(move)
        except IllegalMoveError:
            return False
        return view.why_not(plan.moves[-1]) is None


def _to_spare(holding: Holding, laid: Packing, added: list[Card]) -> tuple[Cards, int]:
    """The playable real cards that a play leaves in hand, and how many cards could be spared."""
    lay_offs = without(holding.lay_offs, added)
    lendable, spares = REAL_CARDS.intersection(lay_offs), len(lay_offs)
    for meld in holding.melds:
        if meld not in laid:
            lendable |= spare_cards(meld)
            spares += len(meld.cards) - 3
    return lendable, spares
