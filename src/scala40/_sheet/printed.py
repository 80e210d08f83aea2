"""A sheet's rows laid out for people: a column for each side, as plain text or as CSV."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple, cast

from scala40._sheet.hindsight import KINDS, history
from scala40._sheet.ledger import Ledger
from scala40._sheet.line_kinds import Charge, Leave, RoundLine, Step
from scala40._sheet.standing import Standing
from scala40._values.errors import words_of
from scala40._values.rules import Rules
from scala40._values.seats import Seats, sides_of
from scala40._words.columns import in_columns
from scala40._words.language import Lang

# A cell may begin at any separator, since a spreadsheet may split at another one than we wrote.
_SEPARATOR = r"""[,;\t][ "]*"""
_RISKY = "[-=+@－＝＋＠']"


class Cell(NamedTuple):
    #: ``None`` for a side that has no part in the row.
    figure: int | None
    #: The key of what is noted beside the figure, as in the phrase ``sheet.closed``.
    note: str = ""
    #: Further notes, each with a number. Reading the sheet back needs them, and a picture does not.
    counts: Mapping[str, int] = {}


class PrintedRow(NamedTuple):
    label: int | str
    cells: list[Cell]
    remark: str = ""
    #: As in a `Cell`.
    counts: Mapping[str, int] = {}


def printed_rows(ledger: Ledger, lang: Lang) -> list[PrintedRow]:
    """A row of changes for each line, and last the totals that they add up to."""
    phrases, now, limit = words_of(lang).phrases, ledger.now, ledger.rules.limit
    sides = sides_of(len(now.totals), ledger.rules)
    rows, before = [], ledger.start
    if ledger.has_start_row:
        cells = [_start_cell(before, seat) for seat, *_ in sides]
        rows.append(PrintedRow(phrases["sheet.start"], cells, "", {"played": before.rounds_played}))
    for step in history(ledger):
        result, kind = step.result, KINDS[type(step.line)]
        label = step.after.rounds_played if result else phrases[f"sheet.{kind}"]
        remark = phrases["sheet.void"] if result and result.void else ""
        rows.append(PrintedRow(label, [_cell(before, step, side) for side in sides], remark))
        before = step.after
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


def _start_cell(start: Standing, seat: int) -> Cell:
    if seat >= len(start.totals):
        return Cell(None)
    counts = {"reentries": start.reentries[seat], "closes": start.rounds_won[seat]}
    return Cell(start.totals[seat], "" if seat in start.active else "out", counts)


def _cell(before: Standing, step: Step, side: Seats) -> Cell:
    seat, (line, after, went_out, result, _) = side[0], step
    if seat >= len(before.totals):
        return Cell(after.totals[seat] if seat in after.active else None)
    change = after.totals[seat] - before.totals[seat]
    if isinstance(line, Leave) and seat in line.side:
        return Cell(None, "out")
    if not isinstance(line, RoundLine | Charge) or seat not in before.active:
        return Cell(change or None)
    if seat in went_out:
        return Cell(change, "out")
    if after.reentries[seat] > before.reentries[seat]:
        paid = result.points if result else cast(Charge, line).points
        return Cell(change, "came_back", {"paid": paid[seat]})
    if result is None:
        return Cell(change)
    if seat in result.absent:
        return Cell(None, "absent")
    if result.closer in side:
        return Cell(change, "in_hand" if result.in_hand else "closed")
    return Cell(change, "unopened" if seat in result.unopened and not result.void else "")


def _table(ledger: Ledger, names: Sequence[str], lang: Lang) -> list[list[int | str | None]]:
    """The headings and then the rows, with all of a row's notes in a last column."""
    phrases, sides = words_of(lang).phrases, _told_apart(side_names(ledger.rules, names, lang))
    return [
        [phrases["sheet.round"], *sides, phrases["sheet.notes"]],
        *(
            [row.label, *(cell.figure for cell in row.cells), _notes(row, sides, phrases)]
            for row in printed_rows(ledger, lang)
        ),
    ]


def _told_apart(names: Sequence[str]) -> list[str]:
    """Notes name their side, so a second Marco is "Marco (2)"."""
    headings: list[str] = []
    for name in names:
        numbered = (f"{name} ({number})" for number in count(2))
        headings.append(next(it for it in chain([name], numbered) if it not in headings))
    return headings


def _notes(row: PrintedRow, sides: Sequence[str], phrases: Mapping[str, str]) -> str:
    def counted(counts: Mapping[str, int]) -> list[str]:
        return [f"{phrases[f'sheet.{note}']} {number}" for note, number in counts.items() if number]

    cells = list(zip(sides, row.cells, strict=True))
    notes = [f"{side}: {phrases[f'sheet.{cell.note}']}" for side, cell in cells if cell.note]
    notes += [f"{side}: {note}" for side, cell in cells for note in counted(cell.counts)]
    return "; ".join(filter(None, (*notes, row.remark, *counted(row.counts))))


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
