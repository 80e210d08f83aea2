"""A meld: its worth, what fits it and what frees its joker (M5 to M7)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from typing import Literal, TypeAlias, final

import attrs

from scala40._lang.messages import quote
from scala40._lang.words import JOKER_CODE, Lang
from scala40._values import shapes
from scala40._values.cards import (
    CARDS,
    COSTS,
    JOKER,
    Card,
    CardLike,
    CardsLike,
    Suit,
    as_card,
    as_cards,
    from_codes,
    parse_cards,
    spell,
    to_codes,
)
from scala40._values.errors import MeldError, NotationError, as_choice, check_type, words_of
from scala40._values.hand import ONE, Mask, pack_codes, top_worth, unpack
from scala40._values.printing import Printed

End: TypeAlias = Literal["low", "high"]
_ENDS: tuple[End, ...] = ("low", "high")


@final
@attrs.frozen(init=False, eq=False, repr=False, getstate_setstate=False)
class Meld(Printed):
    """A set or a run. It is always valid: cards that are neither raise `MeldError`.

    >>> meld = Meld.parse("9H 8H JK")
    >>> str(meld), meld.kind, meld.points
    ('JK 8H 9H', 'run', 24)
    """

    #: A run from low to high with its joker in place; a set in suit order with its joker last.
    cards: tuple[Card, ...]
    #: ``"set"`` or ``"run"``.
    kind: Literal["set", "run"] = attrs.field(init=False)
    #: What the meld is worth towards an opening (M5).
    points: int = attrs.field(init=False)
    #: One card in a run, each missing suit in a set, and nothing without a joker.
    joker_stands_for: tuple[Card, ...] = attrs.field(init=False)

    _codes: bytes = attrs.field(init=False)
    _mask: Mask = attrs.field(init=False)
    _size: int = attrs.field(init=False)
    _top_worth: int = attrs.field(init=False)
    _start: int = attrs.field(init=False)  # a run's lowest place; 0 for a set
    _suit: Suit | None = attrs.field(init=False)  # of a run
    _fits: Mask = attrs.field(init=False)
    _fits_low: Mask = attrs.field(init=False)
    _fits_high: Mask = attrs.field(init=False)
    _frees: Mask = attrs.field(init=False)
    _hash: int = attrs.field(init=False)

    # Each meld exists once, which makes equality a comparison of identity.
    def __new__(cls, cards: CardsLike) -> Meld:
        return Meld.of(cards)

    @staticmethod
    def of(cards: CardsLike) -> Meld:
        """The meld of these cards, in any order.

        If they read as a run as written, up or down, that is the meld. Otherwise they must
        have only one reading, and so must cards in a Python ``set``, which has no order.
        """
        codes = to_codes(as_cards(cards))
        for written in () if isinstance(cards, Set) else (codes, codes[::-1]):
            if written in _MELDS or shapes.run_start(written):
                return meld_of(written)
        found = shapes.readings(codes)
        if not found:
            raise shapes.why_no_meld(codes)
        if len(found) > 1:
            raise MeldError("ambiguous", readings=[str(meld_of(reading)) for reading in found])
        return meld_of(found[0])

    @staticmethod
    def parse(text: str, lang: Lang = "en") -> Meld:
        """Like `Meld.of`, from text in either language."""
        return Meld.of(parse_cards(text, lang))

    @staticmethod
    def readings(cards: CardsLike) -> tuple[Meld, ...]:
        """Every meld made of exactly these cards, the lowest first; none for a non-meld."""
        return tuple(map(meld_of, shapes.readings(to_codes(as_cards(cards)))))

    def lay_offs(self) -> tuple[Card, ...]:
        """The cards that fit this meld (M6), sorted."""
        return unpack(self._fits)

    def add(self, card: CardLike, end: End | None = None) -> Meld:
        """This meld with one more card. Name the end when the card fits both ends of a run."""
        card, end = as_card(card), as_end(end)
        bit, code = ONE[card._code], bytes([card._code])
        low = end != "high" and self._fits_low & bit
        high = end != "low" and self._fits_high & bit
        if low and high:
            raise MeldError("ambiguous_end", card=str(card), meld=str(self))
        if low or high:
            return meld_of(code + self._codes if low else self._codes + code)
        if end is None and self._fits & bit:
            return meld_of(bytes(sorted(self._codes + code)))
        raise MeldError("does_not_fit", card=str(card), meld=str(self), end=end)

    def swap(self, card: CardLike) -> Meld:
        """This meld with the card in the place of the joker that it frees (M7)."""
        card = as_card(card)
        if not self._frees & ONE[card._code]:
            raise MeldError("does_not_free_joker", card=str(card), meld=str(self))
        codes = self._codes.replace(bytes([JOKER_CODE]), bytes([card._code]))
        return meld_of(codes if self._start else bytes(sorted(codes)))

    def notation(self, lang: Lang = "en") -> str:
        """The cards' short forms, which parse back in that language."""
        return " ".join(map(words_of(lang).card_notation, self._codes))

    def describe(self, lang: Lang = "en") -> str:
        """The meld in words: ``a run of hearts from seven to nine``."""
        words = words_of(lang)
        suit, rank = divmod(min(self._codes), 13)
        if self.kind == "set":
            name, phrase = words.ranks[rank], f"set.{self._size}"
            text = words.phrases.get(f"{phrase}.{name}", words.phrases[phrase]).format(rank=name)
        else:
            low, high = (self._start - 1) % 13, (self._start + self._size - 2) % 13
            text = words.run_name(suit, low, high)
        if JOKER not in self.cards:
            return text
        card = words.the_card(self.joker_stands_for[0]._code)
        return words.phrases[f"{self.kind}.joker"].format(meld=text, card=card)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __str__(self) -> str:
        return spell(self.cards)

    def __repr__(self) -> str:
        return f"Meld.parse('{self}')"

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        return Meld.parse, (str(self),)


MeldLike: TypeAlias = Meld | Iterable[Card | str] | str

# Bounded by the game itself: there are 2,535 melds.
_MELDS: dict[bytes, Meld] = {}


def meld_of(codes: bytes) -> Meld:
    """The meld of cards that are known to be one, in the order that it prints."""
    return _MELDS.get(codes) or _MELDS.setdefault(codes, _make(codes))


def as_meld(meld: MeldLike) -> Meld:
    return meld if isinstance(meld, Meld) else Meld.of(meld)


def as_end(end: End | None) -> End | None:
    if end is None:
        return None
    if (choice := as_choice(check_type("end", end, str), _ENDS)) is None:
        raise NotationError("bad_end", word=quote(end))
    return choice


def _make(codes: bytes) -> Meld:
    mask = pack_codes(codes)
    suit, rank = divmod(min(codes), 13)
    start = shapes.run_start(codes) or 0
    low = high = fits = 0
    if start:
        places = range(start, start + len(codes))
        points = sum(map(shapes.worth_at, places))
        missing = [shapes.card_at(suit, places[codes.find(JOKER_CODE)])]
        if start > shapes.LOW_ACE:
            low = ONE[shapes.card_at(suit, start - 1)] | ONE[JOKER_CODE]
        if places[-1] < shapes.HIGH_ACE:
            high = ONE[shapes.card_at(suit, places[-1] + 1)] | ONE[JOKER_CODE]
    else:
        points = COSTS[rank] * len(codes)
        missing = [code for code in range(rank, JOKER_CODE, 13) if code not in codes]
        if len(codes) < 4:
            fits = pack_codes([*missing, JOKER_CODE])
    stands_for = missing if JOKER_CODE in codes else []
    # "& ~mask" keeps out a second joker and a second real ace.
    fields = {
        "cards": from_codes(codes),
        "kind": "run" if start else "set",
        "points": points,
        "joker_stands_for": tuple(CARDS[code] for code in stands_for),
        "_codes": codes,
        "_mask": mask,
        "_size": len(codes),
        "_top_worth": top_worth(mask),
        "_start": start,
        "_suit": CARDS[min(codes)].suit if start else None,
        "_fits": (fits | low | high) & ~mask,
        "_fits_low": low & ~mask,
        "_fits_high": high & ~mask,
        "_frees": pack_codes(stands_for) & ~mask,
        "_hash": hash(tuple(codes)),
    }
    meld = object.__new__(Meld)
    for name, value in fields.items():
        object.__setattr__(meld, name, value)
    return meld
