"""How the summary rates each bot and its luck, and how long the coach takes (see docs/bots.md).

python dev.py run bots tools/compiled.py -m benchmarks.coaching
"""

import gc
import random
import time
from collections import Counter
from itertools import islice
from statistics import fmean, stdev

from scala40 import Game, Record
from scala40.bots import Bot, ExpertBot, GreedyBot, _stakes
from scala40.coach import advise, summarize
from tests.against_model.positions import dense_states

SEED, MATCHES, HARD_POSITIONS = "published/coaching", 200, 2000
RETIMED = 20
GRADES = "best", "good", "inaccuracy", "mistake", "blunder"


def recorded(bot: Bot, seed: str) -> Record:
    """A match of this bot, at seat 0, against the expert."""
    record, bots = Record(Game.new(seed=seed)), (bot, ExpertBot())
    while not (game := record.game).is_over:
        record = record.play(bots[game.to_move].choose(game.view(game.to_move)))
    return record


def seconds_of(call, *arguments):
    start = time.process_time()
    result = call(*arguments)
    return time.process_time() - start, result


def timed(call, views) -> list[float]:
    """A busy machine delays single calls, so the slowest get the best of three with cold caches."""

    def cold(view):
        _stakes.stakes_of.cache_clear()
        _stakes._closings.cache_clear()  # noqa: SLF001
        return seconds_of(call, view)[0]

    times = [seconds_of(call, view)[0] for view in views]
    for at in sorted(range(len(views)), key=times.__getitem__)[-RETIMED:]:
        times[at] = min(cold(views[at]) for _ in range(3))
    return times


def mean_of(figures: tuple[float, ...]) -> str:
    """In percentage points, with a 95% interval."""
    return f"{100 * fmean(figures):.1f} ± {196 * stdev(figures) / len(figures) ** 0.5:.1f}"


def main() -> None:
    print("| player | won | lost | luck |", " | ".join(GRADES), "|")
    print("| --- " * 9 + "|")
    reviews, views = [], []
    for bot in ExpertBot(1), GreedyBot():
        figures, grades = [], Counter()
        for number in range(MATCHES):
            record = recorded(bot, f"{SEED}/{number}")
            seconds, summary = seconds_of(summarize, record, 0)
            reviews.append(seconds)
            figures.append((summary.end, summary.lost, summary.luck))
            grades.update(each.grade for each in summary.judgements)
            if number < 5:
                views += [game.view(game.to_move) for game in record.states() if not game.is_over]
        ends, lost, luck = zip(*figures, strict=True)
        shares = [f"{grades[grade] / grades.total():.0%}" for grade in GRADES]
        cells = [f"`{type(bot).__name__}`", f"{fmean(ends):.0%}", mean_of(lost), mean_of(luck)]
        print("|", " | ".join(cells + shares), "|", flush=True)

    games = islice(dense_states(random.Random(SEED)), HARD_POSITIONS)
    hard = [game.view(game.to_move) for game in games if not game.is_over]
    gc.freeze()  # or the calls would pay for collecting among these positions
    print("\n| call | times | mean ms | most ms |\n" + "| --- " * 4 + "|")
    for name, times in {
        "`summarize` of a match": reviews,
        "`advise` in a match": timed(advise, views),
        "`advise` in a hard position": timed(advise, hard),
        "`choose` in a hard position": timed(ExpertBot().choose, hard),
    }.items():
        print(f"| {name} | {len(times)} | {1000 * fmean(times):.1f} | {1000 * max(times):.0f} |")


if __name__ == "__main__":
    main()
