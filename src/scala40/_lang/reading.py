"""Cards and moves as people type them, read into numbers and keywords.

Nothing is skipped or guessed: what is unclear raises `UnreadableError`.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from scala40._lang import LANGUAGES
from scala40._lang.messages import quote
from scala40._lang.words import CODES, JOKER_CODE, RANK_LETTERS, Lang

MAX_TEXT = 10_000
MAX_TARGET = 100_000

# Emoji selectors are dropped. Zero-width spaces and the marks that pasting leaves are spaces.
_INVISIBLE = {0xFE0E: "", 0xFE0F: ""} | dict.fromkeys((0xFEFF, 0x2060, *range(0x200B, 0x2010)), " ")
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
    initials: dict[str, int]


class _Piece(NamedTuple):
    gap: str  # what stood before it
    text: str
    word: str  # in lower case


@cache
def _vocabulary(lang: Lang) -> _Vocabulary:
    letters = {name.lower(): rank for rank, name in enumerate(RANK_LETTERS)} | {"1": 0, "t": 9}
    cards = dict.fromkeys(_JOKERS, JOKER_CODE)
    initials = {initial: suit for suit, initial in enumerate(LANGUAGES[lang].suit_letters.lower())}
    for initial, suit in initials.items():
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
    return _Vocabulary(cards, ranks, suits, initials)


def read_cards(text: str, lang: Lang) -> list[int]:
    _check_length(text)
    if lang == "en":
        try:
            return [CODES[word] for word in text.split()]  # as the library writes them
        except KeyError:
            pass
    found = re.findall(_PIECE, text.translate(_INVISIBLE))
    pieces = [_Piece(gap, piece, piece.lower()) for gap, piece in found if piece]
    return list(_cards(pieces, lang))


def read_card(text: str, lang: Lang) -> int:
    cards = read_cards(text, lang)
    if len(cards) != 1:
        raise UnreadableError("one_card_expected", word=quote(text.strip()), count=len(cards))
    return cards[0]


def read_move(text: str, lang: Lang) -> MoveTokens:
    _check_length(text)
    first, *others = text.translate(_INVISIBLE).split() or [""]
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


def _check_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise UnreadableError("text_too_long", limit=MAX_TEXT)


def _keyword(text: str, lang: Lang) -> str | None:
    for language, words in LANGUAGES.items():
        for keyword, word in words.keywords.items():
            if word == text.lower():
                if language != lang:
                    raise _other_language(text, language, LANGUAGES[lang].keywords[keyword])
                return keyword
    return None


def _end(text: str, lang: Lang) -> Literal["low", "high"]:
    keyword = _keyword(text, lang)
    if keyword not in ("low", "high"):
        raise UnreadableError("bad_end", word=quote(text))
    return "low" if keyword == "low" else "high"


def _cards(pieces: list[_Piece], lang: Lang) -> Iterator[int]:
    cards, ranks, suits, initials = _vocabulary(lang)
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
        # Italian's Q is a rank too: "J Q K♠" must not begin with the jack of diamonds.
        elif (
            first.word in ranks
            and second in initials
            and (first.word.isdigit() or second not in ranks)
        ):
            yield 13 * initials[second] + ranks[first.word]
        elif first.word in suits and second in ranks:
            yield 13 * suits[first.word] + ranks[second]
        elif first.word in ranks and second and second not in cards and second not in ranks:
            raise _why_no_card(pieces[at - 1], lang)
        else:
            raise _why_no_card(first, lang)


def _other_half(pieces: list[_Piece], at: int) -> str:
    """The word at this place, if it can belong with the one before it."""
    if at >= len(pieces) or pieces[at].gap.strip():
        return ""
    # In "♥ 7♠" the 7 belongs with the spade that it touches.
    touched = [piece for piece in pieces[at + 1 : at + 2] if not piece.gap]
    if pieces[at].gap and touched and touched[0].word not in _JOKERS:
        return ""
    return pieces[at].word


def _why_no_card(piece: _Piece, lang: Lang) -> UnreadableError:
    word, own = quote(piece.text), _vocabulary(lang)
    if piece.word in own.ranks:
        return UnreadableError("missing_suit", word=word)
    if piece.word in own.suits or piece.word in own.initials:
        return UnreadableError("missing_rank", word=word)
    if piece.word in _KNIGHTS:
        return UnreadableError("no_knights", word=word)
    for other in LANGUAGES:
        # Suit signs are read in every language, and Italian prints them.
        cards, _, _, initials = _vocabulary(other)
        if piece.word in cards:
            return _other_language(word, other, LANGUAGES["it"].card_notation(cards[piece.word]))
        if piece.word in initials:
            return _other_language(word, other, LANGUAGES["it"].suit_signs[initials[piece.word]])
    return UnreadableError("unknown_card", word=word)


def _other_language(word: str, lang: Lang, instead: str) -> UnreadableError:
    return UnreadableError("other_language", word=quote(word), lang=lang, instead=instead)
