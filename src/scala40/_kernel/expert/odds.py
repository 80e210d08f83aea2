"""The odds of a draw, from the cards that a seat cannot place."""

from typing import Final, final

from scala40._kernel.rules.cards import JOKER, Card, CardSet, has, just, listed
from scala40._kernel.rules.counting import unseen
from scala40._kernel.rules.melds import MELDS
from scala40._kernel.rules.round import Round

_TRIOS: Final = [meld for meld in MELDS.values() if meld.size == 3 and not meld.has_joker]
# For each real card, the pairs that make a meld with it, and the melds of three that it fits.
_COMPLETIONS: Final = [
    [listed(trio.cards & ~just(card)) for trio in _TRIOS if has(trio.cards, card)]
    for card in range(JOKER)
]
_FITTED: Final = [
    [listed(trio.cards) for trio in _TRIOS if has(trio.fits, card)] for card in range(JOKER)
]


@final
class Odds:
    def __init__(self, round: Round, seat: int) -> None:
        self._copies: Final = list(unseen(round, seat))
        once = twice = total = 0
        for card, copies in enumerate(self._copies):
            total += copies
            if copies and card != JOKER:
                once |= just(card)
                twice |= just(card) if copies > 1 else 0
        #: The real cards that could still be drawn.
        self.live: Final = once
        self._twice: Final = twice
        self.jokers: Final = self._copies[JOKER]
        self.size: Final = max(total, 1)
        self._to_meld: Final = [-1] * JOKER
        self._to_fit: Final = [-1] * JOKER

    def count(self, cards: CardSet) -> int:
        """The unseen copies of these real cards."""
        if not cards:
            return 0
        return (cards & self.live).bit_count() + (cards & self._twice).bit_count()

    def chance(self, cards: CardSet) -> int:
        """The chance in a hundred of drawing one of these real cards."""
        return self.count(cards) * 100 // self.size

    def ways_to_meld(self, card: Card) -> int:
        """In how many ways two unseen cards make a meld with this one: 24 at most."""
        if self._to_meld[card] < 0:
            self._to_meld[card] = self._choices(_COMPLETIONS[card])
        return self._to_meld[card]

    def ways_to_fit(self, card: Card) -> int:
        """In how many ways three unseen cards make a meld that this one fits: 24 at most."""
        if self._to_fit[card] < 0:
            self._to_fit[card] = self._choices(_FITTED[card])
        return self._to_fit[card]

    def _choices(self, groups: list[list[Card]]) -> int:
        total = 0
        for group in groups:
            ways = 1
            for card in group:
                ways *= self._copies[card]
            total += ways
        return total
