"""A saved scoreboard read back: its lines are written again, and must give its figures."""

from collections.abc import Sequence

from scala40._sheet.ledger import Ledger
from scala40._sheet.line_kinds import Charge, Finish, Given, Join, Leave, Line, line_of
from scala40._sheet.scoreboard import Scoreboard, sheet_of
from scala40._sheet.scoring import RoundResult
from scala40._sheet.standing import Standing, blank, decided, is_anyone_bust, most_reentries
from scala40._storage.node import MAX_NUMBER, Node
from scala40._storage.saved_fields import LINES, RESULT
from scala40._storage.shapes import Data
from scala40._values.cards import cost_of
from scala40._values.errors import PositionError
from scala40._values.rules import Rules
from scala40._values.seats import MAX_PLAYERS, check_players, side_of


def seated(node: Node, rules: Rules) -> Node:
    """A sheet or its start, which has as many seats as totals."""
    players = len(list(node["totals"].items(2, MAX_PLAYERS)))
    with node["totals"].blamed():
        return node.seated(check_players(players, rules), rules)


def scoreboard(node: Node, saved: Data) -> Scoreboard:
    """``saved`` has the sheet's fields, as they were read from the seated node."""
    lines = list(saved.get("lines", ()))
    if has_start(lines):
        lines[0]["after"].number(0, 0)
        ledger = Ledger(node.seating.rules, start_of(lines.pop(0), node.seating.rules))
    else:
        ledger = blank_before(node, lines)
    for line in lines:
        ledger = with_line(with_rounds(ledger, node, saved, line), line, saved["results"])
    board = sheet_of(with_rounds(ledger, node, saved))
    source = node["lines" if saved.get("lines") else "results"]
    for place, ours, theirs in zip(
        node["results"].items(), board.results, saved["results"], strict=True
    ):
        if ours != theirs:
            worked_out, written = RESULT.write(ours), RESULT.write(theirs)
            for key in written:
                place[key].agrees(source, worked_out.get(key) == written[key])
    for key in "totals", "reentries", "active", "winners":
        node[key].agrees(source, saved[key] == getattr(board, key))
    return board


def has_start(lines: Sequence[Node]) -> bool:
    return bool(lines) and lines[0]["kind"].value == "start"


def start_of(line: Node, rules: Rules) -> Standing:
    saved = LINES["start"].read(seated(line, rules))
    del saved["kind"], saved["after"]
    start = Standing(**saved)
    line["rounds_played"].number(0, rules.rounds or MAX_NUMBER)
    line["reentries"].agrees("rules", max(start.reentries) <= most_reentries(rules))
    line["totals"].agrees(line["active"], not is_anyone_bust(start, rules))
    return decided(start, rules)


def blank_before(node: Node, lines: Sequence[Node]) -> Ledger:
    """An empty sheet for the seats that did not join on these lines."""
    _, players, rules = node.seating
    first = players - sum(line["kind"].value == "join" for line in lines)
    if first != players:
        node["lines"].agrees("totals", first >= 2 and not rules.pairs)
    return Ledger(rules, blank(first))


def with_rounds(ledger: Ledger, node: Node, saved: Data, line: Node | None = None) -> Ledger:
    """Write the results that are not done yet, up to this line or to the last."""
    results, done = saved["results"], ledger.now.rounds_played - ledger.start.rounds_played
    for at in range(done, line["after"].number(done, len(results)) if line else len(results)):
        with node["results"].item(at).blamed():
            ledger = _with_round(ledger, results[at])
    return ledger


def with_line(ledger: Ledger, node: Node, results: Sequence[RoundResult]) -> Ledger:
    kind = node["kind"].choice(kind for kind in LINES if kind != "start")
    saved = LINES[kind].read(node.seated(len(ledger.now.totals), ledger.rules))
    if kind == "round":
        at = node["after"].number(0, len(results) - 1)
        with node.blamed():
            return _with_round(ledger, results[at], saved["given"])
    line: Line = Finish()
    if kind == "charge":
        line = Charge(saved["points"])
    elif kind == "join":
        line = Join(saved["total"])
    elif kind == "withdrawal":
        line = Leave(side_of(saved["seat"], ledger.rules))
    with node.blamed():
        return ledger.write(line, given=saved.get("given"))


def _with_round(ledger: Ledger, result: RoundResult, given: Given | None = None) -> Ledger:
    """Cards are counted again, so that saved points which are not theirs make another result."""
    players = len(ledger.now.totals)
    if players > len(result.hands):
        raise PositionError("impossible_scores")
    line = line_of(result, players)
    held = zip(line.hands, line.hand_points, strict=True)
    points = tuple([cost_of(hand, ledger.rules) if hand else told for hand, told in held])
    return ledger.write(line._replace(hand_points=points), given=given)
