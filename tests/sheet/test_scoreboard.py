"""The scoreboard at a table with real cards: what it keeps, and what it refuses."""

from functools import partial

import attrs
import pytest

from scala40 import Game, IllegalMoveError, PositionError, Rules, Scoreboard, parse_cards
from tests.kernel.rules.helpers import PACK, facts, play, raised


def test_a_new_scoreboard():
    board = Scoreboard.new(3)
    assert (board.rules, board.players, board.totals) == (Rules(), 3, (0, 0, 0))
    assert (board.reentries, board.active, board.results) == ((0, 0, 0), (0, 1, 2), ())
    assert (board.is_over, board.winners) == (False, ())
    assert repr(board) == "<Scoreboard totals=(0, 0, 0) active=(0, 1, 2) rounds=0>"


def test_it_can_carry_on_from_totals():
    board = Scoreboard.new(4, totals=[-25, 100, 101, 0])
    assert (board.totals, board.active) == ((-25, 100, 101, 0), (0, 1, 3))
    assert Scoreboard.new(2, totals=[-(10**12), 0]).totals == (-(10**12), 0)


def out_of_range(option, value, low, high):
    return "out_of_range", {"option": option, "word": str(value), "low": low, "high": high}


@pytest.mark.parametrize(
    ("totals", "pairs", "fault"),
    [
        ([0, 0, 0], False, ("wrong_total_count", {"players": 4, "count": 3})),
        ([0, 101, 101, 101], False, ("already_over", {})),
        ([101] * 4, False, ("already_over", {})),
        ([0, 101, 0, 101], True, ("already_over", {})),
        ([0, 5, 1, 5], True, ("partners_differ", {})),
        ([0, 5, 0, 6], True, ("partners_differ", {})),
        ([0, 0, 0, 10**12 + 1], False, out_of_range("totals", 10**12 + 1, -(10**12), 10**12)),
    ],
)
def test_totals_that_no_match_can_have(totals, pairs, fault):
    assert (
        facts(raised(PositionError, Scoreboard.new, 4, Rules(pairs=pairs), totals=totals)) == fault
    )


def test_a_result_is_itemised():
    board = Scoreboard.new(4, totals=[0, 0, 0, 1])
    (result,) = board.record(0, {1: "KS 4D", 2: 12}, unopened={3}, in_hand=True).results
    assert attrs.asdict(result, recurse=False) == {
        "closer": 0,
        "in_hand": True,
        "void": None,
        "unopened": (3,),
        "hands": ((), parse_cards("4D KS"), (), ()),
        "hand_points": (0, 14, 12, 0),
        "points": (0, 14, 12, 100),
        "went_out": (3,),
        "came_back": (),
        "absent": (),
    }
    assert (board.results, board.totals) == ((), (0, 0, 0, 1))


@pytest.mark.parametrize("void", ["abandoned", "blocked", "turn_limit"])
def test_a_round_without_a_closer_is_void_and_nobody_pays(void):
    board = Scoreboard.new(3).record(None, {0: "KS", 1: 7}, unopened=[2], void=void)
    (result,) = board.results
    assert (result.closer, result.in_hand, result.void) == (None, False, void)
    assert (result.hands[0], result.hand_points) == (parse_cards("KS"), (10, 7, 0))
    assert (result.unopened, result.points, board.totals) == ((2,), (0, 0, 0), (0, 0, 0))


@pytest.mark.parametrize("hands", [{0: 10, 1: 20, 2: 30}, [0, 0, 5], {1: "KS"}, {1: "K Q"}])
@pytest.mark.parametrize("keywords", [{}, {"withdrawn": 1}, {"unopened": [0]}])
def test_points_without_a_closer_are_not_dropped_in_silence(hands, keywords):
    board = Scoreboard.new(3).record(0, {1: 5, 2: 5})
    for write in board.record, partial(board.amend, 1):
        error = raised(PositionError, write, None, hands, **keywords)
        assert error.code == "hands_without_closer"
        assert "charge" in error.message()
        assert "charge" in error.message("it")


@pytest.mark.parametrize("hands", [{}, [0, 0, 0], ["", "", ""]])
def test_a_round_without_a_closer_or_hands_was_abandoned(hands):
    assert Scoreboard.new(3).record(None, hands).results[0].void == "abandoned"


@pytest.mark.parametrize(
    ("hand", "moves"),
    [
        ("KC KD KH KS 2C", ["lay KC KD KH KS", "discard 2C"]),
        ("2H 3H 4H 2C", ["lay 2H 3H 4H", "discard 2C"]),
        ("2C 9D", ["discard 2C"]),
    ],
)
def test_a_result_holds_all_that_is_needed_to_record_it_again(hand, moves):
    rules = Rules(close_without_opening=True, in_hand_doubles=True, reentry=True)
    hands, totals = [hand, "JK 5D", "AS 7S 9C", ""], [0, 0, 0, 101]
    before = Game.from_position(
        hands, opened=[1], drawn=True, totals=totals, turn_number=400, rules=rules, seed=0
    )
    board = play(before, *moves).scoreboard
    (result,) = board.results
    assert board == before.scoreboard.record(
        result.closer,
        dict(enumerate(result.hands)),
        unopened=result.unopened,
        in_hand=result.in_hand,
        void=result.void,
    )


@pytest.mark.parametrize("rules", [Rules(), Rules(rounds=1), Rules(pairs=True)], ids=repr)
def test_so_does_the_result_of_a_round_that_was_abandoned(rules):
    before = Game.new(4, rules, seed=1).play("draw")
    board = before.withdraw(0).scoreboard
    (result,) = board.results
    hands, seat = dict(enumerate(result.hands)), result.went_out[0]
    again = before.scoreboard.record(
        None, hands, unopened=result.unopened, void=result.void, withdrawn=seat
    )
    assert again == board


def test_only_hands_that_count_must_be_given():
    assert Scoreboard.new(3).record(0, {2: 5}, unopened=[1]).totals == (0, 100, 5)
    assert Scoreboard.new(4, Rules(pairs=True)).record(0, {1: 1, 3: 2}).totals == (0, 3, 0, 3)
    board = Scoreboard.new(3, Rules(unopened_penalty=None))
    error = raised(PositionError, board.record, 0, {2: 5}, unopened=[1])
    assert facts(error) == ("missing_hand", {"seat": 1})


NO_SEAT = "no_such_seat", {"word": "4", "last": 3}
IS_OUT = "seat_is_out", {"seat": 3}
ONLY_ABANDONED = {"option": "withdrawn", "needs": 'void="abandoned"'}
VOIDS = ["blocked", "turn_limit", "abandoned"]


@pytest.mark.parametrize(
    ("closer", "hands", "keywords", "fault"),
    [
        (0, {1: 5}, {}, ("missing_hand", {"seat": 2})),
        (0, {1: 5, 2: ""}, {}, ("missing_hand", {"seat": 2})),
        (0, {1: PACK[:15]}, {}, ("bad_hand_size", {"seat": 1, "count": 15, "low": 1, "high": 14})),
        (0, {}, {"withdrawn": 1}, ("void_with_closer", {})),
        (None, {}, {"withdrawn": 1, "void": "blocked"}, ("needs_option", ONLY_ABANDONED)),
        (4, {}, {}, NO_SEAT),
        (0, {4: 5}, {}, NO_SEAT),
        (0, {}, {"unopened": [4]}, NO_SEAT),
        (3, {}, {}, IS_OUT),
        (0, {3: "2C"}, {}, IS_OUT),
        (0, {}, {"unopened": [3]}, IS_OUT),
        (0, {0: "2C"}, {}, ("closer_holds_cards", {"seat": 0})),
        (1, {1: 1}, {}, ("closer_holds_cards", {"seat": 1})),
        (0, {}, {"unopened": [0]}, ("closer_not_opened", {"seat": 0})),
        (0, {}, {"void": "blocked"}, ("void_with_closer", {})),
        (None, {}, {"in_hand": True}, ("in_hand_without_closer", {})),
        (
            None,
            {},
            {"void": "tired"},
            ("bad_choice", {"option": "void", "word": "tired", "choices": VOIDS}),
        ),
        (0, {1: -1}, {}, out_of_range("points", -1, 0, 100_000)),
        (0, {1: 100_001}, {}, out_of_range("points", 100_001, 0, 100_000)),
        (0, {1: "KS KS", 2: "KS"}, {}, ("too_many_copies", {"card": "KS", "count": 3, "limit": 2})),
        (0, {1: "JK JK", 2: "JK"}, {}, ("too_many_copies", {"card": "JK", "count": 3, "limit": 2})),
    ],
)
def test_a_round_that_cannot_have_happened_is_refused(closer, hands, keywords, fault):
    board = Scoreboard.new(4, Rules(jokers=2), totals=[0, 0, 0, 101])
    assert facts(raised(PositionError, board.record, closer, hands, **keywords)) == fault


def test_withdrawing_puts_a_side_out_and_records_no_round():
    board = Scoreboard.new(3, totals=[1, 2, 3]).withdraw(1)
    assert (board.active, board.totals, board.results) == ((0, 2), (1, 2, 3), ())
    assert facts(raised(IllegalMoveError, board.withdraw, 1)) == ("already_out", {"seat": 1})
    assert board.withdraw(0).winners == (2,)


def test_nothing_is_recorded_once_the_match_is_over():
    board = Scoreboard.new(2).record(0, {1: 101})
    assert raised(IllegalMoveError, board.record, 0, {1: 5}).code == "game_over"
    assert raised(IllegalMoveError, board.withdraw, 0).code == "game_over"


def test_a_long_match_keeps_every_round_in_order():
    board = Scoreboard.new(2, Rules(limit=None, rounds=520))
    for points in range(1, 521):
        assert not board.is_over
        board = board.record(0, {1: points})
    assert [result.points[1] for result in board.results] == list(range(1, 521))
    assert board.winners == (0,)
