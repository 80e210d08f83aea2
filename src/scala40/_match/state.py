"""The public fields, which a game and a view both offer."""

from enum import StrEnum
from typing import final

import attrs

from scala40._kernel.rules.round import DRAWING, GAME_OVER, PLAYING, ROUND_OVER, Round
from scala40._sheet.scoreboard import Scoreboard
from scala40._values.cards import Card, card_or_none, from_codes
from scala40._values.meld import Meld, from_kernel
from scala40._values.printing import Printed
from scala40._values.rules import Rules


class Phase(StrEnum):
    """What the game is waiting for."""

    #: The player must draw or take.
    DRAW = "draw"
    #: The player may lay, add and swap, and must then discard.
    PLAY = "play"
    #: The round has ended, and the next must be dealt.
    ROUND_OVER = "round_over"
    #: The match has been won, and no move is left.
    GAME_OVER = "game_over"


#: Each phase, by the kernel's number for it.
PHASES = dict(zip((DRAWING, PLAYING, ROUND_OVER, GAME_OVER), Phase, strict=True))


@final
@attrs.frozen(kw_only=True)
class Turn:
    """How far the current turn has come. Between rounds only `number` has a meaning."""

    #: The turn's number, counted from 1 in each round.
    number: int
    #: The card that was taken from the pile, or ``None`` if none was or it has been played (T5b).
    taken: Card | None
    #: Whether the side had opened when the turn began.
    was_opened: bool
    #: The points that have been laid towards the opening in this turn.
    points_laid: int
    #: How many freed jokers must still be played in this turn, with ``joker_swap="play"`` (T5c).
    jokers_owed: int


class Visible(Printed):
    __slots__ = ()
    _round: Round
    _scoreboard: Scoreboard

    @property
    def rules(self) -> Rules:
        """The house rules."""
        return self._scoreboard.rules

    @property
    def players(self) -> int:
        """The number of seats, including those that are out."""
        return len(self._round.hands)

    @property
    def round_number(self) -> int:
        """The round under way, counted from 1. Between rounds it is the one that has just ended."""
        return self._scoreboard.rounds_played + (self._round.phase <= PLAYING)

    @property
    def dealer(self) -> int:
        """The seat that dealt this round. Between rounds it dealt the one that has just ended."""
        return self._round.setup.dealer

    @property
    def to_move(self) -> int:
        """The seat whose turn it is. Between rounds it is the next dealer."""
        return self._round.seat

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        return PHASES[self._round.phase]

    @property
    def opened(self) -> tuple[int, ...]:
        """The seats whose side has opened in this round."""
        return self._round.seen.opened

    @property
    def table(self) -> tuple[Meld, ...]:
        """The melds on the table, in the order in which they were laid."""
        return tuple(map(from_kernel, self._round.turn.table.melds))

    @property
    def laid_by(self) -> tuple[int, ...]:
        """The seat that laid each meld on the table."""
        return self._round.seen.laid_by

    @property
    def pile(self) -> tuple[Card, ...]:
        """The discards. The top card is the last."""
        return from_codes(self._round.piles.pile)

    @property
    def set_aside(self) -> int:
        """How many jokers have left this round, with ``joker_swap="set_aside"``."""
        return self._round.seen.set_aside

    @property
    def turn(self) -> Turn:
        """How far the turn has come."""
        turn = self._round.turn
        return Turn(
            number=self._round.turn_number,
            taken=card_or_none(turn.taken),
            was_opened=turn.was_opened,
            points_laid=turn.points_laid,
            jokers_owed=turn.jokers_owed,
        )

    @property
    def scoreboard(self) -> Scoreboard:
        """The totals, and the result of each round so far."""
        return self._scoreboard

    @property
    def is_over(self) -> bool:
        """Whether the match has been won."""
        return self._round.phase == GAME_OVER

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won. It is empty until the match is over."""
        return self._scoreboard.winners

    def _summary(self) -> str:
        table = " | ".join(map(str, self.table))
        top = self.pile[-1] if self.pile else None
        return (
            f"phase={self.phase} to_move={self.to_move} turn={self._round.turn_number} "
            f"totals={self.scoreboard.totals} opened={self.opened} table=[{table}] pile_top={top}"
        )


def round_of(state: Visible) -> Round:
    """The kernel's round, for a question that only the kernel can answer quickly.

    In a view's round, every card that the seat cannot see is face down.
    """
    return state._round  # noqa: SLF001
