"""Where the kernel's rounds meet the score sheet: the deal, the scoring and a withdrawal."""

from collections.abc import Mapping

from scala40._kernel.rules import dealing
from scala40._kernel.rules.round import BLOCKED, CLOSED, PLAYING, TURN_LIMIT, Round, Setup
from scala40._sheet.scoreboard import Scoreboard, with_round
from scala40._sheet.scoring import Void
from scala40._values.cards import from_hand
from scala40._values.rules import options_of

_VOIDS: dict[int, Void] = {BLOCKED: "blocked", TURN_LIMIT: "turn_limit"}


def setup_of(board: Scoreboard, dealer: int) -> Setup:
    return Setup(options_of(board.rules, len(board.active)), board.active, dealer)


def deal(board: Scoreboard, dealer: int, seed: str | None) -> Round:
    """The next round. Without a seed, its cards are left for chance to name."""
    round, number = dealing.undealt(setup_of(board, dealer), board.players), board.rounds_played + 1
    if seed is None:
        return round
    return dealing.settled(dealing.shuffled_stock(round, seed, number), seed, number)


def scored(
    round: Round, board: Scoreboard, withdrawn: int | None = None, told: Mapping[int, int] = {}
) -> tuple[Round, Scoreboard]:
    """Write on the sheet a round that has just ended, or that a seat abandons.

    ``told`` has the points of hands that stay face down.
    """
    closed, cost_of = round.phase == CLOSED, round.setup.options.cost_of
    board = with_round(
        board,
        round.seat if closed else None,
        closed and not round.turn.was_opened,
        None if closed else _VOIDS.get(round.phase, "abandoned"),
        tuple(seat for seat in board.active if seat not in round.seen.opened),
        tuple(map(from_hand, round.hands)),
        tuple([told.get(at) or cost_of(hand.listed()) for at, hand in enumerate(round.hands)]),
        withdrawn,
    )
    return between_rounds(round, board), board


def after_withdrawal(round: Round, board: Scoreboard, seat: int) -> tuple[Round, Scoreboard]:
    """E4."""
    if round.phase <= PLAYING:
        return scored(round, board, seat)
    board = board.withdraw(seat)
    return between_rounds(round, board), board


def between_rounds(round: Round, board: Scoreboard) -> Round:
    return round.scored(setup_of(board, round.setup.dealer), board.is_over)
