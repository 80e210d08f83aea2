"""Run Python for Windows under Wine, on x86-64 Linux.

python tools/wine.py dev.py example quickstart

The arguments go to Python. It needs `wine` and `micromamba` on the path, and keeps that Python and
Wine's drive in build/wine. As a plugin of pytest, it leaves out the tests that Wine cannot run.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE, STDOUT

FOLDER = Path(__file__).resolve().parent.parent / "build" / "wine"
PYTHON = FOLDER / "python" / "python.exe"
CONSTRAINTS = FOLDER / "constraints.txt"
SETTINGS = {
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEDEBUG": "-all",
    # NumPy needs Microsoft's own C runtime. Without Mono and Gecko, Wine does not ask to get them.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=",
    # As a URL, since pip splits this setting at spaces.
    "PIP_CONSTRAINT": CONSTRAINTS.as_uri().replace("file:///", "file:///Z:/"),
}


def pytest_configure() -> None:
    # Dask's cluster hangs under Wine, and its tests are skipped where it cannot be imported.
    sys.modules["distributed"] = None


def require(program: str, source: str) -> None:
    if not shutil.which(program):
        sys.exit(f"This needs {program} on the path. Install it from {source}.")


def install_python() -> None:
    require("micromamba", "conda-forge")
    print(f"Setting up {FOLDER} ...", file=sys.stderr)
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", PYTHON.parent]
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    if subprocess.call([*create, *source, "python=3.11"]):
        sys.exit("Python for Windows could not be installed.")
    # Later releases need rpds, which does not load under Wine.
    CONSTRAINTS.write_text("jsonschema<4.18\n")


def main(arguments: list[str]) -> int:
    require("wine", "your system's packages")
    if not CONSTRAINTS.exists():
        install_python()
    command, env = ["wine", PYTHON, *arguments], os.environ | SETTINGS
    if sys.stdout.isatty() and sys.stderr.isatty():
        os.execvpe("wine", command, env)
    # Under Wine, Python cannot start with a file as its output, so the output goes through a pipe.
    with subprocess.Popen(command, bufsize=0, env=env, stdout=PIPE, stderr=STDOUT) as process:
        while output := process.stdout.read(4096):
            sys.stdout.buffer.write(output)
            sys.stdout.buffer.flush()
    return process.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
