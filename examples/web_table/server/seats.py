"""Who sits where: people and bots, each under a name that nobody else at the table has."""

import secrets
from collections.abc import Callable, Collection, Sequence

import attrs

from scala40.bots import Bot, ExpertBot, GreedyBot, RandomBot

from .protocol import RefusedError

# A bot's seed has nothing to do with the game's, which would give the cards away.
BOTS: dict[str, Callable[[], Bot]] = {
    "easy": lambda: RandomBot(secrets.randbits(64)),
    "medium": GreedyBot,
    "hard": lambda: ExpertBot(secrets.randbits(64)),
}
BOT_NAMES = ("Alba", "Bruno", "Carla", "Dino", "Elsa", "Fabio")
MAX_NAME = 20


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

    @property
    def has_stand_in(self) -> bool:
        return self.owner is not None and self.bot is not None

    def in_next_game(self, present: Collection[str]) -> "Seat":
        """A stand-in plays one game only, and the seat of somebody who has gone is free."""
        if self.owner is None:
            return self
        return Seat(self.name, self.owner) if self.owner in present else Seat()


def person(name: str, owner: str) -> Seat:
    name = " ".join(name.split())
    # The zero-width joiner is not printable, but emoji are built with it.
    visible = name.replace("\u200d", "")
    if not visible or not visible.isprintable() or len(name) > MAX_NAME:
        raise RefusedError("bad_name")
    return Seat(name, owner)


def bot_or_free(level: object) -> Seat:
    """A seat for a bot of this level, or with ``None`` a free one."""
    if level is None:
        return Seat()
    if not isinstance(level, str) or level not in BOTS:
        raise RefusedError("bad_message")
    return Seat(bot=level)


def named_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """These seats, with each bot under a name of its own. Two people may not share one."""
    taken = [seat.name.casefold() for seat in seats if seat.owner]
    if len(set(taken)) < len(taken):
        raise RefusedError("name_taken")
    named = list(seats)
    for number, seat in enumerate(seats):
        if seat.bot and not seat.owner:
            names = BOT_NAMES[number], *reversed(BOT_NAMES)
            name = next(name for name in names if name.casefold() not in taken)
            taken.append(name.casefold())
            named[number] = attrs.evolve(seat, name=name)
    return tuple(named)
