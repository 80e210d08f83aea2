"""Computer players. They see only a `View`, so they cannot cheat.

Each is an immutable value, and a pure function of its seed and the view: it makes the same
choice in every process. Asked for a seat that is not to move, it raises `IllegalMoveError`.

>>> from scala40 import Game
>>> from scala40.bots import ExpertBot, GreedyBot, play_turn
>>> bots = ExpertBot(seed=1), GreedyBot()
>>> game = Game.new(seed=7)
>>> while not game.is_over:
...     game = play_turn(bots[game.to_move], game)
...
>>> len(game.winners)
1
"""

from scala40.bots._expert import ExpertBot
from scala40.bots._passive import PassiveBot
from scala40.bots._simple import Bot, GreedyBot, RandomBot
from scala40.bots._turns import play_turn

__all__ = ["Bot", "ExpertBot", "GreedyBot", "PassiveBot", "RandomBot", "play_turn"]
