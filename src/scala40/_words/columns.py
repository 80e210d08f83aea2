"""A table as plain text, for a fixed-width font."""

from collections.abc import Sequence
from unicodedata import category, east_asian_width


def in_columns(rows: Sequence[Sequence[str]], aligned: str) -> str:
    """``aligned`` has a sign for each column: ``<`` for the left, and ``>`` for the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(_padded, row, widths, aligned)).rstrip() for row in rows)


def _padded(cell: str, width: int, side: str) -> str:
    spaces = " " * (width - _width(cell))
    return cell + spaces if side == "<" else spaces + cell


def _width(text: str) -> int:
    """The columns that this text fills in a terminal."""
    shown = (char for char in text if category(char) not in ("Mn", "Me", "Cf"))
    return sum(1 + (east_asian_width(char) in "WF") for char in shown)
