"""What the score keeper does beside plain rounds."""

import csv
import re
from pathlib import Path

import pytest

from scala40 import Rules, Scoreboard
from tests.examples.keeper import FILE, keep, saved, totals

ITALIAN = "Anna Bruno Carla --lang it"


def test_an_earlier_round_is_corrected_and_who_left_since_stays_out():
    keep("a", "21", "7", "b", "5", "9", "withdraw carla", "a", "3")
    result = keep("correct round 1", "", "12", "")
    assert "Who closed? [Anna] Anna closed. Bruno holds [21]: Carla holds [7]:" in result.words
    assert totals(result) == "5 15 out 16"
    assert totals(keep("correggi 2", "c", "", "4", flags=ITALIAN)) == "5 19 fuori 7"


@pytest.mark.parametrize("rules", ["", "unopened_penalty = 50\nin_hand_bonus = 25"])
def test_enter_keeps_every_answer_of_a_round(rules):
    in_hand = ["y"] if rules else []
    keep("a", *in_hand, "no", "-", "7", "void", flags="Anna Bruno Carla Dario", rules=rules)
    before = saved()
    result = keep("correct 2", "", "correct 1", *[""] * (4 + len(in_hand)), flags="")
    assert result.out.count("Total") == 3
    assert (saved(), before.totals[0]) == (before, -25 if rules else 0)


def test_a_correction_makes_a_round_void_or_takes_back_the_end_of_the_game():
    assert "Anna won" in keep("a", "120", flags="Anna Bruno").words
    assert "Round 2. Who closed?" in keep("correct 1", "", "12", flags="").words
    assert "1 void" in keep("correct 1", "void", flags="").words
    assert saved().totals == (0, 0)


@pytest.mark.parametrize(
    ("answers", "reason"),
    [
        (["undo"], "Nothing was written"),
        (["", "3", "undo"], "Nothing was written"),
        (["Zeno"], "neither a player nor a command"),
        (["", "121", ""], "impossible, at round 2. Bruno is out."),
    ],
)
def test_a_correction_that_is_dropped_or_cannot_stand_changes_nothing(answers, reason):
    keep("a", "21", "7", "b", "5", "9")
    before = FILE.read_bytes()
    assert re.search(f"{reason}.* Round 3. Who closed", keep("correct 1", *answers).words)
    assert FILE.read_bytes() == before


@pytest.mark.parametrize(("lang", "word"), [("en", "-"), ("en", "Away"), ("it", "assente")])
def test_a_player_sits_a_round_out(lang, word):
    result = keep("b", "40", "18", word, flags=f"Anna Bruno Carla Dario --lang {lang}")
    assert re.search(r"\+18 18 (sat out|assente) 0", result.words)
    assert saved() == Scoreboard.new(4).record(1, {0: 40, 2: 18}, absent=[3])


def test_players_join_on_the_highest_total_or_on_their_own():
    result = keep("a", "21", "join Maria Rosa", "", "m", "1", "2", flags="Anna Bruno")
    assert "Maria Rosa starts on [21]:" in result.words
    assert "1 closed 0 +21 21 joined +21 21 2 +1 1 +2 23 closed 21" in result.words
    result = keep("join Dario", "ten", "join Dario", "200", "join Dario", "10", flags="Anna Bruno")
    assert re.search("Dario has not joined.* 100 points at most, not on 200", result.words)
    assert totals(result) == "1 23 21 10"


def test_undoing_a_join_takes_the_name_off_the_sheet():
    keep("entra Dario", "", flags=ITALIAN)
    assert "Dario" not in keep("annulla", flags="").words.partition("Chi ha chiuso?")[2]
    assert totals(keep("entra Dario", "5", flags="")) == "0 0 0 5"


@pytest.mark.parametrize(
    ("flags", "rules", "reason"),
    [("A B C D E F", "", "two to six"), ("A B C D", "pairs = true", "Pairs need four")],
)
def test_nobody_joins_a_full_table(flags, rules, reason):
    assert reason in keep("join Gino", flags=flags, rules=rules).words
    assert "Gino" not in FILE.read_text("utf-8")


def test_a_game_without_a_limit_is_finished_at_will_and_taken_up_again():
    Path("rules.json").write_text('{"limit": null}')
    result = keep("c", "17", "43", "finish", "a", flags="Anna Bruno Carla --rules rules.json")
    assert "Carla won the game. 1. Carla 2. Anna 3. Bruno The game is over" in result.words
    keep("undo", flags="")
    assert saved() == Scoreboard.new(3, Rules(limit=None)).record(2, {0: 17, 1: 43})


@pytest.mark.parametrize(("lang", "delimiter"), [("en", ","), ("it", ";")])
def test_the_sheet_is_exported_for_a_spreadsheet(lang, delimiter):
    result = keep("n", "21", "csv", flags=f"Nicolò =1+1 --lang {lang}")
    contents = Path("scala40-scores.csv").read_bytes()
    assert "scala40-scores.csv" in result.words
    assert contents.startswith(b"\xef\xbb\xbf")
    rows = csv.reader(contents.decode("utf-8-sig").splitlines(), delimiter=delimiter)
    assert [row[1:3] for row in rows] == [["Nicolò", "'=1+1"], ["0", "21"], ["0", "21"]]


def test_an_export_replaces_a_file_only_on_request_and_never_the_saved_sheet():
    mine = Path("my evening.csv")
    mine.write_text("mine")
    words = keep(f"csv {mine}", "", f"csv ./{FILE}", "csv a\0b", "csv nowhere/a.csv", "csv .").words
    assert words.count("Name another file") == 4
    assert (mine.read_text(), saved()) == ("mine", Scoreboard.new(3))
    keep(f"csv {mine}", "y")
    assert "Anna" in mine.read_text("utf-8")


def test_rounds_closed_are_shown_where_they_win_the_game():
    result = keep("a", "5", "b", "90", "a", "5", flags="Anna Bruno", rules="rounds_to_win = 2")
    assert "Total 90 10 closed 2 of 2 closed 1 of 2 Anna won the game." in result.words
