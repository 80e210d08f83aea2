"""The game review: the graph of a seat's chances, and each mistake on the table as it stood."""

import asyncio
from collections.abc import Callable, Sequence

from scala40 import Draw, Lang, Phase, PlayedTurn, Take, coach, svg

from . import messages
from .protocol import Json, texts
from .table import Table


async def send_review(table: Table, seat: int, lang: Lang, send: Callable[[Json], None]) -> None:
    """It takes a while, so it runs in a thread, tells of its progress and can be cancelled."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()

    def progress(done: int, total: int) -> None:
        if task and task.done():
            raise asyncio.CancelledError
        loop.call_soon_threadsafe(send, {"type": "progress", "done": done, "total": total})

    send(await asyncio.to_thread(_review, table, seat, lang, progress))


def _review(table: Table, seat: int, lang: Lang, progress: Callable[[int, int], None]) -> Json:
    judgements = coach.review(table.record, seat, lang, progress=progress)
    turns = table.record.turns()
    return {
        "type": "review",
        "game": table.game_number,
        "graph": svg.render(judgements, lang) if judgements else None,
        "mistakes": [
            {
                "grade": judgement.grade,
                "round": judgement.round_number,
                "turn": judgement.turn_number,
                "loss": judgement.loss,
                "reason": judgement.reason,
                "played": texts(judgement.played),
                "best": texts(judgement.best),
                "lit": messages.lit(judgement.best),
                "position": _as_it_stood(table, turns, judgement),
            }
            for judgement in judgements
            if judgement.grade not in ("best", "good")
        ],
    }


def _as_it_stood(table: Table, turns: Sequence[PlayedTurn], judgement: coach.Judgement) -> Json:
    *earlier, turn = (
        turn
        for turn in turns
        if turn.round_number == judgement.round_number
        and turn.before.turn.number <= judgement.turn_number
    )
    game = turn.before
    if game.phase is Phase.DRAW and not isinstance(judgement.played[0], Draw | Take):
        game = game.play(turn.moves[0])
    events = [event for each in earlier[-len(table.seats) :] for event in each.events]
    everybody = {seat.owner for seat in table.seats if seat.owner}
    return messages.position(game.view(turn.seat), table.seats, events, everybody)
