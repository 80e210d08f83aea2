"""Measure scala40 and its peers in one process, taking turns, and print medians and ratios.

All times are CPU time. A "step" is one step of OpenSpiel's gin rummy in this same run.
The compiled build is measured here, and the uncompiled one with its peers in a second process.
"""

import argparse
import json
import os
import platform
import random
import subprocess
import sys
from collections import defaultdict
from functools import partial
from importlib.metadata import version
from itertools import zip_longest
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple

from benchmarks import climb, envs, memory, play, record, sheet
from benchmarks.timing import growth
from scala40 import COMPILED, JOKER, Card, Rank, Suit, solver

ROOT = Path(__file__).resolve().parent.parent
OPENSPIEL = "OpenSpiel gin_rummy"
RLCARD = "RLCard gin-rummy"
AIM_FOR_TWO, AIM_FOR_FOUR = (4.5, 4) if COMPILED else (0.5, 0.5)
# Each with the peer that it is compared with, and the least ratio that is aimed at.
ENGINES = {
    OPENSPIEL: (play.openspiel_steps, None, None),
    "scala40, two players": (partial(play.scala40_steps, players=2), OPENSPIEL, AIM_FOR_TWO),
    "scala40, four players": (partial(play.scala40_steps, players=4), OPENSPIEL, AIM_FOR_FOUR),
    "python-chess": (play.chess_steps, OPENSPIEL, None),
    RLCARD: (envs.rlcard_steps, None, None),
    "scala40 in PettingZoo": (envs.pettingzoo_steps, RLCARD, 3 if COMPILED else None),
}
# The targets for the slowest position that is known.
MOST_STEPS = {
    "legal_moves": 350,
    "why_not": 1300,
    "best_turn": 1500,
    "outs": 5000,
    "best_melds": 5000,
}
DECK = 2 * [Card(rank, suit) for suit in Suit for rank in Rank] + 4 * [JOKER]


class Row(NamedTuple):
    name: str
    figure: str
    ratio: str = ""
    verdict: str = ""


def at_least(least, value):
    return f"at least {least}: {'met' if value >= least else 'MISSED'}" if least else ""


def under(most, value):
    """These targets are set for the compiled build only."""
    return f"under {most:,}: {'met' if value < most else 'MISSED'}" if COMPILED else ""


def time_row(name, seconds, steps, most):
    figure = f"{seconds * 1e3:.1f} ms" if seconds > 1e-3 else f"{seconds * 1e6:.0f} µs"
    return Row(name, figure, f"{steps:,.1f} steps", under(most, steps))


def best_melds_times(rng, count=1000):
    """The median and the 99th percentile, on fresh hands."""
    times = []
    for hand in [rng.sample(DECK, 14) for _ in range(count)]:
        start = process_time()
        solver.best_melds(hand, keep=1)
        times.append(process_time() - start)
    return median(times), quantiles(times, n=100)[-1]


def speeds(options):
    rng, rates, packing = random.Random(0), defaultdict(list), []
    for seed in range(options.rounds):
        for name, (measure, _, _) in ENGINES.items():
            rates[name].append(measure(options.seconds, seed))
        packing.append(best_melds_times(rng))
    for name, (_, peer, least) in ENGINES.items():
        figure = f"{median(rates[name]):,.0f} steps/s"
        if peer is None:
            yield Row(name, figure)
            continue
        ratio = median(ours / theirs for ours, theirs in zip(rates[name], rates[peer], strict=True))
        yield Row(name, figure, f"{ratio:.2f} × {peer.split()[0]}", at_least(least, ratio))
    rate = median(rates[OPENSPIEL])
    typical, rare = map(median, zip(*packing, strict=True))
    yield time_row("best_melds, median", typical, typical * rate, 3)
    yield time_row("best_melds, 99th percentile", rare, rare * rate, 30)


def beside_openspiel(timed, turns):
    """A call's median in steps and in seconds. Taking turns cancels the machine's changing pace."""
    times = [(play.openspiel_steps(0.2, seed), timed()) for seed in range(turns)]
    return median(rate * time for rate, time in times), median(time for _, time in times)


def hard_positions(options):
    for call, most in MOST_STEPS.items():
        timers = [partial(climb.CALLS[call], position) for position in climb.known_positions(call)]
        slowest = sorted(timers, key=lambda timed: min(timed() for _ in range(3)))[-5:]
        steps, seconds = max(beside_openspiel(timed, options.rounds) for timed in slowest)
        yield time_row(f"slowest {call}, caches empty", seconds, steps, most)


def weights(options):
    state = memory.bytes_per_state()
    yield Row("a state kept along a game", f"{state:.0f} bytes", "", under(1000, state))
    played = max(memory.cache_bytes_by_steps(1_000_000, 10)) / 1e6
    yield Row("caches, most in a million steps", f"{played:.1f} MB", "", under(32, played))
    dense = memory.cache_bytes_on_dense_hands() / 1e6
    yield Row("caches, most after dense hands", f"{dense:.1f} MB", "", under(32, dense))


def import_seconds(module, bytecode):
    code = f"import time; t = time.process_time(); import {module}; print(time.process_time() - t)"
    env = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    return float(subprocess.check_output([sys.executable, "-c", code], env=env))


def imports(options):
    with TemporaryDirectory() as bytecode:
        import_seconds("scala40", bytecode)  # Writes bytecode, as installing a wheel does.
        times = [
            (import_seconds("scala40", bytecode), import_seconds("attrs", bytecode))
            for _ in range(2 * options.rounds)
        ]
    ours, theirs = map(median, zip(*times, strict=True))
    ratio = ours / theirs
    yield Row("import scala40", f"{ours * 1e3:.1f} ms", f"{ratio:.2f} × attrs", under(2, ratio))


def sheets(options):
    sizes = sheet.calls(sheet.SHORT), sheet.calls(sheet.LONG)
    for call, short, long in growth(*sizes, options.rounds):
        name, ratio = f"{call} a sheet of {sheet.LONG:,} rounds", long / short
        yield Row(name, f"{long * 1e3:.0f} ms", f"{ratio:.1f} × {sheet.SHORT:,}", under(13, ratio))


def records(options):
    sizes = record.calls(record.SHORT), record.calls(record.LONG)
    for call, short, long in growth(*sizes, options.rounds):
        name, ratio = f"{call} {record.LONG:,} moves", long / short
        yield Row(name, f"{long * 1e3:.0f} ms", f"{ratio:.1f} × {record.SHORT:,}", under(13, ratio))
    for name, seconds, peer, ratio, most in record.extras(options.rounds):
        verdict = under(most, ratio) if most else ""
        yield Row(name, f"{seconds * 1e6:.1f} µs", f"{ratio:.2f} × {peer}", verdict)


PARTS = {
    "play": speeds,
    "slowest": hard_positions,
    "memory": weights,
    "import": imports,
    "sheet": sheets,
    "record": records,
}


def uncompiled_rows(part, options):
    """The same measurements, made by a process that imports the checkout's source."""
    command = [sys.executable, "-m", "benchmarks", "--json", f"--only={part}"]
    command += [f"--rounds={options.rounds}", f"--seconds={options.seconds}"]
    env = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    compiled, rows = json.loads(subprocess.check_output(command, cwd=ROOT, env=env))
    if compiled:
        sys.exit("There are binaries in src/scala40/_kernel, which shadow the source.")
    return [Row(*row) for row in rows]


def show(row, other=None):
    line = f"{row.name:<34}{row.figure:>16}{row.ratio:>18}  {row.verdict:<21}"
    if other:
        line += f"|{other.figure:>16}{other.ratio:>18}  {other.verdict}"
    print(line.rstrip(), flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python dev.py bench", description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help="turns for each engine")
    parser.add_argument("--seconds", type=float, default=0.4, help="the length of a turn")
    parser.add_argument("--only", action="append", choices=PARTS, help="measure only this part")
    parser.add_argument("--alone", action="store_true", help="leave the uncompiled build out")
    parser.add_argument("--json", action="store_true", help="print this build's rows as JSON")
    options = parser.parse_args()
    parts = options.only or PARTS
    if options.json:
        print(json.dumps([COMPILED, [row for part in parts for row in PARTS[part](options)]]))
        return
    peers = (f"{name} {version(name)}" for name in ("open_spiel", "chess", "rlcard", "attrs"))
    print(f"Python {platform.python_version()}, {platform.machine()},", ", ".join(peers))
    both = COMPILED and not options.alone
    show(Row("", "compiled" if COMPILED else "uncompiled"), both and Row("", "uncompiled"))
    for part in parts:
        rows = list(PARTS[part](options))
        for row, other in zip_longest(rows, uncompiled_rows(part, options) if both else ()):
            show(row, other)


if __name__ == "__main__":
    main()
