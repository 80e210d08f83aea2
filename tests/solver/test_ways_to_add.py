"""The click on a meld."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scala40 import Add, IllegalMoveError, NotationError, Phase, Swap, solver, testing
from tests.kernel.rules.helpers import at, facts, raised, texts
from tests.typed.turns import POSITIONS, played


def ways(game, cards, target=None):
    return [", ".join(texts(way)) for way in solver.ways_to_add(game.view(0), cards, target)]


def test_cards_are_put_in_order():
    assert ways(at("4S 5S 2C", "6S 7S 8S", opened=True), "4S 5S") == ["add 5S 0, add 4S 0"]


def test_a_card_may_fit_or_free_a_joker():
    game = at("7H 2C", "7C 7S JK", "8H 9H 10H", opened=True)
    assert sorted(ways(game, "7H")) == ["add 7H 0", "add 7H 1", "swap 7H 0"]
    assert ways(game, "7H", 1) == ["add 7H 1"]


def test_a_freed_joker_can_be_one_of_the_cards():
    game = at("8H 2C", "7H JK 9H", opened=True)
    assert ways(game, "JK 8H") == ["swap 8H 0, add JK 0 low", "swap 8H 0, add JK 0 high"]


def test_of_two_orders_the_one_that_leaves_no_duty_is_given():
    game = at("8H JK 2C", "7H JK 9H", "KC KD KS", opened=True, joker_swap="play")
    assert "swap 8H 0, add JK 1" in ways(game, "JK 8H")


@pytest.mark.parametrize(
    ("cards", "target", "code"),
    [
        ("4S", None, "does_not_fit"),
        ("9S", 0, "card_not_in_hand"),
        ("5S 5S", 0, "card_not_in_hand"),
        ("5S", 1, "no_such_meld"),
        ("5S 4S", 0, "must_keep_a_card"),
    ],
)
def test_no_way_is_a_refusal(cards, target, code):
    game = at("4S 5S", "6S 7S 8S", opened=True)
    assert raised(IllegalMoveError, ways, game, cards, target).code == code


def test_it_asks_for_the_right_moment():
    assert raised(IllegalMoveError, ways, at("5S 2C", "6S 7S 8S"), "5S").code == "not_opened"
    waiting = at("5S 2C", "6S 7S 8S", opened=True, pile="KS")
    assert raised(IllegalMoveError, ways, waiting, "5S").code == "must_draw"
    error = raised(IllegalMoveError, solver.ways_to_add, waiting.view(1), "5S")
    assert error.code == "not_your_turn"


def test_bad_arguments():
    game = at("5S 2C", "6S 7S 8S", opened=True)
    assert raised(NotationError, ways, game, "").code == "one_card_expected"
    assert facts(raised(NotationError, ways, game, "5S", -1)) == ("bad_target", {"word": "-1"})
    assert raised(NotationError, ways, game, "5S " * 31).code == "too_many_cards"
    raised(TypeError, ways, game, "5S", "0")
    raised(TypeError, solver.ways_to_add, game, "5S")


def by_brute_force(game, cards, target):
    """The table and the hands after every order of every legal move of these cards."""
    if not cards:
        return {(game.table, game.hands)}
    return {
        outcome
        for move in game.legal_moves()
        if isinstance(move, Add | Swap) and move.card in cards and target in (None, move.target)
        for outcome in by_brute_force(game.play(move), cards - Counter([move.card]), target)
    }


def compare(game, rng):
    """Tries cards that can be put down one after another, and sometimes one more."""
    cards, later = [], game
    for _ in range(rng.randint(1, 4)):
        if moves := [move for move in later.legal_moves() if isinstance(move, Add | Swap)]:
            move = rng.choice(moves)
            cards, later = [*cards, move.card], later.play(move)
    if not cards or rng.random() < 0.2:
        cards.append(rng.choice(game.hands[game.to_move]))
    rng.shuffle(cards)
    for target in None, *range(len(game.table)):
        try:
            found = solver.ways_to_add(game.view(game.to_move), cards, target)
        except IllegalMoveError:
            found = ()
        ends = [played(game, way) for way in found]
        assert all(Counter(move.card for move in way) == Counter(cards) for way in found)
        expected = by_brute_force(game, Counter(cards), target)
        assert Counter((end.table, end.hands) for end in ends) == Counter(expected)


@given(testing.games(phase=Phase.PLAY), st.integers(0, 999))
def test_it_agrees_with_brute_force(game, seed):
    rng = Random(seed)
    for _ in range(40):
        if game.phase is Phase.PLAY and game.to_move in game.opened:
            compare(game, rng)
        if moves := game.legal_moves():
            game = game.play(rng.choice(moves[:2]))


@pytest.mark.parametrize("game", POSITIONS[:2])
def test_it_agrees_with_brute_force_among_jokers(game):
    rng = Random(1)
    for _ in range(40):
        compare(game, rng)
