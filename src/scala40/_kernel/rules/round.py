"""A round: the seats taking their turns, until one closes or the round is void (E1, E2)."""

from __future__ import annotations

from typing import Final, final

from scala40._kernel.rules.cards import NO_CARD
from scala40._kernel.rules.hand import Hand, face_down
from scala40._kernel.rules.moves import DEAL, DISCARD, DRAW, TAKE, THE_DEAL, Move
from scala40._kernel.rules.options import Options
from scala40._kernel.rules.piles import TO_THE_MOVER, Piles
from scala40._kernel.rules.seats import Seats, next_seat
from scala40._kernel.rules.seen import Seen, replaced
from scala40._kernel.rules.table import Table
from scala40._kernel.rules.turn import Turn
from scala40._kernel.rules.value import Value
from scala40._kernel.rules.verdict import (
    Refusal,
    legal_draws,
    legal_plays,
    why_not_discard,
    why_not_play,
    why_not_take,
)

# The phases of a turn.
DRAWING: Final = 0
PLAYING: Final = 1
# How a round has just ended. It is then scored, on the score sheet.
CLOSED: Final = 2
BLOCKED: Final = 3
TURN_LIMIT: Final = 4
# A round that has been scored, and the last round of a match.
ROUND_OVER: Final = 5
GAME_OVER: Final = 6

NOBODY: Final = -1


@final
class Setup(Value):
    """What stays the same for a whole round."""

    def __init__(self, options: Options, active: Seats, dealer: int) -> None:
        self.options: Final = options
        #: The seats that are still in.
        self.active: Final = active
        self.dealer: Final = dealer

    def arguments(self) -> tuple[object, ...]:
        return self.options, self.active, self.dealer

    def begin_turn(self, number: int, opened: bool, table: Table, hand: Hand) -> Turn:
        return Turn(self.options, self.options.cards_to_keep(number), opened, table, hand)


@final
class Round(Value):
    """It holds no seed and shuffles nothing: see `dealing` for how a card leaves the stock."""

    def __init__(
        self,
        setup: Setup,
        seat: int,
        turn_number: int,
        phase: int,
        turn: Turn,
        hands: tuple[Hand, ...],
        piles: Piles,
        seen: Seen,
    ) -> None:
        self.setup: Final = setup
        #: The seat to move. Its hand is in `turn`, and in `hands` as well.
        self.seat: Final = seat
        self.turn_number: Final = turn_number
        self.phase: Final = phase
        self.turn: Final = turn
        self.hands: Final = hands
        self.piles: Final = piles
        self.seen: Final = seen

    def arguments(self) -> tuple[object, ...]:
        place = self.setup, self.seat, self.turn_number, self.phase
        return *place, self.turn, self.hands, self.piles, self.seen

    def legal_moves(self) -> list[Move]:
        if self.phase == DRAWING:
            return legal_draws(self.turn, self.piles.top())
        if self.phase == PLAYING:
            return legal_plays(self.turn)
        return [THE_DEAL] if self.phase == ROUND_OVER else []

    def why_not(self, move: Move) -> Refusal | None:
        if move.kind == DRAW:
            return self.why_not_now(DRAWING)
        if move.kind == TAKE:
            return self.why_not_now(DRAWING) or why_not_take(self.turn, self.piles.top())
        if move.kind == DISCARD:
            return self.why_not_now(PLAYING) or why_not_discard(self.turn, move.card)
        if move.kind == DEAL:
            return self.why_not_now(ROUND_OVER)
        return self.why_not_now(PLAYING) or why_not_play(self.turn, move)

    def why_not_now(self, phase: int) -> Refusal | None:
        """For any move that is made in this phase."""
        if self.phase == GAME_OVER:
            return Refusal("game_over")
        if self.phase == phase:
            return None
        if self.phase == ROUND_OVER:
            return Refusal("round_over")
        if phase == ROUND_OVER:
            return Refusal("round_not_over")
        return Refusal("must_draw") if phase == PLAYING else Refusal("already_drawn")

    def why_not_from(self, is_mover: bool) -> Refusal | None:
        """For any move whose sender is known."""
        if self.phase == GAME_OVER:
            return Refusal("game_over")
        return None if is_mover else Refusal("not_your_turn", to_move=self.seat)

    def after(self, move: Move) -> Round:
        """After a legal move other than the deal. A draw only leaves a card due."""
        if move.kind == DRAW:
            return self.with_piles(self.piles.awaiting(TO_THE_MOVER))
        if move.kind == TAKE:
            card = self.piles.top()
            seen = self.seen.gaining(self.seat, card)
            return self.playing(self.turn.after_take(card), self.piles.after_take(), seen)
        if move.kind == DISCARD:
            return self._after_discard(move)
        turn = self.turn.after(move)
        return self.playing(turn, self.piles, self.seen.after(self.seat, move, turn))

    def playing(self, turn: Turn, piles: Piles, seen: Seen) -> Round:
        """Further on in the same turn."""
        hands = replaced(self.hands, self.seat, turn.hand)
        return Round(self.setup, self.seat, self.turn_number, PLAYING, turn, hands, piles, seen)

    def with_piles(self, piles: Piles) -> Round:
        return self.with_cards(self.hands, piles)

    def with_cards(self, hands: tuple[Hand, ...], piles: Piles) -> Round:
        """The same round with other hands, or with another stock or pile."""
        turn, hand = self.turn, hands[self.seat]
        turn = turn if hand is turn.hand else turn.holding(hand)
        number = self.turn_number
        return Round(self.setup, self.seat, number, self.phase, turn, hands, piles, self.seen)

    def seen_by(self, seat: int) -> Round:
        """With every card face down that this seat, or `NOBODY`, cannot see."""
        hands = [hand if at == seat else face_down(hand.size) for at, hand in enumerate(self.hands)]
        drawn = self.piles.drawn if seat == self.seat else NO_CARD
        return self.with_cards(tuple(hands), self.piles.face_down(drawn))

    def coming_turn(self, seat: int) -> Turn:
        """The next turn that this seat will begin, if nothing changes until then."""
        active = self.setup.active
        wait = (active.index(seat) - active.index(self.seat)) % len(active)
        number = self.turn_number + (wait if wait or self.phase == DRAWING else len(active))
        opened = seat in self.seen.opened
        return self.setup.begin_turn(number, opened, self.turn.table, self.hands[seat])

    def scored(self, setup: Setup, is_last: bool) -> Round:
        """As it lies between rounds, with the next dealer to move. Nothing of a turn is left."""
        seat = next_seat(setup.dealer, setup.active)
        turn = Turn(setup.options, 1, False, self.turn.table, self.hands[seat])
        piles = Piles(self.piles.stock, self.piles.pile, self.piles.reshuffles)
        phase = GAME_OVER if is_last else ROUND_OVER
        return Round(setup, seat, self.turn_number, phase, turn, self.hands, piles, self.seen)

    def _after_discard(self, move: Move) -> Round:
        setup, seat, number, turn = self.setup, self.seat, self.turn_number, self.turn
        hands = replaced(self.hands, seat, turn.hand.minus(move.card))
        piles, seen = self.piles.after_discard(move.card), self.seen.losing(seat, move.cards)
        if hands[seat].size == 0:
            phase = CLOSED
        elif _is_blocked(turn, hands):
            phase = BLOCKED
        elif number == setup.options.turn_limit:
            phase = TURN_LIMIT
        else:
            seat, number = next_seat(seat, setup.active), number + 1
            turn = setup.begin_turn(number, seat in seen.opened, turn.table, hands[seat])
            return Round(setup, seat, number, DRAWING, turn, hands, piles, seen)
        return Round(setup, seat, number, phase, turn.holding(hands[seat]), hands, piles, seen)


def _is_blocked(turn: Turn, hands: tuple[Hand, ...]) -> bool:
    """E2: nobody could ever close."""
    for hand in hands:
        if hand.size > 2:
            return False
    # A swap that sets the joker aside would still shed a card.
    return all(
        not meld.is_run and meld.size == 4 and not (meld.has_joker and turn.options.swap_sets_aside)
        for meld in turn.table.melds
    )
