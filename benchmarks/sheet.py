"""How the cost of a score sheet grows with its rounds."""

import gc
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


def seconds(call):
    gc.collect()
    start = process_time()
    call()
    return process_time() - start


def growth(turns=5):
    """For each call, its least time on the short sheet and on the long one, taking turns."""
    short, long = calls(SHORT), calls(LONG)
    for name in short:
        times = [(seconds(short[name]), seconds(long[name])) for _ in range(turns)]
        yield name, *map(min, zip(*times, strict=True))
