"""A game's log."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeAlias, final

import attrs

from scala40._game.game import Game
from scala40._game.seats import MAX_PLAYERS, check_seat
from scala40._values.errors import Scala40Error, check_type, wrong_type
from scala40._values.moves import Move, as_move


def _as_seat(seat: int) -> int:
    return check_seat(seat, MAX_PLAYERS)


@final
@attrs.frozen(repr=False)
class Withdrawal:
    """The entry in a `Record` for `Game.withdraw`. Its text is ``withdraw 2``."""

    #: The seat that left.
    seat: int = attrs.field(converter=_as_seat)

    def __str__(self) -> str:
        return f"withdraw {self.seat:d}"

    def __repr__(self) -> str:
        return f"Withdrawal({self.seat:d})"


Entry: TypeAlias = Move | Withdrawal

_WITHDRAWALS = {str(entry): entry for entry in map(Withdrawal, range(MAX_PLAYERS))}


def as_entry(entry: Entry | str) -> Entry:
    if isinstance(entry, str) and entry in _WITHDRAWALS:
        return _WITHDRAWALS[entry]
    return entry if isinstance(entry, Withdrawal) else as_move(entry)


def _as_entries(moves: Iterable[Move | Withdrawal | str]) -> tuple[Entry, ...]:
    if isinstance(moves, str):
        raise wrong_type("moves", "a list with an entry for each", moves)
    entries: list[Entry] = []
    for move in moves:
        try:
            entries.append(as_entry(move))
        except Scala40Error as error:
            raise _numbered(error, len(entries)) from None
    return tuple(entries)


def _as_game(start: Game) -> Game:
    return check_type("start", start, Game)


def _numbered(error: Scala40Error, index: int) -> Scala40Error:
    return type(error)(error.code, **error.details, entry=index)


@final
@attrs.frozen(repr=False)
class Record:
    """A game's log: where it started, and what was done. It holds the seed, so keep it secret.

    Making or loading a record does not replay it; `states` does.

    >>> record = Record(Game.new(seed=7), ["draw", Withdrawal(1)])
    >>> *_, last = record.states()
    >>> last.winners
    (0,)
    """

    #: The game before the first entry.
    start: Game = attrs.field(converter=_as_game)
    #: The moves and withdrawals, in order. Their English text is accepted too.
    moves: tuple[Move | Withdrawal, ...] = attrs.field(default=(), converter=_as_entries)

    def states(self) -> Iterator[Game]:
        """`start`, and then the game after each entry.

        An entry that fails raises its own error, with its index in ``details["entry"]``.
        """
        game = self.start
        yield game
        for index, entry in enumerate(self.moves):
            try:
                game = game.withdraw(entry.seat) if type(entry) is Withdrawal else game.play(entry)
            except Scala40Error as error:
                raise _numbered(error, index) from None
            yield game

    def __repr__(self) -> str:
        return f"<Record moves={len(self.moves)} start={self.start!r}>"
