"""Format 2 is for keeps too. The files in format2/ are never edited, and load in every release."""

import json
from pathlib import Path

import pytest

from scala40 import (
    FormatError,
    Game,
    Record,
    Rules,
    Scoreboard,
    from_dict,
    loads,
)
from tests.kernel.rules.helpers import raised
from tests.storage.samples import FORMAT_1, samples
from tests.storage.test_refusals import changed

FORMAT_2 = Path(__file__).parent / "format2"
REENTRY = Rules(reentry=True)

EVENING = (
    Scoreboard.new(3, REENTRY, totals=[10, 0, 30], reentries=[0, 1, 0], rounds_won=[1, 0, 1])
    .record(0, {1: "KS 4D"}, unopened=[2])
    .join()
    .withdraw(2)
    .record(1, {0: 7}, absent=[3])
    .charge({0: -10})
    .join(50)
    .finish()
)
OLD_DECLINE = loads((FORMAT_1 / "game-reentry-declined.json").read_text(), Game).scoreboard
SAMPLES = {
    "scoreboard-every-line": EVENING,
    "scoreboard-absent": Scoreboard.new(3).record(0, {1: 5}, absent=[2]),
    "scoreboard-all-bust": Scoreboard.new(4, Rules(pairs=True)).charge([60, 50, 60, 55]),
    "scoreboard-kept-reentry": OLD_DECLINE.charge({0: 5}),
    "game-hidden-start": samples()["game-round-over"],
    "view-hidden-start": samples()["view-spectator"],
    "record-hidden-start": Record(samples()["game-round-over"], ["withdraw 3", "deal"]),
}


def saved(name):
    return (FORMAT_2 / f"{name}.json").read_text()


def test_every_file_is_tested():
    assert {path.stem for path in FORMAT_2.iterdir()} == SAMPLES.keys()


@pytest.mark.parametrize(("name", "value"), SAMPLES.items(), ids=SAMPLES)
def test_a_saved_file_loads(name, value):
    assert loads(saved(name), type(value)) == value


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        ("lines[1].keeps_reentry", False, "inconsistent lines[1].keeps_reentry"),
        ("lines[1].seat", 0, "inconsistent lines[1].keeps_reentry"),
        ("lines[1].total", 0, "unknown_key lines[1]"),
        ("lines[0].after", 2, "bad_number lines[0].after"),
    ],
)
def test_what_only_this_format_has_is_checked(path, value, expected):
    data = json.loads(saved("scoreboard-kept-reentry"))
    changed(data, path, value)
    error = raised(FormatError, from_dict, data, Scoreboard)
    assert f"{error.code} {error.details['path']}" == expected
