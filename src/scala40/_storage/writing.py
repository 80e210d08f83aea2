"""Values written as data. Fields are named here, so no change to a class can alter a file."""

from typing import Any

from scala40._match.events.base import Event
from scala40._match.game import Game, seed_of
from scala40._match.record import Record
from scala40._match.state import round_of
from scala40._match.view import View
from scala40._sheet.scoreboard import Scoreboard
from scala40._storage import writing_scores
from scala40._values.cards import Card, spell
from scala40._values.errors import wrong_type
from scala40._values.rules import OPTIONS, STANDARD, Rules

#: The latest format. A value is written in the first one that can hold it.
FORMAT = 2
#: The options that every saved game names. This list never changes, whatever `Rules` gains.
FORMAT_1_OPTIONS = (
    *("pairs", "jokers", "dealer_gets_14", "bury_joker_upcard", "opening_points"),
    *("jokers_in_opening", "add_on_opening_turn", "close_without_opening", "take_to_open"),
    *("must_play_taken", "joker_swap", "discard_playable", "close_on_first_turn", "turn_limit"),
    *("unopened_penalty", "lone_ace_points", "in_hand_doubles", "in_hand_bonus", "round_cap"),
    *("limit", "reentry", "max_reentries", "rounds"),
)
#: The values that format 1 has for its options with a choice. These never change either.
FORMAT_1_CHOICES: dict[str, tuple[object, ...]] = {
    "joker_swap": ("keep", "play", "set_aside", "forbidden"),
    "discard_playable": ("always", "once_opened", "never"),
    "lone_ace_points": (1, 11),
}

Data = dict[str, Any]


def document(value: object) -> Data:
    match value:
        case Rules():
            body = _rules(value)
        case Scoreboard():
            body = {"rules": _rules(value.rules), **writing_scores.scoreboard(value)}
        case Game():
            body = _game(value)
        case View():
            body = _view(value)
        case Record():
            # A long game has few different moves.
            texts = {move: str(move) for move in set(value.moves)}
            body = {"start": _game(value.start), "moves": [texts[move] for move in value.moves]}
        case Event():
            from scala40._storage import saved_events

            return {"format": 2, "type": "event", **saved_events.written(value)}
        case _:
            raise wrong_type("value", "Rules, Game, View, Scoreboard, Record or Event", value)
    return {"format": _format_of(body), "type": type(value).__name__.lower(), **body}


def _format_of(body: Data) -> int:
    """The first format that can say all this. The body is a value's, or a part of one."""
    parts = (body[key] for key in ("start", "rules", "scoreboard") if key in body)
    is_new = (
        any(name in body for name in OPTIONS if name not in FORMAT_1_OPTIONS)
        or any(name in body and body[name] not in old for name, old in FORMAT_1_CHOICES.items())
        or any("=" in move for move in body.get("moves", ()))  # a joker's name
        or ("results" in body and writing_scores.needs_format_2(body))
    )
    return max((2 if is_new else 1, *map(_format_of, parts)))


def _rules(rules: Rules) -> Data:
    """Format 1's options, and each later one that differs from its default."""
    later = (name for name in OPTIONS if getattr(rules, name) != getattr(STANDARD, name))
    return {name: getattr(rules, name) for name in (*FORMAT_1_OPTIONS, *later)}


def _public(view: View) -> Data:
    turn = view.turn
    return {
        "phase": view.phase.value,
        "dealer": view.dealer,
        "to_move": view.to_move,
        "turn": {
            "number": turn.number,
            "taken": _card(turn.taken),
            "was_opened": turn.was_opened,
            "points_laid": turn.points_laid,
            "jokers_owed": turn.jokers_owed,
        },
        "opened": list(view.opened),
        "table": list(map(str, view.table)),
        "laid_by": list(view.laid_by),
        "pile": spell(view.pile),
        "set_aside": view.set_aside,
        "known": list(map(spell, view.known)),
        "scoreboard": writing_scores.scoreboard(view.scoreboard),
        "rules": _rules(view.rules),
    }


def _view(view: View) -> Data:
    return {
        "seat": view.seat,
        "hand": spell(view.hand),
        "drawn": _card(view.drawn),
        "hand_sizes": list(view.hand_sizes),
        "stock_size": view.stock_size,
        **_public(view),
    }


def _game(game: Game) -> Data:
    view = game.view(game.to_move)
    return {
        "seed": seed_of(game),
        "reshuffles": round_of(game).piles.reshuffles,
        "hands": list(map(spell, game.hands)),
        "drawn": _card(view.drawn),
        "stock": spell(game.stock),
        **_public(view),
    }


def _card(card: Card | None) -> str | None:
    return None if card is None else str(card)
