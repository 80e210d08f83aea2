"""Moves translated to and from the kernel's."""

from scala40._kernel import moves as kernel
from scala40._values.cards import CARDS, code_of
from scala40._values.meld import from_kernel, to_kernel
from scala40._values.moves import (
    DEAL,
    DRAW,
    TAKE,
    Add,
    Discard,
    Draw,
    Lay,
    Move,
    Swap,
    Take,
    as_move,
)
from scala40._values.refusals import ENDS


def kernel_move(move: Move | str) -> kernel.Move:
    if type(move) is Discard:
        return kernel.DISCARDS[code_of(move.card)]
    if type(move) is Draw:
        return kernel.THE_DRAW
    match as_move(move):
        case Take():
            return kernel.THE_TAKE
        case Lay(meld):
            return kernel.LAYS[to_kernel(meld)]
        case Add(card, target, end):
            return kernel.aimed(kernel.ADD, code_of(card), target, ENDS.index(end))
        case Swap(card, target):
            return kernel.aimed(kernel.SWAP, code_of(card), target)
        case Draw() | Discard() as parsed:
            return kernel_move(parsed)
    return kernel.THE_DEAL


def public_moves(moves: list[kernel.Move]) -> tuple[Move, ...]:
    """For legal moves, of which the game has only a few thousand."""
    return tuple(map(PUBLIC_MOVES.__getitem__, moves))


class _PublicMoves(dict[kernel.Move, Move]):
    """Fills itself on demand. A hit is a plain look-up, and each legal move makes one."""

    def __missing__(self, move: kernel.Move) -> Move:
        if move.meld is not None:
            self[move] = Lay(from_kernel(move.meld))
        elif move.kind == kernel.ADD:
            self[move] = Add(CARDS[move.card], move.target, ENDS[move.end])
        elif move.kind == kernel.SWAP:
            self[move] = Swap(CARDS[move.card], move.target)
        elif move.kind == kernel.DISCARD:
            self[move] = Discard(CARDS[move.card])
        else:
            self[move] = _BARE[move.kind]
        return self[move]


_BARE: dict[int, Move] = {kernel.DRAW: DRAW, kernel.TAKE: TAKE, kernel.DEAL: DEAL}
PUBLIC_MOVES = _PublicMoves()
