"""Plays the terminal game, and reads and writes its saved file."""

import json
from pathlib import Path

from scala40 import Game, Record, from_dict, to_dict
from tests.examples.driver import run

FILE = Path("scala40-game.json")
OPENING = "9D 9H 9S 10C JC QC 2D 4S"
# A file as the first release wrote it. It must open in every later one.
FORMAT_1 = Path(__file__).with_name("saved") / "terminal_game_1.json"


def play(*lines, flags=""):
    return run("terminal_game", flags.split(), lines)


def saved_record(file=FILE):
    return from_dict(json.loads(file.read_bytes())["record"], Record)


def saved(file=FILE):
    return saved_record(file).game


def save(game, moves=()):
    record = to_dict(Record(game, moves))
    FILE.write_text(json.dumps(json.loads(FORMAT_1.read_bytes()) | {"record": record}))


def sit_down(hand, others=("5C 8S KD",), **position):
    game = Game.from_position([hand, *others], **{"drawn": True, "seed": 0} | position)
    save(game)
    return game
