"""The players' names: which are allowed, and which one was meant."""

import re
import unicodedata
from collections.abc import Sequence

from _console import PHRASES, Terminal, UserError, is_visible

from scala40 import Rules, Scala40Error, Scoreboard

LONGEST_NAME = 20
_COMMANDS = {
    word
    for phrases in PHRASES.values()
    for words in phrases["score_keeper"]["commands"].values()
    for word in words
}


def new_players(terminal: Terminal, typed: Sequence[str], rules: Rules) -> list[str]:
    """The names of the flags or, if there are none, those that the user gives."""
    while True:
        names = split_names(typed or terminal.ask("ask_names").split())
        try:
            for seat, name in enumerate(names):
                check_name(name, names[:seat])
            Scoreboard.new(len(names), rules)  # It refuses too few players, or too many.
        except (UserError, Scala40Error) as error:
            if typed:
                raise
            terminal.complain(error)
        else:
            return names


def split_names(typed: Sequence[str]) -> list[str]:
    """Names with commas between them, or else one name to a word."""
    line = " ".join(typed)
    parts = re.split("[,;]", line) if re.search("[,;]", line) else typed
    return [" ".join(part.split()) for part in parts if part.strip()]


def check_name(name: str, others: Sequence[str]) -> None:
    if len(name) > LONGEST_NAME or not is_visible(name):
        raise UserError("bad_name", name=name[:30], longest=LONGEST_NAME)
    if folded(name) in _COMMANDS or is_named(name, others):
        raise UserError("name_taken", name=name)


def is_named(typed: str, names: Sequence[str]) -> bool:
    return folded(typed) in map(folded, names)


def seat_of(typed: str, names: Sequence[str]) -> int | None:
    """The player with this name, or the only one whose name starts like this."""
    start = folded(typed)
    seats = [seat for seat, name in enumerate(names) if folded(name) == start]
    seats = seats or [seat for seat, name in enumerate(names) if folded(name).startswith(start)]
    if len(seats) > 1:
        raise UserError("which_player", names=", ".join(names[seat] for seat in seats))
    return seats[0] if seats else None


def folded(name: str) -> str:
    """Without case or accents, so that "nicolo" finds Nicolò."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
