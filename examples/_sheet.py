"""The score sheet as both programs show it, with a column for each side."""

from collections.abc import Sequence

from _console import Terminal
from rich import box
from rich.table import Table
from rich.text import Text

from scala40 import Row, Scoreboard


def show_sheet(terminal: Terminal, board: Scoreboard, names: Sequence[str]) -> None:
    """Each cell has what its row changed and the total after it, so every column adds up."""
    table = Table(box=box.ROUNDED, show_footer=True, padding=(0, 1 if len(board.sides) < 5 else 0))
    table.add_column("", terminal.phrase("total"), style="dim", no_wrap=True)
    for side in board.sides:
        heading = Text(terminal.listed(names[seat] for seat in side))
        table.add_column(heading, total(terminal, board, side[0]), justify="right", overflow="fold")
    round_number = board.rounds_played - len(board.results)
    for row in board.rows():
        round_number += row.kind == "round"
        if row.result or any(row.changes):
            cells = [_cell(terminal, row, side) for side in board.sides]
            table.add_row(_label(terminal, row, round_number), *cells)
    if not table.rows:
        table.add_row(*(column.footer for column in table.columns))
        table.show_footer = False
    terminal.console.print(table)


def total(terminal: Terminal, board: Scoreboard, seat: int) -> Text:
    """The seat's total, and the rounds that it has closed if those can win the game."""
    if seat not in board.active:
        return Text(f"{terminal.phrase('out')} {board.totals[seat]}", "red")
    shown = Text(str(board.totals[seat]), "bold green" if seat in board.winners else "bold")
    if needed := board.rules.rounds_to_win:
        shown += "\n" + terminal.phrase("rounds_won", count=board.rounds_won[seat], needed=needed)
    return shown


def _label(terminal: Terminal, row: Row, round_number: int) -> str:
    if row.result is None:
        return ""
    return f"{round_number} {terminal.phrase('void')}" if row.result.void else str(round_number)


def _cell(terminal: Terminal, row: Row, side: Sequence[int]) -> Text:
    seat, result, phrase = side[0], row.result, terminal.phrase
    change, note, style = row.changes[seat], "", "dim"
    if result is None:
        note = phrase("joined") if row.kind == "join" and change else ""
    elif result.closer in side:
        note, style = phrase("closer"), "green"
    elif seat in result.absent:
        note = phrase("sat_out")
    elif seat in result.came_back:
        # First what was paid, and then what the re-entry took off.
        paid = result.points[seat]
        change, note, style = change - paid, f"{paid:+} {phrase('came_back')}", "yellow"
    words = f"{note} {change:+}".lstrip() if change else note
    return Text.assemble((words, style), f" {row.totals[seat]:3}") if words else Text()
