"""A hand's chances of opening and of closing first, from its live outs."""

from typing import NamedTuple

from scala40._basics.cards import COSTS
from scala40._lang.words import JOKER_CODE
from scala40._melds.hand import NO_JOKERS, ONE, ONE_JOKER, Hand, Mask, held, size
from scala40._melds.meld import Meld
from scala40._melds.shapes import card_at
from scala40.bots._holdings import NEIGHBOURS, Holding, codes_in, pairs_in
from scala40.bots._outlook import Outlook
from scala40.bots._race import Step, after_draw, race, shape

_ABOVE = tuple(ONE[card_at(code // 13, code % 13 + 2)] for code in range(JOKER_CODE))
_BELOW = tuple(ONE[card_at(code // 13, code % 13)] for code in range(JOKER_CODE))


class Outs(NamedTuple):
    """The real cards that would help some loose cards, by what they would do."""

    loose: int
    #: How many separate pairs they hold, and as how many typical pairs those count.
    pairs: int
    strength: float
    jokers: int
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
        # Until the side opens, a card that frees a joker waits in the hand. It is as good as one.
        freeing = held(loose) & self.outlook.table.frees & self.frees
        loose -= freeing
        cards = held(loose)
        melding = borrowing = bridging = partnering = 0
        pairs: dict[Mask, Mask] = {}
        for _, both, out in self.pairs:
            if both & cards == both:
                melding |= out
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
        return Outs(size(loose), count, strength, jokers, melding, borrowing, bridging, partnering)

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
        if (loose > 1 or spares > 1) and (two := outs.borrowing | outs.bridging):
            kinds.append((shape(shapes, loose - 2, pairs, jokers), two))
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
        # The shapes take each pair to be a typical one, and the weaker ones are waited for last.
        return chance * (1 - estimates.weak_pair * (pairs - outs.strength)) if pairs > 1 else chance

    def opening(self, kept: Hand, missing: int) -> tuple[float, Mask]:
        """The chance of opening in time, and the real cards that would open at once.

        ``kept`` has the cards outside the melds, which are ``missing`` points short.
        """
        outlook, cards = self.outlook, held(kept)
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
            (outlook.found(outs, takeable), outlook.opening_chance(missing - gain))
            for gain, outs in by_gain.items()
        ]
        steps.append((outlook.joker_rate, outlook.opening_chance(missing - joker_gain)))
        # A partner for a single card is part of the way to its meld; with a joker, all of it.
        has_joker = self.holding.jokers and outlook.rules.jokers_in_opening
        share = 1 if has_joker else outlook.estimates.partner_step
        for code in codes_in(cards):
            rate = share * outlook.drawn(NEIGHBOURS[code]) * (0.3 if paired & ONE[code] else 1)
            steps.append((rate, outlook.opening_chance(missing - 3 * COSTS[code])))
        # Even a hand with no outs turns into a typical one in time.
        steps.append((0.02, outlook.opening_chance(missing)))
        return race(steps, outlook.survival), opening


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
