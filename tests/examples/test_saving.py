"""Saves that fail, are cut short or are shared, in the terminal game and the score keeper."""

import errno
import os
import re
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from scala40 import Game
from tests.examples import game, keeper
from tests.examples.driver import EXAMPLES, run, run_script

both_programs = pytest.mark.parametrize(
    ("program", "arguments", "file"),
    [("terminal_game", [], game.FILE), ("score_keeper", ["Anna", "Bruno"], keeper.FILE)],
)


class Disk:
    """While it has a `fault`, every save ends in that."""

    def __init__(self):
        self.fault = None

    def fsync(self, handle):
        if self.fault:
            raise self.fault

    def fill(self):
        self.fault = OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def disk(monkeypatch):
    disk = Disk()
    monkeypatch.setattr(os, "fsync", disk.fsync)
    return disk


@pytest.mark.parametrize("leave", ["quit", None, KeyboardInterrupt])
def test_a_failed_save_leaves_the_bot_its_turn_and_is_no_success(disk, leave):
    def player():
        disk.fill()
        yield from ("x 2C", "teach me", "x 5S", "save", leave)

    before = game.sit_down("2C 3D", ["5S 8S KS"], pile="4H", stock="QS")
    result = run("terminal_game", [], player())
    assert re.search(
        "discarded the king .* Not saved: .* No space left.* draw or take", result.words
    )
    assert not re.search("[58Q](♠|S)|(five|eight|queen) of spades", result.words)
    assert "Saved in" not in result.words
    assert result.words.endswith(f"could not be written to {game.FILE}.")
    assert (result.status, game.saved(), os.listdir()) == (1, before, [game.FILE.name])


def test_a_game_that_ends_unsaved_says_so(disk):
    game.sit_down("2C", opened=[0], totals=[0, 1])
    disk.fill()
    result = game.play("x 2C", "n")
    assert re.search("You win the game! .*The latest changes are lost", result.words)
    assert result.status == 1


def test_a_round_that_was_not_saved_is_no_success(disk):
    def scorer():
        disk.fill()
        yield from ("a", "27", "quit")

    result = run("score_keeper", ["Anna", "Bruno"], scorer())
    assert re.search("Total 0 27 Not saved: .* The latest changes are lost", result.words)
    assert "Saved in" not in result.words
    assert (result.status, keeper.saved().totals) == (1, (0, 0))


@pytest.mark.parametrize(("then", "totals"), [(["quit"], (0, 27)), (["b", "5"], (5, 27))])
def test_a_round_that_was_not_saved_is_saved_once_that_is_possible(disk, then, totals):
    def scorer():
        disk.fill()
        yield from ("a", "27")
        disk.fault = None
        yield from then

    result = run("score_keeper", ["Anna", "Bruno"], scorer())
    assert result.words.count("Not saved") == 1
    assert result.words.endswith("ready for next time.")
    assert (result.status, keeper.saved().totals) == (0, totals)


def test_ctrl_c_while_saving_leaves_the_last_save_whole(disk):
    before = game.sit_down(game.OPENING)
    disk.fault = KeyboardInterrupt()
    assert "Saved in" not in game.play().words
    assert (game.saved(), os.listdir()) == (before, [game.FILE.name])


def test_an_export_that_fails_leaves_the_earlier_one_whole(disk):
    def scorer():
        disk.fill()
        yield from ("csv", "y")

    Path("scala40-scores.csv").write_text("mine")
    words = run("score_keeper", ["Anna", "Bruno"], scorer()).words
    assert "Cannot write scala40-scores.csv" in words
    assert Path("scala40-scores.csv").read_text() == "mine"
    assert sorted(os.listdir()) == ["scala40-scores.csv", keeper.FILE.name]


def test_an_export_spares_a_file_that_is_read_only(monkeypatch):
    Path("mine.csv").write_text("mine")
    # The administrator, as whom tests often run, may write to any file.
    monkeypatch.setattr(os, "access", lambda path, mode: Path(path).name != "mine.csv")
    assert "Cannot write mine.csv: Permission denied" in keeper.keep("csv mine.csv", "y").words
    assert Path("mine.csv").read_text() == "mine"


def test_no_new_game_begins_unless_the_last_one_can_be_kept(disk):
    keeper.keep("a", "1", "2", "finish")
    before = keeper.FILE.read_bytes()
    disk.fill()
    result = keeper.keep(flags="Dario Elena --new")
    assert "No space left" in result.words
    assert (result.status, keeper.FILE.read_bytes(), len(os.listdir())) == (1, before, 1)


def test_what_another_program_wrote_meanwhile_is_kept_and_so_is_the_game():
    def player():
        game.FILE.write_text("mine")
        yield from ("draw", "save")

    words = run("terminal_game", ["--seed", 7], player()).words
    assert words.count("What it wrote is kept in scala40-game-1.json.") == 1
    assert Path("scala40-game-1.json").read_text() == "mine"
    assert game.saved() == Game.new(seed=7).play("draw")


@both_programs
def test_a_second_program_on_one_file_refuses_to_start(program, arguments, file):
    def first():
        before = file.read_bytes()
        for name in file, file.resolve():
            second = run_script(program, [*arguments, "--new", "--file", name], b"y\n")
            assert (second.status, file.read_bytes()) == (1, before)
            assert "is open in another program" in second.words
        yield "quit"

    assert run(program, arguments, first()).status == 0
    assert run(program, arguments, []).status == 0
    assert os.listdir() == [file.name]


def test_a_game_is_reviewed_while_it_is_being_played():
    def first():
        assert "no decision" in run_script("terminal_game", ["--review"]).words
        yield "quit"

    assert run("terminal_game", [], first()).status == 0


@both_programs
def test_the_next_start_removes_what_a_kill_left_and_nothing_else(program, arguments, file):
    killed = (
        f"import os, sys; sys.path.insert(0, {str(EXAMPLES)!r}); import {program}; "
        f"os.fsync = lambda handle: os._exit(9); {program}.main({arguments})"
    )
    done = subprocess.run([sys.executable, "-c", killed], input=b"", capture_output=True)
    assert (done.returncode, len(os.listdir()), file.exists()) == (9, 2, False)
    others = {".scala40-other.json.tmp", ".scala40-abcd1234.tmp", "notes.tmp"}
    for name in others:
        Path(name).touch()
    run(program, arguments, [])
    assert set(os.listdir()) == {file.name, *others}


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
@both_programs
def test_a_save_keeps_the_mode_of_the_file_and_a_link_to_it(program, arguments, file):
    run(program, arguments, [])
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    file.chmod(0o664)
    Path("link").symlink_to(file)
    run(program, ["--file", "link", "--lang", "it"], [])
    assert '"lang": "it"' in file.read_text("utf-8")
    assert stat.S_IMODE(file.stat().st_mode) == 0o664
