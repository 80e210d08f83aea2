"""Moves translated to and from the kernel's."""

from collections.abc import Callable
from functools import partial

from scala40._kernel.rules import moves as kernel
from scala40._values.cards import CARDS, code_of
from scala40._values.errors import wrong_type
from scala40._values.kernel_facts import ENDS
from scala40._values.meld import from_kernel, to_kernel
from scala40._values.moves import (
    DEAL,
    DRAW,
    TAKE,
    Add,
    Deal,
    Discard,
    Draw,
    Lay,
    Move,
    Swap,
    Take,
    parse_move,
)


def kernel_move(move: Move | str) -> kernel.Move:
    if type(move) is Discard:
        return kernel.DISCARDS[code_of(move.card)]
    if type(move) is Draw:
        return kernel.THE_DRAW
    if type(move) is Lay:
        return kernel.LAYS[to_kernel(move.meld)]
    if type(move) is Add:
        return kernel.aimed(kernel.ADD, code_of(move.card), move.target, ENDS.index(move.end))
    if type(move) is Swap:
        return kernel.aimed(kernel.SWAP, code_of(move.card), move.target)
    if type(move) is Take:
        return kernel.THE_TAKE
    if type(move) is Deal:
        return kernel.THE_DEAL
    if isinstance(move, str):
        return kernel_move(parse_move(move))
    raise wrong_type("move", "a Move or str", move)


def _public_move(move: kernel.Move) -> Move:
    if move.meld is not None:
        return Lay(from_kernel(move.meld))
    if move.kind == kernel.ADD:
        return Add(CARDS[move.card], move.target, ENDS[move.end])
    if move.kind == kernel.SWAP:
        return Swap(CARDS[move.card], move.target)
    return Discard(CARDS[move.card]) if move.kind == kernel.DISCARD else _BARE[move.kind]


_BARE: dict[int, Move] = {kernel.DRAW: DRAW, kernel.TAKE: TAKE, kernel.DEAL: DEAL}
public_moves: Callable[[list[kernel.Move]], tuple[Move, ...]]
public_moves = partial(kernel.translated, _public_move)
