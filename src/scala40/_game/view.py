"""What one seat may know."""

from __future__ import annotations

from typing import final

import attrs

from scala40._game.public import (
    Public,
    check_order,
    legal_moves,
    play_in_the_open,
    replaced,
    why_not,
)
from scala40._game.visible import Visible
from scala40._values.cards import Card, spell
from scala40._values.errors import IllegalMoveError
from scala40._values.hand import Hand, size, unpack
from scala40._values.moves import Deal, Discard, Draw, Move, as_move


@final
@attrs.frozen(repr=False, match_args=False)
class View(Visible):
    """A game as one seat sees it. It holds no other hand, no stock order and no seed.

    Get one from `Game.view`.
    """

    _public: Public
    #: The seat that is looking, or ``None`` for a spectator.
    seat: int | None
    _hand: Hand
    #: The card that this seat drew from the stock in this turn.
    drawn: Card | None
    #: How many cards each seat holds.
    hand_sizes: tuple[int, ...]
    #: How many cards are left in the stock.
    stock_size: int

    @property
    def hand(self) -> tuple[Card, ...]:
        """This seat's cards, sorted. A spectator has none."""
        return unpack(self._hand)

    @property
    def known(self) -> tuple[tuple[Card, ...], ...]:
        """For each seat, the cards that everybody saw enter its hand and not yet leave it."""
        return tuple(map(unpack, self._public.known))

    def legal_moves(self) -> tuple[Move, ...]:
        """As `Game.legal_moves` when this seat is to move, and otherwise none."""
        if self.seat != self._public.to_move:
            return ()
        return legal_moves(self._public, self._hand)

    def why_not(self, move: Move | str) -> IllegalMoveError | None:
        """As `Game.why_not` for a move that this seat sends."""
        return why_not(self._public, self._hand, as_move(move), self.seat)

    def after(self, move: Move | str) -> View:
        """The view after a take, lay, add or swap, without asking the game.

        An illegal move raises `IllegalMoveError`. So does a draw, discard or deal
        (``cannot_preview``), since what follows those depends on hidden cards.
        """
        move = as_move(move)
        if isinstance(move, Draw | Discard | Deal):
            raise self.why_not(move) or IllegalMoveError("cannot_preview")
        check_order(self._public, move, self.seat)
        public, hand = play_in_the_open(self._public, self._hand, move)
        sizes = replaced(self.hand_sizes, public.to_move, size(hand))
        return View(public, self.seat, hand, self.drawn, sizes, self.stock_size)

    def __repr__(self) -> str:
        return f"<View seat={self.seat} hand=[{spell(self.hand)}] {self._summary()}>"
