"""Format 2 is for keeps too. The files in format2/ are never edited, and load in every release."""

import json
import os
import random
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from scala40 import (
    FormatError,
    Game,
    Meld,
    Record,
    Rules,
    Scoreboard,
    View,
    dumps,
    from_dict,
    json_schema,
    load_rules,
    loads,
    to_dict,
)
from scala40._storage import reading, schema, writing
from scala40.events import Laid
from tests.kernel.rules.helpers import at, raised
from tests.sheet.evenings import random_sheets
from tests.storage.damage import damaged
from tests.storage.samples import FORMAT_1, samples
from tests.storage.soundness import check_error, check_loading
from tests.storage.test_refusals import GONE, changed

FORMAT_2 = Path(__file__).parent / "format2"
VALIDATOR = Draft202012Validator(json_schema())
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
def test_a_saved_file_loads_and_is_written_alike(name, value):
    assert loads(saved(name), type(value)) == value
    assert dumps(value) + "\n" == saved(name)
    VALIDATOR.validate(json.loads(saved(name)))


@pytest.mark.parametrize(("name", "value"), SAMPLES.items(), ids=SAMPLES)
def test_format_1_has_none_of_the_new_keys(name, value):
    data = json.loads(saved(name)) | {"format": 1}
    assert raised(FormatError, from_dict, data, type(value)).code == "unknown_key"
    assert not VALIDATOR.is_valid(data)


@pytest.mark.parametrize(
    "board",
    [
        Scoreboard.new(3, totals=[5, -5, 101]).record(0, {1: 5}),
        Scoreboard.new(3, REENTRY).record(0, {1: 40, 2: 110}),
        Scoreboard.new(3, REENTRY).record(0, {1: 40, 2: 110}).withdraw(2),
        Scoreboard.new(4).withdraw(1).withdraw(2).record(0, {3: 5}),
    ],
)
def test_what_format_1_can_say_is_written_so(board):
    data = to_dict(board)
    assert (data["format"], "lines" in data) == (1, False)
    assert from_dict(data, Scoreboard) == from_dict(data | {"format": 2}, Scoreboard) == board


def test_any_sheet_loads_equal_and_fits_the_schema():
    rng, formats = random.Random(1), Counter()
    for _ in range(150):
        for board in random_sheets(rng):
            assert loads(dumps(board), Scoreboard) == board
            formats[to_dict(board)["format"]] += 1
        VALIDATOR.validate(to_dict(board))
    assert min(formats[1], formats[2]) > 200


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        ("lines", {}, "wrong_kind lines"),
        ("lines[0].rounds_won", GONE, "missing_key lines[0]"),
        ("lines[0].active", [0], "game_over results[0]"),
        ("lines[0].totals[0]", 101, "inconsistent lines[0].totals"),
        ("lines[0].totals[0]", 11, "inconsistent totals"),
        ("lines[0].reentries[0]", 1, "inconsistent reentries"),
        ("lines[1].kind", "start", "bad_word lines[1].kind"),
        ("lines[1].seat", 1, "unknown_key lines[1]"),
        ("lines[1].total", 101, "out_of_range lines[1]"),
        ("lines[2].after", 0, "bad_number lines[2].after"),
        ("lines[2].after", 3, "bad_number lines[2].after"),
        ("lines[2].seat", 4, "bad_number lines[2].seat"),
        ("lines[2].keeps_reentry", False, "inconsistent lines[2].keeps_reentry"),
        ("lines[3].points", [0, 0, 5, 0], "seat_is_out lines[3]"),
        ("lines[3].points", [0, 0], "bad_length lines[3].points"),
        ("lines[5]", GONE, "inconsistent winners"),
        ("active", [0, 1], "inconsistent active"),
        ("results[0].went_out", [], "inconsistent results[0]"),
        ("results[1].absent", [0], "inconsistent results[1].absent"),
    ],
)
def test_lines_that_do_not_give_the_figures(path, value, expected):
    data = to_dict(EVENING)
    changed(data, path, value)
    error = raised(FormatError, from_dict, data, Scoreboard)
    check_error(error)
    assert f"{error.code} {error.details['path']}" == expected


@pytest.mark.parametrize("value", [Game.new(seed=1), Game.new(seed=1).view(0)])
def test_a_game_between_rounds_needs_its_last_result(value):
    data = to_dict(value) | {"format": 2, "phase": "round_over", "to_move": 0}
    data["scoreboard"]["lines"] = to_dict(Scoreboard.new(2, rounds_played=1))["lines"]
    assert raised(FormatError, from_dict, data, type(value)).details["path"] == "phase"
    assert isinstance(from_dict(data | {"phase": "draw"}, type(value)), Game | View)


def test_damaged_lines_are_refused_or_play_on_soundly():
    rng, verdicts = random.Random(2), Counter()
    sheets = [board for _ in range(100) for board in random_sheets(rng)]
    for value in *[*SAMPLES.values()] * 60, *sheets * 2:
        data = to_dict(value)
        if isinstance(value, Scoreboard):  # The rules would take most of the damage.
            rules = data.pop("rules")
            data = damaged(data, rng) | {"rules": rules}
        else:
            data = damaged(data, rng)
        verdicts[check_loading(data, type(value), rng)] += 1
    assert min(verdicts[True], verdicts[False]) > 100


def test_a_set_that_names_its_joker_is_saved_in_format_2():
    game = at("7C 7S JK 2D", opened=True, set_joker="named")
    plain = at("7C 7S JK 2D", opened=True)
    laid, event = "lay 7C 7S JK=7H", Laid(0, 0, Meld.parse("7C 7S JK=7H"))
    for value in game.play(laid), Record(game, [laid]), Record(plain, [laid]), event:
        assert loads(dumps(value), type(value)) == value
        assert to_dict(value)["format"] == 2
        VALIDATOR.validate(to_dict(value))


@pytest.fixture
def later_options(monkeypatch):
    """Format 1 as it would be had `round_cap` and `joker_swap="play"` been added after it."""
    options = tuple(name for name in writing.FORMAT_1_OPTIONS if name != "round_cap")
    for module in writing, reading, schema:
        monkeypatch.setattr(module, "FORMAT_1_OPTIONS", options)
    monkeypatch.setitem(writing.FORMAT_1_CHOICES, "joker_swap", ("keep",))
    return Draft202012Validator(json_schema())


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(round_cap=50), Rules(joker_swap="play")], ids=repr
)
def test_a_later_option_is_written_only_when_it_is_set(later_options, rules, tmp_path):
    game = Game.new(2, rules, seed=1)
    for value in rules, game, game.view(0), game.scoreboard, Record(game):
        data, as_first = to_dict(value), to_dict(value) | {"format": 1}
        assert data["format"] == (1 if rules == Rules() else 2)
        assert ("round_cap" in dumps(value)) == bool(rules.round_cap)
        assert from_dict(data, type(value)) == value
        later_options.validate(data)
        if rules != Rules():
            assert not later_options.is_valid(as_first)
            raised(FormatError, from_dict, as_first, type(value))
    (tmp_path / "rules.json").write_text(dumps(rules))
    assert load_rules(tmp_path / "rules.json") == rules


AJV = """
const Ajv = require("ajv/dist/2020");
const [schema, ...documents] = JSON.parse(require("fs").readFileSync(0, "utf8"));
const fits = new Ajv({ strict: true }).compile(schema);
console.log(JSON.stringify(documents.map((document) => fits(document))));
"""


@pytest.mark.skipif(
    not os.environ.get("SCALA40_AJV"), reason="SCALA40_AJV names no folder with Ajv"
)
def test_ajv_compiles_the_schema_in_strict_mode():
    good = [json.loads(path.read_text()) for path in (*FORMAT_1.iterdir(), *FORMAT_2.iterdir())]
    bad = [json.loads(saved(name)) | {"format": 1} for name in SAMPLES]
    printed = subprocess.check_output(
        ["node", "-e", AJV],
        input=json.dumps([json_schema(), *good, *bad]).encode(),
        cwd=os.environ["SCALA40_AJV"],
    )
    assert json.loads(printed) == [True] * len(good) + [False] * len(bad)
