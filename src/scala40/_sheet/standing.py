"""How a match stands between two lines of its sheet: who is bust, and who has won (S4 to S6)."""

from collections.abc import Collection, Mapping, Sequence, Set
from typing import NamedTuple

from scala40._values.errors import PositionError, as_int, check_number, wrong_type
from scala40._values.rules import Rules
from scala40._values.seats import Seats, check_players, count_sides

MAX_TOTAL = 10**12

#: A number for each seat. Partners have the same one.
Figures = tuple[int, ...]


class Standing(NamedTuple):
    totals: Figures
    reentries: Figures
    rounds_won: Figures
    rounds_played: int
    active: Seats
    winners: Seats = ()
    #: The seats that can still decline a re-entry (E4), each with the total that bust it.
    bust_totals: tuple[tuple[int, int], ...] = ()


def blank(players: int) -> Standing:
    """The standing before anything has happened."""
    zeros = (0,) * players
    return Standing(zeros, zeros, zeros, 0, tuple(range(players)))


def starting(figures: Standing, rules: Rules) -> Standing:
    """The top of a sheet with these figures. Whoever is at the limit is out."""
    active = tuple(seat for seat, total in enumerate(figures.totals) if not is_bust(total, rules))
    start = figures._replace(active=active)
    if not active or decided(start, rules).winners:
        raise PositionError("already_over")
    return start


def is_bust(total: int, rules: Rules) -> bool:
    return rules.limit is not None and total >= rules.limit


def is_anyone_bust(standing: Standing, rules: Rules) -> bool:
    """Whether a seat that is still in has reached the limit."""
    return any(is_bust(standing.totals[seat], rules) for seat in standing.active)


def most_reentries(rules: Rules) -> int:
    return (rules.max_reentries or MAX_TOTAL) if rules.reentry else 0


def place(seat: int, standing: Standing, rules: Rules) -> tuple[int, int]:
    """S5 and S6: what orders the sides that are still in. Less is better."""
    return -standing.rounds_won[seat] if rules.rounds_to_win else 0, standing.totals[seat]


def leaders(standing: Standing, rules: Rules) -> Seats:
    best = min(place(seat, standing, rules) for seat in standing.active)
    return tuple(seat for seat in standing.active if place(seat, standing, rules) == best)


def decided(standing: Standing, rules: Rules) -> Standing:
    """The standing with its winners, if the rules end the match here."""
    if rules.rounds_to_win is not None:
        won = tuple(s for s in standing.active if standing.rounds_won[s] >= rules.rounds_to_win)
        if won:
            return standing._replace(winners=won)
    if count_sides(standing.active, rules) == 1:
        return standing._replace(winners=standing.active)
    if _ends_on_totals(standing, rules):
        return standing._replace(winners=leaders(standing, rules))
    return standing


def _ends_on_totals(standing: Standing, rules: Rules) -> bool:
    """S5."""
    if rules.ends_at_first_bust and any(is_bust(total, rules) for total in standing.totals):
        return True
    return rules.rounds is not None and standing.rounds_played >= rules.rounds


def after_busts(paid: Standing, rules: Rules) -> Standing:
    """S4 to S6, for a standing in which the points of a round or a charge have been paid."""
    totals = paid.totals
    safe = tuple([seat for seat in paid.active if not is_bust(totals[seat], rules)])
    if safe == paid.active:
        return decided(paid, rules)
    if not safe:  # Only a charge can do that, since a closer pays nothing.
        best = leaders(paid, rules)
        return paid._replace(active=best, winners=best)
    without = decided(paid._replace(active=safe), rules)
    if without.winners:
        return without
    most, highest = most_reentries(rules), max(totals[seat] for seat in safe)
    back = tuple(seat for seat in paid.active if seat not in safe and paid.reentries[seat] < most)
    return paid._replace(
        totals=tuple(highest if seat in back else total for seat, total in enumerate(totals)),
        reentries=counted(paid.reentries, back),
        active=tuple(sorted(safe + back)),
        bust_totals=tuple((seat, totals[seat]) for seat in back),
    )


def after_leaving(side: Seats, standing: Standing) -> Standing:
    """E4. A side that declines its re-entry is out on the total that bust it."""
    declined = {seat: total for seat, total in standing.bust_totals if seat in side}
    return standing._replace(
        totals=tuple(declined.get(seat, total) for seat, total in enumerate(standing.totals)),
        reentries=counted(standing.reentries, tuple(declined), -1),
        active=tuple(seat for seat in standing.active if seat not in side),
        bust_totals=tuple((s, total) for s, total in standing.bust_totals if s not in side),
    )


def counted(figures: Figures, seats: Seats, step: int = 1) -> Figures:
    """The figures with this step added for each of these seats."""
    return tuple([figure + step * (seat in seats) for seat, figure in enumerate(figures)])


def check_figures(
    players: int,
    rules: Rules,
    totals: Sequence[int] | None,
    reentries: Sequence[int] | None,
    rounds_won: Sequence[int] | None,
    rounds_played: int | None,
) -> Standing:
    """Figures that a caller gave, with nobody in yet. What is left out is the least."""
    players = check_players(players, rules)

    def by_seat(name: str, figures: Sequence[int] | None, low: int, high: int) -> Figures:
        if figures is None:
            return (0,) * players
        if not isinstance(figures, Collection) or isinstance(figures, Mapping | Set):
            raise wrong_type(name, "a list by seat", figures)
        if len(figures) != players:
            raise PositionError("wrong_total_count", players=players, count=len(figures))
        each = "a total" if name == "totals" else f"an entry of {name}"
        numbers = tuple(check_number(name, as_int(each, figure), low, high) for figure in figures)
        if rules.pairs and numbers[:2] != numbers[2:]:
            raise PositionError("partners_differ")
        return numbers

    totals = by_seat("totals", totals, -MAX_TOTAL, MAX_TOTAL)
    reentries = by_seat("reentries", reentries, 0, most_reentries(rules))
    won = by_seat("rounds_won", rounds_won, 0, MAX_TOTAL)
    closed = sum(won[:2] if rules.pairs else won)
    played = closed if rounds_played is None else rounds_played
    played = check_number("rounds_played", played, closed, MAX_TOTAL)
    return Standing(totals, reentries, won, played, active=())
