"""The files of the terminal game and the score keeper: house rules, and the saved game."""

import json
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from _console import Terminal, UserError

from scala40 import Rules, Scala40Error, load_rules

FORMAT = 1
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
    """A JSON file that is only ever replaced whole, and only if it is this program's own."""

    def __init__(self, path: Path, terminal: Terminal) -> None:
        self.path = path
        self.terminal = terminal
        self.kind = f"scala40 {terminal.program}"
        self.seen: bytes | None = None  # what the file held when it was last read or written

    def load(self, build: Callable[[dict[str, Any]], _T]) -> _T | None:
        """What ``build`` makes of the file's data, or ``None`` if there is no file yet."""
        try:
            self.seen = self._contents()
            if self.seen is None:
                tempfile.TemporaryFile(dir=self.path.parent).close()  # Fail now, not mid-game.
                return None
            match json.loads(self.seen):
                case {"kind": self.kind, "format": int(version)} if version > FORMAT:
                    raise UserError("newer_file", file=self.path)
                case {"kind": self.kind, "format": 1, "lang": "en" | "it"} as data:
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
        """Save. If the file has been changed or cannot be written, go on in a spare one."""
        data = {"kind": self.kind, "format": FORMAT, "lang": self.terminal.lang, **data}
        contents = (json.dumps(data, indent=1, ensure_ascii=False) + "\n").encode()
        try:
            if self._contents() in (self.seen, None):
                _replace(self.path.resolve(), contents)
                self.seen = contents
                return
        except (OSError, UserError):
            pass
        for folder in self.path.parent, None:
            try:
                spare = _write_new(folder, f"{self.path.stem[:40]}-", ".json", contents)
            except OSError:
                continue
            self.terminal.say("spare_file", "yellow", file=self.path, spare=spare)
            self.path, self.seen = spare, contents
            return
        raise UserError("cannot_save", file=self.path)

    def may_replace(self) -> bool:
        """Ask, since ``--new`` is easily run again from the shell's history."""
        return self.terminal.confirm(lambda: self.terminal.ask("ask_replace", file=self.path))

    def say_goodbye(self) -> None:
        self.terminal.console.print()
        if self.seen is not None:
            self.terminal.say("goodbye", file=self.path)

    def _contents(self) -> bytes | None:
        if not self.path.exists():
            return None
        if not self.path.is_file():
            raise UserError("foreign_file", file=self.path)
        return self.path.read_bytes()


def _write_new(folder: Path | None, prefix: str, suffix: str, contents: bytes) -> Path:
    handle, name = tempfile.mkstemp(suffix, prefix, folder)
    try:
        with open(handle, "wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(handle)
    except BaseException:
        os.unlink(name)
        raise
    return Path(name)


def _replace(path: Path, contents: bytes) -> None:
    """A crash at any point leaves the old file or the new one, never a part of either."""
    draft = _write_new(path.parent, ".scala40-", ".tmp", contents)
    try:
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
