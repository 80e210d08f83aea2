"""The lines of a sheet: declining, resuming, amending, charging, joining and stopping."""

import itertools
import pickle

import pytest

from scala40 import IllegalMoveError, PositionError, Row, Rules, RulesError, Scoreboard
from tests.kernel.rules.helpers import facts, raised

R = Rules(reentry=True, max_reentries=1)
PAIRS = Rules(pairs=True)
BACK = Scoreboard.new(3, R).record(0, {1: 40, 2: 110})


def refusal(call, *args, **keywords):
    return facts(raised(PositionError, call, *args, **keywords))


def test_a_declined_reentry_is_out_on_its_bust_total():
    board = BACK.withdraw(2)
    assert (board.totals, board.reentries, board.active) == ((0, 40, 110), (0, 0, 0), (0, 1))
    assert (board.results[0].went_out, board.results[0].came_back) == ((2,), ())
    assert [row.changes for row in board.rows()] == [(0, 40, 110), (0, 0, 0)]
    assert board.undo() == BACK


def test_it_can_be_declined_after_a_charge_and_past_joins_and_withdrawals():
    assert Scoreboard.new(3, R).charge({1: 40, 2: 110}).withdraw(2).totals == (0, 40, 110)
    board = BACK.join().withdraw(1).withdraw(2)
    assert (board.totals, board.ranking) == ((0, 40, 110, 40), ((0,), (3,), (1,), (2,)))


@pytest.mark.parametrize(
    "board",
    [
        BACK.record(None, {}).withdraw(2),
        BACK.charge({}).withdraw(2),
        BACK.record(None, {}, withdrawn=2),
    ],
)
def test_once_play_has_gone_on_the_reentry_was_taken(board):
    assert (board.totals, board.reentries, board.active) == ((0, 40, 40), (0, 0, 1), (0, 1))
    assert board.results[0].came_back == (2,)


def test_a_resumed_sheet_carries_its_reentries_and_rounds_over():
    board = Scoreboard.new(
        3,
        R.evolve(rounds=3),
        totals=BACK.totals,
        reentries=BACK.reentries,
        rounds_played=BACK.rounds_played,
        rounds_won=BACK.rounds_won,
    ).record(0, {1: 1, 2: 70})
    assert (board.active, board.rounds_played, board.rounds_won) == ((0, 1), 2, (2, 0, 0))
    assert board.record(None, {}).winners == (0,)
    assert Scoreboard.new(4, PAIRS, rounds_won=[2, 1, 2, 1]).rounds_played == 3


@pytest.mark.parametrize(
    ("rules", "figures", "code"),
    [
        (R, {"reentries": [0, 0, 0, 2]}, "out_of_range"),
        (Rules(), {"reentries": [0, 0, 0, 1]}, "out_of_range"),
        (R, {"reentries": [0]}, "wrong_total_count"),
        (R, {"rounds_won": [-1, 0, 0, 0]}, "out_of_range"),
        (R, {"rounds_won": [1, 1, 0, 0], "rounds_played": 1}, "out_of_range"),
        (R, {"rounds_played": -1}, "out_of_range"),
        (PAIRS, {"rounds_won": [1, 0, 0, 0]}, "partners_differ"),
        (Rules(rounds=3), {"rounds_played": 3}, "already_over"),
        (Rules(rounds=3), {"rounds_played": 4}, "already_over"),
    ],
)
def test_a_start_that_no_game_can_have(rules, figures, code):
    assert refusal(Scoreboard.new, 4, rules, **figures)[0] == code


def test_a_reentry_does_not_hide_the_starting_totals():
    one, other = (
        Scoreboard.new(3, R, totals=[10, 20, last]).record(0, {1: 5, 2: 90}) for last in (30, 55)
    )
    assert one.totals == other.totals
    assert one != other
    assert other.rows()[0] == Row(
        kind="start", result=None, changes=(10, 20, 55), totals=(10, 20, 55)
    )


def evening(slip):
    board = Scoreboard.new(3).record(0, {1: slip, 2: 30}).withdraw(2)
    return board.record(1, {0: 8}).join().record(0, {1: 5, 3: 9})


def test_a_slip_is_amended_and_who_left_since_stays_out():
    board = evening(21).amend(1, 0, {1: 12, 2: 30})
    assert board == evening(12)
    assert (board.totals, board.active) == ((8, 17, 30, 21), (0, 1, 3))


def test_a_result_can_be_amended_to_itself_although_a_seat_has_joined():
    board = evening(12)
    assert board.amend(1, 0, board.results[0].hand_points) == board
    assert refusal(board.amend, 1, 0, [0, 1, 2, 3]) == ("no_such_seat", {"word": "3", "last": 2})


def test_an_amendment_can_reopen_a_finished_game():
    board = Scoreboard.new(2).record(0, {1: 110})
    assert not board.amend(1, 0, {1: 11}).is_over


@pytest.mark.parametrize("number", [-1, 0, 3, 5])
def test_rounds_on_paper_count_but_cannot_be_amended(number):
    board = Scoreboard.new(2, rounds_played=3).record(0, {1: 5})
    assert board.amend(4, 0, {1: 6}).totals == (0, 6)
    assert refusal(board.amend, number, 0, {1: 6}) == ("no_such_round", {"word": str(number)})


@pytest.mark.parametrize(
    ("board", "hands", "row", "number", "fault"),
    [
        (evening(12), {1: 120, 2: 130}, 1, 1, {"code": "game_over"}),
        (
            Scoreboard.new(3, totals=[1, 0, 0]).record(0, {1: 5, 2: 110}).record(0, {1: 5}),
            {1: 5, 2: 11},
            2,
            2,
            {"code": "missing_hand", "seat": 2},
        ),
        (
            Scoreboard.new(3).record(0, {1: 5, 2: 11}).charge({2: 1}),
            {1: 5, 2: 110},
            1,
            1,
            {"code": "seat_is_out", "seat": 2},
        ),
    ],
)
def test_a_later_line_that_cannot_stand_is_named(board, hands, row, number, fault):
    error = raised(PositionError, board.amend, 1, 0, hands)
    details = {"row": row, "round_number": number, "faults": [fault]}
    assert facts(error) == ("later_line_fails", details)
    assert f"round {number}" in error.message()


def test_lines_are_amended_and_undone_across_pages():
    def written(rounds, first=1):
        board = Scoreboard.new(2, Rules(limit=None)).record(0, {1: first})
        for _ in range(rounds - 1):
            board = board.record(1, {0: 1})
        return board

    board = written(258)
    assert board.amend(1, 0, {1: 2}) == written(258, 2)
    assert board.amend(257, 1, {0: 5}).totals == (261, 1)
    assert [board.undo().undo(), board.undo().undo().undo()] == [written(256), written(255)]
    assert pickle.loads(pickle.dumps(board)) == board


@pytest.mark.parametrize("board", [Scoreboard.new(2), Scoreboard.new(2, totals=[5, 0])])
def test_the_start_is_never_undone(board):
    assert board.finish().undo() == board
    assert raised(IllegalMoveError, board.undo).code == "nothing_to_undo"


def test_places_go_to_those_who_stayed_in_longest():
    board = Scoreboard.new(4).record(0, {1: 101, 2: 5, 3: 5}).withdraw(3).record(0, {2: 150})
    assert board.ranking == ((0,), (2,), (3,), (1,))


def test_partners_and_ties_share_a_place():
    board = Scoreboard.new(6).record(3, {0: 130, 1: 9, 2: 9, 4: 110, 5: 130})
    assert board.ranking == ((3,), (1, 2), (4,), (0, 5))
    board = Scoreboard.new(4, PAIRS).record(1, {0: 1, 2: 2})
    assert (board.sides, board.ranking) == (((0, 2), (1, 3)), ((1, 3), (0, 2)))


def test_a_row_with_no_closer_is_a_charge():
    board = Scoreboard.new(4).charge({0: 7, 1: 21, 2: 11, 3: 15})
    assert (board.totals, board.rounds_played, board.results) == ((7, 21, 11, 15), 0, ())
    assert board == Scoreboard.new(4).charge([7, 21, 11, 15])
    assert Scoreboard.new(4, PAIRS).charge({0: 5, 2: -8}).totals == (-3, 0, -3, 0)


def test_a_charge_can_bust_every_side():
    board = Scoreboard.new(3, R).charge([120, 105, 105])
    assert (board.winners, board.totals, board.reentries) == ((1, 2), (120, 105, 105), (0, 0, 0))
    assert board.ranking == ((1, 2), (0,))


def test_a_charge_that_cannot_stand():
    board = Scoreboard.new(3).withdraw(2)
    assert board.charge([1, 2, 0]).totals == (1, 2, 0)
    assert refusal(board.charge, {2: 5}) == ("seat_is_out", {"seat": 2})
    assert refusal(board.charge, {3: 5})[0] == "no_such_seat"
    assert refusal(board.charge, {0: -100_001})[0] == "out_of_range"


def test_an_absent_side_pays_nothing():
    board = Scoreboard.new(4).record(1, {0: 40, 2: 18}, absent=[3])
    assert (board.totals, board.results[0].absent) == ((40, 0, 18, 0), (3,))
    assert Scoreboard.new(4, PAIRS).record(0, {}, absent=[1]).results[0].absent == (1, 3)


@pytest.mark.parametrize(
    ("closer", "hands", "unopened"),
    [(2, {0: 1, 1: 1}, []), (0, {1: 1, 2: 1}, []), (0, {1: 1}, [2])],
)
def test_an_absent_seat_has_no_part_in_the_round(closer, hands, unopened):
    fault = refusal(Scoreboard.new(3).record, closer, hands, unopened=unopened, absent=[2])
    assert fault == ("seat_is_absent", {"seat": 2})


@pytest.mark.parametrize("name", ["unopened", "absent"])
def test_seats_are_not_misread_or_read_without_end(name):
    def record(seats):
        return Scoreboard.new(3).record(0, {1: 5}, **{name: seats})

    assert record({2}) == record([2, 2])
    for seats in {1: False, 2: True}, 2, None:
        with pytest.raises(TypeError, match=name):
            record(seats)
    assert refusal(record, itertools.repeat(2))[0] == "bad_length"


def test_a_table_can_stop_at_will():
    board = Scoreboard.new(3, Rules(limit=None), totals=[17, 43, 8])
    assert (board.finish().is_over, board.finish().winners) == (True, (2,))
    assert board.withdraw(2).finish().winners == (0,)


@pytest.mark.parametrize("line", [("finish",), ("join",), ("charge", {0: 1}), ("withdraw", 0)])
def test_nothing_is_written_after_the_finish(line):
    method = getattr(Scoreboard.new(3).finish(), line[0])
    assert raised(IllegalMoveError, method, *line[1:]).code == "game_over"


def test_a_late_joiner_keeps_the_rounds():
    board = Scoreboard.new(2).record(0, {1: "KS 4D"}).join()
    assert (board.totals, board.active, board.rounds_won) == ((0, 14, 14), (0, 1, 2), (1, 0, 0))
    (result,) = board.results
    assert (result.points, result.hand_points, result.hands[2]) == ((0, 14, 0), (0, 14, 0), ())
    assert [(row.kind, row.changes, row.totals) for row in board.rows()] == [
        ("round", (0, 14, 0), (0, 14, 0)),
        ("join", (0, 0, 14), (0, 14, 14)),
    ]
    assert board.undo().join(-5).totals == (0, 14, -5)
    assert Scoreboard.new(3, totals=[5, 0, 90]).withdraw(2).join().totals[3] == 5


def test_who_cannot_join():
    assert raised(RulesError, Scoreboard.new(4, PAIRS).join).code == "pairs_need_four"
    assert raised(RulesError, Scoreboard.new(6).join).code == "bad_player_count"
    assert Scoreboard.new(2).join(100).players == 3
    assert refusal(Scoreboard.new(2).join, 101)[0] == "out_of_range"
