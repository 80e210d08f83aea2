"""A scoreboard written down. Its lines are left out where its figures and results imply them."""

from collections.abc import Iterator
from typing import Any

from scala40._sheet.hindsight import KINDS, has_start_row
from scala40._sheet.ledger import Ledger
from scala40._sheet.line_kinds import Charge, Join, Leave, Round
from scala40._sheet.scoreboard import Scoreboard, ledger_of
from scala40._sheet.scoring import RoundResult
from scala40._storage.older.inference import inferred, standing_after
from scala40._values.cards import spell

Data = dict[str, Any]


def scoreboard(board: Scoreboard) -> Data:
    ledger, results = ledger_of(board), board.results
    data = {
        "totals": list(board.totals),
        "reentries": list(board.reentries),
        "active": list(board.active),
        "winners": list(board.winners),
        "results": list(map(result, results)),
    }
    lines = list(_lines(ledger))
    if lines and not _is_implied(ledger, results):
        data["lines"] = lines
    return data


def needs_format_2(scores: Data) -> bool:
    return "lines" in scores or any("absent" in result for result in scores["results"])


def result(result: RoundResult) -> Data:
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
    } | ({"absent": list(result.absent)} if result.absent else {})


def _is_implied(ledger: Ledger, results: tuple[RoundResult, ...]) -> bool:
    """Whether loading would come to these very lines without being told."""
    if not all(isinstance(step.line, Round | Leave) for step in ledger.steps()):
        return False
    rules = ledger.rules
    end = standing_after(results, ledger.now.totals, ledger.now.active, rules)
    return ledger == (inferred(end, results, rules) or Ledger(rules, end, past=results))


def _lines(ledger: Ledger) -> Iterator[Data]:
    """All but the rounds, which are among the results."""
    start, count = ledger.start, len(ledger.past)
    if has_start_row(ledger):
        yield {
            "kind": "start",
            "after": count,
            "totals": list(start.totals),
            "reentries": list(start.reentries),
            "rounds_won": list(start.rounds_won),
            "rounds_played": start.rounds_played,
            "active": list(start.active),
        }
    for line, *_ in ledger.steps():
        if isinstance(line, Round):
            count += 1
            continue
        data: Data = {"kind": KINDS[type(line)], "after": count}
        if isinstance(line, Charge):
            data["points"] = list(line.points)
        elif isinstance(line, Join):
            data["total"] = line.total
        elif isinstance(line, Leave):
            data |= {"seat": line.side[0]} | ({"keeps_reentry": True} if line.keeps_reentry else {})
        yield data
