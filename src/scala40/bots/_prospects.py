"""A hand's chances of opening and of closing first, from its live outs."""

from math import exp
from typing import NamedTuple

from scala40 import JOKER, Card, Rank
from scala40.bots._cards import (
    COSTS,
    NO_CARDS,
    REAL_CARDS,
    Cards,
    Hand,
    Pair,
    along_suit,
    distinct,
    neighbours,
    pairs_in,
    without,
)
from scala40.bots._holdings import Holding
from scala40.bots._outlook import Outlook
from scala40.bots._race import Step, after_draw, race, shape
from scala40.bots._table import Table, room_in, spare_cards


class Outs(NamedTuple):
    """The real cards that would help some loose cards, by what they would do."""

    loose: int
    #: How many of them are second copies.
    twins: int
    #: How many separate pairs they hold, and as how many typical pairs those count.
    pairs: int
    strength: float
    jokers: int
    #: They make a meld of two loose cards.
    melding: Cards
    #: Those of them that make a run, which can go on growing.
    running: Cards
    #: They bring one loose card down with them: along a run, or in a meld with a playable card.
    carrying: Cards
    #: They are within reach of a loose card that is in no pair.
    partnering: Cards


class Prospects:
    """What can become of one holding, whichever of its cards is thrown."""

    def __init__(self, holding: Holding, outlook: Outlook) -> None:
        self.holding, self.outlook = holding, outlook
        self.fits, self.frees = Table.of(holding.table)
        self.low_ends = NO_CARDS.union(*[room_in(meld).low for meld in holding.table])
        self.high_ends = NO_CARDS.union(*[room_in(meld).high for meld in holding.table])
        if outlook.rules.joker_swap == "set_aside":
            self.fits |= self.frees
        if outlook.rules.joker_swap in ("set_aside", "forbidden"):
            self.frees = NO_CARDS
        spares = [card for meld in holding.melds for card in spare_cards(meld)]
        self.pairs = pairs_in([*holding.loose, *holding.lay_offs, *spares])
        #: The points that a card would add to the holding's melds, and the cards that would
        #: free a joker from them.
        self.growth: dict[Card, int] = {}
        self.freeing: list[Card] = []
        for room in map(room_in, holding.melds):
            self.freeing += sorted(room.frees)
            for card in sorted(room.fits):
                worth = 1 if card.rank is Rank.ACE and card in room.low else COSTS[card]
                for added in (card, JOKER) if room.takes_joker else (card,):
                    self.growth[added] = max(self.growth.get(added, 0), worth)

    def outs(self, loose: Hand, lendable: Cards) -> Outs:
        """``lendable`` has the playable cards that stay in hand."""
        # Until the side opens, a card that frees a joker waits in the hand. It is as good as one.
        freeing = (self.outlook.table.frees & self.frees).intersection(loose)
        loose = without(loose, freeing)
        cards = frozenset(loose)
        at_hand = cards | lendable
        melding, running, carrying = set[Card](), set[Card](), set[Card]()
        pairs: dict[Cards, Cards] = {}
        for pair in self.pairs:
            if pair.cards <= cards:
                melding.add(pair.out)
                if pair.is_run:
                    running.add(pair.out)
                pairs[pair.cards] = pairs.get(pair.cards, NO_CARDS) | {pair.out}
            elif pair.cards & cards and pair.cards <= at_hand:
                carrying.add(pair.out)
        strength, matched = _matching([(self.outlook.strength(o), p) for p, o in pairs.items()])
        carrying.update([end for end in self.low_ends if along_suit(end, -1) in cards])
        carrying.update([end for end in self.high_ends if along_suit(end, 1) in cards])
        return Outs(
            loose=len(loose),
            twins=len(loose) - len(cards),
            pairs=len(matched) // 2,
            strength=strength,
            jokers=self.holding.jokers + len(freeing),
            melding=frozenset(melding),
            running=frozenset(running),
            carrying=frozenset(carrying),
            partnering=NO_CARDS.union(*map(neighbours, cards - matched)),
        )

    def closing(self, outs: Outs, spares: int, takeable: Cards, *, drawing: bool) -> float:
        """The chance of closing first. ``spares`` playable cards could serve as the discard."""
        outlook, shapes, estimates = self.outlook, self.outlook.shapes, self.outlook.estimates
        loose, pairs, jokers = outs.loose, outs.pairs, outs.jokers
        if not loose:
            return 1
        # Each kind of card, and the shape that it leads to. The last card must be thrown.
        can_meld = loose > 2 or spares > 0
        melded = shape(shapes, loose - 3, pairs - 1, jokers)
        one_fewer = shape(shapes, loose - 1, pairs, jokers)
        wild = melded if outs.melding and can_meld else shape(shapes, loose - 1, 0, jokers + 1)
        wild = max(wild, one_fewer)
        kinds = [(wild, self.frees), (one_fewer, self.fits)]
        if can_meld:
            kinds.append((melded, outs.melding))
        if outs.carrying and (loose > 1 or spares > 1):
            kinds.append((shape(shapes, loose - 2, pairs, jokers), outs.carrying))
        if jokers and (loose > 1 or spares):
            kinds.append((shape(shapes, loose - 2, pairs, jokers - 1), outs.partnering))
        kinds.sort(key=_merit, reverse=True)

        steps = [(outlook.joker_rate, wild), (estimates.new_meld_rate, one_fewer)]
        from_stock, counted = steps.copy(), NO_CARDS
        for after, cards in kinds:
            if cards := cards - counted:
                counted |= cards
                steps.append((outlook.found(cards, takeable), after))
                if drawing:
                    from_stock.append((outlook.drawn(cards), after))
        rate = outlook.drawn(outs.partnering - counted)
        if loose - 2 * pairs >= 2:
            step = rate, shape(shapes, loose, pairs + 1, jokers)
        else:
            improved = (melded + 3 * shape(shapes, loose, pairs, jokers)) / 4
            step = (estimates.spare_pair * rate if loose > 2 else 0), improved
        chance = race([*steps, step], outlook.survival)
        if drawing:
            chance = after_draw([*from_stock, step], chance, outlook.survival)
        return chance

    def promise(self, outs: Outs, spares: int, held_back: int, table: Table) -> float:
        """A factor for what the race leaves out, since it knows only the first step's cards.

        Outs that are not drawn now are still there for the later steps, and so is the freedom
        to rearrange cards that are held back.
        """
        estimates, drawn = self.outlook.estimates, self.outlook.drawn
        merit = estimates.spare_card * (spares > 0) + estimates.held_card * held_back
        merit -= estimates.loose_card * outs.loose + estimates.twin * outs.twins
        if outs.loose > 3:
            merit += estimates.run_outs * drawn(outs.running)
            merit += estimates.other_outs * (
                drawn(outs.melding - outs.running) + drawn(outs.carrying)
            )
            merit += estimates.own_outs * drawn(self.fits - table.fits)
        weak = outs.pairs - outs.strength if outs.pairs > 1 else 0
        return exp(merit) * max(1 - estimates.weak_pair * weak, 0.1)

    def opening(self, kept: Hand, missing: int, opening: Cards) -> float:
        """The chance of opening in time.

        ``kept`` has the cards outside the melds, which are ``missing`` points short. The
        cards of ``opening`` would open at once, with the hand read in any way.
        """
        outlook, cards = self.outlook, frozenset(kept)
        pairs = [pair for pair in self.pairs if pair.cards <= cards]
        best_pair = pairs[0].worth if pairs else 0
        gains = self.growth.copy()
        for card in self.freeing:
            gains[card] = max(gains.get(card, 0), best_pair, COSTS[card])
        for pair in pairs:
            gains[pair.out] = max(gains.get(pair.out, 0), pair.worth)
        paired = NO_CARDS.union(*[pair.cards for pair in pairs])
        joker_gain = max(gains.pop(JOKER, 0), best_pair) * outlook.rules.jokers_in_opening

        by_gain = {missing: opening}
        for out, gain in gains.items():
            if out not in opening:
                gain = min(gain, missing)
                by_gain[gain] = by_gain.get(gain, NO_CARDS) | {out}
        takeable = by_gain[missing] if outlook.rules.take_to_open else NO_CARDS
        steps: list[Step] = [
            (outlook.found(outs, takeable), self._opening_after(gain, outs, pairs, missing))
            for gain, outs in by_gain.items()
        ]
        steps.append(
            (outlook.joker_rate, self._opening_after(joker_gain, REAL_CARDS, pairs, missing))
        )
        # A partner for a single card is part of the way to its meld; with a joker, all of it.
        has_joker = self.holding.jokers and outlook.rules.jokers_in_opening
        share = 1 if has_joker else outlook.estimates.partner_step
        for card in distinct(kept):
            rate = share * outlook.drawn(neighbours(card)) * (0.3 if card in paired else 1)
            steps.append((rate, outlook.opening_chance(missing - 3 * COSTS[card])))
        # Even a hand with no outs turns into a typical one in time.
        steps.append((0.02, outlook.opening_chance(missing)))
        return race(steps, outlook.survival)

    def _opening_after(self, gain: int, outs: Cards, pairs: list[Pair], missing: int) -> float:
        """The chance of opening once one of these outs has come, given the pairs that are left."""
        missing -= gain
        if missing <= 0:
            return 1
        used = next((p.cards for p in pairs if p.worth == gain and p.out in outs), NO_CARDS)
        second = frozenset([p.out for p in pairs if p.worth >= missing and not p.cards & used])
        return self.outlook.opening_chance(missing, second)


def _matching(pairs: list[tuple[float, Cards]]) -> tuple[float, Cards]:
    """The strongest pairs that share no card: their strength and their cards."""
    if len(pairs) < 2:
        return pairs[0] if pairs and pairs[0][0] else (0, NO_CARDS)
    (strength, cards), *others = pairs
    apart = [pair for pair in others if not pair[1] & cards]
    if not strength:
        return _matching(others)
    more, more_cards = _matching(apart)
    best = strength + more, cards | more_cards
    if len(apart) == len(others):
        return best
    return max(best, _matching(others), key=_merit)


def _merit(weighed: tuple[float, Cards]) -> tuple[float, list[Card]]:
    """Sets have no order of their own, so of equal weights the highest card decides."""
    weight, cards = weighed
    return weight, sorted(cards, reverse=True)
