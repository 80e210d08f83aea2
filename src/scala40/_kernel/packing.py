"""Packing a hand into melds that share no card.

Each search looks at the hand's first card, and either lays it in a meld or gives it up.
"""

from itertools import permutations
from typing import Final, final

from scala40._kernel.cards import (
    JOKER,
    REAL_CARDS,
    THE_JOKER,
    TOP_WORTH,
    Card,
    first,
    has,
    just,
)
from scala40._kernel.finding import PIECES_FROM, PIECES_WITH, TRIOS_WITH, meldable, melds_in
from scala40._kernel.hand import Hand
from scala40._kernel.melds import Meld, meld_of


@final
class Packer:
    """Looks for melds that are worth enough, and remembers the hands that fell short.

    In each method, ``spare`` is the most cards that the melds may use.
    """

    def __init__(self) -> None:
        self._missed: Final[dict[tuple[int, int, int, int], int]] = {}
        self._found: list[Meld] = []

    def reaches(self, hand: Hand, points: int, spare: int) -> bool:
        """Whether the hand has melds that are worth these points together."""
        if points <= 0 or spare < 3:
            return points <= 0 <= spare
        hand = hand.only(meldable(hand.cards))
        if min(_top_worth(hand), TOP_WORTH[JOKER] * spare) < points:
            return False
        key = hand.once, hand.twice, hand.jokers, min(spare, hand.size)
        if self._missed.get(key, points + 1) <= points:
            return False
        card = first(hand.cards)
        if self._reaches_by(PIECES_FROM[card], hand, points, spare):
            return True
        if self.reaches(hand.only(~just(card)), points, spare):
            return True
        self._missed[key] = points
        return False

    def reaches_with(self, card: Card, hand: Hand, points: int, spare: int) -> bool:
        """The same, with this card in one of the melds."""
        if not has(meldable(hand.cards), card) or not self.reaches(hand, points, spare):
            return False
        return self._reaches_by(PIECES_WITH[card], hand, points, spare)

    def best(self, hand: Hand, spare: int) -> list[Meld]:
        """The melds that are worth most."""
        best: list[Meld] = []
        self._found = []
        while self.reaches(hand, worth(best) + 1, spare):
            best, self._found = self._found[::-1], []
        return best

    def _reaches_by(self, melds: list[Meld], hand: Hand, points: int, spare: int) -> bool:
        for meld in melds:
            if hand.cards & meld.cards == meld.cards:
                rest = hand.minus_all(meld.cards, meld.size)
                if self.reaches(rest, points - meld.points, spare - meld.size):
                    self._found.append(meld)
                    return True
        return False


def worth(melds: list[Meld]) -> int:
    return sum([meld.points for meld in melds])


def _top_worth(hand: Hand) -> int:
    """No melds of this hand are worth more."""
    points, cards = hand.jokers * TOP_WORTH[JOKER], hand.once
    while cards:
        card = cards.bit_length() - 1
        points += TOP_WORTH[card] * (2 if has(hand.twice, card) else 1)
        cards ^= 1 << card
    return points


def whole_packing(hand: Hand) -> list[Meld] | None:
    """Some melds that hold every card of the hand."""
    if hand.size == 0:
        return []
    if meldable(hand.cards) != hand.cards or hand.size < 3 * hand.jokers:
        return None
    for meld in PIECES_FROM[first(hand.cards)]:
        if hand.has_all(meld.cards):
            others = whole_packing(hand.minus_all(meld.cards, meld.size))
            if others is not None:
                return [meld, *others]
    return None


def whole_packings(hand: Hand, previous: bytes = b"") -> list[list[Meld]]:
    """Every way to put all the hand's cards into melds, each once."""
    if hand.size == 0:
        return [[]]
    found: list[list[Meld]] = []
    if whole_packing(hand) is not None:
        card = first(hand.cards)
        for meld in melds_in(hand.cards):
            if has(meld.cards, card) and meld.order >= previous:
                rest = hand.minus_all(meld.cards, meld.size)
                # The melds for the two copies of a card come in one order only.
                for others in whole_packings(rest, meld.order if rest.has(card) else b""):
                    found.append([meld, *others])
    return found


def has_pairs(hand: Hand, count: int) -> bool:
    """Whether the hand's real cards hold this many pairs that a joker each would make melds."""
    if count <= 0:
        return True
    cards = meldable(hand.cards | THE_JOKER)
    if cards:
        # The first card has a partner, and some largest choice of pairs gives it one.
        for trio in TRIOS_WITH[first(cards)]:
            pair = trio.cards & REAL_CARDS
            is_held = trio.has_joker and hand.has_all(pair)
            if is_held and has_pairs(hand.minus_all(pair, 2), count - 1):
                return True
    return False


def joined(melds: list[Meld]) -> list[Meld]:
    """The same cards, with runs that follow on made one, as a player would lay them."""
    for low, high in permutations(melds, 2):
        longer = meld_of(low.order + high.order)
        if longer is not None and low.is_run and low.start + low.size == high.start:
            others = melds.copy()
            others.remove(high)
            others[others.index(low)] = longer
            return joined(others)
    return melds
