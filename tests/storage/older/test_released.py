"""What earlier releases saved loads whole, and as many of its lines as can be are worked out."""

import json
import lzma
import os
import random
from collections import Counter
from pathlib import Path

import pytest

from scala40 import (
    FormatError,
    Game,
    PositionError,
    Record,
    Rules,
    Scoreboard,
    dumps,
    from_dict,
    loads,
    to_dict,
)
from tests.kernel.rules.helpers import raised
from tests.sheet import evenings
from tests.storage.damage import damaged
from tests.storage.older import release_1, release_2
from tests.storage.samples import CLASSES, FORMAT_1
from tests.storage.soundness import check_loading

REENTRY = Rules(reentry=True)


def saved_by(release):
    frozen = Path(__file__).with_name(f"release_{release}.jsonl.xz")
    with lzma.open(os.environ.get(f"SCALA40_RELEASE_{release}") or frozen, "rt") as lines:
        return list(map(json.loads, lines))


def test_what_the_first_release_saved_has_the_same_figures_and_moves():
    seen = Counter()
    for text, expected in saved_by(1):
        kind = json.loads(text)["type"]
        value = loads(text, CLASSES[kind])
        assert release_1.observed(value) == expected
        seen.update([kind, *check_saving_again(value)])
        if kind == "record" and seen["record"] % 10 == 0:
            assert len(list(value.states())) == len(value.moves) + 1
    assert len(seen) == 8
    assert min(seen.values()) > 100


def test_so_has_what_the_second_saved_as_json_or_text():
    seen = Counter()
    for text, kind, lang, has_every_line, expected in saved_by(2):
        value = release_2.opened(text, kind, lang)
        found = release_2.observed(value)
        if not has_every_line:  # That release could not show who had withdrawn from such a sheet.
            for each in found, expected:
                each["rows"] = [row for row in each["rows"] if row[0] != "withdrawal"]
        assert found == expected
        seen.update([kind, lang, has_every_line, *check_saving_again(value)])
        seen.update(blank_seed=not expected.get("seed", "?").strip())
    assert len(seen) == 17
    assert min(seen.values()) > 50


def check_saving_again(value):
    """Save the value, and its sheet with a line more and a line less. Return its kinds of row."""
    text, board = dumps(value), release_2.sheet_in(value)
    assert loads(text, type(value)) == value
    rows = board.rows()
    sums = [sum(row.changes[seat] for row in rows) for seat in range(board.players)]
    assert tuple(sums) == board.totals
    if '"given"' not in text:
        return {row.kind for row in rows}
    if not board.is_over:
        board = board.join().charge({}) if board.players == 3 else board.finish()
    while board.results:
        assert loads(dumps(board), Scoreboard) == board
        board = board.undo()
    return {"given", *(row.kind for row in rows)}


def test_damage_to_an_awkward_sheet_is_refused_or_plays_on_soundly():
    rng, verdicts = random.Random(1), Counter()
    for text, kind, _, has_every_line, _ in saved_by(2):
        if kind == "scoreboard" and not has_every_line:
            for data in json.loads(text), to_dict(loads(text, Scoreboard)):
                rules = data.pop("rules")  # They would take most of the damage.
                data = damaged(data, rng) | {"rules": rules}
                verdicts[check_loading(data, Scoreboard, rng)] += 1
    assert min(verdicts[True], verdicts[False]) > 20


def test_lines_are_worked_out_under_any_scoring():
    rng, count = random.Random(2), 0
    for _ in range(300):
        rules, start = evenings.random_start(rng)
        rules = evenings.with_any_scoring(rules.evolve(rounds_to_win=None), rng)
        board = Scoreboard.new(len(start.totals), rules, totals=[0] * len(start.totals))
        while not board.is_over and len(board.results) < 5:
            closer, other = rng.sample(board.active, 2)
            hands = {seat: rng.choice((9, 40, 90)) for seat in board.active if seat != closer}
            hands |= {other: "JK 2C"} if rules.jokers else {}
            in_hand = rng.random() < 0.3
            board = board.record(closer, hands, unopened=[other] * in_hand, in_hand=in_hand)
            assert loads(dumps(board), Scoreboard) == as_format_1(board) == board
            count += bool(rules.closing_bonus and board.results[-1].came_back)
    assert count > 30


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


def test_a_reentry_that_was_declined_and_counted_keeps_its_figures():
    board = loads((FORMAT_1 / "game-reentry-declined.json").read_text(), Game).scoreboard
    assert (board.totals, board.reentries) == ((-25, 51, 51, 51), (0, 1, 0, 1))
    assert (board.active, board.results[0].came_back) == ((0, 1, 2), (1, 3))
    assert board.undo().active == (0, 1, 2, 3)
    later = board.record(0, {1: 1, 2: 2})
    assert later.amend(2, 0, {1: 3, 2: 4}).undo() == board
    assert later.amend(1, 0, {1: 1, 2: 2, 3: 3}).active == (0, 1, 2)
    assert board.withdraw(1).reentries == (0, 0, 0, 1)


@pytest.mark.parametrize(
    "end",
    [
        lambda board: board.finish(),
        lambda board: board.record(None, {}),
        lambda board: board.charge([200, 200]),
    ],
)
def test_a_match_that_totals_decided_keeps_its_winners(end):
    board = Scoreboard.new(2, Rules(rounds=2), totals=[50, 0]).record(0, {1: 5})
    data = to_dict(end(board)) | {"format": 2}
    data["rules"]["rounds_to_win"] = 3
    old = from_dict(data, Scoreboard)
    assert (old.winners, old.ranking) == ((1,), ((1,), (0,)))
    assert loads(dumps(old), Scoreboard) == old
    assert end(old.undo()).winners == old.amend(1, 0, {1: 6}).winners == (0,)
    assert raised(FormatError, from_dict, data | {"format": 3}, Scoreboard).code == "inconsistent"


@pytest.fixture
def raised_limit():
    """A program has raised the limit of a saved sheet, and no lines give its re-entries now."""
    board = Scoreboard.new(3, REENTRY).record(0, {1: 5, 2: 110}).record(0, {1: 5, 2: 110})
    return as_format_1(board, rules=to_dict(board)["rules"] | {"limit": 501})


def test_figures_that_no_lines_give_load_verbatim(raised_limit):
    board = raised_limit
    assert (board.totals, board.reentries, board.rounds_won) == ((0, 10, 10), (0, 0, 2), (2, 0, 0))
    assert [row.changes for row in board.rows()] == [(0, 0, -210), (0, 5, 110), (0, 5, 110)]
    assert loads(dumps(board), Scoreboard) == board
    assert (board.undo().totals, board.undo().reentries) == ((0, 5, -100), (0, 0, 1))


def test_a_given_round_stays_as_it_is_when_an_earlier_one_is_amended(raised_limit):
    board = raised_limit.amend(1, 0, {1: 7, 2: 110})
    assert (board.totals, board.results[1]) == ((0, 12, 10), raised_limit.results[1])
    error = raised(PositionError, raised_limit.amend, 1, 0, {1: 500, 2: 110})
    assert (error.code, error.details["row"]) == ("later_line_fails", 2)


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


def test_a_withdrawal_whose_figures_are_given_puts_its_own_side_out():
    data = to_dict(Scoreboard.new(3).withdraw(2))
    given = {"changes": [0, 0, 0], "went_out": [2], "came_back": [], "winners": []}
    data["lines"][0]["given"] = given
    assert from_dict(data, Scoreboard).active == (0, 1)
    for went_out, active in ([], [0, 1, 2]), ([1], [0, 2]):
        given["went_out"] = went_out
        error = raised(FormatError, from_dict, data | {"active": active}, Scoreboard)
        assert (error.code, error.details["path"]) == ("impossible_scores", "lines[0]")
