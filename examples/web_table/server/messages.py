"""What a browser is told. Cards come from its own `View` and from moves that everybody saw."""

from collections.abc import Collection, Iterable

import attrs

from scala40 import Card, Lang, RoundResult, View
from scala40.coach import advise

from . import house_rules
from .choices import show_meld
from .store import Store
from .table import Json, Table


def home(store: Store, owner: str, lang: Lang) -> Json:
    return {
        "type": "home",
        "form": house_rules.form(lang),
        "tally": store.tally(owner),
        "tables": [_summary(table, owner) for table in store.latest_tables(owner)],
    }


def state(table: Table, seat: int | None, present: Collection[str], lang: Lang) -> Json:
    # Nobody looks at their cards, or moves, until every seat is taken.
    view = table.game.view(seat if table.started else None)
    board = view.scoreboard
    return {
        "type": "state",
        "step": table.step,
        "game_number": table.game_number,
        "started": table.started,
        "practice": table.practice,
        "events": table.events,
        "you": seat,
        "seats": [
            {
                "name": each.name,
                "bot": each.bot,
                "person": each.owner is not None,
                "present": each.owner in present,
                "cards": view.hand_sizes[number],
                "opened": number in view.opened,
                "active": number in board.active,
                "total": board.totals[number],
            }
            for number, each in enumerate(table.seats)
        ],
        "rules": attrs.asdict(view.rules),
        "house_rules": view.rules.describe(lang).splitlines(),
        "phase": view.phase,
        "to_move": view.to_move,
        "hand": _texts(view.hand),
        "drawn": view.drawn and str(view.drawn),
        "taken": view.turn.taken and str(view.turn.taken),
        "points_laid": view.turn.points_laid,
        "legal": [str(move) for move in view.legal_moves()],
        "melds": [
            show_meld(meld) | {"by": by} for meld, by in zip(view.table, view.laid_by, strict=True)
        ],
        "pile": _texts(view.pile[-2:] if table.started else ()),
        "stock": view.stock_size,
        "results": [_result(result) for result in board.results],
        "winners": view.winners,
    }


def advice(view: View, lang: Lang) -> Json:
    best = advise(view, lang)
    return {"type": "advice", "move": str(best.move), "reason": best.reason}


def _summary(table: Table, owner: str) -> Json:
    seat = table.seat_of(owner)
    assert seat is not None
    return {
        "id": table.id,
        "others": [each.name for each in table.seats if each.name and each.owner != owner],
        "started": table.started,
        "your_turn": table.game.to_move == seat,
        "won": table.has_won(seat),
    }


def _result(result: RoundResult) -> Json:
    return attrs.asdict(result, recurse=False) | {"hands": [_texts(hand) for hand in result.hands]}


def _texts(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]
