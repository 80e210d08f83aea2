"""A hand's chances of opening and of closing first, from its live outs."""

from math import exp
from typing import NamedTuple

from scala40._lang.words import JOKER_CODE
from scala40._referee.turn import Table
from scala40._values.cards import COSTS
from scala40._values.hand import NO_JOKERS, ONE, ONE_JOKER, REAL_CARDS, Hand, Mask, held, size
from scala40._values.meld import Meld
from scala40._values.shapes import card_at
from scala40.bots._holdings import NEIGHBOURS, Holding, Pair, codes_in, pairs_in
from scala40.bots._outlook import Outlook
from scala40.bots._race import Step, after_draw, race, shape

_ABOVE = tuple(ONE[card_at(code // 13, code % 13 + 2)] for code in range(JOKER_CODE))
_BELOW = tuple(ONE[card_at(code // 13, code % 13)] for code in range(JOKER_CODE))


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
    melding: Mask
    #: Those of them that make a run, which can go on growing.
    running: Mask
    #: They bring one loose card down with them: along a run, or in a meld with a playable card.
    carrying: Mask
    #: They are within reach of a loose card that is in no pair.
    partnering: Mask


class Prospects:
    """What can become of one holding, whichever of its cards is thrown."""

    def __init__(self, holding: Holding, outlook: Outlook) -> None:
        self.holding, self.outlook = holding, outlook
        self.fits = self.frees = self.low_ends = self.high_ends = 0
        for meld in holding.table:
            self.fits |= meld._fits
            self.frees |= meld._frees
            self.low_ends |= meld._fits_low
            self.high_ends |= meld._fits_high
        self.fits &= NO_JOKERS
        if outlook.rules.joker_swap == "set_aside":
            self.fits |= self.frees
        if outlook.rules.joker_swap in ("set_aside", "forbidden"):
            self.frees = 0
        lendable = held(holding.lay_offs) & NO_JOKERS
        for meld in holding.melds:
            lendable |= spare_cards(meld)
        self.pairs = pairs_in(held(holding.loose) | lendable)
        #: The points that a card would add to the holding's melds, and the cards that would
        #: free a joker from them.
        self.growth: dict[Mask, int] = {}
        self.freeing: list[int] = []
        for meld in holding.melds:
            self.freeing += codes_in(meld._frees)
            for code in codes_in(meld._fits):
                worth = 1 if meld._fits_low & ONE[code] and code % 13 == 0 else COSTS[code]
                for card in ONE[code], meld._fits & ONE_JOKER:
                    if card:
                        self.growth[card] = max(self.growth.get(card, 0), worth)

    def outs(self, loose: Hand, lendable: Mask) -> Outs:
        """``lendable`` has the playable cards that stay in hand."""
        # Until the side opens, a card that frees a joker waits in the hand. It is as good as one.
        freeing = held(loose) & self.outlook.table.frees & self.frees
        loose -= freeing
        cards = held(loose)
        melding = running = borrowing = bridging = partnering = 0
        pairs: dict[Mask, Mask] = {}
        for _, both, out, is_run in self.pairs:
            if both & cards == both:
                melding |= out
                running |= out if is_run else 0
                pairs[both] = pairs.get(both, 0) | out
            elif both & cards and both & (cards | lendable) == both:
                borrowing |= out
        strength, matched = _matching([(self.outlook.strength(o), p) for p, o in pairs.items()])
        for code in codes_in(cards):
            bridging |= self.low_ends & _ABOVE[code] | self.high_ends & _BELOW[code]
            if not matched & ONE[code]:
                partnering |= NEIGHBOURS[code]
        jokers = self.holding.jokers + freeing.bit_count()
        count = matched.bit_count() // 2
        kinds = melding, running, borrowing | bridging, partnering
        return Outs(size(loose), size(loose) - cards.bit_count(), count, strength, jokers, *kinds)

    def closing(self, outs: Outs, spares: int, takeable: Mask, *, drawing: bool) -> float:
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
        kinds.sort(reverse=True)

        steps = [(outlook.joker_rate, wild), (estimates.new_meld_rate, one_fewer)]
        from_stock, counted = steps.copy(), 0
        for after, cards in kinds:
            if cards := cards & ~counted:
                counted |= cards
                steps.append((outlook.found(cards, takeable), after))
                if drawing:
                    from_stock.append((outlook.drawn(cards), after))
        rate = outlook.drawn(outs.partnering & ~counted)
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
                drawn(outs.melding & ~outs.running) + drawn(outs.carrying)
            )
            merit += estimates.own_outs * drawn(self.fits & ~table.fits)
        weak = outs.pairs - outs.strength if outs.pairs > 1 else 0
        return exp(merit) * max(1 - estimates.weak_pair * weak, 0.1)

    def opening(self, kept: Hand, missing: int, opening: Mask) -> float:
        """The chance of opening in time.

        ``kept`` has the cards outside the melds, which are ``missing`` points short. The
        cards of ``opening`` would open at once, with the hand read in any way.
        """
        outlook, cards = self.outlook, held(kept)
        pairs = [pair for pair in self.pairs if pair.cards & cards == pair.cards]
        best_pair = pairs[0].worth if pairs else 0
        gains = self.growth.copy()
        for code in self.freeing:
            gains[ONE[code]] = max(gains.get(ONE[code], 0), best_pair, COSTS[code])
        paired = 0
        for worth, both, out, _ in pairs:
            gains[out] = max(gains.get(out, 0), worth)
            paired |= both
        joker_gain = max(gains.pop(ONE_JOKER, 0), best_pair) * outlook.rules.jokers_in_opening

        by_gain = {missing: opening}
        for out, gain in gains.items():
            if not out & opening:
                gain = min(gain, missing)
                by_gain[gain] = by_gain.get(gain, 0) | out
        takeable = by_gain[missing] if outlook.rules.take_to_open else 0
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
        for code in codes_in(cards):
            rate = share * outlook.drawn(NEIGHBOURS[code]) * (0.3 if paired & ONE[code] else 1)
            steps.append((rate, outlook.opening_chance(missing - 3 * COSTS[code])))
        # Even a hand with no outs turns into a typical one in time.
        steps.append((0.02, outlook.opening_chance(missing)))
        return race(steps, outlook.survival)

    def _opening_after(self, gain: int, outs: Mask, pairs: list[Pair], missing: int) -> float:
        """The chance of opening once one of these outs has come, given the pairs that are left."""
        missing -= gain
        if missing <= 0:
            return 1
        used = next((pair.cards for pair in pairs if pair.worth == gain and pair.out & outs), 0)
        second = 0
        for worth, both, out, _ in pairs:
            if worth >= missing and not both & used:
                second |= out
        return self.outlook.opening_chance(missing, second)


def _matching(pairs: list[tuple[float, Mask]]) -> tuple[float, Mask]:
    """The strongest pairs that share no card: their strength and their cards."""
    if len(pairs) < 2:
        return pairs[0] if pairs and pairs[0][0] else (0, 0)
    (strength, cards), *others = pairs
    apart = [pair for pair in others if not pair[1] & cards]
    if not strength:
        return _matching(others)
    more, more_cards = _matching(apart)
    best = strength + more, cards | more_cards
    return best if len(apart) == len(others) else max(best, _matching(others))


def spare_cards(meld: Meld) -> Mask:
    """The real cards without any one of which this is still a meld."""
    if meld._size == 3:
        return 0
    ends = ONE[meld._codes[0]] | ONE[meld._codes[-1]]
    return (ends if meld._start else meld._mask) & NO_JOKERS
