"""What everybody at the table has seen happen in a round."""

from __future__ import annotations

from typing import Final, final

from scala40._kernel.rules.cards import JOKER, Card, CardSet
from scala40._kernel.rules.hand import Hand
from scala40._kernel.rules.moves import LAY, SWAP, Move
from scala40._kernel.rules.seats import Seats, side_of
from scala40._kernel.rules.turn import Turn
from scala40._kernel.rules.value import Value


@final
class Seen(Value):
    def __init__(
        self, opened: Seats, laid_by: Seats, known: tuple[Hand, ...], set_aside: int
    ) -> None:
        self.opened: Final = opened
        #: The seat that laid each meld on the table.
        self.laid_by: Final = laid_by
        #: For each seat, the cards that were seen to enter its hand and not yet to leave it.
        self.known: Final = known
        #: How many jokers have left the round.
        self.set_aside: Final = set_aside

    def arguments(self) -> tuple[object, ...]:
        return self.opened, self.laid_by, self.known, self.set_aside

    def gaining(self, seat: int, card: Card) -> Seen:
        return self._knowing(seat, self.known[seat].plus(card))

    def losing(self, seat: int, cards: CardSet) -> Seen:
        cards &= self.known[seat].cards
        if not cards:
            return self
        return self._knowing(seat, self.known[seat].minus_all(cards, cards.bit_count()))

    def after(self, seat: int, move: Move, turn: Turn) -> Seen:
        """After a lay, an add or a swap, which has led to this turn."""
        seen = self.losing(seat, move.cards)
        if move.kind == LAY:
            opened = seen.opened
            if turn.opened and seat not in opened:
                opened = tuple(sorted(opened + side_of(seat, turn.options.pairs)))
            return Seen(opened, (*seen.laid_by, seat), seen.known, seen.set_aside)
        if move.kind == SWAP and turn.options.swap_sets_aside:
            return Seen(seen.opened, seen.laid_by, seen.known, seen.set_aside + 1)
        return seen.gaining(seat, JOKER) if move.kind == SWAP else seen

    def _knowing(self, seat: int, hand: Hand) -> Seen:
        return Seen(self.opened, self.laid_by, replaced(self.known, seat, hand), self.set_aside)


def replaced(hands: tuple[Hand, ...], seat: int, hand: Hand) -> tuple[Hand, ...]:
    changed = list(hands)
    changed[seat] = hand
    return tuple(changed)
