"""The files of the terminal game and the score keeper: house rules, and the saved game."""

import contextlib
import json
import os
import re
import secrets
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from _console import Terminal, UserError

from scala40 import Rules, Scala40Error, load_rules

FORMAT = 2
_T = TypeVar("_T")


def read_rules(name: str | None) -> Rules:
    """The rules that ``--rules`` names: a preset, or else a file."""
    match name:
        case None:
            return Rules()
        case "standard" | "traditional" | "club":
            return Rules.preset(name)
    if not os.path.isfile(name):
        raise UserError("no_rules", file=name)
    try:
        return load_rules(name)
    except (OSError, Scala40Error) as error:
        raise UserError("bad_rules", file=name, reason=error) from None


class SaveFile:
    """A JSON file that is only ever replaced whole, and only if it is this program's own.

    A save that fails raises nothing, so it cannot cut a turn short. What it should have written
    waits in `unsaved` for the next try.
    """

    def __init__(self, path: Path, terminal: Terminal) -> None:
        self.path = path
        self.terminal = terminal
        self.kind = f"scala40 {terminal.program}"
        self.draft_prefix = f".scala40-{path.name[:40]}-"
        self.seen: bytes | None = None  # what the file held when it was last read or written
        self.unsaved: bytes | None = None

    def load(self, build: Callable[[dict[str, Any]], _T]) -> _T | None:
        """What ``build`` makes of the file's data, or ``None`` if there is no file yet."""
        try:
            self.seen = self._contents()
            self._sweep_drafts()
            if self.seen is None:
                tempfile.TemporaryFile(dir=self.path.parent).close()  # Fail now, not mid-game.
                return None
            match json.loads(self.seen):
                case {"kind": self.kind, "format": int(version)} if version > FORMAT:
                    raise UserError("newer_file", file=self.path)
                case {"kind": self.kind, "format": 1 | 2, "lang": "en" | "it"} as data:
                    return build(data)
        except OSError as error:
            raise UserError("cannot_use", file=self.path, reason=error.strerror) from None
        except Scala40Error as error:
            raise UserError("damaged_file", file=self.path, reason=error) from None
        except json.JSONDecodeError as error:
            raise UserError("not_json", file=self.path, line=error.lineno) from None
        except (ValueError, TypeError, LookupError, RecursionError):
            pass
        raise UserError("foreign_file", file=self.path)

    def save(self, data: dict[str, Any]) -> None:
        data = {"kind": self.kind, "format": FORMAT, "lang": self.terminal.lang, **data}
        self.unsaved = (json.dumps(data, indent=1, ensure_ascii=False) + "\n").encode()
        self._write()

    def warn_if_unsaved(self) -> None:
        if self.unsaved:
            self.terminal.say("cannot_save", "bold red", file=self.path)

    def close(self, *, goodbye: bool = True) -> int:
        """Try a failed save once more, say how things stand, and return the exit status."""
        with contextlib.suppress(KeyboardInterrupt):
            self._write()
        self.terminal.console.print()
        if self.unsaved:
            self.terminal.say("not_saved", "bold red", file=self.path)
            return 1
        if goodbye and self.seen is not None:
            self.terminal.say("goodbye", file=self.path)
        return 0

    def may_replace(self) -> bool:
        """Ask, since ``--new`` is easily run again from the shell's history."""
        return self.terminal.confirm("ask_replace", file=self.path)

    def _contents(self) -> bytes | None:
        if not self.path.exists():
            return None
        if not self.path.is_file():
            raise UserError("foreign_file", file=self.path)
        return self.path.read_bytes()

    def _write(self) -> None:
        """Write what is unsaved. If the file has changed or cannot be written, use a spare one."""
        if self.unsaved is None:
            return
        with contextlib.suppress(OSError, UserError):
            if self._contents() in (self.seen, self.unsaved, None):
                self._replace(self.path, self.unsaved)
                return
        usual, name = self.path, f"{self.path.stem[:40]}-{secrets.token_hex(4)}.json"
        with contextlib.suppress(OSError):
            try:
                self._replace(usual.with_name(name), self.unsaved)
            except OSError:
                self._replace(Path(tempfile.gettempdir(), name), self.unsaved)
            self.terminal.say("spare_file", "yellow", file=usual, spare=self.path)

    def _replace(self, path: Path, contents: bytes) -> None:
        """A crash at any point leaves the old file or the new one, never a part of either."""
        target = path.resolve()
        handle, draft = tempfile.mkstemp(".tmp", self.draft_prefix, target.parent)
        try:
            with open(handle, "wb") as file:
                file.write(contents)
                file.flush()
                os.fsync(handle)
            with contextlib.suppress(OSError):  # A new file has no mode yet, and some disks none.
                shutil.copymode(target, draft)
            os.replace(draft, target)
        finally:
            Path(draft).unlink(missing_ok=True)
        self.path, self.seen, self.unsaved = path, contents, None

    def _sweep_drafts(self) -> None:
        """Remove the drafts that a kill left behind. Those of release 0.1.0 name no file."""
        draft = re.compile(rf"({re.escape(self.draft_prefix)}|\.scala40-)\w{{8}}\.tmp")
        with contextlib.suppress(OSError):
            for path in self.path.resolve().parent.iterdir():
                if draft.fullmatch(path.name):
                    path.unlink()
