"""Test a wheel as cibuildwheel does in a release, by the settings in pyproject.toml.

python tools/wheel_tests.py WHEEL

The commands run in a new environment that holds only the wheel and `test-requires`, and in a
folder that holds only `test-sources`.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
# Any other setting might change a release's tests and leave these as they are.
UNDERSTOOD = {
    "archs",
    "build",
    "environment",
    "test-command",
    "test-requires",
    "test-skip",
    "test-sources",
}


def read_settings(project: Path) -> dict[str, Any]:
    settings = tomllib.loads((project / "pyproject.toml").read_text("utf-8"))["tool"][
        "cibuildwheel"
    ]
    if unknown := settings.keys() - UNDERSTOOD:
        sys.exit(f"Teach tools/wheel_tests.py these settings of cibuildwheel: {sorted(unknown)}")
    return settings


def copy_sources(project: Path, folder: Path) -> None:
    for name in read_settings(project)["test-sources"]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        copy = shutil.copytree if (project / name).is_dir() else shutil.copy
        copy(project / name, folder / name)


def run_tests(project: Path, wheel: Path, scratch: Path) -> int:
    """The exit status of the first command that fails, or 0."""
    settings = read_settings(project)
    venv.create(scratch / "venv")
    programs = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin")
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    env |= settings["environment"] | {"PATH": f"{programs}{os.pathsep}{env['PATH']}"}
    pip = [sys.executable, "-m", "pip", "--python", scratch / "venv", "install", "--quiet"]
    if status := subprocess.call([*pip, wheel, *settings["test-requires"]], env=env):
        return status
    copy_sources(project, scratch / "sources")
    commands = " && ".join(settings["test-command"])
    return subprocess.call(commands, shell=True, cwd=scratch / "sources", env=env)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(run_tests(ROOT, Path(sys.argv[1]), Path(scratch)))
