"""The lines of a sheet, worked out from its figures and its results alone.

Those do not date a withdrawal, and a re-entry hides the total that its side started from. What is
chosen here is part of JSON formats 1 and 2, which have a sheet's lines only where they differ from
it, and of the first text format.

A hidden starting total is zero if that fits, and otherwise the highest total that does. A
withdrawal comes just before the first round that should show the player and does not, or else as
late as possible. Between two rounds, declined re-entries come first, and then others by seat.
"""

from collections.abc import Iterator, Mapping, Sequence

from scala40._sheet.hindsight import results_backwards
from scala40._sheet.ledger import Ledger
from scala40._sheet.line_kinds import Given, Leave, line_of
from scala40._sheet.scoring import RoundResult, bonus
from scala40._sheet.standing import Figures, Standing, counted, decided, is_bust, starting
from scala40._values.errors import Scala40Error
from scala40._values.rules import Rules
from scala40._values.seats import Seats, side_of, sides_of, with_partners

Results = Sequence[RoundResult]
#: For each side that withdrew between rounds, how many of the results came before.
Dates = Mapping[Seats, int]


def standing_after(results: Results, totals: Figures, active: Seats, rules: Rules) -> Standing:
    """How a sheet with these figures stands, if these are all of its rounds."""
    reentries = won = (0,) * len(totals)
    for result in results:
        if result.came_back:
            reentries = counted(reentries, result.came_back)
        won = counted(won, closers_of(result, rules))
    return decided_then(Standing(totals, reentries, won, len(results), active), rules)


def decided_then(standing: Standing, rules: Rules) -> Standing:
    return decided(standing, _rules_then(standing, rules))


def ended_as_then(ledger: Ledger) -> Ledger:
    """The ledger with the winners that its last line had when it was saved."""
    if not (ledger.steps.length and ledger.now.winners and ledger.rules.rounds_to_win):
        return ledger
    before, last = ledger.undo(), ledger.steps.last
    then = before._replace(rules=_rules_then(ledger.now, ledger.rules)).write(last.line).now
    if last.given or then == ledger.now:
        return ledger
    went_out = tuple(seat for seat in before.now.active if seat not in then.active)
    given = Given(changes_between(before.now, then), went_out, (), then.winners)
    return before.write(last.line, given=given)


def _rules_then(standing: Standing, rules: Rules) -> Rules:
    """Rounds closed used to count only once a side had closed enough of them (S6)."""
    most = max(standing.rounds_won[seat] for seat in standing.active)
    return rules.evolve(rounds_to_win=None) if most < (rules.rounds_to_win or 0) else rules


def leaving_on_its_total(ledger: Ledger, side: Seats) -> Ledger:
    """Format 1 counts a declined re-entry as taken, and its data keeps those figures."""
    now, declined = ledger.now, ledger.write(Leave(side)).now
    given = Given((0,) * len(now.totals), side, (), declined.winners)
    return ledger.write(Leave(side), given=given)


def inferred(end: Standing, results: Results, rules: Rules) -> Ledger | None:
    """Lines that finish with these results on these figures, or ``None`` if none are found."""
    hidden = {seat for result in results for seat in result.came_back} - {*dict(end.bust_totals)}
    for dates in _datings(end, results, rules):
        start = _highest_start(end, results, dates, rules)
        if ledger := _replayed(_zeroed(start, hidden), end, results, dates, rules):
            return ledger
        if hidden and (ledger := _replayed(start, end, results, dates, rules)):
            for seat in sorted(hidden):
                lower = _zeroed(ledger.start, {seat})
                ledger = _replayed(lower, end, results, dates, rules) or ledger
            return ledger
    return None


def leavers_of(end: Standing, results: Results, rules: Rules) -> list[Seats]:
    """The sides that withdrew between rounds."""
    shown_out = {seat for result in results for seat in result.went_out}
    return [
        side
        for side in sides_of(len(end.totals), rules)
        if side[0] not in {*end.active, *shown_out} and not is_bust(end.totals[side[0]], rules)
    ]


def _datings(end: Standing, results: Results, rules: Rules) -> Iterator[Dates]:
    """The likely dates of the withdrawals, and then the latest that are possible.

    A side most likely left just before the first round that would have shown it and does not.
    """
    leavers = leavers_of(end, results, rules)
    latest = len(results) - (end.rounds_played == rules.rounds)
    likely = dict.fromkeys(leavers, latest)
    for at in reversed(range(len(results))):
        if not leavers:
            break
        result = results[at]
        seen = _seen(result, rules)
        leavers = [side for side in leavers if side[0] not in seen]
        if result.closer is not None or any(result.hand_points):
            likely |= dict.fromkeys(leavers, at)
    yield likely
    if any(date != latest for date in likely.values()):
        yield dict.fromkeys(likely, latest)


def _highest_start(end: Standing, results: Results, dates: Dates, rules: Rules) -> Standing:
    """Undo the rounds, keeping the most that each total can have been.

    Higher totals never lower a later one, so if any start gives the figures, this one does.
    """
    totals, reentries, won = list(end.totals), end.reentries, end.rounds_won
    playing, known = set(end.active), dict(end.bust_totals)
    for at in reversed(range(len(results))):
        result = results[at]
        playing.update(seat for side, date in dates.items() if date == at + 1 for seat in side)
        if result.came_back:
            level = min(totals[seat] for seat in result.came_back)
            for seat in playing:
                totals[seat] = min(totals[seat], level)
            reentries = counted(reentries, result.came_back, -1)
        playing.update(result.went_out)
        for seat in playing:
            if rules.limit and seat in result.came_back and seat not in known:
                totals[seat] = rules.limit - 1
            else:
                totals[seat] = known.pop(seat, totals[seat]) - change_of(result, seat, rules)
        won = counted(won, closers_of(result, rules), -1)
    return Standing(tuple(totals), reentries, won, end.rounds_played - len(results), ())


def _zeroed(start: Standing, seats: set[int]) -> Standing:
    return start._replace(totals=tuple(0 if s in seats else t for s, t in enumerate(start.totals)))


def _replayed(
    start: Standing, end: Standing, results: Results, dates: Dates, rules: Rules
) -> Ledger | None:
    """The ledger from this start, if it gives the results and the figures."""
    if min(*start.reentries, *start.rounds_won, start.rounds_played) < 0:
        return None
    try:
        ledger = _with_leavers(Ledger(rules, starting(start, rules)), (), dates, 0)
        for count, result in enumerate(results, 1):
            ledger = ledger.write(line_of(result, len(end.totals)))
            ledger = _with_leavers(ledger, result.went_out, dates, count)
            if next(results_backwards(ledger)) != result:
                return None
        if ledger.now.winners != end.winners:
            ledger = ended_as_then(ledger)
    except Scala40Error:
        return None
    return ledger if ledger.now._replace(bust_totals=()) == end._replace(bust_totals=()) else None


def _with_leavers(ledger: Ledger, went_out: Seats, dates: Dates, count: int) -> Ledger:
    """The ledger with the withdrawals that followed so many rounds, the declines first."""
    came_back = dict(ledger.now.bust_totals)
    for seat in came_back:
        if seat in went_out:
            ledger = ledger.write(Leave(side_of(seat, ledger.rules)))
    for side, date in dates.items():
        if date == count and side[0] in came_back:
            ledger = leaving_on_its_total(ledger, side)
        elif date == count:
            ledger = ledger.write(Leave(side))
    return ledger


def change_of(result: RoundResult, seat: int, rules: Rules) -> int:
    """What a round adds to a seat's total, before any re-entry."""
    return result.points[seat] - bonus(result.in_hand, rules) * (seat in closers_of(result, rules))


def changes_between(before: Standing, after: Standing) -> Figures:
    return tuple(new - old for new, old in zip(after.totals, before.totals, strict=True))


def closers_of(result: RoundResult, rules: Rules) -> Seats:
    return () if result.closer is None else side_of(result.closer, rules)


def _seen(result: RoundResult, rules: Rules) -> Seats:
    """The seats that this result shows to have been in."""
    holders = (seat for seat, points in enumerate(result.hand_points) if points)
    seats = (*holders, *result.unopened, *result.absent, *closers_of(result, rules))
    return with_partners(seats, rules)
