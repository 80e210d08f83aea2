"""The part of a game that everybody sees, and the moves that are made in the open."""

from __future__ import annotations

from enum import StrEnum
from types import EllipsisType

from scala40._game.scoreboard import Scoreboard
from scala40._game.seats import Seats, side_of
from scala40._referee import verdict
from scala40._referee.legal import legal_draws, legal_plays
from scala40._referee.turn import Slots, Table, TurnState
from scala40._values.cards import CARDS
from scala40._values.errors import IllegalMoveError, as_int
from scala40._values.hand import ONE, ONE_JOKER, Hand, held
from scala40._values.moves import DEAL, Add, Deal, Discard, Draw, Lay, Move, Swap, Take


class Phase(StrEnum):
    """What the game is waiting for."""

    #: A draw or a take.
    DRAW = "draw"
    #: Lays, adds and swaps, and then a discard.
    PLAY = "play"
    #: The next deal.
    ROUND_OVER = "round_over"
    #: Nothing: the match has been won.
    GAME_OVER = "game_over"


# Looking a member up on its enum is slow enough to show in every move.
DRAWING, PLAYING, ROUND_OVER, GAME_OVER = Phase

#: The phase in which each kind of move is made.
PHASE_OF: dict[type, Phase] = {
    **dict.fromkeys((Draw, Take), DRAWING),
    **dict.fromkeys((Lay, Add, Swap, Discard), PLAYING),
    Deal: ROUND_OVER,
}


class Public(Slots):
    """What a game and its views share. Like a `TurnState`, it is changed only while new."""

    __slots__ = (
        "dealer",
        "known",
        "laid_by",
        "opened",
        "phase",
        "pile",
        "scoreboard",
        "set_aside",
        "to_move",
        "turn",
        "turn_number",
    )

    def __init__(
        self,
        scoreboard: Scoreboard,
        dealer: int,
        to_move: int,
        phase: Phase,
        turn_number: int,
        turn: TurnState,
        pile: bytes,
        known: tuple[Hand, ...],
        opened: Seats,
        laid_by: Seats,
        set_aside: int,
    ) -> None:
        self.scoreboard = scoreboard
        self.dealer = dealer
        self.to_move = to_move
        self.phase = phase
        self.turn_number = turn_number
        self.turn = turn
        self.pile = pile
        self.known = known
        self.opened = opened
        self.laid_by = laid_by
        self.set_aside = set_aside

    def copy(self) -> Public:
        public = object.__new__(Public)
        public.scoreboard = self.scoreboard
        public.dealer = self.dealer
        public.to_move = self.to_move
        public.phase = self.phase
        public.turn_number = self.turn_number
        public.turn = self.turn
        public.pile = self.pile
        public.known = self.known
        public.opened = self.opened
        public.laid_by = self.laid_by
        public.set_aside = self.set_aside
        return public


def begin_turn(scoreboard: Scoreboard, table: Table, opened: bool, number: int) -> TurnState:
    rules = scoreboard.rules
    may_close = rules.close_on_first_turn or number > len(scoreboard.active)
    return TurnState(rules, table, opened, 1 if may_close else 2)


def legal_moves(public: Public, hand: Hand) -> tuple[Move, ...]:
    """The legal moves of the seat to move, which holds this hand."""
    phase = public.phase
    if phase is PLAYING:
        return legal_plays(public.turn, hand)
    if phase is DRAWING:
        return legal_draws(public.turn, hand, CARDS[public.pile[-1]])
    return (DEAL,) if phase is ROUND_OVER else ()


def check_order(public: Public, move: Move, seat: int | EllipsisType | None) -> None:
    """Refuse a move that comes from the wrong seat or at the wrong time."""
    check_turn(public, seat, PHASE_OF[type(move)])


def check_turn(public: Public, seat: int | EllipsisType | None, phase: Phase) -> None:
    """Refuse unless this seat is to move, and in this phase."""
    if seat is not ... and seat is not None:
        seat = as_int("seat", seat)
    if public.phase is GAME_OVER:
        raise IllegalMoveError("game_over")
    if seat is not ... and seat != public.to_move:
        raise IllegalMoveError("not_your_turn", to_move=public.to_move)
    if public.phase is phase:
        return
    if public.phase is ROUND_OVER:
        raise IllegalMoveError("round_over")
    if phase is ROUND_OVER:
        raise IllegalMoveError("round_not_over")
    raise IllegalMoveError("must_draw" if phase is PLAYING else "already_drawn")


def why_not(
    public: Public, hand: Hand, move: Move, seat: int | EllipsisType | None
) -> IllegalMoveError | None:
    try:
        check_order(public, move, seat)
        if isinstance(move, Discard):
            verdict.judge_discard(public.turn, hand, move.card)
        elif not isinstance(move, Draw | Deal):
            play_in_the_open(public, hand, move)
    except IllegalMoveError as error:
        # A new error, since the frames of a traceback would lead back to the whole game.
        return IllegalMoveError(error.code, **error.details)
    return None


def play_in_the_open(
    public: Public, hand: Hand, move: Take | Lay | Add | Swap
) -> tuple[Public, Hand]:
    """Judge and make a move that turns no hidden card and does not end the turn."""
    after = public.copy()
    seat, rules = public.to_move, public.turn.rules
    known = public.known[seat]
    if type(move) is Take:
        card = CARDS[public.pile[-1]]
        after.turn, hand = verdict.judge_take(public.turn, hand, card)
        after.phase = PLAYING
        after.pile = public.pile[:-1]
        known += ONE[card._code]
    else:
        after.turn, hand = verdict.judge_play(public.turn, hand, move)
        if known:
            known -= held(known) & (move.meld._mask if type(move) is Lay else ONE[move.card._code])
        if type(move) is Lay:
            after.laid_by += (seat,)
            if after.turn.opened and not public.turn.opened:
                after.opened = tuple(sorted(public.opened + side_of(seat, rules)))
        elif type(move) is Swap:
            if rules.joker_swap == "set_aside":
                after.set_aside += 1
            else:
                known += ONE_JOKER
    if known != public.known[seat]:
        after.known = replaced(public.known, seat, known)
    return after, hand


def replaced(hands: tuple[Hand, ...], seat: int, hand: Hand) -> tuple[Hand, ...]:
    changed = list(hands)
    changed[seat] = hand
    return tuple(changed)
