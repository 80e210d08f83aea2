"""Rows as they stand on paper, corrected figures, other rules, and who deals."""

import contextlib
import random

import pytest

from scala40 import (
    Game,
    IllegalMoveError,
    NotationError,
    PositionError,
    Rules,
    RulesError,
    Scala40Error,
    Scoreboard,
    dumps,
    loads,
)
from tests.against_model.positions import random_rules
from tests.kernel.rules.helpers import raised
from tests.sheet.evenings import begin, random_line, random_sheets, random_start, write
from tests.storage.soundness import check_error

THREE = Scoreboard.new(3, Rules(limit=501))
PAIRS = Scoreboard.new(4, Rules(pairs=True, limit=501))


def under(**options):
    return Scoreboard.new(3, Rules(limit=501, **options))


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ([0, 27, 12], THREE.record(0, {1: 27, 2: 12})),
        (["27", " 0 ", "100"], THREE.record(1, {0: 27}, unopened=[2])),
        ([None, 5, 0], THREE.record(2, {1: 5}, absent=[0])),
        *(([dash, "5", 0], THREE.record(2, {1: 5}, absent=[0])) for dash in ("-", " – ", "—", "")),
        ({2: 0, 0: 3, 1: 4}, THREE.record(2, [3, 4])),
        ([10, None, -5], THREE.charge({0: 10, 2: -5})),
        ({1: 100}, THREE.charge({1: 100})),
    ],
)
def test_a_row(row, expected):
    assert THREE.record_row(row) == expected


@pytest.mark.parametrize("row", [[0, 30], [0, 30, 0, 30], [0, 30, None, None], {0: 0, 1: 30}])
def test_partners_have_one_figure(row):
    assert PAIRS.record_row(row) == PAIRS.record(0, {1: 30, 3: 0})
    assert PAIRS.record_row([5, 7, 5, 7]).totals == (5, 7, 5, 7)
    assert PAIRS.record_row([None, 100, 0, 100]) == PAIRS.record(2, {}, unopened=[1])


def test_the_house_rules_say_what_a_figure_means():
    counted = under(unopened_penalty=None)
    assert counted.record_row([0, 100, 5]) == counted.record(0, {1: 100, 2: 5})
    board = under(closing_bonus=10, in_hand_bonus=25, in_hand_doubles=True)
    assert (
        board.record_row([0, 8, 6]) == board.record_row([-10, 8, 6]) == board.record(0, [0, 8, 6])
    )
    assert board.record_row([-35, 8, 200]) == board.record(0, {1: 4}, unopened=[2], in_hand=True)
    assert board.record_row([-10, None, None]) == board.charge({0: -10})


@pytest.mark.parametrize(
    ("board", "row", "code"),
    [
        (THREE, [0, 0, 5], "several_closers"),
        (THREE, [0, 0, 0], "several_closers"),
        (THREE, [0, "K", 5], "bad_figure"),
        (THREE, [0, "5.5", 5], "bad_figure"),
        (THREE, [0, 5], "wrong_total_count"),
        (THREE, [0, 5, 5, 5], "no_such_seat"),
        (THREE, {0: 0, 1: 5}, "missing_hand"),
        (THREE, [0, -5, 5], "cannot_pay"),
        (THREE, [0, 5, 10**30], "out_of_range"),
        (under(round_cap=50), [0, 51, 5], "cannot_pay"),
        (under(round_cap=50), [0, 100, 5], "cannot_pay"),
        (THREE.withdraw(2), [0, 5, 5], "seat_is_out"),
        (THREE.withdraw(2), [5, 5, 0], "seat_is_out"),
        (PAIRS, [0, 3, 0, 4], "partners_differ"),
        (THREE.finish(), [0, 0, 5], "game_over"),
    ],
)
def test_a_row_that_cannot_stand(board, row, code):
    error = raised((PositionError, IllegalMoveError), board.record_row, row)
    assert error.code == code
    check_error(error)


@pytest.mark.parametrize("row", ["0 5 5", [0, 5.5, 5], [False, 5, 5], None])
def test_what_is_no_row(row):
    with pytest.raises(TypeError):
        THREE.record_row(row)


def test_digits_and_italian_cards_in_a_round():
    board = THREE.record(0, {1: "27", 2: "re di fiori, 7Q"}, lang="it")
    assert board == THREE.record(0, {1: 27, 2: "KC 7D"})
    assert board.amend(1, 1, ["jolly", "0", " 10 "], lang="it") == THREE.record(1, ["JK", 0, 10])
    assert raised(PositionError, THREE.record, 0, [0, "-5", 5]).code == "out_of_range"
    assert raised(NotationError, THREE.record, 0, [0, 5, 5], lang="fr").code == "unknown_language"


def test_one_figure_is_corrected_and_the_rest_is_kept():
    board = under(in_hand_doubles=True)

    def evening(closer, hands, **more):
        return board.record(closer, hands, in_hand=True, **more).charge({0: 5}).record(1, [3, 0, 4])

    first = evening(0, {1: "KS 4D"}, unopened=[2])
    assert first.amend_points(1, {2: "30"}) == evening(0, {1: "KS 4D", 2: 15})
    assert first.amend_points(1, {1: 200}) == evening(0, {}, unopened=[1, 2])
    assert first.amend_points(1, {1: None}) == evening(0, {}, unopened=[2], absent=[1])
    assert first.amend_points(1, {0: 8, 2: 0}) == evening(2, {0: 4, 1: "KS 4D"})
    assert first.amend_points(1, {0: 0, 1: 28}) == first.amend_points(1, {}) == first
    for points, code in ({1: 0}, "several_closers"), ({0: 8}, "no_closer"), ({1: 7}, "cannot_pay"):
        assert raised(PositionError, first.amend_points, 1, points).code == code
    assert raised(PositionError, first.amend_points, 3, {}).code == "no_such_round"
    assert raised(PositionError, first.amend_points, 1, {1: 600}).code == "later_line_fails"


def test_correcting_a_pair_a_void_round_and_a_player_who_came_later():
    board = PAIRS.record(0, {1: 3, 2: "KS", 3: 4})
    assert board.amend_points(1, {3: 20}) == PAIRS.record(0, {1: 0, 2: "KS", 3: 20})
    void = THREE.record(None, {}).join()
    assert void.amend_points(1, {0: 0, 1: 5, 2: 6}) == THREE.record(0, [0, 5, 6]).join()
    assert raised(PositionError, void.amend_points, 1, {0: 0, 1: 5}).code == "missing_hand"
    assert "joined the game after" in str(raised(PositionError, void.amend_points, 1, {3: 5}))


def test_a_corrected_figure_is_what_that_side_then_pays():
    rng, corrected = random.Random(1), 0
    for _ in range(200):
        *_, board = random_sheets(rng)
        first = board.rounds_played - len(board.results) + 1
        for at, old in enumerate(board.results):
            side, figure = rng.choice(board.sides), rng.choice((2, 14, 100))
            with contextlib.suppress(PositionError):
                after = board.amend_points(first + at, {rng.choice(side): figure})
                new, corrected = after.results[at], corrected + 1
                assert (new.closer, new.in_hand) == (old.closer, old.in_hand)
                for seat in range(board.players):
                    assert new.points[seat] == (figure if seat in side else old.points[seat])
                    assert seat in side or new.hands[seat] == old.hands[seat]
                assert loads(dumps(after), Scoreboard) == after
    assert corrected > 100


def test_a_table_raises_its_limit_and_plays_on():
    over = Scoreboard.new(2).record_row([0, 100]).record_row([0, 30])
    assert over.is_over
    board = over.with_rules(Rules(limit=201))
    assert board.record_row([5, 0]).totals == (5, 130)
    assert board.with_rules(Rules()) == over


def test_other_rules_count_the_cards_again():
    board = THREE.record(0, {1: "JK AS", 2: 25})
    assert board.with_rules(Rules(joker_points=50, closing_bonus=10)).totals == (-10, 61, 25)


@pytest.mark.parametrize(
    ("rules", "number", "fault"),
    [
        (Rules(limit=201), 3, "missing_hand"),
        (Rules(limit=50), 2, "seat_is_out"),
        (Rules(rounds=1), 2, "game_over"),
        (Rules(unopened_penalty=None), 1, "missing_hand"),
        (Rules(pairs=True), 1, "other_sides"),
    ],
)
def test_other_rules_name_the_round_that_cannot_stand(rules, number, fault):
    board = Scoreboard.new(4)
    for row in [0, 5, 5, 100], [5, 0, 5, 5], [5, 5, 0, None]:
        board = board.record_row(row)
    error = raised(PositionError, board.with_rules, rules)
    assert (error.code, error.details["round_number"]) == ("later_line_fails", number)
    assert (error.details["row"], error.details["faults"][0]["code"]) == (number - 1, fault)
    check_error(error)


def test_rules_that_do_not_fit_the_table():
    assert raised(RulesError, THREE.with_rules, Rules(pairs=True)).code == "pairs_need_four"
    with pytest.raises(TypeError):
        THREE.with_rules("club")


def test_other_rules_equal_recording_under_them_from_the_start():
    rng, outcomes = random.Random(2), []
    while len(outcomes) < 400:
        rules, start = random_start(rng)
        board, lines = begin(rules, start), []
        for _ in range(rng.randrange(8)):
            with contextlib.suppress(Scala40Error):
                board = write(board, line := random_line(rng, board))
                lines.append(line)
        other = random_rules(rng, len(start.totals))
        # A hand of no points is on the sheet only where it counted.
        hands = [hand for line in lines for hand in getattr(line, "hands", {}).values()]
        if other.pairs != rules.pairs or 0 in hands:
            continue
        written = None
        try:
            expected, written = begin(other, start), 0
            for line in lines:
                expected, written = write(expected, line), written + 1
        except Scala40Error as refusal:
            expected = refusal
        if isinstance(expected, Scoreboard):
            assert board.with_rules(other) == expected
        elif written is None:
            assert raised(Scala40Error, board.with_rules, other) == expected
        else:
            details = raised(PositionError, board.with_rules, other).details
            assert details["row"] == written + len(board.rows()) - len(lines)
            assert details["faults"][0]["code"] == expected.code
        outcomes.append(isinstance(expected, Scoreboard))
    assert 40 < sum(outcomes) < 360


def test_who_deals():
    board = Scoreboard.new(4, Rules(limit=501))
    assert (board.next_dealer(), board.next_dealer(1)) == (3, 1)
    board = board.record(None, {}).charge({0: 5})
    assert (board.next_dealer(), board.next_dealer(1)) == (0, 2)
    assert board.withdraw(0).next_dealer() == 1
    assert board.join().next_dealer() == 4
    carried = [Scoreboard.new(3, rounds_played=n).next_dealer() for n in (1, 2, 3, 4, 10**12)]
    assert carried == [0, 1, 2, 0, 0]
    assert raised(PositionError, board.next_dealer, 4).code == "no_such_seat"


@pytest.mark.parametrize("seed", range(6))
def test_the_sheet_and_the_game_agree_on_the_dealer(seed):
    rng = random.Random(seed)
    first = rng.randrange(5)
    game = Game.new(5, Rules(turn_limit=10, rounds=8), seed=seed, dealer=first)
    while not game.is_over:
        if game.phase == "round_over":
            assert game.scoreboard.next_dealer(first) == game.to_move
        if rng.random() < 0.02:
            game = game.withdraw(rng.choice(game.scoreboard.active))
        else:
            game = game.play(game.legal_moves()[0 if game.phase == "draw" else -1])
