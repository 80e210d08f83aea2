"""Runs the score keeper, and reads its screen and its saved file."""

import json
import re
from pathlib import Path

from scala40 import Scoreboard, from_dict
from tests.examples.driver import run

FILE = Path("scala40-scores.json")
# A file as the first release wrote it. It must open in every later one.
FORMAT_1 = Path(__file__).with_name("saved") / "score_keeper_1.json"


def keep(*lines, flags="Anna Bruno Carla", rules=""):
    if rules:
        Path("rules.toml").write_text(rules)
        flags += " --rules rules.toml"
    return run("score_keeper", flags.split(), lines)


def totals(result):
    """The last line of totals on the screen."""
    return " ".join(re.findall(r"Totale?(.*)", result.out)[-1].replace("│", " ").split())


def saved(file=FILE):
    return from_dict(json.loads(file.read_bytes())["sheet"], Scoreboard)
