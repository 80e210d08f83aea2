"""The score sheet in a text: a few figures, or all of it where those would not do."""

import json
from collections.abc import Sequence
from typing import cast

from scala40._sheet.hand_points import Cards
from scala40._sheet.ledger import Ledger
from scala40._sheet.scoreboard import Scoreboard, last_result, ledger_of, sheet_of
from scala40._sheet.scoring import VOIDS, RoundResult, Void, check_hands, payments
from scala40._sheet.standing import MAX_TOTAL, Standing, check_figures, decided, is_anyone_bust
from scala40._storage import json_text, read_document, saved_fields
from scala40._storage.json_documents import FORMAT
from scala40._storage.node import Node
from scala40._storage.older.inference import decided_then, inferred
from scala40._storage.text.parts import Part, Parts
from scala40._storage.text.wording import Said, Wording, figures
from scala40._values.cards import cost_of
from scala40._values.errors import PositionError, Scala40Error
from scala40._values.rules import Rules
from scala40._values.seats import side_of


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
    data = {"format": FORMAT} | saved_fields.SCORES.write(board)
    return {"sheet": json.dumps(data, separators=(",", ":"))}


def _kept(board: Scoreboard, under_way: bool) -> object:
    now = ledger_of(board).now
    return now._replace(winners=(), bust_totals=()) if under_way else (now, last_result(board))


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
    result, busts, words = last_result(board), dict(ledger_of(board).now.bust_totals), wording.words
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
    if part := parts["sheet"]:
        with part.blamed():
            board = read_document.lone_sheet(Node(json_text.parse(part.rest())), rules)
        part.agrees(parts["hands"], board.players == len(hands))
        return board
    end = _read_standing(parts, rules, len(hands), under_way)
    if under_way:
        return sheet_of(inferred(end, [], rules) or Ledger(rules, end))
    # The sheet's only result is the last one.
    last, busts = _read_result(parts, rules, hands)
    ledger = inferred(end._replace(bust_totals=tuple(sorted(busts.items()))), [last], rules)
    if not ledger or not busts.items() <= dict(ledger.now.bust_totals).items():
        raise parts["totals"].error("impossible_scores")
    return sheet_of(ledger)


def _read_standing(parts: Parts, rules: Rules, players: int, under_way: bool) -> Standing:
    """Without ``winners``, they are decided as when texts did not name them."""
    number = parts["round"].number(1, rules.rounds or MAX_TOTAL) if parts["round"] else 1
    totals = _by_seat(parts["totals"], players, -MAX_TOTAL)
    reentries, won = _by_seat(parts["reentries"], players), _by_seat(parts["won"], players)
    out = parts["out"].sides(players, rules)
    winners = () if under_way else parts["winners"].sides(players, rules)
    try:
        checked = check_figures(players, rules, totals, reentries, won, number - under_way)
    except PositionError as error:
        about = error.details.get("option")
        parts["won"].agrees(parts["round"], about != "rounds_played")
        raise parts["reentries" if about == "reentries" else "totals"].blame(error) from None
    standing = checked._replace(active=tuple(seat for seat in range(players) if seat not in out))
    if standing.active and not is_anyone_bust(standing, rules):
        end = decided(standing, rules)
        end = end if end.winners == winners else decided_then(standing, rules)
        if winners in ((), end.winners):
            return end
    raise parts["totals"].error("impossible_scores")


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
    """The last result, and the totals on which those who came back in were bust.

    A side without that total, if it goes on to decline its re-entry, is out on a guessed one.
    """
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
    with parts["hands"].blamed():
        check_hands(hands, rules)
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
