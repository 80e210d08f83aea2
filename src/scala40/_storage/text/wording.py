"""The pieces of a text, as one language writes them."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from scala40._values.cards import Card
from scala40._values.errors import words_of
from scala40._words.language import Lang

#: Every text begins with this name, a slash and the number of its format.
MARK = "scala40"
FORMAT = 1
KINDS = ("view", "game", "record", "transcript")

#: What follows each key, by the key's English name. A key with nothing to say is not written.
Said = dict[str, str]


class Wording(NamedTuple):
    lang: Lang
    keys: Mapping[str, str]
    words: Mapping[str, str]

    def mark(self, kind: str) -> str:
        return f"{MARK}/{FORMAT} {self.words[kind]}"

    def parts(self, said: Said) -> list[str]:
        return [f"{self.keys[key]} {text}" for key, text in said.items() if text]

    def begins_with_seat(self, text: str) -> bool:
        """Whether the first word is meant for a player."""
        return bool(re.match(rf"(?i){self.words['player']}[0-9]", text))

    def seat(self, seat: int) -> str:
        return f"{self.words['player']}{seat + 1}"

    def viewer(self, seat: int | None) -> str:
        return self.words["spectator"] if seat is None else self.seat(seat)

    def seats(self, seats: Iterable[int]) -> str:
        return " ".join(map(self.seat, seats))

    def cards(self, cards: Iterable[Card | None]) -> str:
        return " ".join(card.notation(self.lang) for card in cards if card is not None)


def figures(*numbers: int) -> str:
    """These numbers, or nothing if all are zero."""
    return " ".join(map(str, numbers)) if any(numbers) else ""


def wording_of(lang: Lang) -> Wording:
    words = words_of(lang)
    return Wording(lang, words.text_keys, words.text_words)
