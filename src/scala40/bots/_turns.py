"""A bot playing a whole turn."""

from typing import TypeVar

from scala40 import Deal, Discard, Game, Record
from scala40._values.errors import wrong_type
from scala40._values.moves import as_move
from scala40.bots._questions import check_to_move
from scala40.bots._simple import Bot

_Match = TypeVar("_Match", Game, Record)


def play_turn(bot: Bot, record_or_game: _Match) -> _Match:
    """Let ``bot`` finish the turn of the seat to move or, between rounds, deal.

    ``record_or_game`` is a `Record` or a `Game`, and you get the same kind of value back. If the
    match is over, or the bot chooses an illegal move, this raises `IllegalMoveError`.

    >>> from scala40 import Game
    >>> from scala40.bots import GreedyBot, play_turn
    >>> play_turn(GreedyBot(), Game.new(seed=7)).to_move
    1
    """
    match = record_or_game
    if not isinstance(match, Game | Record):
        raise wrong_type("record_or_game", "Record or Game", match)
    while True:
        game = match.game if isinstance(match, Record) else match
        check_to_move(view := game.view(game.to_move))
        match = match.play(move := as_move(bot.choose(view)))
        if isinstance(move, Deal | Discard):
            return match
