"""Format 1 is for keeps. The files in format1/ are never edited, and must load in every release."""

import json

import pytest
from jsonschema import Draft202012Validator

from scala40 import Game, Record, Rules, dumps, json_schema, loads, to_dict
from tests.storage.samples import FORMAT_1, after, samples

VALIDATOR = Draft202012Validator(json_schema())
# In these a re-entry hides a starting total. The last also counts a declined re-entry as taken.
HIDDEN_STARTS = ("game-round-over", "view-spectator", "game-reentry-declined")


def saved(name):
    return (FORMAT_1 / f"{name}.json").read_text()


def test_every_file_is_tested():
    assert {path.stem for path in FORMAT_1.iterdir()} == samples().keys()


@pytest.mark.parametrize("name", samples())
def test_a_saved_file_loads_and_is_written_alike(name):
    value = samples()[name]
    loaded = loads(saved(name), type(value))
    assert dumps(loaded) + "\n" == saved(name)
    if name not in HIDDEN_STARTS:
        assert loaded == value


@pytest.mark.parametrize("name", HIDDEN_STARTS[:2])
def test_a_file_that_hides_its_starting_totals_lacks_nothing_else(name):
    data = to_dict(samples()[name])
    del data["scoreboard"]["lines"]
    assert data | {"format": 1} == json.loads(saved(name))


def test_saved_games_play_on_as_they_did():
    def top_of_stock(game):
        return " ".join(map(str, game.stock[:5]))

    reshuffled = loads(saved("game-last-card-of-stock"), Game).play("draw")
    assert top_of_stock(reshuffled) == "QS 7C 5C 8H 4C"
    between_rounds = loads(saved("game-round-over"), Game)
    assert between_rounds.scoreboard.totals == (-25, 51, 51, 51)
    assert top_of_stock(between_rounds.play("deal")) == "4D 8C 6H 2C 9D"
    assert after(loads(saved("game-half-laid"), Game), "lay 9S 9D 9H").opened == (0,)
    assert loads(saved("game-duties"), Game).why_not("discard 2C").code == "taken_card_unplayed"
    *_, last = loads(saved("record"), Record).states()
    assert (last.scoreboard.active, str(last.view(last.to_move).drawn)) == ((0, 2), "2H")


def test_the_schema_is_one():
    Draft202012Validator.check_schema(json_schema())


@pytest.mark.parametrize("name", samples())
def test_real_output_fits_the_schema(name):
    VALIDATOR.validate(json.loads(dumps(samples()[name])))


def test_every_kind_of_entry_fits_the_schema():
    entries = ["add 10H 12", "add JK 0 low", "add JK 0 high", "swap 8H 0", "lay JK QS KS AS"]
    VALIDATOR.validate(to_dict(Record(Game.new(seed=1), entries)))


@pytest.mark.parametrize("preset", ["standard", "traditional", "club"])
def test_presets_fit_the_schema(preset):
    VALIDATOR.validate(to_dict(Rules.preset(preset)))


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("view-drawn", {"seed": "7"}),
        ("view-drawn", {"hand": "7X"}),
        ("view-drawn", {"type": "game"}),
        ("game-dealt", {"seed": 7}),
        ("game-dealt", {"format": 3}),
        ("game-dealt", {"rules": {}}),
        ("rules", {"jokers": 5}),
        ("rules", {"pairs": "false"}),
        ("record", {"moves": ["pesca"]}),
    ],
)
def test_the_schema_is_strict(name, change):
    assert not VALIDATOR.is_valid(json.loads(saved(name)) | change)
