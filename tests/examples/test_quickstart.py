import ast
import secrets
import sys

import pytest

from tests.examples.driver import EXAMPLES, load, run_script


def test_each_run_deals_other_cards():
    first, second = (run_script("quickstart", ["--lang", "it"]) for _ in range(2))
    assert (first.status, second.status) == (0, 0)
    assert " ha calato " in first.out
    assert first.out != second.out


@pytest.mark.parametrize(
    ("lang", "lay", "won"),
    [("en", " laid a ", " won the game."), ("it", " ha calato ", " ha vinto la partita.")],
)
def test_it_tells_a_whole_match_and_the_lowest_total_wins(lang, lay, won, monkeypatch, capsys):
    monkeypatch.setattr(secrets, "token_hex", lambda size: "7")
    load("quickstart").play(lang)
    out = capsys.readouterr().out
    lines = out.splitlines()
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
