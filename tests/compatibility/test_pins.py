"""The library gives the pinned values, and the reference model confirms them."""

import json
import os
import subprocess
import sys

import pytest

from tests.against_model import bridge
from tests.against_model.compare import place_in_order
from tests.compatibility import pins
from tests.reference import basics, match

PINNED = json.loads((pins.HERE / "pinned.json").read_text())


def test_the_library_gives_what_is_pinned():
    assert pins.observed() == PINNED


@pytest.mark.parametrize("hash_seed", ["0", "1", "4294967295"])
def test_the_hash_seed_changes_nothing(hash_seed):
    printed = subprocess.check_output(
        [sys.executable, "-m", pins.__name__],
        cwd=pins.HERE.parent.parent,
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
    )
    assert json.loads(printed) == PINNED


@pytest.mark.parametrize("name", pins.POSITIONS)
def test_the_model_counts_as_many_moves(name):
    game, depth = pins.POSITIONS[name]
    counts = pins.move_counts(bridge.match_of(game), depth, match.legal_moves, match.play)
    assert counts == PINNED["move counts"][name]


def test_the_pinned_order_is_the_documented_one():
    legal = match.legal_moves(bridge.match_of(pins.EVERY_KIND_OF_MOVE))
    assert sorted(legal, key=place_in_order) == PINNED["order"]


@pytest.mark.parametrize("preset", basics.PRESETS)
def test_the_model_plays_the_recorded_match_alike(preset):
    start, *later = pins.recorded_match(preset)
    model = match.new(basics.PRESETS[preset], bridge.match_of(start))
    for move, game in zip(pins.recorded_moves(preset), later, strict=True):
        # The model cannot shuffle, so it is told how the cards fell.
        model = match.play(model, move, bridge.match_of(game))
    pinned = PINNED["matches"][preset]
    assert [*model.board.totals] == pinned["totals"]
    assert [*model.board.winners] == pinned["winners"] != []
