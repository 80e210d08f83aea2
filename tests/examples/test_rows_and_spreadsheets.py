"""The score keeper with rows of figures, a spreadsheet, the dealer and the limit."""

import re
from pathlib import Path

import pytest

from scala40 import Rules, Scoreboard
from tests.examples.keeper import FILE, keep, saved, totals

THREE = Scoreboard.new(3)
CSV = "Mano;Anna;Niccolò;Carla\n1;0;27;12\n2;5;0;-\n"


def test_a_round_as_one_row():
    result = keep("0 27", "0 0 5", "5 0 –", "0, 27, 101", "0 9", "4 0 -")
    assert "A row needs one figure each for Anna, Bruno, Carla." in result.out
    assert "only one can close" in result.out
    assert (saved().totals, saved().rounds_won) == ((9, 36, 101), (2, 2, 0))


def test_a_row_without_a_closer_is_charged_only_when_confirmed():
    keep("5 6 7", "", "- 10 -", "y")
    assert saved() == THREE.charge({1: 10})


def test_one_figure_is_corrected():
    result = keep("a", "KS 4D", "21", "correct 1 carla 12", "correct 2 b 5", "correct 1 b 0")
    assert saved() == THREE.record(0, {1: "KS 4D", 2: 12})
    assert 'There is no round "2 b 5"' in result.out
    assert "only one can close" in result.out


def test_it_says_who_deals_and_remembers_who_was_chosen():
    first = keep("0 5 5", "dealer c", "0 5 5")
    assert re.findall(r"(\w+) deals\.", first.out) == ["Carla", "Anna", "Carla", "Anna"]
    assert "Anna deals." in keep().out
    assert "The deal cannot come to Bruno" in keep("withdraw b", "dealer b").out


def test_a_finished_game_goes_on_to_a_higher_limit():
    result = keep("0 101 120", "limit", "limit 0", "limit 201", "5 0 5")
    assert "as in: limit 201" in result.out
    assert (saved().rules, totals(result)) == (Rules(limit=201), "5 101 125")


def test_a_higher_limit_brings_back_a_player_who_missed_rounds():
    keep("0 5 120", "0 100", "limit 201", "no")
    assert saved().is_over
    keep("limit 201", "yes", "3 4 0")
    assert (saved().totals, saved().results[1].absent) == ((3, 109, 120), (2,))
    assert "later line of the sheet impossible" in keep("limit 50").words


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_carries_on_from_a_spreadsheet(encoding):
    Path("Evening.CSV").write_text(CSV, encoding)
    assert totals(keep("nic", "1", "2", flags="Evening.CSV")) == "6 27 14"
    assert Path("Evening.CSV").read_text(encoding) == CSV
    # The same command again must not lose the round that was added.
    assert totals(keep("no", flags="Evening.CSV")) == "6 27 14"
    assert totals(keep("yes", flags="Evening.CSV")) == "5 27 12"
    assert saved(Path("scala40-scores-1.json")).totals == (6, 27, 14)


def test_a_sheet_that_began_with_earlier_rounds_keeps_their_numbers():
    board = Scoreboard.new(2, totals=[10, 20], rounds_played=4).record_row([0, 5])
    Path("old.csv").write_text(board.to_csv(names=["Anna", "Bruno"]), "utf-8")
    result = keep("correct 1", "correct 5", "", "7", flags="old.csv")
    assert 'There is no round "1"' in result.out
    assert saved().totals == (10, 27)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Cannot open a.csv."),
        (CSV.encode("cp1252"), "as CSV in UTF-8"),
        (b"A,B\n0,x", 'At B2: "x" is not a whole number'),
        (b"A,B\n0,5\n7,5", "add --running"),
    ],
)
def test_a_spreadsheet_that_cannot_be_read(content, message):
    if content:
        Path("a.csv").write_bytes(content)
    result = keep(flags="a.csv")
    assert (result.status, FILE.exists()) == (1, False)
    assert message in result.words


def test_running_totals():
    Path("a.csv").write_bytes(b"A,B\n0,5\n7,5")
    assert totals(keep(flags="a.csv --running")) == "7 5"


def test_the_sheet_shows_the_closing_bonus_the_joker_and_the_undoubled_penalty():
    rules = "closing_bonus = 10\njoker_points = 30\nin_hand_doubles = yes\nunopened_doubles = no"
    result = keep("a", "yes", "JK", "no", rules=rules)
    assert "1 closed -10 -10 +60 60 +100 100" in result.words
    assert "1,-10,60,100," in saved().to_csv()
