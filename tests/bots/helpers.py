"""Positions and bots for these tests. The bots are here so that workers can import them."""

import attrs

from scala40 import Discard, Game, Phase
from scala40.bots import GreedyBot

JUNK = "2C 4D 6H 8S 10C QD AH 3S 5C 7D 9H JS KC"


def view_of(hand, other=JUNK, **position):
    return Game.from_position([hand, other], **{"seed": 0} | position).view(0)


def turn_of(bot, game):
    """The game after the bot has played the rest of the turn, and its moves."""
    moves = []
    while not moves or not isinstance(moves[-1], Discard):
        moves.append(bot.choose(game.view(game.to_move)))
        game = game.play(moves[-1])
        assert len(moves) <= 25, "the turn goes round in circles"
    return game, moves


def round_of(bots, game):
    """Each view of a round and the move chosen in it, the next deal included."""
    while not game.is_over:
        view = game.view(game.to_move)
        move = bots[game.to_move % len(bots)].choose(view)
        yield view, move
        game = game.play(move)
        if view.phase is Phase.ROUND_OVER:
            return


@attrs.frozen
class Faulty:
    """Plays well until the fifth turn, and then raises or answers with ``answer``."""

    answer: object = ZeroDivisionError

    def choose(self, view):
        if view.turn.number < 5:
            return GreedyBot().choose(view)
        return 1 // 0 if self.answer is ZeroDivisionError else self.answer


@attrs.frozen
class Idle:
    """Never lays a card."""

    def choose(self, view):
        moves = view.legal_moves()
        return moves[-1] if view.phase is Phase.PLAY else moves[0]
