"""The words of a typed turn, each with its role. One that could change the meaning is refused."""

from collections.abc import Sequence

from scala40._words import LANGUAGES
from scala40._words.counts import without_fillers
from scala40._words.doubts import UnreadableError
from scala40._words.language import Lang
from scala40._words.lexicon import pieces_of, scan, seats_by_name
from scala40._words.patterns import ENDS, VERBS, tags
from scala40._words.reading import check_length, other_language, why_unknown
from scala40._words.tokens import Token

#: How many cards a turn can name: a hand, and a freed joker for each card in it.
MAX_CARDS = 30
_OF_A_CARD = frozenset({"named", "article", "suit", "colour", "owner", "person", "is", "thing"})
_KEYWORDS = {"open": "lay", "put": "add", "drop": "discard"}
_ROW_OF_RANKS = r"\b(?!.?jk)(?:10|[2-9ajqk]){3,}(?=[cdhsfp]?\b)"


def words_of_a_turn(text: str, lang: Lang, names: Sequence[str]) -> list[Token]:
    check_length(text)
    tokens: list[Token] = []
    said = list(scan(pieces_of(text, _ROW_OF_RANKS), lang, seats_by_name(tuple(names))))
    for token in without_fillers(said):
        # The words of the notation belong to one language, since they show how to read "7C".
        is_foreign = token.lang not in (None, lang) and token.kind in (
            *VERBS,
            *ENDS,
            "let",
            "leave",
        )
        instead = LANGUAGES[lang].keywords.get(_KEYWORDS.get(token.kind, token.kind))
        if is_foreign and token.lang and instead:
            raise other_language(token.text, token.lang, instead)
        if token.kind == "unknown" and token.text.isdigit():
            token = token._replace(kind="number")
        elif token.kind == "is" and not tokens:  # It begins a question.
            raise why_unknown(token._replace(kind="doubt"), lang, is_first=True)
        elif is_foreign or token.kind in ("unknown", "doubt"):
            raise why_unknown(token, lang, is_first=not any(it.kind in VERBS for it in tokens))
        elif token.also and text.isupper():  # Then a capital A is no sign of an ace.
            token = token._replace(text=token.text.lower())
        if len(tokens) == 5 * MAX_CARDS:
            raise UnreadableError("too_many_cards", limit=MAX_CARDS)
        tokens.append(token if tokens else token._replace(gap=","))
    # "King, please" may be a move, but "stupid king" is a remark.
    chat = [it for it in said if it.kind in ("filler", "is") and it.also != "polite"]
    is_one_card = all(not tags(it).isdisjoint(_OF_A_CARD) and not it.plural for it in tokens)
    if chat and is_one_card and sum(it.names_a_card and not it.also for it in tokens) == 1:
        raise UnreadableError("unknown_move", word="")
    return without_fillers([it._replace(kind="filler") if it.kind == "is" else it for it in tokens])
