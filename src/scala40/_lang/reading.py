"""Cards and moves as people type them, read into numbers and keywords.

Nothing is skipped or guessed: what is unclear raises `UnreadableError`.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from scala40._lang import LANGUAGES
from scala40._lang.messages import quote
from scala40._lang.words import JOKER_CODE, RANK_LETTERS, Lang

MAX_TEXT = 10_000
MAX_TARGET = 100_000

_INVISIBLE = {0xFE0E: None, 0xFE0F: None, 0xFEFF: " ", 0x200B: " ", 0x2060: " "}
_SEPARATORS = r",;\-\u2010-\u2015()\[\]{}"
_SIGNS = r"♣♦♥♠♧♢♡♤❤*\U0001F0A0-\U0001F0FF"
# A joker needs no space beside a sign, so "jk" ends a word.
_PIECE = rf"(?i)([\s{_SEPARATORS}]*)([{_SIGNS}]|jk|(?:(?!jk)[^\s{_SEPARATORS}{_SIGNS}])+|$)"
_JOKERS = ("jk", "joker", "jolly", "matta", "*", "\U0001f0bf", "\U0001f0cf", "\U0001f0df")
_KNIGHTS = ("\U0001f0ac", "\U0001f0bc", "\U0001f0cc", "\U0001f0dc")
_OF = ("of", "di")


class UnreadableError(Exception):
    """Carries a code and details up to the floor that has the library's errors."""

    def __init__(self, code: str, **details: object) -> None:
        self.code = code
        self.details = details


class MoveTokens(NamedTuple):
    verb: str
    cards: list[int]
    target: int = 0
    end: Literal["low", "high"] | None = None


class _Vocabulary(NamedTuple):
    cards: dict[str, int]
    ranks: dict[str, int]
    suits: dict[str, int]


class _Piece(NamedTuple):
    gap: str  # what stood before it
    text: str
    word: str  # in lower case


@cache
def _vocabulary(lang: Lang) -> _Vocabulary:
    letters = {name.lower(): rank for rank, name in enumerate(RANK_LETTERS)} | {"1": 0, "t": 9}
    cards = dict.fromkeys(_JOKERS, JOKER_CODE)
    for suit, initial in enumerate(LANGUAGES[lang].suit_letters.lower()):
        for letter, rank in letters.items():
            cards[letter + initial] = cards[initial + letter] = 13 * suit + rank
        # Unicode lists spades first, and has a knight after the jack.
        for rank in range(13):
            cards[chr(0x1F0D1 - 16 * suit + rank + (rank > 10))] = 13 * suit + rank
    ranks = letters | {"regina": 11}
    suits = {sign: index % 4 for index, sign in enumerate("♣♦♥♠♧♢♡♤")} | {"❤": 2}
    for words in LANGUAGES.values():
        ranks |= {name: rank for rank, name in enumerate(words.ranks)}
        suits |= {name: suit for suit, name in enumerate(words.suits)}
    return _Vocabulary(cards, ranks, suits)


def read_cards(text: str, lang: Lang) -> list[int]:
    pieces = [
        _Piece(gap, piece, piece.lower()) for gap, piece in re.findall(_PIECE, _tidy(text)) if piece
    ]
    return list(_cards(pieces, lang))


def read_card(text: str, lang: Lang) -> int:
    cards = read_cards(text, lang)
    if len(cards) != 1:
        raise UnreadableError("one_card_expected", word=quote(text.strip()), count=len(cards))
    return cards[0]


def read_move(text: str, lang: Lang) -> MoveTokens:
    first, *others = _tidy(text).split() or [""]
    verb = _keyword(first, lang)
    if verb in ("draw", "take", "deal"):
        if others:
            raise UnreadableError("unexpected_word", word=quote(others[0]))
        return MoveTokens(verb, [])
    if verb == "lay":
        return MoveTokens(verb, read_cards(" ".join(others), lang))
    if verb == "discard":
        return MoveTokens(verb, [read_card(" ".join(others), lang)])
    if verb not in ("add", "swap"):
        raise UnreadableError("unknown_move", word=quote(first))
    end = None
    if verb == "add" and len(others) > 2 and others[-1].isalpha() and others[-2].isdigit():
        end = _end(others.pop(), lang)
    # Split on spaces alone, so that "-1" is refused and not read as a hyphen and a 1.
    target = others.pop() if others else ""
    if not re.fullmatch("[0-9]{1,6}", target) or int(target) > MAX_TARGET:
        raise UnreadableError("bad_target", word=quote(target))
    return MoveTokens(verb, [read_card(" ".join(others), lang)], int(target), end)


def _tidy(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise UnreadableError("text_too_long", limit=MAX_TEXT)
    return text.translate(_INVISIBLE)


def _keyword(text: str, lang: Lang) -> str | None:
    for language, words in LANGUAGES.items():
        for keyword, word in words.keywords.items():
            if word == text.lower():
                if language != lang:
                    raise UnreadableError("other_language", word=quote(text), lang=language)
                return keyword
    return None


def _end(text: str, lang: Lang) -> Literal["low", "high"]:
    keyword = _keyword(text, lang)
    if keyword not in ("low", "high"):
        raise UnreadableError("bad_end", word=quote(text))
    return "low" if keyword == "low" else "high"


def _cards(pieces: list[_Piece], lang: Lang) -> Iterator[int]:
    cards, ranks, suits = _vocabulary(lang)
    at = 0
    while at < len(pieces):
        first = pieces[at]
        at += 1
        if first.word in cards:
            yield cards[first.word]
            continue
        if first.word in ranks and _other_half(pieces, at) in _OF:
            at += 1
        second = _other_half(pieces, at)
        at += 1
        if first.word in ranks and second in suits:
            yield 13 * suits[second] + ranks[first.word]
        elif first.word in suits and second in ranks:
            yield 13 * suits[first.word] + ranks[second]
        elif first.word in ranks and second and not _is_known(second, lang):
            raise _why_no_card(pieces[at - 1], lang)
        else:
            raise _why_no_card(first, lang)


def _other_half(pieces: list[_Piece], at: int) -> str:
    """The word at this place, if it can belong with the one before it."""
    if at >= len(pieces) or pieces[at].gap.strip():
        return ""
    # In "♥ 7♠" the 7 belongs with the spade that it touches.
    if pieces[at].gap and at + 1 < len(pieces) and not pieces[at + 1].gap:
        return ""
    return pieces[at].word


def _is_known(word: str, lang: Lang) -> bool:
    return any(word in table for table in _vocabulary(lang)) or len(word) == 1


def _why_no_card(piece: _Piece, lang: Lang) -> UnreadableError:
    word = quote(piece.text)
    if piece.word in _vocabulary(lang).ranks:
        return UnreadableError("missing_suit", word=word)
    if piece.word in _vocabulary(lang).suits:
        return UnreadableError("missing_rank", word=word)
    if piece.word in _KNIGHTS:
        return UnreadableError("no_knights", word=word)
    for other in LANGUAGES:
        if piece.word in _vocabulary(other).cards:
            return UnreadableError("other_language", word=word, lang=other)
    return UnreadableError("unknown_card", word=word)
