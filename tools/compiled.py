"""Run this Python on a copy of the library whose kernel is compiled.

python tools/compiled.py -m pytest tests/kernel

The arguments go to Python. The copy is in build/compiled, and the kernel is compiled again only
when its source has changed. That needs a C compiler and the dependency group `compile`.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMPILER = ROOT / "tools" / "compile_kernel.py"
PACKAGE = ROOT / "src" / "scala40"
BINARIES = ROOT / "build" / "kernel"
COPY = ROOT / "build" / "compiled"


def binaries_folder() -> Path:
    """Where the binaries of the present kernel are kept. Its name is a hash of what made them."""
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    sources = [COMPILER, *sorted((PACKAGE / "_kernel").rglob("*.py"))]
    inputs = (
        sysconfig.get_config_var("EXT_SUFFIX"),
        groups["compile"],
        [(path.name, path.read_bytes()) for path in sources],
    )
    return BINARIES / hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]


def compile_if_changed() -> Path:
    folder = binaries_folder()
    if not folder.exists():
        print("Compiling the kernel ...", file=sys.stderr, flush=True)
        unfinished = BINARIES / "unfinished"
        shutil.rmtree(BINARIES, ignore_errors=True)
        if subprocess.call([sys.executable, COMPILER, unfinished], stdout=sys.stderr):
            sys.exit("The kernel did not compile.")
        unfinished.rename(folder)
    return folder


def refresh_copy(binaries: Path) -> None:
    """Make the copy match. What is unchanged is left alone, since another run may be using it."""
    wanted = {
        COPY / "scala40" / path.relative_to(top): path
        for top in (PACKAGE, binaries / "scala40")
        for path in files_in(top)
    }
    for copy in files_in(COPY):
        if copy not in wanted or copy.read_bytes() != wanted[copy].read_bytes():
            copy.unlink()
    for copy, original in wanted.items():
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(original, copy)


def files_in(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"]


def main(arguments: list[str]) -> int:
    refresh_copy(compile_if_changed())
    env = os.environ | {"PYTHONPATH": str(COPY)}
    check = "import scala40; assert scala40.COMPILED, f'{scala40.__file__} is not compiled'"
    if status := subprocess.call([sys.executable, "-c", check], env=env):
        return status
    with subprocess.Popen([sys.executable, *arguments], env=env) as process:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the child's to answer.
        return process.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
