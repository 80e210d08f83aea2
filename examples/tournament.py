"""A tournament between the bots, played under two sets of house rules and compared.

python dev.py example tournament --games 100 --rules standard club
"""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from multiprocessing import get_context
from signal import SIG_IGN, SIGINT, signal

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TaskID,
    TextColumn,
    TimeRemainingColumn,
)
from rich.table import Table

from scala40 import Rules, Scala40Error, load_rules
from scala40.arena import Standings, run
from scala40.bots import Bot, ExpertBot, GreedyBot, RandomBot

BOTS: dict[str, Callable[[int], Bot]] = {
    "expert": ExpertBot,
    "greedy": lambda seed: GreedyBot(),
    "random": RandomBot,
}
PRESETS = {name: Rules.preset(name) for name in ("standard", "traditional", "club")}
MOST_WORKERS_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more.


def house_rules(name: str) -> Rules:
    if name.lower() in PRESETS:
        return PRESETS[name.lower()]
    try:
        return load_rules(name)
    except OSError as error:
        sys.exit(f"{name!r} is no preset, and no file that can be read: {error.strerror}.")


def at_least_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def count_workers(wanted: int | None, games: int) -> int:
    workers = min(wanted or os.cpu_count() or 1, games)
    return min(workers, MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else workers


def flags(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    parser.add_argument(
        "--bots", nargs="+", choices=BOTS, default=["expert", "greedy"], help="one for each seat"
    )
    parser.add_argument(
        "--rules",
        nargs=2,
        default=["standard", "traditional"],
        help="two presets (standard, traditional, club) or files of house rules",
    )
    parser.add_argument("--games", type=at_least_one, default=60, help="matches under each")
    parser.add_argument("--seed", default="0", help="the same seed gives the same results")
    parser.add_argument("--workers", type=at_least_one, help="processes; by default one a core")
    return parser.parse_args(arguments)


def comparison(results: list[tuple[str, Standings]]) -> Table:
    table = Table("", *(name for name, _ in results))
    for rows in zip(*(standings.rows for _, standings in results), strict=True):
        rates = ("{:.0%} ({:.0%} to {:.0%})".format(row.win_rate, *row.interval) for row in rows)
        table.add_row(f"{rows[0].name} wins (95% interval)", *rates)
        table.add_row("  and pays, a round", *(f"{row.mean_points:.1f}" for row in rows))
    table.add_section()
    table.add_row("rounds a match", *(f"{s.rounds / s.games:.1f}" for _, s in results))
    table.add_row("void rounds", *(f"{s.void_rounds / s.rounds:.1%}" for _, s in results))
    return table


def main(arguments: Sequence[str] | None = None) -> None:
    options = flags(arguments)
    bots = [BOTS[name](seat) for seat, name in enumerate(options.bots)]
    tables = [(name, house_rules(name)) for name in options.rules]
    workers = count_workers(options.workers, options.games)
    # Ctrl-C reaches the workers too. They leave it to this process, which cancels the rest.
    pool = (
        ProcessPoolExecutor(workers, get_context("spawn"), signal, (SIGINT, SIG_IGN))
        if workers > 1
        else nullcontext()
    )
    console = Console(markup=False, emoji=False, highlight=False)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    results = []
    with pool as executor, Progress(*columns, TimeRemainingColumn(), console=console) as bar:
        for name, rules in tables:
            task = bar.add_task(name, total=options.games)

            def advance(done: int, total: int, task: TaskID = task) -> None:
                bar.update(task, completed=done)

            standings = run(
                bots,
                games=options.games,
                rules=rules,
                seed=options.seed,
                executor=executor,
                progress=advance,
            )
            results.append((name, standings))
    console.print(comparison(results))


if __name__ == "__main__":
    try:
        main()
    except Scala40Error as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
