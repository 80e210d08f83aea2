"""A scoreboard: a column for each side, a row for each round."""

from collections.abc import Sequence
from typing import NamedTuple

from scala40._game.scoreboard import Scoreboard
from scala40._game.seats import side_of
from scala40._lang.words import Lang
from scala40.svg._drawing import GREY, INK, PAPER, RED, Drawing, box, clipped, text
from scala40.svg._labels import LABELS, who_won

_GREEN, _RULE, _STRIPE = "#17693f", "#b9bec5", "#f3f1e8"
_FIRST, _COLUMN, _ROW, _MARGIN = 104, 124, 40, 12


class _Cell(NamedTuple):
    figure: str
    note: str = ""
    ink: str = INK


def draw_sheet(board: Scoreboard, names: Sequence[str], lang: Lang) -> Drawing:
    labels = LABELS[lang]
    sides = sorted({side_of(seat, board.rules) for seat in range(board.players)})
    rows = _rows(board, [side[0] for side in sides], lang)
    width = 2 * _MARGIN + _FIRST + _COLUMN * len(sides)
    top = _MARGIN + 14 + 18 * len(sides[0])
    height = top + _ROW * len(rows) + _MARGIN
    middles = [_MARGIN + _FIRST + _COLUMN * (column + 0.5) for column in range(len(sides))]
    parts = [
        box(0.5, 0.5, width - 1, height - 1, PAPER, radius=10, edge=_RULE),
        text(_MARGIN + 8, top - 11, labels["rounds"], 13, GREY),
    ]
    for x, side in zip(middles, sides, strict=True):
        for line, seat in enumerate(side):
            name = clipped(names[seat], _COLUMN - 8, 14)
            parts.append(
                text(x, _MARGIN + 21 + 18 * line, name, 14, INK, anchor="middle", bold=True)
            )
    for number, (label, *cells) in enumerate(rows):
        y, last = top + _ROW * number, number == len(rows) - 1
        if number % 2 and not last:
            parts.append(box(_MARGIN, y, width - 2 * _MARGIN, _ROW, _STRIPE))
        if last or not number:
            parts.append(box(_MARGIN, y, width - 2 * _MARGIN, 1, INK))
        parts.append(text(_MARGIN + 8, y + 20, label.figure, 13, label.ink, bold=last))
        if label.note:
            parts.append(text(_MARGIN + 8, y + 34, label.note, 11, GREY))
        for x, (figure, note, ink) in zip(middles, cells, strict=True):
            size = 17 if last and len(figure) < 10 else 14
            parts.append(text(x, y + 20, figure, size, ink, anchor="middle", bold=last))
            if note:
                parts.append(text(x, y + 34, note, 11, ink, anchor="middle"))
    totals = (
        f"{labels['and'].join(names[seat] for seat in side)} {board.totals[side[0]]}"
        + ("" if side[0] in board.active else f" ({labels['out']})")
        for side in sides
    )
    title = f"{labels['sheet']}: {', '.join(totals)}."
    if board.is_over:
        title += f" {who_won(board.winners, names, lang)}."
    return Drawing(width, height, title, "".join(parts))


def _rows(board: Scoreboard, seats: Sequence[int], lang: Lang) -> list[list[_Cell]]:
    labels, rules = LABELS[lang], board.rules
    rows, gone, sums = [], set[int](), dict.fromkeys(seats, 0)
    for number, result in enumerate(board.results, 1):
        row = [_Cell(str(number), labels["void"] if result.void else "", GREY)]
        closers = () if result.closer is None else side_of(result.closer, rules)
        for seat in seats:
            points, note, ink = result.points[seat], "", INK
            if seat in closers:
                points -= rules.in_hand_bonus * result.in_hand
                note, ink = labels["in_hand" if result.in_hand else "closer"], _GREEN
            elif seat in result.went_out:
                note, ink = labels["out"], RED
            elif seat in result.came_back:
                note, ink = labels["came_back"], RED
            elif seat in result.unopened and not result.void:
                note = labels["unopened"]
            sums[seat] += points
            row.append(_Cell("") if seat in gone else _Cell(_signed(points), note, ink))
        gone.update(result.went_out)
        rows.append(row)
    # Re-entries and starting totals are not in the rounds, and the columns must still add up.
    rest = [board.totals[seat] - sums[seat] for seat in seats]
    if any(rest):
        label = _Cell(labels["adjusted" if any(board.reentries) else "carried"], ink=GREY)
        at = len(rows) if any(board.reentries) else 0
        rows.insert(at, [label, *(_Cell(_signed(points), ink=GREY) for points in rest)])
    limit = "" if rules.limit is None else labels["limit"].format(rules.limit)
    return [*rows, [_Cell(labels["total"], limit), *(_total(board, seat, lang) for seat in seats)]]


def _signed(points: int) -> str:
    return str(points).replace("-", "−") if points else "–"


def _total(board: Scoreboard, seat: int, lang: Lang) -> _Cell:
    total = str(board.totals[seat]).replace("-", "−")
    if seat in board.winners:
        return _Cell(total, LABELS[lang]["won"], _GREEN)
    return _Cell(total) if seat in board.active else _Cell(total, LABELS[lang]["out"], RED)
