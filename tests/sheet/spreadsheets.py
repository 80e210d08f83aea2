"""CSV files to damage, and what must hold of any that is read. The fuzzer uses them too."""

import random

from scala40 import FormatError, Rules, Scoreboard, dumps, loads
from tests.sheet.evenings import random_sheets
from tests.storage.soundness import check_error

_RNG = random.Random(0)
_BOARDS = [list(random_sheets(_RNG))[-1] for _ in range(40)]
SHEETS = [
    *((board.to_csv(_RNG.choice(("en", "it"))), board.rules) for board in _BOARDS),
    ("Thursday\nMano;Anna;Bruno;Carla\n1;0;27;100\n2;5;0;-\n3;9;4;0\nTotale;14;31;100", Rules()),
    ("Anna,Bruno,Carla\n0,27,60\n5,27,130\n9,31,27", Rules(reentry=True)),
    ("Anna & Carla\tBruno & Dario\n-10\t27\n100\t0", Rules(pairs=True, closing_bonus=10)),
]


def check_sheet(text, rules, running):
    """Whether the text was read. If so, the sheet can be saved and its CSV read again."""
    try:
        board, names = Scoreboard.from_csv(text, rules, running=running)
    except FormatError as error:
        check_error(error)
        return False
    assert board.describe(names=names)
    assert loads(dumps(board), Scoreboard) == board
    again, _ = Scoreboard.from_csv(board.to_csv(), rules)
    assert (again.totals, again.ranking) == (board.totals, board.ranking)
    return True
