import json
import re

import pytest

from scala40 import Scoreboard, to_dict
from tests.examples.driver import run_script
from tests.examples.keeper import FILE, FORMAT_1, keep, saved, totals


def test_a_game_from_the_names_to_the_winner():
    result = keep("Anna, Maria Rosa, Nicolò", "an", "27", "no", "NICOLO", "5", "74", flags="")
    assert "Anna Maria Rosa Nicolò 1 closed 0 +27 27 +100 100 2 +5 5 +74 101" in result.words
    assert totals(result) == "5 out 101 100"
    result = keep("maria", "anna", "2", "anna", flags="")
    assert "Maria Rosa is out." in result.words
    assert "Maria Rosa holds" not in result.words
    assert re.search(
        "Anna won the game. 1. Anna 2. Nicolò 3. Maria Rosa .* The game is over[.]", result.words
    )


def test_in_italian_and_still_so_after_a_restart():
    keep("b", "7C QQ jolly", "no", flags="Anna Bruno Carla --lang it")
    result = keep(flags="")
    assert "Smazzata 2. Chi ha chiuso?" in result.words
    assert totals(result) == "42 0 100"
    assert " ".join(map(str, saved().results[0].hands[0])) == "QD 7H JK"


def test_the_italian_q_is_never_guessed_and_a_third_copy_is_refused():
    result = keep(
        "a", "2 Q 3 Q", "2Q 3Q", "2Q 2Q", "2, Q, 3, Q", flags="Anna Bruno Carla --lang it"
    )
    assert re.search("Può essere 2♦ 3♦ oppure 2 Q 3 Q.* Carla ha in mano: .*copie", result.words)
    assert totals(result) == "0 5 25"


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        *(("27", 27), (" 20 + 7", 27), ("\ufeff27\xa0", 27), ("10 5", 15), ("k q 7 jk", 52)),
        *(("A", 1), ("A A", 22), ("K K K", 30), ("KS, 4 fiori", 14), ("10 ♥", 10), ("jolly", 25)),
        *(("K K K 7♥", 37), ("K,K,K,7♥", 37), ("8 9 10 of clubs", 27)),
    ],
)
def test_points_or_cards(typed, points):
    result = keep("a", typed, flags="Anna Bruno", rules="lone_ace_points = 1")
    assert totals(result) == f"0 {points}"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "Type the points"),
        (",", "Type the points"),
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
        ("join", "Say who joins"),
        ("join ANNA", "already a player"),
        ("join csv", "or a command"),
        ("correct", "Say which round"),
        ("correct 1", 'no round "1"'),
        ("undo", "nothing to take back"),
    ],
)
def test_a_bad_closer(line, reason):
    assert reason in keep(line, flags="Anna Andrea").words
    assert saved().rows() == ()


def test_house_rules_decide_what_is_asked():
    result = keep(
        "a", "perhaps", "y", "no", "30", "4", flags="Anna Bruno Carla --rules traditional"
    )
    assert "the cards count all the same" in result.words
    assert totals(result) == "0 60 8"


def test_partners():
    result = keep("a", "5", "6", "b", "no", flags="Anna Bruno Carla Dario", rules="pairs = true")
    assert "Carla holds" not in result.words
    assert "Anna and Carla Bruno and Dario 1 closed 0 +11 11" in result.words
    assert totals(result) == "100 11"


def test_reentry_is_offered_declined_and_undone():
    result = keep("a", "30", "104", rules="reentry = true")
    assert "1 closed 0 +30 30 +104 back in -74 30" in result.words
    assert "Carla comes back in on 30" in result.words
    assert totals(keep("withdraw carla", flags="")) == "0 30 out 104"
    assert totals(keep("undo", flags="")) == "0 30 30"
    assert totals(keep("undo", flags="")) == "0 0 0"


def test_the_last_round_of_a_finished_game_can_be_corrected():
    assert "Anna won" in keep("a", "120", flags="Anna Bruno").words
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
        {"format": 2},
        {"format": 2, "sheet": to_dict(Scoreboard.new(4))},
        {"format": 2, "sheet": to_dict(Scoreboard.new(3)) | {"totals": [0, 0, 500]}},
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
    assert totals(keep("correct 1", "", "", "4", "", flags="")) == "23 out 4 20"


def test_a_saved_player_may_have_the_name_of_a_later_command():
    FILE.write_text(FORMAT_1.read_text("utf-8").replace("Anna", "Finish"), "utf-8")
    assert totals(keep("finish", "n", "3", flags="Finish Bruno Nicolò")) == "20 out 14 23"
