"""Train the expert's weights from nothing, as docs/bots.md describes.

python dev.py run bots tools/compiled.py -m training
"""

import os

# With several threads, the order of a sum and so the weights could differ from run to run.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import hashlib
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from pathlib import Path

from training.generations import train

SHIPPED = Path(__file__).resolve().parent.parent / "src" / "scala40" / "bots" / "weights.bin"
SEED, GENERATIONS = "scala40", 470


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--generations", type=int, default=GENERATIONS)
    parser.add_argument("--workers", type=int, default=1, help="changes nothing but the time")
    parser.add_argument("--out", type=Path, help="by default, the expert's own file")
    options = parser.parse_args()
    if options.out is None and (options.seed, options.generations) != (SEED, GENERATIONS):
        parser.error("these are not the expert's own weights, so name a file for them with --out")
    out = options.out or SHIPPED
    if out.is_dir() or not out.parent.is_dir():  # Better to say so now than after hours.
        parser.error(f"{out} is not a file in a folder that exists")
    with ProcessPoolExecutor(options.workers) if options.workers > 1 else nullcontext() as pool:
        for number, (rounds, data) in enumerate(train(options.seed, options.generations, pool), 1):
            digest = hashlib.sha256(data).hexdigest()[:16]
            print(f"generation {number}: {rounds} rounds so far, weights {digest}", flush=True)
    out.write_bytes(data)


if __name__ == "__main__":
    main()
