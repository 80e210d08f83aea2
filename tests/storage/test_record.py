import pytest

from scala40 import (
    Discard,
    Draw,
    Game,
    IllegalMoveError,
    MeldError,
    NotationError,
    PositionError,
    Record,
    Withdrawal,
    dumps,
    loads,
)

START = Game.from_position(["2C 9D", "5D", "AS"], stock="KH", seed="my secret")


def test_states_begin_with_the_start():
    states = Record(START, [Draw(), "discard KH", Withdrawal(2)]).states()
    assert next(states) is START
    discarded = START.play("draw").play("discard KH")
    assert list(states) == [START.play("draw"), discarded, discarded.withdraw(2)]
    assert list(Record(START).states()) == [START]


def test_text_and_values_make_the_same_record():
    record = Record(START, iter(["DRAW", "discard k♥", "withdraw 2"]))
    assert record.moves == (Draw(), Discard("KH"), Withdrawal(2))
    assert {record} == {Record(START, map(str, record.moves))}


@pytest.mark.parametrize(
    ("entry", "code", "facts"),
    [
        ("discard 3C", "card_not_in_hand", {"card": "3C"}),
        ("draw", "already_drawn", {}),
    ],
)
def test_a_failing_entry_raises_its_own_error_with_its_index(entry, code, facts):
    record = loads(dumps(Record(START, ["draw", entry, "deal"])), Record)  # not replayed
    states = record.states()
    assert [next(states), next(states)] == [START, START.play("draw")]
    with pytest.raises(IllegalMoveError, match=r"^Move 2: ") as caught:
        next(states)
    assert (caught.value.code, caught.value.details) == (code, facts | {"entry": 1})
    assert caught.value.message("it").startswith("Mossa 2: ")


def test_a_failing_withdrawal():
    with pytest.raises(IllegalMoveError, match="Move 2: Player 3 is already out"):
        list(Record(START, [Withdrawal(2)] * 2).states())
    with pytest.raises(PositionError, match="Move 1: There is no seat 5"):
        list(Record(START, [Withdrawal(5)]).states())


@pytest.mark.parametrize(("text", "error"), [("dance", NotationError), ("lay 2C", MeldError)])
def test_text_that_is_no_move_is_refused_at_once(text, error):
    with pytest.raises(error, match="Move 2: "):
        Record(START, ["draw", text])


@pytest.mark.parametrize("seat", [-1, 6])
def test_no_game_has_that_seat(seat):
    with pytest.raises(PositionError):
        Withdrawal(seat)


def test_arguments_of_a_wrong_type():
    for start, moves in (START.view(0), []), (START, "draw"), (START, [3]), (START, None):
        with pytest.raises(TypeError):
            Record(start, moves)
    with pytest.raises(TypeError):
        Withdrawal(True)


def test_the_repr_is_short_and_tells_no_secret():
    text = repr(Record(START, [Draw()] * 1000))
    assert text == f"<Record moves=1000 start={START!r}>"
    assert repr(Withdrawal(2)) == "Withdrawal(2)"
