"""One browser's requests, each checked and answered."""

import asyncio
import contextlib
import hashlib
import json
import re
from collections.abc import Iterator
from typing import Any

from scala40 import Card, Lang, Scala40Error

from . import changes, choices, house_rules, messages, scores, seats
from .protocol import Json, RefusedError
from .review import send_review
from .room import Room, Visitor, log
from .store import Store
from .table import Table


class Session:
    def __init__(self, store: Store, rooms: dict[str, Room], pause: float) -> None:
        self.visitor = Visitor()
        self._store = store
        self._rooms = rooms
        self._pause = pause
        self._room: Room | None = None
        self._reviewing: asyncio.Task[None] | None = None

    async def receive(self, text: str | None) -> None:
        request = _parse(text)
        with self._telling_refusals():
            await self._handle(request)
        match request:
            case {"id": int(number)}:  # until it hears this, a page repeats the request
                self.visitor.send({"type": "answered", "id": number})

    def close(self) -> None:
        if self._reviewing:
            self._reviewing.cancel()
        if room := self._room:
            room.leave(self.visitor)
            if not room.visitors:
                del self._rooms[room.table.id]

    @contextlib.contextmanager
    def _telling_refusals(self) -> Iterator[None]:
        """Whatever is refused is told to this browser alone, and changes nothing."""
        try:
            yield
        except RefusedError as error:
            self.visitor.send(error.reply)
        except Scala40Error as error:
            message = error.message(self.visitor.lang)
            self.visitor.send({"type": "error", "code": error.code, "message": message})
        except Exception:  # a full disk, say
            log.exception("A request failed")
            self.visitor.send({"type": "error", "code": "server_fault"})

    async def _handle(self, request: object) -> None:
        greeted = bool(self.visitor.owner)
        match request:
            case {
                "type": "hello",
                "token": str(token),
                "lang": "en" | "it" as lang,
                "table": str() | None as table_id,
            } if not greeted:
                self._hello(token, lang, table_id)
            case {
                "type": "create",
                "key": str(key),
                "name": str(name),
                "others": list(others),
                "rules": rules,
            } if greeted:
                self._create(key, name, others, rules)
            case dict() if self._room:
                await self._at_table(self._room, request)
            case _:
                raise RefusedError("bad_message")

    def _hello(self, token: str, lang: Lang, table_id: str | None) -> None:
        # Only the hash is kept, so a copy of the database gives nobody a seat.
        self.visitor.owner = _hashed(token)
        self.visitor.lang = lang
        if table_id is None:
            self.visitor.send(messages.home(self._store, self.visitor.owner, lang))
        elif not table_id.isascii():
            raise RefusedError("no_such_table")
        else:
            room = self._rooms.get(table_id) or Room(self._store, table_id, self._pause)
            room.enter(self.visitor)
            self._room = self._rooms[table_id] = room

    def _create(self, key: str, name: str, others: list[Any], rules: Any) -> None:
        """The table's id follows from the form's key, so a form sent twice sets one table."""
        table_id = _hashed(key)[:16]
        if not self._store.game_numbers(table_id):
            game = house_rules.new_game(1 + len(others), rules, self.visitor.lang)
            seated = [seats.person(name, self.visitor.owner), *map(seats.bot_or_free, others)]
            self._store.save(Table.new(table_id, game, seated))
        self.visitor.send({"type": "created", "table": table_id})

    async def _at_table(self, room: Room, request: Json) -> None:
        table, owner = room.table, self.visitor.owner
        match request, table.seat_of(owner):
            case {"type": "sheet", "game": int(game_number)}, _:
                sheet = scores.sheet(self._store, self._store.load(table.id, game_number), owner)
                self.visitor.send({"type": "sheet", "sheet": sheet})
            case {"type": "review", "game": int(game_number)}, _:
                if self._reviewing is None or self._reviewing.done():
                    self._reviewing = asyncio.create_task(self._review(table.id, game_number))
            case _ if not table.started:
                room.commit(changes.before_start(table, request, owner, room.present))
            case {"type": "put", "cards": cards, "target": int() | None as target}, int(seat):
                changes.check_own_move(table, request, seat)
                self._put(room, seat, changes.as_texts(cards), target)
            case {"type": "teach"}, int(seat):
                changes.check_own_move(table, request, seat)
                await self._teach(room, seat)
            case _, int(seat):
                room.commit(changes.in_game(table, request, seat, room.present))
            case _:
                raise RefusedError("spectator")

    def _put(self, room: Room, seat: int, cards: list[str], target: int | None) -> None:
        """Play the one way to put these cards down, or let the player choose."""
        if isinstance(target, bool):
            raise RefusedError("bad_message")
        view = room.table.game.view(seat)
        ways = choices.ways_to_put(view, [Card.parse(card) for card in cards], target)
        previews = [choices.preview(view, way) for way in ways]
        if len(ways) == 1 and previews[0]["opened"]:
            room.commit(room.table.play(ways[0], seat))
        else:
            self.visitor.send({"type": "choices", "step": room.table.step, "ways": previews})

    async def _teach(self, room: Room, seat: int) -> None:
        table = room.table
        if not table.under_way or table.game.to_move != seat:
            raise RefusedError("not_your_turn")
        if not table.practice:
            room.commit(table.practise(seat))
        advice = await asyncio.to_thread(messages.advice, table.game.view(seat), self.visitor.lang)
        self.visitor.send(advice | {"step": table.step})

    async def _review(self, table_id: str, game_number: int) -> None:
        with self._telling_refusals():
            table = self._store.load(table_id, game_number)
            if (seat := table.seat_of(self.visitor.owner)) is None:
                raise RefusedError("spectator")
            if table.has_won(seat) is None:  # or it would be advice, in a game that is no practice
                raise RefusedError("not_over")
            await send_review(table, seat, self.visitor.lang, self.visitor.send)


def _parse(text: str | None) -> object:
    try:
        return json.loads(text or "")
    except (ValueError, RecursionError):
        return None


def _hashed(secret: str) -> str:
    """The hash of 256 random bits that a page has made."""
    if not re.fullmatch("[0-9a-f]{64}", secret):
        raise RefusedError("bad_message")
    return hashlib.sha256(secret.encode()).hexdigest()
