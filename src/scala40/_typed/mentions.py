"""What words say of some cards or of a meld, as sets of the kernel's cards."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from scala40._kernel.rules.cards import ALL_CARDS, THE_JOKER, CardSet, rank_of, suit_of
from scala40._kernel.rules.melds import Meld
from scala40._typed.clauses import unexpected
from scala40._words.language import Lang
from scala40._words.messages import quote
from scala40._words.patterns import SHAPES, rewritten, tags
from scala40._words.reading import why_no_card, with_ranges, with_suits
from scala40._words.tokens import NOTHING, Token, spelled

_RED = suit_of(13) | suit_of(26)
_COLOURS = {"red": _RED, "black": suit_of(0) | suit_of(39)}
_SUITED = ("card", "rank", "joker", "suit")
_FACES = rank_of(10) | rank_of(11) | rank_of(12)
# A "sibling" is a suit that has the rank before it, and an "also" narrows the mention before it.
_NOUNS = """
    rank [suit+!led:the] suit+!led                      -> sibling  kings of hearts, spades, clubs
    card|rank suit suit* [suit+!led]                    -> sibling
    card [suit+!led] !shape                             -> sibling  king of hearts and spades
    [thing+!counted|coloured] drew|took|pile|stock|twin|suit|highest|lowest+near -> -
    noun [thing+near+!led:a|led:the|led:that|counted]   -> -        the 7 card
    [thing+!counted|coloured] named+!led                -> -        the card 7H
    [thing+led:that+!coloured]                          -> it
    named [drew|took|pile|stock|highest|lowest+near+!led] -> also *   the 7 I drew
    [drew|took|pile|highest|lowest|twin] listed+!counted -> * also   the drawn 7
    named [thing+coloured+near+led:that]                -> also *   il 4, quello rosso
    named [twin]                                        -> -
    edge [with]                                         -> -        open with 8 9 JK
    [with|among] with|among                             -> -
    for [third|fourth]                                  -> -        as the third 9
    [last|fourth] named                                 -> -
"""


class Mention(NamedTuple):
    """Some cards, or a meld by its name, or both: "a red king", "the run", "the run 5 6 7"."""

    token: Token  # where it begins
    #: For each card that is mentioned, the cards that it may be.
    cards: tuple[CardSet, ...] = ()
    #: What every card of the meld is one of, as with "the kings" or "hearts".
    family: CardSet = ALL_CARDS
    #: Which of "noun", "ranks", "suit" and "size" name the meld. Each can be said once.
    names: tuple[str, ...] = ()
    shape: str = "meld"
    size: int = 0
    joker_for: CardSet = ALL_CARDS
    #: "with" or "among", if that stood before it. A joker then has no place among the cards.
    loose: str = ""

    def fits(self, meld: Meld) -> bool:
        """Whether the meld is of this shape and family, and holds each of these cards."""
        left = meld.cards
        if left & ~self.family or self.shape == ("set" if meld.is_run else "run"):
            return False
        # Within one meld two choices are nested or apart, so the narrowest can go first.
        for choice in sorted([cards & left for cards in self.cards], key=int.bit_count):
            if not (choice := choice & left):
                return False
            left ^= choice & -choice
        return self.joker_for == ALL_CARDS or bool(meld.stands_for & self.joker_for)


def joined(parts: Sequence[Mention]) -> Mention | None:
    """The parts as the mention of one meld, unless they cannot be that."""
    whole = parts[0]._replace(token=parts[0].token._replace(text=text_of(parts)))
    for part in parts[1:]:
        if set(whole.names) & set(part.names):
            return None
        cards, names = whole.cards + part.cards, whole.names + part.names
        shape, size = part.shape if "noun" in part.names else whole.shape, part.size or whole.size
        joker = whole.joker_for & part.joker_for, part.loose or whole.loose
        whole = Mention(whole.token, cards, whole.family & part.family, names, shape, size, *joker)
    return whole


def text_of(parts: Sequence[Mention]) -> str:
    return quote(spelled([part.token for part in parts]))


def mentions(tokens: list[Token], lang: Lang, meant: Mapping[str, CardSet]) -> list[Mention]:
    """What each of these nouns mentions. ``meant`` has the cards of words such as "it"."""
    found: list[Mention] = []
    tokens = _with_suits(with_ranges(tokens), lang)
    for before, token in pairwise([NOTHING, *tokens]):
        cards, link = _cards_of(token) & meant.get(token.kind, ALL_CARDS), before.kind
        jokers = [at for at, part in enumerate(found) if part.cards == (THE_JOKER,)]
        if token.kind in ("with", "among", "for", "except", "also") and token is not tokens[-1]:
            continue
        if link == "for" and jokers and token.rank is not None:
            named = found[jokers[-1]].token._replace(stands_for=token)
            found[jokers[-1]] = Mention(named, (THE_JOKER,), joker_for=cards, loose="with")
        elif link in ("except", "also") and found and cards != ALL_CARDS:
            last, cards = found.pop(), cards if link == "also" else ~cards
            narrowed = tuple(choice & cards for choice in last.cards)
            family = last.family & cards if last.names else last.family
            found.append(last._replace(cards=narrowed, family=family))
        elif link in ("for", "except", "also"):
            raise unexpected(before.text)
        elif link in ("with", "among"):
            token = token._replace(gap=" " if token.kind == "joker" else before.gap + " ")
            found += [it._replace(loose=link) for it in _of_noun(token, cards, meant)]
        else:
            found += _of_noun(token, cards, meant)
    return found


def _cards_of(token: Token) -> CardSet:
    cards = {"joker": THE_JOKER, "face": _FACES}.get(token.kind, ALL_CARDS)
    cards &= ALL_CARDS if token.kind == "joker" else _COLOURS.get(token.colour, ALL_CARDS)
    cards &= ALL_CARDS if token.rank is None or token.kind == "suits" else rank_of(token.rank)
    return cards if token.suit is None else cards & suit_of(13 * token.suit)


def _of_noun(token: Token, cards: CardSet, meant: Mapping[str, CardSet]) -> list[Mention]:
    kind, count, family = token.kind, token.copies, cards | THE_JOKER
    if kind in (*SHAPES, "pair") or "shapes" in tags(token):
        shape, _, size = kind.replace("pair", "set").removesuffix("s").partition(".")
        name = Mention(token, (), family, ("noun",), shape, int(size or 0))
        return [name] * (count or 1 + ("shapes" in tags(token)))
    if kind == "thing" and count > 2:
        return [Mention(token, names=("size",), size=count)]
    if kind == "suits" or (kind == "suit" and token.article != "a"):
        return [Mention(token, (), family, ("suit",), size=(token.rank or count - 1) + 1)]
    if kind == "rank" and (count > 2 or (token.plural and not count)):
        return [Mention(token, (), family, ("ranks",), size=count)]
    is_card = token.names_a_card or kind in ("suit", "thing", "face", *meant)
    if not is_card or (token.plural and not count):
        raise unexpected(token.text)
    first = Mention(token, (cards,), loose="with" * (kind == "it" and cards == THE_JOKER))
    return [first, *[Mention(token._replace(gap="", text=""), (cards,))] * (count - 1)]


def _with_suits(tokens: list[Token], lang: Lang) -> list[Token]:
    """The tokens, with a rank or a suit that is said once given to all that it is said for."""
    found: list[Token] = []
    for token in rewritten(tokens, _NOUNS):
        if token.kind == "sibling":
            rank = (found.pop() if found[-1].kind == "rank" else found[-1]).rank
            token = token._replace(kind="card", rank=rank)
        elif (token.kind, token.text) == ("rank", "1") and token is tokens[-1]:
            raise why_no_card(token, lang)
        found.append(token)
    rows = groupby(found, lambda it: it.kind in _SUITED and not (it.copies or it.plural))
    shared = (with_suits(row, lang) if is_row else row for is_row, (*row,) in rows)
    return [token for row in shared for token in row]
