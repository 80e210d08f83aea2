"""The people at one table right now: keeping them up to date, and letting the bots play."""

import asyncio
import logging

import attrs

from scala40 import Lang

from . import messages
from .protocol import Json
from .seats import BOTS
from .store import Store
from .table import Table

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
    """No ``await`` ever stands between reading `table` and `commit`, so changes need no lock."""

    def __init__(self, store: Store, table_id: str, pause: float) -> None:
        self.table = store.load(table_id)
        self.visitors: set[Visitor] = set()
        self._store = store
        self._pause = pause
        self._bots: asyncio.Task[None] | None = None

    @property
    def present(self) -> set[str]:
        return {visitor.owner for visitor in self.visitors}

    def commit(self, table: Table) -> None:
        """Store first: the new state is the acknowledgement."""
        self._store.save(table)
        self.table = table
        self._announce()

    def enter(self, visitor: Visitor) -> None:
        self.visitors.add(visitor)
        self._announce()

    def leave(self, visitor: Visitor) -> None:
        self.visitors.discard(visitor)
        if self.visitors:
            self._announce()
        elif self._bots:
            self._bots.cancel()  # they carry on when somebody is there to see it

    def _announce(self) -> None:
        for visitor in self.visitors:
            owner, lang = visitor.owner, visitor.lang
            visitor.send(messages.state(self._store, self.table, owner, self.present, lang))
        if self._bot_to_move() and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._run_bots())

    def _bot_to_move(self) -> str | None:
        """Bots never deal, so that people have time to read the score sheet."""
        table = self.table
        return table.seats[table.game.to_move].bot if table.under_way else None

    async def _run_bots(self) -> None:
        while level := self._bot_to_move():
            try:
                await self._bot_move(level)
            except Exception:
                log.exception("A bot could not move, and will try again")
                await asyncio.sleep(5)

    async def _bot_move(self, level: str) -> None:
        step, game = self.table.step, self.table.game
        thinking = asyncio.to_thread(BOTS[level]().choose, game.view(game.to_move))
        move, _ = await asyncio.gather(thinking, asyncio.sleep(self._pause))
        # Meanwhile the seat's owner may have come back, or somebody may have resigned.
        if self.table.step == step and self._bot_to_move():
            self.commit(self.table.play([move], game.to_move))
