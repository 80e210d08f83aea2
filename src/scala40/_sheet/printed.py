"""A sheet's rows laid out for people: a column for each side, as plain text or as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from scala40._sheet.hindsight import NotedRow, noted_rows
from scala40._sheet.ledger import Ledger
from scala40._sheet.standing import Standing
from scala40._values.errors import words_of
from scala40._values.rules import Rules
from scala40._values.seats import Seats, sides_of
from scala40._words.columns import in_columns
from scala40._words.language import Lang

# A cell may begin at any separator, since a spreadsheet may split at another one than we wrote.
_SEPARATOR = r"""[,;\t][ "]*"""
_RISKY = "[-=+@－＝＋＠']"
#: The notes with a number that a table of text has, and a picture has not.
HIDDEN = ("paid", "reentries", "closes", "played")


class Cell(NamedTuple):
    #: ``None`` for a side that has no part in the row.
    figure: int | None
    #: The key of what is noted beside the figure, as in the phrase ``sheet.closed``.
    note: str = ""


class PrintedRow(NamedTuple):
    label: int | str
    cells: list[Cell]
    remark: str = ""


def printed_rows(ledger: Ledger, lang: Lang) -> list[PrintedRow]:
    """A row of changes for each line, and last the totals that they add up to."""
    phrases, now, limit = words_of(lang).phrases, ledger.now, ledger.rules.limit
    sides = sides_of(len(now.totals), ledger.rules)
    rows = []
    for noted in noted_rows(ledger):
        result = noted.row.result
        label = noted.rounds_played if result else phrases[f"sheet.{noted.row.kind}"]
        remark = phrases["sheet.void"] if result and result.void else ""
        rows.append(PrintedRow(label, [_cell(noted, side) for side in sides], remark))
    totals = [
        Cell(now.totals[seat], "won" if seat in now.winners else "out" * (seat not in now.active))
        for seat, *_ in sides
    ]
    remark = "" if limit is None else phrases["sheet.limit"].format(limit)
    return [*rows, PrintedRow(phrases["sheet.total"], totals, remark)]


def side_names(rules: Rules, names: Sequence[str], lang: Lang) -> list[str]:
    between = words_of(lang).phrases["sheet.and"]
    return [between.join(names[s] for s in side) for side in sides_of(len(names), rules)]


def as_text(ledger: Ledger, names: Sequence[str], lang: Lang) -> str:
    table = [["" if cell is None else str(cell) for cell in r] for r in _table(ledger, names, lang)]
    return in_columns(table, f"<{'>' * (len(table[0]) - 2)}<")


def as_csv(ledger: Ledger, names: Sequence[str], lang: Lang) -> str:
    text = io.StringIO()
    # Quotes keep a name whole where a spreadsheet splits at commas and semicolons alike.
    writer = csv.writer(
        text,
        delimiter=words_of(lang).phrases["sheet.separator"],
        quoting=csv.QUOTE_NONNUMERIC,
        lineterminator="\n",
    )
    for row in _table(ledger, names, lang):
        writer.writerow(guarded(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue()


def _hidden_notes(
    noted: NotedRow, start: Standing, sides: Sequence[str], phrases: Mapping[str, str]
) -> Iterator[str]:
    """What a row's cells do not show, and reading it back needs."""
    figures: dict[str, Iterable[tuple[int, int]]] = {"paid": noted.came_back.items()}
    if is_start := noted.row.kind == "start":
        figures = {"reentries": enumerate(start.reentries), "closes": enumerate(start.rounds_won)}
    for note, by_seat in figures.items():
        for seat, figure in by_seat:
            if figure and seat < len(sides):
                yield f"{sides[seat]}: {phrases[f'sheet.{note}']} {figure}"
    if is_start and start.rounds_played:
        yield f"{phrases['sheet.played']} {start.rounds_played}"


def _cell(noted: NotedRow, side: Seats) -> Cell:
    seat, result = side[0], noted.row.result
    change = noted.row.changes[seat]
    if seat not in noted.seats and not change:
        return Cell(None)
    if seat in noted.went_out:
        return Cell(None if noted.row.kind == "withdrawal" else change, "out")
    if seat in noted.came_back:
        return Cell(change, "came_back")
    if result is None:
        return Cell(change)
    if seat in result.absent:
        return Cell(None, "absent")
    if result.closer in side:
        return Cell(change, "in_hand" if result.in_hand else "closed")
    return Cell(change, "unopened" if seat in result.unopened and not result.void else "")


def _table(ledger: Ledger, names: Sequence[str], lang: Lang) -> list[list[int | str | None]]:
    """The headings and then the rows, with all of a row's notes in a last column."""
    phrases, sides = words_of(lang).phrases, side_names(ledger.rules, names, lang)
    table: list[list[int | str | None]] = [
        [phrases["sheet.round"], *sides, phrases["sheet.notes"]],
        *(
            [row.label, *(cell.figure for cell in row.cells), _notes(row, sides, phrases)]
            for row in printed_rows(ledger, lang)
        ),
    ]
    for row, noted in zip(table[1:-1], noted_rows(ledger), strict=True):
        hidden = _hidden_notes(noted, ledger.start, sides, phrases)
        row[-1] = "; ".join(filter(None, (str(row[-1]), *hidden)))
    return table


def _notes(row: PrintedRow, sides: Sequence[str], phrases: Mapping[str, str]) -> str:
    noted = zip(sides, row.cells, strict=True)
    notes = [f"{side}: {phrases[f'sheet.{cell.note}']}" for side, cell in noted if cell.note]
    return "; ".join(filter(None, (*notes, row.remark)))


def guarded(text: str) -> str:
    """With an apostrophe wherever a spreadsheet might begin a formula, or read a number or date.

    An apostrophe that already stands in such a place gets one too, so `unguarded` is exact.
    """
    text = re.sub(f"({_SEPARATOR})(?={_RISKY})", r"\1'", text)
    return f"'{text}" if text and not text[0].isalpha() else text


def unguarded(cell: str) -> str:
    """The text that `guarded` made this cell from."""
    text = cell[1:] if cell[:1] == "'" and not cell[1:2].isalpha() else cell
    return re.sub(f"({_SEPARATOR})'(?={_RISKY})", r"\1", text)
