"""Every public call has a docstring, which names the errors that it raises."""

import importlib
import os
import re

import pytest

from scala40 import Game, Meld, Record, Scala40Error, Scoreboard, Withdrawal, solver
from tests.compatibility import surface
from tests.kernel.rules.helpers import raised

CALLS = [
    (module, found[1])
    for module, lines in surface.promised().items()
    for found in map(re.compile(r"([\w.]+)\(").match, lines)
    if found
]


def mentions(docstring, name):
    """Whether the name begins a piece of code, as in ``seat`` or ``seat=None``."""
    return re.search(rf"`{name}[`=]", docstring) is not None


@pytest.mark.parametrize(("module", "name"), CALLS)
def test_each_call_has_a_docstring(module, name):
    if module.startswith("scala40.envs.") and not os.environ.get("SCALA40_REQUIRE_EXTRAS"):
        pytest.importorskip(module, exc_type=ModuleNotFoundError)
    call = importlib.import_module(module)
    for part in name.split("."):
        call = getattr(call, part)
    assert call.__doc__


GAME = Game.from_position(["9S 9D 9H 2C 3D", "5D"], drawn=True, seed=0)
VIEW, RECORD, BOARD = GAME.view(0), Record(GAME), Scoreboard.new(2)
ILLEGAL, UNREADABLE, NO_MELD = "draw", "dance", "lay 9S 2C 3D"
BAD_MOVES = ILLEGAL, UNREADABLE, NO_MELD
REFUSED = {
    GAME.play: BAD_MOVES,
    GAME.play_all: [[move] for move in BAD_MOVES],
    GAME.events_of: BAD_MOVES,
    GAME.why_not: [UNREADABLE, NO_MELD],
    GAME.withdraw: [5],
    GAME.view: [5],
    Game.new: [7],
    Game.from_position: [["KS"], ["KS", "X"], ["KS KS", "KS"]],
    VIEW.after: BAD_MOVES,
    VIEW.why_not: [UNREADABLE, NO_MELD],
    VIEW.parse_moves: BAD_MOVES,
    RECORD.play: BAD_MOVES,
    RECORD.play_all: [[move] for move in BAD_MOVES],
    BOARD.join: [101],
    BOARD.finish().charge: [[1, 2]],
    Meld.of: ["X", "9S 2C 3D"],
    Meld("7H 8H 9H").add: ["X", "2C"],
    Withdrawal: [9],
    solver.melds_in: ["X", "KS KS KS"],
    solver.best_melds: ["X", "KS KS KS"],
    solver.outs: [VIEW],
}


@pytest.mark.parametrize("call", REFUSED, ids=lambda call: call.__qualname__)
def test_each_error_that_is_raised_is_named(call):
    errors = {type(raised(Scala40Error, call, given)).__name__ for given in REFUSED[call]}
    assert [error for error in errors if not mentions(call.__doc__, error)] == []
