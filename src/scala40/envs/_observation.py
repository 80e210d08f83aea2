"""A view as a vector of fixed size, with every value from -1 to 1.

Nearly every value is a small count divided by a fixed number. So the kernel gives the counts as
bytes, and they are divided all at once, since a NumPy call costs about as much as a move.
"""

from functools import lru_cache
from itertools import accumulate
from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from scala40 import Rules, View
from scala40._game.seats import MAX_PLAYERS
from scala40._values.errors import check_type
from scala40.envs._actions import MAX_MELDS, check_rules
from scala40.envs._questions import sight_of

Vector: TypeAlias = NDArray[np.float32]

_CARDS = 53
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
    "pile_recent": (12,),
    "turn": (1, 1, 100, 4),
    "sizes": (108, 108, 4),
    "hand_sizes": (14,),
}
_DIVISOR = np.concatenate(
    [np.resize(_DIVISORS.get(name, 1), prod(shape)) for name, shape in _SHAPES.items()],
    dtype=np.float32,
)

# The parts that are no counts are filled in afterwards.
_NO_PROGRESS, _NO_TOTALS = bytes(3), bytes(SIZE - _TOTALS)


def observation(view: View) -> Vector:
    """What the seat of this ``view`` sees, as `OBSERVATION_SIZE` floats from -1 to 1.

    Seats are counted from the one that is looking, and a spectator counts from seat 0. Rules with
    ``set_joker="named"`` raise `RulesError`.
    """
    turn, table, number = sight_of(check_type("view", view, View))
    vector = np.frombuffer(b"".join((turn, _NO_PROGRESS, table, _NO_TOTALS)), np.uint8).astype(
        np.float32
    )
    vector /= _DIVISOR
    board = view.scoreboard
    rules = board.rules
    rounds_left = rules.rounds and rules.rounds - board.rounds_played
    vector[_PROGRESS : _PROGRESS + 3] = _progress(number, rules.turn_limit, rounds_left)
    vector[_TOTALS:] = _scores_and_rules(board.totals, board.reentries, view.seat or 0, rules)
    return vector


def observation_parts(vector: Vector) -> dict[str, Vector]:
    """The named parts of ``vector``, which is an observation or a batch of them.

    The parts share the vector's memory. A vector of the wrong length raises ``ValueError``.
    """
    if vector.shape[-1:] != (SIZE,):
        raise ValueError(f"an observation has {SIZE} values, but the shape is {vector.shape}")
    return {
        name: vector[..., start : start + prod(shape)].reshape(vector.shape[:-1] + shape)
        for (name, shape), start in zip(_SHAPES.items(), _STARTS, strict=False)
    }


@lru_cache(1024)
def _progress(turn: int, turn_limit: int | None, rounds_left: int | None) -> Vector:
    turns_left = turn_limit and turn_limit - turn
    return _floats(_squash(turn, 20), _squash(turns_left, 20), _squash(rounds_left, 1))


@lru_cache(256)
def _scores_and_rules(
    totals: tuple[int, ...], reentries: tuple[int, ...], me: int, rules: Rules
) -> Vector:
    check_rules(rules)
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
