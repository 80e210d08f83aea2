"""A match told turn by turn."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import final

import attrs

from scala40._match.entries import Entry, Withdrawal
from scala40._match.events.base import Event
from scala40._match.game import Game, after_entry
from scala40._values.errors import Scala40Error, with_details
from scala40._values.moves import Deal, Move


@final
@attrs.frozen(kw_only=True)
class PlayedTurn:
    """One turn of a `Record`. Keep it secret, as it holds a game. Its `events` are public."""

    #: The round, counted from 1.
    round_number: int
    #: The seat whose turn it was.
    seat: int
    #: The game before the first of `moves`.
    before: Game
    #: The turn's moves so far. Deals and withdrawals do not belong to any turn.
    moves: tuple[Move, ...]

    @property
    def after(self) -> Game:
        """The game after the last of `moves`."""
        return self.before.play_all(self.moves)

    @property
    def events(self) -> tuple[Event, ...]:
        """What everybody saw of these moves, including the end of the round if they ended it."""
        from scala40._match.events.happening import events_along

        return events_along(replayed(self.before, self.moves))


def replayed(
    game: Game, entries: Iterable[Entry], first: int = 0
) -> Iterator[tuple[Game, Entry, Game]]:
    """Each entry between the game before it and the game after it."""
    for index, entry in enumerate(entries, first):
        try:
            after = after_entry(game, entry, ...)
        except Scala40Error as error:
            raise with_details(error, entry=index) from None
        yield game, entry, after
        game = after


def turns_in(steps: Iterable[tuple[Game, Entry, Game]]) -> Iterator[PlayedTurn]:
    """The turns among these entries, each of which comes between two games."""
    played = ((game, move) for game, move, _ in steps if not isinstance(move, Deal | Withdrawal))
    # Two turns in a row are one seat's only if a round ended between them.
    for (round_number, seat), turn in groupby(played, lambda step: _whose(step[0])):
        games, moves = zip(*turn, strict=True)
        yield PlayedTurn(round_number=round_number, seat=seat, before=games[0], moves=moves)


def _whose(game: Game) -> tuple[int, int]:
    return game.round_number, game.to_move
