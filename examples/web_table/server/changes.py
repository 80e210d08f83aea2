"""The requests that change a table. Each gives the next table, or is refused.

A page repeats a request whose answer it has not heard, so none may count twice. Some name their
step, and the others change nothing the second time.
"""

from collections.abc import Collection
from typing import Any

from scala40 import Deal, parse_move

from .protocol import Json, RefusedError
from .seats import Seat, bot_or_free, person
from .table import Table

STAND_IN = "medium"


def before_start(table: Table, request: Json, owner: str, present: Collection[str]) -> Table:
    match request, table.seat_of(owner):
        case {"type": "sit", "seat": int(wanted), "name": str(name)}, own:
            if own == wanted:
                return table
            if own is not None or not table.seat(wanted).is_free:
                raise RefusedError("seat_taken")
            return table.reseat({wanted: person(name, owner)})
        case {"type": "stand"}, own:
            return table if own is None else table.reseat({own: Seat()})
        case {"type": "again"}, _:  # two players may press it at once
            raise RefusedError("stale")
        case {"type": "resign" | "practise" | "decline"}, _:
            raise RefusedError("too_late")
        case _, None:
            raise RefusedError("spectator")
        case {"type": "move", "seat": int(wanted)}, int(own):
            return table.reseat({own: table.seat(wanted), wanted: table.seat(own)})
        case {"type": "fill", "seat": int(other), "level": level}, _:
            if table.seat(other).owner in present:
                raise RefusedError("seat_taken")
            return table.reseat({other: bot_or_free(level)})
        case {"type": "start"}, _:
            return table.start()
        case _:
            raise RefusedError("not_started")


def in_game(table: Table, request: Json, seat: int, present: Collection[str]) -> Table:
    match request:
        case {"type": "start"}:  # two players may press it at once
            return table
        case {"type": "sit" | "move" | "stand" | "fill"}:
            raise RefusedError("already_started")
        case {"type": "bot", "seat": int(other)}:
            if other != seat and table.seat(other).owner in present:
                raise RefusedError("seat_taken")
            return table.with_stand_in(other, table.seat(other).bot or STAND_IN)
        case {"type": "back"}:
            return table.with_stand_in(seat, None)
        case {"type": "stay"}:
            return table.stay(seat)
        case {"type": "decline"}:
            if seat not in table.deciding and seat in table.game.scoreboard.active:
                raise RefusedError("too_late")
            return table.resign(seat)
        # These two name their game and not their step, which bots would outrun.
        case {"type": "resign" | "practise" as kind, "game": int(game_number)}:
            if game_number != table.game_number:
                raise RefusedError("too_late")
            return table.resign(seat) if kind == "resign" else table.practise(seat)
        case {"type": "deal"}:  # anybody at the table may deal for the dealer
            check_step(table, request)
            return table.deal()
        case {"type": "again"}:
            check_step(table, request)
            # Whoever left their seat to a bot may have left the page open too.
            unsure = any(each.has_stand_in for n, each in enumerate(table.seats) if n != seat)
            return table.again(present, at_once=not (unsure or request.get("reseat")))
        case {"type": "undo"}:
            check_own_move(table, request, seat)
            return table.undo(seat)
        case {"type": "play", "moves": given}:
            check_own_move(table, request, seat)
            moves = [parse_move(move) for move in as_texts(given)]
            if Deal() in moves:  # it would pass by those who are deciding on a re-entry
                raise RefusedError("bad_message")
            return table.play(moves, seat)
        case _:
            raise RefusedError("bad_message")


def check_step(table: Table, request: Json) -> None:
    if not isinstance(step := request.get("step"), int):
        raise RefusedError("bad_message")
    if step != table.step:
        raise RefusedError("stale")


def check_own_move(table: Table, request: Json, seat: int) -> None:
    if table.seats[seat].bot:
        raise RefusedError("bot_is_playing")
    check_step(table, request)


def as_texts(items: Any) -> list[str]:
    if not (isinstance(items, list) and items and all(isinstance(item, str) for item in items)):
        raise RefusedError("bad_message")
    return items
