"""Saves that fail or are cut short, in the terminal game and the score keeper."""

import errno
import os
import re
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from scala40 import Game
from tests.examples import game, keeper
from tests.examples.driver import EXAMPLES, run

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
    assert re.search("Bruno discarded the king .* Not saved: .* draw or take", result.words)
    assert not re.search("[58Q](♠|S)|(five|eight|queen) of spades", result.words)
    assert "Saved in" not in result.words
    assert result.words.endswith("or anywhere else.")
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


def test_a_file_changed_meanwhile_is_left_alone_and_the_game_goes_on_in_another():
    def player():
        game.FILE.write_text("mine")
        yield "draw"

    words = run("terminal_game", ["--seed", 7], player()).words
    (spare,) = Path().glob("scala40-game-*.json")
    assert (game.FILE.read_text(), game.saved(spare)) == ("mine", Game.new(seed=7).play("draw"))
    assert words.endswith(f"Saved in {spare}, ready for next time.")


def test_the_game_goes_on_in_the_temporary_folder_when_its_own_is_gone(monkeypatch, tmp_path):
    def player():
        Path("stick").rename("unplugged")
        yield "draw"

    Path("stick").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert run("terminal_game", ["--seed", 7, "--file", "stick/a.json"], player()).status == 0
    (spare,) = tmp_path.glob("a-*.json")
    assert game.saved(spare) == Game.new(seed=7).play("draw")


@both_programs
def test_the_next_start_removes_what_a_kill_left_and_nothing_else(program, arguments, file):
    killed = (
        f"import os, sys; sys.path.insert(0, {str(EXAMPLES)!r}); import {program}; "
        f"os.fsync = lambda handle: os._exit(9); {program}.main({arguments})"
    )
    done = subprocess.run([sys.executable, "-c", killed], input=b"", capture_output=True)
    assert (done.returncode, len(os.listdir())) == (9, 1)
    others = {".scala40-other.json-abcd1234.tmp", "notes.tmp"}
    for name in *others, ".scala40-abcd1234.tmp":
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
