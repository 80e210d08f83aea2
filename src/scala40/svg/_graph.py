"""A review: the chance of winning after each decision, with the mistakes marked."""

from collections.abc import Sequence
from itertools import groupby

from scala40 import Lang
from scala40._values.errors import words_of
from scala40.coach._judgement import Grade, Judgement
from scala40.coach._summary import Summary
from scala40.svg._drawing import GOLD, GREY, INK, PAGE, PAPER, RED, Drawing, box, shape, text

_BLUE, _ORANGE, _RULE, _STRIPE = "#1f5fa8", "#e07612", "#b9bec5", "#f3f1e8"
_WIDTH, _HEIGHT = PAGE, 300
_LEFT, _RIGHT, _TOP, _BOTTOM = 48, PAGE - 12, 40, 240
# The marks differ in shape as well as in colour.
_MARKS: dict[Grade, tuple[str, float, str]] = {
    "inaccuracy": ("M-50 0A50 50 0 1 0 50 0A50 50 0 1 0-50 0Z", 7, GOLD),
    "mistake": ("M0-50L50 0L0 50L-50 0Z", 11, _ORANGE),
    "blunder": ("M-50-40H50L0 50Z", 13, RED),
}


def draw_review(review: Sequence[Judgement], lang: Lang, summary: Summary | None = None) -> Drawing:
    """With a summary, the line runs from its start to its end, and its figures stand below."""
    labels, step = words_of(lang).labels, (_RIGHT - _LEFT) / (len(review) or 1)
    height = _HEIGHT + 24 * (summary is not None)
    points = [
        (_LEFT + step * (at + 0.5), _height(judgement.chances.winning))
        for at, judgement in enumerate(review)
    ]
    parts = [
        box(0.5, 0.5, _WIDTH - 1, height - 1, PAPER, radius=10, edge=_RULE),
        text(14, 26, labels["review"], 14, INK, bold=True),
        *_rounds(review, step, labels["round"]),
    ]
    for percent in range(0, 101, 25):
        y = _height(percent / 100)
        parts.append(box(_LEFT, y - 0.5, _RIGHT - _LEFT, 1, GREY if percent == 50 else _RULE))
        parts.append(text(_LEFT - 6, y + 4, f"{percent}%", 12, GREY, anchor="end"))
    if summary is None:
        course = [points[0], *points]  # so that a review of one decision still shows a dot
    else:
        course = [(_LEFT, _height(summary.start)), *points, (_RIGHT, _height(summary.end))]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in course)
    parts.append(
        f'<polyline points="{line}" fill="none" stroke="{_BLUE}" stroke-width="2" '
        'stroke-linejoin="round" stroke-linecap="round"/>'
    )
    for at, ((x, y), judgement) in enumerate(zip(points, review, strict=True)):
        if judgement.grade in _MARKS:
            could = _height(judgement.chances.winning + judgement.loss)
            parts.append(box(round(x - 0.75, 1), could, 1.5, round(y - could, 1), INK))
            parts.append(_mark(judgement.grade, round(x, 1), y))
            # A page can make this unseen circle a button.
            parts.append(f'<circle data-judgement="{at}" cx="{x:.1f}" cy="{y}" r="9" fill="none"/>')
    counts = []
    for column, grade in enumerate(_MARKS):
        count = sum(judgement.grade == grade for judgement in review)
        counts.append(labels[grade].format(count))
        x = 20 + 136 * column
        parts += [_mark(grade, x, _HEIGHT - 20), text(x + 14, _HEIGHT - 16, counts[-1], 13, INK)]
    if summary is not None:
        start, lost, end = (
            round(100 * each) for each in (summary.start, summary.lost, summary.end)
        )
        choices, luck = (f"{change:+}".replace("-", "−") for change in (-lost, end - start + lost))
        counts.append(labels["summary"].format(start=start, choices=choices, luck=luck, end=end))
        parts.append(text(14, height - 16, counts[-1], 13, INK, bold=True))
    return Drawing(_WIDTH, height, ". ".join([labels["review"], *counts]), "".join(parts))


def _rounds(review: Sequence[Judgement], step: float, label: str) -> list[str]:
    """A band for each round, with as much of its name as there is room for."""
    parts, x, free = [], float(_LEFT), 0.0
    for band, (number, group) in enumerate(groupby(review, lambda each: each.round_number)):
        width = step * len(list(group))
        if band % 2:
            parts.append(box(round(x, 1), _TOP, round(width, 1), _BOTTOM - _TOP, _STRIPE))
        name = label.format(number)
        name = name if 7 * len(name) <= width else str(number)
        middle = round(x + width / 2, 1)
        if middle - 4 * len(name) >= free:
            parts.append(text(middle, _BOTTOM + 17, name, 12, GREY, anchor="middle"))
            free = middle + 3 * len(name)
        x += width
    return parts


def _mark(grade: Grade, x: float, y: float) -> str:
    path, size, colour = _MARKS[grade]
    return shape(path, x, y, size + 2.5, INK) + shape(path, x, y, size, colour)


def _height(chance: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * chance, 1)
