"""The format that is written. Run this file to write its samples, until the format is released."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

from scala40 import (
    FormatError,
    Game,
    Record,
    Rules,
    Scoreboard,
    View,
    dumps,
    from_dict,
    load_rules,
    loads,
    to_dict,
)
from tests.kernel.rules.helpers import at, raised
from tests.sheet.evenings import random_sheets
from tests.storage.damage import damaged
from tests.storage.histories import HISTORIES
from tests.storage.older import test_format_2
from tests.storage.samples import CLASSES, samples
from tests.storage.soundness import check_error, check_loading
from tests.storage.test_events import EVENTS
from tests.storage.test_refusals import GONE, changed

SAVED = Path(__file__).with_name(f"format{to_dict(Rules())['format']}.jsonl")
EVENING = test_format_2.EVENING
NAMING = at("7C 7S JK 2D", opened=True, set_joker="named")
SCORING = Rules(joker_points=100_000, unopened_doubles=False, closing_bonus=10, limit=None)
# The re-entries of this old sheet make no sense under its raised limit, so its rounds are given.
_BACK = Scoreboard.new(3, Rules(reentry=True)).record(0, {1: 5, 2: 110})
_OLD = to_dict(_BACK.record(0, {1: 5, 2: 110}))
GIVEN = from_dict(_OLD | {"format": 1, "rules": _OLD["rules"] | {"limit": 501}}, Scoreboard)
VALUES = [
    *samples().values(),
    *test_format_2.SAMPLES.values(),
    *EVENTS,
    NAMING.play("lay 7C 7S JK=7H"),
    Record(NAMING, ["lay 7C 7S JK=7H"]),
    Scoreboard.new(2, SCORING).record(0, {1: "JK JK"}),
    GIVEN,
    *HISTORIES.values(),
    HISTORIES["transcript"].undo().undo().view,
]


def test_the_saved_values_load_and_are_still_written_so():
    for line, value in zip(SAVED.read_text().splitlines(), VALUES, strict=True):
        assert loads(line, type(value)) == value
        assert dumps(value) == line


def test_the_samples_of_every_release_load():
    for path in SAVED.parent.glob("format*.jsonl"):
        for line in path.read_text().splitlines():
            assert loads(line, CLASSES[json.loads(line)["type"]])


def test_every_option_is_required():
    """Some databases drop a key whose value is null, and a default must not take its place."""
    for name in to_dict(Rules()).keys() - {"format", "type"}:
        data = {key: value for key, value in to_dict(Rules()).items() if key != name}
        assert raised(FormatError, from_dict, data, Rules).details["key"] == name


def test_saved_rules_are_a_rules_file(tmp_path):
    (tmp_path / "rules.json").write_text(dumps(SCORING))
    assert load_rules(tmp_path / "rules.json") == SCORING


def test_any_sheet_loads_equal():
    rng = random.Random(1)
    for _ in range(150):
        for board in random_sheets(rng):
            assert loads(dumps(board), Scoreboard) == board


@pytest.mark.parametrize(
    ("board", "path", "value", "expected"),
    [
        (EVENING, "lines", {}, "wrong_kind lines"),
        (EVENING, "lines[0].rounds_won", GONE, "missing_key lines[0]"),
        (EVENING, "lines[0].after", 1, "bad_number lines[0].after"),
        (EVENING, "lines[0].active", [0], "game_over results[0]"),
        (EVENING, "lines[0].totals[0]", 101, "inconsistent lines[0].totals"),
        (EVENING, "lines[0].totals[0]", 11, "inconsistent totals"),
        (EVENING, "lines[0].reentries[0]", 1, "inconsistent reentries"),
        (EVENING, "lines[1].kind", "start", "bad_word lines[1].kind"),
        (EVENING, "lines[1].seat", 1, "unknown_key lines[1]"),
        (EVENING, "lines[1].total", 101, "out_of_range lines[1]"),
        (EVENING, "lines[2].after", 0, "bad_number lines[2].after"),
        (EVENING, "lines[2].after", 3, "bad_number lines[2].after"),
        (EVENING, "lines[2].seat", 4, "bad_number lines[2].seat"),
        (EVENING, "lines[2].keeps_reentry", True, "unknown_key lines[2]"),
        (EVENING, "lines[3].points", [0, 0, 5, 0], "seat_is_out lines[3]"),
        (EVENING, "lines[3].points", [0, 0], "bad_length lines[3].points"),
        (EVENING, "lines[5]", GONE, "inconsistent winners"),
        (EVENING, "active", [0, 1], "inconsistent active"),
        (EVENING, "results[0].went_out", [], "inconsistent results[0].went_out"),
        (EVENING, "results[1].absent", [0], "seat_is_absent results[1]"),
        (GIVEN, "lines[1].after", 2, "bad_number lines[1].after"),
        (GIVEN, "lines[1].given", GONE, "missing_key lines[1]"),
        (GIVEN, "lines[1].given.changes[1]", 501, "impossible_scores lines[1]"),
        (GIVEN, "lines[1].given.changes[1]", 6, "inconsistent totals"),
        (GIVEN, "lines[1].given.went_out", [0, 1], "impossible_scores lines[1]"),
        (GIVEN, "lines[1].given.went_out", [2], "impossible_scores lines[1]"),
        (GIVEN, "rules.reentry", False, "impossible_scores lines[1]"),
    ],
)
def test_lines_that_do_not_give_the_figures(board, path, value, expected):
    data = to_dict(board)
    changed(data, path, value)
    error = raised(FormatError, from_dict, data, Scoreboard)
    check_error(error)
    assert f"{error.code} {error.details['path']}" == expected


@pytest.mark.parametrize("value", [Game.new(seed=1), Game.new(seed=1).view(0)])
def test_a_game_between_rounds_needs_its_last_result(value):
    data = to_dict(value) | {"phase": "round_over", "to_move": 0}
    data["scoreboard"]["lines"] = to_dict(Scoreboard.new(2, rounds_played=1))["lines"]
    assert raised(FormatError, from_dict, data, type(value)).details["path"] == "phase"
    assert isinstance(from_dict(data | {"phase": "draw"}, type(value)), Game | View)


def test_between_rounds_only_a_hand_that_was_shown_must_be_the_one_in_the_result():
    game = Game.from_position(["2C", "5D 6D"], opened=[0, 1], drawn=True, seed=0)
    data = to_dict(game.play("discard 2C").view(0))
    more = {"hand_sizes": [0, 3], "stock_size": data["stock_size"] - 1}
    assert raised(FormatError, from_dict, data | more, View).details["path"] == "hand_sizes[1]"
    data["scoreboard"]["results"][0]["hands"][1] = ""
    view = from_dict(data | more, View)
    assert (view.hand_sizes, view.scoreboard.totals) == ((0, 3), (0, 11))
    for value in view, Game.from_view(view, seed=0):
        assert loads(dumps(value), type(value)) == value


def test_given_figures_cannot_keep_a_game_going_past_its_end():
    scores = {key: to_dict(GIVEN)[key] for key in to_dict(GIVEN).keys() - {"format", "type"}}
    data = to_dict(Game.new(3, seed=1)) | {"rules": scores.pop("rules"), "scoreboard": scores}
    assert from_dict(data, Game).scoreboard == GIVEN
    data["rules"]["rounds"] = 2
    assert raised(FormatError, from_dict, data, Game).details["path"] == "phase"


def test_damaged_lines_are_refused_or_play_on_soundly():
    rng, verdicts = random.Random(2), Counter()
    sheets = [board for _ in range(100) for board in random_sheets(rng)]
    for value in *[*test_format_2.SAMPLES.values(), GIVEN] * 60, *sheets * 2:
        data = to_dict(value)
        if isinstance(value, Scoreboard):  # The rules would take most of the damage.
            rules = data.pop("rules")
            data = damaged(data | {"format": rng.choice((2, 3))}, rng) | {"rules": rules}
        else:
            data = damaged(data, rng)
        verdicts[check_loading(data, type(value), rng)] += 1
    assert min(verdicts[True], verdicts[False]) > 100


if __name__ == "__main__":
    SAVED.write_text("".join(f"{dumps(value)}\n" for value in VALUES), newline="\n")
