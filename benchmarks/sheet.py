"""How the cost of a score sheet grows with its rounds."""

import gc
from statistics import median
from time import process_time

from scala40 import Rules, Scoreboard, dumps, loads

SHORT, LONG = 1000, 10_000
# Starting totals that re-entries hide are the dearest to save: their lines are worked out first.
START = Scoreboard.new(4, Rules(reentry=True), totals=[0, 10, 20, 30])


def record(rounds):
    board = START
    for _ in range(rounds):
        board = board.record(0, {1: 0, 2: "KS 4D", 3: 40})
    return board


def calls(rounds):
    board = record(rounds)
    text = dumps(board)
    return {
        "record": lambda: record(rounds),
        "amend": lambda: board.amend(1, 0, {1: 0, 2: 15, 3: 40}),
        "save": lambda: dumps(board),
        "load": lambda: loads(text, Scoreboard),
    }


def seconds(call, times):
    """The time of one call among so many, whose results are all kept."""
    gc.collect()
    start = process_time()
    kept = [call() for _ in range(times)]
    return (process_time() - start) / len(kept)


def growth(turns):
    """For each call, its median time on the short sheet and on the long one, taking turns.

    Ten short calls stand against one long one. A single one would end before Python's first full
    collection of garbage, and so never pay its share.
    """
    short, long = calls(SHORT), calls(LONG)
    for name in short:
        times = [
            (seconds(short[name], LONG // SHORT), seconds(long[name], 1)) for _ in range(turns)
        ]
        yield name, *map(median, zip(*times, strict=True))
