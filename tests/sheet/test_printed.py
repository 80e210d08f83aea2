"""The sheet as plain text, as CSV and as a picture."""

import csv
import io
import random
from xml.etree import ElementTree

import pytest

from scala40 import NotationError, PositionError, Rules, Scoreboard
from scala40._sheet.printed import guarded, unguarded
from scala40.svg import render
from tests.kernel.rules.helpers import raised
from tests.sheet.evenings import random_sheets

NAMES = ["Anna", "Niccolò", "明", "Dario"]
BOARD = (
    Scoreboard.new(3, Rules(reentry=True, in_hand_bonus=25), totals=[10, 0, 30])
    .record(0, {1: 40}, unopened=[2], in_hand=True)
    .join()
    .record(1, {0: 7, 2: 5}, absent=[3])
    .charge({0: 10})
    .withdraw(2)
    .record(None, {})
    .finish()
)


def cells(text, lang="en"):
    return list(csv.reader(io.StringIO(text), delimiter={"en": ",", "it": ";"}[lang]))


def test_plain_text():
    assert BOARD.describe(names=NAMES).splitlines() == [
        "Round         Anna  Niccolò  明  Dario  Notes",
        "Carried over    10        0  30",
        "1              -25       40  10         Anna: closed in hand; 明: back in; 明: paid 100",
        "New player                          40",
        "2                7        0   5         Niccolò: closed; Dario: sat out",
        "Charge          10        0   0      0",
        "Withdrawal                              明: out",
        "3                0        0          0  void",
        "Finish",
        "Total            2       40  45     40  Anna: winner; 明: out; out at 101",
    ]


def test_partners_are_one_side_and_seats_count_from_one():
    board = Scoreboard.new(4, Rules(pairs=True, limit=None)).record(0, {1: 3, 3: 4})
    assert board.to_csv("it") == (
        '"Smazzata";"giocatore 1 e giocatore 3";"giocatore 2 e giocatore 4";"Note"\n'
        '1;0;7;"giocatore 1 e giocatore 3: chiude"\n'
        '"Totale";0;7;""\n'
    )


@pytest.mark.parametrize("lang", ["en", "it"])
def test_every_column_adds_up(lang):
    rng = random.Random(lang)
    for _ in range(60):
        *_, board = random_sheets(rng)
        totals = [board.totals[seat] for seat, *_ in board.sides]
        _, *lines, last = cells(board.to_csv(lang), lang)
        assert len(lines) == len(board.rows()) == len(board.describe(lang).splitlines()) - 2
        assert list(map(int, last[1:-1])) == totals
        assert [
            sum(int(line[1 + at] or 0) for line in lines) for at in range(len(totals))
        ] == totals
        assert columns_of(render(board, lang), len(totals)) == [(total, total) for total in totals]


def columns_of(picture, count):
    """For each side's column of a picture, the sum of its changes and its total."""
    columns = {}
    for text in ElementTree.fromstring(picture).iter("{http://www.w3.org/2000/svg}text"):
        figure = text.text.replace("−", "-")
        is_name = text.get("font-size") == "13"  # "player 1" may take two lines.
        if text.get("text-anchor") == "middle" and not is_name and figure.lstrip("-").isdigit():
            columns.setdefault(float(text.get("x")), []).append(int(figure))
    assert len(columns) == count
    return [(sum(columns[x][:-1]), columns[x][-1]) for x in sorted(columns)]


@pytest.mark.parametrize("lang", ["en", "it"])
@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+39", "-x", "@SUM(A1)", "007", "1/2", "＝1")),
        ("\t\r =1+1", "'=1+1"),
        ('Zoë "Z", jr.; =1', 'Zoë "Z", jr.; \'=1'),
        ("Èlia\n=1", "Èlia =1"),
    ],
)
def test_no_name_becomes_a_formula(name, cell, lang):
    heading, row, _ = cells(
        Scoreboard.new(2).record(0, {1: 5}).to_csv(lang, names=[name, "B"]), lang
    )
    assert heading[1:3] == [cell, "B"]
    assert row[3].startswith(f"{cell}: ")


@pytest.mark.parametrize("lang", ["en", "it"])
def test_no_cell_is_a_formula_under_any_separator(lang):
    rng = random.Random(lang)
    for _ in range(300):
        name = "".join(rng.choices("a1,;\t \"'=+-@", k=rng.randint(1, 7)))
        assert unguarded(guarded(name)) == name
        text = Scoreboard.new(2).record(0, {1: 5}).to_csv(lang, names=[f"a{name}", f"{name}b"])
        for separator in ",;\t":
            for row in csv.reader(io.StringIO(text), delimiter=separator):
                assert not [cell for cell in row if cell.lstrip(' "').startswith(tuple("=+-@"))]


def test_a_name_cannot_steer_a_terminal():
    assert Scoreboard.new(2).describe(names=["\x1b[2J\u202e", "{0}"]).startswith("Round  [2J  {0}")


@pytest.mark.parametrize("method", [BOARD.describe, BOARD.to_csv])
def test_bad_arguments(method):
    assert raised(NotationError, method, "fr", names=NAMES).code == "unknown_language"
    assert raised(PositionError, method, names=NAMES[:3]).code == "bad_length"
    with pytest.raises(TypeError):
        method(names="abcd")
