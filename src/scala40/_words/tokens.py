"""Typed text, cut into cards, halves of cards and other words. Nothing is refused here."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from scala40._words import languages
from scala40._words.language import JOKER_CODE, RANK_LETTERS, Lang
from scala40._words.typography import plain

_SEPARATORS = r",;\-()\[\]{}"
_SIGNS = r"♣♦♥♠♧♢♡♤❤*\U0001F0A0-\U0001F0FF"
_JOKERS = ("jk", "*", "\U0001f0bf", "\U0001f0cf", "\U0001f0df")
#: The roles of the words that name cards. They are read in every language.
CARD_ROLES = ("rank", "ranks", "suit", "joker")


class Token(NamedTuple):
    """A card, half of one, or another word. Ranks count from 0, and suits as in `Words`."""

    kind: str  # "card", "joker", "rank", "suit", "unknown", or a word's role
    text: str
    gap: str  # what stood before it
    rank: int | None = None
    suit: int | None = None
    suit_first: bool = False
    stands_for: "Token | None" = None  # of a joker
    plural: bool = False
    copies: int = 0  # as in "two kings"
    article: str = ""  # the role of the one that stood before it
    colour: str = ""
    also: str = ""  # the role of a card that is a word too
    seats: int = 0  # of a player, as bits
    lang: Lang | None = None  # of a word that names no card

    @property
    def names_a_card(self) -> bool:
        """Whether this is a card, though perhaps without its suit."""
        return self.kind in ("card", "joker", "rank")

    @property
    def follows_closely(self) -> bool:
        """Whether nothing but spaces stood before it."""
        return not self.gap.strip()

    @property
    def goes_on_the_list(self) -> bool:
        """Whether this is a card that follows the token before it with no word or comma."""
        return self.names_a_card and self.follows_closely and not self.article

    @property
    def begins_a_part(self) -> bool:
        """Whether punctuation or the end of a line stood before it."""
        return not self.follows_closely or len(f".{self.gap}.".splitlines()) > 1

    @property
    def code(self) -> int:
        """The number of a whole card or of the joker."""
        return JOKER_CODE if self.rank is None or self.suit is None else 13 * self.suit + self.rank

    def in_suit(self, suit: int | None) -> "Token":
        """This token with the suit, if it is a rank that lacks one."""
        lacks_one = self.kind == "rank" and suit is not None
        return self._replace(kind="card", suit=suit) if lacks_one else self


#: What is found when looking past either end of the text.
NOTHING = Token("", "", ",")


class Vocabulary(NamedTuple):
    cards: dict[str, int]
    ranks: dict[str, int]
    suits: dict[str, int]
    initials: dict[str, int]
    plurals: dict[str, int]
    of: set[str]


class Piece(NamedTuple):
    gap: str
    text: str
    word: str  # in lower case


@cache
def vocabulary(lang: Lang) -> Vocabulary:
    letters = {name.lower(): rank for rank, name in enumerate(RANK_LETTERS)} | {"1": 0, "t": 9}
    cards = dict.fromkeys(_JOKERS, JOKER_CODE)
    initials = {
        initial: suit for suit, initial in enumerate(languages()[lang].suit_letters.lower())
    }
    for initial, suit in initials.items():
        for letter, rank in letters.items():
            cards[letter + initial] = cards[initial + letter] = 13 * suit + rank
        # Unicode lists spades first, and has a knight after the jack.
        for rank in range(13):
            cards[chr(0x1F0D1 - 16 * suit + rank + (rank > 10))] = 13 * suit + rank
    suits = {sign: index % 4 for index, sign in enumerate("♣♦♥♠♧♢♡♤")} | {"❤": 2}
    cards |= dict.fromkeys(_listed("joker"), JOKER_CODE)
    ranks, suits = letters | _listed("rank"), suits | _listed("suit")
    return Vocabulary(cards, ranks, suits, initials, _listed("ranks"), set(_listed("of")))


def _listed(role: str) -> dict[str, int]:
    """Every language's words with this role, each with its place in the list."""
    lists = (enumerate(words.spoken[role].split(", ")) for words in languages().values())
    return {name: at for names in lists for at, forms in names for name in forms.split("/")}


def cut(text: str, separators: str = "", signs: str = "") -> list[Piece]:
    """The words and signs of a text. The arguments add to the usual separators and signs."""
    between, alone = rf"\s{_SEPARATORS}{separators}", _SIGNS + signs
    # A joker needs no space beside a sign, so "jk" ends a word.
    piece = rf"(?i)([{between}]*)([{alone}]|jk(?:rs?|s)?\b|jk|(?:(?!jk)[^{between}{alone}])+|$)"
    # Italian's "l'asso" and "dall'8" are two words.
    text = re.sub("(?<=[lL])'", " ", plain(text))
    return [Piece(gap, word, word.lower()) for gap, word in re.findall(piece, text) if word]


def token_at(pieces: list[Piece], at: int, lang: Lang) -> tuple[Token, int]:
    """The token that begins at this piece, and where the next one begins."""
    cards, ranks, suits, initials, plurals, of = vocabulary(lang)
    gap, text, word = pieces[at]
    if word in cards:
        suit, rank = divmod(cards[word], 13)
        is_joker = cards[word] == JOKER_CODE
        return Token("joker", text, gap) if is_joker else Token(
            "card", text, gap, rank, suit
        ), at + 1
    if word in suits:
        if (second := _other_half(pieces, at + 1)) in ranks:
            text = spelled(pieces[at : at + 2])
            return Token("card", text, gap, ranks[second], suits[word], suit_first=True), at + 2
        return Token("suit", text, gap, suit=suits[word]), at + 1
    if word not in ranks:
        kind = "rank" if word in plurals else "unknown"
        return Token(kind, text, gap, plurals.get(word), plural=word in plurals), at + 1
    last = at + 2 if _other_half(pieces, at + 1) in of - initials.keys() else at + 1
    second = _other_half(pieces, last)
    # Italian's Q is a rank too: in "J Q K♠" and in "10 Q di picche" it is no suit.
    is_queen = second in ranks and (not word.isdigit() or _other_half(pieces, last + 1) in of)
    if second in suits or (second in initials and not is_queen):
        suit = suits[second] if second in suits else initials[second]
        return Token("card", spelled(pieces[at : last + 1]), gap, ranks[word], suit), last + 1
    return Token("rank", text, gap, ranks[word]), at + 1


def spelled(parts: Sequence[Piece | Token]) -> str:
    """The text of neighbouring pieces or tokens, to be quoted."""
    text = "".join(part.gap + part.text for part in parts)
    return " ".join(text.removeprefix(parts[0].gap if parts else "").split())


def nth(tokens: list[Token], at: int) -> Token:
    return tokens[at] if 0 <= at < len(tokens) else NOTHING


def _other_half(pieces: list[Piece], at: int) -> str:
    """The word at this place, if it can belong with the one before it."""
    if at >= len(pieces) or pieces[at].gap.strip():
        return ""
    # In "♥ 7♠" the 7 belongs with the spade that it touches.
    touched = [piece for piece in pieces[at + 1 : at + 2] if not piece.gap]
    if pieces[at].gap and touched and touched[0].word not in (*_JOKERS, *"#=&+→?×"):
        return ""
    return pieces[at].word
