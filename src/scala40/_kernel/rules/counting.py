"""Counting cards. A count has a byte for each of the 53 cards."""

from typing import Final

from scala40._kernel.rules.cards import JOKER
from scala40._kernel.rules.hand import Hand, hand_of, whole_deck
from scala40._kernel.rules.melds import AS_BYTES
from scala40._kernel.rules.round import Round

#: The counts of four cards in a row, by the four bits of `Hand.twice` and those of `Hand.once`.
_FOUR_COUNTS: Final = [
    bytes([(bits >> at & 1) + (bits >> at + 4 & 1) for at in range(4)]) for bits in range(256)
]


def unseen_cards(round: Round, seat: int) -> Hand:
    """The copies that this seat, or `NOBODY`, cannot place."""
    seen = hand_of(round.piles.pile + round.turn.table.cards())
    for other, known in enumerate(round.seen.known):
        seen = seen.joined(round.hands[seat] if other == seat else known)
    deck, aside = whole_deck(round.setup.options.jokers), round.seen.set_aside
    jokers, size = deck.jokers - aside - seen.jokers, deck.size - aside - seen.size
    return Hand(deck.once & ~seen.twice, deck.twice & ~seen.once, jokers, size)


def unseen(round: Round, seat: int) -> bytes:
    """The same as a count."""
    cards = unseen_cards(round, seat)
    once, twice = cards.once, cards.twice
    fours = [_FOUR_COUNTS[(twice >> at & 15) << 4 | once >> at & 15] for at in range(0, JOKER, 4)]
    return b"".join(fours) + AS_BYTES[cards.jokers]
