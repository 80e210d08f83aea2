import ast
import re
import sys

import pytest

from tests.examples.driver import EXAMPLES, run_script


@pytest.mark.parametrize(
    ("arguments", "start", "lay", "end"),
    [
        ([], "Round 1", ": lay a ", "The match goes to "),
        (["--lang", "it"], "Smazzata 1", ": cala un", "La partita va a "),
    ],
)
def test_it_tells_a_whole_match_and_the_lowest_total_wins(arguments, start, lay, end):
    status, out = run_script("quickstart", arguments)
    lines = out.splitlines()
    assert (status, lines[0]) == (0, start)
    assert lay in out
    assert len(lines) < 80
    totals = {name: int(total) for name, total in re.findall(r"(\w+) +pa.*totale? +(\d+)", out)}
    assert lines[-1].startswith(end + min(totals, key=totals.get))


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_it_needs_only_the_library():
    packages = {name.partition(".")[0] for name in imports_of(EXAMPLES / "quickstart.py")}
    assert packages - sys.stdlib_module_names == {"scala40"}


def test_the_examples_import_only_public_names():
    names = {name for path in EXAMPLES.glob("*.py") for name in imports_of(path)}
    assert "scala40.Game" in names
    assert [name for name in names if name.startswith("scala40.") and "._" in name] == []
