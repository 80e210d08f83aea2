"""Every argument that takes a list, given no list, a mapping or a list without end."""

from collections import Counter
from decimal import Decimal
from itertools import repeat

import pytest

from scala40 import Game, Lay, Meld, Record, Scala40Error, Scoreboard, hand_points, solver, svg
from scala40.events import Dealt, GameEnded, Laid

HANDS, RUN = ["KS KH KD 2C", "5D"], "5H 6H 7H"
GAME, BOARD = Game.from_position(HANDS, drawn=True, seed=0), Scoreboard.new(3)
VIEW, PLAYED = GAME.view(0), BOARD.record(0, {1: 5, 2: 5})


def position(**keywords):
    return Game.from_position(**{"hands": HANDS, "opened": [0], "seed": 0} | keywords)


# The argument's name, an entry that it takes, and the call.
CARDS = [
    ("meld", "KS", Lay),
    ("meld", "KS", lambda x: Laid(0, 0, x)),
    ("cards", "KS", Meld),
    ("cards", "KS", Meld.of),
    ("cards", "KS", Meld.readings),
    ("cards", "KS", hand_points),
    ("cards", "KS", solver.melds_in),
    ("cards", "KS", solver.best_melds),
    ("cards", "KS", solver.arrange),
    ("cards", "KS", lambda x: solver.ways_to_lay(VIEW, x)),
    ("cards", "KS", lambda x: solver.ways_to_add(VIEW, x)),
    ("hands", "KS", lambda x: position(hands=[x, "5D"])),
    ("pile", "KS", lambda x: position(pile=x)),
    ("stock", "KS", lambda x: position(stock=x)),
    ("table", "KS", lambda x: position(table=[x])),
    ("table", RUN, lambda x: position(table=x)),
    ("value", "KS", svg.render),
    ("value", RUN, svg.render),
    ("moves", "draw", lambda x: Record(GAME, x)),
    ("moves", "draw", GAME.play_all),
    ("moves", "draw", Record(GAME).play_all),
    ("hand_sizes", 1, lambda x: Dealt(1, 0, None, x)),
]
SEATS = [
    ("opened", 1, lambda x: position(opened=x)),
    ("unopened", 1, lambda x: BOARD.record(0, {1: 5, 2: 5}, unopened=x)),
    ("unopened", 1, lambda x: PLAYED.amend(1, 0, {1: 5, 2: 5}, unopened=x)),
    ("absent", 1, lambda x: BOARD.record(0, {2: 5}, absent=x)),
    ("winners", 1, GameEnded),
]


@pytest.mark.parametrize(("name", "entry", "call"), CARDS + SEATS)
def test_what_is_no_list_is_refused_by_name(name, entry, call):
    for wrong in None, 7, 1.5, object():
        with pytest.raises(TypeError, match=f"{name} must be"):
            call(wrong)


@pytest.mark.parametrize(("name", "entry", "call"), CARDS + SEATS)
def test_a_list_without_end_is_refused(name, entry, call):
    with pytest.raises(Scala40Error) as refusal:
        call(repeat(entry))
    assert refusal.value.code in ("too_many_cards", "bad_length", "already_drawn")


@pytest.mark.parametrize(("name", "entry", "call"), CARDS + SEATS)
def test_a_mapping_is_refused_since_its_values_would_be_ignored(name, entry, call):
    for value in False, 0, "", "0", 2, 2.0, "2", Decimal(2), True, None:
        with pytest.raises(TypeError, match=f"{name} must be"):
            call({entry: value})


def test_counts_are_refused_in_a_hand_on_the_sheet_and_from_unseen():
    with pytest.raises(TypeError, match="hands must be"):
        BOARD.record(0, {1: {"KS": 2}, 2: 5})
    with pytest.raises(TypeError, match="cards must be"):
        hand_points(VIEW.unseen)


def test_a_counter_is_drawn_with_its_copies():
    assert svg.render(Counter({"KS": 2})) == svg.render("KS KS")


def test_a_set_of_moves_has_no_order():
    with pytest.raises(TypeError, match="moves must be"):
        Record(GAME, {"draw", "discard 2C"})
