"""Documents of formats 1 and 2, put as today's. Events have not changed, and need nothing.

They lack the options that came later. Their sheets may lack their lines, have results before their
start, or have figures that today's rules would not give.
"""

from scala40._match.game import Game
from scala40._match.history.record import Record
from scala40._match.history.transcript import Transcript
from scala40._sheet.ledger import Ledger
from scala40._sheet.scoreboard import Scoreboard
from scala40._sheet.standing import is_anyone_bust
from scala40._storage import sheet_replay
from scala40._storage.json_documents import FORMAT
from scala40._storage.node import MAX_NUMBER, Node
from scala40._storage.older import given_rounds, inference
from scala40._storage.saved_fields import LINE, RULES, SCORES, lines_of
from scala40._storage.shapes import Data
from scala40._values.rules import STANDARD, Rules
from scala40._values.seats import side_of

#: The options that every format names.
FIRST_OPTIONS = (
    *("pairs", "jokers", "dealer_gets_14", "bury_joker_upcard", "opening_points"),
    *("jokers_in_opening", "add_on_opening_turn", "close_without_opening", "take_to_open"),
    *("must_play_taken", "joker_swap", "discard_playable", "close_on_first_turn", "turn_limit"),
    *("unopened_penalty", "lone_ace_points", "in_hand_doubles", "in_hand_bonus", "round_cap"),
    *("limit", "reentry", "max_reentries", "rounds"),
)
_LATER = {name: value for name, value in RULES.write(STANDARD).items() if name not in FIRST_OPTIONS}


def upgraded(node: Node, cls: type, version: int) -> Node:
    if cls is Rules:
        return node.plus({name: _LATER[name] for name in _LATER if name not in node.mapping()})
    if cls in (Record, Transcript):
        return node.plus({"start": upgraded(node["start"], Game, version).value})
    node = node.plus({"rules": upgraded(node["rules"], Rules, version).value})
    rules = RULES.read(node["rules"])
    if cls is Scoreboard:
        return with_lines(node, rules, version)
    return node.plus({"scoreboard": with_lines(node["scoreboard"], rules, version).value})


def with_lines(node: Node, rules: Rules, version: int) -> Node:
    """The sheet with all its lines. Whether those give its figures is checked as for today's."""
    if version > 2:
        return node
    sheet = sheet_replay.seated(node.without("format", "type", "rules"), rules)
    saved = SCORES.read(sheet)
    node["results"].items(0, rules.rounds or MAX_NUMBER)
    if "lines" in saved:
        ledger = _written(sheet, saved, rules)
    else:
        results = saved["results"]
        end = inference.standing_after(results, saved["totals"], saved["active"], rules)
        node["totals"].agrees(node["active"], not is_anyone_bust(end, rules))
        ledger = inference.inferred(end, results, rules) or given_rounds.ending_on(
            end, results, sheet
        )
    return node.plus({"lines": list(map(LINE.write, lines_of(ledger)))})


def _written(node: Node, saved: Data, rules: Rules) -> Ledger:
    lines, results = list(saved["lines"]), saved["results"]
    if sheet_replay.has_start(lines):
        # The figures of a start include the results that come before it.
        first = lines.pop(0)
        start, done = sheet_replay.start_of(first, rules), first["after"].number(0, len(results))
        start = inference.decided_then(start._replace(winners=()), rules)
        seats = (seat for result in results[:done] for seat in result.went_out + result.came_back)
        first.agrees("results", max(seats, default=0) < len(start.totals) <= node.seating.most)
        ledger = given_rounds.ending_on(start, results[:done], node)
    else:
        ledger = sheet_replay.blank_before(node, lines)
    for line in lines:
        ledger = sheet_replay.with_rounds(ledger, node, saved, line)
        if line["kind"].value == "withdrawal" and "keeps_reentry" in line.mapping():
            line.only(("kind", "after", "seat", "keeps_reentry"))
            seat, keeps = line["seat"].seat(), line["keeps_reentry"]
            keeps.agrees(line["seat"], keeps.flag() and seat in dict(ledger.now.bust_totals))
            with line.blamed():
                ledger = inference.leaving_on_its_total(ledger, side_of(seat, rules))
        else:
            ledger = sheet_replay.with_line(ledger, line, results)
    return inference.ended_as_then(sheet_replay.with_rounds(ledger, node, saved))


def admitted_to(schema: Data) -> Data:
    """Today's schema, widened so that it accepts the older formats too."""
    parts = schema["$defs"]
    parts["format"]["enum"] = list(range(1, FORMAT + 1))
    for part in parts["options"], parts["rules"]:
        part["required"] = [key for key in part["required"] if key not in _LATER]
    parts["withdrawal_line"]["properties"]["keeps_reentry"] = {"const": True}
    return schema
