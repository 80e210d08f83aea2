"""The expert's win rates and thinking time, as published in docs/bots.md.

python dev.py run examples -m benchmarks.strength [--only NAME ...] [--scale 0.1]
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from statistics import fmean
from typing import NamedTuple

import attrs

from benchmarks.sparring import SensibleBot, UntunedExpert
from scala40 import Move, Rules, View
from scala40.arena import run
from scala40.bots import Bot, ExpertBot, GreedyBot

# Nothing is tuned on these deals. Try a change with --seed first.
SEED = "published"


class Contest(NamedTuple):
    opponents: tuple[Bot, ...]
    rules: Rules
    games: int


GREEDY, SENSIBLE = GreedyBot(), SensibleBot()
CONTESTS = {
    "greedy": Contest((GREEDY,), Rules(), 2000),
    "sensible": Contest((SENSIBLE,), Rules(), 300),
    "earlier": Contest((UntunedExpert(),), Rules(), 240),
    "traditional-greedy": Contest((GREEDY,), Rules.preset("traditional"), 100),
    "traditional-sensible": Contest((SENSIBLE,), Rules.preset("traditional"), 100),
    "club-greedy": Contest((GREEDY,), Rules.preset("club"), 100),
    "club-sensible": Contest((SENSIBLE,), Rules.preset("club"), 100),
    "four-greedy": Contest((GREEDY,) * 3, Rules(), 100),
    "four-sensible": Contest((SENSIBLE,) * 3, Rules(), 100),
    "pairs-greedy": Contest((GREEDY, ExpertBot(1), GREEDY), Rules(pairs=True), 100),
    "pairs-sensible": Contest((SENSIBLE, ExpertBot(1), SENSIBLE), Rules(pairs=True), 100),
}


@attrs.frozen
class Timed:
    """Notes the CPU time of each decision, so it must play in this process."""

    bot: Bot
    seconds: list[float] = attrs.Factory(list)

    def choose(self, view: View) -> Move:
        start = time.process_time()
        move = self.bot.choose(view)
        self.seconds.append(time.process_time() - start)
        return move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=CONTESTS, default=list(CONTESTS))
    parser.add_argument("--scale", type=float, default=1, help="a factor on the matches played")
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--workers", type=int, default=1, help="above 1, nothing is timed")
    options = parser.parse_args()
    print(
        "| contest | matches | expert wins | 95% interval | pays a round | opponent pays "
        "| void rounds | mean ms | most ms |"
    )
    print("| --- " * 9 + "|")
    with ProcessPoolExecutor(options.workers) if options.workers > 1 else nullcontext() as pool:
        for name in options.only:
            opponents, rules, games = CONTESTS[name]
            timed, seats = Timed(ExpertBot()), len(opponents) + 1
            standings = run(
                [timed.bot if pool else timed, *opponents],
                games=max(round(games * options.scale / seats), 1) * seats,
                rules=rules,
                seed=f"{options.seed}/{name}",
                executor=pool,
            )
            expert, opponent, *_ = standings.rows
            times = (fmean(timed.seconds), max(timed.seconds)) if timed.seconds else ()
            cells = (
                name,
                standings.games,
                f"{expert.win_rate:.1%}",
                "{:.1%} to {:.1%}".format(*expert.interval),
                f"{expert.mean_points:.1f}",
                f"{opponent.mean_points:.1f}",
                f"{standings.void_rounds} of {standings.rounds}",
                *([f"{1000 * seconds:.1f}" for seconds in times] or ["", ""]),
            )
            print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
