"""Compare many states with the reference model, and print what was compared.

The same --states and --seed give the same figures with any number of processes. The large states
that come up on the way are compared on top of --states.
"""

import argparse
import random
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle

from tests.against_model.compare import BUDGET, Comparison, DifferenceError
from tests.against_model.positions import HOUSE_RULES
from tests.against_model.streams import STREAMS
from tests.reference.turn import TooHard

BATCH = 2000
TOTALLED = ("states", "large states", "effects", "refusals", "round ends")
OVERLAPPING = ("after a round", "pending", "hard cases")


def compare_batch(batch):
    """(tally, the first failure or None, the longest search, processor seconds)."""
    number, kind, states, options = batch
    start, rng = time.process_time(), random.Random(f"{options.seed}/{number}")
    # The states do not depend on how many random numbers the comparison draws.
    stream = STREAMS[kind](random.Random(rng.random()), options.house_rules)
    comparison, found = Comparison(rng, samples=1, budget=options.budget), None
    try:
        while comparison.tally["states", kind] < states:
            comparison.state(next(stream), kind)
    except (DifferenceError, TooHard) as error:
        what = "too large for the model" if isinstance(error, TooHard) else error
        found = "\n".join((f"Batch {number} ({kind}): {what}", *error.__notes__))
    return comparison.tally, found, comparison.longest_search, time.process_time() - start


def report(tally):
    groups = {}
    for (group, name), count in sorted(tally.items()):
        groups.setdefault(group, {})[name] = count
    for group in TOTALLED + OVERLAPPING:
        counts = groups.get(group, {})
        print(group if group in OVERLAPPING else f"{group:<42}{sum(counts.values()):>10,}")
        for name, count in counts.items():
            print(f"  {name:<40}{count:>10,}")


def positive(text):
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.against_model.long", description=__doc__)
    parser.add_argument("--states", type=positive, default=1_000_000, help="default: %(default)s")
    parser.add_argument("--seed", default="0", help="any text; default: %(default)s")
    parser.add_argument("--processes", type=positive, default=1, help="default: %(default)s")
    parser.add_argument(
        "--budget",
        type=positive,
        default=BUDGET,
        help="a state is large if trying every move visits more states; default: %(default)s",
    )
    parser.add_argument(
        "--house-rules",
        action="store_true",
        help="aim every state at these options: " + ", ".join(dict(HOUSE_RULES)),
    )
    options = parser.parse_args(arguments)
    batches = [
        (done // BATCH, kind, min(BATCH, options.states - done), options)
        for done, kind in zip(range(0, options.states, BATCH), cycle(STREAMS))
    ]
    tally, failures, longest, seconds = Counter(), 0, 0, 0
    with ProcessPoolExecutor(options.processes) as pool:
        results = (map if options.processes == 1 else pool.map)(compare_batch, batches)
        for number, (counts, found, search, took) in enumerate(results, 1):
            tally.update(counts)
            longest, seconds = max(longest, search), seconds + took
            if found:
                failures += 1
                print(found, flush=True)
            if number % 25 == 0:
                print(f"{number} of {len(batches)} batches", file=sys.stderr)
    report(tally)
    print(f"{'states visited by the longest search':<42}{longest:>10,}")
    print(f"{'batches with a difference, or unsettled':<42}{failures:>10,}")
    print(f"{'processor seconds':<42}{seconds:>10,.0f}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
