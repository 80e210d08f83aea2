"""The sheet that the score keeper starts with: a new one, the saved one, or a spreadsheet's."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from _console import Terminal, UserError, is_visible
from _files import SaveFile, carried_over, is_no_file, read_rules
from _players import new_players, split_names

from scala40 import Rules, Scala40Error, Scoreboard, from_dict


class Sheet(NamedTuple):
    names: list[str]
    board: Scoreboard
    #: The seat that dealt round 1, if it was not the last one.
    first_dealer: int | None = None


def from_spreadsheet(terminal: Terminal, path: Path, rules: Rules, running: bool) -> Sheet:
    if is_no_file(path):
        raise UserError("no_text", file=path)
    try:
        raw = path.read_bytes()
        text = raw.decode(json.detect_encoding(raw))
        board, names = Scoreboard.from_csv(text, rules, running=running)
    except OSError as error:
        raise UserError("cannot_open", file=path, reason=f"{error.strerror}.") from None
    except UnicodeDecodeError:
        raise UserError("no_text", file=path) from None
    except Scala40Error as error:
        key = "running_totals" if error.code == "running_totals" else "cannot_open"
        raise UserError(key, file=path, reason=error) from None
    if not is_visible("".join(names)):
        raise UserError("no_text", file=path)
    terminal.say("opened", file=path)
    return Sheet(list(names), board)


def saved_sheet(data: dict[str, Any]) -> Sheet:
    match data:
        case {"format": 2, "names": [*names], "sheet": sheet}:
            board = from_dict(sheet, Scoreboard)
        case {"format": 1, "names": [*names], "rules": rules, "entries": [*entries]}:
            board = replayed(Scoreboard.new(len(names), from_dict(rules, Rules)), entries)
        case _:
            raise ValueError("not a sheet")
    if len(names) != board.players or not all(type(n) is str and is_visible(n) for n in names):
        raise ValueError("not the names of its players")
    board.next_dealer(first := data.get("first_dealer"))  # It refuses a seat that is not there.
    return Sheet(names, board, first)


def replayed(board: Scoreboard, entries: Sequence[object]) -> Scoreboard:
    """A file of format 1 holds what was typed, and not the sheet."""
    for entry in entries:
        match entry:
            case {"withdraw": seat}:
                board = board.withdraw(seat)
            case {"closer": closer, "hands": [*hands], "unopened": unopened, "in_hand": in_hand}:
                given = {seat: hand for seat, hand in enumerate(hands) if hand is not None}
                board = board.record(closer, given, unopened=unopened, in_hand=in_hand)
            case _:
                raise ValueError("not an entry")
    return board


def sheet_to_keep(terminal: Terminal, file: SaveFile, flags: argparse.Namespace) -> Sheet:
    """The saved sheet, or a new one."""
    rules, saved = read_rules(flags.rules), file.load(saved_sheet)
    is_file = len(flags.names) == 1 and flags.names[0].lower().endswith((".csv", ".tsv", ".txt"))
    named = [] if is_file else split_names(flags.names)
    if saved and not ((flags.new or is_file) and (saved.board.is_over or file.may_start_again())):
        if rules not in (None, saved.board.rules) or not could_be(named, saved):
            raise UserError("another_saved", file=file.path)
        return saved
    rules = rules or (carried_over(terminal, saved.board.rules) if saved else Rules())
    if is_file:
        sheet = from_spreadsheet(terminal, Path(flags.names[0]), rules, flags.running)
    else:
        names = new_players(terminal, flags.names, rules)
        sheet = Sheet(names, Scoreboard.new(len(names), rules))
    file.set_aside()
    return sheet


def could_be(named: list[str], sheet: Sheet) -> bool:
    """Whether the flags name nobody, or this sheet's players with or without those who joined."""
    joined = sum(row.kind == "join" for row in sheet.board.rows())
    return named in ([], sheet.names, sheet.names[: len(sheet.names) - joined])
