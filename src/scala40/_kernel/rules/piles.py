"""The stock and the pile, and where the stock's next card is due."""

from __future__ import annotations

from typing import Final, final

from scala40._kernel.rules.cards import FACE_DOWN, NO_CARD, Card
from scala40._kernel.rules.melds import AS_BYTES
from scala40._kernel.rules.value import Value

# Where a card is due. During the deal, it is the seat that is being dealt to.
NOWHERE: Final = -1
TO_THE_MOVER: Final = -2
TO_THE_FIRST_PILE: Final = -3
TO_A_NEW_PILE: Final = -4

_FACE_DOWN: Final = bytes([FACE_DOWN])


@final
class Piles(Value):
    def __init__(
        self,
        stock: bytes,
        pile: bytes,
        reshuffles: int = 0,
        drawn: Card = NO_CARD,
        due: int = NOWHERE,
    ) -> None:
        #: The next card is the first.
        self.stock: Final = stock
        #: The top card is the last.
        self.pile: Final = pile
        self.reshuffles: Final = reshuffles
        #: The card that was drawn from the stock in this turn.
        self.drawn: Final = drawn
        #: The caller must give a card that is due before it makes the next move.
        self.due: Final = due

    def arguments(self) -> tuple[object, ...]:
        return self.stock, self.pile, self.reshuffles, self.drawn, self.due

    def top(self) -> Card:
        return self.pile[-1]

    def after_take(self) -> Piles:
        return Piles(self.stock, self.pile[:-1], self.reshuffles)

    def after_discard(self, card: Card) -> Piles:
        return Piles(self.stock, self.pile + AS_BYTES[card], self.reshuffles)

    def awaiting(self, due: int) -> Piles:
        return Piles(self.stock, self.pile, self.reshuffles, self.drawn, due)

    def with_stock(self, stock: bytes) -> Piles:
        return Piles(stock, self.pile, self.reshuffles, self.drawn, self.due)

    def stock_without(self, card: Card) -> bytes:
        stock = self.stock
        is_next = stock[0] == card or stock[0] == FACE_DOWN
        return stock[1:] if is_next else stock.replace(AS_BYTES[card], b"", 1)

    def face_down(self, drawn: Card) -> Piles:
        """With only the size of the stock, and this for the drawn card."""
        return Piles(_FACE_DOWN * len(self.stock), self.pile, 0, drawn, self.due)
