"""Past a limit comes a short refusal, and below it the work is linear."""

import itertools
import subprocess
import sys

import pytest

from scala40 import (
    Card,
    FormatError,
    Game,
    Meld,
    Record,
    Rules,
    Scala40Error,
    Scoreboard,
    View,
    dumps,
    from_dict,
    hand_points,
    loads,
    parse_cards,
    parse_move,
    solver,
    to_dict,
)
from scala40._storage import json_text
from tests.storage.soundness import check_error, check_text


def code_of(call, *arguments, **options):
    with pytest.raises(Scala40Error) as caught:
        call(*arguments, **options)
    check_error(caught.value)
    assert len(repr(caught.value)) < 300
    return caught.value.code


def test_text_at_and_past_the_limit():
    assert len(parse_cards("*" * 10_000)) == 10_000
    assert str(parse_move("draw".ljust(10_000))) == "draw"
    for read in parse_cards, Card.parse, Meld.parse, parse_move, Game.new(seed=1).play:
        assert code_of(read, "draw".ljust(10_001)) == "text_too_long"


@pytest.mark.parametrize("piece", ["x", "9", " ", "-", "j", "7♥", "7 ", "\x00", "\U000e0001"])
def test_long_text_gets_a_short_answer(piece):
    for start in "", "lay ", "add JK ":
        check_text((start + piece * 10_000)[:10_000], "en")


def test_cards_without_end():
    assert code_of(hand_points, itertools.repeat("2C")) == "too_many_cards"
    assert code_of(Meld.of, itertools.repeat("2C")) == "too_many_cards"


def test_the_solver_takes_26_cards():
    suit = "AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH "
    assert solver.best_melds(suit * 2).rest == ()
    assert code_of(solver.best_melds, suit * 2 + "2C") == "too_many_cards"


def test_numbers_and_seeds_too_long_to_print():
    assert code_of(Game.new, 10**5000) == "bad_player_count"
    assert code_of(Rules, limit=10**5000) == "out_of_range"
    assert code_of(Game.new, seed=10**5000) == code_of(Game.new, seed="x" * 1001) == "seed_too_long"


def test_json_at_and_past_the_size_limit():
    text = dumps(Rules()).ljust(16 * 2**20)
    assert loads(text, Rules) == Rules()
    assert code_of(loads, text + " ", Rules) == "data_too_large"
    assert code_of(loads, text.encode() + b" ", Rules) == "data_too_large"


def test_what_could_not_be_loaded_is_not_written():
    longest = "lay AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH JK"
    record = Record(Game.new(seed=1), [parse_move(longest)] * 340_000)
    assert code_of(dumps, record) == "data_too_large"


@pytest.mark.parametrize("opening", ["[", '{"a":', '["]",', '["\\"]",', '["\\\\",', '["é]","",'])
def test_deep_json(opening):
    assert code_of(loads, opening * 16, Game) == "bad_json"
    assert code_of(loads, opening * 100_000, Game) == "data_too_deep"


@pytest.mark.parametrize("part", ["[],", "{},", "1.0,", '{"":0},'])
def test_json_that_is_small_as_text_and_huge_in_memory(part):
    text = "[" + part * (json_text.MAX_SIZE // len(part) - 1) + "0]"
    assert code_of(loads, text, Game) == "too_many_parts"


@pytest.mark.parametrize("players", [2, 6])
def test_the_densest_real_documents_are_within_the_limit_on_parts(players):
    others = range(1, players)
    for write in (
        lambda board: board.record(0, dict.fromkeys(others, 0), in_hand=True),
        lambda board: board.record(0, {}, unopened=others, in_hand=True),
        lambda board: board.record(0, {1: 0}, absent=others[1:]),
        lambda board: board.record(None, {}),
        lambda board: board.charge({0: 1}),
    ):
        board, sizes = Scoreboard.new(players, Rules(limit=None, unopened_penalty=1)), []
        for _ in range(2):
            board = write(write(board))
            text = dumps(board)
            sizes.append((len(text), sum(map(text.count, "[{,:")) - text.count("[]")))
        size, parts = (more - fewer for fewer, more in zip(*sizes, strict=True))
        assert parts * json_text.MAX_SIZE / size < json_text.MAX_PARTS


def test_data_that_is_nested_without_end():
    loop = []
    loop.append(loop)
    data = to_dict(Game.new(seed=1).view(0))
    for key in data:
        with pytest.raises(FormatError):
            from_dict(data | {key: loop}, View)


def calls_to_load_and_replay(rounds):
    rules = Rules(limit=None, rounds=rounds, turn_limit=10)
    game = start = Game.new(rules=rules, seed=1)
    moves = []
    while not game.is_over:
        moves.append(game.legal_moves()[0 if game.phase == "draw" else -1])
        game = game.play(moves[-1])
    saved_record, saved_game = dumps(Record(start, moves)), dumps(game)
    calls = itertools.count()
    sys.setprofile(lambda *_: next(calls))
    try:
        *_, last = loads(saved_record, Record).states()
        assert last == loads(saved_game, Game)
    finally:
        sys.setprofile(None)
    return next(calls)


def test_ten_times_the_record_is_at_most_about_ten_times_the_work():
    assert calls_to_load_and_replay(200) < 11 * calls_to_load_and_replay(20)


def test_importing_the_library_leaves_slow_modules_for_later():
    program = "import sys, attrs; a = {*sys.modules}; import scala40; print(*{*sys.modules} - a)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "scala40._match.history.record" in loaded
    slow = {"json", "tomllib", "difflib", "decimal", "pathlib", "secrets", "hashlib"}
    assert not (slow | {"scala40._words.english", "scala40._words.italian"}) & {*loaded}
