"""The terminal game's review."""

import re

import pytest

from scala40 import Game
from scala40.coach import review, summarize
from tests.examples.game import FILE, FORMAT_1, play, saved_record, sit_down


def miss_a_closing():
    """The 7♥ would close. The player throws it away, and Bruno takes it and wins."""
    sit_down("5H 6H 2C", ["8H 9H KS"], opened=[0, 1], totals=[95, 0], stock="7H", drawn=False)
    return "draw", "discard 7H"


@pytest.mark.parametrize(
    ("lang", "yes", "shown"),
    [
        ("en", "y", "Hand 2♣ 5♥ 6♥ 7♥ .* You played: discard 7H Better: lay 5H 6H 7H, discard 2C"),
        ("it", "s", "Mano 2♣ 5♥ 6♥ 7♥ .* Hai giocato: scarta 7♥ Era meglio: cala 5♥ 6♥ 7♥, scarta"),
    ],
)
def test_after_the_match_a_mistake_is_shown_on_the_table_as_it_stood(lang, yes, shown):
    play(miss_a_closing()[0])
    result = play("x 7♥", yes, "", flags=f"--lang {lang}")
    summary = summarize(saved_record(), 0, lang)
    (blunder,) = summary.judgements
    told = re.split("Review your game|Vuoi rivedere", result.words)[1]
    assert (result.status, blunder.grade) == (0, "blunder")
    assert re.search(f"1 {summary.start:.0%} → 0% [▁-█] .*: 1[.] .* {shown}", told)
    assert blunder.reason in told
    assert summary.text in told
    assert all(f"% {point.text}" in told for point in summary.turning_points)
    could, left = map(int, re.findall(r"(\d+)%", blunder.reason))
    assert re.search(f" {left - could}% (In your turn|Al tuo turno) ", told)
    assert "K♠" not in told


def test_a_finished_game_is_reviewed_later_and_left_as_it_is():
    assert "Blunders" not in play(*miss_a_closing(), "").words
    before = FILE.read_bytes()
    words = play("n", flags="--review").words
    assert "Blunders: 1. See slip 1 of 1" in words
    assert "You played" not in words
    assert FILE.read_bytes() == before


def test_a_missed_take_is_shown_before_the_draw_and_the_game_goes_on():
    sit_down("5H 6H 2C", opened=[0, 1], pile="7H", stock="KC", drawn=False)
    words = play("draw", "review", "").words.partition("See slip")[2]
    assert re.search("Pile 7♥ .* Hand 2♣ 5♥ 6♥ type .* You played: draw Better: take", words)
    assert re.search("Hand 2♣ K♣ 5♥ 6♥ .* lay, add, swap or discard", words)


def test_every_turn_is_kept_across_restarts_and_the_costliest_slip_comes_first():
    play(flags="--seed 7 --level easy")
    for _ in range(4):
        play("draw")
        play(f"discard {saved_record().game.hands[0][-1]}")
    assert saved_record().start == Game.new(seed=7)
    slips = [j for j in review(saved_record(), 0) if j.grade not in ("best", "good")]
    slips.sort(key=lambda slip: -slip.loss)
    turns = re.findall(r" in your turn (\d+)[.]", play(*[""] * 8, flags="--review").words)
    assert len(turns) > 1
    assert turns == [str((slip.turn_number + 1) // 2) for slip in slips]


def test_there_may_be_nothing_to_review():
    result = play(flags="--review")
    assert (result.status, FILE.exists()) == (1, False)
    assert "There is no game" in result.words
    FILE.write_bytes(FORMAT_1.read_bytes())
    assert "no decision" in play(flags="--review").words
