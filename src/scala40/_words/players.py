"""The players in a sentence: by name where they have one, and otherwise by number."""

from collections.abc import Iterable, Sequence

from scala40._words.language import Words

_LONGEST_NAME = 60
# The marks that would turn the words around a name backwards, and two that XML forbids.
_UNWANTED = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff")


def numbered(seat: int, words: Words) -> str:
    """What stands in for a name. People count from 1, so seat 0 is "player 1"."""
    return words.phrases["player"].format(seat + 1)


def printable(name: str, longest: int = _LONGEST_NAME) -> str:
    """A name on one line, without the characters that steer a terminal or that XML forbids."""
    from unicodedata import category

    one_line = " ".join(name.split())
    kept = (c for c in one_line if c not in _UNWANTED and category(c) not in ("Cc", "Cs"))
    return " ".join("".join(kept)[:longest].split())


def listed(items: Sequence[str], words: Words) -> str:
    """As in "Anna, Bruno and Carla"."""
    return words.phrases["and"].join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


class Players:
    """Some seats, in the form that a template asks for.

    ``{seat}`` is "il giocatore 1" or "Anna", ``{seat:start}`` begins a sentence, ``{seat:to}`` is
    "al giocatore 1" or "ad Anna", and ``{seat:of}`` is "del giocatore 1" or "di Anna".
    """

    def __init__(self, seats: Iterable[int], names: Sequence[str], words: Words) -> None:
        self._seats, self._names, self._words = tuple(seats), names, words

    def __format__(self, form: str) -> str:
        later = "" if form == "start" else form
        forms = (self._one(seat, later if at else form) for at, seat in enumerate(self._seats))
        return listed(list(forms), self._words)

    def _one(self, seat: int, form: str) -> str:
        phrases, number = self._words.phrases, numbered(seat, self._words)
        name = self._names[seat] if seat in range(len(self._names)) else number
        if name == number:
            return phrases[f"player.{form or 'the'}"].format(seat + 1)
        # A name keeps its own capitals. Its first letter can change the word before it.
        before = phrases.get(f"name.{form}.{name[:1].lower()}") or phrases.get(f"name.{form}")
        return before.format(name) if before else name
