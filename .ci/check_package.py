"""Build the sdist and the wheel, and play a match from a clean install outside the checkout.

In a git checkout it also installs from the git URL.
"""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MATCH = """
import importlib.metadata, importlib.resources, random
import scala40.arena, scala40.bots, scala40.coach, scala40.envs, scala40.solver, scala40.svg
from scala40 import Game, Rules, dumps, loads

assert "site-packages" in scala40.__file__
assert importlib.resources.files("scala40").joinpath("py.typed").is_file()
installed = {package.name for package in importlib.metadata.distributions()}
assert installed == {"scala40", "attrs"}, installed

game = Game.new(players=4, rules=Rules(limit=201, reentry=True), seed=7)
while not game.is_over:
    game = game.play(random.choice(game.legal_moves()))
assert loads(dumps(game), Game) == game
print("winners", game.winners, "totals", game.scoreboard.totals)
"""


def run(*arguments: str | Path, cwd: Path) -> None:
    subprocess.run(arguments, cwd=cwd, check=True)


def play_from(source: str, folder: Path) -> None:
    venv.create(folder)
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--quiet", source, cwd=folder)
    print(f"From the {folder.name}:", end=" ", flush=True)
    run(python, "-c", MATCH, cwd=folder)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        dist = Path(scratch, "dist")
        # The wheel is built from the sdist, which shows that the sdist is whole.
        run(sys.executable, "-m", "build", "--quiet", "--outdir", dist, cwd=ROOT)
        run(sys.executable, "-m", "twine", "check", "--strict", *dist.iterdir(), cwd=ROOT)
        play_from(str(next(dist.glob("*.whl"))), Path(scratch, "wheel"))
        if (ROOT / ".git").exists():
            play_from(f"git+{ROOT.as_uri()}", Path(scratch, "git-url"))


if __name__ == "__main__":
    main()
