"""A text cut into its parts. Each part is a key and its words, and knows where it stood."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain
from typing import TypeVar

from scala40._storage.node import MAX_NUMBER
from scala40._storage.text.wording import FORMAT, KINDS, MARK, Wording, wording_of
from scala40._values.cards import Card, parse_cards
from scala40._values.places import Place
from scala40._values.rules import Rules
from scala40._values.seats import Seats, with_partners
from scala40._words import languages
from scala40._words.english.text import EMOJI
from scala40._words.messages import quote
from scala40._words.typography import plain

_T = TypeVar("_T")

#: Room for the longest seed, with twelve characters for each of its own.
MAX_PART = 20_000

_FENCE = re.compile(r"```[a-z]*\s*")
_QUOTED = re.compile(r"[\s>]*")
_BEGINNING = re.compile(rf"(?i)(?:^|;)\s*({MARK}/[0-9]+)")

#: A line's number, from 1, and what it says.
Line = tuple[int, str]


def lines_of(text: str) -> Iterator[Line]:
    """The lines that say something, without comments and what editors and chats have added."""
    marks: list[str] = []
    for number, written in enumerate(text.splitlines(), 1):
        line = written.partition("#")[0]
        if not line or _FENCE.fullmatch(line.removeprefix("\ufeff").lstrip()):
            continue
        # Backticks mark code in a chat, and Ctrl-Z ends a DOS file.
        line = _QUOTED.sub("", plain(re.sub("[`\x1a]", " ", line)), count=1).rstrip()
        for name, sign in EMOJI.items():
            line = line.replace(name, sign)
        marks += _BEGINNING.findall(line)
        if len(marks) > 1:
            raise Place("", number).error("several_texts", word=quote(marks[1]))
        if line:
            yield number, line


def without_title(lines: Iterator[Line], wording: Wording) -> Iterator[Line]:
    """What stands above the mark is left out, unless it could be meant as part of the text."""
    title = []
    for number, line in lines:
        if _BEGINNING.match(line):
            return chain([(number, line)], lines)
        title.append((number, line))
        is_part = ";" in line or first_word(line)[0].lower() in wording.keys.values()
        if is_part or wording.begins_with_seat(line):
            break
    return iter(title[-1:])


def first_word(text: str) -> tuple[str, str]:
    """The first word and the rest. A colon or an equals sign may stand between them."""
    word, *rest = re.split(r"\s*[:=]\s*|\s+", text.strip(), maxsplit=1)
    return word, "".join(rest)


class Part(Place):
    """The words after a key, which are used up as they are read."""

    line: int

    def __init__(self, wording: Wording, line: int, key: str, text: str) -> None:
        super().__init__(key, line)
        self.wording, self.text = wording, text.strip()

    def __bool__(self) -> bool:
        return bool(self.text)

    def check_length(self) -> None:
        if len(self.text) > MAX_PART:
            raise self.error("text_too_long", limit=MAX_PART)

    def rest(self) -> str:
        text, self.text = self.text, ""
        return text

    def word(self) -> str:
        if not self:
            raise self.error("missing_word")
        word, *rest = self.text.split(maxsplit=1)
        self.text = "".join(rest)
        return word

    def end(self) -> None:
        if self:
            raise self.error("extra_word", word=quote(self.word()))

    def items(self, low: int = 0, high: int = MAX_NUMBER) -> list[Part]:
        """The pieces between commas. The caller reads each to its end."""
        pieces = self.rest().split(",") if self else []
        if not low <= len(pieces) <= high:
            raise self.error("bad_length", count=len(pieces), low=low, high=high)
        return [Part(self.wording, self.line, self.path, piece) for piece in pieces]

    def choice(self, choices: Mapping[str, _T]) -> _T:
        word = self.word()
        for choice, meaning in choices.items():
            if choice.lower() == word.lower():
                return meaning
        raise self.error("bad_word", word=quote(word), choices=list(choices))

    def keyword(self, *names: str) -> str:
        return self.choice({self.wording.words[name]: name for name in names})

    def number(self, low: int = 0, high: int = MAX_NUMBER) -> int:
        word = self.word()
        if not re.fullmatch("[+-]?[0-9]+", word):
            raise self.error("wrong_kind", expected="number", word=f'"{quote(word)}"')
        if len(word) > 20 or not low <= int(word) <= high:
            raise self.error("bad_number", word=quote(word), low=low, high=high)
        return int(word)

    def count(self, high: int = MAX_NUMBER) -> int:
        """A number that is left out when it is zero."""
        return self.number(0, high) if self else 0

    def seat(self, players: int) -> int:
        return self.choice({self.wording.seat(seat): seat for seat in range(players)})

    def viewer(self, players: int) -> int | None:
        return self.choice({self.wording.viewer(seat): seat for seat in (*range(players), None)})

    def sides(self, players: int, rules: Rules) -> Seats:
        seats = set()
        while self:
            seats.add(self.seat(players))
        return with_partners(seats, rules)

    def card(self) -> Card | None:
        with self.blamed():
            return Card.parse(self.rest(), self.wording.lang) if self else None

    def cards(self) -> tuple[Card, ...]:
        with self.blamed():
            return parse_cards(self.rest(), self.wording.lang)


class Parts:
    """The parts of a position or of a record's header, by the English names of their keys."""

    def __init__(self, head: Part, lines: Iterable[Line]) -> None:
        self.head, self.wording = head, head.wording
        self._found: dict[str, Part] = {}
        self._asked: set[str] = set()
        names = {word: name for name, word in self.wording.keys.items()}
        for number, text in lines:
            word, rest = first_word(text)
            if (name := names.get(word.lower())) is None:
                raise Place("", number).error("unknown_key", word=quote(word))
            if name in self._found:
                raise Place("", number).error("duplicate_key", word=quote(word))
            part = self._found[name] = Part(self.wording, number, word.lower(), rest)
            if not part:
                raise part.error("missing_word")
            if name != "sheet":
                part.check_length()

    def __contains__(self, name: str) -> bool:
        return name in self._found

    def __getitem__(self, name: str) -> Part:
        """A part that was left out has no words."""
        self._asked.add(name)
        return self._found.get(
            name, Part(self.wording, self.head.line, self.wording.keys[name], "")
        )

    def needed(self, name: str) -> Part:
        if name not in self:
            raise self.head.error("missing_key", key=self[name].path)
        return self[name]

    def end(self) -> None:
        """Refuse whatever has not been read."""
        self.head.end()
        for name, part in self._found.items():
            if name not in self._asked:
                raise Place("", part.line).error("unknown_key", word=part.path)
            part.end()


def pieces_of(lines: Iterable[Line], keys: Collection[str] | None = None) -> Iterator[Line]:
    """What stands between semicolons and line ends.

    With ``keys``, a line that begins with none of them carries on the one before: it was wrapped.
    """
    start, held = 1, list[str]()
    for number, line in lines:
        for found in re.finditer(r"[^;\s][^;]*", line):
            carries_on = keys is not None and held and not found.start()
            if not carries_on or first_word(found[0])[0].lower() in (keys or ()):
                if held:
                    yield start, " ".join(held)
                start, held = number, []
            held.append(found[0])
        if held and line.endswith(";"):
            yield start, " ".join(held)
            held = []
    if held:
        yield start, " ".join(held)


def head_of(line: Line | None, kind: str, wording: Wording) -> Part:
    """What follows the mark and the kind, once those are known to be right."""
    number, text = line or (1, "")
    head, (mark, rest) = Part(wording, number, "", ""), first_word(text)
    if not (found := re.fullmatch(rf"(?i){MARK}/([1-9][0-9]{{0,8}})", mark)):
        raise head.error("missing_mark", word=quote(mark), mark=wording.mark(kind))
    if int(found[1]) > FORMAT:
        raise head.error("newer_format", format=int(found[1]), supported=FORMAT)
    # 7C is a club in English and a heart in Italian, so the language is never guessed.
    word = first_word(rest)[0]
    for other in map(wording_of, languages()):
        if other != wording and word.lower() in (other.words[each] for each in KINDS):
            raise head.error("text_in_other_language", word=quote(word), lang=other.lang)
    head.text = rest
    head.keyword(kind)
    return head
