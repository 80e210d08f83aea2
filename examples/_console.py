"""What the terminal programs share: their flags, their words, and the prompt."""

import argparse
import contextlib
import difflib
import io
import sys
import tomllib
import unicodedata
from collections import ChainMap
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal

from rich.console import Console
from rich.text import Text

from scala40 import Lang, Scala40Error

with contextlib.suppress(ImportError):
    import readline  # noqa: F401  (it gives input() its arrow keys)

Answer = Literal["yes", "no", "absent"]
PHRASES = tomllib.loads(Path(__file__).with_name("_phrases.toml").read_text("utf-8"))
# Pasted text brings these along, and nobody can see them.
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\xad\u200e\u200f"))


class UserError(Exception):
    """Something to tell the user: the key of a phrase, and the facts that it names."""

    def __init__(self, key: str, **facts: object) -> None:
        self.key = key
        self.facts = facts


class Terminal:
    """Talks to the user in one language. Whatever it is given is shown as text, never as markup."""

    def __init__(self, program: str) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8", errors="replace", newline=None)
        self.program = program
        self.lang: Lang = "en"
        self.lang_flag: Lang | None = None  # It overrides a saved game's language.
        self.console = Console(markup=False, emoji=False, highlight=False)

    def flags(self, arguments: Sequence[str] | None, file: str) -> argparse.ArgumentParser:
        """The flags of all the programs. ``--lang`` is read first, so that ``--help`` speaks it."""
        first = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
        first.add_argument(
            "--lang", type=str.lower, choices=["en", "it"], help="English / italiano"
        )
        self.lang_flag = first.parse_known_args(arguments)[0].lang
        self.lang = self.lang_flag or "en"
        parser = argparse.ArgumentParser(
            description=self.phrase("about"), parents=[first], allow_abbrev=False
        )
        parser.add_argument("--rules", help=self.phrase("flag_rules"))
        parser.add_argument("--file", type=Path, default=file, help=self.phrase("flag_file"))
        parser.add_argument("--new", action="store_true", help=self.phrase("flag_new"))
        return parser

    def phrase(self, key: str, /, **facts: object) -> str:
        phrases = PHRASES[self.lang]
        # The companion shows the terminal game's screen, with that game's words.
        template: str = ChainMap(phrases[self.program], phrases, phrases["terminal_game"])[key]
        return template.format_map({name: self._safe(fact) for name, fact in facts.items()})

    def say(self, key: str, /, style: str = "", **facts: object) -> None:
        self.console.print(Text(self.phrase(key, **facts), style))

    def complain(self, error: UserError | Scala40Error, names: Sequence[str] | None = None) -> None:
        if isinstance(error, Scala40Error) and error.code == "unknown_move":
            # The library knows the words of a move, but not this program's commands.
            error = self.guess(error.details["word"]) or UserError("no_move", reason=error)
        if isinstance(error, UserError):
            self.say(error.key, "red", **error.facts)
        else:
            self.console.print(Text(self._safe(error, names), "red"))

    def ask(self, key: str, help_key: str = "help", /, **facts: object) -> str:
        """One line of input other than "help". Raises `EOFError` at its end, and for "quit"."""
        while True:
            line = input(self.phrase(key, **facts) + " ")
            if not sys.stdin.isatty():
                self.console.print()
            line = unicodedata.normalize("NFC", " ".join(line.translate(_UNSEEN).split()))
            match self.command(line):
                case "quit", "":
                    raise EOFError
                case "help", "":
                    self.say(help_key)
                case _:
                    return line

    def means(self, line: str, answer: Answer) -> bool:
        return line.casefold() in self.phrase(answer).split()

    def answer(self, answer: Answer) -> str:
        """The usual word for this answer."""
        return self.phrase(answer).split()[0]

    def confirm(self, key: str, /, default: bool = False, **facts: object) -> bool:
        """Ask until the answer is yes or no. An empty line is the ``default``."""
        while line := self.ask(key, **facts):
            if self.means(line, "yes") or self.means(line, "no"):
                return self.means(line, "yes")
            self.say("yes_or_no", "red")
        return default

    def command(self, line: str) -> tuple[str | None, str]:
        """The command that the line starts with, by its English name, and the rest of the line."""
        word, _, rest = line.partition(" ")
        return self._commands().get(word.casefold()), rest

    def word(self, command: str) -> str:
        """What the command is called in this language."""
        return next(word for word, meaning in self._commands().items() if meaning == command)

    def guess(self, word: str, others: Iterable[str] = ()) -> UserError | None:
        """What to say of a word that is one of the commands or the ``others``, or nearly one."""
        known = {each.casefold(): each for each in (*self._commands(), *others) if each[1:]}
        if word.casefold() in known:
            return UserError("by_itself", word=word)
        guesses = difflib.get_close_matches(word.casefold(), known, 1, 0.7)
        return UserError("did_you_mean", word=word, guess=known[guesses[0]]) if guesses else None

    def listed(self, names: Iterable[str]) -> str:
        *others, last = names
        return f"{', '.join(others)} {self.phrase('and')} {last}" if others else last

    def _commands(self) -> dict[str, str]:
        commands = PHRASES[self.lang][self.program]["commands"]
        return {word: command for command, words in commands.items() for word in words}

    def _safe(self, fact: object, names: Sequence[str] | None = None) -> str:
        if isinstance(fact, Scala40Error):
            # The library's own sentence for this one is written for programmers.
            if fact.code == "other_language":
                return self.phrase("other_language", **fact.details)
            fact = fact.message(self.lang, names=names)
        return "".join(char if is_visible(char) else "?" for char in str(fact))


def is_visible(text: str) -> bool:
    """Whether text holds no control character. Some scripts need the two joiners."""
    return text.replace("\u200c", "").replace("\u200d", "").isprintable()
