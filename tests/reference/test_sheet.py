"""The model of the score sheet, held to sheets that were worked out without it."""

import pytest

from tests.reference import sheet
from tests.reference.basics import Rules
from tests.reference.sheet import CannotStand, Charge, Finish, Join, Round, Start, Withdrawal

ONCE = Rules(reentry=True, max_reentries=1)
PAIRS = Rules(pairs=True)
THREE, FOUR = Start((0, 0, 0)), Start((0, 0, 0, 0))
COMES_BACK = Round(0, {1: 40, 2: 110})


def read(*lines, rules=ONCE):
    return sheet.read(rules, lines)


def test_a_declined_reentry():
    taken = read(THREE, COMES_BACK)
    assert (taken.board.totals, taken.board.reentries) == ((0, 40, 40), (0, 0, 1))
    assert (taken.results[0].came_back, taken.results[0].went_out) == ((2,), ())
    declined = read(THREE, COMES_BACK, Withdrawal(2))
    assert (declined.board.totals, declined.board.reentries) == ((0, 40, 110), (0, 0, 0))
    assert (declined.results[0].came_back, declined.results[0].went_out) == ((), (2,))
    assert [row.changes for row in declined.rows] == [(0, 0, 0), (0, 40, 110), (0, 0, 0)]


@pytest.mark.parametrize(
    ("later", "total", "reentries"),
    [
        ([Join(), Withdrawal(1), Withdrawal(2)], 110, 0),
        ([Charge({0: 1}), Withdrawal(2)], 40, 1),
        ([Round(None, {}), Withdrawal(2)], 40, 1),
        ([Round(None, {}, withdrawn=2)], 40, 1),
    ],
)
def test_only_withdrawals_and_joins_leave_a_reentry_open(later, total, reentries):
    board = read(THREE, COMES_BACK, *later).board
    assert (board.totals[2], board.reentries[2], 2 in board.active) == (total, reentries, False)


def test_only_the_latest_reentry_is_declined():
    got = read(
        THREE, COMES_BACK, Charge({2: 70}), Join(5), Withdrawal(2), rules=Rules(reentry=True)
    )
    assert [row.totals[2] for row in got.rows] == [0, 40, 110, 110, 110]
    assert (got.board.reentries[2], got.results[0].came_back) == (1, (2,))


def test_resuming_carries_the_reentries_over():
    line = Round(0, {1: 1, 2: 70})
    assert read(Start((0, 40, 40)), line).board.active == (0, 1, 2)
    assert read(Start((0, 40, 40), reentries=(0, 0, 1)), line).board.active == (0, 1)


def test_a_reentry_does_not_hide_a_starting_total():
    one, other = (read(Start((10, 20, total)), Round(0, {1: 5, 2: 90})) for total in (30, 55))
    assert one.board.totals == other.board.totals == (10, 25, 25)
    assert (one.rows[1].changes, other.rows[1].changes) == ((0, 5, -5), (0, 5, -30))


def test_a_slip_found_later():
    lines = Start((0, 0, 0), rounds_played=4), Round(0, {1: 21, 2: 5}), Withdrawal(2)
    board = read(*sheet.amend(lines, 5, Round(0, {1: 12, 2: 5}))).board
    assert (board.totals, board.active, board.rounds_played) == ((0, 12, 5), (0, 1), 5)
    with pytest.raises(CannotStand) as fault:
        read(*sheet.amend(lines, 5, Round(0, {1: 12, 2: 105})), rules=Rules())
    assert (fault.value.why, fault.value.line) == ("already_out", 2)
    with pytest.raises(CannotStand, match="no_such_round"):
        sheet.amend(lines, 4, COMES_BACK)


def test_undo():
    assert sheet.undo((THREE, COMES_BACK, Finish())) == (THREE, COMES_BACK)
    with pytest.raises(CannotStand, match="nothing_to_undo"):
        sheet.undo((THREE,))


@pytest.mark.parametrize(
    ("rules", "lines", "ranking"),
    [
        (
            Rules(),
            [FOUR, Round(0, {1: 101, 2: 5, 3: 5}), Withdrawal(3), Round(0, {2: 99})],
            ((0,), (2,), (3,), (1,)),
        ),
        (Rules(), [Start((9, 5, 9, 101))], ((1,), (0, 2), (3,))),
        (Rules(), [FOUR, Round(0, {1: 120, 2: 110, 3: 120})], ((0,), (2,), (1, 3))),
        (PAIRS, [FOUR, Round(1, {0: 2, 2: 3})], ((1, 3), (0, 2))),
        (
            ONCE,
            [FOUR, Round(0, {1: 5, 2: 110, 3: 5}), Withdrawal(3), Withdrawal(2)],
            ((0,), (1,), (3,), (2,)),
        ),
    ],
)
def test_places(rules, lines, ranking):
    assert read(*lines, rules=rules).ranking == ranking


@pytest.mark.parametrize(
    ("rules", "points", "totals", "active", "winners"),
    [
        (ONCE, (7, 21, 11, 15), (7, 21, 11, 15), (0, 1, 2, 3), ()),
        (PAIRS, (7, 21, -11, 15), (-4, 36, -4, 36), (0, 1, 2, 3), ()),
        (ONCE, (7, 21, 101, 15), (7, 21, 21, 15), (0, 1, 2, 3), ()),
        (ONCE, (105, 102, 102, 103), (105, 102, 102, 103), (1, 2), (1, 2)),
        (Rules(ends_at_first_bust=True), (7, 5, 101, 5), (7, 5, 101, 5), (0, 1, 3), (1, 3)),
    ],
)
def test_a_charge_is_no_round(rules, points, totals, active, winners):
    board = read(FOUR, Charge(dict(enumerate(points))), rules=rules).board
    assert (board.totals, board.active, board.winners) == (totals, active, winners)
    assert board.rounds_played == 0


def test_sitting_out():
    got = read(FOUR, Round(1, {0: 40, 2: ("KS", "8D")}, absent=(3,)))
    assert (got.board.totals, got.results[0].absent) == ((40, 0, 18, 0), (3,))
    assert read(FOUR, Round(0, {}, absent=(3,)), rules=PAIRS).results[0].absent == (1, 3)


def test_stopping_at_will():
    assert read(Start((17, 43, 8)), Finish(), rules=Rules(limit=None)).board.winners == (2,)
    assert read(Start((17, 43, 8)), Withdrawal(2), Finish()).board.winners == (0,)


def test_a_late_joiner():
    got = read(Start((0, 0)), Round(0, {1: 30}), Join(), Round(2, {0: 4, 1: 5}))
    assert [row.totals for row in got.rows] == [(0, 0, 0), (0, 30, 0), (0, 30, 30), (4, 35, 30)]
    assert [row.kind for row in got.rows] == ["start", "round", "join", "round"]
    assert (got.results[0].points, got.board.rounds_won) == ((0, 30, 0), (1, 0, 1))
    assert got.sides == ((0,), (1,), (2,))


def test_rounds_to_win_whatever_the_totals():
    start = Start((90, 0, 95), rounds_played=1, rounds_won=(1, 0, 0))
    rules = Rules(rounds_to_win=2, reentry=True, rounds=2)
    got = read(start, Round(0, {1: 5, 2: 10}), rules=rules)
    assert (got.board.totals, got.ranking) == ((90, 5, 105), ((0,), (1,), (2,)))
    assert (got.board.winners, got.results[0].went_out) == ((0,), (2,))


TWO_CLOSED_TO_ONE = Round(0, {1: 2, 2: 1}), Round(0, {1: 2, 2: 1}), Round(1, {0: 30, 2: 1})


@pytest.mark.parametrize(
    ("options", "last", "winners"),
    [
        ({}, [], ()),
        ({}, [Finish()], (0,)),
        ({"rounds": 3}, [], (0,)),
        ({"ends_at_first_bust": True}, [Charge({2: 101})], (0,)),
        ({}, [Charge({0: 101, 1: 101, 2: 101})], (0,)),
    ],
)
def test_with_rounds_to_win_more_rounds_closed_come_first(options, last, winners):
    got = read(THREE, *TWO_CLOSED_TO_ONE, *last, rules=Rules(rounds_to_win=3, **options))
    assert got.board.winners == winners
    assert got.ranking[0] == (0,)


def test_totals_break_a_tie_in_rounds_closed_and_decide_alone_without_the_option():
    lines = THREE, *TWO_CLOSED_TO_ONE
    assert read(*lines, rules=Rules(rounds_to_win=3)).ranking == ((0,), (1,), (2,))
    assert read(*lines, rules=Rules()).ranking == ((2,), (1,), (0,))
    level = read(*lines, Round(1, {0: 2, 2: 1}), Finish(), rules=Rules(rounds_to_win=3))
    assert level.ranking == ((1,), (0,), (2,))


def test_nobody_pays_for_the_hands_of_a_round_that_is_said_to_be_void():
    got = read(THREE, Round(None, {0: 10, 1: 20, 2: 30}, void="blocked"))
    assert (got.board.totals, got.results[0].void) == ((0, 0, 0), "blocked")


def test_partners_win_rounds_together():
    lines = FOUR, Round(0, {1: 2, 3: 2}), Round(None, {}), Round(2, {1: 2, 3: 2})
    board = read(*lines, rules=Rules(pairs=True, rounds_to_win=2)).board
    assert (board.rounds_won, board.winners) == ((2, 0, 2, 0), (0, 2))


def test_the_first_bust_need_not_make_the_closer_win():
    lines = Start((50, 0, 95)), Round(0, {1: 5, 2: 10})
    assert read(*lines, rules=Rules(ends_at_first_bust=True)).board.winners == (1,)
    assert read(*lines, rules=Rules()).board.winners == ()


@pytest.mark.parametrize(
    ("rules", "lines", "why"),
    [
        (ONCE, [Start((0, 101, 101))], "already_over"),
        (Rules(rounds=2), [Start((0, 0), rounds_played=2)], "already_over"),
        (Rules(rounds_to_win=2), [Start((0, 0), rounds_won=(0, 2))], "already_over"),
        (Rules(ends_at_first_bust=True), [Start((0, 0, 101))], "already_over"),
        (ONCE, [Start((0, 0), reentries=(0,))], "wrong_total_count"),
        (PAIRS, [Start((0, 0, 0, 0), rounds_won=(1, 0, 0, 0))], "partners_differ"),
        (ONCE, [THREE, Finish(), Join()], "game_over"),
        (ONCE, [THREE, Round(0, {1: 5})], "missing_hand"),
        (ONCE, [THREE, Round(None, {0: 10, 1: 20, 2: 30})], "hands_without_closer"),
        (ONCE, [THREE, Round(None, {1: ("KS",)})], "hands_without_closer"),
        (ONCE, [THREE, Round(0, {1: 5, 2: 5, 3: 5})], "no_such_seat"),
        (ONCE, [THREE, Round(0, {0: 5, 1: 5, 2: 5})], "closer_holds_cards"),
        (ONCE, [THREE, Round(0, {}, unopened=(0, 1, 2))], "closer_not_opened"),
        (ONCE, [THREE, Round(0, {1: 5, 2: 5}, absent=(0,))], "seat_is_absent"),
        (ONCE, [THREE, Round(0, {1: 5, 2: 5}, absent=(2,))], "seat_is_absent"),
        (ONCE, [THREE, Round(0, {1: 5}, unopened=(2,), absent=(2,))], "seat_is_absent"),
        (PAIRS, [FOUR, Round(0, {1: 5, 3: 5}, absent=(2,))], "seat_is_absent"),
        (ONCE, [THREE, Withdrawal(2), Charge({2: 5})], "seat_is_out"),
        (ONCE, [THREE, Withdrawal(2), Withdrawal(2)], "already_out"),
        (PAIRS, [FOUR, Join()], "join_with_pairs"),
        (ONCE, [FOUR, Join(), Join(), Withdrawal(0), Join()], "table_is_full"),
        (ONCE, [THREE, Join(100), Join(101)], "join_at_the_limit"),
    ],
)
def test_a_line_that_cannot_stand(rules, lines, why):
    with pytest.raises(CannotStand) as fault:
        sheet.read(rules, lines)
    assert (fault.value.why, fault.value.line) == (why, len(lines) - 1)
