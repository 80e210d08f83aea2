"""The expert's win rates and thinking time, as published in docs/bots.md.

python dev.py run bots tools/compiled.py -m benchmarks.strength [--only NAME ...] [--scale 0.1]
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import attrs

from benchmarks.sparring import ReleasedExpert, SensibleBot, released_expert
from scala40 import Game, Move, Rules, View
from scala40.arena import _wilson
from scala40.bots import Bot, ExpertBot, GreedyBot
from scala40.bots._expert import Strategy
from scala40.bots._weights import Weights

# Nothing is trained or tuned on these deals. Try a change with --seed first.
SEED = "published"


class Contest(NamedTuple):
    #: None for the expert of the first release.
    opponent: Bot | None
    players: int
    rules: Rules
    games: int


CONTESTS = {
    "release": Contest(None, 2, Rules(), 3000),
    "release-four": Contest(None, 4, Rules(), 600),
    "release-pairs": Contest(None, 4, Rules(pairs=True), 400),
    "release-traditional": Contest(None, 2, Rules.preset("traditional"), 400),
    "release-club": Contest(None, 2, Rules.preset("club"), 400),
    "greedy": Contest(GreedyBot(), 2, Rules(), 1000),
    "sensible": Contest(SensibleBot(), 2, Rules(), 300),
}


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


def play(contest: Contest, seed: str, seat: int, expert: Bot, release: ReleasedExpert) -> Counter:
    """One match with the expert's side at this seat."""
    game = Game.new(contest.players, contest.rules, seed=seed)
    ours = next(side for side in game.scoreboard.sides if seat in side)
    release.begin(contest.players, contest.rules, seed)
    while not game.is_over and seat in game.scoreboard.active:
        if bot := expert if game.to_move in ours else contest.opponent:
            move = bot.choose(game.view(game.to_move))
            release.hear(move)
            game = game.play(move)
        else:
            for text in release.turn():
                game = game.play(text)
    results = game.scoreboard.results
    return Counter(
        wins=seat in game.winners,
        rounds=len(results),
        closed=sum(result.closer in ours for result in results),
        paid=sum(result.points[seat] for result in results),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=CONTESTS, default=list(CONTESTS))
    parser.add_argument("--scale", type=float, default=1, help="a factor on the matches played")
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--weights", type=Path, help="a file to try in place of the shipped one")
    parser.add_argument("--release", type=Path, help="the release's src folder, if git lacks it")
    options = parser.parse_args()
    bot = Strategy(Weights(options.weights.read_bytes())) if options.weights else ExpertBot()
    print("| contest | matches | wins | 95% interval | closes | pays a round | mean ms | most ms |")
    print("| --- " * 8 + "|")
    with released_expert(options.release) as release:
        for name in options.only:
            contest, timed, tally = CONTESTS[name], Timed(bot), Counter()
            sides = 2 if contest.rules.pairs else contest.players
            games = max(round(contest.games * options.scale / sides), 1) * sides
            for number in range(games):
                deal, seat = divmod(number, sides)
                tally += play(contest, f"{options.seed}/{name}/{deal}", seat, timed, release)
                if number % 100 == 99:
                    print(f"{name}: won {tally['wins']} of {number + 1}", file=sys.stderr)
            cells = (
                name,
                games,
                f"{tally['wins'] / games:.1%}",
                "{:.1%} to {:.1%}".format(*_wilson(tally["wins"], games)),
                f"{tally['closed'] / tally['rounds']:.1%}",
                f"{tally['paid'] / tally['rounds']:.1f}",
                f"{1000 * fmean(timed.seconds):.1f}",
                f"{1000 * max(timed.seconds):.0f}",
            )
            print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
