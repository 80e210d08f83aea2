"""Documents as release 0.1.0 (commit 13b28ef) saved them, each with what that release read in it.

release_1.jsonl.xz holds 2,500 of them, and never changes. With that commit's source on the path,
this prints any number more, for the test to read from the file named in SCALA40_RELEASE_1:

    PYTHONPATH=released/src python tests/storage/older/release_1.py 30000 SEED | xz > more.jsonl.xz
"""

import json
import random
import sys
from itertools import islice

from scala40 import Game, Record, Rules, Scoreboard, Withdrawal, dumps
from scala40.bots import GreedyBot

FIELDS = ("closer", "in_hand", "void", "unopened", "hand_points", "points", "went_out", "came_back")


def observed(value):
    """What a program can read of the value's sheet and of its position, as JSON data."""
    state = value.start if isinstance(value, Record) else value
    board = state if isinstance(state, Scoreboard) else state.scoreboard
    figures = [board.totals, board.reentries, board.active, board.winners]
    results = [[getattr(result, name) for name in FIELDS] for result in board.results]
    moves = [] if state is board else list(map(str, state.legal_moves()))
    return json.loads(json.dumps([figures, results, moves]))


def sit_down(rng):
    players = rng.randint(2, 6)
    options = {
        "pairs": players == 4 and rng.random() < 0.3,
        "reentry": rng.random() < 0.8,
        "rounds": rng.choice((None, None, 2, 5)),
        "in_hand_bonus": rng.choice((0, 25)),
        "in_hand_doubles": rng.random() < 0.3,
        "round_cap": rng.choice((None, None, 100)),
        "unopened_penalty": rng.choice((100, None)),
        "turn_limit": rng.choice((12, 60)),
    }
    rules = Rules(**options, max_reentries=rng.choice((None, 1, 2)) if options["reentry"] else None)
    totals = (
        [rng.randint(-30, 100) for _ in range(players)] if rng.random() < 0.5 else [0] * players
    )
    if rules.pairs:
        totals[2:] = totals[:2]
    elif players > 2 and rng.random() < 0.1:
        totals[-1] = 120
    return players, rules, totals


def leaver(rng, board):
    """Now and then a seat that withdraws, most often one that has just come back."""
    back = [seat for r in board.results[-1:] for seat in r.came_back if seat in board.active]
    if rng.random() < (0.3 if back else 0.1):
        return rng.choice(back if back and rng.random() < 0.7 else board.active)
    return None


def sheets(rng):
    players, rules, totals = sit_down(rng)
    board = Scoreboard.new(players, rules, totals=totals)
    while not board.is_over and len(board.results) < 10:
        closer, other = rng.sample(board.active, 2)
        hands = {seat: rng.randint(0, 70) for seat in board.active if seat != closer}
        if (seat := leaver(rng, board)) is not None:
            board = board.withdraw(seat)
        elif rng.random() < 0.1:
            board = board.record(None, {}, withdrawn=rng.choice((None, other)))
        else:
            in_hand = rng.random() < 0.2
            board = board.record(closer, hands, unopened=[other] * in_hand, in_hand=in_hand)
        if rng.random() < 0.5:
            yield board


def games(rng):
    players, rules, totals = sit_down(rng)
    dealt = Game.new(players, rules, seed=rng.getrandbits(32))
    hands = [
        hand[:3] if total < 101 else () for hand, total in zip(dealt.hands, totals, strict=True)
    ]
    game = start = Game.from_position(hands, opened=[0, 1], totals=totals, rules=rules, seed=0)
    entries, bot = [], GreedyBot()
    while not game.is_over and len(game.scoreboard.results) < 4:
        resting = game.phase == "round_over"
        seat = leaver(rng, game.scoreboard) if resting or rng.random() < 0.02 else None
        entries.append(bot.choose(game.view(game.to_move)) if seat is None else Withdrawal(seat))
        game = game.play(entries[-1]) if seat is None else game.withdraw(seat)
        if rng.random() < (0.4 if resting or game.phase in ("round_over", "game_over") else 0.003):
            yield rng.choice((game, game.view(rng.choice((None, game.to_move))), Record(game)))
    yield Record(start, entries)


def documents(rng):
    while True:
        yield from rng.choice((sheets, games))(rng)


if __name__ == "__main__":
    for value in islice(documents(random.Random(sys.argv[2])), int(sys.argv[1])):
        print(json.dumps([dumps(value), observed(value)]))
