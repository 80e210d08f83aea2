"""The score sheet refuses in the players' words, and not by the names of its arguments."""

import pytest

from scala40 import PositionError, Rules, Scoreboard
from tests.kernel.rules.helpers import raised

NAMES = ["Anna", "Bruno", "Carla"]
BOARD = Scoreboard.new(2)
JOINED = BOARD.record(0, {1: 5}).join()
ONE_REENTRY = Rules(reentry=True, max_reentries=1)


@pytest.mark.parametrize(
    ("call", "english", "italian"),
    [
        (lambda: BOARD.join(500), "A new player can start on 100 points at most", "Un nuovo"),
        (lambda: BOARD.join(-(10**13)), "A new player cannot start on -1", "Un nuovo"),
        (lambda: BOARD.record(0, {1: -3}), "The points must be from 0 to", "I punti"),
        (lambda: BOARD.charge({1: 10**6}), "The points must be from -100000", "I punti"),
        (lambda: Scoreboard.new(2, totals=[10**13, 0]), "A total must be", "Un totale"),
        (lambda: Scoreboard.new(2, reentries=[1, 0]), "These rules allow no", "Queste regole"),
        (lambda: Scoreboard.new(2, ONE_REENTRY, reentries=[2, 0]), "The number of re", "I rientri"),
        (lambda: Scoreboard.new(2, rounds_won=[-1, 0]), "The number of rounds won", "Le smazzate"),
        (lambda: Scoreboard.new(2, rounds_played=-1), "The number of rounds played", "Le smazzate"),
    ],
)
def test_a_figure_that_is_out_of_range(call, english, italian):
    error = raised(PositionError, call)
    assert (error.code, set(error.details)) == ("out_of_range", {"option", "word", "low", "high"})
    assert error.message().startswith(english)
    assert error.message("it").startswith(italian)


@pytest.mark.parametrize(
    "changes",
    [{"closer": 2}, {"hands": [0, 5, 7]}, {"unopened": [2]}, {"absent": [2]}, {"withdrawn": 2}],
)
def test_a_correction_names_the_player_who_had_not_yet_joined(changes):
    error = raised(PositionError, JOINED.amend, 1, **{"closer": 0, "hands": {1: 5}} | changes)
    assert (error.code, error.details) == ("no_such_seat", {"word": "2", "last": 1})
    assert str(error) == "Player 3 joined the game after that round."
    assert error.message("it", names=NAMES) == "In quella smazzata Carla non era ancora in partita."


def test_a_seat_that_never_existed_did_not_join_later():
    assert str(raised(PositionError, JOINED.amend, 1, 3, {})).startswith("There is no seat 3")
