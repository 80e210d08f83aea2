"""Run by `sparring.ReleasedExpert`, with the first release of the library on its path.

It keeps its own copy of a match. Each line in has the moves since its last answer, and perhaps
a new match before them. Each line out has the expert's moves up to the end of its turn.
"""

import json
import sys

import scala40
from scala40 import Game, Rules
from scala40.bots import ExpertBot


def main():
    print(json.dumps(scala40.__file__), flush=True)
    bot = ExpertBot()
    for line in sys.stdin:
        start, moves = json.loads(line)
        if start:
            players, options, seed = start
            game = Game.new(players, Rules(**options), seed=seed)
        for move in moves:
            game = game.play(move)
        answer = []
        while not answer or game.phase == "play":
            move = bot.choose(game.view(game.to_move))
            game = game.play(move)
            answer.append(str(move))
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
