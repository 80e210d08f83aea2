"""The summary of a match, and its picture."""

import pickle
import re
from xml.etree import ElementTree

import pytest

from scala40 import Game, IllegalMoveError, Record, Rules, Transcript, Withdrawal
from scala40.bots import ExpertBot, GreedyBot, PassiveBot, play_turn
from scala40.coach import chances, review, summarize
from scala40.svg import render
from tests.bots.helpers import JUNK


def played(bots, game):
    record = Record(game)
    while not record.game.is_over:
        record = play_turn(bots[record.game.to_move % len(bots)], record)
    return record


def heights(summary):
    line = ElementTree.fromstring(render(summary)).find("{*}polyline").get("points")
    return [(240 - float(point.split(",")[1])) / 200 for point in line.split()]


@pytest.fixture(scope="module")
def record():
    return played([GreedyBot()], Game.new(3, Rules(rounds=2), seed=5))


@pytest.fixture(scope="module")
def summary(record):
    return summarize(record, 0)


def test_the_figures_add_up_both_exactly_and_as_they_are_printed(record, summary):
    assert summary.judgements == review(record, 0)
    assert summary.start == chances(record.start.view(0)).winning
    assert summary.end == (0 in record.game.winners)
    assert summary.lost == pytest.approx(sum(each.loss for each in summary.judgements))
    assert summary.start - summary.lost + summary.luck == pytest.approx(summary.end)
    start, lost, luck = map(int, re.findall(r"\d+", summary.text)[:3])
    assert (start, lost) == (round(100 * summary.start), round(100 * summary.lost))
    assert start - lost + (luck if "gave you" in summary.text else -luck) == 100 * summary.end
    assert pickle.loads(pickle.dumps(summary)) in {summary}


def test_the_turning_points_are_the_largest_swings(record, summary):
    """Swings are taken here from one entry to the next, and another's turn counts as one."""
    swings, chance = [], summary.start
    for before, entry, after in record.transcript(0).steps():
        is_shown = before.to_move == 0 or str(entry).startswith(("discard", "deal"))
        if is_shown and not str(entry).startswith(("lay", "add", "swap")):
            now = chances(after).winning
            swings.append((abs(now - chance), now - chance, after.round_number))
            chance = now
    largest = sorted(swings, reverse=True)[:3]
    assert [each.round_number for each in summary.turning_points] == [n for *_, n in largest]
    changes = [change for _, change, _ in largest]
    assert [each.change for each in summary.turning_points] == pytest.approx(changes, abs=0.002)


def test_a_transcript_gives_the_same_summary(record, summary):
    assert summarize(record.transcript(0)) == summary


def test_the_graph_runs_from_the_start_to_the_end(summary):
    middle = [each.chances.winning for each in summary.judgements]
    assert heights(summary) == pytest.approx([summary.start, *middle, summary.end], abs=0.001)
    marks = ElementTree.fromstring(render(summary)).findall("{*}circle")
    faults = [n for n, each in enumerate(summary.judgements) if each.loss >= 0.01]
    assert [int(mark.get("data-judgement")) for mark in marks] == faults != []


@pytest.mark.parametrize(
    ("lang", "story", "moment"),
    [
        ("en", "You lost by paying for not opening", "you paid 100 for not opening."),
        ("it", "Hai perso per non aver aperto", "hai pagato 100 per non aver aperto."),
    ],
)
def test_a_match_lost_with_no_mistake_was_lost_by_not_opening(lang, story, moment):
    position = {"table": ["5D 6D 7D"], "opened": [1], "stock": "2S 8D", "totals": [100, 30]}
    game = Game.from_position([JUNK, "KH"], turn_number=15, seed=0, **position)
    record = played([ExpertBot()], game)
    summary = summarize(record, 0, lang)
    assert (record.game.scoreboard.totals, summary.lost, summary.end) == ((200, 30), 0, 0)
    assert story in summary.text
    assert any(each.text.endswith(moment) for each in summary.turning_points)
    assert heights(summary)[-1] == 0


def test_a_lucky_draw_and_a_blunder_are_turning_points():
    game = Game.from_position(
        ["5H 6H 2C", "8H 9H KS"], opened=[0, 1], totals=[95, 95], stock="7H", seed=0
    )
    summary = summarize(Record(game).play_all(["draw", "discard 7H"]), 0)
    blunder, draw = summary.turning_points
    assert (blunder.change, draw.text) == (-summary.lost, "You drew the 7♥, which let you close.")
    assert blunder.text.startswith("In your turn 2, it was better to lay 5♥ 6♥ 7♥ and discard")
    assert f"it is now {summary.end:.0%}" in summary.text


def test_a_seat_that_withdraws_ends_at_nothing_whatever_follows():
    record = Record(Game.new(3, seed=1)).play(Withdrawal(0)).play_all(["deal", "draw"])
    summary = summarize(record, 0)
    assert [(each.change, each.text) for each in summary.turning_points] == [
        (-summary.start, "You withdrew.")
    ]
    assert (summary.end, "withdrawing" in summary.text) == (0, True)
    assert heights(summary) == pytest.approx([summary.start, 0], abs=0.001)


def test_a_match_that_has_not_begun_has_no_luck_yet():
    summary = summarize(Transcript.new(2, seat=1, hand=JUNK, turned="9H"))
    assert (summary.luck, summary.lost, summary.turning_points) == (0, 0, ())


def test_a_partner_is_told_from_an_opponent():
    hands, rules = ["KS QD", "KH 2D", "2C", "9H 4S"], Rules(pairs=True)
    position = {"opened": [0, 1, 2, 3], "to_move": 2, "drawn": True, "rules": rules, "seed": 0}
    record = Record(Game.from_position(hands, totals=[80] * 4, **position)).play("discard 2C")
    assert [summarize(record, seat).turning_points[0].text for seat in (0, 1)] == [
        "Your partner closed, and made the others pay 25.",
        "An opponent closed, and you paid 25.",
    ]


def test_a_win_that_is_shared_is_called_so():
    record = Record(Game.new(rules=Rules(rounds=1, turn_limit=10), seed=1))
    while not record.game.is_over:
        record = play_turn(PassiveBot(), record)
    assert "and shared the win" in summarize(record, 0).text


def test_a_race_for_rounds_is_not_lost_by_paying():
    position = {"opened": [1], "to_move": 1, "drawn": True, "seed": 0}
    game = Game.from_position([JUNK, "KH"], rules=Rules(limit=None, rounds_to_win=1), **position)
    summary = summarize(Record(game).play("discard KH"), 0)
    assert summary.end == 0
    assert "not opening" not in summary.text


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        (["discard 9H"], "discarded the 9♥, which you could take"),
        (["lay JS QS KS AS", "discard 5D"], "opened, went down to one card and discarded the 5♦"),
    ],
)
def test_anothers_turn_tells_only_what_changed(moves, told):
    hands, position = ["9D 9S 10C JC QC 2C", "9H 5D JS QS KS AS"], {"to_move": 1, "drawn": True}
    record = Record(Game.from_position(hands, seed=0, **position)).play_all(moves)
    assert summarize(record, 0).turning_points[0].text == f"An opponent {told}."


def test_an_onlooker_is_told_why_there_is_no_review():
    with pytest.raises(IllegalMoveError, match="An onlooker makes no moves"):
        summarize(Record(Game.new(seed=1)).transcript(None))
