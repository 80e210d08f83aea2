"""A meld as programs hold it. Its rules are the kernel's."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from typing import Literal, TypeAlias, final

import attrs

from scala40._kernel.rules import finding
from scala40._kernel.rules import melds as kernel
from scala40._kernel.rules.cards import NO_CARD, has, listed
from scala40._kernel.rules.verdict import why_not_add, why_not_swap
from scala40._values.cards import (
    CARDS,
    Card,
    CardLike,
    CardsLike,
    as_card,
    as_cards,
    code_of,
    from_codes,
    to_codes,
)
from scala40._values.errors import MeldError, NotationError, check_type, read, words_of
from scala40._values.kernel_facts import ENDS, End, details_of, spell_meld
from scala40._values.non_melds import why_no_meld
from scala40._values.printing import Printed
from scala40._values.rules import STANDARD, Rules, options_of
from scala40._words.language import Lang
from scala40._words.messages import quote
from scala40._words.reading import read_meld


@final
@attrs.frozen(init=False, eq=False, repr=False, getstate_setstate=False)
class Meld(Printed):
    """A set or a run. ``Meld(cards)`` does the same as `Meld.of`, so a meld is always valid.

    A set is three or four cards of one rank in different suits. A run is three or more consecutive
    cards of one suit. Either may hold one joker.

    >>> from scala40 import Meld
    >>> meld = Meld.parse("9H 8H JK")
    >>> str(meld), meld.kind, meld.points
    ('JK 8H 9H', 'run', 24)
    >>> len(meld), "8H" in meld, "7H" in meld
    (3, True, False)
    """

    #: The cards. A run goes from low to high with its joker in place, and a set is in suit order
    #: with its joker last.
    cards: tuple[Card, ...]
    #: ``"set"`` or ``"run"``.
    kind: Literal["set", "run"] = attrs.field(init=False)
    #: What the meld is worth towards an opening under the standard rules (M5). See `worth`.
    points: int = attrs.field(init=False)
    #: The cards that the joker may stand for. That is one card in a run or in a set whose joker was
    #: named, and each missing card in any other set. It is empty if there is no joker.
    joker_stands_for: tuple[Card, ...] = attrs.field(init=False)

    _inner: kernel.Meld = attrs.field(init=False)

    # Each meld exists once, which makes equality a comparison of identity.
    def __new__(cls, cards: CardsLike) -> Meld:
        return Meld.of(cards)

    @staticmethod
    def of(cards: CardsLike) -> Meld:
        """Make a meld of these ``cards``, which may come in any order.

        The order matters only when a joker could stand in several places. Then write the run as you
        mean it, upwards or downwards, and do not pass a Python ``set``, which has no order.

        Cards that do not form a meld, or that leave the joker's place in doubt, raise `MeldError`.
        Text that cannot be read as cards raises `NotationError`.
        """
        return meld_given(cards, "cards")

    @staticmethod
    def parse(text: str, lang: Lang = "en") -> Meld:
        """Read a meld from ``text``, in the way of `Meld.of`.

        The text may name the card that the joker stands for, as in ``7C 7S JK=7H``. A set of three
        keeps that name (M8), and in other melds it only places the joker.

        Cards that do not form a meld raise `MeldError`, and so does a name that the joker cannot
        have. Text that cannot be read as cards raises `NotationError`.
        """
        codes, name = read(read_meld, text, lang)
        return meld_meant(from_codes(codes), name)

    @staticmethod
    def readings(cards: CardsLike, *, rules: Rules = STANDARD) -> tuple[Meld, ...]:
        """Every meld that uses exactly these ``cards``, the lowest first. There may be none.

        If the ``rules`` have ``set_joker="named"``, a set of three is listed once for each card
        that its joker could stand for. Text that cannot be read as cards raises `NotationError`.
        """
        options = options_of(check_type("rules", rules, Rules))
        found = finding.readings(list(to_codes(as_cards(cards))))
        return tuple(map(from_kernel, options.forms_of(found)))

    def worth(self, rules: Rules) -> int:
        """What the meld is worth towards an opening under these ``rules``.

        It differs from `points` only if the rules change the value of an ace.

        >>> from scala40 import Meld, Rules
        >>> Meld.parse("AH 2H 3H").worth(Rules(low_ace_points=11))
        16
        """
        return options_of(check_type("rules", rules, Rules)).worth(self._inner)

    def lay_offs(self) -> tuple[Card, ...]:
        """The cards that could be added to this meld (M6), sorted."""
        return from_codes(listed(self._inner.fits))

    def add(self, card: CardLike, end: End | None = None) -> Meld:
        """Return this meld with ``card`` added to it.

        ``end`` is ``"low"`` or ``"high"``, and is needed only when the card fits both ends of a
        run. A card that does not fit, or that needs an end and has none, raises `MeldError`. A card
        or an end that cannot be read raises `NotationError`.
        """
        code, at = code_of(as_card(card)), ENDS.index(as_end(end))
        if refusal := why_not_add(self._inner, code, at):
            raise MeldError(refusal.code, **details_of(refusal))
        return from_kernel(self._inner.added(code, at))

    def swap(self, card: CardLike) -> Meld:
        """Return this meld with ``card`` in the place of its joker (M7).

        This ignores house rules, so a game with ``set_joker="fourth"`` may still refuse the swap. A
        card that the joker does not stand for raises `MeldError`, and text that is not a card
        raises `NotationError`.
        """
        code = code_of(as_card(card))
        if refusal := why_not_swap(self._inner, code):
            raise MeldError(refusal.code, **details_of(refusal))
        return from_kernel(self._inner.swapped(code))

    def notation(self, lang: Lang = "en") -> str:
        """The short form, such as ``7H JK 9H``.

        `parse` reads it back.
        """
        return spell_meld(self._inner, words_of(lang))

    def describe(self, lang: Lang = "en") -> str:
        """The meld in words: ``a run of hearts from seven to nine``."""
        words, meld = words_of(lang), self._inner
        suit, rank = divmod(min(meld.order), 13)
        if self.kind == "set":
            name, phrase = words.ranks[rank], f"set.{meld.size}"
            text = words.phrases.get(f"{phrase}.{name}", words.phrases[phrase]).format(rank=name)
        else:
            low, high = (meld.start - 1) % 13, (meld.start + meld.size - 2) % 13
            text = words.run_name(suit, low, high)
        if not meld.has_joker:
            return text
        card = words.the_card(code_of(self.joker_stands_for[0]))
        is_plain_set = self.kind == "set" and meld.name == NO_CARD
        return words.phrases["set.joker" if is_plain_set else "named.joker"].format(
            meld=text, card=card
        )

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __contains__(self, card: object) -> bool:
        """Whether this card, or its English text, lies in the meld. A joker is only a joker."""
        try:
            return (as_card(card) if isinstance(card, str) else card) in self.cards
        except NotationError:
            return False

    def __str__(self) -> str:
        return self.notation()

    def __repr__(self) -> str:
        return f"Meld.parse('{self}')"

    def __hash__(self) -> int:
        return self._inner.number

    def __reduce__(self) -> tuple[object, ...]:
        return Meld.parse, (str(self),)


MeldLike: TypeAlias = Meld | Iterable[Card | str] | str

# Bounded by the game itself, which has a few thousand melds.
_MELDS: dict[kernel.Meld, Meld] = {}


def from_kernel(meld: kernel.Meld) -> Meld:
    return _MELDS.get(meld) or _MELDS.setdefault(meld, _make(meld))


def to_kernel(meld: Meld) -> kernel.Meld:
    return meld._inner


def meld_meant(cards: tuple[Card, ...], name: int | None, *, in_order: bool = True) -> Meld:
    """See `Meld.of`. ``name`` is the code of the card that was named for the joker."""
    codes = to_codes(cards)
    written = kernel.meld_of(codes) or kernel.meld_of(codes[::-1]) if in_order else None
    if written is not None and (name is None or has(written.stands_for, name)):
        found = [written]
    elif not (found := finding.readings(list(codes))):
        raise why_no_meld(cards)
    if name is not None:
        found = [meld.named(name) for meld in found if has(meld.stands_for, name)]
        if not found:
            raise MeldError("joker_misnamed", word=str(CARDS[name]))
    if len(found) > 1:
        raise MeldError("ambiguous", readings=[str(from_kernel(meld)) for meld in found])
    return from_kernel(found[0])


def as_meld(meld: MeldLike) -> Meld:
    return meld if isinstance(meld, Meld) else meld_given(meld, "meld")


def meld_given(cards: CardsLike, name: str) -> Meld:
    """`Meld.of` for the argument called ``name``."""
    if isinstance(cards, Meld):
        return cards
    if isinstance(cards, str):
        return Meld.parse(cards)
    if isinstance(cards, list | tuple) and any("=" in c for c in cards if isinstance(c, str)):
        return Meld.parse(" ".join(map(str, cards)))
    return meld_meant(as_cards(cards, name), None, in_order=not isinstance(cards, Set))


def as_end(end: End | None) -> End | None:
    if end is None:
        return None
    if check_type("end", end, str) not in ENDS:
        raise NotationError("bad_end", word=quote(end))
    return ENDS[ENDS.index(end)]  # It may have come as an enum's member.


def _make(inner: kernel.Meld) -> Meld:
    fields = {
        "cards": from_codes(inner.order),
        "kind": "run" if inner.is_run else "set",
        "points": inner.points,
        "joker_stands_for": from_codes(listed(inner.stands_for)),
        "_inner": inner,
    }
    meld = object.__new__(Meld)
    for name, value in fields.items():
        object.__setattr__(meld, name, value)
    return meld
