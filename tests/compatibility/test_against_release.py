"""A quick sample of the comparison with the released commit, and proof that it can fail."""

import json
import os
from collections import Counter

import pytest

import scala40
from scala40 import Game, solver
from tests.compatibility import against_release
from tests.compatibility.against_release import compare, first_difference
from tests.compatibility.against_release_scripts import KINDS, Script


@pytest.fixture(scope="module")
def release():
    try:
        with against_release.running_release() as process:
            yield process
    except against_release.NoHistoryError as error:
        if os.environ.get("SCALA40_REQUIRE_HISTORY"):
            raise
        pytest.skip(str(error))


def test_a_sample_plays_as_in_the_release(release):
    tally, differences = compare(release, 8000, "quick")
    assert not differences, differences[0]
    assert all(tally["states", kind] >= 300 for kind in KINDS)
    for question in "withdraw", "view", "best_turn", "outs", "best_melds":
        assert tally["answers", question] >= 5
    for code in "opening_too_low", "taken_card_unplayed", "joker_unplayed", "discard_playable":
        assert tally["refusals", code] >= 5


@pytest.mark.parametrize(
    ("owner", "name", "spoil", "question"),
    [
        (Game, "legal_moves", lambda moves: moves[::-1], "legal_moves"),
        (Game, "why_not", lambda error: None, "why_not"),
        (scala40, "dumps", lambda text: text.replace('"set_aside": 0', '"set_aside": 1'), "from_"),
        (solver, "best_turn", lambda moves: moves[:-1], "best_turn"),
    ],
)
def test_a_difference_is_noticed(release, monkeypatch, owner, name, spoil, question):
    right = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args, **more: spoil(right(*args, **more)))
    _, differences = compare(release, 400, "spoilt")
    assert differences
    assert all(difference.startswith(question) for difference in differences)


def saved(format=1, totals=(40, 40), reentries=(0, 1), more=(), **outside):
    sheet = {"totals": totals, "reentries": reentries, **dict(more)}
    return json.dumps({"format": format, "scoreboard": sheet, **outside})


LINES = {"lines": []}
BUST = {"totals": (40, 120), "reentries": (0, 0)}


@pytest.mark.parametrize(
    ("present", "format_2_from", "declined", "allowed"),
    [
        (saved(2, more=LINES), 0, [], True),
        (saved(2, more=LINES, **BUST), 0, [(0, 1, 120)], True),
        (saved(2, more=LINES), None, [], False),
        (saved(2, more=LINES), 1, [], False),
        (saved(1, more=LINES), 0, [], False),
        (saved(2, lines=[]), 0, [], False),
        (saved(2, more=LINES, **BUST), 0, [], False),
        (saved(2, more=LINES, **BUST), 0, [(1, 1, 120)], False),
        (saved(2, more=LINES, **BUST), 0, [(0, 1, 121)], False),
        (saved(2, more=LINES, totals=(40, 120)), 0, [(0, 1, 120)], False),
    ],
)
def test_only_the_corrected_results_may_differ(present, format_2_from, declined, allowed):
    script = Script()
    script.steps, script.answers = [("withdraw", {"seat": 1})], [present]
    script.format_2_from, script.declined = format_2_from, declined
    assert (first_difference(script, [saved()], Counter()) is None) == allowed
