"""The score sheet in a text: a few figures, or all of it where those would not do."""

import json
from collections.abc import Sequence
from typing import cast

from scala40._sheet.hand_points import Cards
from scala40._sheet.scoreboard import Scoreboard, last_result
from scala40._sheet.scoring import VOIDS, RoundResult, Void, payments
from scala40._sheet.standing import MAX_TOTAL
from scala40._storage import fields, json_text, reading
from scala40._storage.documents import FORMAT
from scala40._storage.node import Node
from scala40._storage.text.parts import Part, Parts
from scala40._storage.text.summary import bust_totals, from_summary
from scala40._storage.text.wording import Said, Wording, figures
from scala40._values.cards import cost_of
from scala40._values.errors import Scala40Error
from scala40._values.rules import Rules
from scala40._values.seats import side_of

#: The part that is at fault, for each argument or code that `from_summary` names.
_BLAMED = {"reentries": "reentries", "bad_hand_size": "hands", "too_many_copies": "hands"}


def write_sheet(
    board: Scoreboard, hands: Sequence[Cards], under_way: bool, wording: Wording, whole: bool
) -> Said:
    """The figures, if they read back as this sheet or, unless it is wanted whole, play as it."""
    said = _figures(board, under_way, wording) | ({} if under_way else _result(board, wording))
    parts = Parts(Part(wording, 1, "", ""), enumerate(wording.parts(said)))
    try:
        short = read_sheet(parts, board.rules, hands, under_way)
        if short == board if whole else _kept(short, under_way) == _kept(board, under_way):
            return said
    except Scala40Error:
        pass  # A sheet from JSON can have lines that no game writes, such as a charge.
    data = {"format": FORMAT} | fields.SCORES.write(board)
    return {"sheet": json.dumps(data, separators=(",", ":"))}


def _kept(board: Scoreboard, under_way: bool) -> tuple[object, ...]:
    standing = board.totals, board.reentries, board.rounds_won, board.rounds_played, board.active
    return (
        standing
        if under_way
        else (*standing, board.winners, last_result(board), bust_totals(board))
    )


def _figures(board: Scoreboard, under_way: bool, wording: Wording) -> Said:
    number = board.rounds_played + under_way
    return {
        "round": str(number) if number > 1 else "",
        "totals": figures(*board.totals),
        "reentries": figures(*board.reentries),
        "won": figures(*board.rounds_won),
        "out": wording.seats(seat for seat in range(board.players) if seat not in board.active),
    }


def _result(board: Scoreboard, wording: Wording) -> Said:
    result, busts, words = last_result(board), bust_totals(board), wording.words
    closer = "" if result.closer is None else wording.seat(result.closer)
    back = (f"{wording.seat(seat)} {busts.get(seat, '')}".strip() for seat in result.came_back)
    return {
        "closed": f"{closer} {words['in_hand']}" if result.in_hand else closer,
        "void": words[result.void] if result.void else "",
        "unopened": wording.seats(result.unopened),
        "eliminated": wording.seats(result.went_out),
        "back": ", ".join(back),
        "winners": wording.seats(board.winners if board.rules.rounds_to_win else ()),
    }


def read_sheet(parts: Parts, rules: Rules, hands: Sequence[Cards], under_way: bool) -> Scoreboard:
    """There is a hand for each seat. Between rounds they are those of the last result."""
    players = len(hands)
    if part := parts["sheet"]:
        with part.blamed():
            board = reading.lone_sheet(Node(json_text.parse(part.rest())), rules)
        if board.players != players:
            raise part.error("inconsistent", other=parts.key("hands"))
        return board
    number = parts["round"].number(1, rules.rounds or MAX_TOTAL) if parts["round"] else 1
    totals = _by_seat(parts["totals"], players, -MAX_TOTAL)
    reentries, won = _by_seat(parts["reentries"], players), _by_seat(parts["won"], players)
    out = parts["out"].sides(players, rules)
    winners = () if under_way else parts["winners"].sides(players, rules)
    last, busts = (None, {}) if under_way else _read_result(parts, rules, hands)
    try:
        return from_summary(
            rules,
            totals=totals,
            active=[seat for seat in range(players) if seat not in out],
            rounds_played=number - under_way,
            reentries=reentries,
            rounds_won=won,
            last=last,
            busts=busts,
            winners=winners,
        )
    except Scala40Error as error:
        about = error.details.get("option", error.code)
        if about == "rounds_played":
            raise parts["won"].error("inconsistent", other=parts.key("round")) from None
        name = _BLAMED.get(about, "totals")
        raise parts[name].error(error.code, **error.details) from None


def _by_seat(part: Part, players: int, low: int = 0) -> list[int]:
    numbers = []
    while part:
        numbers.append(part.number(low, MAX_TOTAL))
    if numbers and len(numbers) != players:
        raise part.error("wrong_total_count", players=players, count=len(numbers))
    return numbers or [0] * players


def _read_result(
    parts: Parts, rules: Rules, hands: Sequence[Cards]
) -> tuple[RoundResult, dict[int, int]]:
    """The last result, and the totals on which those who came back in were bust."""
    players, closer, in_hand, void = len(hands), None, False, None
    if "void" in parts:
        void = cast(Void, parts["void"].keyword(*VOIDS))
    else:
        closed = parts.needed("closed")
        closer = closed.seat(players)
        in_hand = bool(closed and closed.keyword("in_hand"))
    back, busts = set[int](), dict[int, int]()
    for item in parts["back"].items():
        side = side_of(item.seat(players), rules)
        back.update(side)
        if item:
            busts |= dict.fromkeys(side, item.number(0, MAX_TOTAL))
        item.end()
    unopened = parts["unopened"].sides(players, rules)
    held = tuple(cost_of(hand, rules) for hand in hands)
    result = RoundResult(
        closer=closer,
        in_hand=in_hand,
        void=void,
        unopened=unopened,
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        hand_points=held,
        points=payments(closer, in_hand, unopened, held, rules),
        went_out=parts["eliminated"].sides(players, rules),
        came_back=tuple(sorted(back)),
    )
    return result, busts
