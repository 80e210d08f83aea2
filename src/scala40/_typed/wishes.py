"""A wish is one move, as far as the player has said it: "a king", or "the 8H on some meld".

Each kind of wish picks the legal moves that would grant it, and explains why there is none.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Protocol, TypeAlias

import attrs

from scala40._typed.grammar import Group
from scala40._typed.spoken_melds import describes, melds_named, stands_for
from scala40._values.cards import JOKER, Card
from scala40._values.errors import IllegalMoveError, Scala40Error
from scala40._values.meld import Meld
from scala40._values.moves import Add, Discard, Lay, Move, Swap, Take
from scala40._values.refusals import End
from scala40._values.rules import Rules
from scala40._words.messages import quote
from scala40._words.tokens import Token


class Duties(Protocol):
    @property
    def taken(self) -> Card | None: ...
    @property
    def jokers_owed(self) -> int: ...


class Player(Protocol):
    """What is read from a view."""

    @property
    def seat(self) -> int | None: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def hand(self) -> tuple[Card, ...]: ...
    @property
    def table(self) -> tuple[Meld, ...]: ...
    @property
    def pile(self) -> tuple[Card, ...]: ...
    @property
    def opened(self) -> tuple[int, ...]: ...
    @property
    def turn(self) -> Duties: ...
    def legal_moves(self) -> tuple[Move, ...]: ...
    def why_not(self, move: Move) -> IllegalMoveError | None: ...
    def after(self, move: Move) -> Player: ...


@attrs.frozen
class Moment:
    """A point in the turn that is being tried."""

    view: Player
    #: The number that the player means by each meld on the table. New melds are numbered as
    #: they were typed, even if they have to be laid in another order.
    numbers: tuple[int, ...]


@attrs.frozen
class Wanted:
    """The cards that a word can mean."""

    cards: frozenset[Card]
    word: str = attrs.field(eq=False)

    def why_not_held(self) -> IllegalMoveError:
        if len(self.cards) == 1:
            return IllegalMoveError("card_not_in_hand", card=str(min(self.cards)))
        return IllegalMoveError("cards_not_held", word=self.word)


@attrs.frozen
class Plain:
    """A draw, a deal, or a take, perhaps of a card that is named."""

    move: Move
    wanted: Wanted | None = None

    def moves(self, now: Moment, legal: tuple[Move, ...]) -> list[Move]:
        return [self.move] if self.move in legal and not self._wrong_card(now.view) else []

    def refusals(self, now: Moment) -> Iterator[Scala40Error | None]:
        refusal = now.view.why_not(self.move)
        yield refusal if is_out_of_turn(refusal) else self._wrong_card(now.view) or refusal

    def _wrong_card(self, view: Player) -> IllegalMoveError | None:
        if not isinstance(self.move, Take) or not self.wanted or view.pile[-1] in self.wanted.cards:
            return None
        return IllegalMoveError("not_on_pile", word=self.wanted.word, card=str(view.pile[-1]))


@attrs.frozen
class Discarding:
    wanted: Wanted

    def moves(self, now: Moment, legal: tuple[Move, ...]) -> list[Move]:
        return [m for m in legal if isinstance(m, Discard) and m.card in self.wanted.cards]

    def refusals(self, now: Moment) -> Iterator[Scala40Error | None]:
        for card in sorted(self.wanted.cards.intersection(now.view.hand)):
            yield now.view.why_not(Discard(card))
        yield self.wanted.why_not_held()


@attrs.frozen
class Laying:
    """One new meld: one of those listed, or else any that the group's name describes."""

    melds: tuple[Meld, ...]
    group: Group
    number: int = 0

    def moves(self, now: Moment, legal: tuple[Move, ...]) -> list[Move]:
        melds = self._melds(now.view)
        return [move for move in legal if isinstance(move, Lay) and move.meld in melds]

    def refusals(self, now: Moment) -> Iterator[Scala40Error | None]:
        melds, hand = self._melds(now.view), Counter(now.view.hand)
        same_cards = len({tuple(sorted(meld.cards)) for meld in melds}) == 1
        for meld in melds:
            if same_cards or Counter(meld.cards) <= hand:
                yield now.view.why_not(Lay(meld))
        if not same_cards:
            yield IllegalMoveError("cards_not_held", word=self.group.text)

    def _melds(self, view: Player) -> tuple[Meld, ...]:
        return self.melds or melds_named(self.group, view.hand, view.rules)


@attrs.frozen
class Placing:
    """A card for a meld on the table, by one of these kinds of move."""

    kinds: tuple[type[Add] | type[Swap], ...]
    wanted: Wanted
    target: int | Group | None = None
    end: End | None = None
    joker_name: Token | None = None

    def moves(self, now: Moment, legal: tuple[Move, ...]) -> list[Move]:
        targets = self._targets(now)
        return [
            move
            for move in legal
            if isinstance(move, self.kinds)
            and move.card in self.wanted.cards
            and move.target in targets
            and (isinstance(move, Swap) or self._is_as_said(move, now.view))
        ]

    def refusals(self, now: Moment) -> Iterator[Scala40Error | None]:
        view, targets = now.view, self._targets(now)
        for card in sorted(self.wanted.cards.intersection(view.hand)):
            if not targets:
                yield self._why_no_target(view)
            # If the card goes nowhere, the refusal names the meld that was likeliest meant.
            for target in sorted(targets, key=lambda at: _distance(card, view.table[at])):
                for kind in self.kinds:
                    move = Add(card, target, self.end) if kind is Add else Swap(card, target)
                    yield from self._why_not(move, view)
        yield self.wanted.why_not_held()

    def _targets(self, now: Moment) -> list[int]:
        if isinstance(self.target, Group):
            return [at for at, meld in enumerate(now.view.table) if describes(self.target, meld)]
        return [at for at, number in enumerate(now.numbers) if self.target in (None, number)]

    def _is_as_said(self, move: Add, view: Player) -> bool:
        # A legal move names its end only where the card fits both.
        at_that_end = Add(move.card, move.target, self.end)
        if self.end not in (None, move.end) and (move.end or view.why_not(at_that_end)):
            return False
        name = self.joker_name
        return not name or stands_for(view.table[move.target].add(move.card, move.end), name)

    def _why_not(self, move: Add | Swap, view: Player) -> Iterator[IllegalMoveError | None]:
        refusal = view.why_not(move)
        if refusal and refusal.code == "ambiguous_end":
            for end in "low", "high":
                yield from self._why_not(Add(move.card, move.target, end), view)
        elif refusal is None and self.joker_name:
            yield IllegalMoveError("joker_misnamed", word=quote(self.joker_name.text))
        else:
            yield refusal

    def _why_no_target(self, view: Player) -> IllegalMoveError:
        if self.target is None and view.seat not in view.opened:
            return IllegalMoveError("not_opened")
        if isinstance(self.target, Group):
            return IllegalMoveError("meld_not_found", word=self.target.text)
        return IllegalMoveError("no_such_meld", target=self.target or 0)


@attrs.frozen
class Impossible:
    """What no position allows, such as cards that are no meld."""

    error: Scala40Error

    def moves(self, now: Moment, legal: tuple[Move, ...]) -> list[Move]:
        return []

    def refusals(self, now: Moment) -> Iterator[Scala40Error | None]:
        yield self.error


Wish: TypeAlias = Plain | Discarding | Laying | Placing | Impossible

_OUT_OF_TURN = (
    *("game_over", "not_your_turn", "round_over", "round_not_over"),
    *("must_draw", "already_drawn"),
)


def is_out_of_turn(refusal: Scala40Error | None) -> bool:
    return refusal is not None and refusal.code in _OUT_OF_TURN


def _distance(card: Card, meld: Meld) -> int:
    """How far the card is from belonging to this meld."""
    if card.rank is None:
        return 0
    real = [other for other in meld.cards if other is not JOKER]
    if meld.kind == "set":
        return 1 if real[0].rank is card.rank else 13
    steps = [abs(card.rank - other.rank) for other in real if other.rank]
    return min(steps) if real[0].suit is card.suit else 13
