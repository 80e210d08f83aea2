"""Counting cards. A count has a byte for each of the 53 cards."""

from typing import Final

from scala40._kernel.cards import JOKER, REAL_CARDS, CardSet
from scala40._kernel.hand import Hand, hand_of
from scala40._kernel.melds import AS_BYTES
from scala40._kernel.round import Round

NO_COPIES: Final = bytes(JOKER + 1)
#: The counts of four cards in a row, by the four bits of `Hand.twice` and those of `Hand.once`.
_FOUR_COUNTS: Final = [
    bytes([(bits >> at & 1) + (bits >> at + 4 & 1) for at in range(4)]) for bits in range(256)
]


def copies_in(hand: Hand) -> bytes:
    return _counts(hand.once, hand.twice, hand.jokers)


def one_each(cards: CardSet) -> bytes:
    return _counts(cards & REAL_CARDS, 0, cards >> JOKER)


def tally(cards: bytes) -> bytes:
    return copies_in(hand_of(cards))


def recency(pile: bytes, depth: int) -> bytes:
    """``depth`` for the pile's top card, and one less for each card further down."""
    heights = bytearray(JOKER + 1)
    for at in range(max(len(pile) - depth, 0), len(pile)):
        heights[pile[at]] = depth + 1 + at - len(pile)
    return bytes(heights)


def unseen(round: Round, seat: int) -> bytes:
    """The copies that this seat, or `NOBODY`, cannot place."""
    seen = hand_of(round.piles.pile + round.turn.table.cards())
    for other, known in enumerate(round.seen.known):
        seen = seen.joined(round.hands[seat] if other == seat else known)
    jokers = round.setup.options.jokers - round.seen.set_aside - seen.jokers
    return _counts(REAL_CARDS & ~seen.twice, REAL_CARDS & ~seen.once, jokers)


def _counts(once: CardSet, twice: CardSet, jokers: int) -> bytes:
    if not once and not jokers:
        return NO_COPIES
    fours = [_FOUR_COUNTS[(twice >> at & 15) << 4 | once >> at & 15] for at in range(0, JOKER, 4)]
    return b"".join(fours) + AS_BYTES[jokers]
