"""A scoreboard: a column for each side, and a row for each of its lines."""

from collections.abc import Sequence

from scala40 import Lang, Scoreboard
from scala40._game.captions import who_won
from scala40._game.printed_sheet import Cell, printed_rows, side_names
from scala40._game.scoreboard import ledger_of
from scala40._values.errors import words_of
from scala40.svg._drawing import GREY, INK, PAPER, RED, Drawing, box, clipped, text

_GREEN, _RULE, _STRIPE = "#17693f", "#b9bec5", "#f3f1e8"
_FIRST, _COLUMN, _ROW, _MARGIN = 104, 124, 40, 12
_INKS = {"closed": _GREEN, "in_hand": _GREEN, "won": _GREEN, "out": RED, "came_back": RED}


def draw_sheet(board: Scoreboard, names: Sequence[str], lang: Lang) -> Drawing:
    phrases, sides = words_of(lang).phrases, board.sides
    rows = printed_rows(ledger_of(board), lang)
    width = 2 * _MARGIN + _FIRST + _COLUMN * len(sides)
    top = _MARGIN + 14 + 18 * len(sides[0])
    height = top + _ROW * len(rows) + _MARGIN
    middles = [_MARGIN + _FIRST + _COLUMN * (column + 0.5) for column in range(len(sides))]
    parts = [
        box(0.5, 0.5, width - 1, height - 1, PAPER, radius=10, edge=_RULE),
        text(_MARGIN + 8, top - 11, phrases["sheet.round"], 13, GREY),
    ]
    for x, side in zip(middles, sides, strict=True):
        for line, seat in enumerate(side):
            name = clipped(names[seat], _COLUMN - 8, 14)
            parts.append(
                text(x, _MARGIN + 21 + 18 * line, name, 14, INK, anchor="middle", bold=True)
            )
    for number, (label, cells, remark) in enumerate(rows):
        y, last = top + _ROW * number, number == len(rows) - 1
        if number % 2 and not last:
            parts.append(box(_MARGIN, y, width - 2 * _MARGIN, _ROW, _STRIPE))
        if last or not number:
            parts.append(box(_MARGIN, y, width - 2 * _MARGIN, 1, INK))
        parts.append(text(_MARGIN + 8, y + 20, label, 13, INK if last else GREY, bold=last))
        if remark:
            parts.append(text(_MARGIN + 8, y + 34, remark, 11, GREY))
        for x, cell in zip(middles, cells, strict=True):
            figure, ink = _figure(cell, last), _INKS.get(cell.note, INK)
            size = 17 if last and len(figure) < 10 else 14
            if figure:
                parts.append(text(x, y + 20, figure, size, ink, anchor="middle", bold=last))
            if cell.note:
                note = phrases[f"sheet.{cell.note}"]
                parts.append(text(x, y + (34 if figure else 20), note, 11, ink, anchor="middle"))
    return Drawing(width, height, _title(board, names, lang), "".join(parts))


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
