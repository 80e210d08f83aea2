"""The chances of a seat: as things stand, and once some moves have been played."""

from collections.abc import Sequence

from scala40 import Discard, Draw, Move, Phase, Take, View
from scala40._sheet.scoreboard import last_result
from scala40._values.errors import check_type
from scala40.bots._expert import Strategy
from scala40.bots._match import chance_between_rounds, standing_of
from scala40.bots._plans import Evaluator, Plan, Prospect
from scala40.bots._questions import check_to_move
from scala40.bots._weights import shipped
from scala40.coach._judgement import Chances

# The network is too hopeful of closing, so those odds are multiplied by this measured factor. In
# training it learns from rivals who try experiments, while its own experiments are left out.
_SOBERING = 0.9


def chances(view: View) -> Chances:
    """The chances of the seat whose ``view`` this is, at any moment and whoever is to move.

    Between rounds, ``closing`` is 1 or 0: it tells of the round that has just ended. Once the
    match is over, or the seat is out, so is ``winning``. A spectator has no side, and is refused
    with `IllegalMoveError`.

    >>> from scala40 import Game
    >>> from scala40.coach import chances
    >>> game = Game.from_position(["5H 6H 7H 2C", "KS 4D"], opened=[0, 1], drawn=True)
    >>> chances(game.view(0)).closing
    1.0
    """
    seat, board = check_type("view", view, View).seat, view.scoreboard
    if seat is None:
        check_to_move(view)
    assert seat is not None
    if view.phase in (Phase.DRAW, Phase.PLAY):
        if seat not in board.active:
            return Chances(closing=0.0, winning=0.0)
        start = evaluator_of(view)
        return chances_after(start, followed(start) if seat == view.to_move else ())
    side = next(side for side in board.sides if seat in side)
    closed = last_result(board).closer in side
    if board.is_over or seat not in board.active:
        return Chances(closing=float(closed), winning=float(seat in board.winners))
    winning = chance_between_rounds(standing_of(board), board.rules, shipped().factors, seat)
    return Chances(closing=float(closed), winning=winning)


def evaluator_of(view: View) -> Evaluator:
    """For a seat in a round under way. From here on, the expert works on the kernel's round."""
    return Evaluator.of(view, shipped())


def prospect_after(start: Evaluator, moves: Sequence[Move]) -> Prospect:
    """For no move, a legal draw, or legal moves up to a discard."""
    match moves:
        case [Take(), *rest]:
            return prospect_after(start.after(Take()), rest)
        case [*played, Discard(card)]:
            return start.weigh(start.choices.play_of(played), card).prospect
    return start.now()


def chances_after(start: Evaluator, moves: Sequence[Move]) -> Chances:
    """The same, as the coach tells it."""
    prospect = prospect_after(start, moves)
    if prospect.closing == 1:
        return Chances(closing=1.0, winning=prospect.winning)
    forecast = start.forecast(prospect.counts).scaled(_SOBERING)
    return Chances(closing=forecast.closing, winning=start.stakes.winning(forecast))


def plans_of(start: Evaluator) -> list[Plan]:
    """The expert's plans, the best first."""
    return Strategy(shipped()).plans(start)


def followed(start: Evaluator) -> tuple[Move, ...]:
    """The expert's draw, or the rest of its turn. It is asked at each step, as in play."""
    move = plans_of(start)[0].moves[0]
    return (move,) if isinstance(move, Draw | Discard) else (move, *followed(start.after(move)))


def after_taking(start: Evaluator) -> tuple[Move, ...]:
    """A take, and the rest of the turn as the expert would play it."""
    return Take(), *followed(start.after(Take()))
