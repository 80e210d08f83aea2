"""No game gets a deck that others can know, unless its caller names a seed."""

import pytest

from scala40 import (
    Game,
    PositionError,
    Record,
    dumps,
    from_dict,
    from_text,
    loads,
    to_dict,
    to_text,
)
from tests.kernel.rules.helpers import raised

HANDS = ["2C", "5D"]
STARTS = [
    Game.new,
    lambda **seed: Game.from_position(HANDS, **seed),
    lambda **seed: Game.from_view(Game.new(seed=1).view(0), **seed),
]


def test_games_from_one_position_have_different_later_deals():
    def next_deal(**seed):
        game = Game.from_position(HANDS, opened=[0, 1], drawn=True, **seed)
        return game.play_all(["discard 2C", "deal"]).hands

    assert next_deal() != next_deal()
    assert next_deal(seed=0) == next_deal(seed="0")


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("blank", ["", " ", "\t\r\n", "\xa0", "\u200b", "\ufeff \0"])
def test_a_blank_seed_is_refused(start, blank):
    assert raised(PositionError, start, seed=blank).code == "blank_seed"
    assert start(seed=f"{blank}0") != start(seed=None)


@pytest.mark.parametrize("blank", ["", " "])
def test_a_saved_game_keeps_its_blank_seed(blank):
    game = from_dict(to_dict(Game.new(seed=1)) | {"seed": blank}, Game)
    assert to_dict(game)["seed"] == blank
    for value in game, Record(game).play("draw"):
        assert loads(dumps(value), type(value)) == value == from_text(to_text(value), type(value))
