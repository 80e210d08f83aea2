"""A view or a game read from its parts."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from scala40._kernel.rules.dealing import DECKS, HAND_SIZE
from scala40._kernel.rules.moves import MOST_MELDS
from scala40._kernel.rules.seats import next_seat
from scala40._match.game import Game
from scala40._match.state import Phase, Turn
from scala40._match.validator import Position
from scala40._match.view import View
from scala40._sheet.hand_points import Cards
from scala40._storage.read_document import sound_round
from scala40._storage.text.parts import Part, Parts
from scala40._storage.text.score_parts import read_sheet
from scala40._storage.text.settings import read_dealer, read_rules, read_seed
from scala40._values.meld import Meld
from scala40._values.rules import has_an_end
from scala40._values.seats import MAX_PLAYERS, check_players

#: The key of the text that says each of a position's fields, where their names differ.
_KEYS = {
    **dict.fromkeys(("phase", "to_move"), "turn"),
    "turn.taken": "taken",
    "turn.was_opened": "opened",
    "turn.points_laid": "laid",
    "turn.jokers_owed": "owed",
    "laid_by": "table",
    "set_aside": "aside",
    "scoreboard": "totals",
    "scoreboard.active": "out",
    "scoreboard.results": "hands",
}


def read_game(parts: Parts) -> Game:
    hands = [_hand(item) for item in parts.needed("hands").items(2, MAX_PLAYERS)]
    public, seed = _public(parts, hands), read_seed(parts.needed("seed"))
    reshuffles, stock = parts["reshuffles"].count(), parts.needed("stock").cards()
    parts.end()
    position = Position(hands=hands, stock=stock, reshuffles=reshuffles, **public)
    return Game(sound_round(position, partial(_part_of, parts)), position.scoreboard, seed)


def read_view(parts: Parts) -> View:
    items = parts.needed("hands").items(2, MAX_PLAYERS)
    seat = parts.head.viewer(len(items))
    shown, hands = [], list[Cards | int]()
    for at, item in enumerate(items):
        is_shown = at == seat or not (_is_under_way(parts) or item.text.isdecimal())
        shown.append(_hand(item) if is_shown else ())
        size = len(shown[at]) if is_shown else item.number(0, HAND_SIZE + 1)
        hands.append(shown[at] if at == seat else size)
        item.end()
    public, stock = _public(parts, shown), parts.needed("stock").number(0, max(map(len, DECKS)))
    parts.end()
    position = Position(hands=hands, stock=stock, **public)
    return View(sound_round(position, partial(_part_of, parts)), position.scoreboard, seat)


def _is_under_way(parts: Parts) -> bool:
    """Between rounds the turn is only a number, and another part says how the round ended."""
    if len(parts.needed("turn").text.split()) > 1:
        return True
    if not any(name in parts for name in ("closed", "void", "sheet")):
        raise parts["turn"].error("missing_word")
    return False


def _hand(item: Part) -> Cards:
    if not item:
        raise item.error("missing_word")
    return () if item.text == "0" and item.word() else item.cards()


def _public(parts: Parts, hands: Sequence[Cards]) -> dict[str, Any]:
    """The fields of a `Position` that a game and a view have alike."""
    players, rules, under_way = len(hands), read_rules(parts["rules"]), _is_under_way(parts)
    with parts["hands"].blamed():
        check_players(players, rules)
    if not has_an_end(rules):
        raise parts["rules"].error("endless_game")
    board = read_sheet(parts, rules, hands, under_way)
    dealer, turn = read_dealer(parts["dealer"], players), parts["turn"]
    number = turn.number(1)
    if under_way:
        to_move, phase = turn.seat(players), Phase(turn.keyword(Phase.DRAW, Phase.PLAY))
    else:
        to_move = next_seat(dealer, board.active)
        phase = Phase.GAME_OVER if board.is_over else Phase.ROUND_OVER
    opened, laid = parts["opened"].sides(players, rules), parts["laid"].count()
    return {
        "scoreboard": board,
        "phase": phase,
        "dealer": dealer,
        "to_move": to_move,
        "turn": Turn(
            number=number,
            taken=parts["taken"].card(),
            # Points are counted only in the turn of the opening.
            was_opened=under_way and to_move in opened and not laid,
            points_laid=laid,
            jokers_owed=parts["owed"].count(4),
        ),
        "drawn": parts["drawn"].card(),
        "opened": opened,
        **_table(parts["table"], players),
        "pile": parts["pile"].cards(),
        "set_aside": parts["aside"].count(4),
        "known": _known(parts["known"], players),
    }


def _table(part: Part, players: int) -> dict[str, tuple[object, ...]]:
    melds, seats = [], list[int]()
    for item in part.items(0, MOST_MELDS):
        is_named = part.wording.begins_with_seat(item.text)
        seats.append(item.seat(players) if is_named or not seats else seats[-1])
        with item.blamed():
            melds.append(Meld.parse(item.rest(), item.wording.lang))
    return {"table": tuple(melds), "laid_by": tuple(seats)}


def _known(part: Part, players: int) -> list[Cards]:
    known: list[Cards] = [()] * players
    for item in part.items():
        known[item.seat(players)] += item.cards()
    return known


def _part_of(parts: Parts, field: str) -> Part:
    """The part that a position's field, such as ``hands[1]`` or ``turn.taken``, came from."""
    whole = re.split(r"[.\[]", field)[0]
    if whole == "scoreboard" and "sheet" in parts:
        return parts["sheet"]
    name = _KEYS.get(field, whole)
    return parts[name] if name else parts.head
