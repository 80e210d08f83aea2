"""The library's errors, and the checks on arguments that raise them."""

from collections.abc import Callable, Iterable, Sequence
from operator import index
from typing import Any, TypeVar

from scala40._kernel.rules.seats import MAX_PLAYERS
from scala40._words import languages
from scala40._words.doubts import UnreadableError
from scala40._words.language import Lang, Words
from scala40._words.messages import quote, seats_in, sentence
from scala40._words.players import numbered, printable

_T = TypeVar("_T")
_Error = TypeVar("_Error", bound="Scala40Error")


class Scala40Error(ValueError):
    """The base class of every error with which the library refuses something.

    Two errors of the same class are equal if their codes and details are.
    """

    #: The reason for the refusal, such as ``"not_your_turn"``. Later releases keep every code.
    code: str
    #: The facts of the refusal, as plain JSON data. Cards and melds are in English notation.
    details: dict[str, Any]
    # Which of its code's sentences fits, where the details do not tell. See `about`.
    _topic: str | None = None

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def message(self, lang: Lang = "en", *, names: Sequence[str] | None = None) -> str:
        """The refusal in a sentence, for a player to read."""
        names = names_up_to(names, seats_in(self.details), lang)
        return sentence(self.code, self.details, words_of(lang), names, self._topic)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Scala40Error):
            return NotImplemented
        return (type(self), self.code, self.details) == (type(other), other.code, other.details)

    def __hash__(self) -> int:
        return hash(self.code)

    def __str__(self) -> str:
        return self.message()

    def __repr__(self) -> str:
        facts = "".join(f", {name}={value!r}" for name, value in self.details.items())
        return f"{type(self).__name__}({self.code!r}{facts})"


class NotationError(Scala40Error):
    """The text cannot be read as cards or as a move."""


class MeldError(Scala40Error):
    """The cards do not form a meld, or a card does not fit a meld."""


class RulesError(Scala40Error):
    """An option has a value that is not allowed, or some options do not go together."""


class IllegalMoveError(Scala40Error):
    """The rules do not allow this move now.

    The error can reveal cards in the player's hand, so show it only to that player.
    """


class PositionError(Scala40Error):
    """A position, a seat or a score is one that no game can have."""


class FormatError(Scala40Error):
    """Saved data is damaged, describes something impossible, or comes from a newer release."""


def with_details(error: _Error, **details: object) -> _Error:
    """The same refusal, with more facts about where it arose."""
    return reissued(error, type(error)(error.code, **error.details | details))


def about(topic: str | None, error: _Error) -> _Error:
    """The error, worded for this topic if its code has a sentence for it."""
    error._topic = topic  # noqa: SLF001
    return error


def reissued(old: Scala40Error, new: _Error) -> _Error:
    """A new error that passes on an old one, and so is worded as that was."""
    return about(old._topic, new)  # noqa: SLF001


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    kind = type(value)
    # NumPy's bool, for one, has the name of the type that was wanted.
    found = f"{kind.__module__}.{expected}" if kind.__name__ == expected else kind.__name__
    return TypeError(f"{name} must be {expected}, not {found}")


def check_type(name: str, value: _T, expected: type) -> _T:
    if not isinstance(value, expected):
        raise wrong_type(name, expected.__name__, value)
    return value


def as_int(name: str, value: object) -> int:
    """A plain int, from one of NumPy's or an enum's too. A bool is no number here."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(name, "int", value)
    return int(index(value))


def check_number(
    name: str, value: object, low: int, high: int, error: type[Scala40Error] = PositionError
) -> int:
    number = as_int(name, value)
    if not low <= number <= high:
        raise error("out_of_range", option=name, word=quote(number), low=low, high=high)
    return number


def check_choice(
    name: str, value: object, choices: Sequence[_T], error: type[Scala40Error] = PositionError
) -> _T:
    """The plain choice that equals this value, which may be an enum's member."""
    if value not in choices:
        raise error("bad_choice", option=name, word=quote(value), choices=list(choices))
    return choices[choices.index(value)]


def words_of(lang: Lang) -> Words:
    if check_type("lang", lang, str) not in languages():
        raise NotationError("unknown_language", word=quote(lang))
    return languages()[lang]


def as_names(names: Sequence[str] | None, players: int, lang: Lang, most: int = 0) -> list[str]:
    """A printable name for each seat. One that has none, or a blank one, goes by its number."""
    words, most = words_of(lang), most or players
    shown = [""] * most if names is None else printable_names(names, players, most)
    return [name or numbered(seat, words) for seat, name in enumerate(shown)]


def names_up_to(names: Sequence[str] | None, seats: Iterable[int], lang: Lang) -> list[str]:
    """As `as_names`, where all that is known of the table is that it has these seats."""
    return as_names(names, min(max(seats, default=0) + 1, MAX_PLAYERS), lang, MAX_PLAYERS)


def printable_names(names: Sequence[str], low: int, high: int) -> tuple[str, ...]:
    if isinstance(names, str | bytes) or not isinstance(names, Sequence):
        raise wrong_type("names", "a list with a name for each seat", names)
    if not low <= len(names) <= high:
        raise PositionError("bad_length", count=len(names), low=low, high=high, argument="names")
    return tuple([printable(check_type("each of the names", name, str)) for name in names])


def read(reader: Callable[[str, Lang], _T], text: str, lang: Lang) -> _T:
    """Run one of the readers in `_words`, with the library's own errors."""
    words_of(lang)
    try:
        return reader(check_type("text", text, str), lang)
    except UnreadableError as error:
        raise about(error.topic, NotationError(error.code, **error.details)) from None
