"""Games for a game tree. They have no seed, so chance must name each card that leaves the stock.

They are played like any other game, but nobody may move while a card is due.
"""

from scala40._kernel.rules import dealing
from scala40._match import position, rounds
from scala40._match.game import Game
from scala40._match.state import round_of
from scala40._values.rules import Rules


def undealt_game(players: int, rules: Rules) -> Game:
    board = position.new_scoreboard(players, rules)
    return Game(rounds.deal(board, board.players - 1, None), board, None)


def given(game: Game, code: int) -> Game:
    """The game once this card of the stock has gone where a card is due."""
    return Game(dealing.given(round_of(game), code), game.scoreboard, None)
