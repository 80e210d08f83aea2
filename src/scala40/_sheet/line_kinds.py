"""The kinds of line on a score sheet: when each can stand, and what it does."""

from collections.abc import Container
from typing import NamedTuple, TypeAlias

import attrs

from scala40._sheet.hand_points import Cards
from scala40._sheet.scoring import RoundResult, Void, bonus, check_hands, counts_cards, payments
from scala40._sheet.standing import (
    MAX_TOTAL,
    Figures,
    Standing,
    after_busts,
    after_leaving,
    counted,
    decided,
    is_anyone_bust,
    leaders,
    most_reentries,
)
from scala40._values.cards import cost_of
from scala40._values.errors import IllegalMoveError, PositionError, check_number
from scala40._values.rules import Rules
from scala40._values.seats import Seats, check_players, check_seat, count_sides, side_of


class RoundLine(NamedTuple):
    """What the table says of a round. What it costs follows from that."""

    closer: int | None
    in_hand: bool
    void: Void | None
    unopened: Seats
    hands: tuple[Cards, ...]
    hand_points: Figures
    absent: Seats = ()
    #: The side that abandoned the round.
    withdrawn: Seats = ()


class Charge(NamedTuple):
    #: What each seat's side pays.
    points: Figures


class Join(NamedTuple):
    #: ``None`` follows the highest total still in, even when an earlier round is amended.
    total: int | None


class Leave(NamedTuple):
    """A withdrawal between rounds."""

    side: Seats


class Finish(NamedTuple):
    pass


Line: TypeAlias = RoundLine | Charge | Join | Leave | Finish


class Given(NamedTuple):
    """What came of a line, where its figures are given and not worked out from the rules."""

    #: What was added to each total.
    changes: Figures
    went_out: Seats = ()
    came_back: Seats = ()
    winners: Seats = ()


class Step(NamedTuple):
    """A line, with what came of it."""

    line: Line
    after: Standing
    went_out: Seats = ()
    result: RoundResult | None = None
    given: Given | None = None


def step_of(line: Line, before: Standing, rules: Rules, known: Container[int] | None) -> Step:
    """The step that this line makes, or the reason why it cannot stand.

    ``known`` has the seats whose hand a round knows; ``None`` is all of them.
    """
    check_not_over(before)
    match line:
        case RoundLine():
            check_round(line, before, rules, known)
            return round_step(line, before, rules)
        case Charge():
            return _charged(line, before, rules)
        case Join():
            return _joined(line, before, rules)
        case Leave():
            return _left(line, before, rules)
        case Finish():
            return Step(line, before._replace(winners=leaders(before, rules)))


def as_given(step: Step, before: Standing, given: Given, rules: Rules) -> Step:
    """The step with these figures for its own. They must end the match, or let it go on."""
    after = step.after._replace(
        totals=_added(before.totals, given.changes),
        reentries=counted(before.reentries, given.came_back),
        active=_without(before.active, given.went_out),
        winners=given.winners,
        bust_totals=step.after.bust_totals if isinstance(step.line, Leave) else (),
    )
    can_go_on = count_sides(after.active, rules) > 1 and not is_anyone_bust(after, rules)
    if (
        _without(given.went_out, before.active)
        or (isinstance(step.line, Leave) and given.went_out != step.line.side)
        or _without(given.came_back + given.winners, after.active)
        or max(after.reentries) > most_reentries(rules)
        or not (given.winners or can_go_on)
    ):
        raise PositionError("impossible_scores")
    result = step.result and attrs.evolve(
        step.result, went_out=given.went_out, came_back=given.came_back
    )
    return Step(step.line, after, given.went_out, result, given)


def rewritten(line: Line, before: Standing, old: Rules, rules: Rules) -> tuple[Line, Seats]:
    """A line from a sheet under the ``old`` rules, and the seats whose hands it knows."""
    if rules.pairs != old.pairs:
        raise PositionError("other_sides")
    if not isinstance(line, RoundLine):
        return line, ()
    # It knows no hand of a seat that was out, or that paid for not opening without showing one.
    known = tuple(
        seat
        for seat in before.active
        if line.hand_points[seat] or counts_cards(seat, line.closer or 0, line.unopened, old)
    )
    held = zip(line.hands, line.hand_points, strict=True)
    points = tuple(n + cost_of(hand, rules) - cost_of(hand, old) for hand, n in held)
    return line._replace(hand_points=points), known


def check_not_over(standing: Standing) -> None:
    if standing.winners:
        raise IllegalMoveError("game_over")


def leaving(seat: int, standing: Standing, rules: Rules) -> Seats:
    """The side of a seat that can withdraw now."""
    seat = check_seat(seat, len(standing.totals))
    check_not_over(standing)
    if seat not in standing.active:
        raise IllegalMoveError("already_out", seat=seat)
    return side_of(seat, rules)


def line_of(result: RoundResult, players: int) -> RoundLine:
    """The line that gave this result, when the sheet had so many seats."""
    return RoundLine(
        result.closer,
        result.in_hand,
        result.void,
        result.unopened,
        result.hands[:players],
        result.hand_points[:players],
        result.absent,
        result.went_out if result.void else (),
    )


def round_step(line: RoundLine, before: Standing, rules: Rules) -> Step:
    """The step of a round that is known to be sound."""
    paid = payments(line.closer, line.in_hand, line.unopened, line.hand_points, rules)
    closers = () if line.closer is None else side_of(line.closer, rules)
    totals = _added(before.totals, paid)
    totals = counted(totals, closers, -bonus(line.in_hand, rules))
    won, active = counted(before.rounds_won, closers), _without(before.active, line.withdrawn)
    after = after_busts(
        Standing(totals, before.reentries, won, before.rounds_played + 1, active), rules
    )
    result = RoundResult(
        closer=line.closer,
        in_hand=line.in_hand,
        void=line.void,
        unopened=line.unopened,
        hands=line.hands,
        hand_points=line.hand_points,
        points=paid,
        went_out=_without(before.active, after.active),
        came_back=tuple([seat for seat, _ in after.bust_totals]),
        absent=line.absent,
    )
    return Step(line, after, result.went_out, result)


def check_round(
    line: RoundLine, before: Standing, rules: Rules, known: Container[int] | None
) -> None:
    """Refuse a round that cannot have happened, whether a caller describes it or it was saved."""
    closer = line.closer
    check_hands(line.hands, rules)
    holders = [seat for seat, points in enumerate(line.hand_points) if points]
    playing = [*line.unopened, *holders, *([] if closer is None else [closer])]
    for seat in *playing, *line.absent:
        check_active(seat, before)
    for seat in playing:
        if seat in line.absent:
            raise PositionError("seat_is_absent", seat=seat)
    if closer is None:
        if line.in_hand:
            raise PositionError("in_hand_without_closer")
        if line.void is None:
            raise PositionError("hands_without_closer")
        if line.withdrawn:
            if line.void != "abandoned":
                raise PositionError("needs_option", option="withdrawn", needs='void="abandoned"')
            leaving(line.withdrawn[0], before, rules)
        return
    if closer in holders:
        raise PositionError("closer_holds_cards", seat=closer)
    if line.void or line.withdrawn:
        raise PositionError("void_with_closer")
    if closer in line.unopened and not line.in_hand:
        raise PositionError("closer_not_opened", seat=closer)
    for seat in _without(before.active, line.absent):
        is_known = known is None or seat in known
        if not is_known and counts_cards(seat, closer, line.unopened, rules):
            raise PositionError("missing_hand", seat=seat)


def _charged(line: Charge, before: Standing, rules: Rules) -> Step:
    for seat, points in enumerate(line.points):
        if points:
            check_active(seat, before)
    paid = before._replace(totals=_added(before.totals, line.points), bust_totals=())
    after = after_busts(paid, rules)
    return Step(line, after, _without(before.active, after.active))


def _joined(line: Join, before: Standing, rules: Rules) -> Step:
    seat, total = len(before.totals), line.total
    check_players(seat + 1, rules)
    if total is None:
        total = max(before.totals[other] for other in before.active)
    else:
        check_number("total", total, -MAX_TOTAL, rules.limit - 1 if rules.limit else MAX_TOTAL)
    after = before._replace(
        totals=(*before.totals, total),
        reentries=(*before.reentries, 0),
        rounds_won=(*before.rounds_won, 0),
        active=(*before.active, seat),
    )
    return Step(line, after)


def _left(line: Leave, before: Standing, rules: Rules) -> Step:
    """E4. A side that declines its re-entry went out on the line that bust it, not on this one."""
    side = leaving(line.side[0], before, rules)
    declines = side[0] in dict(before.bust_totals)
    return Step(line, decided(after_leaving(side, before), rules), () if declines else side)


def check_active(seat: int, standing: Standing) -> None:
    if check_seat(seat, len(standing.totals)) not in standing.active:
        raise PositionError("seat_is_out", seat=seat)


def _added(totals: Figures, points: Figures) -> Figures:
    return tuple([total + more for total, more in zip(totals, points, strict=True)])


def _without(seats: Seats, others: Seats) -> Seats:
    return tuple([seat for seat in seats if seat not in others])
