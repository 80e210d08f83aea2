"""Cards, and what they cost when they are left in a hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum, StrEnum
from functools import total_ordering
from itertools import islice
from typing import TypeAlias, TypeVar, final

import attrs

from scala40._kernel.rules import cards as kernel
from scala40._kernel.rules.hand import Hand, hand_of
from scala40._values.errors import NotationError, PositionError, read, words_of, wrong_type
from scala40._values.lists import entries_of
from scala40._values.printing import Printed
from scala40._values.rules import Rules, options_of
from scala40._words.language import CODES, JOKER_CODE, Lang
from scala40._words.reading import MAX_TEXT, read_card, read_cards

_T = TypeVar("_T")


class Rank(IntEnum):
    """A card's rank, from ``ACE`` (1) to ``KING`` (13)."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13


class Suit(StrEnum):
    """A card's suit. Its value is its English letter."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


@final
@total_ordering
@attrs.frozen(init=False, eq=False, repr=False, getstate_setstate=False)
class Card(Printed):
    """A playing card. The deck's two copies of it are equal.

    Cards sort by suit and then by rank from the ace up, with the joker last.

    >>> from scala40 import Card, Rank, Suit
    >>> Card.parse("seven of hearts") == Card(Rank.SEVEN, Suit.HEARTS)
    True
    """

    #: The card's rank, or ``None`` for the joker.
    rank: Rank | None
    #: The card's suit, or ``None`` for the joker.
    suit: Suit | None
    _code: int = attrs.field(init=False)

    # Each card exists once, which makes equality a comparison of identity.
    def __new__(cls, rank: Rank | None, suit: Suit | None) -> Card:
        if rank is None and suit is None:
            return JOKER
        if not isinstance(rank, Rank):
            raise wrong_type("rank", "Rank", rank)
        if not isinstance(suit, Suit):
            raise wrong_type("suit", "Suit", suit)
        return CARDS[13 * "CDHS".index(suit) + rank - 1]

    @staticmethod
    def parse(text: str, lang: Lang = "en") -> Card:
        """Read one card from ``text``.

        Text that is not exactly one card raises `NotationError`.
        """
        return CARDS[read(read_card, text, lang)]

    @property
    def is_joker(self) -> bool:
        """Whether this is the joker."""
        return self is JOKER

    def notation(self, lang: Lang = "en") -> str:
        """The short form, such as ``10H`` or ``10♥``.

        `parse` reads it back.
        """
        return words_of(lang).card_notation(self._code)

    def describe(self, lang: Lang = "en") -> str:
        """The card in words, such as ``ten of hearts``."""
        return words_of(lang).card_name(self._code)

    def __str__(self) -> str:
        return _NAMES[self._code]

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __lt__(self, other: Card) -> bool:
        return self._code < other._code if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        return self._code

    def __reduce__(self) -> tuple[object, ...]:
        return Card.parse, (str(self),)


def _make(code: int, rank: Rank | None, suit: Suit | None) -> Card:
    card = object.__new__(Card)
    for name, value in ("rank", rank), ("suit", suit), ("_code", code):
        object.__setattr__(card, name, value)
    return card


#: The joker. All the jokers in the deck are equal.
JOKER: Card = _make(JOKER_CODE, None, None)
CARDS = (
    *(_make(13 * index + rank - 1, rank, suit) for index, suit in enumerate(Suit) for rank in Rank),
    JOKER,
)
_NAMES = tuple(CODES)
_BY_NAME = dict(zip(_NAMES, CARDS, strict=True))

CardLike: TypeAlias = Card | str
CardsLike: TypeAlias = Iterable[Card | str] | Card | str


def parse_cards(text: str, lang: Lang = "en") -> tuple[Card, ...]:
    """Read any number of cards from ``text``, in the order written.

    Text that cannot be read as cards raises `NotationError`.

    >>> from scala40 import parse_cards
    >>> [str(card) for card in parse_cards("J♠Q♠, 4 fiori, jolly")]
    ['JS', 'QS', '4C', 'JK']
    """
    return from_codes(read(read_cards, text, lang))


def cost_of(hand: Iterable[Card], rules: Rules) -> int:
    return options_of(rules).cost_of([card._code for card in hand])


def as_card(card: CardLike) -> Card:
    if isinstance(card, Card):
        return card
    if isinstance(card, str):
        return _BY_NAME.get(card) or Card.parse(card)
    raise wrong_type("a card", "Card or str", card)


def as_cards(cards: CardsLike, name: str = "cards") -> tuple[Card, ...]:
    """The cards that a caller gave as the argument called ``name``."""
    if isinstance(cards, str):
        return parse_cards(cards)
    if isinstance(cards, Card):
        return (cards,)
    return tuple(map(as_card, card_entries(name, cards, "text or a list of cards")))


def card_entries(name: str, given: Iterable[_T], expected: str) -> list[_T]:
    """The entries of a list of cards, not yet read. A `Counter` stands for each of its copies."""
    if isinstance(given, Counter):
        given = given.elements()
    found = list(islice(entries_of(name, given, expected), MAX_TEXT + 1))
    if len(found) > MAX_TEXT:
        raise NotationError("too_many_cards", limit=MAX_TEXT)
    return found


def from_codes(codes: Iterable[int]) -> tuple[Card, ...]:
    return tuple([CARDS[code] for code in codes])


def card_or_none(code: kernel.Card) -> Card | None:
    return None if code == kernel.NO_CARD else CARDS[code]


def code_of(card: Card) -> kernel.Card:
    """The card's number, in the kernel and among the words."""
    return card._code


def to_codes(cards: Iterable[Card]) -> bytes:
    return bytes([card._code for card in cards])


def from_hand(hand: Hand) -> tuple[Card, ...]:
    return from_codes(hand.listed())


def to_hand(cards: Iterable[Card]) -> Hand:
    """The caller has made sure that the deck holds these cards."""
    return hand_of(to_codes(cards))


def spell(cards: Iterable[Card]) -> str:
    """Cards in English notation, with spaces between."""
    return " ".join([_NAMES[card._code] for card in cards])


def copies_in_deck(card: Card, rules: Rules) -> int:
    return rules.jokers if card is JOKER else 2


def excess_copies(cards: Iterable[Card], rules: Rules) -> list[PositionError]:
    """A fault for each card that is named more often than the deck holds it."""
    return [
        PositionError("too_many_copies", card=str(card), count=count, limit=limit)
        for card, count in sorted(Counter(cards).items())
        if count > (limit := copies_in_deck(card, rules))
    ]


def check_copies(cards: Iterable[Card], rules: Rules) -> None:
    if faults := excess_copies(cards, rules):
        raise faults[0]
