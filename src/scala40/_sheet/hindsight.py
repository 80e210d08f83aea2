"""A ledger read in hindsight: its results, its rows, its ranking and who deals next.

Two kinds of line change how earlier ones read. A declined re-entry puts its side out where it was
bust, and a seat that joins has an empty entry in all that went before.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, TypeAlias, final

import attrs

from scala40._kernel.rules.seats import next_seat
from scala40._sheet.ledger import Ledger
from scala40._sheet.line_kinds import Charge, Finish, Join, Leave, RoundLine, Step
from scala40._sheet.scoring import RoundResult
from scala40._sheet.standing import Figures, after_leaving, place
from scala40._values.printing import Report
from scala40._values.seats import Seats

Kind: TypeAlias = Literal["start", "round", "charge", "join", "withdrawal", "finish"]
KINDS: dict[type, Kind] = {
    RoundLine: "round",
    Charge: "charge",
    Join: "join",
    Leave: "withdrawal",
    Finish: "finish",
}


@final
@attrs.frozen(kw_only=True)
class Row(Report):
    """One line of a score sheet, as `Scoreboard.rows` gives it."""

    #: ``"start"``, ``"round"``, ``"charge"``, ``"join"``, ``"withdrawal"`` or ``"finish"``.
    kind: Kind
    #: What happened in a round, or ``None`` for the other kinds.
    result: RoundResult | None
    #: What this line added to each seat's total, including bonuses and re-entries.
    changes: tuple[int, ...]
    #: Each seat's total after this line. It is 0 for a seat that has not joined yet.
    totals: tuple[int, ...]


def history(ledger: Ledger) -> list[Step]:
    return list(_backwards(ledger))[::-1]


def results_backwards(ledger: Ledger) -> Iterator[RoundResult]:
    players = len(ledger.now.totals)
    for step in _backwards(ledger):
        if step.result:
            yield _widened(step.result, players)


def rows(ledger: Ledger) -> Iterator[Row]:
    players = len(ledger.now.totals)
    totals = _padded(ledger.start.totals, players)
    if ledger.has_start_row:
        yield Row(kind="start", result=None, changes=totals, totals=totals)
    for step in history(ledger):
        earlier, totals = totals, _padded(step.after.totals, players)
        yield Row(
            kind=KINDS[type(step.line)],
            result=step.result and _widened(step.result, players),
            changes=tuple(new - old for new, old in zip(totals, earlier, strict=True)),
            totals=totals,
        )


def ranking(ledger: Ledger) -> tuple[Seats, ...]:
    now = ledger.now
    left_at = {seat: at for at, step in enumerate(history(ledger)) for seat in step.went_out}
    places = [
        (seat not in now.winners, place(seat, now, ledger.rules))
        if seat in now.active
        else (2, (-left_at.get(seat, -1), total))
        for seat, total in enumerate(now.totals)
    ]
    return tuple(
        tuple(seat for seat, held in enumerate(places) if held == each)
        for each in sorted(set(places))
    )


def next_dealer(ledger: Ledger, first: int | None) -> int:
    """D4. The deal passes among those who were in when each round began."""
    standings = [ledger.start, *(step.after for step in ledger.steps.items())]
    # Of the rounds before the sheet began, only the number is known.
    earlier = ledger.start.rounds_played
    tables = [ledger.start.active] * (earlier and 1 + (earlier - 1) % len(ledger.start.active))
    tables += [
        old.active for old, new in pairwise(standings) if new.rounds_played > old.rounds_played
    ]
    tables.append(ledger.now.active)
    seat = (tables[0][-1] if first is None else first) - 1
    for active in tables:
        seat = next_seat(seat, active)
    return seat


def _backwards(ledger: Ledger) -> Iterator[Step]:
    """The steps from the last to the first, with the re-entries that were declined undone."""
    declined: Seats = ()
    for step in reversed(ledger.steps):
        yield _with_out(declined, step) if declined else step
        if isinstance(step.line, RoundLine | Charge):
            declined = ()
        elif isinstance(step.line, Leave) and not step.went_out:
            declined += step.line.side


def _with_out(declined: Seats, step: Step) -> Step:
    line, _, went_out, result, given = step
    after = after_leaving(declined, step.after)
    if isinstance(line, RoundLine | Charge):
        went_out = tuple(sorted(went_out + declined))
    if result:
        came_back = tuple(seat for seat, _ in after.bust_totals)
        result = attrs.evolve(result, went_out=went_out, came_back=came_back)
    return Step(line, after, went_out, result, given)


def _widened(result: RoundResult, players: int) -> RoundResult:
    if len(result.points) == players:
        return result
    return attrs.evolve(
        result,
        hands=result.hands + ((),) * (players - len(result.hands)),
        hand_points=_padded(result.hand_points, players),
        points=_padded(result.points, players),
    )


def _padded(figures: Figures, players: int) -> Figures:
    return figures + (0,) * (players - len(figures))
