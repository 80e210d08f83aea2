"""A turn as everybody at the table sees it, and what each move does to it.

The classes here are never changed once they have been handed on. They are not frozen only
because that would triple the cost of making one, and one is made for most moves.
"""

from __future__ import annotations

from scala40._melds.memo import Memo
from scala40._values.cards import CARDS, JOKER, Card
from scala40._values.hand import ONE, ONE_JOKER, Hand, Mask
from scala40._values.meld import End, Meld, meld_of
from scala40._values.moves import Add, Lay, Swap
from scala40._values.rules import Rules


class Slots:
    """Equality and hashing by a class's slots. Cheaper to import than an attrs class."""

    __slots__: tuple[str, ...] = ()

    def _values(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self.__slots__])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __getstate__(self) -> tuple[None, dict[str, object]]:
        # The oldest pickle protocols do not read slots by themselves.
        return None, dict(zip(self.__slots__, self._values(), strict=True))


class Table(Slots):
    """The melds, the cards that fit one or free its joker, and how many have room for a joker."""

    __slots__ = ("fits", "frees", "joker_places", "melds")

    def __init__(self, melds: tuple[Meld, ...], before: Table | None = None) -> None:
        """The table of these melds, laid after those of an earlier one."""
        fits, frees, places = (
            (before.fits, before.frees, before.joker_places) if before else (0, 0, 0)
        )
        for meld in melds:
            fits |= meld._fits
            frees |= meld._frees
            places += meld._fits >= ONE_JOKER
        self.melds: tuple[Meld, ...] = before.melds + melds if before else melds
        self.fits: Mask = fits
        self.frees: Mask = frees
        self.joker_places: int = places

    def changed(self, target: int, meld: Meld) -> Table:
        melds = list(self.melds)
        melds[target] = meld
        return Table(tuple(melds))


EMPTY_TABLE = Table(())


class TurnState(Slots):
    """All that decides which moves are legal, apart from the hand."""

    __slots__ = (
        "jokers_owed",
        "keep",
        "opened",
        "points_laid",
        "rules",
        "table",
        "taken",
        "was_opened",
    )

    def __init__(self, rules: Rules, table: Table, opened: bool, keep: int) -> None:
        """The start of a turn. ``keep`` is how many cards must stay for the discard (T5d)."""
        self.rules = rules
        self.table = table
        self.keep = keep
        self.was_opened = opened
        self.opened = opened
        self.taken: Card | None = None
        self.points_laid = 0
        self.jokers_owed = 0

    def copy(self) -> TurnState:
        turn = object.__new__(TurnState)
        turn.rules = self.rules
        turn.table = self.table
        turn.keep = self.keep
        turn.was_opened = self.was_opened
        turn.opened = self.opened
        turn.taken = self.taken
        turn.points_laid = self.points_laid
        turn.jokers_owed = self.jokers_owed
        return turn

    @property
    def must_open(self) -> bool:
        """T5a: the player has laid a meld or taken the discard, and has not opened."""
        return not self.opened and (self.points_laid > 0 or self.taken is not None)

    @property
    def points_needed(self) -> int:
        """What is still to be laid for the opening. Even at no points it takes a meld."""
        return 0 if self.opened else (self.rules.opening_points or 1) - self.points_laid

    @property
    def card_owed(self) -> Card | None:
        """T5b: the taken card, if it must still reach the table."""
        return self.taken if self.rules.must_play_taken else None

    @property
    def adds_once_opened(self) -> bool:
        """Whether adds and swaps are allowed in this turn as soon as the side has opened."""
        return self.was_opened or self.rules.add_on_opening_turn

    @property
    def swaps_once_opened(self) -> bool:
        return self.adds_once_opened and self.rules.joker_swap != "forbidden"


def after_take(turn: TurnState, hand: Hand, card: Card) -> tuple[TurnState, Hand]:
    turn = turn.copy()
    turn.taken = card
    return turn, hand + ONE[card._code]


def after_lay(turn: TurnState, hand: Hand, meld: Meld) -> tuple[TurnState, Hand]:
    turn = turn.copy()
    turn.table = Table((meld,), turn.table)
    if not turn.opened:
        turn.points_laid += meld.points
        turn.opened = turn.points_laid >= turn.rules.opening_points
    _meet_duties(turn, meld._mask, laid=True)
    return turn, hand - meld._mask


def after_move(turn: TurnState, hand: Hand, move: Lay | Add | Swap) -> tuple[TurnState, Hand]:
    """The move must be one that the hand holds and the table takes."""
    if type(move) is Lay:
        return after_lay(turn, hand, move.meld)
    turn = turn.copy()
    card = ONE[move.card._code]
    meld = turn.table.melds[move.target]
    _meet_duties(turn, card, laid=False)
    if type(move) is Add:
        meld = _ADDED[meld._codes, move.card._code, move.end]
    else:
        meld = _SWAPPED[meld._codes, move.card._code]
        if turn.rules.joker_swap != "set_aside":
            hand += ONE_JOKER
        if turn.rules.joker_swap == "play":
            turn.jokers_owed += 1
    turn.table = turn.table.changed(move.target, meld)
    return turn, hand - card


def _meet_duties(turn: TurnState, cards: Mask, *, laid: bool) -> None:
    """T5b and T5c, for cards that have just reached the table."""
    taken = turn.taken
    if taken is not None and cards & ONE[taken._code] and (laid or turn.was_opened):
        turn.taken = None
        if taken is JOKER and turn.rules.must_play_taken:
            return  # One joker meets one duty.
    if turn.jokers_owed and cards >= ONE_JOKER:
        turn.jokers_owed -= 1


_ADDED = Memo[tuple[bytes, int, End | None], Meld](
    lambda key: meld_of(key[0]).add(CARDS[key[1]], key[2]), 8192
)
_SWAPPED = Memo[tuple[bytes, int], Meld](lambda key: meld_of(key[0]).swap(CARDS[key[1]]), 4096)
