"""The players' names, in everything that takes them."""

import pytest

from scala40 import Game, NotationError, PositionError, Scala40Error, Scoreboard, arena, svg
from scala40._words import languages
from scala40.events import Dealt, Drew, GameEnded
from tests.kernel.rules.helpers import raised
from tests.match.stories import NAMES

GAME = Game.new(3, seed=1).play("draw")
WAIT = GAME.why_not("draw", seat=1)
BOT_ERROR = arena.BotError("bot_raised", seed="1", match=0, bot="b", seat=0, problem="x")
#: Each mentions seat 0.
TELLERS = {
    "message": WAIT.message,
    "bot error": BOT_ERROR.message,
    "event": Drew(0).describe,
    "deal": Dealt(2, 0, None, [14, 13, 13]).describe,
    "view": GAME.view(1).describe,
    "sheet": GAME.scoreboard.describe,
    "picture": lambda *lang, **names: svg.render(GAME.view(1), *lang, **names),
}


def test_a_message_counts_players_from_one_and_its_details_keep_seats():
    assert (str(WAIT), WAIT.details) == (
        "It is not your turn: player 1 is to move.",
        {"to_move": 0},
    )


@pytest.mark.parametrize(
    ("names", "italian"),
    [
        (None, "al giocatore 1"),
        (["Anna", "B", "C"], "ad Anna"),
        (["bruno_92", "B", "C"], "a bruno_92"),
        ([" ", "B", "C"], "al giocatore 1"),
    ],
)
def test_italian_bends_the_preposition(names, italian):
    assert WAIT.message("it", names=names) == f"Non tocca a te, ma {italian}."


def test_a_name_keeps_its_own_capitals_and_the_faults_of_a_position_have_names():
    error = raised(PositionError, Scoreboard.new(3).record, 0, {2: 5})
    assert error.message("it") == "Mancano le carte o i punti del giocatore 2."
    assert error.message("it", names=NAMES[:3]) == "Mancano le carte o i punti di Bruno."
    error = raised(PositionError, Game.from_position, ["2C", ""])
    assert error.message().startswith("Player 2 must hold")
    assert error.message(names=["a", "b"]).startswith("b must hold")
    raised(PositionError, error.message, names=["a"])


@pytest.mark.parametrize("lang", languages())
def test_no_sentence_calls_a_player_by_a_seat_number(lang):
    for template in languages()[lang].errors.values():
        for before in "seat", "player", "giocatore", "posto":
            assert f"{before} {{seat" not in template.lower()


@pytest.mark.parametrize("tell", TELLERS.values(), ids=TELLERS)
def test_a_name_stays_plain_text_on_one_line(tell):
    text = tell("it", names=("{0} {seat}\n\x1b[2J\u202ex", "B", "C"))
    assert "{0} {seat} [2Jx" in text


@pytest.mark.parametrize("tell", TELLERS.values(), ids=TELLERS)
def test_bad_names_are_refused_by_name(tell):
    for names in "ABC", b"ABC", {0: "A", 1: "B", 2: "C"}, iter("ABC"), 3, ["A", None, "C"]:
        with pytest.raises(TypeError, match="names must be"):
            tell(names=names)
    for names in [], ["A"] * 7:
        error = raised(PositionError, tell, names=names)
        assert (error.code, error.details["argument"]) == ("bad_length", "names")
        assert str(error).startswith("Expected a name for each seat")
    assert raised(NotationError, tell, "fr").code == "unknown_language"


def test_names_must_reach_the_seats_that_are_mentioned():
    error = raised(PositionError, GameEnded([0, 2]).describe, names=NAMES[:2])
    assert str(error) == "Expected a name for each seat: from 3 to 6 names, not 2."
    error = raised(PositionError, GAME.view(0).describe, names=NAMES[:2])
    assert error.message("it") == "Serve un nome per ogni posto: 3 nomi, non 2."


def test_a_program_s_own_error_still_prints():
    assert str(Scala40Error("table_is_full", seat="north", faults=3)).startswith("table_is_full")
    assert str(Scala40Error("already_out", seat="north")).startswith("already_out")
