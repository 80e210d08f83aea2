"""The library's errors, and the checks on arguments that raise them."""

from collections.abc import Callable
from typing import Any, TypeVar

from scala40._lang import LANGUAGES
from scala40._lang.messages import quote, sentence
from scala40._lang.reading import UnreadableError
from scala40._lang.words import Lang, Words

_T = TypeVar("_T")


class Scala40Error(ValueError):
    """Something that the library refuses: a code, the facts, and a sentence."""

    #: Stable across releases, so programs can act on it.
    code: str
    #: The facts, as plain JSON data. Cards and melds are in English notation.
    details: dict[str, Any]

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def message(self, lang: Lang = "en") -> str:
        """The refusal in a sentence, for a player to read."""
        return sentence(self.code, self.details, words_of(lang))

    def __str__(self) -> str:
        return self.message()

    def __repr__(self) -> str:
        facts = "".join(f", {name}={value!r}" for name, value in self.details.items())
        return f"{type(self).__name__}({self.code!r}{facts})"


class NotationError(Scala40Error):
    """Text that is no card or move."""


class MeldError(Scala40Error):
    """Cards that are no meld, or a card that a meld does not take."""


class RulesError(Scala40Error):
    """Options that are out of range or do not go together."""


class IllegalMoveError(Scala40Error):
    """A move that the rules refuse. It can tell of the hand, so show it to its player alone."""


class PositionError(Scala40Error):
    """A position, a seat or a score that no game can have."""


class FormatError(Scala40Error):
    """Saved data that is damaged, impossible, or from a newer release."""


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def check_type(name: str, value: _T, expected: type) -> _T:
    """Return the value if it has this type. A bool is no int here."""
    if not isinstance(value, expected) or (expected is int and isinstance(value, bool)):
        raise wrong_type(name, expected.__name__, value)
    return value


def words_of(lang: Lang) -> Words:
    if check_type("lang", lang, str) not in LANGUAGES:
        raise NotationError("unknown_language", word=quote(lang))
    return LANGUAGES[lang]


def read(reader: Callable[[str, Lang], _T], text: str, lang: Lang) -> _T:
    """Run one of floor 0's readers, with the library's own errors."""
    words_of(lang)
    try:
        return reader(check_type("text", text, str), lang)
    except UnreadableError as error:
        raise NotationError(error.code, **error.details) from None
