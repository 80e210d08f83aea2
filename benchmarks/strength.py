"""The expert's win rate and thinking time, as published in docs/bots.md.

python dev.py run bots tools/compiled.py -m benchmarks.strength [--games 100] [--weights FILE]
"""

import argparse
import time
from pathlib import Path
from statistics import fmean

import attrs

from scala40 import Move, View, arena
from scala40.bots import Bot, ExpertBot, GreedyBot
from scala40.bots._expert import Strategy
from scala40.bots._weights import Weights

# Nothing is trained or tuned on these deals. Try a change with --seed first.
SEED = "published/greedy"


@attrs.frozen
class Timed:
    """Notes the processor time of each decision."""

    bot: Bot
    seconds: list[float] = attrs.Factory(list)

    def choose(self, view: View) -> Move:
        start = time.process_time()
        move = self.bot.choose(view)
        self.seconds.append(time.process_time() - start)
        return move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--weights", type=Path, help="a file to try in place of the shipped one")
    options = parser.parse_args()
    bot = Strategy(Weights(options.weights.read_bytes())) if options.weights else ExpertBot()
    expert = Timed(bot)
    bots = {"expert": expert, "greedy": GreedyBot()}
    print(arena.run(bots, games=options.games, seed=options.seed))
    mean, longest = 1000 * fmean(expert.seconds), 1000 * max(expert.seconds)
    print(f"The expert chose a move in {mean:.1f} ms on average, and in {longest:.0f} ms at most.")


if __name__ == "__main__":
    main()
