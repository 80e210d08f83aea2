"""Reading the tables of a page of the docs."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def read(page):
    return (DOCS / page).read_text(encoding="utf-8")


def rows(page, first_column):
    """The rows of the tables that start with this column, each with the heading above it."""
    found, columns, section = [], None, None
    for line in read(page).splitlines():
        cells = [cell.strip() for cell in line.strip("|").split("|")]
        if line.startswith("## "):
            section = line.removeprefix("## ")
        if not line.startswith("|"):
            columns = None
        elif columns is None:
            columns = cells
        elif columns[0] == first_column and cells[0] != "---":
            found.append(dict(zip(columns, cells, strict=True), section=section))
    assert found, f"{page} has no table of {first_column}"
    return found


def quoted(text):
    """What stands between backticks."""
    return re.findall(r"`([^`]+)`", text)
