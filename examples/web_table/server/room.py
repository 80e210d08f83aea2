"""The people at one table right now: keeping them up to date, and letting the bots play."""

import asyncio
import logging

import attrs

from scala40 import Lang, Phase

from . import messages
from .store import Store
from .table import BOTS, Json, RefusedError, Table

log = logging.getLogger("web_table")


@attrs.define(eq=False)
class Visitor:
    """One open page."""

    owner: str = ""
    lang: Lang = "en"
    outbox: asyncio.Queue[Json] = attrs.Factory(lambda: asyncio.Queue(64))

    def send(self, message: Json) -> None:
        """Never waits for a slow browser. Each state is whole, so old ones can be dropped."""
        if self.outbox.full():
            self.outbox.get_nowait()
        self.outbox.put_nowait(message)


class Room:
    """No ``await`` ever stands between `load` and `commit`, so changes need no lock."""

    def __init__(self, store: Store, table_id: str, pause: float) -> None:
        self.table_id = table_id
        self.visitors: set[Visitor] = set()
        self._store = store
        self._pause = pause
        self._bots: asyncio.Task[None] | None = None

    @property
    def present(self) -> set[str]:
        return {visitor.owner for visitor in self.visitors}

    def load(self) -> Table:
        table = self._store.load(self.table_id)
        if table is None:
            raise RefusedError("no_such_table")
        return table

    def commit(self, table: Table) -> None:
        """Store first: the new state is the acknowledgement."""
        self._store.save(table)
        self._announce(table)

    def enter(self, visitor: Visitor) -> None:
        table = self.load()
        self.visitors.add(visitor)
        self._announce(table)

    def leave(self, visitor: Visitor) -> None:
        self.visitors.discard(visitor)
        if self.visitors:
            self._announce(self.load())
        elif self._bots:
            self._bots.cancel()  # they carry on when somebody is there to see it

    def _announce(self, table: Table) -> None:
        for visitor in self.visitors:
            seat = table.seat_of(visitor.owner)
            message = messages.state(table, seat, self.present, visitor.lang)
            if table.game.is_over:
                message["tally"] = self._store.tally(visitor.owner)
            visitor.send(message)
        if _bot_to_move(table) and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._run_bots())

    async def _run_bots(self) -> None:
        while True:
            try:
                table = self.load()
                if not (level := _bot_to_move(table)):
                    return
                await self._bot_move(table, level)
            except Exception:
                log.exception("A bot could not move, and will try again")
                await asyncio.sleep(5)

    async def _bot_move(self, before: Table, level: str) -> None:
        seat = before.game.to_move
        thinking = asyncio.to_thread(BOTS[level]().choose, before.game.view(seat))
        move, _ = await asyncio.gather(thinking, asyncio.sleep(self._pause))
        table = self.load()  # the seat's owner may have come back meanwhile
        if table.step == before.step and _bot_to_move(table):
            self.commit(table.play(move, seat))


def _bot_to_move(table: Table) -> str | None:
    """Bots never deal, so that people have time to read the score sheet."""
    if table.started and table.game.phase in (Phase.DRAW, Phase.PLAY):
        return table.seats[table.game.to_move].bot
    return None
