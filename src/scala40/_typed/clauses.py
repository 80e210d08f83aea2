"""A typed turn, cut into clauses: a verb, and the words up to the next one."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from scala40._words import LANGUAGES
from scala40._words.language import RANK_LETTERS, Lang
from scala40._words.messages import quote
from scala40._words.reading import UnreadableError, check_length, other_language, why_no_card
from scala40._words.tokens import Piece, Token, cut, nth, spelled, token_at
from scala40._words.typography import plain

VERBS = ("draw", "take", "deal", "lay", "add", "put", "swap", "discard")
ENDS = ("low", "high")

_PUNCTUATION = r"|+/.!?:…•·°>"
_SIGNS = "#=&→"
# Faces and hands. Any other picture might be meant as a suit or as a "no", and is refused.
_SMILEYS = "☺✌👋👌👍👏💪🎉🙏\U0001f600-\U0001f644\U0001f910-\U0001f92f\U0001f970-\U0001f97a"
_SKIN_TONES = "\U0001f3fb-\U0001f3ff"
_RESPELT = (
    (rf"(?i)(?<![0-9ajqk])'|'(?!s\b)|[\"_{_SMILEYS}{_SKIN_TONES}]", " "),
    ("[-=]>", "→"),
)
_LONGEST_PHRASE = 7
_DOUBLE = "card or "


class Clause(NamedTuple):
    verb: Token
    tokens: list[Token]


class _Meaning(NamedTuple):
    role: str
    lang: Lang
    rank: int | None = None


def clauses(text: str, lang: Lang) -> list[Clause]:
    """The clauses of a turn. Words that add nothing are gone, and each "and" is a comma."""
    check_length(text)
    text = plain(text)
    for pattern, respelt in _RESPELT:
        text = re.sub(pattern, respelt, text)
    tokens = _without_fillers(list(_scan(cut(text, _PUNCTUATION, _SIGNS), lang)))
    if nth(tokens, 0).kind not in VERBS:
        raise UnreadableError("unknown_move", word=quote(nth(tokens, 0).text))
    found: list[Clause] = []
    for at, token in enumerate(tokens):
        if token.kind == "unknown":
            raise _why_unknown(token, found[-1], lang)
        if _names_the_pile(tokens, at):
            found[-1].tokens.append(token._replace(kind="pile"))
        elif token.kind in VERBS:
            found.append(Clause(token, []))
        else:
            found[-1].tokens.append(token)
    return found


def other_role(token: Token, lang: Lang) -> str:
    """The role, if any, of a card that is also another word, as "a" is in both languages."""
    meaning = _meanings(lang).get(token.text.lower())
    if meaning and meaning.lang == lang and token.kind in ("card", "rank"):
        return meaning.role.removeprefix(_DOUBLE)
    return ""


@cache
def _meanings(lang: Lang) -> dict[str, _Meaning]:
    """Each word and phrase of any language. Where two share one, this language has it."""
    found = {
        f"{name.lower()}'s": _Meaning("ranks", lang, at) for at, name in enumerate(RANK_LETTERS)
    }
    for language in sorted(LANGUAGES, key=lang.__eq__):
        for role, words in LANGUAGES[language].typed.items():
            for at, forms in enumerate(words.split(", ")):
                meaning = _Meaning(role, language, at if role == "ranks" else None)
                found |= dict.fromkeys(forms.split("/"), meaning)
    return found


def _scan(pieces: list[Piece], lang: Lang) -> Iterator[Token]:
    at = 0
    while at < len(pieces):
        token, following = token_at(pieces, at, lang)
        meaning, length = _phrase_at(pieces, at, lang)
        is_word = meaning and not meaning.role.startswith(_DOUBLE)
        if meaning and is_word and (length > 1 or token.kind == "unknown"):
            text, following = spelled(pieces[at : at + length]), at + length
            token = Token(meaning.role, text, token.gap, meaning.rank)
            if meaning.lang != lang:
                _check_language(token, meaning.lang, lang)
        elif token.kind == "unknown" and token.text.isdigit():
            token = token._replace(kind="number")
        yield token
        at = following


def _phrase_at(pieces: list[Piece], at: int, lang: Lang) -> tuple[_Meaning | None, int]:
    """The meaning of the longest phrase that begins here, and its number of words."""
    words: list[str] = []
    longest: tuple[_Meaning | None, int] = None, 0
    for piece in pieces[at : at + _LONGEST_PHRASE]:
        if words and piece.gap.strip(" \t"):
            break
        words.append(piece.word)
        if meaning := _meanings(lang).get(" ".join(words)):
            longest = meaning, len(words)
    return longest


def _check_language(token: Token, its_lang: Lang, lang: Lang) -> None:
    """The words of the notation belong to one language, since they show how to read ``7C``."""
    if token.kind in (*VERBS, *ENDS):
        instead = LANGUAGES[lang].typed[token.kind].partition(", ")[0]
        raise other_language(token.text, its_lang, instead)


def _without_fillers(tokens: list[Token]) -> list[Token]:
    kept: list[Token] = []
    gap = ""
    for at, token in enumerate(tokens):
        after = nth(tokens, at + 1)
        gap += token.gap
        # Italian's "prima prendo, dopo calo" names no end of a run.
        tells_when = token.kind in ENDS and after.kind in VERBS and not after.begins_a_part
        if token.kind in ("and", "then") or (tells_when and (gap.strip() or not kept)):
            gap += ","
        elif token.kind == "of" and (after.kind in VERBS or not after.kind):
            raise UnreadableError("unexpected_word", word=quote(token.text))
        elif token.kind not in ("the", "of", "filler"):
            kept.append(token._replace(gap=gap))
            gap = ""
    return kept


def _names_the_pile(tokens: list[Token], at: int) -> bool:
    """In "take discard" and "take from discard" the last word is no verb."""
    before, after = nth(tokens, at - 1), nth(tokens, at + 1)
    has_no_card = not (after.names_a_card and after.follows_closely)
    follows_take = before.kind == "from" or (before.kind in ("take", "draw") and has_no_card)
    return tokens[at].kind == "discard" and tokens[at].follows_closely and follows_take


def _why_unknown(token: Token, clause: Clause, lang: Lang) -> UnreadableError:
    error = why_no_card(token, lang)
    if error.code == "unknown_card" and clause.verb.kind in ("draw", "take", "deal"):
        return UnreadableError("unexpected_word", word=quote(token.text))
    return error
