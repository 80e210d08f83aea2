"""A view as a vector of fixed size, with every value from -1 to 1.

The vector is joined from pieces of bytes, since a NumPy call costs about as much as a move.
Its second half outlasts most moves, and is cached in one piece.
"""

from array import array
from functools import lru_cache
from itertools import accumulate
from math import prod
from operator import itemgetter
from struct import Struct
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from scala40 import Meld, Phase, Rules, View
from scala40._game.seats import MAX_PLAYERS, side_of
from scala40._values.errors import check_type
from scala40._values.hand import JOKER_SHIFT, NO_JOKERS, ONE, ONE_JOKER, REAL_CARDS, Hand, Mask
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


def _floats(*values: float) -> bytes:
    return array("f", values).tobytes()


_ZERO = _floats(0)
_NO_CARD = _ZERO * _CARDS
_ONE_CARD = tuple(_floats(*(code == one for code in range(_CARDS))) for one in range(_CARDS))
# A byte of a packed hand counts four cards.
_FOUR_CARDS = tuple(_floats(*((byte >> at & 3) / 2 for at in (0, 2, 4, 6))) for byte in range(256))
_JOKERS = tuple(_floats(count / 4) for count in range(5))
_PHASES = {phase: _floats(*(phase is other for other in Phase)) for phase in Phase}
_RECENCY = tuple(height / _RECENT for height in range(1, _RECENT + 1))
_TURN_AND_SIZES = Struct("7f")

_MOST_SETTINGS = 256
# Hashing a table or a scoreboard is slow, so keys hold their ids. The view keeps those in use.
_settings: dict[tuple[object, ...], tuple[Hand, bytes, View]] = {}


def observation(view: View) -> Vector:
    """What this seat sees, as `OBSERVATION_SIZE` floats from -1 to 1.

    Seats are counted from the one that is looking; a spectator counts from seat 0.
    """
    public, hand = check_type("view", view, View)._public, view._hand
    turn, board = public.turn, public.scoreboard
    key = (
        view.seat,
        id(turn.table),
        id(board),
        public.known,
        public.opened,
        public.dealer,
        public.to_move,
        public.set_aside,
    )
    if (cached := _settings.get(key)) is None:
        if len(_settings) >= _MOST_SETTINGS:
            _settings.clear()
        cached = _settings[key] = (*_setting(view), view)
    elsewhere, setting, _ = cached
    in_pile, pile = _pile(public.pile)
    rules = board.rules
    pieces = (
        _copies(hand),
        _NO_CARD if view.drawn is None else _ONE_CARD[view.drawn._code],
        _NO_CARD if turn.taken is None else _ONE_CARD[turn.taken._code],
        _copies(elsewhere - hand - in_pile),
        pile,
        _PHASES[public.phase],
        _TURN_AND_SIZES.pack(
            turn.was_opened,
            turn.keep == 1,
            turn.points_needed / 100,
            turn.jokers_owed / 4,
            view.stock_size / 108,
            len(public.pile) / 108,
            public.set_aside / 4,
        ),
        _progress(
            public.turn_number,
            rules.turn_limit,
            rules.rounds and rules.rounds - board.rounds_played,
        ),
        _hand_sizes(view.hand_sizes, view.seat or 0),
        setting,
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


def _setting(view: View) -> tuple[Hand, bytes]:
    """The cards that are neither on the table nor known to others; the parts from ``known`` on."""
    me, board, rules = view.seat or 0, view.scoreboard, view.rules
    known, table = view._public.known, view._public.turn.table
    on_table = sum([meld._mask for meld in table.melds])
    with_others = sum([cards for seat, cards in enumerate(known) if seat != view.seat])
    in_play = 2 * REAL_CARDS + (rules.jokers - view.set_aside) * ONE_JOKER
    pieces = (
        *[_copies(cards) if cards else _NO_CARD for cards in _from_seat(known, me)],
        _copies(on_table),
        _flags(table.fits),
        _flags(table.frees),
        *map(_meld, table.melds),
        _ZERO * (_MELD_WIDTH * (MAX_MELDS - len(table.melds))),
        _seats(view, me),
        _scores(board.totals, board.reentries, me),
        _rules(rules),
    )
    return in_play - on_table - with_others, b"".join(pieces)


def _copies(cards: Hand) -> bytes:
    """For each card, the share of a full deck's copies."""
    real = itemgetter(*(cards & NO_JOKERS).to_bytes(13, "little"))(_FOUR_CARDS)
    return b"".join(real) + _JOKERS[cards >> JOKER_SHIFT]


def _flags(cards: Mask) -> bytes:
    # Two of a real card, or four jokers, make 1.
    return _copies(2 * cards + 2 * (cards & ONE_JOKER))


@lru_cache(1024)
def _packed(pile: bytes) -> Hand:
    # The pile under the top card was seen a turn ago.
    return _packed(pile[:-1]) + ONE[pile[-1]] if pile else 0


@lru_cache(16)
def _pile(pile: bytes) -> tuple[Hand, bytes]:
    if not pile:
        return 0, _NO_CARD * 3
    cards = _packed(pile)
    recent, top = array("f", _NO_CARD), pile[-_RECENT:]
    for code, recency in zip(top, _RECENCY[-len(top) :], strict=True):
        recent[code] = recency
    return cards, _copies(cards) + _ONE_CARD[pile[-1]] + recent.tobytes()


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


def _seats(view: View, me: int) -> bytes:
    flagged = (
        view.scoreboard.active,
        side_of(me, view.rules),
        view.opened,
        (view.dealer,),
        (view.to_move,),
    )
    return _seat_rows(flagged, me, view.players)


@lru_cache(1024)
def _seat_rows(flagged: tuple[tuple[int, ...], ...], me: int, players: int) -> bytes:
    order = (*range(me, players), *range(me))
    rows = [_floats(1, *(seat in seats for seats in flagged)) for seat in order]
    return b"".join(rows) + _ZERO * (_SEAT_WIDTH * (MAX_PLAYERS - players))


@lru_cache(1024)
def _hand_sizes(sizes: tuple[int, ...], me: int) -> bytes:
    return _floats(*[size / 14 for size in _from_seat(sizes, me)])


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
