"""The rules of Scala 40, the Italian rummy, as typed and immutable values.

>>> import random
>>> from scala40 import Game, Rules
>>> game = Game.new(players=4, rules=Rules(limit=201, reentry=True), seed=7)
>>> while not game.is_over:
...     game = game.play(random.choice(game.legal_moves()))
...
>>> len(game.winners)
1
"""

from scala40._kernel import COMPILED
from scala40._match.entries import Withdrawal
from scala40._match.game import Game
from scala40._match.history.played_turn import PlayedTurn
from scala40._match.history.record import Record
from scala40._match.history.transcript import Transcript
from scala40._match.state import Phase, Turn
from scala40._match.view import View
from scala40._sheet.hand_points import hand_points
from scala40._sheet.hindsight import Row
from scala40._sheet.scoreboard import Scoreboard
from scala40._sheet.scoring import RoundResult
from scala40._storage.codec import (
    dumps,
    from_dict,
    from_text,
    json_schema,
    load_rules,
    loads,
    to_dict,
    to_text,
)
from scala40._values.cards import JOKER, Card, Rank, Suit, parse_cards
from scala40._values.errors import (
    FormatError,
    IllegalMoveError,
    MeldError,
    NotationError,
    PositionError,
    RulesError,
    Scala40Error,
)
from scala40._values.meld import Meld
from scala40._values.moves import Add, Deal, Discard, Draw, Lay, Move, Swap, Take, parse_move
from scala40._values.rules import Rules
from scala40._words.language import Lang

__version__ = "0.3.0"

__all__ = [
    "COMPILED",
    "JOKER",
    "Add",
    "Card",
    "Deal",
    "Discard",
    "Draw",
    "FormatError",
    "Game",
    "IllegalMoveError",
    "Lang",
    "Lay",
    "Meld",
    "MeldError",
    "Move",
    "NotationError",
    "Phase",
    "PlayedTurn",
    "PositionError",
    "Rank",
    "Record",
    "RoundResult",
    "Row",
    "Rules",
    "RulesError",
    "Scala40Error",
    "Scoreboard",
    "Suit",
    "Swap",
    "Take",
    "Transcript",
    "Turn",
    "View",
    "Withdrawal",
    "dumps",
    "from_dict",
    "from_text",
    "hand_points",
    "json_schema",
    "load_rules",
    "loads",
    "parse_cards",
    "parse_move",
    "to_dict",
    "to_text",
]
