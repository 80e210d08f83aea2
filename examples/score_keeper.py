"""The score sheet for a table with real cards.

    python dev.py example score_keeper Anna Bruno Carla

The file holds what was typed. The totals come from replaying it on a `Scoreboard`, so undo is
dropping the last entry.
"""

import re
import sys
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from _console import PHRASES, Terminal, UserError, is_visible
from _files import SaveFile, read_rules
from rich import box
from rich.table import Table
from rich.text import Text

from scala40 import (
    PositionError,
    Rules,
    Scala40Error,
    Scoreboard,
    from_dict,
    hand_points,
    parse_cards,
    to_dict,
)

LONGEST_NAME = 20
Entry = dict[str, Any]


def enter(board: Scoreboard, entry: Entry) -> Scoreboard:
    match entry:
        case {"withdraw": seat}:
            return board.withdraw(seat)
        case {"closer": closer, "hands": [*hands], "unopened": [*unopened], "in_hand": in_hand}:
            given = {seat: hand for seat, hand in enumerate(hands) if hand is not None}
            return board.record(closer, given, unopened=unopened, in_hand=in_hand)
    raise ValueError("not an entry")


@dataclass
class Sheet:
    names: list[str]
    rules: Rules
    entries: list[Entry] = field(default_factory=list)

    def boards(self) -> list[Scoreboard]:
        """The scoreboard at the start, and after each entry."""
        boards = [Scoreboard.new(len(self.names), self.rules)]
        for entry in self.entries:
            boards.append(enter(boards[-1], entry))
        return boards

    @property
    def board(self) -> Scoreboard:
        return self.boards()[-1]

    def seat_of(self, typed: str) -> int | None:
        """The player with this name, or the only one whose name starts like this."""
        names = [folded(name) for name in self.names]
        seats = [seat for seat, name in enumerate(names) if name == folded(typed)]
        seats = seats or [seat for seat, name in enumerate(names) if name.startswith(folded(typed))]
        if len(seats) > 1:
            raise UserError("which_player", names=", ".join(self.names[seat] for seat in seats))
        return seats[0] if seats else None


def folded(name: str) -> str:
    """Without case or accents, so that "nicolo" finds Nicolò."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")


def new_sheet(typed: Sequence[str], rules: Rules) -> Sheet:
    """A sheet for names with commas between them, or else one name to a word."""
    line = " ".join(typed)
    parts = re.split("[,;]", line) if re.search("[,;]", line) else typed
    names = [" ".join(part.split()) for part in parts if part.strip()]
    taken = {
        word
        for phrases in PHRASES.values()
        for words in phrases["score_keeper"]["commands"].values()
        for word in words
    }
    for name in names:
        if len(name) > LONGEST_NAME or not is_visible(name):
            raise UserError("bad_name", name=name[:30], longest=LONGEST_NAME)
        if folded(name) in taken:
            raise UserError("name_taken", name=name)
        taken.add(folded(name))
    Scoreboard.new(len(names), rules)  # It refuses too few players, or too many.
    return Sheet(names, rules)


def read_hand(typed: str, terminal: Terminal, rules: Rules) -> int | str:
    """Points ("27", "20+7"), or cards. Suits cost nothing, so "K Q 7" will do too."""
    if re.fullmatch(r"[0-9]{1,9}( ?\+ ?[0-9]{1,9})*", typed):
        return sum(map(int, typed.split("+")))
    bare_rank = r"(?i)(?<!\S)(10|[2-9AJQK])(?!\S)"
    if re.fullmatch(r"(?i)( |jk|joker|jolly|\*)*", re.sub(bare_rank, "", typed)):
        return hand_points(parse_cards(re.sub(bare_rank, r"\1♠", typed)), rules)
    if re.fullmatch(r"[-+.,;()0-9 ]*", typed) or not (cards := parse_cards(typed, terminal.lang)):
        raise UserError("how_to_score")
    return " ".join(map(str, cards))


class Keeper:
    def __init__(self, terminal: Terminal, file: SaveFile, sheet: Sheet) -> None:
        self.terminal, self.file, self.sheet = terminal, file, sheet

    def run(self) -> None:
        self.keep(self.sheet.entries)
        while True:
            board = self.sheet.board
            question = "ask_over" if board.is_over else "ask_closer"
            line = self.terminal.ask(question, round=len(board.results) + 1)
            try:
                if line:
                    self.obey(line)
            except (UserError, Scala40Error) as error:
                self.terminal.complain(error)

    def obey(self, line: str) -> None:
        terminal, sheet = self.terminal, self.sheet
        match terminal.command(line):
            case "help", "":
                terminal.say("help")
            case "rules", "":
                terminal.console.print(sheet.rules.describe(terminal.lang))
            case "sheet", "":
                self.show()
            case "undo", "":
                if not sheet.entries:
                    raise UserError("nothing_to_undo")
                self.keep(sheet.entries[:-1])
            case "void", "":
                self.add({"closer": None, "hands": [], "unopened": [], "in_hand": False})
            case "withdraw", "":
                raise UserError("withdraw_whom")
            case "withdraw", name:
                self.add({"withdraw": self.player(name)})
            case _:
                self.score_round(self.player(line))

    def player(self, typed: str) -> int:
        seat = self.sheet.seat_of(typed)
        if seat is None:
            raise self.terminal.not_understood(typed, self.sheet.names)
        if seat not in self.sheet.board.active:
            raise UserError("is_out", name=self.sheet.names[seat])
        return seat

    def score_round(self, closer: int) -> None:
        """Ask for hands until the scoreboard, which knows whose cards count, misses none."""
        terminal, board, names = self.terminal, self.sheet.board, self.sheet.names
        entry = {"closer": closer, "hands": [None] * len(names), "unopened": [], "in_hand": False}
        seat = missing_hand(board, entry)
        terminal.say("closed", name=names[closer])
        if not board.results:
            terminal.say("how_to_score", "dim")
        if board.rules.in_hand_doubles or board.rules.in_hand_bonus:
            entry["in_hand"] = terminal.confirm(lambda: self.ask_in_round("ask_in_hand"))
        while seat is not None:
            line = self.ask_in_round("ask_hand", name=names[seat])
            try:
                answered = self.with_answer(entry, seat, line)
                seat, entry = missing_hand(board, answered), answered
            except (UserError, Scala40Error) as error:
                terminal.complain(error)
        self.add(entry)

    def ask_in_round(self, key: str, **facts: object) -> str:
        while True:
            line = self.terminal.ask(key, **facts)
            match self.terminal.command(line):
                case "undo", "":
                    raise UserError("round_dropped")
                case "help", "":
                    self.terminal.say("how_to_score")
                case _:
                    return line

    def with_answer(self, entry: Entry, seat: int, line: str) -> Entry:
        if not line:
            raise UserError("how_to_score")
        if self.terminal.means(line, "no"):
            entry = entry | {"unopened": sorted({*entry["unopened"], seat})}
            if missing_hand(self.sheet.board, entry) == seat:
                self.terminal.say("cards_count")
            return entry
        hands = list(entry["hands"])
        hands[seat] = read_hand(line, self.terminal, self.sheet.rules)
        return entry | {"hands": hands}

    def add(self, entry: Entry) -> None:
        board = enter(self.sheet.board, entry)
        self.keep([*self.sheet.entries, entry])
        for seat in () if "withdraw" in entry else board.results[-1].came_back:
            name = self.sheet.names[seat]
            self.terminal.say("is_back", "yellow", name=name, total=board.totals[seat])

    def keep(self, entries: list[Entry]) -> None:
        sheet = self.sheet
        self.file.save({"names": sheet.names, "rules": to_dict(sheet.rules), "entries": entries})
        sheet.entries = entries
        self.show()

    def show(self) -> None:
        terminal, names, boards = self.terminal, self.sheet.names, self.sheet.boards()
        table = Table(box=box.ROUNDED, show_footer=True, padding=(0, 1 if len(names) < 5 else 0))
        table.add_column("", terminal.phrase("total"), style="dim")
        board = boards[-1]
        for seat, name in enumerate(names):
            total = Text(str(board.totals[seat]), "green" if seat in board.winners else "")
            if seat not in board.active:
                total = Text(f"{terminal.phrase('out')} {total}", "red")
            table.add_column(Text(name), total, justify="right", overflow="fold")
        for entry, before, after in zip(self.sheet.entries, boards, boards[1:], strict=False):
            if "withdraw" not in entry:
                cells = (
                    self.cell(after, s) if s in before.active else "" for s in range(len(names))
                )
                table.add_row(str(len(after.results)), *cells)
        if not table.rows:
            table.add_row(*(column.footer for column in table.columns))
            table.show_footer = False
        terminal.console.print(table)
        if board.is_over:
            winners = terminal.listed(names[seat] for seat in board.winners)
            terminal.say("wins" if len(board.winners) == 1 else "win", "bold green", names=winners)

    def cell(self, board: Scoreboard, seat: int) -> Text:
        """What the round did to this player, and the total after it."""
        result, phrase = board.results[-1], self.terminal.phrase
        note, style = f"+{result.points[seat]}", "dim"
        if seat == result.closer:
            note, style = phrase("closer"), "green"
        elif seat in result.came_back:
            note, style = f"{note} {phrase('came_back')}", "yellow"
        elif result.void:
            note = phrase("void")
        return Text.assemble((note, style), f" {board.totals[seat]:3}")


def missing_hand(board: Scoreboard, entry: Entry) -> int | None:
    try:
        enter(board, entry)
    except PositionError as error:
        if error.code != "missing_hand":
            raise
        return int(error.details["seat"])
    return None


def main(arguments: Sequence[str] | None = None) -> int:
    terminal = Terminal("score_keeper")
    parser = terminal.flags(arguments, "scala40-scores.json")
    parser.add_argument("names", nargs="*", help=terminal.phrase("flag_names"))
    flags = parser.parse_intermixed_args(arguments)
    file = SaveFile(flags.file, terminal)

    def restore(data: dict[str, Any]) -> Sheet:
        terminal.lang = flags.lang or data["lang"]
        match data:
            case {"names": [*names], "rules": rules, "entries": [*entries]}:
                sheet = Sheet(names, from_dict(rules, Rules), entries)
                if all(isinstance(name, str) and is_visible(name) for name in names):
                    sheet.boards()  # It refuses entries that cannot have happened.
                    return sheet
        raise ValueError("not a sheet")

    try:
        rules, sheet = read_rules(flags.rules), file.load(restore)
        if sheet is None or (flags.new and (sheet.board.is_over or file.may_replace())):
            sheet = new_sheet(flags.names, rules) if flags.names else ask_names(terminal, rules)
        elif (flags.rules and rules != sheet.rules) or (
            flags.names and new_sheet(flags.names, rules).names != sheet.names
        ):
            raise UserError("another_saved", file=file.path)
        terminal.say("welcome", "bold")
        Keeper(terminal, file, sheet).run()
    except (UserError, Scala40Error) as error:
        terminal.complain(error)
        return 1
    except (EOFError, KeyboardInterrupt):
        file.say_goodbye()
    return 0


def ask_names(terminal: Terminal, rules: Rules) -> Sheet:
    while True:
        line = terminal.ask("ask_names")
        try:
            return new_sheet(line.split(), rules)
        except (UserError, Scala40Error) as error:
            terminal.complain(error)


if __name__ == "__main__":
    sys.exit(main())
