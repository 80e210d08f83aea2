"""What a browser is told. Cards come from its own `View` and from events, which everybody saw."""

from collections.abc import Collection, Sequence

import attrs

from scala40 import Add, Card, Discard, Lang, Lay, Meld, Move, Swap, Take, View, to_dict
from scala40.coach import advise
from scala40.events import Event
from scala40.solver import arrange

from . import house_rules, scores
from .protocol import Json, texts
from .seats import Seat
from .store import Store
from .table import Table

GAMES_LISTED = 20


def home(store: Store, owner: str, lang: Lang) -> Json:
    games = store.latest_games(owner, GAMES_LISTED)
    return {
        "type": "home",
        "form": house_rules.form(lang),
        "tally": store.tally(owner),
        "games": [_summary(store, table, owner) | {"saved_at": at} for table, at in games],
    }


def state(store: Store, table: Table, owner: str, present: Collection[str], lang: Lang) -> Json:
    seat = table.seat_of(owner)
    view = table.game.view(seat if table.started else None)
    names = [each.name for each in table.seats]
    news = table.events[len(table.events) - table.news :]
    message = position(view, table.seats, table.events, present) | {
        "type": "state",
        "you": seat,
        "step": table.step,
        "started": table.started,
        "practice": store.is_practice(table, owner),
        "news": [event.describe(lang, names=names) for event in news],
        "house_rules": view.rules.describe(lang).splitlines(),
        "legal": texts(view.legal_moves()),
        "can_undo": seat == view.to_move and table.record.can_undo,
        "deciding": table.deciding,
        "sheet": scores.sheet(store, table, owner),
    }
    return message if table.started else message | {"pile": []}


def position(
    view: View, seats: Sequence[Seat], events: Sequence[Event], present: Collection[str]
) -> Json:
    """All that the page needs to draw the table, now or in a review."""
    board = view.scoreboard
    return {
        "you": view.seat,
        "seats": [
            {
                "name": each.name,
                "bot": each.bot,
                "person": each.owner is not None,
                "away": each.owner is not None and each.owner not in present,
                "cards": view.hand_sizes[number],
                "opened": number in view.opened,
                "active": number in board.active,
                "total": board.totals[number],
            }
            for number, each in enumerate(seats)
        ],
        "rules": attrs.asdict(view.rules),
        "round": view.round_number,
        "phase": view.phase,
        "to_move": view.to_move,
        "groups": [texts(group) for group in arrange(view.hand, rules=view.rules)],
        "drawn": view.drawn and str(view.drawn),
        "taken": view.turn.taken and str(view.turn.taken),
        "points_laid": view.turn.points_laid,
        "jokers_owed": view.turn.jokers_owed,
        "melds": [
            show_meld(meld) | {"by": by} for meld, by in zip(view.table, view.laid_by, strict=True)
        ],
        "pile": texts(view.pile[-2:]),
        "stock": view.stock_size,
        "events": [to_dict(event) for event in events],
    }


def advice(view: View, lang: Lang) -> Json:
    best = advise(view, lang)
    # The reason for a take names the meld that the card goes on, which is the plan's next move.
    named = best.plan[:2] if isinstance(best.move, Take) else [best.move]
    return {"type": "advice", "move": str(best.move), "reason": best.reason, "lit": lit(named)}


def lit(moves: Sequence[Move]) -> Json:
    """What the page lights up to point at these moves: cards in hand, melds, the stock or pile."""
    cards: list[Card] = []
    places = []
    for move in moves:
        match move:
            case Lay(meld):
                cards += meld.cards
            case Add(card, target) | Swap(card, target):
                cards.append(card)
                places.append(f"meld-{target}")
            case Discard(card):
                cards.append(card)
            case _:
                places.append("pile" if isinstance(move, Take) else "stock")
    return {"cards": texts(cards), "places": places}


def show_meld(meld: Meld) -> Json:
    return {"cards": texts(meld.cards), "joker": texts(meld.joker_stands_for)}


def _summary(store: Store, table: Table, owner: str) -> Json:
    seat = table.seat_of(owner)
    assert seat is not None
    practice = store.is_practice(table, owner)
    return {
        "id": table.id,
        "game_number": table.game_number,
        "is_over": table.game.is_over,
        "you": seat,
        "seats": [
            {"name": each.name, "level": None if each.owner else each.bot} for each in table.seats
        ],
        "sides": scores.sides(table.game.scoreboard),
        "practice": practice,
        "status": _status(table, seat, practice=practice),
    }


def _status(table: Table, seat: int, *, practice: bool) -> str:
    if not table.started:
        return "waiting"
    if (won := table.has_won(seat)) is not None:
        return "finished" if practice else "won" if won else "lost"
    if table.seats[seat].bot:
        return "bot_plays"
    if table.under_way:
        return "your_turn" if table.game.to_move == seat else "playing"
    return "your_turn" if seat in table.deciding else "round_over"
