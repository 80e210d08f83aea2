"""Format 1 is for keeps. The files in format1/ are never edited, and must load in every release."""

import json

import pytest

from scala40 import Game, Record, dumps, loads, to_dict
from tests.storage.samples import FORMAT_1, after, samples

# In these a re-entry hides a starting total. The last also counts a declined re-entry as taken.
HIDDEN_STARTS = ("game-round-over", "view-spectator", "game-reentry-declined")


def saved(name):
    return (FORMAT_1 / f"{name}.json").read_text()


def test_every_file_is_tested():
    assert {path.stem for path in FORMAT_1.iterdir()} == samples().keys()


@pytest.mark.parametrize("name", samples())
def test_a_saved_file_loads(name):
    value = samples()[name]
    loaded = loads(saved(name), type(value))
    assert loads(dumps(loaded), type(value)) == loaded
    if name not in HIDDEN_STARTS:
        assert loaded == value


@pytest.mark.parametrize("name", HIDDEN_STARTS)
def test_a_file_that_hides_its_starting_totals_lacks_nothing_else(name):
    old = json.loads(saved(name))
    data = to_dict(loads(saved(name), type(samples()[name])))
    del data["scoreboard"]["lines"]
    assert data | {"format": 1, "rules": {key: data["rules"][key] for key in old["rules"]}} == old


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
