"""The moves. Each move that is listed exists once, so moves are compared by identity."""

from collections.abc import Callable
from typing import Any, Final, final

from scala40._kernel.rules.cards import JOKER, NO_CARD, Card, CardSet, first, just
from scala40._kernel.rules.melds import MELDS, NO_END, Meld

# The kinds of move.
DRAW: Final = 0
TAKE: Final = 1
LAY: Final = 2
ADD: Final = 3
SWAP: Final = 4
DISCARD: Final = 5
DEAL: Final = 6

#: The deck has 108 cards, and a meld at least three.
MOST_MELDS: Final = 108 // 3


@final
class Move:
    def __init__(
        self,
        kind: int,
        card: Card = NO_CARD,
        target: int = 0,
        end: int = NO_END,
        meld: Meld | None = None,
    ) -> None:
        self.kind: Final = kind
        self.card: Final = card
        #: The place on the table of the meld that a card is added to or swapped into.
        self.target: Final = target
        self.end: Final = end
        #: The meld that is laid.
        self.meld: Final = meld
        #: The cards that leave the hand.
        self.cards: Final[CardSet] = meld.cards if meld else 0 if card == NO_CARD else just(card)
        self.size: Final = meld.size if meld else 1
        #: The value that users know it by, once `translated` has asked for that.
        self.public: object = None


THE_DRAW: Final = Move(DRAW)
THE_TAKE: Final = Move(TAKE)
THE_DEAL: Final = Move(DEAL)
DISCARDS: Final = [Move(DISCARD, card) for card in range(JOKER + 1)]
LAYS: Final = {
    meld: Move(LAY, meld=meld) for unnamed in MELDS.values() for meld in [unnamed, *unnamed.namings]
}
AIMED: Final[dict[int, Move]] = {}


def aimed(kind: int, card: Card, target: int, end: int = NO_END) -> Move:
    """An add or a swap."""
    number = ((target * 3 + end) * 2 + kind - ADD) * (JOKER + 1) + card
    move = AIMED.get(number)
    if move is None:
        move = Move(kind, card, target, end)
        if target < MOST_MELDS:  # A player can name any number, and that must not fill memory.
            return AIMED.setdefault(number, move)  # Another thread may have been quicker.
    return move


def translated(translate: Callable[[Move], object], moves: list[Move]) -> tuple[Any, ...]:
    """The public values of these moves. Each is translated once."""
    for move in moves:
        if move.public is None:
            move.public = translate(move)
    return tuple(move.public for move in moves)


def discards(cards: CardSet) -> list[Move]:
    """A discard for each of these cards, sorted."""
    moves = []
    while cards:
        moves.append(DISCARDS[first(cards)])
        cards &= cards - 1
    return moves
