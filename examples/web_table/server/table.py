"""A table: a game and who sits at it. Like a game, it is a value that never changes."""

import secrets
from collections.abc import Callable, Sequence
from typing import Any, Self

import attrs

from scala40 import Add, Card, Deal, Discard, Game, Lay, Move, Swap, Take
from scala40.bots import Bot, ExpertBot, GreedyBot, RandomBot

Json = dict[str, Any]

# A bot's seed has nothing to do with the game's, which would give the cards away.
BOTS: dict[str, Callable[[], Bot]] = {
    "easy": lambda: RandomBot(secrets.randbits(64)),
    "medium": GreedyBot,
    "hard": lambda: ExpertBot(secrets.randbits(64)),
}
BOT_NAMES = ("Alba", "Bruno", "Carla", "Dino", "Elsa", "Fabio")
MAX_NAME = 20
EVENTS_KEPT = 60


class RefusedError(Exception):
    """A request that the table turns down, with a code that the page has words for."""

    def __init__(self, code: str, **facts: object) -> None:
        super().__init__(code)
        self.reply = {"type": "error", "code": code, **facts}


@attrs.frozen
class Seat:
    name: str = ""
    #: The hash of the token that holds this seat.
    owner: str | None = None
    #: The level of the bot that plays here, for good or until the owner is back.
    bot: str | None = None

    @property
    def is_free(self) -> bool:
        return self.owner is None and self.bot is None


@attrs.frozen
class Table:
    id: str
    game: Game
    seats: tuple[Seat, ...]
    #: Goes up with every move. A request names the step it is meant for, so it counts only once.
    step: int = 0
    #: Goes up with every new game at this table.
    game_number: int = 1
    practice: bool = False
    #: The latest moves of this round, as everybody saw them.
    events: tuple[Json, ...] = ()

    @classmethod
    def new(cls, others: Sequence[str | None], game: Game) -> Self:
        """A table with a free first seat, and then a bot's level or ``None`` for each other."""
        if not all(level in (None, *BOTS) for level in others):
            raise RefusedError("bad_message")
        seats = (Seat(BOT_NAMES[n], bot=b) if b else Seat() for n, b in enumerate((None, *others)))
        return cls(secrets.token_hex(8), game, tuple(seats))

    @property
    def started(self) -> bool:
        return not any(seat.is_free for seat in self.seats)

    def seat_of(self, owner: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.owner == owner), None)

    def has_won(self, seat: int) -> bool | None:
        """``None`` while the seat may still win or lose."""
        if self.game.is_over or seat not in self.game.scoreboard.active:
            return seat in self.game.winners
        return None

    def sit(self, seat: int, name: str, owner: str) -> Self:
        name = " ".join(name.split())
        # The zero-width joiner is not printable, but emoji are built with it.
        visible = name.replace("\u200d", "")
        if not visible or not visible.isprintable() or len(name) > MAX_NAME:
            raise RefusedError("bad_name")
        if self.seat_of(owner) is not None or not self.seat(seat).is_free:
            raise RefusedError("seat_taken")
        return self._with(seat, Seat(name, owner))

    def with_bot(self, seat: int, level: str | None) -> Self:
        """A bot plays this seat, or with ``None`` its owner does again."""
        old = self.seat(seat)
        return self._with(seat, Seat(old.name or BOT_NAMES[seat], old.owner, level))

    def play(self, move: Move, seat: int) -> Self:
        if not self.started:
            raise RefusedError("not_started")
        game = self.game.play(move, seat=seat)
        earlier = () if isinstance(move, Deal) else self.events
        events = (*earlier, self._event(move, seat))[-EVENTS_KEPT:]
        return attrs.evolve(self, game=game, step=self.step + 1, events=events)

    def again(self) -> Self:
        """A new game for the same seats, under the same rules."""
        if not self.game.is_over:
            raise RefusedError("not_over")
        game = Game.new(len(self.seats), self.game.rules, dealer=self.game.to_move)
        return type(self)(self.id, game, self.seats, self.step + 1, self.game_number + 1)

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise RefusedError("bad_message")
        return self.seats[number]

    def _with(self, number: int, seat: Seat) -> Self:
        return attrs.evolve(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def _event(self, move: Move, seat: int) -> Json:
        cards: tuple[Card, ...] = ()
        target: int | None = None
        match move:
            case Take():
                cards = self.game.pile[-1:]
            case Lay(meld):
                cards, target = meld.cards, len(self.game.table)
            case Add(card, target) | Swap(card, target):
                cards = (card,)
            case Discard(card):
                cards = (card,)
        return {
            "step": self.step + 1,
            "seat": seat,
            "verb": str(move).split()[0],
            "cards": [str(card) for card in cards],
            "target": target,
        }
