"""Which game a start gives: the flags count, and the last game is kept."""

import json
import os
from pathlib import Path

import pytest

from scala40 import Game, Rules
from tests.examples import game, keeper
from tests.examples.driver import run

CARRIED = "The house rules of the last game carry over"
CLUB = Rules.preset("club")


def give_up(flags=""):
    game.play("resign", "y", flags=flags)
    return game.FILE.read_bytes()


def test_each_finished_game_is_kept_and_can_be_reviewed():
    game.sit_down("2C", opened=[0], totals=[0, 1])
    assert "You win" in game.play("x 2C").words
    won, lost = game.FILE.read_bytes(), give_up()
    words = game.play().words
    assert "The last game is kept in scala40-game-2.json." in words
    assert CARRIED not in words
    assert [Path(f"scala40-game-{n}.json").read_bytes() for n in (1, 2)] == [won, lost]
    assert game.play(flags="--review --file scala40-game-1.json").status == 0


def test_the_next_game_has_the_same_rules_and_opponents_but_other_cards():
    give_up("--rules club --bots 2 --level easy --seed 7")
    assert CARRIED in game.play().words
    start = game.saved_record().start
    assert (start.rules, start.players) == (CLUB, 3)
    assert start.hands != Game.new(3, CLUB, seed=7).hands
    assert json.loads(game.FILE.read_bytes())["level"] == "easy"


@pytest.mark.parametrize(
    ("flags", "rules", "players"),
    [("--rules standard", Rules(), 3), ("--bots 1", CLUB, 2), ("--rules p", Rules(pairs=True), 4)],
)
def test_flags_change_what_carries_over(flags, rules, players):
    Path("p").write_text("pairs = true")
    give_up("--rules club --bots 2")
    assert (CARRIED in game.play(flags=flags).words) == (rules == CLUB)
    assert (game.saved().rules, game.saved().players) == (rules, players)


@pytest.mark.parametrize(("ending", "answers"), [(["finish"], []), ([], ["y"])])
def test_a_new_sheet_keeps_the_last_one_and_its_rules(ending, answers):
    keeper.keep("a", "1", "2", *ending, rules="limit = 201")
    before = keeper.FILE.read_bytes()
    words = keeper.keep(*answers, "Dario, Elena", flags="--new").words
    assert CARRIED in words
    assert "kept in scala40-scores-1.json" in words
    assert Path("scala40-scores-1.json").read_bytes() == before
    assert (keeper.saved().rules, keeper.saved().totals) == (Rules(limit=201), (0, 0))


def test_a_new_sheet_that_is_not_begun_changes_nothing():
    keeper.keep("a", "5", "6", "finish", flags="A B C D", rules="pairs = true")
    before = keeper.FILE.read_bytes()
    keeper.keep(flags="--new")
    words = keeper.keep(flags="--new Anna Bruno").words
    assert words.index(CARRIED) < words.index("Pairs need four")
    assert keeper.FILE.read_bytes() == before
    assert sorted(os.listdir()) == ["rules.toml", keeper.FILE.name]


def test_another_seed_is_another_game():
    game.play("draw", flags="--seed 1")
    for result in game.play(flags="--seed 2"), game.play("n", flags="--seed 2 --new"):
        assert (result.status, game.saved()) == (1, Game.new(seed=1).play("draw"))
        assert "other players, rules or cards" in result.words
    game.play("y", flags="--seed 2 --new")
    assert game.saved_record().start == Game.new(seed=2)
    assert game.saved(Path("scala40-game-1.json")) == Game.new(seed=1).play("draw")


def test_a_game_of_the_first_release_is_resumed_under_its_own_seed():
    game.FILE.write_bytes(game.FORMAT_1.read_bytes())
    seed = json.loads(game.FILE.read_bytes())["record"]["start"]["seed"]
    assert "Resuming" in game.play(flags=f"--seed {seed}").words


@pytest.mark.parametrize("seed", ["", " "])
def test_a_blank_seed_is_refused(seed):
    result = run("terminal_game", ["--seed", seed], [])
    assert (result.status, os.listdir()) == (1, [])
    assert "The seed is blank" in result.words


@pytest.mark.parametrize("flag", ["--new", "--seed 2", "--rules club", "--bots 2", "--level hard"])
def test_a_review_ignores_no_flag(flag):
    usual = "--seed 1 --rules standard --bots 1 --level easy"
    game.play(flags=usual)
    assert game.play(flags=f"--review {usual}").status == 0
    result = game.play(flags=f"--review {flag}")
    assert result.status == 1
    assert "--review only reads" in result.words


def test_flags_are_read_in_any_letter_case():
    assert "Smazzata 1" in game.play(flags="--rules Club --level EASY --lang IT").words
    keeper.keep(flags="Anna Bruno --rules TRADITIONAL")
    assert (game.saved().rules, keeper.saved().rules) == (CLUB, Rules.preset("traditional"))


def test_a_rules_file_may_be_called_like_a_preset_with_a_capital():
    Path("Club").write_text("limit = 201")
    game.play(flags="--rules Club")
    assert game.saved().rules == Rules(limit=201)
