"""The score sheet as the page shows it: a column for each side, in which the figures add up."""

from collections.abc import Iterator

import attrs

from scala40 import RoundResult, Row, Scoreboard, Withdrawal

from .protocol import Json, texts
from .store import Store
from .table import Table


def sheet(store: Store, table: Table, owner: str) -> Json:
    board, seat = table.game.scoreboard, table.seat_of(owner)
    results = board.results
    is_finished = seat is not None and table.has_won(seat) is not None
    return {
        "game_number": table.game_number,
        "game_numbers": store.game_numbers(table.id),
        "you": seat,
        "seats": [{"name": each.name} for each in table.seats],
        "sides": sides(board),
        "leavers": list(_leavers(table)),
        "lines": [line for row in board.rows() for line in _lines(row, board)],
        "last": _result(results[-1]) if results else None,
        "rounds_played": board.rounds_played,
        "winners": board.winners,
        "tally": store.tally(owner) if is_finished else None,
    }


def sides(board: Scoreboard) -> list[Json]:
    return [
        {
            "seats": side,
            "total": board.totals[side[0]],
            "rounds_won": board.rounds_won[side[0]],
            "active": side[0] in board.active,
        }
        for side in board.sides
    ]


def _leavers(table: Table) -> Iterator[Json]:
    """Who left the game by choice. The scoreboard knows only which side it was."""
    board, moves = table.game.scoreboard, table.record.moves
    bust = {seat for result in board.results if not result.void for seat in result.went_out}
    for move in moves:
        if isinstance(move, Withdrawal):
            yield {
                "seat": move.seat,
                "how": "declined" if move.seat in bust else "resigned",
                "ended_game": table.game.is_over and move == moves[-1],
            }


def _lines(row: Row, board: Scoreboard) -> Iterator[Json]:
    """A round is what each side paid; a bonus or a re-entry then gets a line of its own."""
    seats = [side[0] for side in board.sides]
    if (result := row.result) is None:
        if any(row.changes):
            yield {"kind": row.kind, "cells": [row.changes[seat] for seat in seats]}
        return
    yield {
        "kind": "round",
        "cells": [result.points[seat] or None for seat in seats],
        "closed": [result.closer in side for side in board.sides],
    }
    rest = {seat: row.changes[seat] - result.points[seat] for seat in seats}
    bonus = [None if seat in result.came_back else rest[seat] or None for seat in seats]
    reentry = [rest[seat] if seat in result.came_back else None for seat in seats]
    for kind, cells in ("bonus", bonus), ("reentry", reentry):
        if any(cells):
            yield {"kind": kind, "cells": cells}


def _result(result: RoundResult) -> Json:
    return attrs.asdict(result, recurse=False) | {"hands": [texts(hand) for hand in result.hands]}
