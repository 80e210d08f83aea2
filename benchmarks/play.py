"""Uniformly random play, the same way in each engine. Each function gives steps a second.

Every game is a new one, and setting it up is timed too.
"""

import random
from time import process_time

from scala40 import Game, Rules


def scala40_steps(seconds, seed, players):
    rng, rules = random.Random(seed), Rules(rounds=1)
    steps, start = 0, process_time()
    while (elapsed := process_time() - start) < seconds:
        game = Game.new(players, rules, seed=rng.getrandbits(64))
        while not game.is_over:
            game = game.play(rng.choice(game.legal_moves()))
            steps += 1
    return steps / elapsed


def openspiel_steps(seconds, seed):
    """Each card dealt or drawn counts as a step, as it is one in OpenSpiel."""
    import pyspiel

    rng, game = random.Random(seed), pyspiel.load_game("gin_rummy")
    steps, start = 0, process_time()
    while (elapsed := process_time() - start) < seconds:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
    return steps / elapsed


def chess_steps(seconds, seed):
    import chess

    rng = random.Random(seed)
    steps, start = 0, process_time()
    while (elapsed := process_time() - start) < seconds:
        board = chess.Board()
        while board.halfmove_clock < 100 and (moves := list(board.legal_moves)):
            board.push(rng.choice(moves))
            steps += 1
    return steps / elapsed
