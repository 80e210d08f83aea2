"""The game review: its summary and graph, and each mistake on the table as it stood."""

import asyncio
from collections.abc import Callable, Iterator, Sequence

from scala40 import Add, Discard, Lang, Lay, Move, Phase, PlayedTurn, Swap, Take, View, coach, svg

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
    summary, turns = (
        coach.summarize(table.record, seat, lang, progress=progress),
        table.record.turns(),
    )
    mistakes: list[Json] = [
        _mistake(judgement) | {"judgement": at, "position": _as_it_stood(table, turns, judgement)}
        for at, judgement in enumerate(summary.judgements)
        if judgement.grade not in ("best", "good")
    ]
    # A turning point that is a mistake gets the same figure as in the list of those.
    costs = {-each["loss"]: -each["cost"] for each in mistakes}
    return {
        "type": "review",
        "game": table.game_number,
        "summary": summary.text,
        "graph": svg.render(summary, lang) if summary.judgements else None,
        "turning_points": [
            {
                "round": point.round_number,
                "change": costs.get(point.change, round(100 * point.change)),
                "text": point.text,
            }
            for point in summary.turning_points
        ],
        "mistakes": sorted(mistakes, key=lambda each: (-each["cost"], -each["loss"])),
    }


def _mistake(judgement: coach.Judgement) -> Json:
    view, left = judgement.view, judgement.chances.winning
    # Before the draw, the reason's top card lies on the pile, though the hand may hold its twin.
    offered = view.pile[-1:] if view.phase is Phase.DRAW else ()
    places = messages.lit(judgement.best + judgement.played)["places"]
    return {
        "grade": judgement.grade,
        "label": judgement.label,
        "round": judgement.round_number,
        "turn": (judgement.turn_number - 1) // len(view.scoreboard.active) + 1,
        "loss": judgement.loss,
        # The reason rounds each of its two chances, and this is their difference.
        "cost": round(100 * (left + judgement.loss)) - round(100 * left),
        "reason": judgement.reason,
        "played": list(_moves(view, judgement.played)),
        "best": list(_moves(view, judgement.best)),
        "lit": {
            "cards": texts([card for card in judgement.cards if card not in offered]),
            "places": ["pile"] if offered else places,
        },
    }


def _moves(view: View, moves: Sequence[Move]) -> Iterator[Json]:
    """Each move's verb and cards, and the meld that an add or a swap goes on."""
    for at, move in enumerate(moves):
        view = view.after(moves[at - 1]) if at else view
        shown: Json = {"verb": type(move).__name__.lower(), "cards": []}
        match move:
            case Take():
                shown["cards"] = texts(view.pile[-1:])
            case Lay(meld):
                shown["cards"] = texts(meld.cards)
            case Add(card, target) | Swap(card, target):
                shown |= {"cards": [str(card)], "on": texts(view.table[target].cards)}
            case Discard(card):
                shown["cards"] = [str(card)]
        yield shown


def _as_it_stood(table: Table, turns: Sequence[PlayedTurn], judgement: coach.Judgement) -> Json:
    earlier = [
        turn
        for turn in turns
        if turn.round_number == judgement.round_number
        and turn.before.turn.number < judgement.turn_number
    ]
    events = [event for each in earlier[-len(table.seats) :] for event in each.events]
    everybody = {seat.owner for seat in table.seats if seat.owner}
    return messages.position(judgement.view, table.seats, events, everybody)
