"""The JSON Schema, in Python's validator and in the tools that JavaScript's clients use."""

import json
import os
import random
import subprocess
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from scala40 import Game, Record, Rules, json_schema, to_dict
from tests.sheet.evenings import random_sheets
from tests.storage.older.test_released import saved_by
from tests.storage.samples import samples

HERE = Path(__file__).parent
VALIDATOR = Draft202012Validator(json_schema())
FIXTURES = [
    json.loads(line)
    for path in sorted([*HERE.glob("older/format?/*.json"), *HERE.rglob("*format?.jsonl")])
    for line in path.read_text().splitlines()
]
WRONG = [
    to_dict(samples()[name]) | change
    for name, change in [
        ("view-drawn", {"seed": "7"}),
        ("view-drawn", {"type": "game"}),
        ("game-dealt", {"seed": 7}),
        ("game-dealt", {"format": 4}),
        ("game-dealt", {"rules": {}}),
        ("rules", {"pairs": "false"}),
        ("record", {"start": {}}),
    ]
]
# No type can tell that these are wrong.
WRONG_VALUES = [
    to_dict(samples()["view-drawn"]) | {"hand": "7X"},
    to_dict(samples()["rules"]) | {"jokers": 5},
    to_dict(samples()["record"]) | {"moves": ["pesca"]},
]
NPM = os.environ.get("SCALA40_NPM")
needs_npm = pytest.mark.skipif(not NPM, reason="SCALA40_NPM names no folder with the npm packages")


def test_the_schema_is_one():
    Draft202012Validator.check_schema(json_schema())


def test_each_caller_gets_a_schema_of_its_own():
    json_schema()["$defs"]["options"]["properties"]["pairs"].clear()
    assert json_schema() == VALIDATOR.schema


def test_a_number_has_the_usual_values_as_examples():
    options = json_schema()["$defs"]["options"]["properties"]
    assert options["limit"]["examples"] == [101, 151, 201, 301, 501, None]
    assert options["jokers"]["examples"] == [0, 1, 2, 3, 4]


def test_every_format_fits():
    assert {data["format"] for data in FIXTURES} == {1, 2, 3}
    for data in (
        *FIXTURES,
        *(json.loads(text) for text, _, lang, *_ in saved_by(2)[::9] if not lang),
    ):
        VALIDATOR.validate(data)


def test_any_sheet_any_entry_and_each_preset_fits():
    rng = random.Random(1)
    entries = ["add 10H 12", "add JK 0 low", "add JK 0 high", "swap 8H 0", "lay JK QS KS AS"]
    sheets = [[*random_sheets(rng)][-1] for _ in range(100)]
    presets = map(Rules.preset, ("standard", "traditional", "club"))
    for value in Record(Game.new(seed=1), entries), *sheets, *presets:
        VALIDATOR.validate(to_dict(value))


@pytest.mark.parametrize("data", WRONG + WRONG_VALUES)
def test_the_schema_is_strict(data):
    assert not VALIDATOR.is_valid(data)


def node(script, data):
    command = ["node", "-e", f"const data = JSON.parse(fs.readFileSync(0, 'utf8')); {script}"]
    return subprocess.check_output(command, input=json.dumps(data), cwd=NPM, encoding="utf-8")


@needs_npm
def test_ajv_compiles_the_schema_in_strict_mode():
    script = """const fits = new (require("ajv/dist/2020"))({ strict: true }).compile(data.shift());
        console.log(JSON.stringify(data.map((document) => fits(document))));"""
    printed = node(script, [json_schema(), *FIXTURES, *WRONG, *WRONG_VALUES])
    assert json.loads(printed) == [True] * len(FIXTURES) + [False] * len(WRONG + WRONG_VALUES)


@needs_npm
def test_generated_typescript_types_accept_every_fixture(tmp_path):
    script = 'require("json-schema-to-typescript").compile(data, "Scala40").then(console.log);'
    lines = [node(script, json_schema())]
    for at, data in enumerate(FIXTURES + WRONG):
        lines += ["// @ts-expect-error"] * (at >= len(FIXTURES))
        lines += [f"export const value{at}: Scala40 = {json.dumps(data)};"]
    lines += ["export const total = (view: View): number => view.scoreboard.totals[0];"]
    (tmp_path / "saved.ts").write_text("\n".join(lines), "utf-8")
    tsc = Path(NPM, "node_modules", "typescript", "bin", "tsc")
    command = ["node", tsc, "--strict", "--noEmit", "--lib", "es5", "saved.ts"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.stdout, done.returncode) == ("", 0)
