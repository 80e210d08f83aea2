"""A view as a vector of fixed size, with every value from -1 to 1.

The vector is joined from pieces of bytes, since a NumPy call costs about as much as a move.
Pieces that outlast a move are cached.
"""

from array import array
from functools import lru_cache
from itertools import accumulate
from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from scala40 import Meld, Phase, Rules, View
from scala40._game.seats import MAX_PLAYERS, Seats
from scala40._melds.hand import JOKER_SHIFT, NO_JOKERS, ONE, ONE_JOKER, REAL_CARDS, Hand, Mask
from scala40.envs._actions import MAX_MELDS

Vector: TypeAlias = NDArray[np.float32]

_CARDS = 53
_RECENT = 12
_MELD_WIDTH = 2 + 4 + 14 + 14
_SEAT_WIDTH = 6

_SHAPES = {
    "hand": (_CARDS,),
    "drawn": (_CARDS,),
    "taken": (_CARDS,),
    "unseen": (_CARDS,),
    "known": (MAX_PLAYERS, _CARDS),
    "pile": (_CARDS,),
    "pile_top": (_CARDS,),
    "pile_recent": (_CARDS,),
    "table": (_CARDS,),
    "fits": (_CARDS,),
    "frees": (_CARDS,),
    "melds": (MAX_MELDS, _MELD_WIDTH),
    "seats": (MAX_PLAYERS, _SEAT_WIDTH),
    "hand_sizes": (MAX_PLAYERS,),
    "phase": (4,),
    "turn": (4,),
    "sizes": (3,),
    "progress": (3,),
    "totals": (MAX_PLAYERS,),
    "reentries": (MAX_PLAYERS,),
    "rules": (28,),
}
_STARTS = (0, *accumulate(map(prod, _SHAPES.values())))
SIZE = _STARTS[-1]


def _floats(*values: float) -> bytes:
    return array("f", values).tobytes()


_ZERO = _floats(0)
_NO_CARD = _ZERO * _CARDS
_ONE_CARD = tuple(_floats(*(code == one for code in range(_CARDS))) for one in range(_CARDS))
# A byte of a packed hand counts four cards.
_FOUR_CARDS = tuple(_floats(*((byte >> at & 3) / 2 for at in (0, 2, 4, 6))) for byte in range(256))
_JOKERS = tuple(_floats(count / 4) for count in range(5))
_PHASES = {phase: _floats(*(phase is other for other in Phase)) for phase in Phase}


def observation(view: View) -> Vector:
    """What this seat sees, as `OBSERVATION_SIZE` floats from -1 to 1.

    Seats are counted from the one that is looking; a spectator counts from seat 0.
    """
    public, me = view._public, view.seat or 0
    turn, board, number = public.turn, public.scoreboard, public.turn_number
    rules, table = board.rules, turn.table
    in_pile, pile = _pile(public.pile)
    on_table, melds = _table(table.melds, table.fits, table.frees)
    with_others, known = _known(public.known, view.seat)
    in_play = 2 * REAL_CARDS + (rules.jokers - public.set_aside) * ONE_JOKER
    pieces = (
        _copies(view._hand),
        _NO_CARD if view.drawn is None else _ONE_CARD[view.drawn._code],
        _NO_CARD if turn.taken is None else _ONE_CARD[turn.taken._code],
        _copies(in_play - view._hand - with_others - on_table - in_pile),
        known,
        pile,
        melds,
        _seats(
            me, view.players, rules.pairs, board.active, public.opened, public.dealer, view.to_move
        ),
        _hand_sizes(view.hand_sizes, me),
        _PHASES[public.phase],
        _turn(turn.was_opened, turn.keep, turn.points_needed, turn.jokers_owed),
        _sizes(view.stock_size, len(public.pile), public.set_aside),
        _progress(number, rules.turn_limit, rules.rounds and rules.rounds - board._rounds_played),
        _scores(board.totals, board.reentries, me),
        _rules(rules),
    )
    return np.frombuffer(bytearray().join(pieces), np.float32)


def observation_parts(vector: Vector) -> dict[str, Vector]:
    """The named parts of an observation, or of a batch of them. They share its memory."""
    if vector.shape[-1:] != (SIZE,):
        raise ValueError(f"an observation has {SIZE} values, but the shape is {vector.shape}")
    return {
        name: vector[..., start : start + prod(shape)].reshape(vector.shape[:-1] + shape)
        for (name, shape), start in zip(_SHAPES.items(), _STARTS, strict=False)
    }


def _copies(cards: Hand) -> bytes:
    """For each card, the share of a full deck's copies."""
    real = (cards & NO_JOKERS).to_bytes(13, "little")
    return b"".join([_FOUR_CARDS[byte] for byte in real]) + _JOKERS[cards >> JOKER_SHIFT]


def _flags(cards: Mask) -> bytes:
    # Two of a real card, or four jokers, make 1.
    return _copies(2 * cards + 2 * (cards & ONE_JOKER))


@lru_cache(256)
def _known(known: tuple[Hand, ...], seat: int | None) -> tuple[Hand, bytes]:
    me = seat or 0
    rows = b"".join([_copies(cards) if cards else _NO_CARD for cards in known[me:] + known[:me]])
    with_others = sum(known) - (0 if seat is None else known[seat])
    return with_others, rows + _NO_CARD * (MAX_PLAYERS - len(known))


@lru_cache(256)
def _pile(pile: bytes) -> tuple[Hand, bytes]:
    cards = sum([ONE[code] for code in pile])
    recent, top = array("f", _NO_CARD), pile[-_RECENT:]
    for height, code in enumerate(top, _RECENT + 1 - len(top)):
        recent[code] = height / _RECENT
    return cards, _copies(cards) + (_ONE_CARD[pile[-1]] if pile else _NO_CARD) + recent.tobytes()


@lru_cache(256)
def _table(melds: tuple[Meld, ...], fits: Mask, frees: Mask) -> tuple[Hand, bytes]:
    cards = sum([meld._mask for meld in melds])
    empty = _ZERO * (_MELD_WIDTH * (MAX_MELDS - len(melds)))
    return cards, b"".join([_copies(cards), _flags(fits), _flags(frees), *map(_meld, melds), empty])


@lru_cache(4096)
def _meld(meld: Meld) -> bytes:
    """Run, set; the real cards' suits; their places, from ace to ace; the joker's place."""
    suits, places, joker = [0] * 4, [0] * 14, [0] * 14
    is_run = meld.kind == "run"
    for offset, card in enumerate(meld.cards):
        place = meld._start - 1 + offset if is_run else meld.cards[0]._code % 13
        if card.is_joker:
            joker[place] = 1
        else:
            suits[card._code // 13] = places[place] = 1
    return _floats(is_run, not is_run, *suits, *places, *joker)


@lru_cache(1024)
def _seats(
    me: int, players: int, pairs: bool, active: Seats, opened: Seats, dealer: int, to_move: int
) -> bytes:
    side = (me, (me + 2) % 4) if pairs else (me,)
    rows = [
        _floats(1, seat in active, seat in side, seat in opened, seat == dealer, seat == to_move)
        for seat in (*range(me, players), *range(me))
    ]
    return b"".join(rows) + _ZERO * (_SEAT_WIDTH * (MAX_PLAYERS - players))


@lru_cache(1024)
def _hand_sizes(sizes: tuple[int, ...], me: int) -> bytes:
    return _floats(*[size / 14 for size in _from_seat(sizes, me)])


@lru_cache(1024)
def _turn(was_opened: bool, keep: int, points_needed: int, jokers_owed: int) -> bytes:
    return _floats(was_opened, keep == 1, points_needed / 100, jokers_owed / 4)


@lru_cache(1024)
def _sizes(stock: int, pile: int, set_aside: int) -> bytes:
    return _floats(stock / 108, pile / 108, set_aside / 4)


@lru_cache(1024)
def _progress(turn: int, turn_limit: int | None, rounds_left: int | None) -> bytes:
    turns_left = turn_limit and turn_limit - turn
    return _floats(_squash(turn, 20), _squash(turns_left, 20), _squash(rounds_left, 1))


@lru_cache(256)
def _scores(totals: tuple[int, ...], reentries: tuple[int, ...], me: int) -> bytes:
    return _floats(
        *(_squash(total) for total in _from_seat(totals, me)),
        *(_squash(count, 1) for count in _from_seat(reentries, me)),
    )


@lru_cache(64)
def _rules(rules: Rules) -> bytes:
    # Spelled out, so that an option added to Rules cannot move the others.
    return _floats(
        rules.pairs,
        rules.jokers / 4,
        rules.dealer_gets_14,
        rules.bury_joker_upcard,
        rules.opening_points / 100,
        rules.jokers_in_opening,
        rules.add_on_opening_turn,
        rules.close_without_opening,
        rules.take_to_open,
        rules.must_play_taken,
        *(rules.joker_swap == word for word in ("keep", "play", "set_aside", "forbidden")),
        *(rules.discard_playable == word for word in ("always", "once_opened", "never")),
        rules.close_on_first_turn,
        _squash(rules.turn_limit),
        _squash(rules.unopened_penalty or 0),
        rules.lone_ace_points == 11,
        rules.in_hand_doubles,
        _squash(rules.in_hand_bonus),
        _squash(rules.round_cap),
        _squash(rules.limit),
        rules.reentry,
        _squash(rules.max_reentries, 1),
        _squash(rules.rounds, 1),
    )


def _from_seat(values: tuple[int, ...], me: int) -> tuple[int, ...]:
    return values[me:] + values[:me] + (0,) * (MAX_PLAYERS - len(values))


def _squash(number: int | None, half: int = 100) -> float:
    """Bounds a number without cutting it off. ``None`` is no limit at all."""
    return 1.0 if number is None else number / (abs(number) + half)
