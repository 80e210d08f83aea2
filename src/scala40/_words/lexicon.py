"""Each language's table of words, and text looked up in it.

A table lists words and phrases by their role, with commas between. It spells them in lower case,
without accents, and with a space for an apostrophe. ``(pick|picks) (|up)`` stands for four of them.
A key of several roles makes a token of each, so Italian's "sul" is "on the". A role may have a
trait after a colon, for `patterns`. Ranks and suits are listed in their order, with slashes
between the names of one. A name that is both a "rank" and "ranks" does not change in the plural.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from unicodedata import normalize

from scala40._words import languages
from scala40._words.language import Lang
from scala40._words.tokens import CARD_ROLES, Piece, Token, cut, spelled, token_at, vocabulary
from scala40._words.typography import plain

#: The role of a word that is a card too, such as "a", begins with this.
_DOUBLE = "card or "
_PUNCTUATION = r"|/.!:…•·°>"
_SIGNS = "#=&+→?"
# Faces and hands. Any other picture might be meant as a suit or as a "no", and is refused.
_SMILEYS = "☺✌✨✅♂♀☕👀👋👌👍👏💪💥💯💩🍾🍷🍺🥂🎉🎊🏆🔥🚀🙈🙌🙏🤞🤝🤦🤷🫡"
_SMILEYS += "⚡⭐🌟💫🎯🥇🏅🎈🎁🎶💃🕺💀👻💤💸💰💨💦🤌🤙🤘🤟🫠🫣🫢🧐🍻🍕🐐"
_SMILEYS += "\U0001f600-\U0001f644\U0001f910-\U0001f92f\U0001f970-\U0001f97a"
_SKIN_TONES = "\U0001f3fb-\U0001f3ff"
_RESPELT = (
    (r"(?<=[^\W\d]{2})'(?=s\b)", ""),  # "Bruno's", and "king's" as phones correct "kings"
    (rf"(?<![0-9ajqk])'|'(?!s\b)|[:;]-?[)(](?=\s*$)|[\"_{_SMILEYS}{_SKIN_TONES}]", " "),
    (r"\bcan t\b", "cant"),  # Otherwise "I can" would be skipped, and the T read as a ten.
    ("[-=]>|➡", "→"),
    (r"(?<=\b[b-il-pr-z])/", " "),  # "w/"
    (r"(?<=[\dajqks♣♦♥♠])x(?=\s*\w)|\b[x×](?=\d)|×", r"×"),
    (r"(?<=\d[cdhsfp])(?=(10|[2-9ajqk])[cdhsfp])|(?<=\b[ajqk][cdhsfp])(?=[\d])", " "),  # "5h6h"
    (r"([b-il-pr-z])\1{2,}", r"\1"),  # "pescooo"
)
# Words in these roles make no move, so to suggest one would lead to the next refusal.
_NEVER_SUGGESTED = ("doubt", "spurn", "have", "let", "aside", "filler")
_Table = dict[str, tuple[str, Lang] | None]


def pieces_of(text: str, lang: Lang, ranks: str) -> list[Piece]:
    """The words of a sentence. ``ranks`` is the pattern of a word that is a row of ranks."""
    text = plain(text)
    for pattern, respelt in _RESPELT:
        text = re.sub(pattern, respelt, text, flags=re.IGNORECASE)
    text = re.sub(ranks, lambda row: " ".join(re.findall("10|.", row[0])), text, flags=re.I)
    found = cut(text, _PUNCTUATION, _SIGNS + "×")
    return [piece._replace(word=_as_listed(piece.word, lang)) for piece in found]


def _as_listed(word: str, lang: Lang) -> str:
    """A phone's "draww" and "attakko" differ from a listed word only as `_sound` allows."""
    if len(word) < 4 or _is_known(word, lang) or spelling(word) in _all_words():
        return word
    return _by_sound(lang).get(_sound(spelling(word)), word)


def _is_known(word: str, lang: Lang) -> bool:
    known = vocabulary(lang)
    return word in _table(lang, False) or word in known.ranks or word in known.suits


def _sound(word: str) -> str:
    """The word with no letter doubled, and with each "k" and "ch" as a "c"."""
    return re.sub(r"(.)\1+", r"\1", re.sub("ch+|k", "c", word))


@cache
def _all_words() -> frozenset[str]:
    phrases = (*_table("en", True), *(word for lang in languages() for word in _single_words(lang)))
    return frozenset(word for phrase in phrases for word in phrase.split())


@cache
def _by_sound(lang: Lang) -> dict[str, str]:
    """The words that name a card or a move. Of those that sound alike, the first is meant."""
    fillers = {word for word, it in _table(lang, False).items() if it and _kind(it[0]) == "filler"}
    return {_sound(word): word for word in _single_words(lang)[::-1] if word not in fillers}


def scan(
    pieces: list[Piece], lang: Lang, names: Mapping[str, int] = {}, *, in_a_hand: bool = False
) -> Iterator[Token]:
    """The tokens of some words. ``names`` has the seats, as bits, that each `spelling` means."""
    table, words = _table(lang, in_a_hand), [spelling(piece.word) for piece in pieces]
    at = 0
    while at < len(pieces):
        token, following = token_at(pieces, at, lang)
        (roles, its_lang), end = _longest(table, pieces, words, at) or (("", lang), at)
        seats, name_end = _player(names, pieces, at)
        if (
            seats
            and name_end >= max(end, following)
            and _is_a_name(token, roles, pieces[at:name_end])
        ):
            yield Token("player", spelled(pieces[at:name_end]), token.gap, seats=seats)
            following = name_end
        elif roles.startswith(_DOUBLE):
            is_double = its_lang == lang and following == at + 1
            yield token._replace(also=roles.removeprefix(_DOUBLE) if is_double else "")
        elif roles and (token.kind == "unknown" or end > max(following, at + 1)):
            yield from _tokens(roles, Token("", spelled(pieces[at:end]), token.gap, lang=its_lang))
            following = end
        else:
            yield token
        at = following


def spelling(word: str) -> str:
    """A word as the tables spell it."""
    return word if word.isascii() else re.sub("[\u0300\u0301]", "", normalize("NFD", word[:99]))


@lru_cache(maxsize=16)
def seats_by_name(names: tuple[str, ...]) -> dict[str, int]:
    """The seats, as bits, that each name, its first word or its possessive may mean."""
    found: dict[str, int] = {}
    for seat, name in enumerate(names):
        words = [
            spelling(piece.word)
            for piece in cut(plain(name).replace("'", " "), _PUNCTUATION, _SIGNS)
        ]
        forms = {" ".join(words), *words[: not words[-1:] or not words[-1].isdigit()]} - {""}
        for form in (*forms, *(form + end for form in forms for end in ("s", "'s"))):
            found[form] = found.get(form, 0) | 1 << seat
        for size in range(1, len(words)):
            found.setdefault(" ".join(words[:size]), 0)  # The beginning of a name.
    return found


def nearest(word: str, lang: Lang) -> str | None:
    """The known word that this one most resembles, if any does."""
    from difflib import get_close_matches

    word, words, table = spelling(word[:30].lower()), languages()[lang], _table(lang, False)
    listed = [it for it in _single_words(lang) if abs(len(it) - len(word)) < 3]
    listed = [it for it in listed if _kind((table.get(it) or ("",))[0]) not in _NEVER_SUGGESTED]
    # The tables list common slips too, so the library's own words come first.
    own = [*words.keywords.values(), *words.ranks, *words.suits]
    found = get_close_matches(word, own, 1, 0.72) or get_close_matches(word, listed, 1, 0.75)
    return found[0] if found else None


@cache
def _single_words(lang: Lang) -> list[str]:
    cards = re.split("[,/] ?", ",".join(languages()[lang].spoken[role] for role in CARD_ROLES))
    table = _table(lang, False).items()
    others = [word for word, meaning in table if meaning and meaning[1] == lang]
    return [word for word in (*cards, *others) if word.isalpha()]


@cache
def _table(lang: Lang, in_a_hand: bool) -> _Table:
    """The roles of every word, with ``None`` for the beginning of a phrase.

    Where two languages share a word, this one has it.
    """
    found: _Table = {}
    for language in sorted(languages(), key=lang.__eq__):
        words = languages()[language]
        for table in words.verbs, words.spoken, words.in_a_hand if in_a_hand else {}:
            for roles in table:
                if roles not in CARD_ROLES:
                    found |= dict.fromkeys(_spelt_out(table[roles]), (roles, language))
    for phrase in list(found):
        while phrase := phrase.rpartition(" ")[0]:
            found.setdefault(phrase)
    return found


def _spelt_out(entries: str) -> Iterator[str]:
    for entry in entries.split(", "):
        forms = [""]
        for at, part in enumerate(re.split("[()]", entry)):
            forms = [
                form + end for form in forms for end in (part.split("|") if at % 2 else [part])
            ]
        yield from (form.strip() for form in forms)


def _longest(
    table: _Table, pieces: list[Piece], words: list[str], at: int
) -> tuple[tuple[str, Lang], int] | None:
    """The meaning of the longest phrase that begins here, and where it ends."""
    found, phrase = None, words[at]
    while phrase in table:
        at += 1
        found = (meaning, at) if (meaning := table[phrase]) else found
        if at == len(pieces) or (pieces[at].gap.strip(" \t") and pieces[at].gap != "-"):
            break
        phrase += " " + words[at]
    return found


def _is_a_name(token: Token, roles: str, pieces: list[Piece]) -> bool:
    """A player may be called Jack, or Rosso. Such a name needs its capital."""
    is_respelt = pieces[0].word != pieces[0].text.lower()
    is_plain = is_respelt or (token.kind == "unknown" and _kind(roles) in ("", "filler"))
    return is_plain or len(pieces) > 1 or pieces[0].text.istitle()


def _player(names: Mapping[str, int], pieces: list[Piece], at: int) -> tuple[int, int]:
    """The seats of the longest name that begins here, and where it ends."""
    found, name = (0, at), ""
    for end, piece in enumerate(pieces[at : at + 4], at + 1):
        name = f"{name} {spelling(piece.text.lower())}".lstrip()
        if name not in names:
            break
        found = (names[name], end) if names[name] else found
    return found


def _kind(role: str) -> str:
    return role.partition(":")[0]


def _tokens(roles: str, token: Token) -> Iterator[Token]:
    if roles in ("jokers", "faces"):
        yield token._replace(kind=roles[:-1], plural=True)
    else:
        for at, role in enumerate(roles.split()):
            kind, _, also = role.partition(":")
            also = "own" if kind in ("i", "my") else also
            yield token._replace(kind=kind, gap="" if at else token.gap, also=also)
