"""What release 0.1.0 saved loads whole, and as many of its lines as can be are worked out."""

import json
import lzma
import os
from collections import Counter
from pathlib import Path

import pytest

from scala40 import (
    Game,
    IllegalMoveError,
    PositionError,
    Record,
    Rules,
    Scoreboard,
    dumps,
    from_dict,
    loads,
    to_dict,
)
from tests.kernel.rules.helpers import facts, raised
from tests.storage.older.release_1 import observed
from tests.storage.samples import CLASSES, FORMAT_1

SAVED = os.environ.get("SCALA40_RELEASE_1") or Path(__file__).with_name("release_1.jsonl.xz")
REENTRY = Rules(reentry=True)


def test_thousands_of_documents_load_whole_and_are_written_alike():
    seen = Counter()
    with lzma.open(SAVED, "rt") as lines:
        for text, expected in map(json.loads, lines):
            kind = json.loads(text)["type"]
            value = loads(text, CLASSES[kind])
            assert (dumps(value), observed(value)) == (text, expected)
            state = value.start if kind == "record" else value
            board = state if kind == "scoreboard" else state.scoreboard
            rows = board.rows()
            sums = [sum(row.changes[seat] for row in rows) for seat in range(board.players)]
            assert tuple(sums) == board.totals
            seen.update([kind, *{row.kind for row in rows}, check_going_back(board)])
            if not board.is_over:
                charged = board.join().charge({}) if board.players == 3 else board.finish()
                assert loads(dumps(charged), Scoreboard) == charged
            if kind == "record" and seen["record"] % 10 == 0:
                assert len(list(value.states())) == len(value.moves) + 1
    assert len(seen) == 9
    assert min(seen.values()) > 100


def check_going_back(board):
    """Undo every line that can be undone, and say whether that was all of them."""
    try:
        while True:
            board = board.undo()
    except IllegalMoveError:
        return "sealed" if board.results else "open"


def as_format_1(board, **changes):
    """The sheet, loaded from its figures and results alone."""
    data = to_dict(board) | {"format": 1} | changes
    data.pop("lines", None)
    return from_dict(data, Scoreboard)


def test_a_hidden_start_is_zero_where_that_fits_and_else_the_highest_possible():
    board = Scoreboard.new(4, REENTRY, totals=[10, 20, 55, 90]).record(0, {1: 5, 2: 110, 3: 30})
    assert as_format_1(board).rows()[0].totals == (10, 20, 0, 100)


def test_a_hidden_start_that_set_the_total_of_a_reentry_is_found():
    board = Scoreboard.new(3, REENTRY, totals=[0, 60, 0]).record(0, {1: 5, 2: 110})
    board = board.record(0, {1: 90, 2: 1})
    assert as_format_1(board) == board


def test_a_withdrawal_is_dated_before_the_first_round_that_lacks_the_seat():
    board = Scoreboard.new(3).record(0, {1: 5, 2: 5}).withdraw(2).record(None, {})
    loaded = as_format_1(board.record(0, {1: 5}))
    assert [row.kind for row in loaded.rows()] == ["round", "round", "withdrawal", "round"]
    assert loaded.amend(1, 0, {1: 6, 2: 5}).active == (0, 1)


def test_a_seat_that_paid_nothing_stays_in_if_the_game_needs_it():
    board = Scoreboard.new(2).record(0, {1: 0}).withdraw(1)
    assert as_format_1(board) == board


def test_a_reentry_that_was_declined_and_counted_keeps_its_figures_and_seals_its_round():
    board = loads((FORMAT_1 / "game-reentry-declined.json").read_text(), Game).scoreboard
    assert (board.totals, board.reentries) == ((-25, 51, 51, 51), (0, 1, 0, 1))
    assert (board.active, board.results[0].came_back) == ((0, 1, 2), (1, 3))
    assert raised(IllegalMoveError, board.undo).code == "nothing_to_undo"
    later = board.record(0, {1: 1, 2: 2})
    error = raised(PositionError, later.amend, 1, 0, {1: 1, 2: 2, 3: 3})
    assert facts(error) == ("round_is_sealed", {"round_number": 1})
    assert later.amend(2, 0, {1: 3, 2: 4}).undo() == board
    assert board.withdraw(1).reentries == (0, 0, 0, 1)


@pytest.fixture
def raised_limit():
    """A program has raised the limit of a saved sheet, and no lines give its re-entries now."""
    board = Scoreboard.new(3, REENTRY).record(0, {1: 5, 2: 110}).record(0, {1: 5, 2: 110})
    return as_format_1(board, rules=to_dict(board)["rules"] | {"limit": 501})


def test_figures_that_no_lines_give_load_verbatim(raised_limit):
    board = raised_limit
    assert (board.totals, board.reentries, board.rounds_won) == ((0, 10, 10), (0, 0, 2), (2, 0, 0))
    assert [row.changes for row in board.rows()] == [(0, 0, -210), (0, 5, 110), (0, 5, 110)]
    assert (to_dict(board)["format"], loads(dumps(board), Scoreboard)) == (1, board)
    assert raised(IllegalMoveError, board.undo).code == "nothing_to_undo"
    assert raised(PositionError, board.amend, 2, None, {}).code == "round_is_sealed"


def test_such_a_sheet_is_written_on_and_saved(raised_limit):
    board = raised_limit.join().record(1, {0: 1, 2: 2, 3: 3}).charge({3: 1})
    assert loads(dumps(board), Scoreboard) == board
    assert board.amend(3, None, {}).totals == (0, 10, 10, 11)
    error = raised(PositionError, board.amend, 3, 1, {0: 600, 2: 600, 3: 600})
    assert board.rows()[error.details["row"]].kind == "charge"


def test_a_record_replays_to_the_corrected_result():
    start = loads((FORMAT_1 / "game-round-over.json").read_text(), Game)
    *_, last = Record(start, ["withdraw 3"]).states()
    assert (last.scoreboard.reentries, last.scoreboard.results[0].went_out) == ((0, 1, 0, 0), (3,))
