"""A view as a vector of fixed size, with every value from -1 to 1.

Nearly every value is a small count divided by a fixed number. So the counts are joined as bytes
and divided all at once, since a NumPy call costs about as much as a move.
"""

from functools import lru_cache
from itertools import accumulate
from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from scala40 import Meld, Phase, Rules, Suit, View
from scala40._game.seats import MAX_PLAYERS, Seats, side_of
from scala40._values.errors import check_type
from scala40.envs._actions import MAX_MELDS
from scala40.envs._questions import TableCounts, counts_of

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
    "pile": (_CARDS,),
    "pile_top": (_CARDS,),
    "pile_recent": (_CARDS,),
    "phase": (4,),
    "turn": (4,),
    "sizes": (3,),
    "progress": (3,),
    "hand_sizes": (MAX_PLAYERS,),
    "known": (MAX_PLAYERS, _CARDS),
    "table": (_CARDS,),
    "fits": (_CARDS,),
    "frees": (_CARDS,),
    "melds": (MAX_MELDS, _MELD_WIDTH),
    "seats": (MAX_PLAYERS, _SEAT_WIDTH),
    "totals": (MAX_PLAYERS,),
    "reentries": (MAX_PLAYERS,),
    "rules": (28,),
}
_STARTS = (0, *accumulate(map(prod, _SHAPES.values())))
SIZE = _STARTS[-1]


_PROGRESS, _TOTALS = (_STARTS[list(_SHAPES).index(name)] for name in ("progress", "totals"))

_FULL_DECK = (2,) * 52 + (4,)
#: What the counts of each part are divided by, where that is not 1.
_DIVISORS = {
    **dict.fromkeys(("hand", "unseen", "pile", "known", "table"), _FULL_DECK),
    "pile_recent": (_RECENT,),
    "turn": (1, 1, 100, 4),
    "sizes": (108, 108, 4),
    "hand_sizes": (14,),
}
_DIVISOR = np.concatenate(
    [np.resize(_DIVISORS.get(name, 1), prod(shape)) for name, shape in _SHAPES.items()],
    dtype=np.float32,
)

_NO_CARD = bytes(_CARDS)
# The last entry is for the kernel's -1, which is no card.
_ONE_CARD = (*(bytes(code == one for code in range(_CARDS)) for one in range(_CARDS)), _NO_CARD)
_PHASES = {phase: bytes(phase is other for other in Phase) for phase in Phase}


def observation(view: View) -> Vector:
    """What this seat sees, as `OBSERVATION_SIZE` floats from -1 to 1.

    Seats are counted from the one that is looking; a spectator counts from seat 0.
    """
    counts = counts_of(check_type("view", view, View))
    me, board, pile, sizes = view.seat or 0, view.scoreboard, counts.pile, view.hand_sizes
    rules, empty_seats = board.rules, MAX_PLAYERS - len(sizes)
    side = side_of(me, rules)
    pieces = (
        counts.hand,
        _ONE_CARD[counts.drawn],
        _ONE_CARD[counts.taken],
        counts.unseen,
        counts.in_pile,
        _top_and_recent(pile[-_RECENT:]),
        _PHASES[view.phase],
        bytes((*counts.turn, view.stock_size, len(pile), view.set_aside, 0, 0, 0)),
        bytes(sizes[me:] + sizes[:me] + (0,) * empty_seats),
        *counts.known[me:],
        *counts.known[:me],
        _NO_CARD * empty_seats,
        _table(counts.table),
        _seats(me, len(sizes), side, board.active, view.opened, view.dealer, view.to_move),
        bytes(SIZE - _TOTALS),
    )
    vector: Vector = np.divide(
        np.frombuffer(b"".join(pieces), np.uint8), _DIVISOR, dtype=np.float32
    )
    rounds_left = rules.rounds and rules.rounds - board.rounds_played
    vector[_PROGRESS : _PROGRESS + 3] = _progress(counts.turn_number, rules.turn_limit, rounds_left)
    vector[_TOTALS:] = _scores_and_rules(board.totals, board.reentries, me, rules)
    return vector


def observation_parts(vector: Vector) -> dict[str, Vector]:
    """The named parts of an observation, or of a batch of them. They share its memory."""
    if vector.shape[-1:] != (SIZE,):
        raise ValueError(f"an observation has {SIZE} values, but the shape is {vector.shape}")
    return {
        name: vector[..., start : start + prod(shape)].reshape(vector.shape[:-1] + shape)
        for (name, shape), start in zip(_SHAPES.items(), _STARTS, strict=False)
    }


@lru_cache(16)
def _top_and_recent(top: bytes) -> bytes:
    recent = bytearray(_CARDS)
    for height, code in enumerate(top, _RECENT - len(top) + 1):
        recent[code] = height
    return (_ONE_CARD[top[-1]] if top else _NO_CARD) + recent


@lru_cache(256)
def _table(table: TableCounts) -> bytes:
    melds = b"".join(map(_meld, table.melds)).ljust(_MELD_WIDTH * MAX_MELDS, b"\0")
    return table.cards + table.fits + table.frees + melds


@lru_cache(4096)
def _meld(meld: Meld) -> bytes:
    """Run, set; the real cards' suits; their places, from ace to ace; the joker's place."""
    suits = [any(card.suit is suit for card in meld) for suit in Suit]
    places, joker = [0] * 14, [0] * 14
    is_run, first = meld.kind == "run", meld.cards[0].rank or meld.joker_stands_for[0].rank
    assert first is not None
    for offset, card in enumerate(meld.cards):
        (joker if card.is_joker else places)[first - 1 + offset * is_run] = 1
    return bytes((is_run, not is_run, *suits, *places, *joker))


@lru_cache(1024)
def _seats(
    me: int, players: int, side: Seats, active: Seats, opened: Seats, dealer: int, to_move: int
) -> bytes:
    flagged = active, side, opened, (dealer,), (to_move,)
    order = (*range(me, players), *range(me))
    rows = [bytes((1, *(seat in seats for seats in flagged))) for seat in order]
    return b"".join(rows).ljust(_SEAT_WIDTH * MAX_PLAYERS, b"\0")


@lru_cache(1024)
def _progress(turn: int, turn_limit: int | None, rounds_left: int | None) -> Vector:
    turns_left = turn_limit and turn_limit - turn
    return _floats(_squash(turn, 20), _squash(turns_left, 20), _squash(rounds_left, 1))


@lru_cache(256)
def _scores_and_rules(
    totals: tuple[int, ...], reentries: tuple[int, ...], me: int, rules: Rules
) -> Vector:
    # Spelled out, so that an option added to Rules cannot move the others.
    return _floats(
        *(_squash(total) for total in _from_seat(totals, me)),
        *(_squash(count, 1) for count in _from_seat(reentries, me)),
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


def _floats(*values: float) -> Vector:
    return np.array(values, np.float32)


def _from_seat(values: tuple[int, ...], me: int) -> tuple[int, ...]:
    return values[me:] + values[:me] + (0,) * (MAX_PLAYERS - len(values))


def _squash(number: int | None, half: int = 100) -> float:
    """Bounds a number without cutting it off. ``None`` is no limit at all."""
    return 1.0 if number is None else number / (abs(number) + half)
