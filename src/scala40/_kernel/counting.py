"""Counting cards. Each answer has a byte for each of the 53 cards."""

from typing import Final

from scala40._kernel.cards import JOKER, CardSet, listed
from scala40._kernel.hand import Hand
from scala40._kernel.round import Round

_NONE: Final = bytes(JOKER + 1)


def tally(cards: bytes) -> bytes:
    copies = [0] * (JOKER + 1)
    for card in cards:
        copies[card] += 1
    return bytes(copies)


def members(cards: CardSet) -> bytes:
    return tally(bytes(listed(cards)))


def copies_in(hand: Hand) -> bytes:
    return bytes([hand.copies(card) for card in range(JOKER + 1)]) if hand.cards else _NONE


def unseen(round: Round, seat: int) -> bytes:
    """The copies that this seat, or `NOBODY`, cannot place."""
    copies = [2] * JOKER + [round.setup.options.jokers - round.seen.set_aside]
    for card in round.piles.pile:
        copies[card] -= 1
    for meld in round.turn.table.melds:
        for card in meld.order:
            copies[card] -= 1
    for other, known in enumerate(round.seen.known):
        for card in (round.hands[seat] if other == seat else known).listed():
            copies[card] -= 1
    return bytes(copies)
