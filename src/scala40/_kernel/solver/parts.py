"""Which parts of a hand the builds could use up, if the opening and the duties are left aside.

A *part* is some of the hand's real cards. It is numbered with one digit for each card, which says
how many copies of that card it has. A set of parts is a long integer with a bit for each number,
so one shift adds a build's cards to every part in the set at once.
"""

from typing import Final, TypeAlias, final

from scala40._kernel.rules.cards import JOKER, Card, CardSet, listed
from scala40._kernel.rules.hand import Hand
from scala40._kernel.solver.builds import NEW, Build, playable

PartSet: TypeAlias = int

_MOST_JOKERS: Final = 4


def members(bits: int) -> list[int]:
    """The places of the bits that are set in a long integer."""
    found = []
    for at, byte in enumerate(_as_bytes(bits)):
        while byte:
            found.append(8 * at + (byte & -byte).bit_length() - 1)
            byte &= byte - 1
    return found


def _as_bytes(bits: int) -> bytes:
    return bits.to_bytes(bits.bit_length() // 8 + 1, "little")


@final
class Parts:
    def __init__(self, hand: Hand, builds: list[Build]) -> None:
        self._hand: Final = hand
        self._cards: Final = listed(playable(builds))
        #: What one copy of each card adds to a part's number.
        self._digits: Final = [0] * JOKER
        count = 1
        for card in self._cards:
            self._digits[card] = count
            count *= hand.copies(card) + 1
        #: For each card, the parts that leave a copy of it.
        self._leaving: Final[dict[int, PartSet]] = {}
        for card in self._cards:
            used_up = self._digits[card] * hand.copies(card)
            parts, period = (1 << used_up) - 1, used_up + self._digits[card]
            while period < count:
                parts, period = parts | parts << period, 2 * period
            self._leaving[card] = parts
        #: The parts that can be used up, by the jokers that the hand gains on the way.
        self.by_gain: dict[int, PartSet] = {0: 1}
        self._add(builds)
        # To test one bit of a long integer, Python copies much of it.
        self._bytes: Final = {gain: _as_bytes(parts) for gain, parts in self.by_gain.items()}

    def number(self, cards: CardSet) -> int:
        number = 0
        while cards:
            card = cards.bit_length() - 1
            number, cards = number + self._digits[card], cards ^ 1 << card
        return number

    def has(self, number: int, gain: int) -> bool:
        parts = self._bytes.get(gain, b"")
        return number < 8 * len(parts) and parts[number >> 3] >> (number & 7) & 1 == 1

    def gains_of(self, number: int) -> list[int]:
        return [gain for gain in self._bytes if self.has(number, gain)]

    def holding(self, card: Card) -> PartSet:
        """The parts that have a copy of this real card."""
        return self._leaving.get(card, 0) << self._digits[card]

    def left_by(self, number: int) -> Hand:
        """The hand without the part of this number."""
        hand = self._hand
        once, twice, size = hand.once, hand.twice, hand.size
        for card in self._cards:
            bit = 1 << card
            if twice & bit:
                used, number = number % 3, number // 3
            else:
                used, number = number & 1, number >> 1
            for _ in range(used):
                once, twice, size = once & ~bit | twice & bit, twice & ~bit, size - 1
        return Hand(once, twice, hand.jokers, size)

    def _add(self, builds: list[Build]) -> None:
        rivals: dict[int, set[tuple[CardSet, int]]] = {}
        for build in sorted(builds, key=_size):
            if build.target != NEW:
                rivals.setdefault(build.target, set()).add((build.cards, build.jokers))
            # A new meld adds nothing if smaller ones already use its cards and jokers.
            elif not self.by_gain.get(build.jokers, 0) >> self.number(build.cards) & 1:
                for _ in range(1 if build.cards & ~self._hand.twice else 2):
                    self._add_one_of({(build.cards, build.jokers)})
        for effects in rivals.values():
            self._add_one_of(effects)

    def _add_one_of(self, effects: set[tuple[CardSet, int]]) -> None:
        before = self.by_gain.copy()
        for cards, jokers in effects:
            room, number = -1, self.number(cards)
            for card in listed(cards):
                room &= self._leaving[card]
            for gain, parts in before.items():
                if gain + jokers >= -_MOST_JOKERS:
                    larger = (parts & room) << number
                    self.by_gain[gain + jokers] = self.by_gain.get(gain + jokers, 0) | larger


def _size(build: Build) -> int:
    return build.count
