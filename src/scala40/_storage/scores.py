"""A saved scoreboard read back: its lines are written again, and must give its figures."""

from collections.abc import Sequence

import attrs

from scala40._sheet.hindsight import KINDS
from scala40._sheet.ledger import Ledger
from scala40._sheet.line_kinds import Charge, Finish, Join, Leave, Line, line_of
from scala40._sheet.scoreboard import Scoreboard, sheet_of
from scala40._sheet.scoring import RoundResult
from scala40._sheet.standing import Figures, Standing, blank, decided, is_bust, most_reentries
from scala40._storage.node import MAX_NUMBER, Node
from scala40._storage.older.inference import inferred, standing_after
from scala40._storage.results import check_copies, check_history, read_result
from scala40._values.errors import Scala40Error
from scala40._values.option_kinds import MAX_COUNT
from scala40._values.rules import Rules
from scala40._values.seats import MAX_PLAYERS, check_players, side_of

__all__ = ["KEYS", "check_copies", "scoreboard"]

KEYS = ("totals", "reentries", "active", "winners", "results", "lines")
_LINE_KEYS = {
    "start": ("totals", "reentries", "rounds_won", "rounds_played", "active"),
    "charge": ("points",),
    "join": ("total",),
    "withdrawal": ("seat", "keeps_reentry"),
    "finish": (),
}


def scoreboard(node: Node, rules: Rules) -> Scoreboard:
    totals = _totals(node, rules)
    players = len(totals)
    node["active"].items(1, players)
    active = node["active"].sides(players, rules)
    lines = node.added("lines")
    if lines is None:  # After a charge, even the winners can be bust.
        _check_active(node, totals, active, rules)
    places = list(node["results"].items(0, rules.rounds or MAX_NUMBER))
    results = tuple(read_result(place, players, rules) for place in places)
    reentries = _figures(node["reentries"], players, rules, 0, most_reentries(rules))
    winners = node["winners"].sides(players, rules)
    if lines is None:
        end = standing_after(results, totals, active, rules)
        node["reentries"].agrees(node["results"], reentries == end.reentries)
        node["winners"].agrees(node["active"], winners == end.winners)
        if ledger := inferred(end, results, rules):
            return sheet_of(ledger)
        check_history(node, end, places, results, rules)
        return sheet_of(Ledger(rules, end, past=results))

    board = sheet_of(_ledger(lines, places, results, players, rules))
    node["totals"].agrees(lines, totals == board.totals)
    node["reentries"].agrees(lines, reentries == board.reentries)
    node["active"].agrees(lines, active == board.active)
    node["winners"].agrees(lines, winners == board.winners)
    for place, saved, result in zip(places, results, board.results, strict=True):
        place.agrees(lines, saved == result)
    return board


def _ledger(
    lines: Node, places: Sequence[Node], results: Sequence[RoundResult], players: int, rules: Rules
) -> Ledger:
    """Write the rounds, and between them the other lines, each after the rounds that it names."""
    nodes = list(lines.items())
    kinds = [_kind(node, may_start=not at) for at, node in enumerate(nodes)]
    if kinds[:1] == ["start"]:
        ledger = _start(nodes.pop(0), places, results, rules)
        del kinds[0]
    else:
        first = players - kinds.count("join")
        lines.agrees("totals", first >= 2 and (first == players or not rules.pairs))
        ledger = Ledger(rules, blank(first))
    written = len(ledger.past)

    def with_rounds(ledger: Ledger, count: int) -> Ledger:
        for place, result in zip(places[written:count], results[written:count], strict=True):
            place.agrees(lines, len(ledger.now.totals) <= players)
            ledger = _with_line(ledger, place, line_of(result, len(ledger.now.totals)))
        return ledger

    for node, kind in zip(nodes, kinds, strict=True):
        count = node["after"].number(written, len(results))
        ledger, written = with_rounds(ledger, count), count
        ledger = _with_line(ledger, node, _line(node, kind, ledger))
    return with_rounds(ledger, len(results))


def _kind(node: Node, may_start: bool) -> str:
    kind = node["kind"].choice([kind for kind in _LINE_KEYS if may_start or kind != "start"])
    node.only(("kind", "after", *_LINE_KEYS[kind]))
    return kind


def _start(
    node: Node, places: Sequence[Node], results: Sequence[RoundResult], rules: Rules
) -> Ledger:
    totals = _totals(node, rules)
    players, count = len(totals), node["after"].number(0, len(results))
    node["active"].items(1, players)
    start = Standing(
        totals,
        _figures(node["reentries"], players, rules, 0, most_reentries(rules)),
        _figures(node["rounds_won"], players, rules, 0, MAX_NUMBER),
        node["rounds_played"].number(count, rules.rounds or MAX_NUMBER),
        node["active"].sides(players, rules),
    )
    _check_active(node, totals, start.active, rules)
    past = []
    for place, result in zip(places[:count], results, strict=False):
        seats = (*result.unopened, *result.absent, *result.went_out, *result.came_back)
        place.agrees(node, max((*seats, result.closer or 0)) < players <= len(result.points))
        hands, held, paid = result.hands, result.hand_points, result.points
        past.append(
            attrs.evolve(
                result, hands=hands[:players], hand_points=held[:players], points=paid[:players]
            )
        )
    check_history(node, start, places[:count], past, rules)
    return Ledger(rules, decided(start, rules), past=tuple(past))


def _line(node: Node, kind: str, ledger: Ledger) -> Line:
    rules, now = ledger.rules, ledger.now
    if kind == KINDS[Charge]:
        most = MAX_COUNT * len(side_of(0, rules))
        return Charge(_figures(node["points"], len(now.totals), rules, -most, most))
    if kind == KINDS[Join]:
        return Join(None if node["total"].value is None else node["total"].number(-MAX_NUMBER))
    if kind == KINDS[Finish]:
        return Finish()
    seat, keeps = node["seat"].seat(len(now.totals)), node.added("keeps_reentry")
    if keeps is not None:
        keeps.agrees(node["seat"], keeps.flag() and seat in dict(now.bust_totals))
    return Leave(side_of(seat, rules), keeps is not None)


def _with_line(ledger: Ledger, node: Node, line: Line) -> Ledger:
    try:
        return ledger.write(line)
    except Scala40Error as error:
        raise node.blame(error) from None


def _totals(node: Node, rules: Rules) -> Figures:
    players = len(list(node["totals"].items(2, MAX_PLAYERS)))
    try:
        check_players(players, rules)
    except Scala40Error as error:
        raise node["totals"].blame(error) from None
    return _figures(node["totals"], players, rules, -MAX_NUMBER, MAX_NUMBER)


def _figures(node: Node, players: int, rules: Rules, low: int, high: int) -> Figures:
    figures = tuple(item.number(low, high) for item in node.per_seat(players))
    if rules.pairs and figures[:2] != figures[2:]:
        raise node.error("partners_differ")
    return figures


def _check_active(node: Node, totals: Figures, active: Sequence[int], rules: Rules) -> None:
    node["totals"].agrees(node["active"], not any(is_bust(totals[s], rules) for s in active))
