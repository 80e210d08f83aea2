"""A table: a match and who sits at it. Like a `Record`, it is a value that never changes."""

from collections.abc import Collection, Sequence
from typing import Self

import attrs

from scala40 import Deal, Game, Move, Phase, Record, Withdrawal
from scala40.events import Event

from .protocol import RefusedError
from .seats import Seat, named_apart

EVENTS_KEPT = 60


@attrs.frozen
class Table:
    id: str
    record: Record
    seats: tuple[Seat, ...]
    #: Until the start the seats can be changed, and nobody sees a card.
    started: bool = True
    #: Goes up with every new game at this table.
    game_number: int = 1
    #: Goes up with every move or undo. A request names its step, so that it counts only once.
    step: int = 0
    practice: bool = False
    #: The latest events of this round.
    events: tuple[Event, ...] = ()
    #: The seats that have chosen to take their re-entry since the last deal.
    stayed: tuple[int, ...] = ()
    #: For each action that can still be undone, the number of moves that it made.
    actions: tuple[int, ...] = ()
    #: How many of the events the last step brought. It only tells a page what to animate.
    news: int = attrs.field(default=0, eq=False)

    @classmethod
    def new(cls, table_id: str, game: Game, seats: Sequence[Seat]) -> Self:
        """With no seat left for a friend, it starts at once."""
        started = not any(seat.is_free for seat in seats)
        return cls(table_id, Record(game), named_apart(seats), started)

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def under_way(self) -> bool:
        """Whether a round is being played."""
        return self.started and self.game.phase in (Phase.DRAW, Phase.PLAY)

    @property
    def deciding(self) -> tuple[int, ...]:
        """The seats that must take or decline a re-entry before the deal. Bots always take it."""
        if self.game.phase is not Phase.ROUND_OVER:
            return ()
        came_back = self.game.scoreboard.results[-1].came_back
        return tuple(n for n in came_back if n not in self.stayed and not self.seats[n].bot)

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise RefusedError("bad_message")
        return self.seats[number]

    def seat_of(self, owner: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.owner == owner), None)

    def has_won(self, seat: int) -> bool | None:
        """``None`` while the seat may still win or lose."""
        if self.game.is_over or seat not in self.game.scoreboard.active:
            return seat in self.game.winners
        return None

    def reseat(self, changes: dict[int, Seat]) -> Self:
        """Before the start, put somebody else, or nobody, in these seats."""
        if self.started:
            raise RefusedError("already_started")
        seats = [changes.get(number, seat) for number, seat in enumerate(self.seats)]
        return attrs.evolve(self, seats=named_apart(seats))

    def start(self) -> Self:
        if any(seat.is_free for seat in self.seats):
            raise RefusedError("seat_is_free")
        return attrs.evolve(self, started=True)

    def with_stand_in(self, number: int, level: str | None) -> Self:
        """A bot plays for this seat's owner, or with ``None`` the owner does again."""
        seat = attrs.evolve(self.seat(number), bot=level)
        return attrs.evolve(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def play(self, moves: Sequence[Move | Withdrawal], seat: int) -> Self:
        record = self.record
        for move in moves:  # A refusal from `play_all` would number the move.
            record = record.play(move, seat=seat)
        news, is_deal = record.events_since(self.record), Deal() in moves
        return attrs.evolve(
            self,
            record=record,
            step=self.step + len(moves),
            events=(news if is_deal else self.events + news)[-EVENTS_KEPT:],
            stayed=() if is_deal else self.stayed,
            actions=(*self.actions, len(moves)) if record.can_undo else (),
            news=len(news),
        )

    def undo(self, seat: int) -> Self:
        """Take back the last action whole, such as all the melds that one press laid."""
        *actions, moves = self.actions or (1,)  # an upgraded database knows no actions
        record = self.record.undo(seat=seat)
        for _ in range(moves - 1):
            if record.can_undo:  # a draw stays, even if it came in the same request
                record = record.undo()
        return attrs.evolve(
            self,
            record=record,
            step=self.step + 1,
            events=self.events[: -len(self.record.events_since(record))],
            actions=tuple(actions),
            news=0,
        )

    def resign(self, seat: int) -> Self:
        """It is also how a re-entry is declined."""
        withdrawal = Withdrawal(seat)
        return self if withdrawal in self.record.moves else self.play([withdrawal], seat)

    def practise(self, seat: int) -> Self:
        """Make the game practice for all who are still in it."""
        if self.has_won(seat) is not None and not self.practice:
            raise RefusedError("too_late")
        return attrs.evolve(self, practice=True)

    def stay(self, seat: int) -> Self:
        """Take a re-entry."""
        return attrs.evolve(self, stayed=(*self.stayed, seat)) if seat in self.deciding else self

    def deal(self) -> Self:
        if self.deciding:
            raise RefusedError("still_deciding")
        return self.play([Deal()], self.game.to_move)

    def again(self, present: Collection[str], *, at_once: bool) -> Self:
        """A new game under the same rules, for the table's bots and the people who are there.

        It waits for a start if somebody has gone, or if ``at_once`` is false.
        """
        if not self.game.is_over:
            raise RefusedError("not_over")
        seats = tuple(seat.in_next_game(present) for seat in self.seats)
        return type(self)(
            self.id,
            Record(Game.new(len(seats), self.game.rules, dealer=self.game.to_move)),
            seats,
            started=at_once and not any(seat.is_free for seat in seats),
            game_number=self.game_number + 1,
            step=self.step + 1,
        )
