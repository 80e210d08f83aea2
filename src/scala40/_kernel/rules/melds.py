"""Every meld that there is, with what fits it and what frees its joker (M1 to M8)."""

from __future__ import annotations

from itertools import combinations
from typing import Final, final

from scala40._kernel.rules.cards import (
    ACES,
    JOKER,
    NO_CARD,
    REAL_CARDS,
    THE_JOKER,
    TOP_WORTH,
    Card,
    CardSet,
    card_at,
    first,
    has,
    just,
    listed,
    rank_of,
    set_of,
    suit_of,
)

# The ace has two ranks in a run.
LOW_ACE: Final = 1
HIGH_ACE: Final = 14
LONGEST_RUN: Final = 14

# The end of a run that a card is added to.
NO_END: Final = 0
LOW_END: Final = 1
HIGH_END: Final = 2


@final
class Meld:
    """A set or a run. Each exists once, so melds are compared by identity."""

    def __init__(
        self, order: bytes, start: int, points: int, stands_for: CardSet, name: Card = NO_CARD
    ) -> None:
        cards = real_worth = 0
        for card in order:
            cards |= 1 << card
            real_worth += 0 if card == JOKER else TOP_WORTH[card]
        real = first(cards)
        #: A run from low to high with its joker in place; a set sorted, so with its joker last.
        self.order: Final = order
        self.cards: Final = cards
        self.size: Final = len(order)
        self.has_joker: Final = has(cards, JOKER)
        #: The lowest rank of a run, and 0 for a set.
        self.start: Final = start
        self.is_run: Final = start > 0
        #: What it is worth under the standard rules. `Options.worth` has the table's figure.
        self.points: Final = points
        #: The suit of a run, or the rank of a set.
        self.family: Final = suit_of(real) if start else rank_of(real)
        self.stands_for: Final = stands_for
        # No meld holds a card twice, and "& ~cards" says so of the joker (M1) and the ace (M3).
        self.frees: Final = stands_for & ~cards
        self.fits_low: Final = _fitting(real, start - 1) & ~cards if start else 0
        self.fits_high: Final = _fitting(real, start + self.size) & ~cards if start else 0
        fits_set = (self.family | THE_JOKER) & ~cards if self.size == 3 else 0
        if name != NO_CARD:
            fits_set &= ~just(name)
        self.fits: Final = self.fits_low | self.fits_high if start else fits_set
        #: M8: the card that was named for the joker of a set of three, if one was.
        self.name: Final = name
        #: For such a set without a name, the two sets with one. The catalogue fills it in.
        self.namings: tuple[Meld, ...] = ()
        #: Its own number, the same in every process.
        self.number: Final = cards * 128 + (start or name + 16)
        # For the packer: the most that its real cards can be worth, and the highest of them, whose
        # height is 1 for a 2 and 13 for an ace.
        self.real_worth: Final = real_worth
        self.top: Final = real if has(ACES, real) else (cards & REAL_CARDS).bit_length() - 1
        self.height: Final = (self.top - 1) % 13 + 1

    def takes(self, card: Card, end: int) -> bool:
        """M6: whether the card fits, at that end if one is named."""
        if end == NO_END:
            return has(self.fits, card)
        return has(self.fits_low if end == LOW_END else self.fits_high, card)

    def needs_end(self, card: Card) -> bool:
        return has(self.fits_low & self.fits_high, card)

    def added(self, card: Card, end: int) -> Meld:
        """With one more card, which it takes."""
        if end != HIGH_END and has(self.fits_low, card):
            return self._like(AS_BYTES[card] + self.order)
        return self._like(self.order + AS_BYTES[card])

    def swapped(self, card: Card) -> Meld:
        """With this card in the place of the joker that it frees."""
        return self._like(self.order.replace(AS_BYTES[JOKER], AS_BYTES[card]))

    def _like(self, order: bytes) -> Meld:
        return MELDS[order if self.is_run else bytes(sorted(order))]

    def unnamed(self) -> Meld:
        return self if self.name == NO_CARD else MELDS[self.order]

    def named(self, name: Card) -> Meld:
        """With a name for its joker, which stands for that card. Most melds carry none."""
        for meld in self.namings:
            if meld.name == name:
                return meld
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self.order, self.name)


def meld_of(order: bytes) -> Meld | None:
    """The meld whose cards lie in exactly this order, if there is one."""
    return MELDS.get(order)


def _unpickled(order: bytes, name: Card) -> Meld:
    return MELDS[order].named(name)


def _fitting(of_suit: Card, rank: int) -> CardSet:
    """What can stand at this rank of a run."""
    return just(card_at(of_suit // 13, rank)) | THE_JOKER if LOW_ACE <= rank <= HIGH_ACE else 0


def _runs(suit: int) -> list[Meld]:
    """M3 to M5."""
    runs = []
    line = bytes([card_at(suit, rank) for rank in range(LOW_ACE, HIGH_ACE + 1)])
    for start in range(LOW_ACE, HIGH_ACE - 1):
        for stop in range(start + 3, HIGH_ACE + 2):
            cards = line[start - 1 : stop - 1]
            points = sum([TOP_WORTH[card] for card in cards])
            points -= 10 if start == LOW_ACE else 0  # An ace below the 2 is worth 1.
            has_both_aces = len(cards) == len(line)
            if not has_both_aces:
                runs.append(Meld(cards, start, points, 0))
            for at in [0, len(cards) - 1] if has_both_aces else range(len(cards)):
                order = cards[:at] + AS_BYTES[JOKER] + cards[at + 1 :]
                runs.append(Meld(order, start, points, just(cards[at])))
    return sorted(runs, key=lambda meld: meld.order)


def _sets(club: Card) -> list[Meld]:
    """M2, M5 and M8."""
    sets = []
    for size in 3, 4:
        for cards in combinations(listed(rank_of(club) | THE_JOKER), size):
            missing = rank_of(club) & ~set_of(list(cards)) if JOKER in cards else 0
            meld = Meld(bytes(cards), 0, TOP_WORTH[club] * size, missing)
            names = listed(missing if size == 3 else 0)
            meld.namings = tuple([Meld(meld.order, 0, meld.points, just(n), n) for n in names])
            sets.append(meld)
    return sorted(sets, key=lambda meld: meld.order)


AS_BYTES: Final = [bytes([card]) for card in range(JOKER + 1)]
#: The runs of each suit and the sets of each rank, in the order of the legal moves.
RUNS: Final = [_runs(suit) for suit in range(4)]
SETS: Final = [_sets(club) for club in range(13)]
#: All 2,535 melds that carry no name, by their cards in order.
MELDS: Final = {meld.order: meld for family in RUNS + SETS for meld in family}
