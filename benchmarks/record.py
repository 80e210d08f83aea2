"""How the cost of a record grows with its moves, and what a record and events add to a move."""

import random
from functools import cache, reduce
from statistics import median

from benchmarks.timing import seconds
from scala40 import Game, Record, Rules

SHORT, LONG = 2000, 20_000
START = Game.new(4, Rules(limit=None, rounds=100_000), seed=1)


@cache
def random_moves():
    rng, game, moves = random.Random(0), START, []
    for _ in range(LONG):
        moves.append(rng.choice(game.legal_moves()))
        game = game.play(moves[-1])
    return moves


def play_with_second_thoughts(record, move):
    longer = record.play(move)
    return longer.undo().play(move) if longer.can_undo else longer


def play_with_events(record, move):
    record.game.events_of(move)
    return record.play(move)


def calls(count):
    moves = random_moves()[:count]
    return {
        "play and undo": lambda: reduce(play_with_second_thoughts, moves, Record(START)),
        "walk the turns of": Record(START, moves).turns,
    }


def extras(turns):
    """Each way to play a move, with its median time and the ratio of that to `Game.play`."""
    moves = random_moves()[:SHORT]
    ways = (
        lambda: reduce(Game.play, moves, START),
        lambda: reduce(Record.play, moves, Record(START)),
        lambda: reduce(play_with_events, moves, Record(START)),
    )
    times = [[seconds(way, 1) / SHORT for way in ways] for _ in range(turns)]
    bare, recorded, told = map(median, zip(*times, strict=True))
    yield "a move in a record", recorded, recorded / bare
    yield "a move in a record, with events", told, told / bare
