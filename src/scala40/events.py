"""What everybody at the table sees happen, as values to broadcast, narrate or ``match`` on.

`Game.events_of` gives the events of a move. None of them holds a hidden card, and a spectator
can follow the table from them alone.

>>> from scala40 import Game
>>> game = Game.from_position(["KS KH KD JK 2C", "5D"], drawn=True)
>>> for event in game.events_of("lay KS KH KD JK"):
...     print(event.describe(names=["Anna", "Bruno"]))
Anna laid a set of four kings, one of them a joker.
Anna opened with 40 points.
"""

from scala40._match.events.base import Event
from scala40._match.events.kinds import (
    Added,
    Dealt,
    Discarded,
    Drew,
    GameEnded,
    Laid,
    Opened,
    Reshuffled,
    RoundEnded,
    Swapped,
    Took,
    Withdrew,
)

__all__ = [
    "Added",
    "Dealt",
    "Discarded",
    "Drew",
    "Event",
    "GameEnded",
    "Laid",
    "Opened",
    "Reshuffled",
    "RoundEnded",
    "Swapped",
    "Took",
    "Withdrew",
]
