"""The sample that the type checkers read also runs, and takes no way round them."""

import inspect
import re

from tests.compatibility import embedding


def test_it_runs(capsys):
    embedding.main()
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith("not_your_turn: ")
    assert {"lays JH QH KH AH", "replayed: True", "winners: 0", "rounds: 1"} <= set(lines)
    assert "totals: 0 14 27 <svg" in lines


def test_it_silences_no_checker():
    source = inspect.getsource(embedding)
    assert re.findall(r"\bAny\b|\bcast\b|ignore|# *(?:pyright|mypy|type):", source) == []
