"""A sheet that starts from what a one-line position keeps."""

import random
from collections import Counter

import attrs
import pytest

from scala40 import Game, PositionError, Rules, Scoreboard, dumps, from_dict, loads, to_dict
from scala40._storage.text.summary import bust_totals, from_summary
from tests.kernel.rules.helpers import raised
from tests.sheet import evenings
from tests.storage.samples import walk

KEPT = ("totals", "reentries", "active", "rounds_played", "rounds_won")
BACK = Scoreboard.new(3, Rules(reentry=True), totals=[0, 0, 7]).record(0, {1: 40, 2: 110})


def figures(board):
    return {name: getattr(board, name) for name in (*KEPT, "winners")}


def summary(board, between_rounds, **changes):
    kept = {name: getattr(board, name) for name in (*KEPT, "winners")}
    if between_rounds:
        kept |= {"last": board.results[-1], "busts": bust_totals(board)}
    return from_summary(board.rules, **kept | changes)


def sheets_of_games(rng):
    """Sheets with only the lines that a game writes."""
    for _ in range(400):
        rules, start = evenings.random_start(rng)
        board = evenings.begin(evenings.with_any_scoring(rules, rng), start)
        while not board.is_over and len(board.rows()) < 8:
            line = evenings.random_line(rng, board)
            if line.kind in ("round", "withdrawal"):
                try:
                    board = evenings.write(board, line)
                except ValueError:
                    continue
                yield board


def test_a_summary_is_saved_and_plays_on_as_the_whole_sheet_does():
    seen = Counter()
    for board in sheets_of_games(random.Random(1)):
        for between_rounds in {False, bool(board.results)}:
            short = summary(board, between_rounds)
            assert loads(dumps(short), Scoreboard) == short
            assert figures(short) == figures(board)
            assert short.results == (board.results[-1:] if between_rounds else ())
            seen.update(over=board.is_over, declines=between_rounds and bool(bust_totals(board)))
            seen.update(left=any(row.kind == "withdrawal" for row in board.rows()))
            if not board.is_over:
                closer, *others = board.active
                hands = dict.fromkeys(others, 50)
                assert figures(short.record(closer, hands)) == figures(board.record(closer, hands))
            for seat in board.active if between_rounds and not board.is_over else ():
                assert figures(short.withdraw(seat)) == figures(board.withdraw(seat))
    assert min(seen.values()) > 30


def test_a_game_on_such_a_sheet_is_saved_and_deals_alike():
    rng, phases = random.Random(2), Counter()
    for game in (game for _ in range(60) for game in walk(rng, 10)):
        short = summary(game.scoreboard, game.phase in ("round_over", "game_over"))
        scores = {
            key: to_dict(short)[key] for key in to_dict(short).keys() - {"format", "type", "rules"}
        }
        other = from_dict(to_dict(game) | {"scoreboard": scores}, Game)
        assert (other.scoreboard, loads(dumps(other), Game)) == (short, other)
        for move in game.legal_moves()[:1]:
            assert other.play(move).hands == game.play(move).hands
        phases[game.phase] += 1
    assert len(phases) == 4


def test_without_the_bust_total_a_decline_is_out_on_a_guess():
    assert summary(BACK, True).withdraw(2).totals == (0, 40, 117)
    assert summary(BACK, True, busts=None).withdraw(2).totals == (0, 40, 110)


@pytest.mark.parametrize(
    "changes",
    [
        {"active": []},
        {"totals": [0, 40, 101]},
        {"totals": [0, 40, 39]},
        {"reentries": [0, 0, 0]},
        {"rounds_won": [0, 1, 0]},
        {"busts": {1: 120}},
        {"busts": {2: 50}},
        {"last": attrs.evolve(BACK.results[0], points=(0, 41, 110))},
        {"last": attrs.evolve(BACK.results[0], void="blocked")},
        {"winners": (0,)},
    ],
)
def test_figures_that_do_not_go_together(changes):
    assert raised(PositionError, summary, BACK, True, **changes).code == "impossible_scores"
