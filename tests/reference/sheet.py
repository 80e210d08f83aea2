"""A score sheet: a tuple of lines, of which the first is a `Start`.

`read(rules, lines)` works everything out from the first line on. To write a line, add it to the
tuple; `undo` and `amend` edit the tuple too. A line that cannot stand raises `CannotStand`.
"""

from typing import NamedTuple

from . import scoring
from .scoring import Board, Result, side, with_partners

MOST_SEATS = 6


class Start(NamedTuple):
    totals: tuple
    reentries: tuple | None = None
    rounds_played: int = 0
    rounds_won: tuple | None = None
    kind = "start"


class Round(NamedTuple):
    closer: int | None
    hands: dict  # {seat: a tuple of cards, or their points}
    unopened: tuple = ()
    in_hand: bool = False
    absent: tuple = ()
    void: str | None = None  # why nobody closed; "abandoned" if it is not said
    withdrawn: int | None = None  # the seat that abandoned this round
    kind = "round"


class Charge(NamedTuple):
    points: dict  # {seat: points}
    kind = "charge"


class Join(NamedTuple):
    total: int | None = None
    kind = "join"


class Withdrawal(NamedTuple):
    seat: int
    kind = "withdrawal"


class Finish(NamedTuple):
    kind = "finish"


class Row(NamedTuple):
    kind: str
    result: Result | None
    changes: tuple
    totals: tuple  # 0 for a seat that has not joined yet


class Sheet(NamedTuple):
    board: Board  # totals, re-entries, rounds won and played, active seats, winners
    sides: tuple
    ranking: tuple
    rows: tuple

    @property
    def results(self):
        return tuple(row.result for row in self.rows if row.result)


class CannotStand(Exception):  # noqa: N818
    """`why` is a word for the fault, and `line` the index of the line that has it."""

    def __init__(self, why, line=None):
        super().__init__(why, line)
        self.why, self.line = why, line


class _Step(NamedTuple):
    """How things stood after one line."""

    board: Board
    result: Result | None = None


def _require(holds, why):
    if not holds:
        raise CannotStand(why)


def _require_seats(board, seats):
    _require(all(seat in range(len(board.totals)) for seat in seats), "no_such_seat")


def _require_in(board, seats, why="seat_is_out"):
    _require_seats(board, seats)
    _require(all(seat in board.active for seat in seats), why)


def _start(rules, line):
    """A side that starts at the limit is out."""
    board = scoring.new_board(len(line.totals), line.totals)
    seats = board.active
    board = board._replace(
        reentries=tuple(line.reentries or board.reentries),
        rounds_won=tuple(line.rounds_won or board.rounds_won),
        rounds_played=line.rounds_played,
        active=tuple(seat for seat in seats if not scoring.is_bust(rules, line.totals[seat])),
    )
    for figures in board.totals, board.reentries, board.rounds_won:
        _require(len(figures) == len(seats), "wrong_total_count")
        alike = all(figures[seat] == figures[side(rules, seat)[0]] for seat in seats)
        _require(alike, "partners_differ")
    _require(board.active and not scoring.winners(rules, board), "already_over")
    return _Step(board)


def _round(rules, board, line):
    closer, hands = line.closer, line.hands
    holders = [seat for seat, hand in hands.items() if hand]
    playing = [*([] if closer is None else [closer]), *holders, *line.unopened]
    _require_seats(board, hands)
    _require_in(board, [*playing, *line.absent])
    absent, unopened = with_partners(rules, line.absent), with_partners(rules, line.unopened)
    _require(not set(playing) & set(absent), "seat_is_absent")

    if closer is None:
        _require(not line.in_hand, "in_hand_without_closer")
        # Whoever writes down hands may think that they are paid, and nobody pays for this round.
        _require(line.void or not holders, "hands_without_closer")
        if line.withdrawn is None:
            board, result = scoring.score_void(rules, board, line.void or "abandoned")
        else:
            _require_in(board, [line.withdrawn], "already_out")
            board, result = scoring.abandon(rules, board, line.withdrawn)
    else:
        _require(line.void is None and line.withdrawn is None, "void_with_closer")
        _require(closer not in holders, "closer_holds_cards")
        _require(closer not in unopened or line.in_hand, "closer_not_opened")
        opened = [seat for seat in board.active if seat not in unopened]
        for seat in scoring.payers(rules, board, closer, absent):
            given = hands.get(seat, ()) != ()
            _require(given or not scoring.pays_cards(rules, seat, opened), "missing_hand")
        board, result = scoring.score(rules, board, closer, hands, opened, line.in_hand, absent)
    return _Step(board, result._replace(absent=absent))


def _charge(rules, board, line):
    _require_in(board, line.points)
    return _Step(scoring.charge(rules, board, line.points))


def _join(rules, board, line):
    seat, total = len(board.totals), line.total
    if total is None:
        total = max(board.totals[other] for other in board.active)
    _require(not rules.pairs, "join_with_pairs")
    _require(seat < MOST_SEATS, "table_is_full")
    _require(not scoring.is_bust(rules, total), "join_at_the_limit")
    return _Step(
        board._replace(
            totals=(*board.totals, total),
            reentries=(*board.reentries, 0),
            rounds_won=(*board.rounds_won, 0),
            active=(*board.active, seat),
        )
    )


def _withdrawal(rules, board, line):
    _require_in(board, [line.seat], "already_out")
    return _Step(*scoring.withdraw(rules, board, line.seat))


def _finish(rules, board, _line):
    return _Step(board._replace(winners=scoring.leaders(rules, board)))


_WRITE = {Round: _round, Charge: _charge, Join: _join, Withdrawal: _withdrawal, Finish: _finish}


def _write(rules, steps, lines):
    """The steps of these lines, given those of all but the last."""
    line = lines[-1]
    if not steps:
        return [_start(rules, line)]
    _require(not steps[-1].board.winners, "game_over")
    steps = [*steps, _WRITE[type(line)](rules, steps[-1].board, line)]
    if isinstance(line, Withdrawal):
        # E4: a side that declines is shown as out from the line on which it was bust.
        since = max(at for at, one in enumerate(lines) if not isinstance(one, Withdrawal | Join))
        steps[since:] = [_Step(*scoring.declined(*step, line.seat)) for step in steps[since:]]
    return steps


def _ranking(rules, steps):
    """Sides that went out on the same line are ranked by their totals."""
    board = steps[-1].board

    def place(seat):
        if seat in board.winners:
            return (0,)
        if seat in board.active:
            return 1, scoring.standing(rules, board, seat)
        last_in = max(
            (at for at, step in enumerate(steps) if seat in step.board.active), default=-1
        )
        return 2, -last_in, board.totals[seat]

    seats = range(len(board.totals))
    return tuple(tuple(s for s in seats if place(s) == p) for p in sorted(set(map(place, seats))))


def _rows(lines, steps):
    """Every row has an entry for each seat that the sheet has at its end."""
    seats = len(steps[-1].board.totals)

    def padded(figures):
        return (*figures, *[0] * (seats - len(figures)))

    before = padded(())
    for line, (board, result) in zip(lines, steps, strict=True):
        totals = padded(board.totals)
        changes = tuple(now - then for now, then in zip(totals, before, strict=True))
        yield Row(
            line.kind, result and result._replace(points=padded(result.points)), changes, totals
        )
        before = totals


def read(rules, lines):
    """The `Sheet` that these lines make."""
    steps = []
    for at in range(len(lines)):
        try:
            steps = _write(rules, steps, lines[: at + 1])
        except CannotStand as fault:
            raise CannotStand(fault.why, at) from None
    board = steps[-1].board
    sides = scoring.sides(rules, range(len(board.totals)))
    return Sheet(board, sides, _ranking(rules, steps), tuple(_rows(lines, steps)))


def undo(lines):
    """The lines without the last. The start is never taken back."""
    _require(len(lines) > 1, "nothing_to_undo")
    return tuple(lines[:-1])


def amend(lines, round_number, line):
    """The lines with another `Round` for that one. Rounds played on paper count, from 1."""
    rounds = [at for at, other in enumerate(lines) if isinstance(other, Round)]
    numbered = dict(enumerate(rounds, lines[0].rounds_played + 1))
    _require(round_number in numbered, "no_such_round")
    at = numbered[round_number]
    return (*lines[:at], line, *lines[at + 1 :])
