"""The comparison with a release works, and can fail.

The suite must run without the git history, so here the library stands in for its own release.
"""

from pathlib import Path

import pytest

import scala40
from scala40 import Game, Rules, dumps, solver
from tests.compatibility import against_release
from tests.compatibility.against_release import compare
from tests.compatibility.against_release_answers import Table, content
from tests.compatibility.against_release_scripts import KINDS
from tests.compatibility.against_release_verdicts import CORRECTED, DIFFERENT, SAME, verdict


@pytest.fixture(scope="module")
def release():
    with against_release.running(Path(scala40.__file__).parents[1]) as process:
        yield process


def test_every_kind_of_script_is_played_and_asked(release):
    tally, differences = compare(release, 2500, "quick")
    assert not differences, differences[0]
    assert all(tally["states", kind] >= 100 for kind in KINDS)
    for question in "withdraw", "view", "saved", "best_turn", "outs", "best_melds":
        assert tally["answers", question]


def another_seed(text):
    return text.replace('"seed": "', '"seed": "1')


@pytest.mark.parametrize(
    ("owner", "name", "spoil", "question"),
    [
        (Game, "legal_moves", lambda moves: moves[::-1], "legal_moves"),
        (Game, "why_not", lambda error: None, "why_not"),
        (Table, "saved", another_seed, "saved"),
        (solver, "best_turn", lambda moves: moves[:-1], "best_turn"),
    ],
)
def test_a_difference_is_noticed(release, monkeypatch, owner, name, spoil, question):
    right = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args, **more: spoil(right(*args, **more)))
    _, differences = compare(release, 600, "spoilt")
    assert differences
    assert all(difference.startswith(question) for difference in differences)


# Seat 0 has closed more rounds, seat 1 has the lowest total, and seat 2 is out.
BY_TOTALS = {
    "active": (0, 1),
    "rounds_won": (2, 1, 0),
    "totals": (30, 4, 120),
    "winners": (1,),
    "ranking": ((1,), (0,), (2,)),
}
BY_ROUNDS = BY_TOTALS | {"winners": (0,), "ranking": ((0,), (1,), (2,))}


@pytest.mark.parametrize(
    ("ours", "rounds_to_win", "wanted"),
    [
        (BY_ROUNDS, 3, CORRECTED),
        (BY_TOTALS, None, SAME),
        (BY_TOTALS, 3, DIFFERENT),
        (BY_ROUNDS, None, DIFFERENT),
        (BY_ROUNDS | {"totals": (30, 5, 120)}, 3, DIFFERENT),
        (BY_ROUNDS | {"ranking": ((0,), (2,), (1,))}, 3, DIFFERENT),
    ],
)
def test_only_the_order_by_rounds_closed_may_differ(ours, rounds_to_win, wanted):
    options = {"rounds_to_win": rounds_to_win}
    assert verdict(("play", {}), ours, BY_TOTALS, options, None) == wanted


def test_what_the_release_saved_must_load_as_its_game():
    game, step = Game.new(2, Rules(), seed=1), ("saved", {"form": "json"})
    text, options = dumps(game), {"rounds_to_win": None}
    assert verdict(step, text, f" {text}", options, content(game)) == SAME
    assert verdict(step, text, text[:-1], options, content(game)) == DIFFERENT
    assert verdict(step, text, text, options, content(game.play("draw"))) == DIFFERENT


def test_a_commit_that_git_lacks_is_named(monkeypatch):
    monkeypatch.setattr(against_release, "RELEASE", "0" * 40)
    assert "0" * 40 in against_release.main(["--states", "1"])


def test_a_folder_can_take_the_place_of_git(monkeypatch, capsys):
    monkeypatch.setattr(against_release, "RELEASE", "0" * 40)
    monkeypatch.setattr(against_release, "KINDS", {"dense": KINDS["dense"]})
    source = str(Path(scala40.__file__).parents[1])
    assert against_release.main(["--states", "20", "--source", source]) == 0
    assert capsys.readouterr().out.endswith("There is no other difference.\n")
