"""A coach for a learner: what the expert would do and why, the chances, and a game's review.

It uses only what the seat could see, and gives the same answer every time.

>>> from scala40 import Game
>>> from scala40.coach import advise
>>> hands = ["9D 9S 10S JS QS 2C 5D", "KH 4C 7D"]
>>> advice = advise(Game.from_position(hands, pile="9H").view(0))
>>> advice.reason
'Take the 9♥: with your nines and 10♠ J♠ Q♠ it opens with 57.'
"""

from scala40.coach._advice import Advice, advise
from scala40.coach._chances import chances
from scala40.coach._judgement import Chances, Judgement
from scala40.coach._review import judge, review
from scala40.coach._summary import Summary, TurningPoint, summarize

__all__ = [
    "Advice",
    "Chances",
    "Judgement",
    "Summary",
    "TurningPoint",
    "advise",
    "chances",
    "judge",
    "review",
    "summarize",
]
