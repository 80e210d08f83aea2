"""The code on the page about the shuffle predicts every card of the library's games."""

import re

import pytest

from scala40 import Game, Phase, Rules
from tests.docs.pages import read

PAGE = "reference/shuffle.md"


@pytest.fixture(scope="module")
def page():
    names = {}
    for block in re.findall(r"^```python\n(?!>>>)(.*?)^```", read(PAGE), re.M | re.S):
        exec(block, names)
    return names


def names(cards):
    return [str(card) for card in cards]


@pytest.mark.parametrize(
    ("seed", "options"),
    [
        ("7", {}),
        ("-7", {"jokers": 0}),
        ("perché 🃏", {"dealer_gets_14": True}),
        ("68", {"bury_joker_upcard": True}),  # turns up a joker
        ("7", {"reshuffle_keeps_top": True}),
    ],
)
def test_three_rounds_with_reshuffles_and_a_seat_that_leaves(page, seed, options):
    rules = Rules(turn_limit=70, **options)
    dealing = rules.jokers, rules.dealer_gets_14, rules.bury_joker_upcard
    game = Game.new(6, rules, seed=seed)
    for number in 1, 2, 3:
        seats = game.scoreboard.active
        hands, pile, stock = page["deal"](seed, number, seats, game.dealer, *dealing)
        assert all(sorted(names(game.hands[seat])) == sorted(hands[seat]) for seat in seats)
        reshuffles = 0
        while game.phase is not Phase.ROUND_OVER:
            assert (names(game.pile), names(game.stock)) == (pile, stock)
            if game.phase is Phase.DRAW:
                game, stock = game.play("draw"), stock[1:]
                if not stock:
                    reshuffles += 1
                    pile, stock = page["reshuffle"](
                        pile, seed, number, reshuffles, rules.reshuffle_keeps_top
                    )
            else:
                card = game.hands[game.to_move][0]
                game, pile = game.play(f"discard {card}"), [*pile, str(card)]
        assert reshuffles > 0
        game = (game.withdraw(2) if number == 1 else game).play("deal")
