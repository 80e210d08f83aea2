"""Play the released commit in step with the library that is imported, and print any difference.

The release is taken from git and runs unchanged in a second process. The same --states and --seed
give the same figures.
"""

import argparse
import io
import json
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

RELEASE = "13b28ef"
ROOT = Path(__file__).resolve().parents[2]
BATCH = 2000  # states
MOST_DIFFERENCES = 5
CHANGING_STEPS = ("new", "from_position", "play", "withdraw", "spiel_load", "spiel_apply")


class NoHistoryError(Exception):
    """The released commit cannot be had, as in an sdist or a shallow clone."""


def released_source():
    command = ["git", "archive", "--format=zip", RELEASE, "src"]
    try:
        done = subprocess.run(command, cwd=ROOT, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise NoHistoryError(f"Commit {RELEASE} is not in this folder's git history.") from error
    return zipfile.ZipFile(io.BytesIO(done.stdout))


@contextmanager
def running_release():
    """The process in which the release answers scripts."""
    with tempfile.TemporaryDirectory() as folder, released_source() as source:
        source.extractall(folder)
        with subprocess.Popen(
            [sys.executable, "-P", against_release_answers.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": str(Path(folder, "src"))},
        ) as process:
            imported = Path(pickle.load(process.stdout)).resolve()
            if not imported.is_relative_to(Path(folder).resolve()):
                raise RuntimeError(f"The second process imported {imported}, not the release.")
            yield process


def without_format_2(present, released):
    """The document less the keys that format 2 adds to a sheet."""
    if present["format"] != 2:
        return present
    sheet = {key: present["scoreboard"].get(key) for key in released["scoreboard"]}
    return present | {"format": 1, "scoreboard": sheet}


def with_reentries_declined(released, declined):
    """E4: the release left such a side on its re-entry total, and counted the re-entry."""
    corrected = json.loads(json.dumps(released))
    sheet = corrected["scoreboard"]
    for seat, bust_total in declined:
        sheet["totals"][seat] = bust_total
        sheet["reentries"][seat] -= 1
        for result in [r for r in sheet.get("results", ()) if seat in r["came_back"]][-1:]:
            result["came_back"].remove(seat)
            result["went_out"] = sorted([*result["went_out"], seat])
    return corrected


def allowance(script, number, present, released):
    """The name of the correction that explains why two answers differ, if one does."""
    if script.format_2_from is None or number < script.format_2_from:
        return None
    if not all(isinstance(text, str) and text.startswith("{") for text in (present, released)):
        return None
    released = json.loads(released)
    present = json.dumps(without_format_2(json.loads(present), released))
    if present == json.dumps(released):
        return "a sheet in format 2"
    declined = [(seat, total) for step, seat, total in script.declined if step <= number]
    if declined and present == json.dumps(with_reentries_declined(released, declined)):
        return "a declined re-entry"
    return None


def first_difference(script, released, tally):
    """Count the answers that agree, and describe the first that does not."""
    for number, (name, arguments) in enumerate(script.steps):
        ours, theirs = script.answers[number], released[number]
        if ours != theirs:
            if not (allowed := allowance(script, number, ours, theirs)):
                before = [step for step in script.steps[:number] if step[0] in CHANGING_STEPS]
                return f"{name} {arguments}\n present: {ours}\n release: {theirs}\n after: {before}"
            tally["allowed differences", allowed] += 1
        tally["answers", name] += 1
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
                left -= scripts[-1].states or 1  # Even if every start is refused, the run ends.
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
    for group in "states", "answers", "refusals", "allowed differences":
        counts = {name: count for (of, name), count in sorted(tally.items()) if of == group}
        print(f"{group:<34}{sum(counts.values()):>10,}")
        for name, count in counts.items():
            print(f"  {name:<32}{count:>10,}")


def main(arguments=None):
    parser = argparse.ArgumentParser(prog=f"python -m {__spec__.name}", description=__doc__)
    parser.add_argument("--states", type=positive, default=1_000_000, help="default: %(default)s")
    parser.add_argument("--seed", default="0", help="any text; default: %(default)s")
    options = parser.parse_args(arguments)
    print(f"The {'compiled' if scala40.COMPILED else 'uncompiled'} build against {RELEASE}")
    try:
        with running_release() as release:
            tally, differences = compare(release, options.states, options.seed)
    except NoHistoryError as error:
        return str(error)
    report(tally)
    print(f"{'processor seconds, both':<34}{sum(os.times()[:4]):>10,.0f}")
    print(*differences or ["There is no difference."], sep="\n\n")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
