"""A match with its past."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from types import EllipsisType
from typing import final

import attrs

from scala40._match.chain import Chain
from scala40._match.entries import Entry, Withdrawal, after_each, as_sent
from scala40._match.game import Game, after_entry
from scala40._match.played_turn import PlayedTurn, turns_in
from scala40._match.state import round_of
from scala40._values.errors import (
    IllegalMoveError,
    Scala40Error,
    check_type,
    with_details,
)
from scala40._values.lists import at_most
from scala40._values.moves import Add, Lay, Move, Swap, Take
from scala40._values.refereeing import check_sender
from scala40._values.seats import MAX_PLAYERS

# More than `dumps` can save. It only keeps an endless iterator from filling the memory.
_MOST_ENTRIES = 5_000_000
_WITHDRAWALS = {str(entry): entry for entry in map(Withdrawal, range(MAX_PLAYERS))}


def as_entry(entry: Entry | str) -> Entry:
    """An entry from a log, where a withdrawal may be text too."""
    if isinstance(entry, str) and entry in _WITHDRAWALS:
        return _WITHDRAWALS[entry]
    return as_sent(entry)


@final
@attrs.frozen(init=False, repr=False, match_args=False)
class Record:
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

    __match_args__ = ("start", "moves")

    #: The game before the first entry.
    start: Game
    _entries: Chain[Entry]
    # The latest game, after those that `undo` can go back to. It is empty until it is needed.
    _games: list[Game] = attrs.field(eq=False)

    def __init__(self, start: Game, moves: Iterable[Move | Withdrawal | str] = ()) -> None:
        if isinstance(moves, Iterator):
            moves = at_most("moves", moves, _MOST_ENTRIES)
        entries = after_each(Chain[Entry](), moves, lambda chain, move: chain.plus(as_entry(move)))
        self.__attrs_init__(check_type("start", start, Game), entries, [])

    @property
    def moves(self) -> tuple[Move | Withdrawal, ...]:
        """The moves and withdrawals, in order. To make a record, their English text will do."""
        return self._moves

    @property
    def game(self) -> Game:
        """The game after the last entry."""
        return self._latest()[-1]

    @property
    def can_undo(self) -> bool:
        """Whether the last entry is a take, a lay, an add or a swap, which `undo` takes back."""
        return len(self._latest()) > 1

    def play(
        self, move: Move | Withdrawal | str, *, seat: int | EllipsisType | None = ...
    ) -> Record:
        """Return the record with ``move`` as one more entry.

        ``move`` and ``seat`` are as in `Game.play`, and so are the errors: `IllegalMoveError`,
        `NotationError` and `MeldError`. ``move`` may also be a `Withdrawal`, though not as text,
        which can raise the errors of `Game.withdraw`. If you pass ``seat``, it must be the seat
        that withdraws (``not_your_seat``).
        """
        entry = as_sent(move)
        return self._with(self._entries.plus(entry), _after(self._latest(), entry, seat))

    def play_all(
        self, moves: Iterable[Move | Withdrawal | str], *, seat: int | EllipsisType | None = ...
    ) -> Record:
        """Return the record with all these ``moves``, each sent by ``seat`` as in `play`.

        If a move is refused, none is played. This then raises the `IllegalMoveError`,
        `NotationError` or `MeldError` of `play`, with that move's index in ``details["entry"]``.
        """
        self._latest()  # A fault among the earlier entries is no fault of these.
        return after_each(self, moves, lambda record, move: record.play(move, seat=seat))

    def undo(self, *, seat: int | EllipsisType | None = ...) -> Record:
        """Return the record without its last entry, if that is a take, a lay, an add or a swap.

        Any other entry has revealed a hidden card or ended the turn, so it cannot be taken back,
        and this raises `IllegalMoveError` (``nothing_to_undo``). A server passes the ``seat`` that
        asked, as in `play`, so that nobody takes back another's move (``not_your_turn``).
        """
        if seat is not ...:
            check_sender(round_of(self.game), seat)
        if not self.can_undo:
            raise IllegalMoveError("nothing_to_undo")
        return self._with(self._entries.earlier, self._games[:-1])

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

    def __repr__(self) -> str:
        return f"<Record moves={self._entries.length} start={self.start!r}>"

    @cached_property
    def _moves(self) -> tuple[Entry, ...]:
        return self._entries.items()

    def _latest(self) -> list[Game]:
        if not self._games:
            self._games[:] = after_each([self.start], self.moves, _after)
        return self._games

    def _with(self, entries: Chain[Entry], games: list[Game]) -> Record:
        record = object.__new__(Record)
        record.__attrs_init__(self.start, entries, games)
        return record


def _after(games: list[Game], entry: Entry, seat: int | EllipsisType | None = ...) -> list[Game]:
    game = after_entry(games[-1], entry, seat)
    return [*games, game] if isinstance(entry, (Take, Lay, Add, Swap)) else [game]
