"""States to save: a named one of each awkward kind, and random walks through all the others."""

from functools import cache
from pathlib import Path

from scala40 import Game, Record, Rules, Scoreboard, Transcript, View, Withdrawal
from scala40.events import Event
from tests.against_model.positions import dense_position, eager_move, random_deal

FORMAT_1 = Path(__file__).parent / "older" / "format1"
CLASSES = {
    cls.__name__.lower(): cls for cls in (Rules, Scoreboard, Game, View, Record, Transcript, Event)
}


def after(game, *moves):
    *_, last = Record(game, moves).states()
    return last


@cache
def samples():
    """What the files in format1/ hold, by their names."""
    opening = Game.from_position(
        ["9S 9D KS KH KD 2C 4H", "5D 6D", "AS JK"], pile="3C 9H", totals=[10, -25, 90], seed="é"
    )
    half_laid = after(opening, "take", "lay KS KH KD")
    owing = Game.from_position(
        ["8H 2C 9D 4S", "5D"],
        table=["7H JK 9H", "5S 6S 7S"],
        opened=[0],
        pile="4S",
        rules=Rules.preset("club"),
        seed=0,
    )
    closing = Game.from_position(
        ["KS KH KD KC", "QD QS 5C", "AS", "JK 9C"],
        stock="2C",
        opened=[1, 2],
        totals=[0, 90, 50, 10],
        rules=Rules(reentry=True, max_reentries=1, in_hand_bonus=25, lone_ace_points=1),
        seed=0,
    )
    closed = after(closing, "draw", "lay KS KH KD KC", "discard 2C")
    pairs = Game.from_position(
        ["8H 2C 3C", "5D", "AS", "QD"],
        table=["7H JK 9H"],
        opened=[0],
        stock="4D",
        rest="pile",
        rules=Rules(pairs=True, joker_swap="set_aside", limit=None, rounds=2, turn_limit=None),
        seed=0,
    )
    sheet = Scoreboard.new(3, Rules(limit=None)).record(0, {1: "KS 4D", 2: 17}).record(None, {})
    entries = ["take", "lay KS KH KD", "lay 9S 9D 9H", "discard 2C", Withdrawal(1), "deal", "draw"]
    return {
        "rules": Rules.preset("traditional", limit=201, round_cap=100),
        "scoreboard": sheet.withdraw(2),
        "game-dealt": Game.new(3, seed=7),
        "game-dealer-gets-14": Game.new(2, Rules(dealer_gets_14=True, jokers=0), seed=2**80),
        "game-half-laid": half_laid,
        "game-duties": after(owing, "take", "swap 8H 0"),
        "game-last-card-of-stock": pairs,
        "game-reshuffled": after(pairs, "draw", "swap 8H 0"),
        "game-round-over": closed,
        "game-reentry-declined": after(closed, Withdrawal(3), "deal"),
        "game-over": half_laid.withdraw(0).withdraw(2),
        "view-half-laid": half_laid.view(0),
        "view-of-a-rival": half_laid.view(1),
        "view-drawn": closing.play("draw").view(0),
        "view-spectator": closed.view(None),
        "record": Record(opening, entries),
    }


def walk(rng, steps):
    """Games from a deal or a dense position, with withdrawals and fresh imagined cards."""
    game = dense_position(rng, most_cards=9) if rng.random() < 0.9 else random_deal(rng)
    for _ in range(steps):
        yield game
        if game.is_over:
            return
        chance = rng.random()
        if chance < (0.3 if game.phase == "round_over" else 0.03):
            game = game.withdraw(rng.choice(game.scoreboard.active))
        elif chance > 0.97:
            game = Game.from_view(game.view(game.to_move), seed=rng.getrandbits(16))
        else:
            game = game.play(eager_move(rng, game))
