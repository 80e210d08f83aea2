"""A sheet that starts from what a one-line position keeps."""

import random
from collections import Counter

import pytest

from scala40 import FormatError, Game, Rules, Scoreboard, dumps, from_dict, loads, to_dict
from scala40._storage.text.parts import Part, Parts
from scala40._storage.text.score_parts import read_sheet, write_sheet
from scala40._storage.text.wording import wording_of
from tests.kernel.rules.helpers import raised
from tests.sheet import evenings
from tests.storage.damage import CARDS
from tests.storage.samples import walk

KEPT = ("totals", "reentries", "active", "rounds_played", "rounds_won")
START = Scoreboard.new(3, Rules(reentry=True), totals=[0, 0, 7])
BACK = START.record(0, {1: "KC KD KH KS", 2: "JK JK JK JK QS"})
ENGLISH = wording_of("en")


def figures(board):
    return {name: getattr(board, name) for name in (*KEPT, "winners")}


def summary(board, between_rounds, **changes):
    hands = board.results[-1].hands if between_rounds else [()] * board.players
    said = write_sheet(board, hands, not between_rounds, ENGLISH, whole=False)
    # The figures have no way to say that somebody sat out, which no game does.
    assert ("sheet" in said) == bool(between_rounds and board.results[-1].absent)
    parts = Parts(Part(ENGLISH, 1, "", ""), enumerate(ENGLISH.parts(said | changes)))
    return read_sheet(parts, board.rules, hands, not between_rounds)


def with_cards(line, rng):
    """A game's rounds show cards, and never points alone."""
    if line.kind != "round":
        return line
    deck = rng.sample(CARDS[:52] * 2, 104)
    hands = {seat: [deck.pop() for _ in range(rng.choice((1, 3, 13)))] for seat in line.hands}
    return line._replace(hands=hands)


def sheets_of_games(rng):
    """Sheets with only the lines that a game writes."""
    for _ in range(400):
        rules, start = evenings.random_start(rng)
        board = evenings.begin(evenings.with_any_scoring(rules, rng), start)
        while not board.is_over and len(board.rows()) < 8:
            line = evenings.random_line(rng, board)
            if line.kind in ("round", "withdrawal"):
                try:
                    board = evenings.write(board, with_cards(line, rng))
                except ValueError:
                    continue
                yield board


def test_a_summary_is_saved_and_plays_on_as_the_whole_sheet_does():
    seen = Counter()
    for board in sheets_of_games(random.Random(1)):
        for between_rounds in {bool(board.results), board.is_over and bool(board.results)}:
            short = summary(board, between_rounds)
            assert loads(dumps(short), Scoreboard) == short
            assert figures(short) == figures(board)
            last = board.results[-1:] if between_rounds else ()
            assert short == board if last and last[0].absent else short.results == last
            seen.update(over=board.is_over, declines=any(result.came_back for result in last))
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
    assert summary(BACK, True, back="P3").withdraw(2).totals == (0, 40, 110)


@pytest.mark.parametrize(
    "changes",
    [
        {"out": "P1 P2 P3"},
        {"totals": "0 40 101"},
        {"totals": "0 40 39"},
        {"reentries": "0 0 0"},
        {"won": "0 1 0"},
        {"back": "P2 120"},
        {"back": "P3 50"},
        {"void": "blocked"},
        {"winners": "P1"},
    ],
)
def test_figures_that_do_not_go_together(changes):
    assert raised(FormatError, summary, BACK, True, **changes).code == "impossible_scores"
