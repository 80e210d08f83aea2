import pytest

from scala40 import (
    Game,
    IllegalMoveError,
    MeldError,
    PositionError,
    Rules,
    Scala40Error,
    parse_cards,
    solver,
)
from tests.solver.brute import points_left


def position(hand, table=(), *, opened=False, drawn=True, pile="", turn_number=None, **options):
    return Game.from_position(
        [hand, "3C"],
        table=table,
        opened=[0, 1] if opened else [1],
        drawn=drawn,
        pile=pile,
        turn_number=turn_number,
        rules=Rules(**options),
        seed=0,
    )


def best_turn(game):
    return solver.best_turn(game.view(0))


def code_of(call, *arguments, **keywords):
    with pytest.raises(Scala40Error) as caught:
        call(*arguments, **keywords)
    return type(caught.value), caught.value.code


@pytest.mark.parametrize(
    ("cards", "points", "rest"),
    [
        ("KS KH KD JK", 40, ""),
        ("AH 2H 3H KS KD KC", 36, ""),
        ("KS KH JK 5C 5D JK", 45, ""),
        ("5S 6S 7S 7H 8H 9H 7C", 42, "7C"),
        ("8H 9H 10H JH QH JS JC", 57, "QH"),
        ("2H 4H 4S 5C 6C 6C 6D 9D 9H 9S 10H JH QH KC", 57, "5C 6C 6C KC 6D 2H 4H 4S"),
        ("JK JK JK QH KH 2C", 31, "2C JK JK"),
        ("AH 2H 3H QH KH AH", 37, ""),
        ("7H 8H 9H 7H 8H 9H", 48, ""),
        ("2C 9D", 0, "2C 9D"),
        ("", 0, ""),
    ],
)
def test_best_melds(cards, points, rest):
    best = solver.best_melds(cards)
    assert (best.points, best.rest) == (points, parse_cards(rest))


@pytest.mark.parametrize(("keep", "points"), [(0, 40), (1, 30), (2, 0), (9, 0)])
def test_best_melds_keeps_cards(keep, points):
    assert solver.best_melds("KS KH KD KC", keep=keep).points == points


def test_the_solver_takes_26_cards_and_no_more():
    hearts = " ".join(f"{rank}H" for rank in "A23456789TJQK" * 2)
    assert solver.best_melds(hearts).points == 2 * 95
    assert code_of(solver.melds_in, hearts + " JK") == (PositionError, "too_many_cards")


@pytest.mark.parametrize("cards", ["5H 5H 5H", "5H 5H 5H 5H 7H", "JK JK JK JK JK"])
def test_more_copies_than_the_deck_has_are_refused(cards):
    assert code_of(solver.best_melds, cards) == (PositionError, "too_many_copies")


def test_keep_is_a_count():
    assert code_of(solver.best_melds, "5H", keep=-1) == (PositionError, "out_of_range")
    with pytest.raises(TypeError):
        solver.best_melds("5H", keep=True)


def test_best_turn_puts_a_card_where_the_next_one_can_follow():
    game = position("8D 9D 2C", ["8S 8H 8C", "5D 6D 7D"], opened=True)
    assert list(map(str, best_turn(game))) == ["add 8D 1", "add 9D 1", "discard 2C"]


def test_best_turn_sheds_jokers_that_are_set_aside_by_swapping_them_out_again():
    game = position("8H 9H JK JK JK 2C", ["5H 6H 7H"], opened=True, joker_swap="set_aside")
    assert points_left(game, best_turn(game)) == 0


def test_best_turn_lays_a_taken_joker_and_swaps_it_back_to_bridge_a_gap():
    game = position("KS KH KD KC 9H 10H 2C", ["5H 6H 7H"], drawn=False, pile="JK").play("take")
    assert points_left(game, best_turn(game)) == 0


@pytest.mark.parametrize(("lone_ace_points", "discard"), [(1, "discard 5D"), (11, "discard AS")])
def test_best_turn_knows_what_a_lone_ace_costs(lone_ace_points, discard):
    game = position("KS KH KD AS 5D", opened=True, lone_ace_points=lone_ace_points)
    assert str(best_turn(game)[-1]) == discard


@pytest.mark.parametrize(("points", "discard"), [(5, "KS"), (25, "JK"), (100_000, "JK")])
def test_best_turn_knows_what_a_joker_costs(points, discard):
    game = position("JK JK KS 2D", joker_points=points)
    assert list(map(str, best_turn(game))) == [f"discard {discard}"]


def test_best_turn_closes_without_opening_where_that_is_allowed():
    game = position("2H 3H 4H 9C", close_without_opening=True)
    assert list(map(str, best_turn(game))) == ["lay 2H 3H 4H", "discard 9C"]
    assert list(map(str, best_turn(position("2H 3H 4H 9C")))) == ["discard 9C"]


def test_best_turn_does_not_free_a_joker_only_to_throw_it():
    game = position("8H 2C", ["7H JK 9H"], opened=True, close_on_first_turn=False, turn_number=1)
    assert list(map(str, best_turn(game))) == ["discard 8H"]


def test_best_turn_is_for_the_seat_that_has_drawn():
    game = position("2H 9C", drawn=False)
    assert code_of(solver.best_turn, game.view(0)) == (IllegalMoveError, "must_draw")
    assert code_of(solver.best_turn, game.view(1)) == (IllegalMoveError, "not_your_turn")
    with pytest.raises(TypeError):
        solver.best_turn(game)


def test_ways_to_lay_gives_the_best_reading_first():
    ways = solver.ways_to_lay(position("JH QH KH JK 2C").view(0), "JK KH QH JH")
    assert [str(lay) for (lay,) in ways] == ["lay JH QH KH JK", "lay JK JH QH KH"]


@pytest.mark.parametrize(
    ("cards", "options", "refusal"),
    [
        ("KS KH KD", {}, (IllegalMoveError, "opening_too_low")),
        ("KS KH KD JK", {"jokers_in_opening": False}, (IllegalMoveError, "joker_in_opening")),
        ("KS KH KD KC", {}, (IllegalMoveError, "card_not_in_hand")),
        ("KS KH KD JK 5C 6C 7C", {}, (IllegalMoveError, "must_keep_a_card")),
        ("KS KH 5C", {}, (MeldError, "mixed_suits")),
        ("KS KH 5C 6C 7C KS", {}, (IllegalMoveError, "card_not_in_hand")),
        ("", {}, (MeldError, "too_few_cards")),
    ],
)
def test_ways_to_lay_says_why_there_is_none(cards, options, refusal):
    view = position("KS KH KD JK 5C 6C 7C", **options).view(0)
    assert code_of(solver.ways_to_lay, view, cards) == refusal


def test_ways_to_lay_refuses_cards_that_are_left_over():
    view = position("KS KH KD 5C 6C 8C 2D").view(0)
    assert code_of(solver.ways_to_lay, view, "KS KH KD 5C 6C 8C") == (MeldError, "not_all_in_melds")


def test_outs_to_open_count_the_copies_not_seen():
    game = position("KS KH KD 2C 5D", ["10C JC QC KC", "7D 8D JK"], drawn=False, pile="4S")
    assert {str(card): n for card, n in solver.outs(game.view(0)).items()} == {"KC": 1, "JK": 3}


def test_outs_of_a_waiting_seat_are_for_its_next_turn():
    def outs(turn_number):
        game = Game.from_position(
            ["5H 6H 7H", "2C 9S"],
            opened=[0],
            to_move=1,
            turn_number=turn_number,
            rules=Rules(close_on_first_turn=False),
            seed=0,
        )
        return solver.outs(game.view(0))

    assert not outs(1)
    assert len(outs(2)) == 53


def test_outs_need_a_seat_with_a_draw_to_come():
    game = Game.new(3, seed=1)
    assert code_of(solver.outs, game.view(None)) == (IllegalMoveError, "not_your_turn")
    assert code_of(solver.outs, game.play("draw").view(0)) == (IllegalMoveError, "already_drawn")
    assert code_of(solver.outs, game.withdraw(2).view(1)) == (IllegalMoveError, "round_over")


@pytest.mark.parametrize("joker_swap", ["keep", "play"])
def test_best_turn_swaps_the_taken_card_in_so_that_its_copy_stays_held_back(joker_swap):
    game = position(
        "5C 6C 5D 6D 7D 8H JK",
        ["5H JK 7H"],
        drawn=False,
        pile="7D",
        turn_number=1,
        must_play_taken=False,
        discard_playable="never",
        close_on_first_turn=False,
        opening_points=0,
        joker_swap=joker_swap,
    ).play("take")
    assert points_left(game, best_turn(game)) == 7


@pytest.mark.parametrize("cards", ["8H 9H 10H JH QH KH", "2H 3H 4H 5H 6H 7H 8H 9H JK"])
def test_a_long_run_is_given_in_one_piece(cards):
    assert [str(meld) for meld in solver.best_melds(cards).melds] == [cards]
    game = position(f"{cards} 2C", close_without_opening=True, opening_points=100)
    assert list(map(str, best_turn(game))) == [f"lay {cards}", "discard 2C"]


def test_ways_to_lay_lists_each_way_once_when_cards_come_twice():
    view = position("5H 5H 6H 6H 7H 7H 8H 2C", opening_points=0).view(0)
    ways = solver.ways_to_lay(view, "5H 5H 6H 6H 7H 7H 8H")
    assert [sorted(map(str, way)) for way in ways] == [["lay 5H 6H 7H", "lay 5H 6H 7H 8H"]]
    assert len(solver.ways_to_lay(view, "5H 5H 6H 6H 7H 7H")) == 1


def test_ways_to_lay_gives_every_split_of_a_run():
    view = position("5H 6H 7H 8H 9H 10H JH 2C").view(0)
    assert len(solver.ways_to_lay(view, "5H 6H 7H 8H 9H 10H JH")) == 3


def test_ways_to_lay_closes_without_opening_where_that_is_allowed():
    game = position("2H 3H 4H 2S 2D 2C 9C", close_without_opening=True)
    (way,) = solver.ways_to_lay(game.view(0), "2H 3H 4H 2S 2D 2C")
    assert game.play_all([*way, "discard 9C"]).scoreboard.results[-1].closer == 0
    with pytest.raises(IllegalMoveError, match="come to 9 of the 40 points"):
        solver.ways_to_lay(game.view(0), "2H 3H 4H")
    view = position("2H 3H 4H 9C").view(0)
    assert code_of(solver.ways_to_lay, view, "2H 3H 4H") == (IllegalMoveError, "opening_too_low")


@pytest.mark.parametrize(
    ("hand", "reachable", "english", "italian"),
    [
        ("KS KH KD 2C 3C 4C 9D 9S 9H 5H", 66, "come to 39 of the 40 .* select more", "scegline"),
        ("KS KH KD 2C 3C 4C 4D 4S 5H", 42, "come to 39 of the 40 .* other ones", "altre"),
        ("KS KH KD 2C 3C 4C 9D 5H", 39, "could reach only 39 of the 40", "solo a 39"),
    ],
)
def test_ways_to_lay_tells_a_short_selection_from_a_short_hand(hand, reachable, english, italian):
    with pytest.raises(IllegalMoveError, match=english) as refusal:
        solver.ways_to_lay(position(hand).view(0), "KS KH KD 2C 3C 4C")
    assert refusal.value.details == {"needed": 40, "reachable": reachable, "laid": 39}
    assert italian in refusal.value.message("it")
