"""A scoreboard: a column for each side, and a row for each of its lines."""

from collections.abc import Sequence
from textwrap import wrap

from scala40 import Lang, Scoreboard
from scala40._match.captions import who_won
from scala40._sheet.printed import Cell, printed_rows, side_names
from scala40._sheet.scoreboard import ledger_of
from scala40._values.errors import words_of
from scala40.svg._drawing import GREY, INK, PAGE, PAPER, RED, Drawing, box, clipped, text

_GREEN, _RULE, _STRIPE = "#17693f", "#b9bec5", "#f3f1e8"
_FIRST, _NARROWEST, _WIDEST, _MARGIN, _LINE = 88, 68, 124, 6, 14
_INKS = {"closed": _GREEN, "in_hand": _GREEN, "won": _GREEN, "out": RED, "came_back": RED}


def draw_sheet(board: Scoreboard, names: Sequence[str], lang: Lang) -> Drawing:
    phrases, sides = words_of(lang).phrases, board.sides
    rows = printed_rows(ledger_of(board), lang)
    digits = max(len(str(cell.figure or 0)) for row in rows for cell in row.cells)
    share = (PAGE - 2 * _MARGIN - _FIRST) // len(sides)
    column = max(min(share, _WIDEST), _NARROWEST, 10 * digits + 4)
    room = _FIRST + column * len(sides)
    middles = [_MARGIN + _FIRST + column * (at + 0.5) for at in range(len(sides))]
    heads = [[line for seat in side for line in _name_lines(names[seat], column)] for side in sides]
    y = _MARGIN + 14 + 18 * max(map(len, heads))
    parts = [text(_MARGIN + 4, y - 11, phrases["sheet.round"], 13, GREY)]
    for x, head in zip(middles, heads, strict=True):
        for at, line in enumerate(head):
            parts.append(text(x, _MARGIN + 21 + 18 * at, line, 13, INK, anchor="middle", bold=True))
    for number, (label, cells, remark, _) in enumerate(rows):
        last = number == len(rows) - 1
        notes = [
            wrap(phrases[f"sheet.{cell.note}"], column // 7) if cell.note else [] for cell in cells
        ]
        height = 28 + _LINE * max(1, *map(len, notes))
        if number % 2 and not last:
            parts.append(box(_MARGIN, y, room, height, _STRIPE))
        if last or not number:
            parts.append(box(_MARGIN, y, room, 1, INK))
        parts.append(text(_MARGIN + 4, y + 20, label, 13, INK if last else GREY, bold=last))
        if remark:
            parts.append(text(_MARGIN + 4, y + 35, remark, 13, GREY))
        for x, cell, note in zip(middles, cells, notes, strict=True):
            parts.append(_cell(x, y + 20, cell, note, last))
        y += height
    width, height = room + 2 * _MARGIN, y + _MARGIN
    paper = box(0.5, 0.5, width - 1, height - 1, PAPER, radius=10, edge=_RULE)
    return Drawing(width, height, _title(board, names, lang), paper + "".join(parts))


def _name_lines(name: str, column: int) -> list[str]:
    """A long name gets a second line, so that "player 1" and "player 2" keep their numbers."""
    lines = [name] if clipped(name, column - 12, 13) == name else name.split(maxsplit=1)
    return [clipped(line, column - 3, 13) for line in lines]


def _cell(x: float, y: float, cell: Cell, note: Sequence[str], is_total: bool) -> str:
    """The figure, and under it the lines of its note."""
    figure, ink = _figure(cell, is_total), _INKS.get(cell.note, INK)
    parts = []
    if figure:
        parts.append(
            text(x, y, figure, 17 if is_total else 15, ink, anchor="middle", bold=is_total)
        )
        y += _LINE + 1
    for at, line in enumerate(note):
        parts.append(text(x, y + _LINE * at, line, 13, ink, anchor="middle"))
    return "".join(parts)


def _figure(cell: Cell, is_total: bool) -> str:
    if cell.figure is None:
        return ""
    return str(cell.figure).replace("-", "−") if cell.figure or is_total else "–"


def _title(board: Scoreboard, names: Sequence[str], lang: Lang) -> str:
    phrases = words_of(lang).phrases
    totals = (
        f"{name} {board.totals[seat]}" + f" ({phrases['sheet.out']})" * (seat not in board.active)
        for name, (seat, *_) in zip(side_names(board.rules, names, lang), board.sides, strict=True)
    )
    title = f"{phrases['sheet.title']}: {', '.join(totals)}."
    return f"{title} {who_won(board.winners, names, lang)}." if board.is_over else title
