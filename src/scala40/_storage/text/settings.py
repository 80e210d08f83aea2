"""What a match is set up with, written and read: its rules, its seed and its dealer."""

import re
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import unquote

from scala40._match.seeds import as_any_seed
from scala40._storage.text.parts import Part
from scala40._storage.text.wording import Wording
from scala40._values.rules import OPTIONS, PRESETS, Rules, rules_of
from scala40._words.messages import quote

# All but letters, digits, and the one hyphen, dot or underscore that joins two of them.
_UNSAFE_IN_SEED = re.compile(r"[^\w.-]|(?<![^\W_])[_.-]|[_.-](?![^\W_])", re.ASCII)
# All but letters and a little punctuation. The reader would straighten the one letter named here.
_UNSAFE_IN_NAME = re.compile(r"[^\w '.-]|ʼ")
_EMPTY = "%"


def write_rules(rules: Rules, wording: Wording) -> str:
    """The nearest preset, unless it is the standard one, and the options that differ from it."""
    values = {name: str(getattr(rules, name)) for name in OPTIONS}
    changes = {
        preset: [name for name in OPTIONS if getattr(rules, name) != getattr(base, name)]
        for preset, base in zip(PRESETS, map(Rules.preset, PRESETS), strict=True)
    }
    nearest = min(changes, key=lambda preset: len(changes[preset]))
    # A choice keeps its own name, and only these three values are words of the language.
    spoken = {value: wording.words[value] for value in ("True", "False", "None")}
    options = [f"{name}={spoken.get(values[name], values[name])}" for name in changes[nearest]]
    return " ".join(options if nearest == "standard" else [nearest, *options])


def read_rules(part: Part) -> Rules:
    words = "=".join(side.strip() for side in part.rest().split("=")).replace(",", " ").split()
    options = [word.partition("=")[::2] if "=" in word else ("preset", word) for word in words]
    if stray := [word for word in words[1:] if "=" not in word]:
        raise part.error("extra_word", word=quote(stray[0]))
    with part.blamed():
        return rules_of(options)


def write_seed(seed: str | None) -> str:
    """One word of ASCII. A game in a search tree has no seed."""
    return "" if seed is None else _escaped(seed, _UNSAFE_IN_SEED)


def read_seed(part: Part) -> str:
    with part.blamed():
        return as_any_seed(_unescaped(part.word(), part))


def write_names(names: Sequence[str] | None) -> str:
    return ", ".join(_escaped(name, _UNSAFE_IN_NAME) for name in names or ())


def read_names(part: Part) -> list[str] | None:
    return [_unescaped(item.text, part) for item in part.items()] or None


def _escaped(text: str, unsafe: re.Pattern[str]) -> str:
    """With escapes as in a URL."""

    def escape(found: re.Match[str]) -> str:
        return "%" + found[0].encode(errors="surrogatepass").hex("%").upper()

    return unsafe.sub(escape, text) or _EMPTY


def _unescaped(word: str, part: Part) -> str:
    if word == _EMPTY:
        return ""
    with suppress(UnicodeDecodeError):
        if not re.search("%(?![0-9A-Fa-f]{2})", word):
            return unquote(word, errors="surrogatepass")
    raise part.error("bad_escape", word=quote(word))


def write_dealer(dealer: int, players: int, wording: Wording) -> str:
    return "" if dealer == players - 1 else wording.seat(dealer)


def read_dealer(part: Part, players: int) -> int:
    return part.seat(players) if part else players - 1
