import re
import runpy
from pathlib import Path

from tests.envs.support import require

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(monkeypatch, capsys, name, *arguments):
    monkeypatch.setattr("sys.argv", [name, *arguments])
    runpy.run_path(str(EXAMPLES / f"{name}.py"), run_name="__main__")
    return capsys.readouterr().out


def test_masked_agents_play_the_greedy_bot(monkeypatch, capsys):
    require("pettingzoo")
    text = run(monkeypatch, capsys, "pettingzoo_agents", "2")
    assert re.search(r"at_random +[+-][01]\.\d\d\n +by_scores +[+-][01]\.\d\d\n$", text)


def test_ismcts_plays_a_whole_round(monkeypatch, capsys):
    require("pyspiel")
    text = run(monkeypatch, capsys, "openspiel_ismcts", "--simulations=3")
    assert "ISMCTS: discard" in text
    assert re.search(r"Round 1\. (ISMCTS|Greedy) wins\.", text)
