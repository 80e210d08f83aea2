"""Values written as format 1. Fields are named here, so no change to a class can alter a file."""

from typing import Any

from scala40._game.game import Game, seed_of
from scala40._game.scoreboard import Scoreboard
from scala40._game.scoring import RoundResult
from scala40._game.view import View
from scala40._game.visible import round_of
from scala40._storage.record import Record
from scala40._values.cards import Card, spell
from scala40._values.errors import wrong_type
from scala40._values.rules import Rules

FORMAT = 1
#: The options that every saved game names. This list never changes, whatever `Rules` gains.
FORMAT_1_OPTIONS = (
    *("pairs", "jokers", "dealer_gets_14", "bury_joker_upcard", "opening_points"),
    *("jokers_in_opening", "add_on_opening_turn", "close_without_opening", "take_to_open"),
    *("must_play_taken", "joker_swap", "discard_playable", "close_on_first_turn", "turn_limit"),
    *("unopened_penalty", "lone_ace_points", "in_hand_doubles", "in_hand_bonus", "round_cap"),
    *("limit", "reentry", "max_reentries", "rounds"),
)

Data = dict[str, Any]


def document(value: object) -> Data:
    match value:
        case Rules():
            body = _rules(value)
        case Scoreboard():
            body = {"rules": _rules(value.rules), **_scoreboard(value)}
        case Game():
            body = _game(value)
        case View():
            body = _view(value)
        case Record():
            # A long game has few different moves.
            texts = {move: str(move) for move in set(value.moves)}
            body = {"start": _game(value.start), "moves": [texts[move] for move in value.moves]}
        case _:
            raise wrong_type("value", "Rules, Game, View, Scoreboard or Record", value)
    return {"format": FORMAT, "type": type(value).__name__.lower(), **body}


def _rules(rules: Rules) -> Data:
    return {name: getattr(rules, name) for name in FORMAT_1_OPTIONS}


def _scoreboard(board: Scoreboard) -> Data:
    return {
        "totals": list(board.totals),
        "reentries": list(board.reentries),
        "active": list(board.active),
        "winners": list(board.winners),
        "results": list(map(_result, board.results)),
    }


def _result(result: RoundResult) -> Data:
    return {
        "closer": result.closer,
        "in_hand": result.in_hand,
        "void": result.void,
        "unopened": list(result.unopened),
        "hands": list(map(spell, result.hands)),
        "hand_points": list(result.hand_points),
        "points": list(result.points),
        "went_out": list(result.went_out),
        "came_back": list(result.came_back),
    }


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
        "scoreboard": _scoreboard(view.scoreboard),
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
