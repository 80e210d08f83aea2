"""What the next draws could make of a hand's loose cards, as counts for the expert's network."""

from __future__ import annotations

from typing import Final, final

from scala40._kernel.expert.odds import Odds
from scala40._kernel.expert.shape import Reader
from scala40._kernel.rules.cards import (
    COSTS,
    JOKER,
    REAL_CARDS,
    TOP_WORTH,
    CardSet,
    first,
    has,
    listed,
    rank_of,
)
from scala40._kernel.rules.finding import TRIOS_WITH
from scala40._kernel.rules.hand import Hand
from scala40._kernel.solver.pairs import PAIRS, PAIRS_WITH, pairing_with, pairs_in

# About what the meld that a pair hopes for is worth.
_WORTH: Final = {
    trio.cards & REAL_CARDS: trio.points
    for trio in sorted(TRIOS_WITH[JOKER], key=lambda t: t.points)
}
LAST_CARDS: Final = 5
# Chances are whole numbers, and this one means certain.
_SURE: Final = 1 << 12


@final
class Hope:
    """Two loose cards, and the ``outs`` that would make a meld of them or of a pair beside them."""

    def __init__(self, pair: CardSet, outs: CardSet) -> None:
        self.pair: Final = pair
        self.outs = outs
        self.worth: Final = _WORTH[pair]


@final
class Hopes:
    """For a hand without its jokers. An *out* is a card whose draw would meld loose cards."""

    def __init__(self, reader: Reader, odds: Odds, hand: Hand, placed: CardSet) -> None:
        self._odds: Final = odds
        self.loose: Final = reader.loose(hand, placed)
        #: The outs that meld two loose cards, and one; and those that only lengthen a meld.
        self._for_two = self._for_one = self._for_longer = 0
        self._paired = 0
        self._pairs: Final[list[CardSet]] = []
        ranked = []
        for pair in pairs_in(hand.once):
            outs = PAIRS[pair] & odds.live
            if outs:
                gain = self.loose.size - reader.loose(hand.minus_all(pair, 2), placed).size
                if gain > 1:
                    self._for_two |= outs
                    ranked.append((odds.count(outs), _WORTH[pair], pair))
                elif gain == 1:
                    self._for_one |= outs
                elif not pair & self.loose.once:
                    self._for_longer |= outs
                if gain > 0:
                    self._paired |= pair
                    self._pairs.append(pair)
        #: They share no card, and the likeliest is first.
        self._hopes: Final = _apart(hand, [pair for _, _, pair in sorted(ranked, reverse=True)])

    def of_pairs(self) -> list[int]:
        odds, two, one = self._odds, self._for_two, self._for_one
        apart, by_worth, in_sets = [0, 0, 0, 0], [0, 0, 0], 0
        for at, hope in enumerate(self._hopes):
            chance = min(odds.chance(hope.outs), 30)
            apart[min(at, 3)] += chance
            by_worth[_height(hope.worth)] += chance
            in_sets += chance if hope.pair & ~rank_of(first(hope.pair)) == 0 else 0
        return [
            odds.chance(two),
            odds.chance(one & ~two),
            odds.chance(self._for_longer & ~one & ~two),
            odds.chance(pairing_with(self.loose.once & self._paired) & ~two),
            len(self._hopes),
            in_sets,
            min(apart[0] * apart[1] // 4, 50),
            *apart,
            *by_worth,
        ]

    def of_singles(self) -> list[int]:
        """The loose cards that are in no pair."""
        odds, singles = self._odds, self.loose.once & ~self._paired
        by_worth, count, dead = [0, 0, 0], 0, 0
        for card in listed(singles):
            by_worth[_height(3 * TOP_WORTH[card])] += odds.ways_to_meld(card)
            count, dead = count + 1, dead + (odds.ways_to_meld(card) < 6)
        pairing = odds.chance(pairing_with(singles) & ~self._for_two)
        return [count, dead, pairing, *[ways // 3 for ways in by_worth]]

    def of_table(self, fits: CardSet, in_line: CardSet) -> list[int]:
        """The chances that the table comes to have places for loose cards, and the dearest two."""
        odds, fitting, leading, dearest, second = self._odds, 0, 0, 0, 0
        for card in listed(self.loose.once):
            fitting += odds.ways_to_fit(card)
            leading += odds.chance(PAIRS_WITH[card] & fits) if has(in_line, card) else 0
            dearest, second = max(dearest, COSTS[card]), max(second, min(dearest, COSTS[card]))
        return [fitting // 4, min(leading, 40), dearest, second]

    def of_last_cards(self, fits: CardSet, in_line: CardSet) -> list[int]:
        """Four counts for each of a few loose cards. Those that are hardest to play come first."""
        odds, cards = self._odds, []
        for card in listed(self.loose.once):
            outs = PAIRS_WITH[card] & fits if has(in_line, card) else 0
            for pair in self._pairs:
                outs |= PAIRS[pair] if has(pair, card) else 0
            cards.append(
                (min(odds.chance(outs), 24), odds.ways_to_meld(card), odds.ways_to_fit(card), card)
            )
            if has(self.loose.twice, card):
                cards.append((0, odds.ways_to_meld(card) // 2, odds.ways_to_fit(card) // 2, card))
        counts = []
        for chance, ways, fitting, card in sorted(cards)[:LAST_CARDS]:
            counts += [chance, ways, fitting, COSTS[card]]
        return counts + [0] * (4 * LAST_CARDS - len(counts))

    def of_opening(self, needed: int, jokers: int, draws: int) -> int:
        """Roughly the chance in a hundred that so many draws bring these points more.

        Each pair and each single is taken to be completed independently of the others.
        """
        odds, hopes = self._odds, self._hopes
        if jokers:  # The points that they make with the best pairs have been counted.
            best = sorted([(hope.worth, at) for at, hope in enumerate(hopes)], reverse=True)
            hopes = [hopes[at] for _, at in best[jokers:]]
        # The chance of lacking each number of points, in threes.
        lacking = [0] * ((needed + 2) // 3) + [_SURE]
        # The chance of also drawing a fourth card for a meld, which comes later and so counts less.
        fourth = _SURE - _none_of(3, odds.size, draws - 1)
        for hope in hopes:
            chance = _SURE - _none_of(odds.count(hope.outs), odds.size, draws)
            _gain(lacking, hope.worth, chance, fourth // 2)
        for card in listed(self.loose.once & ~self._paired):
            chance = (
                _SURE * odds.ways_to_meld(card) * draws * (draws - 1) // (odds.size + draws) ** 2
            )
            _gain(lacking, 3 * TOP_WORTH[card], min(chance, _SURE), fourth // 3)
        for card in listed((self._for_longer | self._for_one) & ~self._for_two):
            chance = _SURE - _none_of(odds.count(1 << card), odds.size, draws)
            _gain(lacking, TOP_WORTH[card], chance, 0)
        return lacking[0] * 100 // _SURE


def _apart(hand: Hand, pairs: list[CardSet]) -> list[Hope]:
    hopes: list[Hope] = []
    for pair in pairs:
        if hand.has_all(pair):
            hand = hand.minus_all(pair, 2)
            hopes.append(Hope(pair, PAIRS[pair]))
        else:
            for hope in hopes:
                if hope.pair & pair:
                    hope.outs |= PAIRS[pair]
                    break
    return hopes


def _height(points: int) -> int:
    """Whether a meld of three is low, middling or high."""
    return 0 if points < 18 else 1 if points < 27 else 2


def _none_of(outs: int, unseen: int, draws: int) -> int:
    """The chance that so many draws miss all the outs."""
    chance = _SURE
    for _ in range(draws):
        chance = chance * max(unseen - outs, 0) // unseen
    return chance


def _gain(lacking: list[int], points: int, chance: int, fourth: int) -> None:
    """A meld of these points comes with this chance, and then a fourth card with that one."""
    step, longer_step = (points + 1) // 3, (points + points // 3 + 1) // 3
    for at in range(1, len(lacking)):
        if lacking[at]:
            moved = lacking[at] * chance // _SURE
            further = moved * fourth // _SURE
            lacking[at] -= moved
            lacking[max(at - step, 0)] += moved - further
            lacking[max(at - longer_step, 0)] += further
