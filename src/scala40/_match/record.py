"""A match with its past."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sized
from types import EllipsisType
from typing import TYPE_CHECKING, TypeAlias, final

import attrs

from scala40._match.entries import Entry, Withdrawal, after_each, as_sent
from scala40._match.game import Game, after_entry
from scala40._match.played_turn import PlayedTurn, turns_in
from scala40._values.errors import (
    IllegalMoveError,
    Scala40Error,
    check_type,
    with_details,
    wrong_type,
)
from scala40._values.lists import at_most, entries_of
from scala40._values.moves import Add, Lay, Move, Swap, Take
from scala40._values.seats import MAX_PLAYERS

# More than `dumps` can save. It only keeps an endless iterator from filling the memory.
_MOST_ENTRIES = 5_000_000
_WITHDRAWALS = {str(entry): entry for entry in map(Withdrawal, range(MAX_PLAYERS))}

#: The earlier entries and the last one. Python frees nested tuples of any depth without recursion.
_Chain: TypeAlias = "tuple[_Chain, Entry] | None"


def as_entry(entry: Entry | str) -> Entry:
    """An entry from a log, where a withdrawal may be text too."""
    if isinstance(entry, str) and entry in _WITHDRAWALS:
        return _WITHDRAWALS[entry]
    return as_sent(entry)


def _as_entries(moves: Iterable[Move | Withdrawal | str]) -> tuple[Entry, ...]:
    # A Python set would give its moves in another order in each run.
    if isinstance(moves, str) or (isinstance(moves, set | frozenset) and len(moves) > 1):
        raise wrong_type("moves", "a list with an entry for each", moves)
    given = entries_of("moves", moves, "a list with an entry for each")
    moves = given if isinstance(moves, Sized) else at_most("moves", given, _MOST_ENTRIES)
    entries: list[Entry] = []
    for move in moves:
        try:
            entries.append(as_entry(move))
        except Scala40Error as error:
            raise with_details(error, entry=len(entries)) from None
    return tuple(entries)


def _as_game(start: Game) -> Game:
    return check_type("start", start, Game)


class _Latest:
    """Where a record has come to. It keeps earlier games only as far back as `undo` can go."""

    __slots__ = ("chain", "game", "undone")

    def __init__(self, game: Game, chain: _Chain = None, undone: _Latest | None = None) -> None:
        self.game, self.chain, self.undone = game, chain, undone

    def after(self, entry: Entry, seat: int | EllipsisType | None = ...) -> _Latest:
        undone = self if isinstance(entry, (Take, Lay, Add, Swap)) else None
        return _Latest(after_entry(self.game, entry, seat), (self.chain, entry), undone)

    def entries(self) -> tuple[Entry, ...]:
        entries, chain = [], self.chain
        while chain is not None:
            chain, entry = chain
            entries.append(entry)
        return tuple(reversed(entries))


class _HasLatest:
    """A slot that is no attrs field, so that `attrs.evolve` and `attrs.asdict` never meet it."""

    __slots__ = ("_latest",)
    _latest: _Latest


@final
@attrs.frozen(repr=False, getstate_setstate=False)
class Record(_HasLatest):
    """A match with its history: the game that it started from, and every entry since.

    An *entry* is a move or a `Withdrawal`. A server keeps a record for each match, and keeps it
    secret because it holds the seed. A record never changes: `play` returns a longer one and `undo`
    a shorter one, in a time that does not depend on its length.

    Making a record only reads its entries, which can raise `NotationError` or `MeldError`. They are
    played when `game`, `play` or `undo` first needs them, and an illegal one then raises the errors
    of `states`.

    >>> record = Record(Game.new(seed=7)).play("draw").play(Withdrawal(1))
    >>> record.moves, record.game.winners
    ((Draw(), Withdrawal(1)), (0,))
    """

    #: The game before the first entry.
    start: Game = attrs.field(converter=_as_game)
    #: The moves and withdrawals, in order. Their English text is accepted too.
    moves: tuple[Move | Withdrawal, ...] = attrs.field(default=(), converter=_as_entries)

    @property
    def game(self) -> Game:
        """The game after the last entry."""
        return self._latest.game

    @property
    def can_undo(self) -> bool:
        """Whether the last entry is a take, a lay, an add or a swap, which `undo` takes back."""
        return self._latest.undone is not None

    def play(
        self, move: Move | Withdrawal | str, *, seat: int | EllipsisType | None = ...
    ) -> Record:
        """Return the record with ``move`` as one more entry.

        ``move`` and ``seat`` are as in `Game.play`, and so are the errors: `IllegalMoveError`,
        `NotationError` and `MeldError`. ``move`` may also be a `Withdrawal`, though not as text,
        which can raise the errors of `Game.withdraw`. If you pass ``seat``, it must be the seat
        that withdraws (``not_your_seat``).
        """
        return _record_at(self._latest.after(as_sent(move), seat), self.start)

    def play_all(
        self, moves: Iterable[Move | Withdrawal | str], *, seat: int | EllipsisType | None = ...
    ) -> Record:
        """Return the record with all these ``moves``, each sent by ``seat`` as in `play`.

        If a move is refused, none is played. This then raises the `IllegalMoveError`,
        `NotationError` or `MeldError` of `play`, with that move's index in ``details["entry"]``.
        """
        latest = after_each(self._latest, moves, lambda at, move: at.after(as_sent(move), seat))
        return _record_at(latest, self.start)

    def undo(self) -> Record:
        """Return the record without its last entry, if that is a take, a lay, an add or a swap.

        Any other entry has revealed a hidden card or ended the turn, so it cannot be taken back,
        and this raises `IllegalMoveError` (``nothing_to_undo``).
        """
        if (undone := self._latest.undone) is None:
            raise IllegalMoveError("nothing_to_undo")
        return _record_at(undone, self.start)

    def states(self) -> Iterator[Game]:
        """Replay the record: yield `start`, and then the game after each entry.

        An illegal entry raises `IllegalMoveError`, or `PositionError` if it withdraws a seat that
        is not at the table. Its index is in ``details["entry"]``.
        """
        game = self.start
        yield game
        for index, entry in enumerate(self.moves):
            try:
                game = after_entry(game, entry, ...)
            except Scala40Error as error:
                raise with_details(error, entry=index) from None
            yield game

    def turns(self) -> tuple[PlayedTurn, ...]:
        """A `PlayedTurn` for each turn in which a move was made, even if it is unfinished.

        This replays the record, so it raises the errors of `states`.
        """
        # The states are one more than the entries. Asking for that one plays the last entry.
        return tuple(turns_in(zip(self.states(), self.moves, strict=False)))

    if not TYPE_CHECKING:  # A type checker would take it to mean that any attribute exists.

        def __getattr__(self, name):
            """A record that was made has only `moves`, and one that was played only `_latest`.

            The other follows from it, and its slot is filled here when it is first read.
            """
            if name == "moves":
                object.__setattr__(self, name, self._latest.entries())
            elif name == "_latest":
                latest = after_each(_Latest(self.start), self.moves, _Latest.after)
                object.__setattr__(self, name, latest)
            return object.__getattribute__(self, name)

    def __reduce__(self) -> tuple[object, ...]:
        return Record, (self.start, self.moves)

    def __repr__(self) -> str:
        return f"<Record moves={len(self.moves)} start={self.start!r}>"


def _record_at(latest: _Latest, start: Game) -> Record:
    record = object.__new__(Record)
    object.__setattr__(record, "start", start)
    object.__setattr__(record, "_latest", latest)
    return record
