"""The moves that the cards allow, in the order of the legal moves. Each is made once."""

from scala40._melds.finding import MELDS_OF
from scala40._melds.memo import Memo
from scala40._referee.turn import Table
from scala40._values.cards import CARDS
from scala40._values.hand import ONE, ONE_JOKER, ONE_SUIT, SUIT_WIDTH, Mask, unpack
from scala40._values.meld import meld_of
from scala40._values.moves import Add, Discard, Lay, Swap


def adds(table: Table, cards: Mask) -> tuple[Add, ...]:
    moves: tuple[Add, ...] = ()
    for target, meld in enumerate(table.melds):
        if fitting := meld._fits & cards:
            moves += _ADDS[target, fitting, fitting & meld._fits_low & meld._fits_high]
    return moves


def swaps(table: Table, cards: Mask) -> tuple[Swap, ...]:
    moves: tuple[Swap, ...] = ()
    for target, meld in enumerate(table.melds):
        if freeing := meld._frees & cards:
            moves += _SWAPS[target, freeing]
    return moves


def discards(cards: Mask) -> tuple[Discard, ...]:
    moves = (
        _CLUBS[cards & ONE_SUIT]
        + _DIAMONDS[cards >> 26 & ONE_SUIT]
        + _HEARTS[cards >> 52 & ONE_SUIT]
        + _SPADES[cards >> 78 & ONE_SUIT]
    )
    return moves + _DISCARD_JOKER if cards >= ONE_JOKER else moves


def _adds(key: tuple[int, Mask, Mask]) -> tuple[Add, ...]:
    target, fitting, at_both_ends = key
    moves = []
    for card in unpack(fitting):
        if at_both_ends & ONE[card._code]:
            moves += [Add(card, target, "low"), Add(card, target, "high")]
        else:
            moves.append(Add(card, target))
    return tuple(moves)


def _swaps(key: tuple[int, Mask]) -> tuple[Swap, ...]:
    target, freeing = key
    return tuple(Swap(card, target) for card in unpack(freeing))


def _discards_of(suit: int) -> Memo[Mask, tuple[Discard, ...]]:
    def compute(cards: Mask) -> tuple[Discard, ...]:
        if not cards:
            return ()
        rank = cards.bit_length() >> 1
        return (*memo[cards - ONE[rank]], _DISCARDS[13 * suit + rank])

    memo = Memo(compute, 1 << SUIT_WIDTH // 2)
    return memo


_DISCARDS = tuple(map(Discard, CARDS))
_DISCARD_JOKER = _DISCARDS[-1:]
_CLUBS, _DIAMONDS, _HEARTS, _SPADES = map(_discards_of, range(4))
_ADDS = Memo(_adds, 4096)
_SWAPS = Memo(_swaps, 1024)
LAY = Memo[bytes, Lay](lambda codes: Lay(meld_of(codes)), 4096)
#: The lays in a mask.
LAYS = Memo[Mask, tuple[Lay, ...]](
    lambda cards: tuple([LAY[m._codes] for m in MELDS_OF[cards]]), 8192
)
