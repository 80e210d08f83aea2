"""One clean-up of typography serves cards, turns, texts and rules files."""

import pytest

from scala40 import Game, parse_cards, parse_move
from scala40._words.typography import plain


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("l’asso, l´asso, l`asso", "l'asso, l'asso, l'asso"),
        ("“club” «club» „club”", '"club" "club" "club"'),
        ("set–aside −5", "set-aside -5"),
        ("\ufefflimit\xa0=\u202f201\u200b", " limit = 201 "),
        ("7\ufe0f\u20e3♥\ufe0f 🔟♠ jol\xadly", "7♥ 10♠ jolly"),
        ("si\u0300", "sì"),
        ("Sì\r\nno\u2028", "Sì\r\nno\u2028"),
    ],
)
def test_plain_text(typed, meant):
    assert plain(typed) == meant
    assert plain(meant) == meant


def test_cards_moves_and_turns_forgive_the_same():
    ten = "🔟\xa0♥\ufe0f"
    assert parse_cards(ten) == parse_cards("10H")
    assert parse_move(f"dis\xadcard {ten}") == parse_move("discard 10H")
    view = Game.from_position(["10H 2C", "5D"], drawn=True).view(0)
    assert [*view.parse_moves(f"dis\xadcard {ten}")] == [parse_move("discard 10H")]
