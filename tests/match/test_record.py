"""A record as the value that a server keeps."""

import copy
import gc
import pickle
import weakref
from itertools import repeat

import attrs
import pytest

from scala40 import (
    Add,
    Deal,
    Discard,
    Draw,
    Game,
    IllegalMoveError,
    Lay,
    NotationError,
    PositionError,
    Record,
    Swap,
    Take,
    Withdrawal,
    dumps,
    events,
    loads,
)
from scala40._match.history import record as record_module
from tests.kernel.rules.helpers import raised
from tests.match.stories import stories

START = Game.from_position(["9S 9D KS KH KD 4S 2C", "5D", "AS"], pile="9H", stock="QC JD", seed=0)
OPENING = ["take", "lay KS KH KD", "lay 9S 9D 9H"]


@pytest.fixture
def plays(monkeypatch):
    """The moves that any game is asked to play from now on."""
    played, play = [], Game.play

    def counted(game, move, **keywords):
        played.append(move)
        return play(game, move, **keywords)

    monkeypatch.setattr(Game, "play", counted)
    return played


def test_playing_on_equals_making_and_undo_restores_the_earlier_record():
    undone = 0
    for story in stories():
        record = Record(story[0][0])
        for _, entry, game in story[:80]:
            earlier, record = record, record.play(entry)
            assert record.game == game
            assert record.can_undo == isinstance(entry, Take | Lay | Add | Swap)
            if record.can_undo:
                back, undone = record.undo(), undone + 1
                assert (back, back.game, back.can_undo) == (earlier, earlier.game, earlier.can_undo)
            else:
                assert raised(IllegalMoveError, record.undo).code == "nothing_to_undo"
        made = Record(story[0][0], [entry for _, entry, _ in story[:80]])
        assert {made} == {record} == {Record(made.start).play_all(made.moves)}
        assert (made.game, made.can_undo) == (record.game, record.can_undo)
    assert undone > 1000


def test_undo_goes_back_to_the_start_of_the_turn_and_no_further():
    record = loads(dumps(Record(START, OPENING)), Record)
    assert record.undo().undo().undo() == Record(START)
    assert not Record(START).can_undo
    assert not Record(record.game).can_undo
    assert not record.play("discard 2C").can_undo
    assert not record.play(Withdrawal(1)).can_undo


def test_two_records_grow_from_one_without_touching_each_other():
    opened = Record(START).play_all(OPENING)
    one, other = opened.play("discard 2C"), opened.play("discard 4S")
    assert one.moves == (*opened.moves, Discard("2C"))
    assert other.moves == (*opened.moves, Discard("4S"))


def test_a_record_is_replayed_once_and_only_when_its_game_is_needed(plays):
    record = loads(dumps(Record(START, OPENING)), Record)
    assert {pickle.loads(pickle.dumps(record))} == {Record(record.start, record.moves)}
    assert plays == []
    assert record.game is record.game
    assert len(plays) == 3
    longer = record.undo().play(OPENING[-1]).play("discard 2C")
    assert (longer.game.to_move, len(longer.moves), len(plays)) == (1, 4, 5)


def test_a_record_that_does_not_replay_says_where():
    record = Record(START, ["draw", "draw"])
    for use in lambda: record.game, record.undo, record.turns, lambda: record.play("deal"):
        error = raised(IllegalMoveError, use)
        assert (error.code, error.details) == ("already_drawn", {"entry": 1})


def test_games_before_the_turn_are_not_kept():
    record = Record(START).play("take")
    taken = weakref.ref(record.game)
    record = record.play_all([*OPENING[1:], "discard 2C"])
    gc.collect()
    assert taken() is None


def test_a_played_record_is_a_value():
    def played():
        return Record(START).play("draw")

    assert copy.copy(played()) == copy.deepcopy(played()) == played()
    assert repr(played()) == f"<Record moves=1 start={START!r}>"
    match played():
        case Record(start, [Draw()]):
            assert start is START
        case _:
            pytest.fail("no match")
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        played().moves = ()
    assert not hasattr(played(), "move")


def test_a_million_moves_need_no_recursion(monkeypatch):
    # The rules have nothing to do with this, and would take most of the time.
    monkeypatch.setattr(record_module, "after_entry", lambda game, entry, seat: game)
    played = Record(START).play_all(repeat(Draw(), 1_000_000))
    copied = pickle.loads(pickle.dumps(played))
    assert (copied, hash(copied), len(copied.moves)) == (played, hash(played), 1_000_000)
    gone = weakref.ref(played)
    del played
    assert gone() is None


def test_an_endless_list_of_moves_is_refused():
    assert raised(PositionError, Record, START, repeat("draw")).code == "bad_length"
    assert raised(IllegalMoveError, Record(START).play_all, repeat("draw")).details["entry"] == 1


@pytest.mark.parametrize("value", [START, Record(START)])
def test_play_all_is_all_or_nothing_and_names_the_entry(value):
    assert value.play_all([]) == value
    assert value.play_all(iter(OPENING[:2]), seat=0) == value.play("take").play(OPENING[1])
    error = raised(IllegalMoveError, value.play_all, ["draw", "discard 7C"])
    assert (error.code, error.details) == ("card_not_in_hand", {"card": "7C", "entry": 1})
    error = raised(IllegalMoveError, value.play_all, ["draw", "discard 2C", "draw"], seat=0)
    assert (error.code, error.details) == ("not_your_turn", {"to_move": 1, "entry": 2})
    assert raised(IllegalMoveError, value.play_all, ["draw"], seat=None).details["entry"] == 0
    assert raised(NotationError, value.play_all, ["draw", "withdraw 1"]).details["entry"] == 1
    for moves in "draw", Draw(), None, {"draw"}, {"draw": False}:
        with pytest.raises(TypeError, match="moves must be a list"):
            value.play_all(moves)


def test_only_the_seat_itself_withdraws_and_never_by_text():
    record = Record(START)
    assert record.play(Withdrawal(2), seat=2).game == START.withdraw(2)
    assert record.play_all([Withdrawal(2)], seat=2) == record.play(Withdrawal(2))
    for sender in 0, None:
        error = raised(IllegalMoveError, record.play, Withdrawal(2), seat=sender)
        assert error.code == "not_your_seat"
        error = raised(IllegalMoveError, record.play_all, [Withdrawal(2)], seat=sender)
        assert error.details == {"seat": 2, "entry": 0}
    raised(NotationError, record.play, "withdraw 2", seat=2)


def test_the_turns_of_a_record():
    assert Record(START).turns() == Record(START, [Withdrawal(1), "deal"]).turns() == ()
    record = Record(START, [*OPENING, "discard 2C", "draw", Withdrawal(2), "deal", "draw"])
    turns = record.turns()
    assert [(turn.round_number, turn.seat, len(turn.moves)) for turn in turns] == [
        (1, 0, 4),
        (1, 1, 1),
        (2, 1, 1),
    ]
    assert turns[0].before is START
    kinds = [type(event).__name__ for event in turns[0].events]
    assert kinds == ["Took", "Laid", "Laid", "Opened", "Discarded"]
    assert {pickle.loads(pickle.dumps(turns))} == {turns}


def test_the_turns_hold_every_move_with_its_events():
    for story in stories()[10:80]:
        turns = Record(story[0][0], [entry for _, entry, _ in story]).turns()
        moves = [(g, entry) for g, entry, _ in story if not isinstance(entry, Deal | Withdrawal)]
        assert [move for turn in turns for move in turn.moves] == [move for _, move in moves]
        assert [e for t in turns for e in t.events] == [e for g, m in moves for e in g.events_of(m)]
        places = [(game.round_number, game.turn.number, game.to_move) for game, _ in moves]
        assert [(t.round_number, t.before.turn.number, t.seat) for t in turns] == sorted({*places})


def test_undo_is_refused_to_every_seat_but_the_one_that_moved():
    start = Record(Game.from_position(["KS KH KD KC 2C", "5D"], drawn=True, seed=0))
    laid = start.play("lay KS KH KD KC")
    assert laid.undo(seat=0) == laid.undo() == start
    for seat in 1, None, 7:
        assert raised(IllegalMoveError, laid.undo, seat=seat) == laid.game.why_not(
            "draw", seat=seat
        )
    assert raised(IllegalMoveError, start.undo, seat=0).code == "nothing_to_undo"


def test_events_since_tells_only_the_later_entries():
    for story in stories()[:40]:
        record, told = Record(story[0][0]), []
        for before, entry, _ in story:
            earlier, record = record, record.play(entry)
            assert record.events_since(earlier) == before.events_of(entry)
            told += before.events_of(entry)
        assert record.events_since(record) == ()
        assert record.events_since(Record(record.start)) == tuple(told)


def test_all_events_begin_with_the_deal_only_if_the_record_does():
    game = Game.new(3, seed=7)
    dealt = events.Dealt(1, 2, game.pile[-1], (13, 13, 13))
    assert Record(game, ["draw"]).events_since() == (dealt, events.Drew(0))
    assert Record(game.play("draw")).events_since() == ()
    assert Record(Game.from_position(["2C", "3C"], turn_number=1)).events_since() == ()


def test_events_since_refuses_a_record_that_is_not_continued():
    start = Record(Game.from_position(["KS KH KD KC 2C", "5D"], drawn=True, seed=0))
    laid = start.play("lay KS KH KD KC")
    for earlier, later in (laid, start), (laid, start.play("discard 2C")):
        assert raised(PositionError, later.events_since, earlier).code == "not_continued"
    assert raised(PositionError, laid.events_since, Record(Game.new())).code == "not_continued"


def test_names_and_notes_stay_with_a_record():
    game = Game.from_position(["KS KH KD KC 2C", "5D"], drawn=True, seed=0)
    start = Record(game, names=["Anna\n", "Bru\x1bno"]).noted("Friday.")
    laid = start.play("lay KS KH KD KC").noted("Bold.\n\n").noted("  Too bold? ").noted(" ")
    assert (laid.names, Record(game).names) == (("Anna", "Bruno"), None)
    assert laid.notes == {0: "Friday.", 1: "Bold.\nToo bold?"}
    assert laid.undo() == start != Record(game, names=start.names) != Record(game)
    assert {pickle.loads(pickle.dumps(laid))} == {laid}
    assert raised(PositionError, Record, game, names=["Anna"]).code == "bad_length"


def test_a_played_turn_knows_the_game_after_it():
    record = Record(Game.new(seed=7), ["draw", "discard 2C", "draw"])
    first, second = record.turns()
    assert (first.after, second.after) == (second.before, record.game)
