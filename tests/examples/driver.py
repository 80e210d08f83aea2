"""Runs an example as its user does: through its arguments, its input and its output."""

import contextlib
import importlib
import io
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from unittest import mock

EXAMPLES = Path(__file__).parents[2] / "examples"
# On an old Windows console, rich draws square corners in place of round ones.
BORDERS = "│─╭╮╰╯┌┐└┘├┤┬┴┼"


class Run(NamedTuple):
    status: int
    out: str

    @property
    def words(self):
        """The output without its layout."""
        return " ".join(self.out.translate(dict.fromkeys(map(ord, BORDERS), " ")).split())


class Keyboard(io.StringIO):
    def __init__(self, lines):
        super().__init__()
        self.lines = iter(lines)

    def readline(self):
        line = next(self.lines, None)
        if line is KeyboardInterrupt:
            raise line
        return "" if line is None else line + "\n"


def load(name):
    with mock.patch.object(sys, "path", [str(EXAMPLES), *sys.path]):
        return importlib.import_module(name)


def run(name, arguments, lines):
    """Each line is read only when it is asked for, so a generator can answer what it finds."""
    out = io.StringIO()
    with (
        mock.patch.object(sys, "stdin", Keyboard(lines)),
        mock.patch.dict(os.environ, COLUMNS="200", TTY_COMPATIBLE="0"),
        contextlib.redirect_stdout(out),
    ):
        status = load(name).main(list(map(str, arguments)))
    return Run(status, out.getvalue())


def run_script(name, arguments, typed=b""):
    """In a process of its own, whose pipes start out unable to carry suit signs."""
    done = subprocess.run(
        [sys.executable, EXAMPLES / f"{name}.py", *arguments],
        input=typed,
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii", "COLUMNS": "200", "TTY_COMPATIBLE": "0"},
        timeout=120,
    )
    assert done.stderr == b""
    return Run(done.returncode, done.stdout.decode())
