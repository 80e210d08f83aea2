"""The players' names, made safe to print."""

import unicodedata
from collections.abc import Sequence

from scala40._lang.words import Lang
from scala40._values.errors import PositionError, check_type, words_of, wrong_type

_LONGEST_NAME = 60
# These would turn the words around a name backwards.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def as_names(names: Sequence[str] | None, players: int, lang: Lang) -> list[str]:
    """A printable name for each seat. Without names, seat 0 is "player 1"."""
    if names is None:
        return [words_of(lang).phrases["player"].format(seat + 1) for seat in range(players)]
    if isinstance(names, str) or not isinstance(names, Sequence):
        raise wrong_type("names", "a list with a name for each seat", names)
    if len(names) != players:
        raise PositionError("bad_length", count=len(names), low=players, high=players)
    return [_printable(check_type("a name", name, str)) for name in names]


def _printable(name: str) -> str:
    """A name on one line, without the characters that steer a terminal or that XML forbids."""
    kept = (
        char
        for char in " ".join(name.split())
        if unicodedata.category(char) not in ("Cc", "Cs")
        and char not in _DIRECTION_MARKS
        and char not in "\ufffe\uffff"
    )
    return "".join(kept)[:_LONGEST_NAME]
