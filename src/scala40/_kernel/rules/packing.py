"""Packing a hand into melds that share no card.

Each search picks one card, and either lays it in a meld or gives it up.
"""

from itertools import permutations
from typing import Final, final

from scala40._kernel.rules.cards import (
    JOKER,
    NO_CARD,
    REAL_CARDS,
    THE_JOKER,
    TOP_WORTH,
    Card,
    CardSet,
    first,
    has,
    just,
)
from scala40._kernel.rules.finding import TRIOS_WITH, meldable, melds_in
from scala40._kernel.rules.hand import Hand
from scala40._kernel.rules.melds import Meld, meld_of
from scala40._kernel.rules.options import Options

#: A longer run splits into pieces that are worth as much, so a search need not go on from one.
LONGEST_PIECE: Final = 5


@final
class Packer:
    """Looks for melds that are made of these cards and are worth enough together.

    It can be asked about many hands, and remembers those that fell short. In each question,
    ``spare`` is the most cards that the melds may use.
    """

    def __init__(self, options: Options, cards: CardSet) -> None:
        self._options: Final = options
        self._melds: Final = melds_in(cards)
        self._missed: Final[dict[tuple[CardSet, CardSet, int, int], int]] = {}
        self._found: list[Meld] = []

    def reaches(self, hand: Hand, points: int, spare: int) -> bool:
        """Whether the hand has melds that are worth these points together."""
        return self._reaches(self._melds, hand, points, spare)

    def reaches_with(self, card: Card, hand: Hand, points: int, spare: int) -> bool:
        """The same, with this card in one of the melds."""
        return self._reaches_with(card, self._melds, hand, points, spare)

    def melds_towards(self, hand: Hand, points: int, spare: int) -> list[Meld]:
        """Each meld after which the rest of the hand can make up these points."""
        found = []
        for meld in self._melds:
            rest = hand.minus_all(meld.cards, meld.size)
            if self.reaches(rest, points - self._options.worth(meld), spare - meld.size):
                found.append(meld)
        return found

    def best(self, hand: Hand, spare: int) -> list[Meld]:
        """The melds that are worth most."""
        best: list[Meld] = []
        self._found = []
        while self.reaches(hand, worth(self._options, best) + 1, spare):
            best, self._found = self._found[::-1], []
        return best

    def _reaches(self, melds: list[Meld], hand: Hand, points: int, spare: int) -> bool:
        if points <= 0 or spare < 3:
            return points <= 0 <= spare
        # The melds that are still possible, their cards, and the highest of those.
        held, useful, joker_worth, card, height = [], 0, 0, NO_CARD, 0
        for meld in melds:
            if hand.cards & meld.cards == meld.cards and meld.size <= spare:
                gained = self._options.worth(meld)
                if gained >= points:
                    self._found.append(meld)
                    return True
                if meld.size <= LONGEST_PIECE:
                    held.append(meld)
                    useful |= meld.cards
                    if gained - meld.real_worth > joker_worth:
                        joker_worth = gained - meld.real_worth
                    if meld.height > height:
                        card, height = meld.top, meld.height
        if spare < 6 or not held or _top_worth(hand, useful, joker_worth, spare) < points:
            return False
        key = hand.once & useful, hand.twice & useful, hand.jokers, spare
        if self._missed.get(key, points + 1) <= points:
            return False
        # High cards go first, since what they leave is soon seen to be worth too little.
        if self._reaches_with(card, held, hand, points, spare):
            return True
        if self._reaches(held, hand.without(card), points, spare):
            return True
        self._missed[key] = points
        return False

    def _reaches_with(
        self, card: Card, melds: list[Meld], hand: Hand, points: int, spare: int
    ) -> bool:
        bit = just(card)
        for meld in melds:
            if meld.cards & bit and hand.cards & meld.cards == meld.cards:
                rest = hand.minus_all(meld.cards, meld.size)
                needed = points - self._options.worth(meld)
                if self._reaches(melds, rest, needed, spare - meld.size):
                    self._found.append(meld)
                    return True
        return False


def worth(options: Options, melds: list[Meld]) -> int:
    return sum([options.worth(meld) for meld in melds])


def might_reach(hand: Hand, cards: CardSet, points: int) -> bool:
    """A quick test that most hands fail: whether the cards that are in a meld are worth enough."""
    return _top_worth(hand, meldable(cards), TOP_WORTH[JOKER], hand.size) >= points


def _top_worth(hand: Hand, useful: CardSet, joker_worth: int, spare: int) -> int:
    """The most that so many of the hand's useful cards could be worth in melds."""
    points, count = hand.jokers * joker_worth, hand.jokers
    cards = hand.once & useful
    while cards:
        card = cards.bit_length() - 1
        cards ^= 1 << card
        copies = 2 if hand.twice >> card & 1 else 1
        points, count = points + copies * TOP_WORTH[card], count + copies
    return points if count <= spare else _top_worth_of_some(hand, useful, joker_worth, spare)


def _top_worth_of_some(hand: Hand, useful: CardSet, joker_worth: int, count: int) -> int:
    worths = [TOP_WORTH[card] for card in hand.only(useful).listed()] + [joker_worth] * hand.jokers
    return sum(sorted(worths)[-count:])


def whole_packing(hand: Hand) -> list[Meld] | None:
    """Some melds that hold every card of the hand."""
    if hand.size == 0:
        return []
    if meldable(hand.cards) != hand.cards or hand.size < 3 * hand.jokers:
        return None
    card = first(hand.cards)
    for meld in melds_in(hand.cards):
        if meld.size <= LONGEST_PIECE and has(meld.cards, card):
            others = whole_packing(hand.minus_all(meld.cards, meld.size))
            if others is not None:
                return [meld, *others]
    return None


def whole_packings(options: Options, hand: Hand, lowest: int = 0) -> list[list[Meld]]:
    """Every way to put all the hand's cards into melds, each once."""
    if hand.size == 0:
        return [[]]
    found: list[list[Meld]] = []
    if whole_packing(hand) is not None:
        card = first(hand.cards)
        for meld in options.forms_of(melds_in(hand.cards)):
            if has(meld.cards, card) and meld.number >= lowest:
                rest = hand.minus_all(meld.cards, meld.size)
                # The melds for the two copies of a card come in one order only.
                for others in whole_packings(options, rest, meld.number if rest.has(card) else 0):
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


def with_runs_joined(melds: list[Meld]) -> list[Meld]:
    """The same cards, with runs that follow on made one, as a player would lay them."""
    for low, high in permutations(melds, 2):
        longer = meld_of(low.order + high.order)
        if longer is not None and low.is_run and low.start + low.size == high.start:
            others = melds.copy()
            others.remove(high)
            others[others.index(low)] = longer
            return with_runs_joined(others)
    return melds
