"""The deal that a seed gives is kept for good.

These vectors were worked out from docs/reference/shuffle.md, without the library.
"""

import random

import pytest

from scala40 import Game, Phase, PositionError, Record, Rules, from_text
from tests.kernel.rules.helpers import facts, raised, text


def top(game):
    """The card that was turned, and the first seven of the stock."""
    return text(game.pile[:1] + game.stock[:7])


def test_the_whole_deal_of_seed_7():
    game = Game.new(seed=7)
    assert [text(hand) for hand in game.hands] == [
        "2C 3C 8C KC 5D 6D 8D 10D 10H 10H QH 2S KS",
        "4C 8C 9C 3D 4D 10D JD 9H 8S 9S KS JK JK",
    ]
    assert text(game.pile + game.stock) == (
        "7H 4S AH 7S JD 5S 5C QD 7S 9H KD 4S 2H JC 10S 7D 2H 6H AH 9D 5D 10C AS JK JC AC QH 5S "
        "7D 3H 6C 6S 9D 4H 3S JH 8H QS AS JS AD 2S 5H AD 8S 2C KH JK 6C 3S AC 4C QS 6H QD 8D 5H "
        "KH 9C 7C 10S JH 2D 3C 5C JS QC 4H KC 7C QC 3H 2D 7H 6S 9S KD 8H 10C 6D 3D 4D"
    )


@pytest.mark.parametrize(
    ("seed", "cards"),
    [
        pytest.param(0, "5S JK JD 9H 3C AH 2H 8H", id="zero"),
        pytest.param(-7, "8S KS 10H 7H QH QS 5D 3C", id="negative"),
        pytest.param("07", "JK 2S JH 6S JD 10H 4C 6H", id="not a number"),
        pytest.param("perché 🃏", "3C 7H KH 4D QD 3S 6C 10S", id="beyond ASCII"),
        pytest.param("perché \ud83c\udccf", "3C 7H KH 4D QD 3S 6C 10S", id="two surrogates"),
        pytest.param("\ud83c", "4C 9C 10D QC 3S 8H 8C AH", id="one surrogate"),
        pytest.param("x" * 1000, "JS 5C 5D 7C 9H KH 8D 5S", id="longest"),
    ],
)
def test_other_seeds(seed, cards):
    assert top(Game.new(seed=seed)) == cards


def test_the_empty_seed_of_a_saved_match():
    record = from_text("scala40/1 record; players 2; seed %", Record)
    assert top(record.start) == "10D KC 2H 8H 3C 5C JH 9D"


def test_the_seat_after_the_dealer_takes_the_first_cards():
    assert Game.new(seed=7, dealer=0).hands == Game.new(seed=7).hands[::-1]


def test_a_smaller_deck_and_a_fourteenth_card():
    game = Game.new(3, Rules(jokers=2, dealer_gets_14=True), seed=7)
    assert [text(hand) for hand in game.hands] == [
        "2C 5C KC KC AD 2D 8D 10D 2H JH AS 4S JS",
        "9C 4D 7D 7D QD KD AH AH 8H KH 8S QS KS",
        "2C 10C 9D JD QD 3H 6H AS 3S 6S 7S 7S 8S 9S",
    ]
    assert text(game.stock[:5]) == "2H 8D 7C 3C 5D"


def discard_what_is_drawn(game):
    """The end of the round, and the top cards after each reshuffle."""
    reshuffles = []
    while game.phase is Phase.DRAW:
        game = game.play("draw")
        if len(game.pile) == 1 and game.turn.number > 1:
            reshuffles.append(top(game))
        game = game.play(f"discard {game.view(game.to_move).drawn}")
    return game, reshuffles


def test_later_rounds():
    game, _ = discard_what_is_drawn(Game.new(2, Rules(turn_limit=10), seed=7))
    game = game.play("deal")
    assert text(game.hands[1]) == "4C 7C KC 2D 3D 7D KD 2H 6H JH JH JS QS"
    assert top(game) == "6S 2D AC 7H 2H 9D JC AD"
    game, _ = discard_what_is_drawn(game)
    assert top(game.play("deal")) == "4H 8H 10S 6H 7C 7H 10H AS"


def test_reshuffles_are_counted_within_each_round():
    game, reshuffles = discard_what_is_drawn(Game.new(6, Rules(turn_limit=60), seed=7))
    assert reshuffles == ["10C 7H JH 6H 6S QC 7C QD", "QD 3D KC 9C 4H 8D KH 5H"]
    game, reshuffles = discard_what_is_drawn(game.play("deal"))
    assert reshuffles == ["5C KS 6S 6H 7H KS AH 4S", "3D 3C KS 8D 6S 5C 3S 7S"]


def test_the_cards_that_a_position_does_not_name():
    game = Game.from_position(["KS 2C", "5D"], seed=0)
    assert (text(game.stock[:5]), text(game.pile)) == ("JC 9C 6S 3S 4H", "8H")


def test_a_number_and_its_digits_are_the_same_seed():
    assert Game.new(seed=7) == Game.new(seed="7") != Game.new(seed=8)
    assert Game.new(seed=10**999) == Game.new(seed=str(10**999))


@pytest.mark.parametrize("seed", ["x" * 1001, 10**1000, 10**5000], ids=["text", "long", "huge"])
def test_a_seed_has_at_most_1000_characters(seed):
    assert facts(raised(PositionError, Game.new, seed=seed)) == ("seed_too_long", {"limit": 1000})


def test_without_a_seed_each_game_is_new_and_random_has_no_part_in_it():
    state = random.getstate()
    assert Game.new().stock != Game.new(seed=None).stock
    assert random.getstate() == state
