import json
import re
from pathlib import Path

import pytest

from tests.examples.driver import run, run_script

FILE = Path("scala40-scores.json")
# A file as the first release wrote it. It must open in every later one.
FORMAT_1 = Path(__file__).with_name("saved") / "score_keeper_1.json"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def keep(*lines, flags="Anna Bruno Carla", rules=""):
    if rules:
        Path("rules.toml").write_text(rules)
        flags += " --rules rules.toml"
    return run("score_keeper", flags.split(), lines)


def totals(result):
    """The last line of totals on the screen."""
    return " ".join(re.findall(r"Totale?(.*)", result.out)[-1].replace("│", " ").split())


def test_a_game_from_the_names_to_the_winner():
    result = keep("Anna, Maria Rosa, Nicolò", "an", "27", "no", "NICOLO", "5", "74", flags="")
    assert "Anna Maria Rosa Nicolò 1 closed 0 +27 27 +100 100 2 +5 5 +74 101" in result.words
    assert totals(result) == "5 out 101 100"
    result = keep("maria", "anna", "2", "anna", flags="")
    assert "Maria Rosa is out." in result.words
    assert "Maria Rosa holds" not in result.words
    assert re.search("Anna wins. .* The game is over[.]", result.words)


def test_in_italian_and_still_so_after_a_restart():
    keep("b", "7C QQ jolly", "no", flags="Anna Bruno Carla --lang it")
    result = keep(flags="")
    assert "Smazzata 2. Chi ha chiuso?" in result.words
    assert totals(result) == "42 0 100"
    assert json.loads(FILE.read_bytes())["entries"][0]["hands"] == ["7H QD JK", None, None]


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        *(("27", 27), (" 20 + 7", 27), ("\ufeff27\xa0", 27), ("10 5", 15), ("k q 7 jk", 52)),
        *(("A", 1), ("A A", 22), ("K K K", 30), ("KS, 4 fiori", 14), ("10 ♥", 10), ("jolly", 25)),
    ],
)
def test_points_or_cards(typed, points):
    result = keep("a", typed, flags="Anna Bruno", rules="lone_ace_points = 1")
    assert totals(result) == f"0 {points}"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "Type the points"),
        ("-", "Type the points"),
        ("-5", "Type the points"),
        ("2,5", "Type the points"),
        ("1.000", "Type the points"),
        ("1 000", "Type the points"),
        ("999999", "must be from 0 to"),
        ("KX", '"KX" is not a card'),
        ("7F", "--lang it is for Italian"),
        ("KS KS", "copies"),
    ],
)
def test_a_bad_hand_is_asked_for_again_and_the_others_are_kept(typed, reason):
    result = keep("a", "KS", typed, "3")
    assert reason in result.words.partition("Carla holds:")[2]
    assert totals(result) == "0 10 3"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("an", "That could be Anna, Andrea."),
        ("Ana", "Did you mean Anna?"),
        ("Zeno", "neither a player nor a command"),
        ("\u0301", "That could be"),
        ("withdraw", "Say who leaves"),
        ("undo", "nothing to take back"),
    ],
)
def test_a_bad_closer(line, reason):
    assert reason in keep(line, flags="Anna Andrea").words
    assert json.loads(FILE.read_bytes())["entries"] == []


def test_house_rules_decide_what_is_asked():
    result = keep(
        "a", "perhaps", "y", "no", "30", "4", flags="Anna Bruno Carla --rules traditional"
    )
    assert "the cards count all the same" in result.words
    assert totals(result) == "0 60 8"


def test_partners():
    result = keep("a", "5", "6", "b", "no", flags="Anna Bruno Carla Dario", rules="pairs = true")
    assert "Carla holds" not in result.words
    assert totals(result) == "100 11 100 11"


def test_reentry_is_offered_declined_and_undone():
    result = keep("a", "30", "104", rules="reentry = true")
    assert "Carla comes back in on 30" in result.words
    assert totals(keep("withdraw carla", flags="")) == "0 30 out 104"
    assert totals(keep("undo", flags="")) == "0 30 30"
    assert totals(keep("undo", flags="")) == "0 0 0"


def test_the_last_round_of_a_finished_game_can_be_corrected():
    assert "Anna wins" in keep("a", "120", flags="Anna Bruno").words
    assert totals(keep("undo", "a", "12", "void", flags="Anna Bruno")) == "0 12"


@pytest.mark.parametrize("leave", [KeyboardInterrupt, None, "quit", "undo"])
def test_leaving_in_the_middle_of_a_round_keeps_the_earlier_ones(leave):
    assert keep("a", "1", "2", "b", "50", leave).status == 0
    assert totals(keep("sheet", "help", "rules")) == "0 1 2"


def test_a_sheet_is_replaced_only_on_request():
    keep("a", "1", "2")
    before = FILE.read_bytes()
    assert keep(flags="Dario Elena").status == keep(flags="--rules club").status == 1
    keep("n", flags="--new")
    keep("y", flags="--new")
    assert FILE.read_bytes() == before
    assert totals(keep("y", flags="Dario --new Elena")) == "0 0"


def test_names_stay_text():
    words = keep("[", "5", "120", flags="[/red] :smile: {0}%s").words
    assert "[/red] :smile: {0}%s" in words
    assert "[/red] closed." in words


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        ("Anna", "two to six"),
        ("a b c d e f g", "two to six"),
        ("Anna ANNA", "already a player"),
        ("Anna Annulla", "or a command"),
        ("Anna \x1b[2J", "no control characters"),
        ("Anna b\u202e", "no control characters"),
        ("Anna " + "b" * 21, "up to 20"),
    ],
)
def test_bad_names(names, reason):
    for result in keep(flags=names), keep(names, flags=""):
        assert reason in result.words
        assert "\x1b" not in result.out
    assert not FILE.exists()


@pytest.mark.parametrize(
    "change",
    [
        {"names": "AB"},
        {"names": ["Anna", "\x1b[2J", "Carla"]},
        {"names": ["Anna", "Bruno"]},
        {"rules": None},
        {"lang": "fr"},
        {"entries": [{"withdraw": 9}]},
        {"entries": [{"withdraw": "Anna"}]},
        {"entries": [{"closer": 0}]},
    ],
)
def test_a_damaged_sheet_is_left_alone(change):
    text = json.dumps(json.loads(FORMAT_1.read_bytes()) | change)
    FILE.write_text(text)
    result = keep("y", flags="Dario Elena --new")
    assert (result.status, FILE.read_text()) == (1, text)
    assert "It is left as it is" in result.words


def test_as_a_script_on_a_file_of_the_first_release_as_notepad_saves_it():
    FILE.write_text(FORMAT_1.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    result = run_script("score_keeper", [], "Nicolò\r\nn\r3\r\n".encode())
    assert result.status == 0
    assert totals(result) == "23 out 14 20"
