"""The project's commands. Each sets up what it needs in .venvs, so Python is all it takes.

python dev.py example NAME [ARGS]   run one of examples/
python dev.py test [ARGS]           run the tests; the arguments go to pytest
python dev.py test-compiled [ARGS]  the same on the compiled kernel; by default, the core's tests
python dev.py test-windows [ARGS]   the same as test, on Python for Windows under Wine
python dev.py lint                  ruff, mypy and pyright
python dev.py docs                  build the site into build/docs
python dev.py bench [ARGS]          measure both builds against other engines
python dev.py run GROUP [ARGS]      run Python with a dependency group installed
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
# Not .venv, where people install the library for themselves. Each Python has its own.
VENV = ROOT / ".venvs" / f"{sys.implementation.cache_tag}-{sys.platform}"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
COMPILED_PYTHON = (PYTHON, ROOT / "tools" / "compiled.py")
# The examples of a page build on each other, so each file stays in one process.
PYTEST = ("-m", "pytest", "--numprocesses=auto", "--dist=loadfile")
# The core's tests are all but these, which test what is built on it.
NOT_CORE = ("arena", "bots", "coach", "docs", "examples", "svg", "tools", "web_table")


def call(*command: str | Path, cwd: Path | None = ROOT, **settings: str) -> None:
    """Run a command with these environment variables added, and stop if it fails."""
    with subprocess.Popen(command, cwd=cwd, env=os.environ | settings) as process:
        # Ctrl-C reaches the child too, which may want to save a game before it leaves.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        status = process.wait()
        signal.signal(signal.SIGINT, handler)
    if status:
        sys.exit(status)


def create_environment() -> None:
    """Start afresh if it is half made, or was copied here and would run another checkout's code."""
    stamp, wanted = VENV / "made-for", ascii([ROOT, sys.base_prefix, sys.version])
    if not stamp.exists() or stamp.read_text() != wanted:
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
        stamp.write_text(wanted)


def install(group: str | None) -> None:
    """Install the library and a dependency group, unless they are there and up to date."""
    create_environment()
    stamp = VENV / f"installed-{group or 'library'}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {VENV} ...", file=sys.stderr)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    call(*pip, "pip>=25.1")  # the first that reads dependency groups
    # An editable install is never compiled. Saying so spares pip from fetching mypy.
    call(*pip, "--editable", ".", *(("--group", group) if group else ()), SCALA40_COMPILE="0")
    stamp.write_text(wanted)


def example(name: str, *arguments: str) -> None:
    examples = {p.stem: p for p in (ROOT / "examples").glob("[a-z]*") if p.suffix in ("", ".py")}
    path = examples.get(Path(name).stem)
    if path is None:
        sys.exit(f"There is no example {name!r}. Choose from: {', '.join(sorted(examples))}")
    research = path.stem.startswith(("pettingzoo", "openspiel"))
    install(None if path.stem == "quickstart" else "research" if research else "examples")
    call(PYTHON, path, *arguments, cwd=None)


def main(arguments: list[str]) -> None:
    match arguments:
        case ["example", name, *rest]:
            example(name, *rest)
        case ["test", *rest]:
            install("test")
            call(PYTHON, *PYTEST, *rest)
        case ["test-compiled", *rest]:
            install("test")
            install("compile")
            # Not src: collecting its docstrings would import the uncompiled source.
            core = ("-o", "testpaths=tests", *(f"--ignore=tests/{name}" for name in NOT_CORE))
            call(*COMPILED_PYTHON, *PYTEST, *core, *rest)
        case ["test-windows", *rest]:
            call(sys.executable, "tools/wine.py", "dev.py", "test", "-p", "tools.wine", *rest)
        case ["lint"]:
            install("lint")
            call(BIN / "ruff", "check")
            call(BIN / "ruff", "format", "--check")
            call(BIN / "mypy", "--strict")
            # Without this setting it looks online for updates.
            call(BIN / "pyright", "--pythonpath", PYTHON, PYRIGHT_PYTHON_IGNORE_WARNINGS="1")
        case ["docs"]:
            install("docs")
            call(BIN / "sphinx-build", "-W", "-n", "-E", "-q", "docs", "build/docs")
        case ["bench", *rest]:
            install("benchmarks")
            call(*COMPILED_PYTHON, "-m", "benchmarks", *rest)
        case ["run", group, *rest]:
            install(group)
            call(PYTHON, *rest)
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
