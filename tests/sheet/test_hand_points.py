"""A hand as a scorer types it: with suits or without, in English or Italian."""

import itertools

import pytest

from scala40 import NotationError, PositionError, Rules, Scoreboard, hand_points, parse_cards
from tests.kernel.rules.helpers import facts, raised


@pytest.mark.parametrize("lang", ["en", "it"])
@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("K Q 7", 27),
        ("A JK", 36),
        ("K K K 7♥", 37),
        ("k, q, 10", 30),
        ("J-Q-K", 30),
        ("2 3 4", 9),
        ("2 JK", 27),
        ("7 jolly", 32),
        ("2, jolly", 27),
        ("K 7 ♥ 2", 19),
        ("7 Q♥", 17),
        ("7 Q di cuori", 17),
        ("7, Q", 17),
        ("♥ 7 ♠ 8", 15),
        ("asso re", 21),
        ("two king", 12),
        ("K seven of hearts", 17),
        ("1♥", 11),
        ("", 0),
    ],
)
def test_suits_may_be_left_out(text, points, lang):
    assert hand_points(text, lang=lang) == points


def test_in_a_list_too():
    assert hand_points(["K", "7H", *parse_cards("JK")]) == 42
    assert hand_points(["K", "7Q"], lang="it") == 17
    assert raised(NotationError, hand_points, itertools.repeat("K")).code == "too_many_cards"


def test_a_bare_ace_can_be_alone():
    rules = Rules(lone_ace_points=1)
    assert (hand_points("A", rules), hand_points("A 2", rules)) == (1, 13)


@pytest.mark.parametrize(
    ("text", "code", "word"),
    [
        ("1", "missing_suit", "1"),
        ("K 1 7", "missing_suit", "1"),
        ("-5", "missing_suit", "5"),
        ("25", "unknown_card", "25"),
        ("K Q 7X", "unknown_card", "7X"),
        ("2.5", "missing_suit", "5"),
        ("234", "unknown_card", "234"),
        ("kings", "count_needed", "kings"),
        ("3 carte: 2, 6", "count_needed", "3 carte"),
    ],
)
def test_what_may_be_a_score_or_a_count_is_no_rank(text, code, word):
    assert facts(raised(NotationError, hand_points, text, lang="it")) == (code, {"word": word})


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("2 Q 3 Q", ["2D 3D", "2 Q 3 Q"]),
        ("10 q", ["10D", "10 Q"]),
        ("K 7 Q JK", ["K 7D JK", "K 7 Q JK"]),
        ("7 Q 8 Q di cuori", ["7D 8 QH", "7 Q 8 QH"]),
    ],
)
def test_queen_or_quadri(text, readings):
    error = raised(NotationError, hand_points, text, lang="it")
    assert facts(error) == ("ambiguous_hand", {"readings": readings})


def test_both_readings_are_named_and_each_can_be_written_clearly():
    error = raised(NotationError, hand_points, "2 Q 3 Q", lang="it")
    assert "2♦ 3♦ oppure 2 Q 3 Q" in error.message("it")
    assert [hand_points(text, lang="it") for text in ("2Q 3Q", "2, Q, 3, Q")] == [5, 25]
    assert hand_points("2 Q 3 Q") == 25
    assert parse_cards("2 Q 3 Q", "it") == parse_cards("2D 3D")


def test_a_round_keeps_only_the_points_of_a_hand_that_lacks_a_suit():
    (result,) = Scoreboard.new(4).record(0, {1: "K K K 7♥", 2: "K Q", 3: "KH KH"}).results
    assert result.points == (0, 37, 20, 20)
    assert result.hands == ((), (), (), parse_cards("KH KH"))


def test_such_a_hand_must_still_be_possible():
    board = Scoreboard.new(3)
    assert raised(PositionError, board.record, 0, {1: "2 " * 15, 2: 1}).code == "bad_hand_size"
    error = raised(PositionError, board.record, 0, {1: "A JK JK JK", 2: "2 JK JK"})
    assert error.code == "too_many_copies"
