"""What a seat sees, what it can ask without the game, and games imagined from it."""

import pytest

from scala40 import Game, IllegalMoveError, PositionError, Rules
from tests.kernel.rules.helpers import (
    at,
    deck,
    every_card,
    facts,
    pass_turn,
    play,
    raised,
    text,
)

PUBLIC = [
    *("rules", "players", "dealer", "to_move", "phase", "opened", "table", "laid_by", "pile"),
    *("set_aside", "turn", "scoreboard", "is_over", "winners"),
]


def known(game):
    assert game.view(0).known == game.view(1).known == game.view(None).known
    return [text(cards) for cards in game.view(None).known]


def position(other="5D 9C QH", stock="3S 6S"):
    return Game.from_position(
        ["8H 10H 2C KS", other], table=["7H JK 9H"], pile="4D 6H", stock=stock, opened=[0], seed=0
    )


@pytest.mark.parametrize(("seat", "hand"), [(0, "2C 6H 10H KS JK"), (1, "9C 5D QH"), (None, "")])
def test_a_view_has_the_public_fields_its_own_hand_and_the_sizes(seat, hand):
    game = play(position(), "take", "swap 8H 0")
    view = game.view(seat)
    assert [getattr(view, name) for name in PUBLIC] == [getattr(game, name) for name in PUBLIC]
    assert (view.seat, text(view.hand)) == (seat, hand)
    assert (view.hand_sizes, view.stock_size) == ((5, 3), 96)
    assert not hasattr(view, "hands")
    assert not hasattr(view, "stock")


@pytest.mark.parametrize("seat", [-1, 2])
def test_only_a_seat_at_the_table_has_a_view(seat):
    assert raised(PositionError, position().view, seat).code == "no_such_seat"


def test_games_that_differ_only_in_hidden_cards_look_the_same():
    one, other = position(), position(other="JK AC AC", stock="QD")
    assert one != other
    assert one.view(1) != other.view(1)
    assert len({one.view(0), other.view(0)}) == len({one.view(None), other.view(None)}) == 1
    assert (str(one), repr(one), repr(one.view(0))) == (
        str(other),
        repr(other),
        repr(other.view(0)),
    )


def test_a_printed_game_shows_the_table_but_no_hand_stock_or_seed():
    game = Game.from_position(
        ["2C KS", "5D"], table=["7H JK 9H"], pile="6H", stock="3S 4S", opened=[0], seed="hush"
    )
    game = play(game, "draw")
    for shown in str(game), repr(game), repr(game.view(None)):
        assert "7H JK 9H" in shown
        assert not [secret for secret in ("2C", "KS", "5D", "3S", "4S", "hush") if secret in shown]


def test_drawn_is_for_the_seat_that_drew_until_its_turn_ends():
    assert position().view(0).drawn is None
    game = play(position(), "draw", "add 10H 0")
    assert (str(game.view(0).drawn), game.view(1).drawn, game.view(None).drawn) == (
        "3S",
        None,
        None,
    )
    game = play(game, "discard 2C")
    assert game.view(0).drawn is game.view(1).drawn is None
    assert play(position(), "take").view(0).drawn is None


def test_known_gains_what_is_taken_or_freed_and_loses_what_is_played():
    assert known(play(position(), "draw")) == ["", ""]
    game = play(position(), "take")
    assert known(game) == ["6H", ""]
    game = play(game, "swap 8H 0", "add 10H 0")
    assert known(game) == ["6H JK", ""]
    game = play(game, "add 6H 0", "discard 2C")
    assert known(game) == ["JK", ""]
    assert known(play(pass_turn(game), "draw", "discard JK")) == ["", ""]


@pytest.mark.parametrize(
    ("moves", "left"),
    [
        (["lay 8C 8H 8S"], ""),
        (["add 8H 0"], ""),
        (["swap 8H 1"], "JK"),
        (["discard 8H"], ""),
        (["discard 8C"], "8H"),
    ],
)
def test_known_never_consults_the_real_hand(moves, left):
    game = at("8H 8C 8S 2C", "5H 6H 7H", "7H JK 9H", opened=True, pile="8H", must_play_taken=False)
    game = play(game, "take", *moves)
    assert "8H" in text(game.hands[0])
    assert known(game) == [left, ""]


def test_known_counts_copies():
    game = at("8H 4S 2C KS", "7H JK 9H", "4C 4D JK", opened=True)
    game = play(game, "swap 8H 0", "swap 4S 1")
    assert known(game) == ["JK JK", ""]
    assert known(play(game, "add JK 1")) == known(play(game, "discard JK")) == ["JK", ""]


def test_a_joker_that_is_set_aside_is_not_known_in_a_hand():
    game = at("8H 2C KS", "7H JK 9H", opened=True, joker_swap="set_aside")
    assert known(play(game, "swap 8H 0")) == ["", ""]


def test_known_is_forgotten_at_the_next_deal():
    game = at("8H 2C KS", "7H JK 9H", opened=True, turn_number=400)
    assert known(play(game, "swap 8H 0", "discard 2C", "deal")) == ["", ""]


def test_a_view_answers_as_the_game_does_for_its_seat():
    game = play(position(), "draw")
    assert game.view(0).legal_moves() == game.legal_moves()
    assert game.view(0).why_not("add 10H 0") is None
    for seat in 1, None:
        assert game.view(seat).legal_moves() == ()
        assert facts(game.view(seat).why_not("add 10H 0")) == ("not_your_turn", {"to_move": 0})
        assert raised(IllegalMoveError, game.view(seat).after, "add 10H 0").code == "not_your_turn"


@pytest.mark.parametrize("first", ["take", None])
def test_after_previews_what_the_game_will_show(first):
    game = at("KC KD KH KS 8H 2C 5D", "7H JK 9H", pile="KS")
    game = game if first else play(game, "draw")
    view = game.view(0)
    for move in filter(None, [first, "lay KC KD KH KS", "swap 8H 0", "add JK 0 low"]):
        view, game = view.after(move), game.play(move)
        assert view == game.view(0)


def test_after_refuses_what_is_illegal_and_what_it_cannot_foresee():
    def code(game, move):
        return raised(IllegalMoveError, game.view(game.to_move).after, move).code

    drawn = play(position(), "draw")
    closed = play(at("2C", opened=True), "discard 2C")
    assert code(position(), "draw") == code(drawn, "discard 2C") == "cannot_preview"
    assert code(closed, "deal") == "cannot_preview"
    assert code(position(), "add 10H 0") == code(position(), "discard 2C") == "must_draw"
    assert code(drawn, "add 2C 0") == "does_not_fit"


def games_to_imagine():
    kept = play(position(), "draw", "swap 8H 0", "discard 2C")
    aside = at("8H 2C KS", "7H JK 9H", opened=True, joker_swap="set_aside")
    yield from (position(), play(position(), "draw"), kept, play(kept, "draw"))
    yield from (play(aside, "swap 8H 0"), play(at("2C", opened=True), "discard 2C"))
    yield from (Game.new(3, seed=1).withdraw(2).play("deal"), Game.new(seed=1).withdraw(0))
    yield Game.new(2, Rules(dealer_gets_14=True), seed=1)
    yield play(at("2C KS", opened=True, pile="8H", must_play_taken=False), "take")


@pytest.mark.parametrize("seat", [0, 1, None])
def test_from_view_gives_a_whole_game_with_that_view(seat):
    for game in games_to_imagine():
        imagined = Game.from_view(game.view(seat), seed=5)
        assert imagined.view(seat) == game.view(seat)
        assert every_card(imagined) == deck()
        for hand, seen in zip(imagined.hands, game.view(seat).known, strict=True):
            assert set(seen) <= set(hand)


def test_from_view_places_the_unseen_cards_by_its_seed():
    view = position().view(0)
    assert Game.from_view(view, seed=5) == Game.from_view(view, seed="5")
    assert Game.from_view(view, seed=5).hands[1] != Game.from_view(view, seed=6).hands[1]


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        ({"pile": "10H", "opened": True}, ["take"]),
        ({}, ["lay KC KD KH"]),
        ({"opened": True, "joker_swap": "play"}, ["swap 8H 0"]),
    ],
)
def test_from_view_refuses_while_another_seat_has_an_unmet_duty(position, moves):
    game = play(at("KC KD KH 4C 5C 6C 8H 2S", "7H JK 9H", **position), *moves)
    for seat in 1, None:
        error = raised(PositionError, Game.from_view, game.view(seat), seed=1)
        assert facts(error) == ("unmet_duty", {"seat": 0})
    assert Game.from_view(game.view(0), seed=1).legal_moves() == game.legal_moves()


def test_from_view_accepts_a_seat_that_has_met_its_duty_by_being_down_to_one_card():
    game = play(at("2H 3H 4H 9C", close_without_opening=True), "lay 2H 3H 4H")
    imagined = Game.from_view(game.view(1), seed=1)
    assert imagined.view(1) == game.view(1)
    assert len(imagined.legal_moves()) == 1
