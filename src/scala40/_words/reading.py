"""Lists of cards and single moves as people type them, read into numbers and keywords.

Nothing is skipped or guessed: what is unclear raises `UnreadableError`.
"""

import re
from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple

from scala40._words import languages
from scala40._words.counts import counted
from scala40._words.doubts import Choose, UnreadableError, readings
from scala40._words.fillers import without_fillers
from scala40._words.language import CODES, JOKER_CODE, RANK_LETTERS, Lang
from scala40._words.lexicon import nearest, scan
from scala40._words.messages import quote
from scala40._words.patterns import ARTICLES
from scala40._words.tokens import Token, cut, nth, spelled, vocabulary
from scala40._words.typography import plain

MAX_TEXT = 10_000
MAX_TARGET = 100_000

_KNIGHTS = ("\U0001f0ac", "\U0001f0bc", "\U0001f0cc", "\U0001f0dc")
_ACE, _JACK, _KING = 0, 10, 12
_NAMES = tuple(CODES)


class MoveTokens(NamedTuple):
    verb: str
    cards: list[int]
    target: int = 0
    end: Literal["low", "high"] | None = None
    name: int | None = None  # of a laid joker


def as_notation(text: str, lang: Lang) -> list[int] | None:
    """The cards, if they are written as the library writes them. Most text is, so that is quick."""
    try:
        return [CODES[word] for word in text.split()] if lang == "en" else None
    except KeyError:
        return None


def read_cards(text: str, lang: Lang) -> list[int]:
    check_length(text)
    if (codes := as_notation(text, lang)) is not None:
        return codes
    tokens = [it._replace(kind="the") if it.kind == "my" else it for it in scan(cut(text), lang)]
    for at, token in sorted(enumerate(tokens), key=lambda it: it[1].kind != "unknown"):
        if not _belongs(nth(tokens, at - 1), token, nth(tokens, at + 1)):
            raise why_no_card(token, lang)
    tokens = without_fillers(tokens)

    def read(choose: Choose) -> list[Token]:
        cards = with_suits(one_by_one(counted(tokens, lang, choose, "cards")), lang)
        for card in cards:
            if card.kind not in ("card", "joker"):
                raise why_no_card(card, lang)
        return cards

    return [card.code for card in only_reading(read)]


def _belongs(before: Token, token: Token, after: Token) -> bool:
    """Whether this is a card, or a small word that stands where a list of cards can have it."""
    if token.kind in ("and", "of", "from", "to", "pair", "times", *ARTICLES):
        is_led = bool(before.kind) or token.kind not in ("and", "of")
        is_linked = token.kind != "of" or after.kind == "suit" or before.kind == "pair"
        return is_led and is_linked and bool(after.kind) and after.follows_closely
    return token.names_a_card or token.kind == "suit"


def only_reading(read: Callable[[Choose], list[Token]]) -> list[Token]:
    """The cards, if every way to settle the doubts in a list gives the same ones, or none."""
    found = {
        " ".join(
            RANK_LETTERS[card.rank or 0] if card.kind == "rank" else _NAMES[card.code]
            for card in cards
        ): cards
        for cards in readings(lambda choose: read(lambda doubt, ways: choose(doubt[:1], ways)))
    }
    if len(found) > 1:
        raise UnreadableError("ambiguous_hand", readings=[text[:80] for text in found][:2])
    return found.popitem()[1]


def one_by_one(tokens: list[Token]) -> list[Token]:
    """The tokens, with each range and each count written out."""
    found = []
    for token in with_ranges(tokens):
        if token.plural and not token.copies:
            raise UnreadableError("count_needed", word=quote(token.text))
        found += [token] * (token.copies or 1)
    return found


def read_meld(text: str, lang: Lang) -> tuple[list[int], int | None]:
    """The cards, and the card that ``JK=7H`` names for the joker, if any."""
    check_length(text)
    before, equals, after = text.partition("=")
    if equals:
        cards, others = read_cards(before, lang), read_cards(after, lang)
        if cards[-1:] == [JOKER_CODE] and others:
            return cards + others[1:], others[0]
    return read_cards(text, lang), None


def read_card(text: str, lang: Lang) -> int:
    cards = read_cards(text, lang)
    if len(cards) != 1:
        raise UnreadableError("one_card_expected", word=quote(text.strip()), count=len(cards))
    return cards[0]


def read_move(text: str, lang: Lang) -> MoveTokens:
    check_length(text)
    first, *others = plain(text).split() or [""]
    verb = _keyword(first, lang)
    if verb in ("draw", "take", "deal"):
        if others:
            raise UnreadableError("unexpected_word", word=quote(others[0]))
        return MoveTokens(verb, [])
    if verb == "lay":
        cards, name = read_meld(" ".join(others), lang)
        return MoveTokens(verb, cards, name=name)
    if verb == "discard":
        return MoveTokens(verb, [read_card(" ".join(others), lang)])
    if verb not in ("add", "swap"):
        raise UnreadableError("unknown_move", word=quote(first))
    end = None
    if verb == "add" and len(others) > 2 and others[-1].isalpha() and others[-2].isdigit():
        end = _end(others.pop(), lang)
    # Split on spaces alone, so that "-1" is refused and not read as a hyphen and a 1.
    target = read_target(others.pop() if others else "")
    return MoveTokens(verb, [read_card(" ".join(others), lang)], target, end)


def read_target(word: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", word) or int(word) > MAX_TARGET:
        raise UnreadableError("bad_target", word=quote(word))
    return int(word)


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise UnreadableError("text_too_long", limit=MAX_TEXT)


def _keyword(text: str, lang: Lang) -> str | None:
    for language, words in languages().items():
        for keyword, word in words.keywords.items():
            if word == text.lower():
                if language != lang:
                    raise other_language(text, language, languages()[lang].keywords[keyword])
                return keyword
    return None


def _end(text: str, lang: Lang) -> Literal["low", "high"]:
    keyword = _keyword(text, lang)
    if keyword not in ("low", "high"):
        raise UnreadableError("bad_end", word=quote(text))
    return "low" if keyword == "low" else "high"


def with_ranges(tokens: list[Token]) -> list[Token]:
    """The tokens, with each "from five to nine of hearts" written out."""
    found: list[Token] = []
    at = 0
    while at < len(tokens):
        length = range_length(tokens, at)
        found += _range(tokens[at : at + length]) if length else [tokens[at]]
        at += length or 1
    return found


def range_length(tokens: list[Token], at: int) -> int:
    """How many tokens the range that begins here has, or 0 if none does."""
    first, second, third, fourth = (nth(tokens, at + step) for step in range(4))
    if (
        first.kind == "from"
        and third.kind == "to"
        and {second.kind, fourth.kind} <= {"card", "rank"}
    ):
        return 4
    return 3 if second.kind == "to" and {first.kind, third.kind} <= {"card", "rank"} else 0


def _range(said: list[Token]) -> list[Token]:
    low, _, high = said[-3:]
    first, last = low.rank or _ACE, high.rank or _KING + 1
    suits = {low.suit, high.suit} - {None}
    if first >= last or len(suits) > 1:
        raise UnreadableError("bad_range", word=quote(spelled(said)))
    suit = next(iter(suits), None)
    return [
        Token("rank", low.text, said[0].gap, first).in_suit(suit),
        *(Token("rank", "", "", rank).in_suit(suit) for rank in range(first + 1, last)),
        Token("rank", high.text, "", last % 13).in_suit(suit),
    ]


def with_suits(tokens: list[Token], lang: Lang) -> list[Token]:
    """The tokens, with a suit that is said once given to the ranks that it is said for.

    Those are the ranks before it (``7 8 9♥``), or after it if it leads (``♥ 7 8 9``).
    """
    found: list[Token] = []
    waiting: list[Token] = []  # ranks without a suit, and the jokers among them
    for token in tokens:
        if token.kind == "rank" or (waiting and token.kind == "joker"):
            waiting.append(token)
            continue
        leader = nth(found, len(found) - 1)
        ends_them = token.kind == "suit" and token.follows_closely
        if waiting and (ends_them or (token.kind == "card" and not token.suit_first)):
            if leader.suit_first and waiting[0].follows_closely:
                raise why_no_card(waiting[0], lang)  # There is a suit on either side.
            found += _sharing([*waiting, token], token.suit)
            if ends_them:
                found.pop()
        else:
            found += [*_led_by(leader, waiting), token]
        waiting = []
    found += _led_by(nth(found, len(found) - 1), waiting)
    _check_queens(tokens, lang)
    return found


def _led_by(leader: Token, ranks: list[Token]) -> list[Token]:
    return _sharing([leader, *ranks], leader.suit)[1:] if leader.suit_first else ranks


def _sharing(tokens: list[Token], suit: int | None) -> list[Token]:
    """A rank that comes twice gets no suit: ``K K K♥`` is a set, and not three equal cards."""
    times = Counter(token.rank for token in tokens)
    return [token.in_suit(suit) if times[token.rank] == 1 else token for token in tokens]


def _check_queens(tokens: list[Token], lang: Lang) -> None:
    """Where a suit is said once, Italian's lone Q must be plainly a queen or plainly quadri."""
    own = vocabulary(lang)
    for at, token in enumerate(tokens):
        before, after = nth(tokens, at - 1), nth(tokens, at + 1)
        letter = token.text.lower().rpartition(" ")[2]
        if not (letter in own.initials and letter in own.ranks and after.follows_closely):
            continue
        if token.kind == "card":  # as in "9 10 Q K♠"
            bare = before if before.kind == "rank" else after
            if bare.kind == "rank" and after.names_a_card:
                raise why_no_card(bare, lang)
        elif before.kind == "rank" and token.follows_closely and after.rank is not None:
            beside = {before.rank, after.rank}  # as in "A Q 5 C"
            if beside != {_JACK, _KING} and token.rank not in beside:
                raise why_no_card(before, lang)


def why_no_card(token: Token, lang: Lang) -> UnreadableError:
    word, lower = quote(token.text), token.text.lower()
    if token.kind == "rank":
        return UnreadableError("missing_suit", word=word)
    if token.kind == "suit" or lower in vocabulary(lang).initials:
        return UnreadableError("missing_rank", word=word)
    if lower in _KNIGHTS:
        return UnreadableError("no_knights", word=word)
    for other in languages():
        # Suit signs are read in every language, and Italian prints them.
        cards, _, _, initials, *_ = vocabulary(other)
        if lower in cards:
            return other_language(word, other, languages()["it"].card_notation(cards[lower]))
        if lower in initials:
            return other_language(word, other, languages()["it"].suit_signs[initials[lower]])
    return UnreadableError("unknown_card", word=word)


def why_unknown(token: Token, lang: Lang, *, is_first: bool = False) -> UnreadableError:
    """For a word of a sentence that cannot be read. ``is_first`` says that no move has begun."""
    error = why_no_card(token, lang)
    if error.code != "unknown_card":
        return error
    if is_first:
        error = UnreadableError("unknown_move", word=quote(token.text))
    if token.kind == "doubt":
        error.topic = "doubt"
    elif is_first or (token.kind == "unknown" and token.text.isalpha() and len(token.text) > 2):
        error.topic = "word"
        if known := nearest(token.text, lang):
            error.details["nearest"] = known
    return error


def other_language(word: str, lang: Lang, instead: str) -> UnreadableError:
    return UnreadableError("other_language", word=quote(word), lang=lang, instead=instead)
