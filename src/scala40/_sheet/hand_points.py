"""What the cards left in a hand cost (S2)."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from scala40._values.cards import Card, CardsLike, as_cards, cost_of, from_codes
from scala40._values.errors import check_type, read, words_of
from scala40._values.option_kinds import whole_number
from scala40._values.rules import STANDARD, Rules
from scala40._words.hands import bare_rank, read_hand
from scala40._words.language import Lang
from scala40._words.typography import plain

Cards = tuple[Card, ...]

_T = TypeVar("_T")


def hand_points(cards: CardsLike, rules: Rules = STANDARD, lang: Lang = "en") -> int:
    """What these ``cards`` cost when they are left in a hand at the end of a round (S2).

    Suits do not affect the cost, so text may leave them out. ``lang`` is the language of the text,
    and the ``rules`` say what an ace costs when it is the only card.

    Text that cannot be read as cards raises `NotationError`. So does text with two meanings, such
    as the Italian ``2 Q``, which is the two of diamonds (quadri) or a two and a queen.

    >>> from scala40 import hand_points
    >>> hand_points("AS KH 2C JK"), hand_points("K Q 7")
    (48, 27)
    """
    return cost_of(as_hand(cards, lang)[0], check_type("rules", rules, Rules))


def as_points(given: _T) -> _T | int:
    """Points that were typed as digits, as a number. Anything else stays as it is."""
    points = whole_number(plain(given)) if isinstance(given, str) else None
    return given if points is None else points


def as_hand(cards: CardsLike, lang: Lang = "en", name: str = "cards") -> tuple[Cards, Cards]:
    """All the cards, with clubs standing in for missing suits, and those that were named whole."""
    words_of(lang)
    if isinstance(cards, str):
        held = read(read_hand, cards, lang)
        whole = from_codes(card.code for card in held if card.has_suit)
        return from_codes(card.code for card in held), whole
    if isinstance(cards, Mapping) or not isinstance(cards, Iterable):
        hand = as_cards(cards, name)
        return hand, hand
    named: list[Card | str] = []

    def with_suits(items: Iterable[Card | str]) -> Iterator[Card | str]:
        for item in items:
            if isinstance(item, str) and (rank := bare_rank(item.strip())):
                yield from from_codes([rank.code])
            else:
                named.append(Card.parse(item, lang) if isinstance(item, str) else item)
                yield named[-1]

    return as_cards(with_suits(cards), name), as_cards(named)
