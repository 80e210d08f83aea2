"""A hand's chances of opening and of closing first, from its live outs."""

from typing import NamedTuple

from scala40._basics.cards import COSTS
from scala40._lang.words import JOKER_CODE
from scala40._melds.hand import NO_JOKERS, ONE, ONE_JOKER, Hand, Mask, held, size
from scala40._melds.meld import Meld
from scala40._melds.shapes import card_at
from scala40.bots._holdings import NEIGHBOURS, Holding, codes_in, pairs_in
from scala40.bots._outlook import Outlook
from scala40.bots._race import Step, after_draw, opening_chance, race, shape

_ABOVE = tuple(ONE[card_at(code // 13, code % 13 + 2)] for code in range(JOKER_CODE))
_BELOW = tuple(ONE[card_at(code // 13, code % 13)] for code in range(JOKER_CODE))

NEW_MELDS = 0.01
THIRD_WHEEL = 0.2
PARTNER_OPEN = 0.3


class Outs(NamedTuple):
    """The real cards that would help some loose cards, by what they would do."""

    loose: int
    pairs: int
    #: They make a meld of two loose cards.
    melding: Mask
    #: They make a meld with a loose card and a card that is playable already.
    borrowing: Mask
    #: They go on a run, and a loose card follows.
    bridging: Mask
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

    def outs(self, loose: Hand, lendable: Mask) -> Outs:
        """``lendable`` has the playable cards that stay in hand."""
        cards = held(loose)
        melding = borrowing = bridging = partnering = matched = paired = 0
        for _, both, out in self.pairs:
            if both & cards == both:
                melding |= out
                paired |= both
                if not both & matched and out & self.outlook.live:
                    matched |= both
            elif both & cards and both & (cards | lendable) == both:
                borrowing |= out
        for code in codes_in(cards):
            bridging |= self.low_ends & _ABOVE[code] | self.high_ends & _BELOW[code]
            if not matched & ONE[code]:
                partnering |= NEIGHBOURS[code]
        pairs = matched.bit_count() // 2
        return Outs(size(loose), pairs, melding, borrowing, bridging, partnering)

    def closing(self, outs: Outs, spares: int, takeable: Mask, *, drawing: bool) -> float:
        """The chance of closing first. ``spares`` playable cards could serve as the discard."""
        outlook, shapes, jokers = self.outlook, self.outlook.shapes, self.holding.jokers
        loose, pairs = outs.loose, outs.pairs
        if not loose:
            return 1
        # Each kind of card, and the shape that it leads to. The last card must be thrown.
        can_meld = loose > 2 or spares > 0
        melded = shape(shapes, loose - 3, pairs - 1, jokers)
        one_fewer = shape(shapes, loose - 1, pairs, jokers)
        wild = melded if outs.melding and can_meld else shape(shapes, loose - 1, 0, jokers + 1)
        wild = max(wild, one_fewer)
        kinds = [(self.frees, wild), (self.fits, one_fewer)]
        if can_meld:
            kinds.append((outs.melding, melded))
        if loose > 1 or spares > 1:
            two_fewer = shape(shapes, loose - 2, pairs, jokers)
            kinds.append((outs.borrowing | outs.bridging, two_fewer))
        if jokers and (loose > 1 or spares):
            kinds.append((outs.partnering, shape(shapes, loose - 2, 0, jokers - 1)))
        kinds.sort(key=lambda kind: -kind[1])

        always = [(outlook.jokers * outlook.each, wild), (NEW_MELDS, one_fewer)]
        steps, from_stock, counted = always.copy(), always, 0
        for cards, after in kinds:
            if cards := cards & ~counted:
                counted |= cards
                steps.append((outlook.found(cards, takeable), after))
                if drawing:
                    from_stock.append((outlook.drawn(cards), after))
        partnering = outs.partnering & ~counted
        rate = outlook.drawn(partnering)
        if loose - 2 * pairs >= 2:
            step = rate, shape(shapes, loose, pairs + 1, jokers)
        else:
            step = (
                THIRD_WHEEL * rate * (loose > 2),
                (melded + 3 * shape(shapes, loose, pairs, jokers)) / 4,
            )
        steps.append(step)
        chance = race(steps, outlook.survival)
        return after_draw([*from_stock, step], chance, outlook.survival) if drawing else chance

    def opening(self, kept: Hand, missing: int) -> tuple[float, Mask]:
        """The chance of opening in time, and the real cards that would open at once.

        ``kept`` has the cards outside the melds, which are ``missing`` points short.
        """
        outlook, survival, cards = self.outlook, self.outlook.survival, held(kept)
        gains: dict[Mask, int] = {}
        best_pair = paired = freeing = 0
        for worth, both, out in self.pairs:
            if both & cards == both:
                gains.setdefault(out, worth)
                best_pair = max(best_pair, worth)
                paired |= both
        joker_gain = best_pair
        for meld in self.holding.melds:
            freeing |= meld._frees
            for code in codes_in(meld._fits):
                worth = 1 if meld._fits_low & ONE[code] and code % 13 == 0 else COSTS[code]
                gains[ONE[code]] = max(gains.get(ONE[code], 0), worth)
                if meld._fits >= ONE_JOKER:
                    joker_gain = max(joker_gain, worth)
        if not outlook.rules.jokers_in_opening:
            joker_gain = 0
        for code in codes_in(freeing):
            gains[ONE[code]] = max(gains.get(ONE[code], 0), best_pair, COSTS[code])

        by_gain: dict[int, Mask] = {}
        for out, gain in gains.items():
            gain = min(gain, missing)
            by_gain[gain] = by_gain.get(gain, 0) | out
        opening = by_gain.get(missing, 0)
        takeable = opening if outlook.rules.take_to_open else 0
        steps: list[Step] = [
            (outlook.found(outs, takeable), opening_chance(missing - gain, survival))
            for gain, outs in by_gain.items()
        ]
        steps.append(
            (outlook.jokers * outlook.each, opening_chance(missing - joker_gain, survival))
        )
        # A partner for a single card is part of the way to its meld.
        typical = opening_chance(missing, survival)
        share = 1 if self.holding.jokers and outlook.rules.jokers_in_opening else PARTNER_OPEN
        for code in codes_in(cards):
            melded = opening_chance(missing - 3 * COSTS[code], survival)
            rate = outlook.drawn(NEIGHBOURS[code]) * (0.3 if paired & ONE[code] else 1)
            steps.append((rate * share * share, melded))
        steps.append((0.02, typical))
        return race(steps, survival), opening


def spare_cards(meld: Meld) -> Mask:
    """The real cards without any one of which this is still a meld."""
    if meld._size == 3:
        return 0
    ends = ONE[meld._codes[0]] | ONE[meld._codes[-1]]
    return (ends if meld._start else meld._mask) & NO_JOKERS
