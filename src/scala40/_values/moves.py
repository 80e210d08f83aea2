"""The moves, and their notation."""

from __future__ import annotations

from typing import Protocol, TypeAlias, final

import attrs

from scala40._values.cards import CARDS, Card, as_card, code_of, from_codes
from scala40._values.errors import NotationError, as_int, read, words_of, wrong_type
from scala40._values.kernel_facts import End
from scala40._values.meld import Meld, as_end, as_meld, meld_meant
from scala40._values.printing import Printed
from scala40._words.language import Lang, Words
from scala40._words.messages import quote
from scala40._words.reading import MAX_TARGET, read_move


class Seen(Protocol):
    """What `describe` reads from a view."""

    @property
    def pile(self) -> tuple[Card, ...]: ...

    @property
    def table(self) -> tuple[Meld, ...]: ...


class _Spoken(Printed):
    """What all moves share. It reads a move's parts from `__match_args__`."""

    __slots__ = ()
    __match_args__: tuple[str, ...] = ()

    def notation(self, lang: Lang = "en") -> str:
        """The short form, which `parse_move` reads back."""
        keywords = words_of(lang).keywords
        parts = (
            part.notation(lang) if isinstance(part, Card | Meld) else keywords.get(str(part), part)
            for part in self._parts()
        )
        return " ".join(map(str, (keywords[self._verb], *parts)))

    def describe(self, lang: Lang = "en", *, view: Seen | None = None) -> str:
        """The move in words.

        If you pass the ``view`` from before the move, the words name the card that is taken or the
        meld that is played on.
        """
        words = words_of(lang)
        if view is not None and not hasattr(view, "pile"):
            raise wrong_type("view", "View", view)
        match self:
            case Take() if view is not None and view.pile:
                return words.phrases["take.card"].format(
                    card=words.the_card(code_of(view.pile[-1]))
                )
            case Lay(meld):
                return words.phrases["lay"].format(meld=meld.describe(lang))
            case Add(card, target) | Swap(card, target):
                end = f".{self.end}" if isinstance(self, Add) and self.end else ""
                return words.phrases[self._verb + end].format(
                    card=words.the_card(code_of(card)), meld=_name_meld(target, view, words, lang)
                )
            case Discard(card):
                return words.phrases["discard"].format(card=words.the_card(code_of(card)))
        return words.phrases[self._verb]

    @property
    def _verb(self) -> str:
        return type(self).__name__.lower()

    def _parts(self) -> list[object]:
        parts = (getattr(self, name) for name in self.__match_args__)
        return [part for part in parts if part is not None]

    def __str__(self) -> str:
        return self.notation()

    def __repr__(self) -> str:
        parts = (part if isinstance(part, int) else str(part) for part in self._parts())
        return f"{type(self).__name__}({', '.join(map(repr, parts))})"


def _name_meld(target: int, view: Seen | None, words: Words, lang: Lang) -> str:
    if view is None or target >= len(view.table):
        return words.phrases["meld.number"].format(target=target)
    meld = view.table[target]
    return words.phrases[f"meld.{meld.kind}"].format(meld=meld.notation(lang))


def as_target(target: int) -> int:
    target = as_int("target", target)
    if not 0 <= target <= MAX_TARGET:
        raise NotationError("bad_target", word=quote(target))
    return target


@final
@attrs.frozen(repr=False)
class Draw(_Spoken):
    """Draw the top card of the stock, which lies face down (T1)."""


@final
@attrs.frozen(repr=False)
class Take(_Spoken):
    """Take the top card of the discard pile instead of drawing (T2)."""


@final
@attrs.frozen(repr=False)
class Deal(_Spoken):
    """Deal the next round (E3)."""


@final
@attrs.frozen(repr=False)
class Lay(_Spoken):
    """Lay a new meld on the table, after those that are already there (T3).

    Cards that do not form a meld raise `MeldError`. Text that cannot be read as cards raises
    `NotationError`.
    """

    #: The meld to lay. You may also give its cards, or their text.
    meld: Meld = attrs.field(converter=as_meld)


@final
@attrs.frozen(repr=False)
class Add(_Spoken):
    """Add one card to a meld on the table (T4).

    A card or an end that cannot be read, or a target that no table has, raises `NotationError`.
    """

    #: The card from the hand.
    card: Card = attrs.field(converter=as_card)
    #: Which meld gets the card, as an index into `Game.table`.
    target: int = attrs.field(converter=as_target)
    #: The end of the run, ``"low"`` or ``"high"``. It is needed only when the card fits both.
    end: End | None = attrs.field(default=None, converter=as_end)


@final
@attrs.frozen(repr=False)
class Swap(_Spoken):
    """Replace a joker on the table with the card that it stands for (T4).

    A card that cannot be read, or a target that no table has, raises `NotationError`.
    """

    #: The card from the hand.
    card: Card = attrs.field(converter=as_card)
    #: Which meld holds the joker, as an index into `Game.table`.
    target: int = attrs.field(converter=as_target)


@final
@attrs.frozen(repr=False)
class Discard(_Spoken):
    """Put a card on the discard pile, which ends the turn (T5).

    A card that cannot be read raises `NotationError`.
    """

    #: The card from the hand.
    card: Card = attrs.field(converter=as_card)


#: Any move. A ``match`` over these classes is exhaustive.
Move: TypeAlias = Draw | Take | Deal | Lay | Add | Swap | Discard

DRAW, TAKE, DEAL = Draw(), Take(), Deal()


def parse_move(text: str, lang: Lang = "en") -> Move:
    """Read one move from ``text``, without checking that it is legal.

    Text that cannot be read as a move raises `NotationError`. A lay whose cards do not form a meld
    raises `MeldError`.

    >>> from scala40 import parse_move
    >>> parse_move("attacca jolly 0 dopo", "it")
    Add('JK', 0, 'high')
    """
    verb, codes, target, end, name = read(read_move, text, lang)
    match verb:
        case "lay":
            return Lay(meld_meant(from_codes(codes), name))
        case "add":
            return Add(CARDS[codes[0]], target, end)
        case "swap":
            return Swap(CARDS[codes[0]], target)
        case "discard":
            return Discard(CARDS[codes[0]])
    return DRAW if verb == "draw" else TAKE if verb == "take" else DEAL


def as_move(move: Move | str) -> Move:
    if isinstance(move, str):
        return parse_move(move)
    if isinstance(move, _Spoken):
        return move
    raise wrong_type("move", "a Move or str", move)
