"""The few SVG elements that the pictures are made of."""

import unicodedata
from collections.abc import Iterator, Sequence
from html import escape
from typing import Literal, NamedTuple

from scala40 import Lang

INK, GREY, PAPER, RED, GOLD = "#1c2128", "#5c6570", "#fffefa", "#c4212b", "#ffd36b"

#: Pictures keep near this width, so that a phone hardly shrinks their labels.
PAGE = 420

_FONTS = "'Helvetica Neue', Helvetica, Arial, 'Liberation Sans', sans-serif"


class Drawing(NamedTuple):
    width: float
    height: float
    title: str
    body: str

    def document(self, lang: Lang) -> str:
        width, height = f"{self.width:.0f}", f"{self.height:.0f}"
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img" lang="{lang}" font-family="{_FONTS}" '
            f'direction="ltr" style="max-width:100%;height:auto">'
            f"<title>{escape(self.title)}</title>{self.body}</svg>"
        )


def box(
    x: float,
    y: float,
    width: float,
    height: float,
    fill: str,
    *,
    radius: float = 0,
    edge: str = "",
    edge_width: float = 1,
) -> str:
    stroke = f' stroke="{edge}" stroke-width="{edge_width:g}"' if edge else ""
    return (
        f'<rect x="{x:.7g}" y="{y:.7g}" width="{width:.7g}" height="{height:.7g}" '
        f'rx="{radius:g}" fill="{fill}"{stroke}/>'
    )


def text(
    x: float,
    y: float,
    words: object,
    size: float,
    fill: str,
    *,
    anchor: Literal["start", "middle", "end"] = "start",
    bold: bool = False,
) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return (
        f'<text x="{x:.7g}" y="{y:.7g}" font-size="{size:g}" fill="{fill}" '
        f'text-anchor="{anchor}"{weight}>{escape(str(words))}</text>'
    )


def shape(path: str, x: float, y: float, size: float, fill: str) -> str:
    """A path that is 100 units across, drawn at this size around this point."""
    return f'<path d="{path}" fill="{fill}" transform="{_placement(x, y, size / 100)}"/>'


def placed(body: str, x: float, y: float, scale: float = 1) -> str:
    return f'<g transform="{_placement(x, y, scale)}">{body}</g>'


def _placement(x: float, y: float, scale: float) -> str:
    return f"translate({x:.7g} {y:.7g})" + (f" scale({scale:g})" if scale != 1 else "")


def flow(widths: Sequence[float], room: float, gap: float) -> Iterator[tuple[float, int]]:
    """The place and the row of each thing, when they are set like words in a paragraph."""
    x, row = 0.0, 0
    for width in widths:
        if x and x + width > room:
            x, row = 0, row + 1
        yield x, row
        x += width + gap


def clipped(words: str, room: float, size: float) -> str:
    """The words, cut short to fit. The reader's font is unknown, so widths are generous."""
    if sum(map(_ems, words)) * size <= room:
        return words
    while words and (sum(map(_ems, words)) + 1) * size > room:
        words = words[:-1]
    return words.rstrip() + "…"


def _ems(char: str) -> float:
    if unicodedata.combining(char):
        return 0
    if unicodedata.east_asian_width(char) in "WF":
        return 1.25
    if char in "MWmw@%":
        return 1.05
    return 0.38 if char in " .,:'·iljtfrI" else 0.78 if char.isupper() else 0.64
