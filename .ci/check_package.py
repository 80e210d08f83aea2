"""Install the package in each way that a user can, and play the README's match from each.

The ways are a compiled wheel, the source with no compiler on the path and, in a git checkout, the
git URL. The wheel is then tested as a release tests it, and its binaries are kept, so that
`dev.py test-compiled` tests those very ones.
"""

import os
import re
import subprocess
import sys
import tarfile
import tempfile
import tomllib
import venv
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tools import wheel_tests  # noqa: E402
from tools.compiled import binaries_folder  # noqa: E402

IN_GIT = (ROOT / ".git").exists()
BINARY = (".so", ".pyd")
MATCH = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)[0]
CHECKS = """
import importlib.metadata, importlib.resources, pkgutil, sys
import scala40.arena, scala40.bots, scala40.coach, scala40.envs, scala40.solver, scala40.svg

compiled = sys.argv[1] == "True"
assert game.is_over and scala40.loads(scala40.dumps(game), Game) == game
assert scala40.COMPILED is compiled, f"COMPILED is {scala40.COMPILED}"
for module in pkgutil.walk_packages(scala40._kernel.__path__, "scala40._kernel."):
    is_source = importlib.util.find_spec(module.name).origin.endswith(".py")
    assert module.ispkg or is_source != compiled, module
assert 0 < scala40.coach.chances(Game.new().view(0)).winning < 1, "the weights are installed"
assert "site-packages" in scala40.__file__
assert importlib.resources.files("scala40").joinpath("py.typed").is_file()
assert ("-none-any" in importlib.metadata.distribution("scala40").read_text("WHEEL")) != compiled
installed = {package.name for package in importlib.metadata.distributions()}
assert installed == {"scala40", "attrs"}, installed
"""


def run(*arguments: str | Path, cwd: Path = ROOT, **settings: str) -> str:
    """A command's output, which is shown only if it fails. It runs as a user's would."""
    env = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "SCALA40_COMPILE")}
    done = subprocess.run(arguments, cwd=cwd, env=env | settings, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\nThis failed: {' '.join(map(str, arguments))}")
    return done.stdout


def play_from(source: str | Path, folder: Path, compiled: bool, **settings: str) -> None:
    venv.create(folder)
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(sys.executable, "-m", "pip", "--python", python, "install", source, cwd=folder, **settings)
    result = run(python, "-c", MATCH + CHECKS, str(compiled), cwd=folder)
    print(f"From the {folder.name}, with COMPILED {compiled}: {result}", end="", flush=True)


def check_sdist(sdist: Path) -> None:
    """It holds the tracked files of the folders that pyproject.toml names, and nothing else."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    named = project["tool"]["hatch"]["build"]["targets"]["sdist"]["only-include"]
    always = [".gitignore", "LICENSE", "README.md", "pyproject.toml"]
    wanted = {"PKG-INFO", *run("git", "ls-files", *named, *always).splitlines()}
    with tarfile.open(sdist) as archive:
        found = {name.partition("/")[2] for name in archive.getnames()}
    if found != wanted:
        sys.exit(f"The sdist lacks {sorted(wanted - found)}, and strays {sorted(found - wanted)}.")


def check_wheel(scratch: Path) -> None:
    dist = scratch / "dist"
    # The wheel is built from the sdist, which shows that the sdist is enough.
    run(sys.executable, "-m", "build", "--outdir", dist, SCALA40_COMPILE="1")
    run(sys.executable, "-m", "twine", "check", "--strict", *dist.iterdir())
    if IN_GIT:
        check_sdist(next(dist.glob("*.tar.gz")))
    wheel = next(dist.glob("*.whl"))
    play_from(wheel, scratch / "wheel", compiled=True)
    summary = run(sys.executable, wheel_tests.__file__, wheel).splitlines()[-1]
    print(f"From the wheel, as cibuildwheel tests it: {summary}", flush=True)
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(binaries_folder(), [n for n in archive.namelist() if n.endswith(BINARY)])


def check_source(scratch: Path) -> None:
    play_from(ROOT, scratch / "source without a compiler", compiled=False, PATH="", CC="")
    if IN_GIT:
        play_from(f"git+{ROOT.as_uri()}", scratch / "git URL", compiled=True)


def main() -> None:
    # Each of the two compiles the kernel, which keeps one core busy.
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        for job in [pool.submit(check, Path(scratch)) for check in (check_wheel, check_source)]:
            job.result()
    if left := [path for path in (ROOT / "src").rglob("*") if path.suffix in BINARY]:
        sys.exit(f"These would shadow the source: {left}")


if __name__ == "__main__":
    main()
