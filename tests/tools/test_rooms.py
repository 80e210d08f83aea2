"""Imports run downwards, and the contributors' page draws the rooms in that order."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.docs.pages import read

ROOT = Path(__file__).parents[2]


def test_every_import_keeps_to_the_contracts():
    pytest.importorskip("importlinter.cli", exc_type=ImportError)
    check = "from importlinter.cli import lint_imports; exit(lint_imports(no_cache=True))"
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", check], cwd=ROOT, capture_output=True
    )
    assert done.returncode == 0, done.stdout.decode()
    assert b", 0 broken" in done.stdout


def test_the_page_has_the_rooms_in_the_order_of_the_contract():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    layers = [
        line.split(" | ") for line in settings["tool"]["importlinter"]["contracts"][0]["layers"]
    ]
    listed = re.search(r"## The rooms.*?```text\n(.*?)```", read("contributing.md"), re.S)[1]
    assert [layer[0] for layer in layers] == [row.split()[0] for row in listed.splitlines()]
