"""The search for the legal sequences of moves that grant some wishes, one for each outcome."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import count
from typing import TypeAlias

import attrs

from scala40._typed.grammar import Group
from scala40._typed.wishes import Laying, Moment, Placing, Plain, Player, Wish, is_out_of_turn
from scala40._values.cards import JOKER
from scala40._values.errors import IllegalMoveError, MeldError, Scala40Error
from scala40._values.moves import Add, Deal, Discard, Draw, Move, Swap

#: How many moves and divisions into melds one call may try.
MAX_STEPS = 20_000

Way: TypeAlias = tuple[Move, ...]
#: Wishes that may be granted in any order.
Bundle: TypeAlias = tuple[Wish, ...]
#: The bundles that one part of a turn can mean. The parts are played in their order.
Part: TypeAlias = Sequence[Bundle]

# Refusals that show less of what the player meant, from the least. Any other shows more.
_VAGUE = (
    ("cards_not_held",),
    ("card_not_in_hand",),
    ("no_such_meld", "meld_not_found"),
    ("swap_forbidden",),
    ("does_not_fit", "does_not_free_joker"),
)
_MOST_EXPLAINED = 64


class Budget:
    """The steps that a call has left."""

    def __init__(self) -> None:
        self._left = MAX_STEPS

    def spend(self, steps: int = 1) -> None:
        self._left -= steps
        if self._left < 0:
            raise IllegalMoveError("search_too_long", limit=MAX_STEPS)


class Search:
    """Gathers ways from one view, and remembers how far the attempts that failed have come."""

    def __init__(self, view: Player, budget: Budget, most: int | None = None) -> None:
        self._view, self._budget, self._most = view, budget, most
        self._found: dict[Hashable, tuple[int, Way]] = {}
        self._furthest = 0
        self._stuck: list[tuple[Moment, Wish]] = []
        self._seen: set[Hashable] = set()

    @property
    def ways(self) -> tuple[Way, ...]:
        return tuple(way for _, way in self._found.values())

    def run(self, parts: Sequence[Part]) -> None:
        self._seen.clear()
        start = Moment(self._view, tuple(range(len(self._view.table))))
        self._go_on(start, (), (), parts)

    def refusal(self) -> Scala40Error:
        """Why there is no way: the most telling refusal of the attempts that came furthest."""
        return max(self._refusals(), key=_how_telling)

    def _refusals(self) -> Iterator[Scala40Error]:
        for now, wish in self._stuck:
            # Any discard shows whether this is the moment to play cards at all.
            too_soon = None if isinstance(wish, Plain) else now.view.why_not(Discard(JOKER))
            yield from filter(None, [too_soon] if is_out_of_turn(too_soon) else wish.refusals(now))

    def _go_on(self, now: Moment, way: Way, wishes: Bundle, parts: Sequence[Part]) -> None:
        if len(self._found) == self._most:
            return
        if wishes:
            self._grant_one(now, way, wishes, parts)
        elif parts:
            for bundle in parts[0]:
                self._budget.spend()
                self._go_on(now, way, _numbered(bundle, len(now.numbers)), parts[1:])
        else:
            self._keep(now.view, way)

    def _grant_one(self, now: Moment, way: Way, wishes: Bundle, parts: Sequence[Part]) -> None:
        view, turn = now.view, now.view.turn
        state = view.table, now.numbers, view.hand, turn.taken, turn.jokers_owed, wishes, len(parts)
        if state in self._seen:
            return
        self._seen.add(state)
        legal = view.legal_moves()
        for wish in dict.fromkeys(wishes):
            moves = wish.moves(now, legal)
            if not moves:
                self._note_stuck(now, wish, len(way))
            for move in moves:
                self._budget.spend()
                self._go_on(
                    _after(now, wish, move), (*way, move), _rest(wishes, wish, now, move), parts
                )

    def _note_stuck(self, now: Moment, wish: Wish, depth: int) -> None:
        if depth > self._furthest:
            self._furthest, self._stuck = depth, []
        if depth == self._furthest and len(self._stuck) < _MOST_EXPLAINED:
            self._stuck.append((now, wish))

    def _keep(self, view: Player, way: Way) -> None:
        """Of two ways to the same cards, the first is kept, unless it leaves more to do."""
        before = len(self._view.table)
        ending = way[-1] if isinstance(way[-1], Draw | Discard | Deal) else None
        new_melds = tuple(sorted(map(str, view.table[before:])))
        outcome = view.table[:before], new_melds, view.hand, ending
        duties = 0 if ending else view.turn.jokers_owed + (view.turn.taken is not None)
        if outcome not in self._found or duties < self._found[outcome][0]:
            self._found[outcome] = duties, way


def _numbered(wishes: Iterable[Wish], first: int) -> Bundle:
    """The wishes, with each new meld given the number that it would have if laid as typed."""
    numbers = count(first)
    return tuple(
        attrs.evolve(wish, number=next(numbers)) if isinstance(wish, Laying) else wish
        for wish in wishes
    )


def _after(now: Moment, wish: Wish, move: Move) -> Moment:
    if isinstance(move, Draw | Discard | Deal):
        return now  # Nothing follows, and a view could not show it.
    numbers = (*now.numbers, wish.number) if isinstance(wish, Laying) else now.numbers
    return Moment(now.view.after(move), numbers)


def _rest(wishes: Bundle, granted: Wish, now: Moment, move: Move) -> Bundle:
    at = wishes.index(granted)
    rest = wishes[:at] + wishes[at + 1 :]
    if not (isinstance(granted, Placing) and isinstance(move, Add | Swap)):
        return rest
    if not isinstance(granted.target, Group):
        return rest
    # Cards for "the run of spades" all go to the same one.
    return tuple(
        attrs.evolve(wish, target=now.numbers[move.target])
        if isinstance(wish, Placing) and wish.target is granted.target
        else wish
        for wish in rest
    )


def _how_telling(refusal: Scala40Error) -> int:
    if isinstance(refusal, MeldError):
        return -1
    return next((at for at, codes in enumerate(_VAGUE) if refusal.code in codes), len(_VAGUE))
