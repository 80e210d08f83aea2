"""A view or a game read from its parts. It is put as JSON data, and checked as that is."""

import re
from collections.abc import Sequence
from typing import Any, cast

from scala40._kernel.rules.seats import next_seat
from scala40._match.game import Game
from scala40._match.state import Phase
from scala40._match.view import View
from scala40._sheet.hand_points import Cards
from scala40._storage import fields, reading
from scala40._storage.documents import FORMAT
from scala40._storage.node import Node
from scala40._storage.text.parts import Part, Parts
from scala40._storage.text.settings import read_dealer, read_rules, read_seed
from scala40._storage.text.sheets import read_sheet
from scala40._values.cards import Card, spell
from scala40._values.errors import FormatError
from scala40._values.meld import Meld
from scala40._values.seats import MAX_PLAYERS, check_players

Data = dict[str, Any]

#: The key of the text that says what each key of the JSON does, where their names differ.
_KEYS = {
    **dict.fromkeys(("seat", "hand", "hand_sizes"), "hands"),
    **dict.fromkeys(("phase", "to_move"), "turn"),
    "turn.taken": "taken",
    "turn.was_opened": "opened",
    "turn.points_laid": "laid",
    "turn.jokers_owed": "owed",
    "laid_by": "table",
    "set_aside": "aside",
    "stock_size": "stock",
    "scoreboard": "totals",
    "scoreboard.active": "out",
    "scoreboard.results": "hands",
}


def read_game(parts: Parts) -> Game:
    hands = [_hand(item) for item in _per_seat(parts)]
    data = _public(parts, hands) | {
        "seed": read_seed(parts.needed("seed")),
        "reshuffles": parts["reshuffles"].count(),
        "hands": list(map(spell, hands)),
        "stock": spell(parts.needed("stock").cards()),
    }
    return cast(Game, _checked(data, Game, parts))


def read_view(parts: Parts) -> View:
    items = _per_seat(parts)
    seat = parts.head.viewer(len(items))
    hands, sizes = [], []
    for at, item in enumerate(items):
        is_shown = at == seat or not (_is_under_way(parts) or item.text.isdecimal())
        hands.append(_hand(item) if is_shown else ())
        sizes.append(len(hands[at]) if is_shown else item.number())
        item.end()
    data = _public(parts, hands) | {
        "seat": seat,
        "hand": "" if seat is None else spell(hands[seat]),
        "hand_sizes": sizes,
        "stock_size": parts.needed("stock").number(),
    }
    return cast(View, _checked(data, View, parts))


def _is_under_way(parts: Parts) -> bool:
    """Between rounds the turn is only a number, and another part says how the round ended."""
    if len(parts.needed("turn").text.split()) > 1:
        return True
    if not any(name in parts for name in ("closed", "void", "sheet")):
        raise parts["turn"].error("missing_word")
    return False


def _per_seat(parts: Parts) -> list[Part]:
    items = parts.needed("hands").items()
    if not 2 <= len(items) <= MAX_PLAYERS:
        raise parts["hands"].error("bad_length", count=len(items), low=2, high=MAX_PLAYERS)
    return items


def _hand(item: Part) -> Cards:
    if not item:
        raise item.error("missing_word")
    return () if item.text == "0" and item.word() else item.cards()


def _public(parts: Parts, hands: Sequence[Cards]) -> Data:
    players, rules, under_way = len(hands), read_rules(parts["rules"]), _is_under_way(parts)
    with parts["hands"].blamed():
        check_players(players, rules)
    board = read_sheet(parts, rules, hands, under_way)
    dealer, turn = read_dealer(parts["dealer"], players), parts["turn"]
    number = turn.number(1)
    if under_way:
        to_move, phase = turn.seat(players), turn.keyword(Phase.DRAW, Phase.PLAY)
    else:
        to_move = next_seat(dealer, board.active)
        phase = Phase.GAME_OVER if board.is_over else Phase.ROUND_OVER
    opened, laid = parts["opened"].sides(players, rules), parts["laid"].count()
    return {
        "phase": str(phase),
        "dealer": dealer,
        "to_move": to_move,
        "turn": {
            "number": number,
            "taken": _card(parts["taken"]),
            # Points are counted only in the turn of the opening.
            "was_opened": under_way and to_move in opened and not laid,
            "points_laid": laid,
            "jokers_owed": parts["owed"].count(),
        },
        "drawn": _card(parts["drawn"]),
        "opened": opened,
        **_table(parts["table"], players),
        "pile": spell(parts["pile"].cards()),
        "set_aside": parts["aside"].count(),
        "known": _known(parts["known"], players),
        "scoreboard": fields.SCORES.write(board),
        "rules": fields.RULES.write(rules),
    }


def _card(part: Part) -> str | None:
    return str(part.card()) if part else None


def _table(part: Part, players: int) -> Data:
    melds, seats = [], list[int]()
    for item in part.items():
        seats.append(item.seat(players) if item.at_seat() or not seats else seats[-1])
        with item.blamed():
            melds.append(str(Meld.parse(item.rest(), item.wording.lang)))
    return {"table": melds, "laid_by": seats}


def _known(part: Part, players: int) -> list[str]:
    known = [list[Card]() for _ in range(players)]
    for item in part.items():
        known[item.seat(players)] += item.cards()
    return list(map(spell, known))


def _checked(data: Data, cls: type, parts: Parts) -> object:
    parts.end()
    header = {"format": FORMAT, "type": cls.__name__.lower()}
    try:
        return reading.document(Node(header | data), cls)
    except FormatError as error:
        details = dict(error.details)
        if "other" in details:
            details["other"] = _part_at(details["other"], parts).key
        raise _part_at(details["path"], parts).error(error.code, **details) from None


def _part_at(path: str, parts: Parts) -> Part:
    """The part that a place in the JSON came from."""
    steps = re.findall("[a-z_]+", path)
    if steps[:1] == ["scoreboard"] and "sheet" in parts:
        return parts["sheet"]
    for place in ".".join(steps[:2]), "".join(steps[:1]):
        if (name := _KEYS.get(place, place)) in parts.wording.keys:
            return parts[name]
    return parts.head
