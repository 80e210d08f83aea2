"""Play the released commit in step with the library that is imported, and print any difference.

The release is taken from git, or from --source, and runs unchanged in a second process. The same
--states and --seed give the same figures.
"""

import argparse
import io
import os
import pickle
import random
import subprocess
import sys
import tempfile
import zipfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import scala40
from tests.against_model.long import positive
from tests.compatibility import against_release_answers
from tests.compatibility.against_release_scripts import KINDS
from tests.compatibility.against_release_verdicts import DIFFERENT, SAME, verdict

RELEASE = "f95ee1b"  # 0.2.0
ROOT = Path(__file__).resolve().parents[2]
BATCH = 2000  # states
MOST_DIFFERENCES = 5
CHANGING_STEPS = ("new", "from_position", "play", "withdraw", "spiel_load", "spiel_apply")


class NoHistoryError(Exception):
    """The released commit cannot be had, as in an sdist or a shallow clone."""


def released_source(commit):
    """An archive of that commit's `src` folder."""
    command = ["git", "archive", "--format=zip", commit, "src"]
    try:
        done = subprocess.run(command, cwd=ROOT, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise NoHistoryError(f"Commit {commit} is not in this folder's git history.") from error
    return zipfile.ZipFile(io.BytesIO(done.stdout))


@contextmanager
def running(source):
    """A process in which the package in this folder answers scripts."""
    with subprocess.Popen(
        [sys.executable, "-P", against_release_answers.__file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(source)},
    ) as process:
        imported = Path(pickle.load(process.stdout)).resolve()
        if not imported.is_relative_to(source.resolve()):
            raise RuntimeError(f"The second process imported {imported}, not from {source}.")
        yield process


def first_difference(script, released, tally):
    """Count the answers that agree, and describe the first that does not."""
    changes, their_game = [], None
    for step, ours, theirs in zip(script.steps, script.answers, released, strict=True):
        name, arguments = step
        found = verdict(step, ours, theirs, script.options, their_game)
        if found == DIFFERENT:
            if isinstance(ours, dict) and isinstance(theirs, dict) and ours != theirs:
                keys = [key for key in ours if ours[key] != theirs[key]]
                ours, theirs = ({key: side[key] for key in keys} for side in (ours, theirs))
            return f"{name} {arguments}\n present: {ours}\n release: {theirs}\n after: {changes}"
        if name in CHANGING_STEPS:
            changes.append(step)
            their_game = theirs
        tally["answers", name] += 1
        if found != SAME:
            tally["intended differences", found] += 1
        if isinstance(ours, tuple) and ours[0] == "IllegalMoveError":
            tally["refusals", ours[1]] += 1
    return None


def batches(states, seed):
    """(kind, scripts), until they hold at least so many states."""
    shares = sum(share for _, share in KINDS.values())
    for kind, (make, share) in KINDS.items():
        rng, left = random.Random(f"{seed}/{kind}"), states * share / shares
        while left > 0:
            scripts, stop = [], max(left - BATCH, 0)
            while left > stop:
                scripts.append(make(rng))
                left -= scripts[-1].states
            yield kind, scripts


def with_released_answers(release, batches):
    """(kind, script, answers). The release plays each batch while the next is being made."""
    batch = next(batches)
    while batch:
        kind, scripts = batch
        pickle.dump([script.steps for script in scripts], release.stdin)
        release.stdin.flush()
        try:
            batch = next(batches, None)
        finally:  # Even after a crash here, so that the release is not left waiting.
            released = pickle.load(release.stdout)
        for script, answers in zip(scripts, released, strict=True):
            yield kind, script, answers


def compare(release, states, seed):
    """(a tally of what was compared, the first few differences)."""
    tally, differences = Counter(), []
    for kind, script, answers in with_released_answers(release, batches(states, seed)):
        if found := first_difference(script, answers, tally):
            differences.append(found)
        else:
            tally["states", kind] += script.states
        if len(differences) == MOST_DIFFERENCES:
            break
    return tally, differences


def report(tally):
    for group in "states", "answers", "refusals", "intended differences":
        counts = {name: count for (of, name), count in sorted(tally.items()) if of == group}
        print(f"{group:<34}{sum(counts.values()):>10,}")
        for name, count in counts.items():
            print(f"  {name:<32}{count:>10,}")


def main(arguments=None):
    parser = argparse.ArgumentParser(prog=f"python -m {__spec__.name}", description=__doc__)
    parser.add_argument("--states", type=positive, default=1_000_000, help="default: %(default)s")
    parser.add_argument("--seed", default="0", help="any text; default: %(default)s")
    parser.add_argument("--source", type=Path, help="a folder that holds the release's package")
    options = parser.parse_args(arguments)
    print(f"The {'compiled' if scala40.COMPILED else 'uncompiled'} build against {RELEASE}")
    with tempfile.TemporaryDirectory() as folder:
        if options.source is None:
            try:
                released_source(RELEASE).extractall(folder)
            except NoHistoryError as error:
                return str(error)
        with running(options.source or Path(folder, "src")) as release:
            tally, differences = compare(release, options.states, options.seed)
    report(tally)
    print(f"{'processor seconds, both':<34}{sum(os.times()[:4]):>10,.0f}")
    print(*differences or ["There is no other difference."], sep="\n\n")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
