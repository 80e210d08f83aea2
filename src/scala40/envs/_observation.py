"""A view as a vector of fixed size, with every value from -1 to 1."""

from functools import lru_cache
from itertools import accumulate
from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from scala40 import Game, Rules, View
from scala40._values.errors import check_type
from scala40._values.seats import MAX_PLAYERS
from scala40.envs._actions import MOVES
from scala40.envs._questions import CARDS_WIDTH, MAX_MELDS, MELD_WIDTH, floats, sight_of, turn_of

Vector: TypeAlias = NDArray[np.float32]
_BySeat: TypeAlias = tuple[int, ...]

_MORE_RULES = 32
_SHAPES = {
    "hand": (CARDS_WIDTH,),
    "drawn": (CARDS_WIDTH,),
    "taken": (CARDS_WIDTH,),
    "unseen": (CARDS_WIDTH,),
    "pile": (CARDS_WIDTH,),
    "pile_top": (CARDS_WIDTH,),
    "pile_recent": (CARDS_WIDTH,),
    "phase": (4,),
    "turn": (4,),
    "sizes": (3,),
    "progress": (3,),
    "hand_sizes": (MAX_PLAYERS,),
    "known": (MAX_PLAYERS, CARDS_WIDTH),
    "table": (CARDS_WIDTH,),
    "fits": (CARDS_WIDTH,),
    "frees": (CARDS_WIDTH,),
    "melds": (MAX_MELDS, MELD_WIDTH),
    "seats": (MAX_PLAYERS, 6),
    "totals": (MAX_PLAYERS,),
    "reentries": (MAX_PLAYERS,),
    "rules": (28,),
    "more_rules": (_MORE_RULES,),
    "rounds_won": (MAX_PLAYERS,),
    "joker_suits": (MAX_MELDS, 4),
}
_STARTS = (0, *accumulate(map(prod, _SHAPES.values())))
SIZE = _STARTS[-1]


def observation(view: View) -> Vector:
    """What the seat of this ``view`` sees, as `OBSERVATION_SIZE` floats from -1 to 1.

    Seats are counted from the one that is looking, and a spectator counts from seat 0.
    """
    return observed(check_type("view", view, View), view.seat)


def observed(state: Game | View, seat: int | None) -> Vector:
    """The same for a seat of a game, which saves making its view."""
    board = state.scoreboard
    rules = board.rules
    rounds_left = rules.rounds and rules.rounds - board.rounds_played
    progress = _progress(turn_of(state), rules.turn_limit, rounds_left)
    rest = _scores_and_rules(board.totals, board.reentries, board.rounds_won, seat or 0, rules)
    return np.frombuffer(sight_of(state, seat, progress, rest), np.float32)


def mask_of(actions: list[int]) -> NDArray[np.int8]:
    mask = bytearray(len(MOVES))
    for action in actions:
        mask[action] = 1
    return np.frombuffer(mask, np.int8)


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
def _progress(turn: int, turn_limit: int | None, rounds_left: int | None) -> bytes:
    turns_left = turn_limit and turn_limit - turn
    return floats([_squash(turn, 20), _squash(turns_left, 20), _squash(rounds_left, 1)])


@lru_cache(256)
def _scores_and_rules(
    totals: _BySeat, reentries: _BySeat, rounds_won: _BySeat, me: int, rules: Rules
) -> bytes:
    scores = _from_seat(totals, me, 100) + _from_seat(reentries, me, 1)
    return floats([*scores, *_rules(rules), *_from_seat(rounds_won, me, 1)])


def _rules(rules: Rules) -> tuple[float, ...]:
    # Spelled out, so that an option added to Rules cannot move the others.
    first = (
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
    # A new option takes the next free place. It is 0 by default, as trained models have seen it.
    more = (
        rules.low_ace_points == 11,
        rules.high_ace_points == 10,
        *(rules.set_joker == word for word in ("named", "fourth")),
        rules.discard_playable == "two_players_once_opened",
        not rules.discard_joker,
        rules.reshuffle_keeps_top,
        _squash(rules.joker_points - 25, 25),
        not rules.unopened_doubles,
        _squash(rules.closing_bonus),
        _squash(rules.rounds_to_win or 0, 1),
        rules.ends_at_first_bust,
    )
    return first + more + (0,) * (_MORE_RULES - len(more))


def _from_seat(values: _BySeat, me: int, half: int) -> list[float]:
    rotated = values[me:] + values[:me] + (0,) * (MAX_PLAYERS - len(values))
    return [_squash(value, half) for value in rotated]


def _squash(number: int | None, half: int = 100) -> float:
    """Bounds a number without cutting it off. ``None`` is no limit at all."""
    return 1.0 if number is None else number / (abs(number) + half)
