"""How the cost of a record grows with its moves, and what a record and events add to a move."""

import random
from functools import cache, partial, reduce
from statistics import median

from benchmarks.timing import seconds
from scala40 import Game, Record, Rules, Transcript
from scala40._match.history.transcript import facts_between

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
    longer = record.play(move)
    longer.events_since(record)
    return longer


@cache
def as_seen():
    """Each of the random moves, with what it reveals to the first seat."""
    steps = Record(START, random_moves()).transcript(0).steps()
    return [
        (entry, facts_between(before, entry, after)._asdict()) for before, entry, after in steps
    ]


def follow(steps):
    transcript = Transcript(START.view(0))
    for move, facts in steps:
        transcript = transcript.see(move, **facts)
    return transcript


def calls(count):
    moves = random_moves()[:count]
    return {
        "play and undo": lambda: reduce(play_with_second_thoughts, moves, Record(START)),
        "walk the turns of": Record(START, moves).turns,
        "see in a transcript": partial(follow, as_seen()[:count]),
    }


def extras(turns):
    """Each way to play a move: its median time, its peer, the ratio to that, and the aim."""
    moves = random_moves()[:SHORT]
    ways = (
        lambda: reduce(Game.play, moves, START),
        lambda: reduce(Record.play, moves, Record(START)),
        lambda: reduce(play_with_events, moves, Record(START)),
        partial(follow, as_seen()[:SHORT]),
    )
    times = [[seconds(way, 1) / SHORT for way in ways] for _ in range(turns)]
    bare, recorded, told, seen = map(median, zip(*times, strict=True))
    yield "a move in a record", recorded, "Game.play", recorded / bare, None
    yield "a move in a record, with events", told, "Game.play", told / bare, None
    yield "a move seen in a transcript", seen, "Record.play", seen / recorded, 5
