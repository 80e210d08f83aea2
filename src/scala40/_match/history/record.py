"""A match with its past."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from types import EllipsisType
from typing import final

import attrs

from scala40._match.entries import Entry, Withdrawal, added_since, after_each, as_sent
from scala40._match.events.base import Event
from scala40._match.game import Game, after_entry
from scala40._match.history.notes import Notes
from scala40._match.history.played_turn import PlayedTurn, replayed, turns_in
from scala40._match.history.transcript import Transcript, transcript_of
from scala40._match.state import round_of
from scala40._values.chain import Chain, chain_of
from scala40._values.errors import IllegalMoveError, check_type, printable_names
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
    a shorter one, in a time that does not depend on its length. It may also hold the players'
    ``names``, and `notes` on its entries.

    Making a record only reads its entries, which can raise `NotationError` or `MeldError`. They are
    played when `game`, `play` or `undo` first needs them, and an illegal one then raises the errors
    of `states`.

    >>> from scala40 import Game, Record, Withdrawal
    >>> record = Record(Game.new(seed=7)).play("draw").play(Withdrawal(1))
    >>> record.moves, record.game.winners
    ((Draw(), Withdrawal(1)), (0,))
    """

    __match_args__ = ("start", "moves")

    #: The game before the first entry.
    start: Game
    #: A name for each seat, or ``None`` if the players have none.
    names: tuple[str, ...] | None
    _entries: Chain[Entry]
    _notes: Notes
    # The latest game, after those that `undo` can go back to. It is empty until it is needed.
    _games: list[Game] = attrs.field(eq=False)

    def __init__(
        self,
        start: Game,
        moves: Iterable[Move | Withdrawal | str] = (),
        *,
        names: Sequence[str] | None = None,
    ) -> None:
        if isinstance(moves, Iterator):
            moves = at_most("moves", moves, _MOST_ENTRIES)
        entries = after_each(Chain[Entry](), moves, lambda chain, move: chain.plus(as_entry(move)))
        players = check_type("start", start, Game).players
        names = None if names is None else printable_names(names, players, players)
        self.__attrs_init__(start, names, entries, Notes(Chain()), [])

    @property
    def moves(self) -> tuple[Move | Withdrawal, ...]:
        """The moves and withdrawals, in order. To make a record, their English text will do."""
        return self._moves

    @property
    def notes(self) -> Mapping[int, str]:
        """The remarks, each under the number of entries before it. The start is 0."""
        return self._notes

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
        games = _after(self._latest(), entry, seat)
        return self._with(self._entries.plus(entry), self._notes, games)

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
        entries = self._entries.earlier
        return self._with(entries, self._notes.up_to(entries.length), self._games[:-1])

    def noted(self, text: str) -> Record:
        """Return the record with a remark on its last entry, or on its start if it has none.

        A second remark on the same entry becomes a further line, and `undo` takes an entry's
        remarks back with it. Control characters and blank lines are left out.

        >>> from scala40 import Game, Record
        >>> dict(Record(Game.new(seed=7)).play("draw").noted("A slow start.").notes)
        {1: 'A slow start.'}
        """
        return self._with(self._entries, self._notes.plus(self._entries.length, text), self._games)

    def events_since(self, earlier: Record | None = None) -> tuple[Event, ...]:
        """What everybody saw happen since ``earlier``, a record that this one continues.

        Only the later entries are replayed, so a server can play first and broadcast afterwards.
        Without ``earlier`` you get every event, and first a `Dealt` if the record starts at a deal.

        If this record does not continue that one, this raises `PositionError` (``not_continued``).
        An illegal entry raises the errors of `states`.

        >>> from scala40 import Game, Record
        >>> before = Record(Game.new(seed=7))
        >>> before.play("draw").events_since(before)
        (Drew(seat=0),)
        """
        from scala40._match.events.happening import events_along

        if earlier is None:
            return events_along(self._steps(), self.start)
        done = check_type("earlier", earlier, Record)._entries
        added = added_since((earlier.start, done), (self.start, self._entries))
        return events_along(replayed(earlier.game, added, done.length))

    def transcript(self, seat: int | None) -> Transcript:
        """What ``seat``, or an onlooker for ``None``, has seen of the match. It is safe to send.

        This replays the record, so it raises the errors of `states`. A seat that is not at the
        table raises `PositionError`.
        """
        steps = ((entry, game.view(seat)) for _, entry, game in self._steps())
        return transcript_of(self.start.view(seat), chain_of(steps))

    def states(self) -> Iterator[Game]:
        """Replay the record: yield `start`, and then the game after each entry.

        An illegal entry raises `IllegalMoveError`, or `PositionError` if it withdraws a seat that
        is not at the table. Its index is in ``details["entry"]``.
        """
        yield self.start
        yield from (game for _, _, game in self._steps())

    def turns(self) -> tuple[PlayedTurn, ...]:
        """A `PlayedTurn` for each turn in which a move was made, even if it is unfinished.

        This replays the record, so it raises the errors of `states`.
        """
        return tuple(turns_in(self._steps()))

    def __repr__(self) -> str:
        return f"<Record moves={self._entries.length} start={self.start!r}>"

    @cached_property
    def _moves(self) -> tuple[Entry, ...]:
        return self._entries.items()

    def _steps(self) -> Iterator[tuple[Game, Entry, Game]]:
        return replayed(self.start, self.moves)

    def _latest(self) -> list[Game]:
        if not self._games:
            self._games[:] = after_each([self.start], self.moves, _after)
        return self._games

    def _with(self, entries: Chain[Entry], notes: Notes, games: list[Game]) -> Record:
        record = object.__new__(Record)
        record.__attrs_init__(self.start, self.names, entries, notes, games)
        return record


def with_notes(record: Record, notes: Notes) -> Record:
    return record._with(record._entries, notes, record._games)


def _after(games: list[Game], entry: Entry, seat: int | EllipsisType | None = ...) -> list[Game]:
    game = after_entry(games[-1], entry, seat)
    return [*games, game] if isinstance(entry, (Take, Lay, Add, Swap)) else [game]
