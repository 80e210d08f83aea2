"""Timing calls, and how their cost grows with their input."""

import gc
from statistics import median
from time import process_time


def seconds(call, times):
    """The time of one call among so many, whose results are all kept."""
    gc.collect()
    start = process_time()
    kept = [call() for _ in range(times)]
    return (process_time() - start) / len(kept)


def growth(short, long, turns):
    """For each call, its median time at one size and at ten times that, taking turns.

    Ten short calls stand against one long one. A single one would end before Python's first full
    collection of garbage, and so never pay its share.
    """
    for name in short:
        times = [(seconds(short[name], 10), seconds(long[name], 1)) for _ in range(turns)]
        yield name, *map(median, zip(*times, strict=True))
