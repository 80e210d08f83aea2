"""The cards left in a hand as a scorer types them. Suits cost nothing, so they may be left out."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from scala40._words import LANGUAGES
from scala40._words.language import JOKER_CODE, RANK_LETTERS, Lang
from scala40._words.reading import MAX_TEXT, UnreadableError, read_cards

# A dash that touches only the word after it is a minus sign, and "-5" is no five.
_BREAK = r"[,;()\[\]{}]|(?<=\S)[-\u2010-\u2015]|[-\u2010-\u2015](?=\s)"
_COUNTS = ("2", "3", "4")


class Held(NamedTuple):
    """A card in a hand. A rank without a suit has the number of that rank in clubs."""

    code: int
    has_suit: bool = True


def read_hand(text: str, lang: Lang) -> list[Held]:
    """Cards and bare ranks, in the order written."""
    if len(text) > MAX_TEXT:
        raise UnreadableError("text_too_long", limit=MAX_TEXT)
    groups = [group.split() for group in re.split(_BREAK, text)]
    try:
        parts = [part for words in groups for part in _parts(words, lang)]
    except UnreadableError as error:
        # A phrase such as "eight to queen of diamonds" has its meaning only as a whole.
        try:
            return list(map(Held, read_cards(text, lang)))
        except UnreadableError:
            raise error from None
    one, other = ([held for part in parts for held in part[way]] for way in (0, -1))
    if one != other:
        raise UnreadableError("ambiguous_hand", readings=[_spell(one), _spell(other)])
    return one


def bare_rank(word: str) -> Held | None:
    """The rank that this word names by itself. A ``1`` names none: it may be a score."""
    return _ranks().get(word.lower())


@cache
def _ranks() -> dict[str, Held]:
    spellings = (RANK_LETTERS, *(words.ranks for words in LANGUAGES.values()))
    return {
        name.lower(): Held(rank, False) for names in spellings for rank, name in enumerate(names)
    }


def _parts(words: list[str], lang: Lang) -> Iterator[list[list[Held]]]:
    """For each card, or word of several cards, the one or two ways to read it."""
    at = 0
    while at < len(words):
        rank, following = bare_rank(words[at]), "".join(words[at + 1 : at + 2])
        card, length = _card_in_words(words, at, lang)
        if rank and card and (second := bare_rank(following)):
            # In Italian, Q is both the queen and quadri. A suit after it settles which.
            if _card_in_words(words, at + 1, lang)[0]:
                yield [[rank]]
                length = 1
            else:
                yield [[card], [rank, second]]
        elif card:
            yield [[card]]
        elif rank and not _may_count(rank, following, lang):
            yield [[rank]]
        else:
            yield [list(map(Held, read_cards(words[at], lang)))]
        at += length


def _card_in_words(words: list[str], at: int, lang: Lang) -> tuple[Held | None, int]:
    """The card of two or three words that begins here, and how many words to move on by."""
    for length in 2, 3:
        if at + length <= len(words) and len(codes := _codes(words[at : at + length], lang)) == 1:
            return Held(codes[0]), length
    return None, 1


def _may_count(rank: Held, following: str, lang: Lang) -> bool:
    """Italian "due re" may be two kings, and "2 jolly" two jokers."""
    if RANK_LETTERS[rank.code] not in _COUNTS or following.upper() in (*RANK_LETTERS, "JK"):
        return False
    if not following.isalpha() or following.lower() in LANGUAGES["en"].ranks:
        return False
    return bare_rank(following) is not None or _codes([following], lang) == [JOKER_CODE]


def _codes(words: list[str], lang: Lang) -> list[int]:
    try:
        return read_cards(" ".join(words), lang)
    except UnreadableError:
        return []


def _spell(hand: list[Held]) -> str:
    notation = LANGUAGES["en"].card_notation
    return " ".join(notation(code) if suited else RANK_LETTERS[code] for code, suited in hand)
