"""The search for the legal turns that grant some wishes, one for each outcome."""

from collections.abc import Hashable, Iterator, Sequence
from functools import reduce
from itertools import chain, count
from operator import or_
from typing import NamedTuple, TypeAlias

from scala40._kernel.rules import moves as kernel
from scala40._kernel.rules.candidates import adds, candidates, swaps
from scala40._kernel.rules.cards import ALL_CARDS, THE_JOKER, CardSet, first, has, listed, rank_of
from scala40._kernel.rules.counting import unseen_cards
from scala40._kernel.rules.hidden_hand import after_hidden, why_not_hidden
from scala40._kernel.rules.melds import NO_END, Meld
from scala40._kernel.rules.moves import ADD, DEAL, DISCARD, DRAW, LAY, SWAP, TAKE, Move
from scala40._kernel.rules.round import PLAYING, Round
from scala40._kernel.solver.planner import closing_plays
from scala40._typed.mentions import Mention
from scala40._values.errors import IllegalMoveError, Scala40Error

#: How many readings, divisions into melds and moves one call may try.
MAX_STEPS = 4_000
_MOST_EXPLAINED = 16
_BARE = {DRAW: kernel.THE_DRAW, TAKE: kernel.THE_TAKE, DEAL: kernel.THE_DEAL}


class Target(NamedTuple):
    """A meld on the table, as far as it was described."""

    said: Mention
    seats: int  # who may have laid it, as bits
    ordinal: str | int | None  # which of those that fit: an index, or a word such as "longest"


class Wish(NamedTuple):
    """One move, as far as the player has said it: "a king", or "the 8H on some meld"."""

    kinds: tuple[int, ...] = ()
    cards: CardSet = ALL_CARDS
    word: str = ""
    #: The melds that a lay may be.
    melds: tuple[Meld, ...] = ()
    #: "The kings" leave none of this family in the hand, if that is possible.
    whole: CardSet = 0
    #: Whether a joker that was not mentioned is laid, or freed, only if nothing else will do.
    spares_joker: bool = False
    #: The meld to add to. For a lay, the number that it has if melds are laid as they were typed.
    target: int | Target | None = None
    end: int = NO_END
    joker_for: CardSet = ALL_CARDS
    #: "open" or "close", which take any number of moves.
    goal: str = ""
    #: Why no position could grant it.
    error: Scala40Error | None = None


Way: TypeAlias = tuple[Move, ...]
#: Wishes that may be granted in any order.
Bundle: TypeAlias = tuple[Wish, ...]
#: The bundles that one part of a turn can mean. The parts are played in their order.
Part: TypeAlias = Sequence[Bundle]


class Moment(NamedTuple):
    """A point in the turn that is being tried, with the wish that each new meld has granted."""

    round: Round
    way: Way = ()
    laid: Bundle = ()
    is_closing: bool = False  # whether the solver has played out the hand


class Search:
    """Gathers ways from a round as the ``viewer`` sees it, and notes where the others got stuck."""

    def __init__(self, round: Round, viewer: int, most: int | None = None) -> None:
        self.start, self.viewer, self._most, self._steps = round, viewer, most, 0
        self.is_hidden = viewer != round.seat and round.phase <= PLAYING
        self.kept: CardSet = 0  # the cards that the player says are not to be played
        #: The cards that were named as "drawn" and as "turned", each with its words.
        self.revealed: dict[str, list[tuple[CardSet, str]]] = {}
        self.stuck: list[tuple[Moment, Wish]] = []
        self._old = len(round.turn.table.melds)
        self._found: dict[int, dict[Hashable, tuple[int, Way]]] = {0: {}}  # by cards left out
        self._seen: set[Hashable] = set()

    @property
    def ways(self) -> list[Way]:
        found = next((it for _, it in sorted(self._found.items()) if it), {})
        return [way for _, way in found.values()][: self._most]

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise IllegalMoveError("search_too_long", limit=MAX_STEPS)

    def run(self, parts: Sequence[Part]) -> None:
        self._seen.clear()
        self._go_on(Moment(self.start), (), parts)

    def held(self, round: Round) -> CardSet:
        """The mover's cards. A hand that is face down may hold any card that is unseen."""
        if self.is_hidden:
            return round.seen.known[round.seat].cards | unseen_cards(round, self.viewer).cards
        return round.turn.hand.cards & ~self.kept

    def targets(self, now: Moment, wish: Wish) -> list[int]:
        """The places on the table of the melds that the wish may mean."""
        melds, laid_by = now.round.turn.table.melds, now.round.seen.laid_by
        if not isinstance(wish.target, Target):
            return [at for at, it in enumerate(self._numbers(now)) if wish.target in (None, it)]
        said, seats, ordinal = wish.target
        found = [at for at, it in enumerate(melds) if said.fits(it) and seats >> laid_by[at] & 1]
        if not isinstance(ordinal, str):
            return found if ordinal is None else found[ordinal:][:1]
        if ordinal == "middle":
            return found[1:-1]
        sizes = [
            melds[at].start if ordinal in ("lower", "higher") else melds[at].size for at in found
        ]
        size = (max if ordinal in ("longest", "higher") else min)(sizes, default=0)
        return [at for at, its in zip(found, sizes, strict=True) if its == size]

    def _numbers(self, now: Moment) -> list[int | Target | None]:
        return [*range(self._old), *(wish.target for wish in now.laid)]

    def _go_on(self, now: Moment, wishes: Bundle, parts: Sequence[Part]) -> None:
        if len(self._found[0]) == self._most:
            return
        if wishes:
            self._grant_one(now, wishes, parts)
        elif parts:
            for bundle in parts[0]:
                self.spend(1)
                ahead = count(self._old + len(now.laid))
                said = (it._replace(target=next(ahead)) if it.melds else it for it in bundle)
                self._go_on(now, tuple(said), parts[1:])
        elif now.way:
            self._keep(now)

    def _grant_one(self, now: Moment, wishes: Bundle, parts: Sequence[Part]) -> None:
        turn, laid = now.round.turn, now.round.turn.table.melds[self._old :]
        new = frozenset(zip(laid, self._numbers(now)[self._old :], strict=True))
        state = turn.table.melds[: self._old], new, turn.hand, turn.taken, turn.jokers_owed
        if (key := (state, wishes, len(parts))) in self._seen:
            return
        self._seen.add(key)
        # Nothing can follow a discard, and a goal takes the cards that the other wishes leave.
        ready = [it for it in wishes if DISCARD not in it.kinds and not it.goal] or wishes[:1]
        for wish in dict.fromkeys(ready):
            rest = wishes[: wishes.index(wish)] + wishes[wishes.index(wish) + 1 :]
            if {"open": turn.opened, "close": turn.hand.size == 1}.get(wish.goal):
                self._go_on(now, rest, parts)
                return
            moves = [move for move in self._moves(now, wish) if self._is_legal(now.round, move)]
            for move in moves:
                left = wishes if wish.goal else self._bound(rest, wish, now, move)
                self._go_on(self._after(now, wish, move), left, parts)
            if moves and _is_unhindered(wish, rest, now.round):
                return
            if not (moves or (wish.goal == "close" and self._close(now, wish, rest, parts))):
                ahead = len(now.way) - len(self.stuck[0][0].way) if self.stuck else 1
                self.stuck = [] if ahead > 0 else self.stuck
                self.stuck += [(now, wish)] * (ahead >= 0 and len(self.stuck) < _MOST_EXPLAINED)

    def _close(self, now: Moment, wish: Wish, rest: Bundle, parts: Sequence[Part]) -> bool:
        """Goes on from the solver's way to each last card, or to any one if none was named."""
        if self.is_hidden or now.round.phase != PLAYING:
            return False
        self.spend(100)
        later = [it for bundle in (rest, *chain(*parts)) for it in bundle]
        named = reduce(or_, (it.cards for it in later if DISCARD in it.kinds and it.word), 0)
        spared, can_close = ALL_CARDS & ~wish.cards | self.kept, False
        for way in closing_plays(now.round.turn, named or spared or ALL_CARDS):
            end = now._replace(is_closing=True)
            for move in way:
                if move.cards & spared or not self._is_legal(end.round, move):
                    break
                end = self._after(end, wish, move)
            else:
                self._go_on(end, rest, parts)
                if not named:
                    return True
                can_close = True
        return can_close

    def _moves(self, now: Moment, wish: Wish) -> Iterator[Move]:
        """The moves that the cards allow, and that are as the player said."""
        turn, cards = now.round.turn, self.held(now.round) & wish.cards
        if wish.goal == "open" and not self.is_hidden and now.round.phase == PLAYING:
            self.spend(20)
            yield from (move for move in candidates(turn) if not move.cards & ~cards)
        self.spend(1 + len(wish.melds) // 50)
        melds = [meld for meld in wish.melds if not meld.cards & ~cards]
        natural = [meld for meld in melds if not (wish.spares_joker and meld.has_joker)]
        yield from map(kernel.LAYS.__getitem__, natural if natural or self.is_hidden else melds)
        for kind in wish.kinds:
            if kind == DISCARD and (wish.word or turn.hand.size == 1):
                yield from map(kernel.DISCARDS.__getitem__, listed(cards))
            elif kind in _BARE and (kind != TAKE or _is_on_top(wish.cards, now.round)):
                yield _BARE[kind]
            for at in self.targets(now, wish) if kind in (ADD, SWAP) else ():
                meld = turn.table.melds[at]
                if kind == SWAP and cards & meld.frees:
                    freeing = cards & ~meld.fits if wish.spares_joker else cards
                    yield from swaps(turn.options, meld, at, freeing)
                elif kind == ADD and cards & meld.fits:
                    yield from (it for it in adds(meld, at, cards) if _is_as_said(it, meld, wish))

    def _is_legal(self, round: Round, move: Move) -> bool:
        self.spend(1 if round.turn.opened and not self.is_hidden else 3)
        if self.is_hidden:
            return not why_not_hidden(round, self.viewer, move)
        return not round.why_not(move)

    def _after(self, now: Moment, wish: Wish, move: Move) -> Moment:
        round = now.round
        if move.kind not in (DRAW, DEAL, DISCARD):  # Nothing follows those.
            round = after_hidden(round, move) if self.is_hidden else round.after(move)
        laid = (*now.laid, wish) if move.meld else now.laid
        return Moment(round, (*now.way, move), laid, now.is_closing)

    def _bound(self, rest: Bundle, wish: Wish, now: Moment, move: Move) -> Bundle:
        """Cards for "the run of spades" all go to the same one."""
        if not isinstance(wish.target, Target):
            return rest
        number = self._numbers(now)[move.target]
        return tuple(it._replace(target=number) if it.target is wish.target else it for it in rest)

    def _keep(self, now: Moment) -> None:
        """Of two ways to the same cards, the first is kept, unless it leaves more to do."""
        turn, last, new = now.round.turn, now.way[-1], now.round.turn.table.melds[self._old :]
        ending = None if last.kind in (LAY, ADD, SWAP) else last
        table = turn.table.melds[: self._old], *sorted(it.number for it in new)
        # Once the round ends, it does not matter where the cards lie.
        outcome = None if now.is_closing else table, turn.hand, ending
        left = (
            0 if self.is_hidden else turn.hand.cards & ~THE_JOKER & ~(ending or _BARE[DRAW]).cards
        )
        left_out = sum(
            bool(it.fits & wish.whole & left) for it, wish in zip(new, now.laid, strict=True)
        )
        found, duties = self._found.setdefault(left_out, {}), turn.jokers_owed + (turn.taken >= 0)
        if outcome not in found or (duties < found[outcome][0] and not ending):
            found[outcome] = duties, now.way


def _is_on_top(cards: CardSet, round: Round) -> bool:
    return not round.piles.pile or has(cards, round.piles.top())


def _is_as_said(add: Move, meld: Meld, wish: Wish) -> bool:
    """A legal move names its end only where the card fits both."""
    is_at_end = add.end in (NO_END, wish.end or add.end) and meld.takes(add.card, wish.end)
    joker = meld.added(add.card, add.end).stands_for if wish.joker_for != ALL_CARDS else ALL_CARDS
    return is_at_end and bool(joker & wish.joker_for)


def _is_unhindered(wish: Wish, others: Bundle, round: Round) -> bool:
    """Whether no other wish can make room for this card, so that it need not be tried later."""
    near = rank_of(first(wish.cards) % 52)
    if wish.cards & ~near or round.turn.jokers_owed:
        return False
    for meld in round.turn.table.melds:
        near |= meld.family if meld.is_run and meld.family & wish.cards else 0
    is_plain = not any(isinstance(it.target, Target) for it in (wish, *others))
    return is_plain and not any(it.cards & (near | THE_JOKER) for it in others)
