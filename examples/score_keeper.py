"""The score sheet for a table with real cards.

    python dev.py example score_keeper Anna Bruno Carla

The sheet is one `Scoreboard`, which does all the counting, the undoing and the correcting. This
program adds the players' names, and asks the questions.
"""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from _console import Terminal, UserError, is_visible
from _files import SaveFile, carried_over, is_no_file, read_rules, write_whole
from _players import check_name, is_named, seat_of, split_names
from _round_form import RoundForm
from _sheet import show_sheet

from scala40 import Rules, Scala40Error, Scoreboard, from_dict, to_dict
from scala40.events import GameEnded


class Sheet(NamedTuple):
    names: list[str]
    board: Scoreboard


class Keeper:
    def __init__(self, terminal: Terminal, file: SaveFile, sheet: Sheet) -> None:
        self.terminal, self.file = terminal, file
        self.names, self.board = sheet

    def run(self) -> None:
        self.keep(self.board)
        while True:
            self.file.warn_if_unsaved()
            question = "ask_over" if self.board.is_over else "ask_closer"
            line = self.terminal.ask(question, round=self.board.rounds_played + 1)
            try:
                if line:
                    self.obey(line)
            except (UserError, Scala40Error) as error:
                self.terminal.complain(error, self.names)

    def obey(self, line: str) -> None:
        terminal, board = self.terminal, self.board
        match terminal.command(line):
            case _ if is_named(line, self.names):  # A saved name may be older than a command.
                self.score(self.player(line))
            case "help", "":
                terminal.say("help")
            case "rules", "":
                terminal.console.print(board.rules.describe(terminal.lang))
            case "sheet", "":
                self.show()
            case "undo", "":
                self.keep(board.undo())
            case "void", "":
                self.score(None)
            case "finish", "":
                self.keep(board.finish())
            case ("withdraw" | "join" | "correct") as command, "":
                raise UserError(f"usage_{command}")
            case "withdraw", name:
                self.keep(board.withdraw(self.player(name)))
            case "join", name:
                self.join(name)
            case "correct", number:
                self.correct(number)
            case "csv", file:
                self.export(file)
            case _:
                self.score(self.player(line))

    def player(self, typed: str) -> int:
        seat = seat_of(typed, self.names)
        if seat is None:
            raise self.terminal.not_understood(typed, self.names)
        return seat

    def score(self, closer: int | None) -> None:
        self.keep(RoundForm(self.terminal, self.board, self.names).fill(closer))
        self.offer_to_stay_out()

    def correct(self, typed: str) -> None:
        terminal, results = self.terminal, self.board.results
        number = {str(n): n for n in range(1, len(results) + 1)}.get(typed.split()[-1])
        if number is None:
            raise UserError("no_such_round", word=typed[:30])
        form, closer = (
            RoundForm(terminal, self.board, self.names, number),
            results[number - 1].closer,
        )
        terminal.say("correcting", "bold", round=number)
        was = terminal.word("void") if closer is None else self.names[closer]
        line = form.ask("ask_closer_again", was)
        self.keep(form.fill(None if terminal.command(line) == ("void", "") else self.player(line)))
        self.offer_to_stay_out()

    def offer_to_stay_out(self) -> None:
        result = self.board.rows()[-1].result
        for seat in result.came_back if result else ():
            name, total = self.names[seat], self.board.totals[seat]
            self.terminal.say("is_back", "yellow", name=name, total=total)

    def join(self, name: str) -> None:
        check_name(name, self.names)
        board = self.board.join()
        if line := self.terminal.ask("ask_start", name=name, total=board.totals[-1]):
            if not re.fullmatch("-?[0-9]{1,9}", line):
                raise UserError("not_joined", name=name)
            board = self.board.join(int(line))
        self.names = [*self.names, name]
        self.keep(board)

    def export(self, typed: str) -> None:
        path = Path(os.path.expanduser(typed)) if typed else self.file.path.with_suffix(".csv")
        if not is_visible(typed) or is_no_file(path):
            raise UserError("usage_csv")
        if os.path.exists(path) and self.file.path.exists() and path.samefile(self.file.path):
            raise UserError("usage_csv")
        if os.path.exists(path) and not self.terminal.confirm("ask_overwrite", file=path):
            return
        text = self.board.to_csv(self.terminal.lang, names=self.names)
        try:
            # The first bytes of utf-8-sig tell Excel how to read the accents.
            write_whole(path, text.encode("utf-8-sig"))
        except OSError as error:
            raise UserError("cannot_export", file=path, reason=error.strerror) from None
        self.terminal.say("exported", file=path)

    def keep(self, board: Scoreboard) -> None:
        self.board, self.names = board, self.names[: board.players]  # An undo can remove a seat.
        self.file.save({"names": self.names, "sheet": to_dict(board)})
        self.show()

    def show(self) -> None:
        terminal, board, names = self.terminal, self.board, self.names
        show_sheet(terminal, board, names)
        if board.is_over:
            won = GameEnded(board.winners).describe(terminal.lang, names=names)
            terminal.console.print(won, style="bold green")
            for place, seats in enumerate(board.ranking, 1):
                terminal.say("place", place=place, names=terminal.listed(names[s] for s in seats))


def new_sheet(typed: Sequence[str], rules: Rules) -> Sheet:
    names = split_names(typed)
    for seat, name in enumerate(names):
        check_name(name, names[:seat])
    return Sheet(names, Scoreboard.new(len(names), rules))


def ask_names(terminal: Terminal, rules: Rules) -> Sheet:
    while True:
        line = terminal.ask("ask_names")
        try:
            return new_sheet(line.split(), rules)
        except (UserError, Scala40Error) as error:
            terminal.complain(error)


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
    return Sheet(names, board)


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

    def restore(data: dict[str, Any]) -> Sheet:
        terminal.lang = flags.lang or data["lang"]
        return saved_sheet(data)

    rules, saved = read_rules(flags.rules), file.load(restore)
    if saved and not (flags.new and (saved.board.is_over or file.may_start_again())):
        if rules not in (None, saved.board.rules) or not could_be(split_names(flags.names), saved):
            raise UserError("another_saved", file=file.path)
        return saved
    rules = rules or (carried_over(terminal, saved.board.rules) if saved else Rules())
    sheet = new_sheet(flags.names, rules) if flags.names else ask_names(terminal, rules)
    file.set_aside()
    return sheet


def could_be(named: list[str], sheet: Sheet) -> bool:
    """Whether the flags name nobody, or this sheet's players with or without those who joined."""
    joined = sum(row.kind == "join" for row in sheet.board.rows())
    return named in ([], sheet.names, sheet.names[: len(sheet.names) - joined])


def main(arguments: Sequence[str] | None = None) -> int:
    terminal = Terminal("score_keeper")
    parser = terminal.flags(arguments, "scala40-scores.json")
    parser.add_argument("names", nargs="*", help=terminal.phrase("flag_names"))
    flags = parser.parse_intermixed_args(arguments)
    file = SaveFile(flags.file, terminal)
    try:
        with file.locked():
            sheet = sheet_to_keep(terminal, file, flags)
            terminal.say("welcome", "bold")
            Keeper(terminal, file, sheet).run()
    except (UserError, Scala40Error) as error:
        terminal.complain(error)
        return 1
    except (EOFError, KeyboardInterrupt):
        pass
    return file.report()


if __name__ == "__main__":
    sys.exit(main())
