"""A search for unseen cards that agree with the clues."""

from collections import defaultdict
from collections.abc import Collection
from random import Random

import attrs

from scala40.envs._clues import ANY_CARD, Clues, Slot

#: The chance of keeping a trade that leaves one more need without a slot.
_UPHILL = 0.03

#: A seat and a pool.
_Share = tuple[int, int]


@attrs.define(eq=False)
class _Copy:
    """A card in a pool, and the number of the need that it meets."""

    pool: int
    code: int
    need: int | None = None


class Placing:
    """Gives each need a copy of its card and a slot, then fills the other slots.

    Before a reshuffle any choice works. After one, a card may have come from several stocks,
    and a seat may be given more from one than it drew. Needs then trade copies until none is.
    """

    def __init__(self, clues: Clues, random: Random) -> None:
        self._clues = clues
        self._random = random
        self._copies: defaultdict[int, list[_Copy]] = defaultdict(list)
        for pool, cards in sorted(clues.pools.items()):
            for code in sorted(cards.elements()):
                self._copies[code].append(_Copy(pool, code))
        self._slots: defaultdict[_Share, list[Slot]] = defaultdict(list)
        for slot in clues.slots:
            self._slots[slot.seat, slot.pool].append(slot)
        #: For each need and pool, the slots that would do, as bits.
        self._options = [self._options_of(number) for number in range(len(clues.needs))]
        self._shares: defaultdict[_Share, dict[int, _Copy]] = defaultdict(dict)
        for number, need in enumerate(clues.needs):
            spare = [copy for copy in self._copies[need.code] if copy.need is None]
            usable = [copy for copy in spare if self._options[number][copy.pool]]
            self._give(random.choice(usable or spare[:1]), number)

    def settle(self, patience: int) -> bool:
        """Whether every need can have a slot, after at most so many trades."""
        short = {share: self._short(share) for share in self._shares}
        for _ in range(patience):
            crowded = [share for share, count in short.items() if count]
            if not crowded:
                return True
            seat, pool = self._random.choice(crowded)
            # Now and then the way out begins with another of the seat's shares.
            if self._random.random() < 0.3:
                pool = self._random.choice([p for s, p in short if s == seat])
            if not (trades := self._trades((seat, pool))):
                continue
            pair = self._random.choice(trades)
            changed = {share: self._short(share) for share in self._trade(*pair)}
            worse = sum(count - short.get(share, 0) for share, count in changed.items())
            if worse <= 0 or self._random.random() < _UPHILL**worse:
                short |= changed
            else:
                self._trade(*pair)
        return not any(short.values())

    def needed(self, *, earliest: bool) -> dict[Slot, int]:
        """Once settled: a random slot for each need, or the earliest, which leaves most room."""
        cards = {}
        for share, needs in self._shares.items():
            places = self._match(share, earliest=earliest)
            if len(places) < len(needs):
                places = self._match(share, earliest=True)
            for number, place in places.items():
                cards[self._slots[share][place]] = needs[number].code
        return cards

    def spare(self) -> dict[int, list[int]]:
        """The cards of each pool that meet no need."""
        cards = defaultdict(list)
        for code, copies in self._copies.items():
            for copy in copies:
                if copy.need is None:
                    cards[copy.pool].append(code)
        return cards

    def fill(self, needed: Collection[Slot], seat: int, wishes: set[int]) -> dict[Slot, int] | None:
        """A random card for each other slot. One seat gets the wished cards where it can."""
        clues, left, cards = self._clues, self.spare(), {}
        free = [(clues.allowed(s, clues.end), s) for s in clues.slots if s not in needed]
        free.sort(key=lambda entry: (entry[0] == ANY_CARD, entry[1].seat != seat))
        for allowed, slot in free:
            choice = left[slot.pool]
            if allowed != ANY_CARD:
                choice = [code for code in choice if code in allowed]
            if wishes and slot.seat == seat:
                choice = [code for code in choice if code in wishes] or choice
            if not choice:
                return None
            cards[slot] = code = self._random.choice(choice)
            left[slot.pool].remove(code)
            wishes = wishes - {code}
        return cards

    def _options_of(self, number: int) -> dict[int, int]:
        clues = self._clues
        need = clues.needs[number]
        return {
            pool: sum(
                1 << place
                for place, slot in enumerate(self._slots[need.seat, pool])
                if slot.time < need.by and need.code in clues.allowed(slot, need.until)
            )
            for pool in {copy.pool for copy in self._copies[need.code]}
        }

    def _match(self, share: _Share, *, earliest: bool) -> dict[int, int]:
        """Slots for a share's needs. Options are intervals, so taking the earliest is exact."""
        places, taken = {}, 0
        for number in sorted(self._shares[share]):
            if options := self._options[number][share[1]] & ~taken:
                if earliest:
                    place = (options & -options).bit_length() - 1
                else:
                    open_places = [p for p in range(options.bit_length()) if options >> p & 1]
                    place = self._random.choice(open_places)
                places[number] = place
                taken |= 1 << place
        return places

    def _short(self, share: _Share) -> int:
        return len(self._shares[share]) - len(self._match(share, earliest=True))

    def _trades(self, share: _Share) -> list[tuple[_Copy, _Copy]]:
        options, pool = self._options, share[1]
        return [
            (copy, other)
            for number, copy in self._shares[share].items()
            for other in self._copies[copy.code]
            if other.pool != pool
            and options[number][other.pool]
            and (other.need is None or options[other.need][pool] or not options[number][pool])
        ]

    def _trade(self, one: _Copy, other: _Copy) -> list[_Share]:
        """Exchange the needs of two copies, and name the shares that changed."""
        changed = []
        for copy, to, number in (one, other, one.need), (other, one, other.need):
            to.need = None
            if number is not None:
                seat = self._clues.needs[number].seat
                del self._shares[seat, copy.pool][number]
                self._give(to, number)
                changed += [(seat, copy.pool), (seat, to.pool)]
        return changed

    def _give(self, copy: _Copy, number: int) -> None:
        copy.need = number
        self._shares[self._clues.needs[number].seat, copy.pool][number] = copy
