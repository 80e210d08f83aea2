"""The files of the terminal programs: house rules, and the saved game."""

import contextlib
import errno
import itertools
import json
import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from _console import Terminal, UserError

from scala40 import Rules, Scala40Error, load_rules

FORMAT = 2
PRIVATE = 0o600  # A saved game holds every hand.
PRESETS = {name: Rules.preset(name) for name in ("standard", "traditional", "club")}
_T = TypeVar("_T")


def read_rules(name: str | None) -> Rules | None:
    """The rules that ``--rules`` names, if it was given: a preset, or else a file."""
    if name is None:
        return None
    if name not in PRESETS and os.path.isfile(name):
        try:
            return load_rules(name)
        except (OSError, Scala40Error) as error:
            raise UserError("bad_rules", file=name, reason=error) from None
    if name.lower() not in PRESETS:
        raise UserError("no_rules", file=name)
    return PRESETS[name.lower()]


def carried_over(terminal: Terminal, rules: Rules) -> Rules:
    """The last game's rules, for a new one. House rules are announced."""
    if rules != Rules():
        terminal.say("same_rules", "yellow")
    return rules


def is_no_file(path: Path) -> bool:
    """Whether it is a folder, a pipe or a device, which must be neither read nor replaced."""
    return os.path.exists(path) and not os.path.isfile(path)


def write_whole(path: Path, contents: bytes, mode: int = 0o666) -> None:
    """A failure or a crash at any point leaves the old file or the new one, never a part."""
    target, draft = _real(path), _beside(path, "tmp")
    if target.exists() and not os.access(target, os.W_OK):  # A rename would not ask.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft.unlink(missing_ok=True)
    try:
        draft.touch(mode, exist_ok=False)
        with draft.open("wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # A new file has no mode yet, and some disks none.
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


class SaveFile:
    """A JSON file that is only ever replaced whole, and only if it is this program's own.

    A save that fails raises nothing, so it cannot cut a turn short. What it should have written
    waits in `unsaved` for the next try.
    """

    def __init__(self, path: Path, terminal: Terminal) -> None:
        self.path = path
        self.terminal = terminal
        self.kind = f"scala40 {terminal.program}"
        self.seen: bytes | None = None  # what the file held when it was last read or written
        self.unsaved: bytes | None = None
        self.fault: str | None = None  # why the last save failed

    def run(self, program: Callable[[], object]) -> int:
        """Run a program that has the file to itself until its user leaves. Return the status."""
        try:
            with self.locked():
                program()
        except (UserError, Scala40Error) as error:
            self.terminal.complain(error)
            return 1
        except (EOFError, KeyboardInterrupt):
            pass
        return self.report()

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other programs out. SQLite's lock works on every system, and a kill releases it."""
        path = _beside(self.path, "lock")
        with self._usable():
            path.touch()
        with contextlib.closing(sqlite3.connect(path, timeout=0.5)) as lock:
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError:
                raise UserError("in_use", file=self.path) from None
            try:
                yield
            finally:
                with contextlib.suppress(KeyboardInterrupt):
                    self._write()  # A save that failed gets a last try.
                lock.close()  # Windows removes no file that is open.
                with contextlib.suppress(OSError):
                    path.unlink()

    def load(self, build: Callable[[dict[str, Any]], _T]) -> _T | None:
        """What ``build`` makes of the file's data, if there is a file. Its language is taken up."""
        if is_no_file(self.path):
            raise UserError("foreign_file", file=self.path)
        with self._usable():
            self.seen = self._contents()
        if self.seen is None:
            return None
        try:
            match json.loads(self.seen):
                case {"kind": self.kind, "format": int(version)} if version > FORMAT:
                    raise UserError("newer_file", file=self.path)
                case {"kind": self.kind, "format": 1 | 2, "lang": "en" | "it"} as data:
                    self.terminal.lang = self.terminal.lang_flag or data["lang"]
                    return build(data)
        except Scala40Error as error:
            raise UserError("damaged_file", file=self.path, reason=error) from None
        except json.JSONDecodeError as error:
            raise UserError("not_json", file=self.path, line=error.lineno) from None
        except (ValueError, TypeError, LookupError, RecursionError):
            pass
        raise UserError("foreign_file", file=self.path)

    def may_start_again(self) -> bool:
        """Ask, since ``--new`` is easily run again from the shell's history."""
        return self.terminal.confirm("ask_start_again", file=self.path)

    def set_aside(self) -> None:
        """Make way for a new game, by keeping a copy of the saved one."""
        if self.seen is not None:
            with self._usable():
                self.terminal.say("set_aside", file=self._keep(self.seen))

    def save(self, data: dict[str, Any]) -> None:
        data = {"kind": self.kind, "format": FORMAT, "lang": self.terminal.lang, **data}
        self.unsaved = (json.dumps(data, indent=1, ensure_ascii=False) + "\n").encode()
        self._write()

    def warn_if_unsaved(self) -> None:
        if self.unsaved:
            self.terminal.say("cannot_save", "bold red", file=self.path, reason=self.fault)

    def report(self, *, goodbye: bool = True) -> int:
        """Say how things stand, and return the exit status."""
        self.terminal.console.print()
        if self.unsaved:
            self.terminal.say("not_saved", "bold red", file=self.path)
            return 1
        if goodbye and self.seen is not None:
            self.terminal.say("goodbye", file=self.path)
        return 0

    @contextlib.contextmanager
    def _usable(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UserError("cannot_use", file=self.path, reason=error.strerror) from None

    def _contents(self) -> bytes | None:
        return self.path.read_bytes() if self.path.exists() else None

    def _keep(self, contents: bytes) -> Path:
        """Write this beside the file, under its name and the first number that is free."""
        stem, suffix = self.path.stem, self.path.suffix
        paths = (self.path.with_name(f"{stem}-{number}{suffix}") for number in itertools.count(1))
        kept = next(path for path in paths if not os.path.lexists(path))
        write_whole(kept, contents, PRIVATE)
        self.seen = contents
        return kept

    def _write(self) -> None:
        if self.unsaved is None:
            return
        try:
            # An editor, or a folder that is synchronised, knows nothing of the lock.
            if (found := self._contents()) and found not in (self.seen, self.unsaved):
                self.terminal.say("changed", "yellow", file=self.path, kept=self._keep(found))
            write_whole(self.path, self.unsaved, PRIVATE)
            self.seen, self.unsaved = self.unsaved, None
        except OSError as error:
            self.fault = error.strerror


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _beside(path: Path, ending: str) -> Path:
    """A hidden file that belongs to this one, by whichever link it was reached."""
    real = _real(path)
    return real.parent / f".scala40-{real.name}.{ending}"
