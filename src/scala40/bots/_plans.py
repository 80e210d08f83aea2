"""The expert's plans for the rest of a turn, and what each is worth.

A plan's value is in points: what closing first would cost the others, less what this side
would pay if they closed first, each weighed by its chance.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from scala40._game.view import View
from scala40._lang.words import JOKER_CODE
from scala40._melds.finding import meldable
from scala40._melds.packing import Packing, can_reach
from scala40._referee.turn import Table
from scala40._referee.verdict import judge_discard, judge_play
from scala40._values.cards import CARDS, COSTS
from scala40._values.errors import IllegalMoveError
from scala40._values.hand import (
    JOKER_SHIFT,
    NO_JOKERS,
    ONE,
    ONE_JOKER,
    REAL_CARDS,
    Hand,
    Mask,
    held,
    size,
    top_worth,
)
from scala40._values.moves import Add, Discard, Lay, Move
from scala40.bots._estimates import Estimates
from scala40.bots._holdings import (
    NEIGHBOURS,
    Holding,
    codes_in,
    holdings,
    lay_off,
    opening_worth,
    place_joker,
)
from scala40.bots._outlook import Outlook
from scala40.bots._prospects import Prospects, spare_cards

_SHORTLIST = 5


class Play(NamedTuple):
    """What goes on the table in this turn, and what that leaves."""

    moves: tuple[Lay | Add, ...]
    used: Hand
    opened: bool
    table: Table
    #: The playable real cards that stay in hand, and how many cards could be spared.
    lendable: Mask
    spares: int
    #: The chance that an opponent closes before the next turn, and the help they are given.
    threat: float
    help: float


class Plan(NamedTuple):
    value: float
    holding: Holding
    play: Play
    #: The code of the card to throw. None before the draw.
    discard: int | None
    #: The chance of closing first.
    closing: float
    #: How much the discard helps the next player, as a share of the stake.
    feeding: float

    @property
    def moves(self) -> tuple[Move, ...]:
        assert self.discard is not None
        return (*self.play.moves, Discard(CARDS[self.discard]))


class Planner:
    """Weighs the plans of the seat to move."""

    def __init__(self, view: View, estimates: Estimates) -> None:
        self.turn, self.hand = view._public.turn, view._hand
        self.outlook = Outlook(view, estimates)
        self._openers: dict[Mask, Mask] = {}

    def plans(self, order: bytes, shortlist: int = _SHORTLIST) -> Iterator[Plan]:
        """Legal plans after the draw, the best first. An awkward duty may leave none.

        Every discard is weighed with one way to play, and the best few with every way. Of
        equal discards, the one that is first in ``order`` is thrown.
        """
        first = []
        for holding in holdings(self.turn, self.hand, spare=1):
            prospects, plays = Prospects(holding, self.outlook), self._plays(holding)
            if plays:
                for code in sorted(codes_in(holding.loose), key=order.index):
                    first.append((self._weigh(prospects, plays[0], code), prospects, plays))
        first.sort(key=lambda entry: -entry[0].value)
        found = [plan for plan, _, _ in first]
        for plan, prospects, plays in first[:shortlist]:
            found += [self._weigh(prospects, play, plan.discard) for play in plays[1:]]
        found.sort(key=lambda plan: -plan.value)
        return filter(self._is_legal, found)

    def drawing(self) -> float:
        """Before the draw: the value to expect from drawing from the stock."""
        values = []
        for holding in holdings(self.turn, self.hand, spare=0):
            prospects = Prospects(holding, self.outlook)
            values += [self._weigh(prospects, play, None).value for play in self._plays(holding)]
        return max(values, default=-1e9)

    def _plays(self, holding: Holding) -> list[Play]:
        """Each choice of melds to lay, with all the lay-offs, all but one, or none."""
        turn, plays = self.turn, {}
        kept_back = [0, *(ONE[code] for code in codes_in(holding.lay_offs)), holding.lay_offs]
        for count in range(len(holding.melds) + 1):
            for melds in combinations(holding.melds, count):
                opened = turn.opened or opening_worth(turn, melds) >= turn.points_needed
                if not opened and (melds or turn.must_open):
                    continue
                for back in kept_back if opened and turn.adds_once_opened else kept_back[-1:]:
                    moves, table, used = self._put_down(melds, holding.lay_offs - back)
                    if used not in plays and self._meets_duties(melds, used):
                        plays[used] = self._play(holding, melds, moves, table, used, opened)
        return list(plays.values())

    def _put_down(self, melds: Packing, cards: Hand) -> tuple[tuple[Lay | Add, ...], Table, Hand]:
        if not melds and not cards:
            return (), self.turn.table, 0
        # Melds without a joker go first, in case the opening may not hold one.
        melds = tuple(sorted(melds, key=lambda meld: (meld._mask >= ONE_JOKER, -meld.points)))
        table, adds = [*self.turn.table.melds, *melds], list[Add]()
        left = cards
        while True:
            more = lay_off(table, left & NO_JOKERS)
            left -= sum([ONE[add.card._code] for add in more])
            adds += more
            if left < ONE_JOKER or not (add := place_joker(table, left & NO_JOKERS)):
                break
            adds.append(add)
            left -= ONE_JOKER
        used = cards - left + sum([meld._mask for meld in melds])
        return (*map(Lay, melds), *adds), Table(tuple(table)), used

    def _meets_duties(self, melds: Packing, used: Hand) -> bool:
        turn, card = self.turn, self.turn.card_owed
        if size(self.hand - used) < turn.keep or used >> JOKER_SHIFT < turn.jokers_owed:
            return False
        if not turn.was_opened:
            used = sum([meld._mask for meld in melds])
        return card is None or bool(held(used) & ONE[card._code])

    def _play(
        self,
        holding: Holding,
        melds: Packing,
        moves: tuple[Lay | Add, ...],
        table: Table,
        used: Hand,
        opened: bool,
    ) -> Play:
        lay_offs = holding.lay_offs - used + sum([meld._mask for meld in melds])
        lendable, spares = held(lay_offs) & NO_JOKERS, size(lay_offs)
        for meld in holding.melds:
            if meld not in melds:
                lendable |= spare_cards(meld)
                spares += meld._size - 3
        return Play(moves, used, opened, table, lendable, spares, *self.outlook.exposure(table))

    def _weigh(self, prospects: Prospects, play: Play, discard: int | None) -> Plan:
        outlook, holding, rules = self.outlook, prospects.holding, self.turn.rules
        estimates = outlook.estimates
        thrown = 0 if discard is None else ONE[discard]
        loose = holding.loose - thrown
        in_hand = _points(self.hand - play.used - thrown) + outlook.partner_points
        unopened = outlook.stakes.loss(rules.unopened_penalty or in_hand)

        missing = 0 if play.opened else self.turn.points_needed - holding.points
        opening, takeable = 1.0, REAL_CARDS
        if missing > 0:
            takeable = self._opening_outs(thrown)
            opening = prospects.opening(loose + holding.lay_offs, missing, takeable)
        if not play.opened and not rules.take_to_open:
            takeable = 0
        elif outlook.previous.opened:
            takeable &= ~(play.table.fits | play.table.frees)
        outs = prospects.outs(loose, play.lendable)
        closing = prospects.closing(outs, play.spares, takeable, drawing=discard is None)
        held_back = size(self.hand - play.used - thrown) - outs.loose
        closing *= prospects.promise(outs, play.spares, held_back, play.table)
        closing *= 1 - estimates.opening_drag * (1 - opening)
        closing *= 1 - estimates.place_lost * (play.lendable & play.table.fits).bit_count()

        later = estimates.points_kept * _points(loose + holding.jokers * ONE_JOKER)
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

    def _opening_outs(self, thrown: Mask) -> Mask:
        """Exactly the live cards that would make a meld and open, after this discard."""
        if thrown not in self._openers:
            candidates = 0
            if thrown:
                candidates = self._opening_outs(0)
            else:
                for code in codes_in(self.hand):
                    candidates |= NEIGHBOURS[code] * 3 & self.outlook.live
            hand, needed = self.hand - thrown, self.turn.points_needed
            usable = hand if self.turn.rules.jokers_in_opening else hand & NO_JOKERS
            self._openers[thrown] = sum(
                card
                for card in map(ONE.__getitem__, codes_in(candidates))
                if meldable(usable + card) & card and can_reach(usable + card, needed, size(hand))
            )
        return self._openers[thrown]

    def _is_legal(self, plan: Plan) -> bool:
        assert plan.discard is not None
        state = self.turn, self.hand
        try:
            for move in plan.play.moves:
                state = judge_play(*state, move)
            judge_discard(*state, CARDS[plan.discard])
        except IllegalMoveError:
            return False
        return True


def _points(hand: Hand) -> int:
    """What a hand costs, where `top_worth` has a joker at 11."""
    return top_worth(hand) + (COSTS[JOKER_CODE] - 11) * (hand >> JOKER_SHIFT)
