"""Bad text gets a coded refusal that says where it is."""

import pytest

from scala40 import FormatError, Game, Record, Rules, Scala40Error, View, from_text, to_text
from scala40._storage.text import by_kind
from tests.kernel.rules.helpers import raised
from tests.storage.samples import samples
from tests.storage.soundness import check_error

VIEW = "scala40/1 view P1; turn 3 P1 draw; hands 2C KS, 1; pile 9H; stock 104"
RECORD = "scala40/1 record\nplayers 2\nseed 7\n\n# round 1\nP1: draw, discard 2C\nP2: draw\n"


def refusal(text, cls, lang="en"):
    error = raised(FormatError, from_text, text, cls, lang)
    check_error(error)
    return error


@pytest.mark.parametrize(
    ("old", "new", "code", "details"),
    [
        (VIEW, "", "missing_mark", {"word": ""}),
        ("scala40/1 ", "", "missing_mark", {"word": "view"}),
        ("/1", "/2", "newer_format", {"format": 2, "supported": 1}),
        ("view", "game", "bad_word", {"word": "game", "choices": ["view"]}),
        ("view", "vista", "text_in_other_language", {"word": "vista", "lang": "it"}),
        ("view P1", "view P3", "bad_word", {"word": "P3"}),
        ("view P1", "view P1 P2", "extra_word", {"word": "P2"}),
        ("pile", "pail", "unknown_key", {"word": "pail"}),
        ("pile 9H", "pile 9H; seed 7", "unknown_key", {"word": "seed"}),
        ("pile 9H", "pile 9H; closed P1", "unknown_key", {"word": "closed"}),
        ("pile 9H", "pile 9H; pile 8H", "duplicate_key", {"word": "pile"}),
        ("; stock 104", "", "missing_key", {"key": "stock"}),
        ("pile 9H", "pile", "missing_word", {"path": "pile"}),
        ("3 P1 draw", "3", "missing_word", {"path": "turn"}),
        ("9H", "9X", "unknown_card", {"word": "9X", "path": "pile"}),
        ("KS, 1", "KS, 5D", "wrong_kind", {"word": '"5D"', "path": "hands"}),
        ("KS, 1", "KS", "bad_length", {"count": 1, "path": "hands"}),
        ("2C KS", "9H 9H", "too_many_copies", {"card": "9H"}),
        ("104", "103", "wrong_card_count", {"path": "stock"}),
        ("104", "9" * 5000, "bad_number", {"path": "stock"}),
        ("draw", "draw; taken 2C", "inconsistent", {"path": "turn"}),
        ("draw", "play; laid 30", "inconsistent", {"path": "laid", "other": "table"}),
        ("draw", "draw; table 5H 6H 7H", "bad_word", {"word": "5H", "path": "table"}),
        ("draw", "draw; table P1 5H 6H 8H", "gap_in_run", {"path": "table"}),
        ("draw", "draw; totals 1 2 3", "wrong_total_count", {"path": "totals"}),
        ("draw", "draw; totals 101 0", "impossible_scores", {"path": "totals"}),
        ("draw", "draw; won 1 0", "inconsistent", {"path": "won", "other": "round"}),
        ("draw", "draw; reentries 1 0", "out_of_range", {"path": "reentries"}),
        ("draw", "draw; rules limt=5", "unknown_option", {"word": "limt", "nearest": "limit"}),
        ("draw", "draw; rules limit=5 club", "extra_word", {"word": "club"}),
        ("draw", "draw; rules limit=none", "endless_game", {"path": "rules"}),
        ("draw", "draw; sheet {", "bad_json", {"path": "sheet"}),
        ("9H", "9H " * 7000, "text_too_long", {"limit": 20_000, "path": "pile"}),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_view(old, new, code, details):
    error = refusal(VIEW.replace(old, new), View)
    assert (error.code, error.details) == (code, error.details | details | {"line": 1})


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\u2028"])
@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("players 2", "players 7", "bad_number", 2),
        ("seed 7", "", "missing_key", 1),
        ("seed 7", "seed 100%", "bad_escape", 3),
        ("seed 7", "seed %FF", "bad_escape", 3),
        ("seed 7", "seed my seed", "extra_word", 3),
        ("seed 7", "seed " + "7" * 1001, "seed_too_long", 3),
        ("seed 7", "seed 7\npile 9H", "unknown_key", 4),
        ("# round", "round", "unknown_key", 5),
        ("draw, ", "", "must_draw", 6),
        ("discard 2C", "discard 2X", "unknown_card", 6),
        ("discard 2C", "discard 2C, draw", "not_your_turn", 6),
        ("P2: draw", "P1: draw", "not_your_turn", 7),
        ("P2: draw", "draw", "bad_word", 7),
        ("P2: draw", "P2: dance", "unknown_move", 7),
        ("P2: draw", "P2: withdraw\nP1: deal", "game_over", 8),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_record_names_its_line(old, new, code, line, end):
    error = refusal(RECORD.replace(old, new).replace("\n", end), Record)
    assert (error.code, error.details["line"]) == (code, line)
    assert error.message().startswith(f"Line {line}. ")
    assert error.message("it").startswith(f"Riga {line}. ")


def test_a_refusal_names_the_key_as_the_text_has_it():
    text = "scala40/1 vista G1\nturno 3 G1 pesca\nmani 2♣ K♠, 1\npozzo 9♥\ntallone 100"
    message = "Riga 5. In tallone: In tutto le carte sono 104, ma il mazzo ne ha 108."
    assert refusal(text, View, "it").message("it") == message


def test_the_players_of_a_record_must_be_those_of_its_position():
    error = refusal(to_text(samples()["record"]).replace("players 3", "players 2"), Record)
    assert (error.code, error.details["line"]) == ("inconsistent", 2)


@pytest.mark.parametrize("name", ["view-half-laid", "view-spectator", "game-reshuffled"])
def test_a_line_that_is_cut_short_is_never_read(name):
    value = samples()[name]
    text = to_text(value)
    for length in range(len(text)):
        refusal(text[:length], type(value))


def test_text_that_is_too_large_is_neither_read_nor_written(monkeypatch):
    for cls, limit in (View, 2**18), (Game, 2**18), (Record, 2**22):
        assert refusal(" " * (limit + 1), cls).details == {"limit": limit}
    monkeypatch.setitem(by_kind.MAX_SIZES, Game, 100)
    assert raised(FormatError, to_text, Game.new(seed=7)).code == "data_too_large"


def test_a_record_that_does_not_replay_is_not_written():
    error = raised(Scala40Error, to_text, Record(Game.new(seed=7), ["draw", "draw"]))
    assert (error.code, error.details["entry"]) == ("already_drawn", 1)


def test_wrong_arguments():
    for call, *arguments in (to_text, Rules()), (from_text, None, View), (from_text, VIEW, Rules):
        with pytest.raises(TypeError, match="must be"):
            call(*arguments)
    assert raised(Scala40Error, from_text, VIEW, View, "fr").code == "unknown_language"
    assert raised(Scala40Error, to_text, Game.new(seed=7), "fr").code == "unknown_language"


@pytest.mark.parametrize(
    ("text", "cls", "line"),
    [(RECORD * 2, Record, 8), (f"{VIEW}\n> {VIEW}", View, 2), (f"{VIEW}; {VIEW}", View, 1)],
)
def test_two_documents_in_one_text(text, cls, line):
    error = refusal(text, cls)
    assert (error.code, error.details["line"]) == ("several_texts", line)
    assert "A second record or position begins here" in str(error)
