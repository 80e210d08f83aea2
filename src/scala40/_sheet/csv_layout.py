"""Where things stand in a CSV file: the names, the figures, the labels and the notes."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from scala40._sheet.paper import as_figure
from scala40._sheet.printed import unguarded
from scala40._values.errors import FormatError, about
from scala40._values.option_kinds import whole_number
from scala40._values.places import Place
from scala40._values.seats import MAX_PLAYERS
from scala40._words import languages
from scala40._words.messages import quote
from scala40._words.typography import plain

MAX_SIZE = 4 * 2**20
MAX_CELLS = 300_000

_DATE = re.compile(r"[0-9]([-/.])\w{1,9}\1[0-9]")

#: The cells of a row that are not empty, by their column.
Cells = dict[int, str]


class Entry(NamedTuple):
    """A row below the names."""

    number: int
    #: What stands before the figures, such as a round's number, a date or "Total".
    label: str
    #: Its cell in the column that numbers the rounds, and the number in that.
    numbered: str
    round_number: int | None
    figures: list[int | None]
    notes: list[str]


class Sheet(NamedTuple):
    #: The number of the row of names.
    top: int
    heading: Cells
    #: The columns that hold figures.
    columns: list[int]
    #: The column that numbers the rounds, or -1.
    numbering: int
    entries: list[Entry]

    def cell(self, seat: int, row: int) -> Place:
        """Where this seat's figure stands. Partners may share a column."""
        return cell_at(self.columns[seat % len(self.columns)], row)


def cell_at(column: int, row: int) -> Place:
    """A cell, named as a spreadsheet names it."""
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return Place(f"{letters}{row}")


def words_for(key: str) -> set[str]:
    """What a sheet in any language may write for this, in small letters."""
    lists = (
        words.phrases.get(k, "") for words in languages().values() for k in (key, f"{key}.also")
    )
    return {word for listed in lists for word in listed.lower().split(", ") if word}


_ROUND_WORDS = "|".join(map(re.escape, words_for("sheet.round")))
_ROUND = re.compile(
    rf"(?i)(?:{_ROUND_WORDS})? ?([0-9][0-9.,]*?)(?:[.)°ºªao^]|st|nd|rd|th)? ?(?:{_ROUND_WORDS})?"
)


def sheet_in(text: str) -> Sheet:
    if len(text) > MAX_SIZE:
        raise FormatError("data_too_large", limit=MAX_SIZE)
    text = text.removeprefix("\ufeff")
    rows = dict(_rows(text, max("\t;,", key=lambda separator: _fit(text, separator))))
    top = _row_of_names(rows)
    heading, body = rows[top], {number: row for number, row in rows.items() if number > top}
    columns, numbering = _columns(heading, body, top)
    entries = []
    for number, row in body.items():
        figures = [_figure(row.get(column, ""), column, number) for column in columns]
        label = " ".join(cell for column, cell in row.items() if column < columns[0])
        notes = [unguarded(cell) for column, cell in row.items() if column not in columns]
        numbered = row.get(numbering, "")
        entries.append(Entry(number, label, numbered, _round_number(numbered), figures, notes))
    # Headings such as "Round 1", beside labels such as "Anna", mean a row for each player.
    are_rounds = all(heading[column].endswith(str(n)) for n, column in enumerate(columns, 1))
    are_names = entries and all(re.fullmatch(r"\D+", entry.label) for entry in entries)
    if are_rounds and are_names and min(heading) == columns[0]:
        raise cell_at(columns[0], top).error("no_names")
    names = {column: unguarded(cell) for column, cell in heading.items()}
    return Sheet(top, names, columns, numbering, entries)


def _reader(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _fit(text: str, separator: str) -> tuple[int, int]:
    """The separator is the one that sets the most figures apart, or else the most cells."""
    cells = [cell for row in _reader(text.lstrip()[: 2**14], separator, False) for cell in row]
    return sum(_number(cell) is not None for cell in cells), len(cells)


def _rows(text: str, separator: str) -> Iterator[tuple[int, Cells]]:
    number = count = 0
    try:
        for number, row in enumerate(_reader(text, separator, True), 1):
            filled = ((column, cell) for column, cell in enumerate(row) if cell.strip())
            if cells := dict(islice(filled, MAX_CELLS + 1)):
                if (count := count + len(cells)) > MAX_CELLS:
                    raise FormatError("too_many_cells", limit=MAX_CELLS)
                yield number, {column: " ".join(cell.split()) for column, cell in cells.items()}
    except csv.Error:
        raise FormatError("bad_csv", line=number + 1) from None


def _row_of_names(rows: dict[int, Cells]) -> int:
    """It is the last row of words above the figures. Whatever stands above it is a title."""
    top, labels = None, words_for("sheet.withdrawal") | words_for("sheet.finish")
    for number, row in rows.items():
        words = [cell for cell in row.values() if not re.fullmatch(r"[-+.,/ 0-9]*", plain(cell))]
        if top and (len(row) - len(words) > 1 or (words and words[0].lower() in labels)):
            break
        if len(row) == len(words) > 1:
            top = number
    if top is None:
        raise FormatError("no_names")
    return top


def _columns(heading: Cells, body: dict[int, Cells], top: int) -> tuple[list[int], int]:
    """The columns of figures, and the one that numbers the rounds."""
    rounds, numbering = words_for("sheet.round"), -1
    labels = rounds | words_for("sheet.date")
    others = labels | words_for("sheet.notes") | words_for("sheet.total")
    filled: dict[int, Cells] = {column: {} for column in heading}
    for number, cells in body.items():
        for column, cell in cells.items():
            filled.setdefault(column, {})[number] = cell
    ours, columns = _written_by_to_csv(heading, body), list[int]()
    for column, cells in sorted(filled.items()):
        name = heading.get(column, "").lower()
        numbers = {row: n for row, cell in cells.items() if (n := _number(cell)) is not None}
        if column in ours or (name and name not in others):
            counts = len(numbers) > 1 and [*numbers.values()] == [*range(1, len(numbers) + 1)]
            may_be_label = (counts and numbering < 0) or any(map(_DATE.search, cells.values()))
            if may_be_label and not columns and not ours:
                raise cell_at(column, top).error("unclear_column", word=quote(heading[column]))
            columns.append(column)
        elif not name and numbers and (columns or 0 in numbers.values()):
            raise cell_at(column, top).error("unnamed_column")
        elif name in labels - rounds and _could_be_points([*numbers.values()], bool(columns)):
            word = quote(heading[column])
            raise about("named", cell_at(column, top).error("unclear_column", word=word))
        elif not name or name in labels:
            for (_, earlier), (row, later) in pairwise(numbers.items()):
                if later < earlier:
                    raise cell_at(column, row).error("rounds_out_of_order", word=quote(later))
            if (name in rounds or not (name or columns)) and any(
                map(_round_number, cells.values())
            ):
                numbering = column
    if not columns:
        raise FormatError("no_names")
    if len(columns) > MAX_PLAYERS:
        raise cell_at(columns[MAX_PLAYERS], top).error("bad_player_count", word=quote(len(columns)))
    return columns, numbering


def _could_be_points(numbers: list[int], is_after_a_player: bool) -> bool:
    """A player may be called Day or Ora. A spreadsheet's number for a date is far larger."""
    return 0 in numbers or (is_after_a_player and any(number < 1000 for number in numbers))


def _written_by_to_csv(heading: Cells, body: dict[int, Cells]) -> set[int]:
    """There a player may have any name, even "Date", and has a total in the last row."""
    first, *middle, last = heading
    ends = [(w.phrases["sheet.round"], w.phrases["sheet.notes"]) for w in languages().values()]
    totals = body[max(body)] if body and (heading[first], heading[last]) in ends else {}
    if totals.get(first, "").lower() not in words_for("sheet.total"):
        return set()
    return {column for column in middle if _number(totals.get(column, "")) is not None}


def _number(cell: str) -> int | None:
    return whole_number(plain(cell).replace(",", "."))


def _round_number(cell: str) -> int | None:
    """From a cell such as "2", "2nd" or "Round 2"."""
    found = _ROUND.fullmatch(cell)
    return _number(found[1]) if found else None


def _figure(cell: str, column: int, row: int) -> int | None:
    if (figure := _number(cell)) is not None:
        return figure
    with cell_at(column, row).blamed():
        return as_figure(cell)
