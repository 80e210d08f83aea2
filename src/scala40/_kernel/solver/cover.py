"""Choosing builds that use exactly some cards of a hand.

A set of builds is a long integer, with a bit for each build's place in a list.
"""

from typing import Final, TypeAlias, final

from scala40._kernel.rules.cards import THE_JOKER, Card, CardSet, has, just, listed, set_of
from scala40._kernel.rules.finishing import packer_for
from scala40._kernel.rules.hand import Hand
from scala40._kernel.rules.moves import SWAP
from scala40._kernel.rules.turn import Turn
from scala40._kernel.solver.builds import (
    BORROWS,
    LENDS,
    NEW,
    OPENS_WITH_JOKER,
    PLAYS_TAKEN,
    Build,
)
from scala40._kernel.solver.parts import Parts, members

BuildSet: TypeAlias = int


@final
class Cover:
    """What a hand can build in one turn."""

    def __init__(self, turn: Turn, found: list[Build]) -> None:
        self._turn: Final = turn
        self._builds: Final = sorted(found, key=_promise)
        self.parts: Final = Parts(turn.hand, self._builds)
        self._packer: Final = packer_for(turn)
        #: For a part, a gain and its own jokers: points that they were found to reach, and not to.
        self._in_reach: Final[dict[int, int]] = {}
        self._out_of_reach: Final[dict[int, int]] = {}
        self._failed: Final[set[object]] = set()
        self._all: Final[BuildSet] = (1 << len(found)) - 1
        self._with_card: Final[dict[Card, BuildSet]] = {}
        for card in listed(turn.hand.once):
            self._with_card[card] = _set([has(b.cards, card) for b in self._builds])
        self._on_target: Final = [0] * len(turn.table.melds)
        self._lone_jokers: BuildSet = 0
        for place, build in enumerate(self._builds):
            if build.target != NEW:
                self._on_target[build.target] |= 1 << place
                self._lone_jokers |= 1 << place if build.jokers and not build.cards else 0
        self.playing_taken: Final = self._marked(PLAYS_TAKEN)
        self._opening: Final = self._marked(OPENS_WITH_JOKER)
        swaps = [m for b in found if b.marks & LENDS for m in b.moves if m.kind == SWAP]
        self._freeing: Final = set_of([swap.card for swap in swaps])
        self._borrowing: Final = self._marked(BORROWS)
        self._fitted: Final[dict[Card, BuildSet]] = {}

    def might_leave(self, left: Hand) -> bool:
        """A quick test. If it fails, no builds leave exactly this hand."""
        hand, needed = self._turn.hand, self._turn.points_needed()
        cards, gain = self._played(left), left.jokers - hand.jokers
        return self._might_use(cards, gain, hand.jokers, needed)

    def find(self, left: Hand, barred: BuildSet, wanted: list[BuildSet]) -> list[Build] | None:
        """Builds that leave exactly this hand, and that open if need be.

        None of them is barred, and there is one from each of the wanted sets.
        """
        turn, hand = self._turn, self._turn.hand
        own = hand.jokers
        if turn.options.swap_owes_joker:
            # Swaps bring in as many jokers as they owe, so T5c limits what the others may do.
            own -= left.jokers + turn.jokers_owed
            if own < (1 if turn.card_owed() == THE_JOKER else 0):
                return None
        cards, gain = self._played(left), left.jokers - hand.jokers
        usable = self._all & ~barred & ~self._holding(hand.once & ~cards.once)
        if not self._might_use(cards, gain, own, turn.points_needed()):
            return None
        return self._find(cards, gain, own, turn.points_needed(), 0, usable, wanted)

    def leaving_fit(self, card: Card) -> BuildSet:
        """The builds whose meld this card fits. A meld that is left as it is counts as one."""
        if card not in self._fitted:
            self._fitted[card] = _set([has(build.meld.fits, card) for build in self._builds])
        return self._fitted[card]

    def on_melds_that_take(self, card: Card) -> list[BuildSet]:
        """For each meld on the table that this card now fits, its builds."""
        melds = enumerate(self._turn.table.melds)
        return [self._on_target[target] for target, meld in melds if has(meld.fits, card)]

    def _find(
        self,
        cards: Hand,
        gain: int,
        own: int,
        needed: int,
        marks: int,
        usable: BuildSet,
        wanted: list[BuildSet],
    ) -> list[Build] | None:
        """``gain`` is the jokers still to be gained, and ``own`` those free for the opening."""
        if needed <= 0 or not own:
            usable &= ~self._opening
        key = cards.once, cards.twice, gain, own, max(needed, 0), marks, usable, tuple(wanted)
        if key in self._failed:
            return None
        # Each need is a set of builds, of which one must be chosen.
        needs = wanted + [self._with_card[card] for card in listed(cards.once)]
        if not needs:
            if not gain:
                return [] if self._may_borrow(own, marks) else None
            needs = [self._lone_jokers]
        # The need that has the fewest builds left is settled first.
        for place in members(min([need & usable for need in needs], key=int.bit_count)):
            build = self._builds[place]
            rest = cards.minus_all(build.cards, build.count)
            own_left = own - 1 if build.marks & OPENS_WITH_JOKER else own
            if not self._might_use(rest, gain - build.jokers, own_left, needed - build.credit):
                continue
            others = self._find(
                rest,
                gain - build.jokers,
                own_left,
                needed - build.credit,
                marks | build.marks & (LENDS | BORROWS),
                usable & ~self._clashing(build, rest),
                [need for need in wanted if not need >> place & 1],
            )
            if others is not None:
                return [build, *others]
        self._failed.add(key)
        return None

    def _played(self, left: Hand) -> Hand:
        """The real cards that have gone, if these are left."""
        hand = self._turn.hand
        twice = hand.twice & ~left.once
        once = hand.once & ~left.once | hand.twice & ~left.twice
        return Hand(once, twice, 0, hand.size - hand.jokers - left.size + left.jokers)

    def _might_use(self, cards: Hand, gain: int, own: int, needed: int) -> bool:
        """If not, no builds play just these cards, gain so many jokers and open."""
        number = self.parts.number(cards.once) + self.parts.number(cards.twice)
        if not self.parts.has(number, gain):
            return False
        return needed <= 0 or self._might_open(cards, number, gain, own, needed)

    def _might_open(self, cards: Hand, number: int, gain: int, own: int, needed: int) -> bool:
        """The opening holds only jokers that are still to be spent, unless others are freed."""
        key = (number * 16 + gain) * 8 + own  # A tuple would be slower to look up.
        if self._in_reach.get(key, 0) >= needed:
            return True
        if self._out_of_reach.get(key, needed + 1) <= needed:
            return False
        jokers = min(own, -gain)
        can = gain <= 0 and self._packer.reaches(
            cards.with_jokers(jokers), needed, cards.size + jokers
        )
        # A card that frees a joker counts nothing towards the opening.
        for card in listed(cards.once & self._freeing if jokers < own else 0):
            rest = number - self.parts.number(just(card))
            can = can or self._might_open(cards.minus(card), rest, gain - 1, own, needed)
        (self._in_reach if can else self._out_of_reach)[key] = needed
        return can

    def _clashing(self, build: Build, rest: Hand) -> BuildSet:
        """The builds that cannot be chosen after this one."""
        clashing = self._holding(build.cards & ~rest.once)
        if build.target != NEW:
            clashing |= self._on_target[build.target]
        # Only the taken card is worth borrowing a joker for, and it is played once.
        return clashing | self._borrowing if build.marks & BORROWS else clashing

    def _may_borrow(self, own: int, marks: int) -> bool:
        """If no build frees a joker, a borrowed one must come from the hand.

        It is swapped back, so one that is owed will do.
        """
        turn = self._turn
        return marks != BORROWS or own > 0 or (turn.jokers_owed > 0 and turn.hand.jokers > 0)

    def _holding(self, cards: CardSet) -> BuildSet:
        found = 0
        for card in listed(cards):
            found |= self._with_card[card]
        return found

    def _marked(self, mark: int) -> BuildSet:
        return _set([build.marks & mark != 0 for build in self._builds])


def _set(belongs: list[bool]) -> BuildSet:
    packed = [0] * (len(belongs) // 8 + 1)
    for place, is_member in enumerate(belongs):
        if is_member:
            packed[place >> 3] |= 1 << (place & 7)
    return int.from_bytes(packed, "little")


def _promise(build: Build) -> int:
    """The order in which builds are tried: by credit, then by the fewest moves for the cards."""
    return (len(build.moves) - build.count - 100 * build.credit) * 10 - build.jokers
