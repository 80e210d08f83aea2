"""S1 to S6, on a scoreboard alone."""

import pytest

from scala40 import Rules, Scoreboard


def board(*totals, **options):
    return Scoreboard.new(len(totals), Rules(**options), totals=totals)


def after_round(*totals, **options):
    """The scoreboard once seat 0 has closed and the others have paid up to these totals."""
    start = [totals[0], *[0] * (len(totals) - 1)]
    return board(*start, **options).record(0, dict(enumerate(totals)) | {0: 0})


def test_s1_s2_the_closer_pays_nothing_and_the_others_their_cards():
    sheet = board(10, 20, 30).record(1, {0: "AS KH 2C JK", 2: "7D"})
    assert (sheet.results[0].points, sheet.totals) == ((48, 0, 7), (58, 20, 37))


@pytest.mark.parametrize(("closer", "paid"), [(0, (0, 15, 0, 15)), (3, (35, 0, 35, 0))])
def test_s1_s2_partners_pay_as_one_and_the_closers_partner_not_at_all(closer, paid):
    hands = {0: "QC", 1: "KS", 2: "JK", 3: "5D"} | {closer: ""}
    sheet = board(0, 0, 0, 0, pairs=True).record(closer, hands)
    assert sheet.results[0].points == sheet.totals == paid


@pytest.mark.parametrize(("in_hand", "total"), [(True, -15), (False, 10)])
def test_s1_in_hand_bonus_comes_off_the_total_even_below_zero(in_hand, total):
    sheet = board(10, 0, in_hand_bonus=25).record(0, {1: 8}, in_hand=in_hand)
    assert (sheet.totals, sheet.results[0].points) == ((total, 8), (0, 8))


@pytest.mark.parametrize(("in_hand", "change"), [(True, -35), (False, -10)])
def test_s1_closing_bonus_is_for_any_closing_and_the_bonus_in_hand_comes_on_top(in_hand, change):
    sheet = board(0, 0, closing_bonus=10, in_hand_bonus=25).record(0, {1: 8}, in_hand=in_hand)
    assert sheet.totals == sheet.rows()[-1].changes == (change, 8)
    assert sheet.record(None, {}).totals == sheet.totals


def test_s2_a_joker_costs_joker_points():
    assert board(0, 0, joker_points=30).record(0, {1: "JK JK 2C"}).totals == (0, 62)


@pytest.mark.parametrize(
    ("options", "paid"),
    [
        ({}, (0, 200, 16)),
        ({"unopened_doubles": False}, (0, 100, 16)),
        ({"unopened_doubles": False, "unopened_penalty": None}, (0, 60, 16)),
    ],
)
def test_s3_unopened_doubles_decides_only_the_flat_penalty(options, paid):
    sheet = board(0, 0, 0, in_hand_doubles=True, limit=None, **options)
    assert sheet.record(0, {1: 30, 2: 8}, unopened=[1], in_hand=True).totals == paid


def test_s1_partners_share_the_bonus():
    sheet = board(0, 0, 0, 0, pairs=True, in_hand_bonus=25).record(3, {0: 1, 2: 2}, in_hand=True)
    assert sheet.totals == (3, -25, 3, -25)


def test_closing_in_hand_changes_nothing_by_default():
    assert board(0, 0).record(0, {1: 8}, in_hand=True).totals == (0, 8)


@pytest.mark.parametrize(
    ("options", "paid"), [({}, 100), ({"unopened_penalty": 7}, 7), ({"unopened_penalty": None}, 35)]
)
def test_s2_a_side_that_never_opened_pays_the_penalty_instead(options, paid):
    sheet = board(0, 0, 0, **options).record(0, {1: "JK KS", 2: "4D"}, unopened=[1])
    assert (sheet.totals, sheet.results[0].hand_points) == ((0, paid, 4), (0, 35, 4))


def test_s2_partners_pay_the_penalty_once():
    sheet = board(0, 0, 0, 0, pairs=True).record(0, {}, unopened=[3])
    assert (sheet.totals, sheet.results[0].unopened) == ((0, 100, 0, 100), (1, 3))


@pytest.mark.parametrize(("points", "totals"), [(11, (0, 11, 13)), (1, (0, 1, 13))])
def test_s2_lone_ace_points(points, totals):
    assert board(0, 0, 0, lone_ace_points=points).record(0, {1: "AS", 2: "AD 2C"}).totals == totals


def test_s2_an_ace_is_alone_in_its_hand_whatever_the_partner_holds():
    sheet = board(0, 0, 0, 0, pairs=True, lone_ace_points=1).record(0, {1: "AS", 3: "AD"})
    assert sheet.totals == (0, 2, 0, 2)


@pytest.mark.parametrize(
    ("options", "in_hand", "totals"),
    [
        ({"in_hand_doubles": True}, True, (0, 60, 120, 200)),
        ({"in_hand_doubles": True}, False, (0, 30, 60, 100)),
        ({"round_cap": 50}, False, (0, 30, 50, 50)),
        ({"in_hand_doubles": True, "round_cap": 100}, True, (0, 60, 100, 100)),
        ({"in_hand_doubles": True, "in_hand_bonus": 25}, True, (-25, 60, 120, 200)),
        ({"round_cap": 10, "in_hand_bonus": 25}, True, (-25, 10, 10, 10)),
    ],
)
def test_s3_doubled_first_and_then_cut_to_the_cap(options, in_hand, totals):
    sheet = board(0, 0, 0, 0, **options).record(0, {1: 30, 2: 60}, unopened=[3], in_hand=in_hand)
    assert sheet.totals == totals


def test_s3_the_cap_is_for_the_side():
    sheet = board(0, 0, 0, 0, pairs=True, round_cap=50).record(0, {1: 30, 3: 40})
    assert sheet.totals == (0, 50, 0, 50)


@pytest.mark.parametrize("limit", [101, 201, 501])
def test_s4_a_side_is_out_when_it_reaches_the_limit(limit):
    sheet = after_round(0, limit - 1, limit, limit + 1, limit=limit)
    assert (sheet.active, sheet.results[0].went_out, sheet.results[0].came_back) == (
        (0, 1),
        (2, 3),
        (),
    )
    assert (sheet.totals, sheet.is_over, sheet.winners) == (
        (0, limit - 1, limit, limit + 1),
        False,
        (),
    )


@pytest.mark.parametrize("reentry", [False, True])
def test_s4_the_only_side_that_is_not_bust_wins(reentry):
    sheet = after_round(30, 101, 140, reentry=reentry)
    assert (sheet.is_over, sheet.winners, sheet.totals) == (True, (0,), (30, 101, 140))
    assert (sheet.results[0].went_out, sheet.reentries) == ((1, 2), (0, 0, 0))


def test_s4_reentry_has_no_effect_with_two_sides():
    assert after_round(0, 101, reentry=True).winners == (0,)
    sheet = board(0, 95, 0, 95, pairs=True, reentry=True).record(2, {1: 3, 3: 3})
    assert (sheet.winners, sheet.active, sheet.totals) == ((0, 2), (0, 2), (0, 101, 0, 101))


def test_s4_bust_sides_come_back_on_the_highest_total_that_is_not_bust():
    sheet = after_round(30, 85, 104, 120, reentry=True)
    assert (sheet.totals, sheet.reentries) == ((30, 85, 85, 85), (0, 0, 1, 1))
    assert (sheet.active, sheet.results[0].came_back) == ((0, 1, 2, 3), (2, 3))
    assert (sheet.results[0].points, sheet.results[0].went_out) == ((0, 85, 104, 120), ())


def test_s4_that_total_is_taken_after_the_bonus():
    sheet = board(90, 100, 10, reentry=True, in_hand_bonus=25)
    sheet = sheet.record(0, {1: 5, 2: 5}, in_hand=True)
    assert (sheet.totals, sheet.active) == ((65, 65, 15), (0, 1, 2))


def test_s4_sides_that_left_earlier_neither_come_back_nor_set_the_total():
    sheet = board(10, 90, 20, 100, 150, reentry=True).withdraw(1).record(0, {2: 5, 3: 5})
    assert (sheet.totals, sheet.active) == ((10, 90, 25, 25, 150), (0, 2, 3))


@pytest.mark.parametrize(("most", "times"), [(1, 1), (2, 2), (None, 4)])
def test_s4_max_reentries_counts_for_each_side(most, times):
    sheet = board(0, 0, 0, 0, reentry=True, max_reentries=most)
    for _ in range(4):
        if 3 in sheet.active:
            sheet = sheet.record(0, {1: 1, 2: 1, 3: 200})
    assert (sheet.reentries, 3 in sheet.active) == ((0, 0, 0, times), most is None)
    assert 2 in sheet.record(0, {1: 1, 2: 200} | ({} if most else {3: 1})).active


def test_s4_nobody_comes_back_after_the_last_round():
    assert after_round(30, 20, 104, reentry=True, rounds=2).active == (0, 1, 2)
    sheet = after_round(30, 20, 104, reentry=True, rounds=1)
    assert (sheet.active, sheet.totals, sheet.winners) == ((0, 1), (30, 20, 104), (1,))


def test_s5_the_lowest_totals_win_together_after_the_last_round():
    sheet = board(0, 0, 0, limit=None, rounds=3).record(0, {1: 40, 2: 30}).record(None, {})
    assert (sheet.is_over, sheet.winners) == (False, ())
    sheet = sheet.record(1, {0: 40, 2: 60})
    assert (sheet.totals, sheet.is_over, sheet.winners) == ((40, 40, 90), True, (0, 1))


def test_s5_partners_win_together():
    assert board(50, 0, 50, 0, pairs=True, rounds=1).record(0, {1: 2, 3: 2}).winners == (1, 3)


def test_s5_only_sides_still_in_can_win():
    assert board(0, 0, 50, 5, rounds=1).withdraw(0).record(2, {1: 5, 3: 2}).winners == (1,)
    assert board(5, 0, 50, rounds=1).withdraw(0).record(2, {1: 5}).winners == (1,)


def test_s5_the_limit_can_end_the_game_sooner():
    assert after_round(0, 101, rounds=5).winners == (0,)


def two_rounds_to_one(**options):
    """Seat 0 has closed twice and stands on 30, seat 1 once and on 4, and seat 2 is on 3."""
    sheet = board(0, 0, 0, rounds_to_win=3, **options)
    return sheet.record(0, {1: 2, 2: 1}).record(0, {1: 2, 2: 1}).record(1, {0: 30, 2: 1})


@pytest.mark.parametrize(
    "sheet",
    [
        two_rounds_to_one().finish(),
        two_rounds_to_one(rounds=3),
        two_rounds_to_one(rounds=4).record(None, {}),
        two_rounds_to_one(ends_at_first_bust=True).charge({2: 100}),
        two_rounds_to_one().charge([100, 100, 100]),
    ],
)
def test_s6_rounds_closed_come_before_totals(sheet):
    assert (sheet.winners, sheet.ranking[0]) == ((0,), (0,))


def test_s6_orders_those_still_in_and_totals_break_a_tie():
    assert two_rounds_to_one().ranking == ((0,), (1,), (2,))
    assert two_rounds_to_one().record(1, {0: 1, 2: 1}).finish().ranking == ((1,), (0,), (2,))
    assert two_rounds_to_one().withdraw(0).finish().ranking == ((1,), (2,), (0,))


def test_without_a_limit_nobody_goes_out():
    assert after_round(0, 100_000, limit=None).active == (0, 1)
