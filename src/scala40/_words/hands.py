"""The cards left in a hand as a scorer types them. Suits cost nothing, so they may be left out."""

import re
from itertools import pairwise
from typing import NamedTuple

from scala40._words.counts import counted
from scala40._words.doubts import Choose, UnreadableError
from scala40._words.fillers import without_fillers
from scala40._words.language import Lang
from scala40._words.lexicon import pieces_of, scan
from scala40._words.messages import quote
from scala40._words.patterns import rewritten, tags
from scala40._words.reading import (
    as_notation,
    check_length,
    one_by_one,
    only_reading,
    why_no_card,
    why_unknown,
)
from scala40._words.tokens import NOTHING, Token, nth, vocabulary

_TWO, _KING = 1, 12
# Digits alone are a score, so a row of ranks such as "KK7" needs a letter.
_ROW_OF_RANKS = r"\b(?!\d+\b|.?jk)(?:10|[2-9ajqk]){2,}(?<!q)\b|\b[ajqk]{3,}\b"
_CARDS = frozenset({"named", "suit"})
_ROLES = _CARDS | {"article", "colour", "shape", "face", "thing", "pair", "times", "from", "to"}
_IDLE = frozenset({"and", "then", "filler", "i", "he", "have", "in", "other", "is"})
_SETS = """
    [set.3|set.4] named listed                  -> -        tris K K K
    [run|meld] rank+!counted break+!dashed      -> *        a run of three
    [run|set|meld] named|suit|from              -> -        a run 5 6 7
    !dashed+rank [dashed+card+spelt] !dashed    -> * / to *  5-8 of hearts
    [thing+!counted|led]                        -> -
    rank|joker [suit+near+!counted]             -> -        two kings in hearts
"""


class Held(NamedTuple):
    """A card in a hand. A rank without a suit has the number of that rank in clubs."""

    code: int
    has_suit: bool = True


def read_hand(text: str, lang: Lang) -> list[Held]:
    """Cards and bare ranks, in the order written."""
    check_length(text)
    if codes := as_notation(text, lang):
        return list(map(Held, codes))
    said = list(scan(pieces_of(text, lang, _ROW_OF_RANKS), lang, in_a_hand=True))
    for at, token in enumerate(said):
        # "-5" and "2.5" are figures, and no cards.
        is_figure = re.search(r"(^|\s)-$", token.gap) or (at and token.gap in (".", ":"))
        if is_figure and token.text.isdigit():
            raise why_no_card(token, lang)
        if tags(token).isdisjoint(_ROLES | _IDLE):
            raise why_unknown(token, lang)
    if len(whose := {it.kind: it for it in said if it.kind in ("i", "he")}) > 1:
        raise why_no_card(whose["he"], lang)  # Two players' hands.
    is_sentence = any(token.plural or tags(token).isdisjoint(_CARDS) for token in said)
    is_sentence |= len(re.findall(r"(?i)(?:^|, )a \w", text)) > 1  # "a 3, a 5"
    idle = ("i", "he", "have", "in", "other", "is")
    tokens = without_fillers([it._replace(kind="filler") if it.kind in idle else it for it in said])

    for token in tokens:
        if token.kind == "doubt":
            raise why_unknown(token, lang)

    # In "2 left, a king and a 5", the first number may say how many cards there are.
    at = next((at for at, it in enumerate(said) if it.kind not in _IDLE), 0)
    after = nth(said, at + 1)
    is_total = nth(said, at).kind == "rank" and (after.kind == "filler" or ":" in after.gap)

    def read(choose: Choose) -> list[Token]:
        found = _queens(tokens, lang, choose)
        if is_total and choose(("total",), 2):
            found.insert(1, Token("thing", "", " "))
        found = counted(found, lang, choose, "sentence" if is_sentence else "hand")
        found = rewritten(found, _SETS, choose=choose)
        totals = [token for token in found if token.kind == "thing" and token.copies]
        cards = one_by_one(_with_sets([token for token in found if token not in totals[:1]]))
        for card, following in pairwise([*cards, NOTHING]):
            is_score = (card.kind, card.text) == ("rank", "1") and following.rank != _TWO
            if is_score or not card.names_a_card:
                raise why_no_card(card, lang)
        if totals and totals[0].copies != len(cards):  # "3 cards: 2, 6, J"
            raise UnreadableError("count_needed", word=quote(totals[0].text))
        if said and not cards:
            raise why_no_card(said[0], lang)
        return cards

    return [Held(card.in_suit(0).code, card.kind != "rank") for card in only_reading(read)]


def bare_rank(word: str) -> Held | None:
    """The rank that this word names by itself. A ``1`` names none: it may be a score."""
    rank = None if word == "1" else vocabulary("en").ranks.get(word.lower())
    return None if rank is None else Held(rank, False)


def _queens(tokens: list[Token], lang: Lang, choose: Choose) -> list[Token]:
    """In Italian, the Q of "7 Q" is both quadri and a queen."""
    found, ranks = [], vocabulary(lang).ranks
    for token in tokens:
        first, _, letter = token.text.lower().rpartition(" ")
        if first.isdigit() and letter in ranks and choose(("queen",), 2):
            found.append(Token("rank", first, token.gap, token.rank))
            token = Token("rank", letter, ",", ranks[letter])
        found.append(token)
    return found


def _with_sets(tokens: list[Token]) -> list[Token]:
    """A "tris di re" is three kings. Any face card costs what a king does."""
    found: list[Token] = []
    for token in tokens:
        shape = nth(found, len(found) - 1)
        if token.kind == "suit" and shape.kind == "card" and not (token.article or token.copies):
            token = shape._replace(suit=token.suit) if token.begins_a_part else token
        if token.kind == "face":
            token = token._replace(kind="rank", rank=_KING)
        if shape.kind in ("set.3", "set.4") and token.names_a_card and not shape.copies:
            found[-1] = token._replace(kind="rank", suit=None, copies=int(shape.kind[-1]))
        else:
            found.append(token)
    return found
