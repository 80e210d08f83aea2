"""The score sheet for a table with real cards.

    python dev.py example score_keeper Anna Bruno Carla
    python dev.py example score_keeper evening.csv

The sheet is one `Scoreboard`, which does all the counting, the undoing and the correcting. This
program adds the players' names, and asks the questions.
"""

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from _console import Terminal, UserError, is_visible
from _files import SaveFile, is_no_file, write_whole
from _opening import Sheet, sheet_to_keep
from _players import check_name, is_named, seat_of
from _round_form import RoundForm
from _sheet import show_sheet

from scala40 import PositionError, Scala40Error, Scoreboard, to_dict
from scala40.events import GameEnded

FIGURE = r"(-?[0-9]{1,9}|[-–—])"


class Keeper:
    def __init__(self, terminal: Terminal, file: SaveFile, sheet: Sheet) -> None:
        self.terminal, self.file = terminal, file
        self.names, self.board, self.first_dealer = sheet

    def run(self) -> None:
        self.keep(self.board)
        while True:
            self.file.warn_if_unsaved()
            if not self.board.is_over:
                dealer = self.board.next_dealer(self.first_dealer)
                self.terminal.say("deals", name=self.names[dealer])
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
            case _ if re.fullmatch(f"{FIGURE}([ ,;]+{FIGURE})+", line):
                self.write_row(re.findall(FIGURE, line))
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
            case ("withdraw" | "join" | "correct" | "dealer") as command, "":
                raise UserError(f"usage_{command}")
            case "withdraw", name:
                self.keep(board.withdraw(self.player(name)))
            case "join", name:
                self.join(name)
            case "correct", what:
                self.correct(what)
            case "limit", points:
                self.change_limit(points)
            case "dealer", name:
                self.choose_dealer(self.player(name))
            case "csv", file:
                self.export(file)
            case _:
                self.score(self.player(line))

    def player(self, typed: str) -> int:
        seat = seat_of(typed, self.names)
        if seat is None:
            guess = self.terminal.guess(typed.partition(" ")[0][:30], self.names)
            raise guess or UserError("not_understood", word=typed[:30])
        return seat

    def score(self, closer: int | None) -> None:
        self.keep_round(RoundForm(self.terminal, self.board, self.names).fill(closer))

    def write_row(self, figures: list[str]) -> None:
        """A row has a figure for each column of the sheet, or for each that is still in."""
        seats = [seat for seat, *_ in self.board.sides]
        if len(figures) != len(seats):
            seats = [seat for seat in seats if seat in self.board.active]
        if len(figures) != len(seats):
            raise UserError("usage_row", names=", ".join(self.names[seat] for seat in seats))
        board = self.board.record_row(dict(zip(seats, figures, strict=True)))
        is_charge = board.rounds_played == self.board.rounds_played
        if not is_charge or self.terminal.confirm("ask_charge"):
            self.keep_round(board)

    def correct(self, typed: str) -> None:
        board = self.board
        found = re.fullmatch(rf"(?:\D+ )?([0-9]{{1,9}})(?: (.+) {FIGURE})?", typed)
        if not found or not 0 <= board.rounds_played - int(found[1]) < len(board.results):
            raise UserError("no_such_round", word=typed[:30])
        number, name, figure = int(found[1]), found[2], found[3]
        if name:
            self.keep_round(board.amend_points(number, {self.player(name): figure}))
            return
        form = RoundForm(self.terminal, board, self.names, number)
        line = form.ask_closer_again()
        is_void = self.terminal.command(line) == ("void", "")
        self.keep_round(form.fill(None if is_void else self.player(line)))

    def change_limit(self, typed: str) -> None:
        if not re.fullmatch("[0-9]{1,9}", typed):
            raise UserError("usage_limit")
        rules = self.board.rules.evolve(limit=int(typed))
        try:
            self.keep(self.board.with_rules(rules))
        except PositionError as error:
            if [fault["code"] for fault in error.details.get("faults", ())] != ["missing_hand"]:
                raise
            # In a CSV, the rounds that a player missed while out read as rounds sat out.
            if self.terminal.confirm("ask_bring_back"):
                self.keep(Scoreboard.from_csv(self.board.to_csv(), rules)[0])

    def choose_dealer(self, seat: int) -> None:
        firsts = {self.board.next_dealer(first): first for first in range(self.board.players)}
        if seat not in firsts:
            raise UserError("cannot_deal", name=self.names[seat])
        self.first_dealer = firsts[seat]
        self.keep(self.board)

    def keep_round(self, board: Scoreboard) -> None:
        self.keep(board)
        result = board.rows()[-1].result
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
        if self.first_dealer not in range(board.players):
            self.first_dealer = None
        dealer = {} if self.first_dealer is None else {"first_dealer": self.first_dealer}
        self.file.save({"names": self.names, "sheet": to_dict(board), **dealer})
        self.show()

    def show(self) -> None:
        terminal, board, names = self.terminal, self.board, self.names
        show_sheet(terminal, board, names)
        if board.is_over:
            won = GameEnded(board.winners).describe(terminal.lang, names=names)
            terminal.console.print(won, style="bold green")
            for place, seats in enumerate(board.ranking, 1):
                terminal.say("place", place=place, names=terminal.listed(names[s] for s in seats))


def main(arguments: Sequence[str] | None = None) -> int:
    terminal = Terminal("score_keeper")
    parser = terminal.flags(arguments, "scala40-scores.json")
    parser.add_argument("names", nargs="*", help=terminal.phrase("flag_names"))
    parser.add_argument("--running", action="store_true", help=terminal.phrase("flag_running"))
    flags = parser.parse_intermixed_args(arguments)
    file = SaveFile(flags.file, terminal)

    def keep() -> None:
        sheet = sheet_to_keep(terminal, file, flags)
        terminal.say("welcome", "bold")
        Keeper(terminal, file, sheet).run()

    return file.run(keep)


if __name__ == "__main__":
    sys.exit(main())
