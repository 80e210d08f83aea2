"""One browser's requests, each checked and answered."""

import asyncio
import hashlib
import json
import re
from collections.abc import Sequence
from typing import Any

import attrs

from scala40 import Card, Deal, Lang, Move, Scala40Error, parse_move

from . import choices, house_rules, messages
from .room import Room, Visitor, log
from .store import Store
from .table import Json, RefusedError, Table

STAND_IN = "medium"


class Session:
    def __init__(self, store: Store, rooms: dict[str, Room], pause: float) -> None:
        self.visitor = Visitor()
        self._store = store
        self._rooms = rooms
        self._pause = pause
        self._room: Room | None = None

    async def receive(self, text: str | None) -> None:
        """Whatever is refused is told to this browser alone, and changes nothing."""
        try:
            await self._handle(_parse(text))
        except RefusedError as error:
            self.visitor.send(error.reply)
        except Scala40Error as error:
            message = error.message(self.visitor.lang)
            self.visitor.send({"type": "error", "code": error.code, "message": message})
        except Exception:  # a full disk, say; unanswered, the page would ask again for ever
            log.exception("A request failed")
            self.visitor.send({"type": "error", "code": "server_fault"})

    def close(self) -> None:
        if room := self._room:
            room.leave(self.visitor)
            if not room.visitors:
                del self._rooms[room.table_id]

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
            case {"type": "create", "name": str(name), "others": list(others), "rules": rules} if (
                greeted
            ):
                game = house_rules.new_game(1 + len(others), rules, self.visitor.lang)
                table = Table.new(others, game).sit(0, name, self.visitor.owner)
                self._store.save(table)
                self.visitor.send({"type": "created", "table": table.id})
            case dict() if self._room:
                await self._at_table(self._room, request)
            case _:
                raise RefusedError("bad_message")

    def _hello(self, token: str, lang: Lang, table_id: str | None) -> None:
        if not re.fullmatch("[0-9a-f]{64}", token):
            raise RefusedError("bad_message")
        # Only the hash is kept, so a copy of the database gives nobody a seat.
        self.visitor.owner = hashlib.sha256(token.encode()).hexdigest()
        self.visitor.lang = lang
        if table_id is None:
            self.visitor.send(messages.home(self._store, self.visitor.owner, lang))
        elif not table_id.isascii():
            raise RefusedError("no_such_table")
        else:
            room = self._rooms.get(table_id) or Room(self._store, table_id, self._pause)
            room.enter(self.visitor)
            self._room = self._rooms[table_id] = room

    async def _at_table(self, room: Room, request: Json) -> None:
        table = room.load()
        seat = table.seat_of(self.visitor.owner)
        match request, seat:
            case {"type": "sit", "seat": int(wanted), "name": str(name)}, _:
                room.commit(table.sit(wanted, name, self.visitor.owner))
            case {"type": "bot", "seat": int(other)}, int(own):
                if other != own and table.seat(other).owner in room.present:
                    raise RefusedError("seat_taken")
                room.commit(table.with_bot(other, table.seat(other).bot or STAND_IN))
            case {"type": "back"}, int(own):
                room.commit(table.with_bot(own, None))
            case {"step": int(step)}, int(own):
                if step != table.step:
                    raise RefusedError("stale")
                await self._in_game(room, table, own, request)
            case _:
                raise RefusedError("spectator" if seat is None else "bad_message")

    async def _in_game(self, room: Room, table: Table, seat: int, request: Json) -> None:
        if not table.started:
            raise RefusedError("not_started")
        view = table.game.view(seat)
        match request:
            case {"type": "deal"}:  # anybody at the table may deal for the dealer
                room.commit(table.play(Deal(), view.to_move))
            case {"type": "again"}:
                room.commit(table.again())
            case _ if table.seats[seat].bot:
                raise RefusedError("bot_is_playing")
            case {"type": "play", "moves": [*moves]} if _all_text(moves):
                room.commit(_played(table, seat, [parse_move(move) for move in moves]))
            case {"type": "put", "cards": [*cards], "target": int() | None as target} if _all_text(
                cards
            ) and not isinstance(target, bool):
                ways = choices.ways_to_put(view, [Card.parse(card) for card in cards], target)
                previews = [choices.preview(view, way) for way in ways]
                if len(ways) == 1 and previews[0]["opened"]:
                    room.commit(_played(table, seat, ways[0]))
                else:
                    self.visitor.send({"type": "choices", "step": table.step, "ways": previews})
            case {"type": "teach"}:
                if not view.legal_moves():
                    raise RefusedError("not_your_turn")
                if not table.practice:
                    room.commit(attrs.evolve(table, practice=True))
                advice = await asyncio.to_thread(messages.advice, view, self.visitor.lang)
                self.visitor.send(advice | {"step": table.step})
            case _:
                raise RefusedError("bad_message")


def _parse(text: str | None) -> object:
    try:
        return json.loads(text or "")
    except (ValueError, RecursionError):
        raise RefusedError("bad_message") from None


def _all_text(items: list[Any]) -> bool:
    return bool(items) and all(isinstance(item, str) for item in items)


def _played(table: Table, seat: int, moves: Sequence[Move]) -> Table:
    for move in moves:
        table = table.play(move, seat)
    return table
