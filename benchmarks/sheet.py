"""How the cost of a score sheet grows with its rounds."""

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
