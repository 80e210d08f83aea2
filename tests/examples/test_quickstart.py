import ast
import sys

import pytest

from tests.examples.driver import EXAMPLES, run_script


@pytest.mark.parametrize(
    ("arguments", "lay", "won"),
    [
        ([], " laid a ", " won the game."),
        (["--lang", "it"], " ha calato ", " ha vinto la partita."),
    ],
)
def test_it_tells_a_whole_match_and_the_lowest_total_wins(arguments, lay, won):
    status, out = run_script("quickstart", arguments)
    lines = out.splitlines()
    assert status == 0
    assert lay in out
    assert len(lines) < 80
    totals = dict(zip(("Anna", "Bruno", "Carla"), map(int, lines[-1].split()[1:4]), strict=True))
    assert min(totals, key=totals.get) + won in lines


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
