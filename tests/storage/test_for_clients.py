"""Refusals, rows and the coach's words are written for clients, and are not read back."""

import json
import random

import attrs
import pytest
from jsonschema import Draft202012Validator

from scala40 import Game, Record, Row, Rules, Scoreboard, coach, dumps, json_schema, loads, to_dict
from scala40.bots import GreedyBot, play_turn
from tests.sheet.evenings import random_sheets

GAME = Game.from_position(["9S 9D 2C KH", "5D"], pile="9H", seed=0)
VALIDATOR = Draft202012Validator(json_schema())


def check(value):
    data = json.loads(dumps(value))
    VALIDATOR.validate(data)
    assert data == to_dict(value)
    if attrs.has(type(value)):
        assert data.keys() - {"format", "type"} == attrs.fields_dict(type(value)).keys()
    return data


def test_a_refusal():
    error = GAME.why_not("take")
    assert check(error) == {
        "format": 3,
        "type": "refusal",
        "error": "IllegalMoveError",
        "code": "opening_too_low",
        "details": {"needed": 40, "reachable": 27, "laid": 0},
        "message": "You could reach only 27 of the 40 points needed to open.",
    }
    assert to_dict(error)["details"] is not error.details


def test_every_kind_of_row():
    rng = random.Random(1)
    rows = [row for _ in range(30) for row in [*random_sheets(rng)][-1].rows()]
    kinds = {check(row)["kind"] for row in rows}
    assert kinds == {"start", "round", "charge", "join", "withdrawal", "finish"}
    row = Scoreboard.new(2).record(0, {1: "KS"}).rows()[0]
    assert (to_dict(row)["changes"], to_dict(row)["result"]["hands"]) == ([0, 10], ["", "KS"])


def test_advice_judgements_and_a_summary():
    advice = coach.advise(GAME.play("draw").view(0))
    data = check(advice)
    assert (data["move"], data["reason"]) == (str(advice.move), advice.reason)
    assert (
        [each["move"] for each in data["alternatives"]]
        == [str(a.move) for a in advice.alternatives]
        != []
    )
    record = Record(Game.new(2, Rules(rounds=1), seed=1))
    while not record.game.is_over:
        record = play_turn(GreedyBot(), record)
    summary = coach.summarize(record, 0)
    assert check(summary)["judgements"][0]["best"] == check(summary.judgements[0])["best"]
    assert to_dict(summary.judgements[0])["view"]["seat"] == 0


@pytest.mark.parametrize("cls", [Row, coach.Advice])
def test_they_are_not_read_back(cls):
    with pytest.raises(TypeError):
        loads("{}", cls)
