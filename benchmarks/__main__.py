"""Measure scala40 and its peers in one process, taking turns, and print medians and ratios.

All times are CPU time. A "step" is one step of OpenSpiel's gin rummy in this same run.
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
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks import climb, envs, memory, play
from scala40 import JOKER, Card, Rank, Suit, solver

OPENSPIEL = "OpenSpiel gin_rummy"
RLCARD = "RLCard gin-rummy"
# Each with the peer that it is compared with, and the least ratio that is aimed at.
ENGINES = {
    OPENSPIEL: (play.openspiel_steps, None, None),
    "scala40, two players": (partial(play.scala40_steps, players=2), OPENSPIEL, 1.3),
    "scala40, four players": (partial(play.scala40_steps, players=4), OPENSPIEL, 1.3),
    "python-chess": (play.chess_steps, OPENSPIEL, None),
    RLCARD: (envs.rlcard_steps, None, None),
    "scala40 in PettingZoo": (envs.pettingzoo_steps, RLCARD, 1),
}
DECK = 2 * [Card(rank, suit) for suit in Suit for rank in Rank] + 4 * [JOKER]


def row(name, figure, ratio="", target="", met=None):
    verdict = {None: "", True: "met", False: "MISSED"}[met]
    print(f"{name:<34}{figure:>16}{ratio:>22}{target:>14}  {verdict}".rstrip(), flush=True)


def time_row(name, seconds, steps, most):
    figure = f"{seconds * 1e3:.1f} ms" if seconds > 1e-3 else f"{seconds * 1e6:.0f} µs"
    row(name, figure, f"{steps:,.1f} steps", f"under {most:,}", steps < most)


def best_melds_times(rng, count=1000):
    """The median and the 99th percentile, on fresh hands."""
    times = []
    for hand in [rng.sample(DECK, 14) for _ in range(count)]:
        start = process_time()
        solver.best_melds(hand, keep=1)
        times.append(process_time() - start)
    return median(times), quantiles(times, n=100)[-1]


def speeds(rounds, seconds):
    rng, rates, packing = random.Random(0), defaultdict(list), []
    for seed in range(rounds):
        for name, (measure, _, _) in ENGINES.items():
            rates[name].append(measure(seconds, seed))
        packing.append(best_melds_times(rng))
    for name, (_, peer, least) in ENGINES.items():
        figure = f"{median(rates[name]):,.0f} steps/s"
        if peer is None:
            row(name, figure)
            continue
        ratio = median(ours / theirs for ours, theirs in zip(rates[name], rates[peer], strict=True))
        target = (f"at least {least}", ratio >= least) if least else ()
        row(name, figure, f"{ratio:.2f} × {peer.split()[0]}", *target)
    rate = median(rates[OPENSPIEL])
    typical, rare = map(median, zip(*packing, strict=True))
    time_row("best_melds, median", typical, typical * rate, 3)
    time_row("best_melds, 99th percentile", rare, rare * rate, 30)


def hard_positions():
    known = json.loads(climb.FILE.read_text())
    games = [climb.build(position) for positions in known.values() for position in positions]
    for call, most in ("legal_moves", 1300), ("why_not", 1300), ("best_turn", 13_000):
        rates, times = [], []
        for seed in range(3):
            rates.append(play.openspiel_steps(0.2, seed))
            times.append([climb.CALLS[call](game) for game in games])
        slowest = max(map(median, zip(*times, strict=True)))
        time_row(f"slowest {call}, caches empty", slowest, slowest * median(rates), most)


def weights():
    state = memory.bytes_per_state()
    row("a state kept along a game", f"{state:.0f} bytes", "", "under 1,000", state < 1000)
    sizes = [size / 1e6 for size in memory.cache_bytes_by_steps(1_000_000, 10)]
    row("caches, most in a million steps", f"{max(sizes):.1f} MB", "", "under 32", max(sizes) < 32)
    print("  after each 100,000:", *(f"{size:.1f}" for size in sizes))
    dense = memory.cache_bytes_on_dense_hands() / 1e6
    row("caches, most after dense hands", f"{dense:.1f} MB", "", "under 32", dense < 32)


def import_seconds(module, bytecode):
    code = f"import time; t = time.process_time(); import {module}; print(time.process_time() - t)"
    env = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    return float(subprocess.check_output([sys.executable, "-c", code], env=env))


def imports(rounds):
    with TemporaryDirectory() as bytecode:
        import_seconds("scala40", bytecode)  # Compiles both, as installing a wheel does.
        times = [
            (import_seconds("scala40", bytecode), import_seconds("attrs", bytecode))
            for _ in range(2 * rounds)
        ]
    ours, theirs = map(median, zip(*times, strict=True))
    ratio = ours / theirs
    row("import scala40", f"{ours * 1e3:.1f} ms", f"{ratio:.2f} × attrs", "under 2", ratio < 2)


def main():
    parser = argparse.ArgumentParser(prog="python dev.py bench", description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help="turns for each engine")
    parser.add_argument("--seconds", type=float, default=0.4, help="the length of a turn")
    options = parser.parse_args()
    peers = (f"{name} {version(name)}" for name in ("open_spiel", "chess", "rlcard", "attrs"))
    print(f"Python {platform.python_version()}, {platform.machine()},", ", ".join(peers))
    speeds(options.rounds, options.seconds)
    hard_positions()
    weights()
    imports(options.rounds)


if __name__ == "__main__":
    main()
