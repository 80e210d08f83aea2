"""Where the kernel's rounds meet the score sheet: the deal, the scoring and a withdrawal."""

from collections.abc import Mapping

from scala40._kernel.rules import dealing
from scala40._kernel.rules.round import BLOCKED, CLOSED, PLAYING, TURN_LIMIT, Round, Setup
from scala40._sheet.line_kinds import RoundLine, leaving, round_step
from scala40._sheet.scoreboard import Scoreboard, ledger_of, sheet_of
from scala40._sheet.scoring import Void
from scala40._values.cards import from_codes
from scala40._values.rules import options_of

_VOIDS: dict[int, Void] = {BLOCKED: "blocked", TURN_LIMIT: "turn_limit"}


def setup_of(board: Scoreboard, dealer: int) -> Setup:
    return Setup(options_of(board.rules, len(board.active)), board.active, dealer)


def deal(board: Scoreboard, dealer: int, seed: str | None) -> Round:
    """The next round. Without a seed, its cards are left for chance to name."""
    round, number = dealing.undealt(setup_of(board, dealer), board.players), board.rounds_played + 1
    return round if seed is None else dealing.shuffled_and_given(round, seed, number)


def scored(
    round: Round, board: Scoreboard, withdrawn: int | None = None, told: Mapping[int, int] = {}
) -> tuple[Round, Scoreboard]:
    """Write on the sheet a round that has just ended, or that a seat abandons.

    ``told`` has the points of hands that stay face down.
    """
    closed, cost_of, ledger = round.phase == CLOSED, round.setup.options.cost_of, ledger_of(board)
    hands = [hand.listed() for hand in round.hands]
    line = RoundLine(
        closer=round.seat if closed else None,
        in_hand=closed and not round.turn.was_opened,
        void=None if closed else _VOIDS.get(round.phase, "abandoned"),
        unopened=tuple(seat for seat in board.active if seat not in round.seen.opened),
        hands=tuple(map(from_codes, hands)),
        hand_points=tuple(told.get(seat) or cost_of(hand) for seat, hand in enumerate(hands)),
        withdrawn=() if withdrawn is None else leaving(withdrawn, ledger.now, board.rules),
    )
    # A round that a game has played needs no checking.
    board = sheet_of(ledger.with_step(round_step(line, ledger.now, board.rules)))
    return between_rounds(round, board), board


def after_withdrawal(round: Round, board: Scoreboard, seat: int) -> tuple[Round, Scoreboard]:
    """E4."""
    if round.phase <= PLAYING:
        return scored(round, board, seat)
    board = board.withdraw(seat)
    return between_rounds(round, board), board


def between_rounds(round: Round, board: Scoreboard) -> Round:
    return round.scored(setup_of(board, round.setup.dealer), board.is_over)
