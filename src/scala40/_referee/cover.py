"""Choosing builds that use exactly some cards of a hand.

Two kinds of set are kept in the bits of an integer here, so that one operation treats them all:
sets of builds, by their place in a list, and sets of *parts* of the hand, by their number. A
part is numbered with one digit for each card, which says how many copies of it the part has.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from scala40._melds.packing import can_reach
from scala40._referee.builds import BORROWS, LENDS, OPENS_WITH_JOKER, Build, builds
from scala40._referee.turn import TurnState
from scala40._values.cards import JOKER
from scala40._values.hand import JOKER_SHIFT, ONE_JOKER, Hand, Mask, size

BuildSet = int
PartSet = int

_MOST_JOKERS = 4


def members(bits: int) -> Iterator[int]:
    """The places of the bits that are set, the lowest first."""
    digits = f"{bits:b}"[::-1]
    place = digits.find("1")
    while place >= 0:
        yield place
        place = digits.find("1", place + 1)


class Cover:
    """What a hand can build in one turn."""

    def __init__(self, turn: TurnState, hand: Hand) -> None:
        self.turn = turn
        self.jokers = hand >> JOKER_SHIFT
        self.builds = sorted(builds(turn, hand), key=_promise)
        self.on_target: dict[int | None, BuildSet] = defaultdict(int)
        by_cards: dict[Mask, BuildSet] = defaultdict(int)
        for place, build in enumerate(self.builds):
            self.on_target[build.target] |= 1 << place
            by_cards[build.cards] |= 1 << place
        #: For each real card that some build takes, as a hand of one, those builds.
        self.with_card: dict[Mask, BuildSet] = defaultdict(int)
        for cards, alike in by_cards.items():
            for bit in members(cards):
                self.with_card[1 << bit] |= alike
        self.copies = {card: hand // card & 3 for card in self.with_card}
        self._opening = self.those(lambda build: build.marks & OPENS_WITH_JOKER)
        self._borrowing = self.those(lambda build: build.marks & BORROWS)
        self._lone_jokers = self.those(lambda build: build.jokers and not build.cards)
        self._failed: set[object] = set()

        self._digit: dict[Mask, int] = {}
        self._parts = 1
        for card, copies in self.copies.items():
            self._digit[card] = self._parts
            self._parts *= copies + 1
        self._numbers = {cards: self._number(cards) for cards in by_cards}
        #: The parts that builds can use up, by the jokers that they gain. The opening and the
        #: duties are not looked at, so this can only rule out.
        self.coverable = self._coverable()

    def those(self, test: Callable[[Build], object]) -> BuildSet:
        return sum([1 << place for place, build in enumerate(self.builds) if test(build)])

    def find(
        self, cards: Hand, jokers_left: int, barred: BuildSet, wanted: Iterable[BuildSet]
    ) -> list[Build] | None:
        """Builds that use these real cards and leave so many jokers, and that open if need be.

        None of them is barred, and there is one from each of the wanted sets.
        """
        turn, own = self.turn, self.jokers
        usable = (1 << len(self.builds)) - 1 & ~barred
        if turn.rules.joker_swap == "play":
            # Swaps bring in as many jokers as they owe, so T5c limits what the others may do.
            own -= jokers_left + turn.jokers_owed
            if own < (turn.card_owed is JOKER):
                return None
        for card, its_builds in self.with_card.items():
            if not cards & 3 * card:
                usable &= ~its_builds
        gain = jokers_left - self.jokers
        return self._find(
            cards, self._number(cards), gain, own, turn.points_needed, 0, usable, (*wanted,)
        )

    def _find(
        self,
        cards: Hand,
        number: int,
        gain: int,
        own: int,
        need: int,
        marks: int,
        usable: BuildSet,
        wanted: tuple[BuildSet, ...],
    ) -> list[Build] | None:
        """``gain`` is the jokers still to be gained, and ``own`` those free for the opening."""
        if not self.coverable.get(gain, 0) >> number & 1:
            return None
        if need <= 0 or not own:
            usable &= ~self._opening
        key = cards, gain, own, max(need, 0), marks, usable, wanted
        if key in self._failed or not self._could_open(cards, own, need):
            return None
        columns = [*wanted, *(those for card, those in self.with_card.items() if cards & 3 * card)]
        if not columns:
            if not gain:
                return [] if self._may_borrow(own, marks) else None
            columns = [self._lone_jokers]
        # Whatever has the fewest builds left is settled first.
        choices = min([those & usable for those in columns], key=int.bit_count)
        for place in members(choices):
            build, bit = self.builds[place], 1 << place
            rest = self._find(
                cards - build.cards,
                number - self._numbers[build.cards],
                gain - build.jokers,
                own - bool(build.marks & OPENS_WITH_JOKER),
                need - build.credit,
                marks | build.marks & (LENDS | BORROWS),
                usable & ~self._clashing(build, cards),
                tuple([those for those in wanted if not those & bit]),
            )
            if rest is not None:
                return [build, *rest]
        self._failed.add(key)
        return None

    def _clashing(self, build: Build, cards: Hand) -> BuildSet:
        """The builds that cannot be chosen after this one."""
        clashing = 0 if build.target is None else self.on_target[build.target]
        last_copies = build.cards & cards
        while last_copies:
            card = last_copies & -last_copies
            last_copies -= card
            clashing |= self.with_card[card]
        # Only the taken card is worth borrowing a joker for, and it is played once.
        return clashing | self._borrowing if build.marks & BORROWS else clashing

    def _could_open(self, cards: Hand, own: int, need: int) -> bool:
        jokers = own * ONE_JOKER if self.turn.rules.jokers_in_opening else 0
        return can_reach(cards + jokers, need, size(cards + jokers))

    def _may_borrow(self, own: int, marks: int) -> bool:
        """A joker that is played before any swap must be the hand's own, and pays no debt."""
        return marks != BORROWS or own > 0 or (self.turn.jokers_owed > 0 and self.jokers > 0)

    def _number(self, cards: Hand) -> int:
        return sum([(cards // card & 3) * digit for card, digit in self._digit.items()])

    def _coverable(self) -> dict[int, PartSet]:
        # For each card, the parts that leave a copy of it.
        with_room = {
            card: int(("0" * digit + "1" * digit * self.copies[card]) * repeats, 2)
            for card, digit in self._digit.items()
            for repeats in [self._parts // (digit * (self.copies[card] + 1))]
        }
        room = dict.fromkeys(self._numbers, -1)
        for cards in room:
            for bit in members(cards):
                room[cards] &= with_room[1 << bit]

        coverable = {0: 1}
        for rivals in self._rivals():
            before = list(coverable.items())
            for cards, jokers in rivals:
                for gain, parts in before:
                    if gain + jokers >= -_MOST_JOKERS and (fitting := parts & room[cards]):
                        larger = fitting << self._numbers[cards]
                        coverable[gain + jokers] = coverable.get(gain + jokers, 0) | larger
        return coverable

    def _rivals(self) -> Iterator[set[tuple[Mask, int]]]:
        """The cards and jokers of the builds, in groups from which at most one can be chosen."""
        groups: dict[tuple[int | None, Mask], set[tuple[Mask, int]]] = defaultdict(set)
        for build in self.builds:
            first_card = build.cards & -build.cards if build.target is None else 0
            groups[build.target, first_card].add((build.cards, build.jokers))
        for (_, first_card), rivals in groups.items():
            yield from [rivals] * self.copies.get(first_card, 1)


def _promise(build: Build) -> tuple[int, ...]:
    """The order in which builds are tried, which favours plain turns of few moves."""
    return -build.credit, len(build.steps) - build.cards.bit_count(), -build.jokers
