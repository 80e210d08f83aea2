"""What moves a match on: a move, or a withdrawal. A record is a list of such entries."""

from collections.abc import Callable, Iterable, Mapping, Set
from typing import TypeAlias, TypeVar, final

import attrs

from scala40._values.chain import Chain
from scala40._values.errors import PositionError, Scala40Error, with_details, wrong_type
from scala40._values.moves import Move, as_move
from scala40._values.seats import as_any_seat

_State = TypeVar("_State")
_Given = TypeVar("_Given")


@final
@attrs.frozen(repr=False)
class Withdrawal:
    """A player's leaving the match, as an entry in a `Record`. See `Game.withdraw`.

    Its text is ``withdraw 2``. A seat that no table has raises `PositionError`.
    """

    #: The seat that left.
    seat: int = attrs.field(converter=as_any_seat)

    def __str__(self) -> str:
        return f"withdraw {self.seat:d}"

    def __repr__(self) -> str:
        return f"Withdrawal({self.seat:d})"


Entry: TypeAlias = Move | Withdrawal


def as_sent(entry: Entry | str) -> Entry:
    """An entry from a player. Their text is only ever a move, so nobody can type a withdrawal."""
    return entry if isinstance(entry, Withdrawal) else as_move(entry)


def added_since(
    earlier: tuple[_State, Chain[_Given]], later: tuple[_State, Chain[_Given]]
) -> tuple[_Given, ...]:
    """What the later history adds to the earlier one. Each is a start and what followed it."""
    start, entries = later
    shared, added = entries.cut(earlier[1].length)
    if (start, shared) != earlier:
        raise PositionError("not_continued")
    return added


def after_each(
    state: _State, moves: Iterable[_Given], play: Callable[[_State, _Given], _State]
) -> _State:
    """The state after all the moves. A refusal says which of them it is about."""
    if isinstance(moves, str | bytes | Set | Mapping) or not isinstance(moves, Iterable):
        raise wrong_type("moves", "a list with an entry for each", moves)
    for index, move in enumerate(moves):
        try:
            state = play(state, move)
        except Scala40Error as error:
            raise with_details(error, entry=index) from None
    return state
