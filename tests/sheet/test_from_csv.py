"""Sheets read from CSV: those that the library wrote, and those that people type."""

import csv
import io
import itertools
import random
import sys

import pytest

from scala40 import FormatError, Rules, Scoreboard
from tests.kernel.rules.helpers import raised
from tests.sheet.evenings import random_sheets
from tests.sheet.spreadsheets import SHEETS, check_sheet
from tests.storage.soundness import check_error

NAMES = ("Anna", "Niccolò", "Carla")
BOARD = Scoreboard.new(3).record(0, [0, 27, 12]).record(1, {0: 5}, absent=[2])
AWKWARD = [
    *("=1+1", "a;=1+1", "-", "007", "1/2", "'Ntoni", "D’Angelo", 'Zoë "Z", jr.', "x, 'y", "明"),
    *("Total", "Round", "Note", "Data", "void", "Fine", "Al", "Al: out", "Al; Bo", "Withdrawal"),
]


def summary(board):
    """All that a CSV file keeps. It has no cards, and does not say which partner closed."""
    rounds = [
        (
            r.closer is None or r.closer % len(board.sides),
            r.in_hand,
            r.points,
            r.absent,
            r.came_back,
        )
        for r in board.results
    ]
    rows = [(row.kind, row.changes, row.totals) for row in board.rows()]
    counts = board.reentries, board.rounds_won, board.rounds_played
    return rows, rounds, counts, board.active, board.winners, board.ranking


@pytest.mark.parametrize("lang", ["en", "it"])
def test_what_to_csv_wrote_is_read_back(lang):
    rng = random.Random(lang)
    for _ in range(300):
        *_, board = random_sheets(rng, rng.randrange(14))
        names = tuple(rng.sample(AWKWARD, board.players))
        text = board.to_csv(lang, names=names)
        read, read_names = Scoreboard.from_csv(text, board.rules)
        assert (summary(read), read_names) == (summary(board), names)
        assert read.to_csv(lang, names=names) == text


def test_a_reentry_keeps_what_was_paid_and_an_older_file_still_opens():
    rules = Rules(reentry=True)
    board = Scoreboard.new(3, rules).record_row([0, 20, 60]).record_row([5, 0, 70])
    text = board.to_csv(names=NAMES)
    assert '2,5,0,-40,"Niccolò: closed; Carla: back in; Carla: paid 70"' in text
    assert Scoreboard.from_csv(text, rules) == (board, NAMES)
    older, _ = Scoreboard.from_csv(text.replace("; Carla: paid 70", ""), rules)
    assert (older.totals, older.reentries) == ((5, 20, 20), (0, 0, 1))
    assert raised(FormatError, Scoreboard.from_csv, text).details["path"] == "D3"


def test_players_of_one_name_are_told_apart():
    read = Scoreboard.from_csv(BOARD.to_csv(names=["Marco", "Marco (2)", "Marco"]))
    assert read == (BOARD, ("Marco", "Marco (2)", "Marco (3)"))


def test_a_note_that_contradicts_its_figure_is_named_as_the_cause():
    error = raised(FormatError, Scoreboard.from_csv, "A,B,Notes\n5,0,A: closed")
    assert (error.code, error.details["path"]) == ("cannot_pay", "A2")
    assert "this row's notes" in str(error)


def test_partners_get_their_names_back():
    rules, names = Rules(pairs=True), ("Tom and Al", "Bea", "Cio", "Dan")
    assert (
        Scoreboard.from_csv(Scoreboard.new(4, rules).to_csv("it", names=names), rules)[1] == names
    )
    board, names = Scoreboard.from_csv("Anna & Carla,Loro\n0,30", rules)
    assert (board.totals, names) == ((0, 30, 0, 30), ("Anna", "Loro", "Carla", "Loro"))
    assert Scoreboard.from_csv("A,B,C,D\n0,30,0,30", rules)[0] == board


@pytest.mark.parametrize(
    "text",
    [
        "Anna,Niccolò,Carla\n0,27,12\n5,0,",
        "\ufeffAnna;Niccolò;Carla\r\n0;27,0;12,00\r\n5;0;–\r\n",
        "Anna\tNiccolò\tCarla\r0\t27\t12\r5\t0\t-",
        'Anna, "Niccolò", Carla \n 0 , +27, 12\n5, 0, --',
        "sep=;\nScala 40, giovedì\nLimite;101\n\n;;Anna;;Niccolò;Carla;\n;;0;;27;12;\n;;;\n;;5;;0",
        "MANO,Anna,Niccolò,Carla\n1,0,27,12\n2,5,0,-\n3,,,\n4,,,\nTOTALE:,5,27,12\nBrava Anna!",
        "Giro,Anna,Niccolò,Carla\n1.,0,27,12\n2.,5,0,\n,5,27,12",
        ",Anna,Niccolò,Carla,\nRound 1,0,27,12,lucky\nRound 2,5,0,,\nGrand total,5,27,12,",
        "When,Anna,Niccolò,Carla\n3/1/2026,0,27,12\n,5,0,",
        "Date,#,Anna,Niccolò,Carla,Dealer,Sum\nMonday,1,0,27,12,Carla,39\nMonday,2,5,0,,Anna,5",
        "Anna,Niccolò,Carla\n0,27,12\n5,0,\n5,27,12",
        "#,Anna,Niccolò,Carla\n1,0,27,12\n2,5,0,\nAfter 2 rounds,5,27,12",
    ],
)
def test_a_sheet_as_people_type_it(text):
    assert Scoreboard.from_csv(text) == (BOARD, NAMES)


def test_a_player_who_pays_1_and_then_2_is_not_taken_for_the_round_numbers():
    board, names = Scoreboard.from_csv("Round,Anna,Niccolò,Carla\n1,1,0,27\n2,2,12,0")
    assert (board.totals, names) == ((3, 12, 27), NAMES)


def test_names_alone_charges_and_void_rounds():
    assert Scoreboard.from_csv("Anna;Niccolò;Carla") == (Scoreboard.new(3), NAMES)
    board, _ = Scoreboard.from_csv("#,A,B,Notes\n1,0,10\n,25,\nPenalty,0,5\n2,0,0,Void")
    expected = Scoreboard.new(2).record_row([0, 10]).charge([25]).charge([0, 5]).record(None, {})
    assert board == expected


def typed(rng, board, running):
    """The rounds of this sheet, in one of the ways that people lay them out."""
    label = rng.choice((None, "", "Round", "Mano", "Date"))
    rows = [[label, *(f"Player {'ABCDEF'[seat]}" for seat in range(board.players))]]
    playing = range(board.players)
    for number, row in enumerate(board.rows(), 1):
        figures = row.totals if running else row.result.points
        cells = [
            figure if seat in playing and seat not in row.result.absent else rng.choice(("", "-"))
            for seat, figure in enumerate(figures)
        ]
        rows.append([f"{number}/03/2026" if label == "Date" else number, *cells])
        playing = [seat for seat in playing if seat not in row.result.went_out]
    if label is not None and rng.random() < 0.5:
        rows.append([rng.choice(("Total", "TOTALE", "Totali:")), *board.totals])
    margin, gap = rng.randrange(2), rng.randrange(9)
    rows = [[""] * margin + row[label is None :] for row in rows]
    rows = [[*row[:gap], "", *row[gap:]] for row in rows]
    rows.insert(rng.randrange(len(rows) + 1), [""] * rng.randrange(5))
    title = rng.choice(([], [["Scala 40, 2026"]], [["Thursday", "at home"], []]))
    text = io.StringIO()
    quoting, ending = rng.choice((csv.QUOTE_ALL, csv.QUOTE_MINIMAL)), rng.choice(("\n", "\r\n"))
    writer = csv.writer(text, delimiter=rng.choice(",;\t"), quoting=quoting, lineterminator=ending)
    writer.writerows(title + rows)
    return rng.choice(("", "\ufeff")) + text.getvalue()


@pytest.mark.parametrize("running", [False, True])
def test_random_sheets_in_every_spelling(running):
    rng, refusals = random.Random(running), []
    for _ in range(400):
        rules = Rules(limit=rng.choice((101, 501)), reentry=not running and rng.random() < 0.5)
        board = Scoreboard.new(rng.randint(2, 6), rules)
        for _ in range(rng.randint(1, 12)):
            if not board.is_over:
                closer, *others = rng.sample(board.active, len(board.active))
                away = others[1:2] * (rng.random() < 0.2)
                hands = {seat: rng.randint(2, 70) for seat in others if seat not in away}
                board = board.record(closer, hands, absent=away)
        text = typed(rng, board, running)
        try:
            read, _ = Scoreboard.from_csv(text, rules, running=running)
        except FormatError as error:
            refusals.append(error.code)
            continue
        assert read == board
        if running and len({result.closer for result in board.results}) > 1:
            try:
                assert Scoreboard.from_csv(text, rules)[0].totals == board.totals, text
            except FormatError as error:
                check_error(error)
    assert len(refusals) < 6
    assert set(refusals) <= {"running_totals", "round_or_totals"}


def test_running_totals_with_a_bonus_and_a_reentry():
    rules = Rules(reentry=True, closing_bonus=10)
    board, _ = Scoreboard.from_csv("A,B,C\n-10,20,60\n5,10,130\n-5,15,19", rules, running=True)
    assert [result.points for result in board.results] == [(0, 20, 60), (15, 0, 70), (0, 5, 9)]
    assert board.reentries == (0, 0, 1)
    # On paper there may be a first row of zeros, and the total on which a player came back in.
    text = "A,B,C\n0,0,0\n-10,20,60\n5,10,10\n-5,15,19"
    same, _ = Scoreboard.from_csv(text, rules, running=True)
    assert (same.totals, same.reentries, same.rounds_won) == ((-5, 15, 19), (0, 0, 1), (2, 1, 0))
    error = raised(
        FormatError, Scoreboard.from_csv, text.replace("10,10", "10,9"), rules, running=True
    )
    assert (error.code, error.details["path"]) == ("wrong_total", "C4")
    error = raised(FormatError, Scoreboard.from_csv, "A,B\n0,20\n15,0", running=True)
    assert (error.code, error.details["path"]) == ("not_running", "B3")


@pytest.mark.parametrize(
    ("text", "code", "cell"),
    [
        ("A,B,C\n0,5,6\n\n0,7,0", "several_closers", "C4"),
        ("A,B\n0,0", "several_closers", "B2"),
        (",A,B\n1,0,5\n2,7,0\nTotal,7,6", "wrong_total", "C4"),
        ("A,B,C\n0,5,6\n7,0,2\n7,5,9", "wrong_total", "C4"),
        ("#,A,B,C\n1,0,5,6\n2,7,0,2\n,8,6,9", "wrong_total", "B4"),
        ("A,B\n0,101\n5,0", "game_over", "A3"),
        ("A,B,C\n0,5,101\n5,0,5", "seat_is_out", "C3"),
        ("A,B,C\n0,5,6\n7,5,9", "running_totals", "A3"),
        ("A,B,C\n0,5,6\n0,9,8\n0,20,30", "running_totals", "A3"),
        ("A,B,C\n-,5,6\n7,-,9\n20,9,-\n-,12,30", "running_totals", "A3"),
        ("A,B\n0,5\n0,2\n0,7", "round_or_totals", "A4"),
        ("A,B,C\n0,x,6", "bad_figure", "B2"),
        ("A;B\n0;1.000", "bad_figure", "B2"),
        ("A;B\n0;2,5", "bad_figure", "B2"),
        ("A,B\n0,=1+1", "bad_figure", "B2"),
        ("A,B\n0,-5", "cannot_pay", "B2"),
        ("A,B\n0,5,6", "unnamed_column", "C1"),
        (",B,C\n0,5,6", "unnamed_column", "A1"),
        ("Round,A,B\n2,0,5\n1,6,0", "rounds_out_of_order", "A3"),
        ("Anna,Bruno,Carla\n1,0,27\n2,12,0", "unclear_column", "A1"),
        ("Date,Runde,A,B\nMonday,1,0,27\nMonday,2,12,0", "unclear_column", "B1"),
        ("A,B,C\n5,0,27\n3/1/26,12,0", "unclear_column", "A1"),
        ("Anna,Bruno,Ora\n0,20,5\n15,0,7", "unclear_column", "C1"),
        ("Day,Anna,Bruno\n0,20,5\n15,0,7", "unclear_column", "A1"),
        ("A,B\n0,20\n15,0\n0,30\n16,55", "wrong_total", "A5"),
        ("Round,A,B,C\n1,,27,10\n2,12,,7", "round_without_closer", "B2"),
        ("Round,A,B,C\n1,0,27,10\n2,12,4,7\n3,5,0,2", "round_without_closer", "B3"),
        ("Round,A,B,C\n1,0,27,10\n2,,27,10", "round_without_closer", "B3"),
        (",A,B,C\nMano 1,27,-,10", "round_without_closer", "C2"),
        ("Date,#,A,B,C\n3/1/26,1°,27,10,", "round_without_closer", "E2"),
        ("A,B,C,Round\n27,,10,1", "round_without_closer", "B2"),
        ("#,A,B\n1,0,5\n2,,\n3,6,0", "wrong_round_number", "A4"),
        ("#,A,B\n1,0,5\n1,6,0", "wrong_round_number", "A3"),
        ("Day,#,A,B\n9,5,0,5", "wrong_round_number", "B2"),
        ("A,B,A\n0,5,6", "repeated_name", "C1"),
        (",A,B\n1,0,5\nAverage,3,4", "unclear_row", "A3"),
        (",A,B\n1,0,5\nFine,,25", "unclear_row", "A3"),
        (",A,B\n1,0,5\nCarried over,3,4", "unclear_row", "A3"),
        ("#,A,B\n1,0,5\nWins,1,0", "unclear_row", "A3"),
        ("#,A,B\n1,0,5\nTo 101,101,96", "unclear_row", "A3"),
        (",A,B\n,0,5\n,7,0\nTotal,7,5\n,2,1", "unclear_row", "A5"),
        ("A,B,C,Notes\n0,27,12,\n5,0,9,\n5,28,22,Total", "wrong_total", "B4"),
        ("Mano,A,B\n1ª mano,0,27\n2nd,3,4", "round_without_closer", "B3"),
        ("A,B,C\n5,-,12\n,3,9", "no_closer", "B2"),
        (",Mano 1,Mano 2\nAnna,0,5\nBruno,27,0", "no_names", "B1"),
        (",A,B,Notes\n1,0,110\nTotal,0,110,out at 201", "other_limit", "C3"),
        ("A,B,C,D,E,F,G\n0,1,2,3,4,5,6", "bad_player_count", "G1"),
        ("," * 26 + "A,B\n" + "," * 26 + "0,?", "bad_figure", "AB2"),
        ('A,B,Notes\n0,5,"oh\n6,0,', "bad_csv", None),
        ("0,5\n6,0", "no_names", None),
        ("", "no_names", None),
        ("A,B\n" + "0,5\n" * 150_000, "too_many_cells", None),
        ("A,B".ljust(4 * 2**20 + 1), "data_too_large", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_cell(text, code, cell):
    error = raised(FormatError, Scoreboard.from_csv, text)
    assert (error.code, error.details.get("path")) == (code, cell)
    assert cell is None or cell in str(error)
    check_error(error)


def test_a_row_of_totals_shows_that_rising_figures_are_not_running():
    board, _ = Scoreboard.from_csv(",A,B,C\n1,0,5,6\n2,0,9,8\n3,0,20,30\nTotal,0,34,44")
    assert board.rounds_won == (3, 0, 0)


def test_arguments_of_the_wrong_type():
    for arguments in (b"A,B",), ("A,B", "club"):
        with pytest.raises(TypeError):
            Scoreboard.from_csv(*arguments)


def test_damaged_sheets_give_a_sheet_or_a_coded_error():
    rng, outcomes = random.Random(1), set()
    for _ in range(600):
        text, rules = rng.choice(SHEETS)
        at = rng.randrange(len(text))
        piece = "".join(rng.choices('019,;\n"-\x00a', k=rng.randrange(3)))
        damaged = text[:at] + piece + text[at + rng.randrange(4) :]
        outcomes.add(check_sheet(damaged, rules, running=rng.random() < 0.2))
    assert outcomes == {False, True}


def calls_to_read(rounds):
    text, calls = "A,B,C\n" + "0,5,6\n7,0,8\n" * (rounds // 2), itertools.count()
    sys.setprofile(lambda *_: next(calls))
    try:
        assert Scoreboard.from_csv(text, Rules(limit=None))[0].rounds_played == rounds
    finally:
        sys.setprofile(None)
    return next(calls)


def test_ten_times_the_rounds_are_at_most_about_ten_times_the_work():
    assert calls_to_read(1000) < 11 * calls_to_read(100)
