"""Rows as they stand on paper, which say what each side paid and leave the rest to be read."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from scala40._sheet.hand_points import as_points
from scala40._sheet.ledger import Ledger
from scala40._sheet.line_kinds import Charge, RoundLine, check_active, check_not_over
from scala40._sheet.scoring import Void, bonus, penalty
from scala40._values.errors import PositionError, about, as_int, check_number
from scala40._values.option_kinds import MAX_COUNT
from scala40._values.rules import Rules
from scala40._values.seats import Seats, by_seat, side_of, sides_of, with_partners
from scala40._words.messages import quote
from scala40._words.typography import plain

GivenRow: TypeAlias = Mapping[int, int | str | None] | Sequence[int | str | None]
#: What each side paid, under one of its seats. ``None`` is a side that took no part.
Paid: TypeAlias = dict[int, int | None]


def as_figure(given: int | str | None) -> int | None:
    """A dash or an empty cell stands for no figure."""
    figure = as_points(given)
    if not isinstance(figure, str):
        return None if figure is None else as_int("points", figure)
    if plain(figure).strip().strip("- "):
        raise PositionError("bad_figure", word=quote(figure))
    return None


def as_paid(row: GivenRow, players: int, rules: Rules) -> Paid:
    """A pair's figure may stand under either partner, or under both."""
    paid: Paid = {}
    for seat, given in by_seat("points", row, players):
        figure = as_figure(given)
        first = next((partner for partner in side_of(seat, rules) if partner in paid), seat)
        if paid.get(first) is None:
            paid.pop(first, None)
            paid[seat] = figure
        elif figure not in (None, paid[first]):
            raise about("row", PositionError("partners_differ"))
    if isinstance(row, Sequence) and len(paid) != len(sides_of(players, rules)):
        raise PositionError("wrong_total_count", players=players, count=len(row))
    return paid


def figures_in(paid: Paid) -> dict[int, int]:
    return {seat: figure for seat, figure in paid.items() if figure is not None}


def with_row(ledger: Ledger, paid: Paid) -> Ledger:
    check_not_over(ledger.now)
    closer, in_hand = closer_of(paid, ledger)
    if closer is None:
        return with_charge(ledger, figures_in(paid))
    line = blank_round(ledger, closer, in_hand, not_opened(paid, in_hand, ledger.rules))
    return with_payments(ledger, line, paid)


def with_charge(ledger: Ledger, figures: Mapping[int, int]) -> Ledger:
    points = [0] * len(ledger.now.totals)
    for seat, figure in figures.items():
        for partner in side_of(seat, ledger.rules):
            points[partner] += check_number("points", figure, -MAX_COUNT, MAX_COUNT)
    return ledger.write(Charge(tuple(points)))


def corrected(before: Ledger, whole: Ledger, paid: Paid) -> Ledger:
    """The first part of a ledger and its next round, changed where these figures differ."""
    rules, step = before.rules, whole.steps.items()[before.steps.length]
    assert isinstance(step.line, RoundLine)
    assert step.result
    line, was_paid = step.line, step.result.points
    old: Paid = {
        seat: None if seat in line.absent else was_paid[seat]
        for seat in before.now.active
        if not line.void
    }
    paid = {seat: figure for seat, figure in paid.items() if old.get(seat) != figure}
    if not paid:
        return before.with_step(step)
    changed = with_partners(paid, rules)
    kept: Paid = {} if line.closer is None or line.closer in changed else {line.closer: 0}
    closer, in_hand = closer_of(kept | paid, before)
    if closer is None:
        raise PositionError("no_closer")
    in_hand |= line.in_hand
    # Where cards count all the same, a figure says nothing about who opened.
    still = [s for s in line.unopened if s not in changed or rules.unopened_penalty is None]
    unopened = with_partners((*still, *not_opened(paid, in_hand, rules)), rules)
    line = line._replace(closer=closer, in_hand=in_hand, void=None, unopened=unopened, withdrawn=())
    return with_payments(before, line, paid, tuple(old))


def closer_of(paid: Paid, ledger: Ledger) -> tuple[int | None, bool]:
    """Who closed, and whether in hand. A closer has a 0, or the bonus as a negative figure."""
    figures = figures_in(paid)
    for seat in figures:
        check_active(seat, ledger.now)
    closers = [seat for seat, figure in figures.items() if figure == 0]
    if len(closers) > 1:
        raise PositionError("several_closers", seat=closers[1])
    if closers:
        return closers[0], False
    gains = [seat for seat, figure in figures.items() if figure < 0]
    for in_hand in (False, True) if len(figures) > len(gains) == 1 else ():
        if figures[gains[0]] == -bonus(in_hand, ledger.rules):
            return gains[0], in_hand
    return None, False


def not_opened(paid: Paid, in_hand: bool, rules: Rules) -> Seats:
    """The seats whose figure is the penalty for not opening."""
    flat = penalty(in_hand, rules)
    return with_partners([seat for seat in paid if flat and paid[seat] == flat], rules)


def blank_round(ledger: Ledger, closer: int | None, in_hand: bool, unopened: Seats) -> RoundLine:
    players = len(ledger.now.totals)
    void: Void | None = "abandoned" if closer is None else None
    return RoundLine(closer, in_hand, void, unopened, ((),) * players, (0,) * players)


def with_payments(ledger: Ledger, line: RoundLine, paid: Paid, known: Seats = ()) -> Ledger:
    """Write this round, with hands that make these sides pay these figures.

    ``known`` has the other seats whose hands the line already holds.
    """
    rules, changed = ledger.rules, with_partners(paid, ledger.rules)
    hands = tuple(() if seat in changed else hand for seat, hand in enumerate(line.hands))
    points = [0 if seat in changed else held for seat, held in enumerate(line.hand_points)]
    share = 2 if line.in_hand and rules.in_hand_doubles else 1
    due = figures_in(paid)
    if line.closer in due and due[line.closer] == -bonus(line.in_hand, rules):
        due[line.closer] = 0
    for seat, figure in due.items():
        is_flat = seat in line.unopened and rules.unopened_penalty
        if figure > 0 and not is_flat and line.closer not in (None, seat):
            # Rounding up lets a doubled hand reach a cap that is odd.
            points[seat] = check_number("points", (figure + share - 1) // share, 0, MAX_COUNT)
    away = [seat for seat in paid if seat not in due and seat in ledger.now.active]
    absent = with_partners([*away, *(seat for seat in line.absent if seat not in changed)], rules)
    idle = absent + with_partners([seat for seat in due if seat == line.closer], rules)
    unopened = tuple(seat for seat in line.unopened if seat not in idle)
    line = line._replace(hands=hands, hand_points=tuple(points), unopened=unopened, absent=absent)
    ledger = ledger.write(line, known + changed)
    result = ledger.steps.last.result
    for seat, figure in due.items():
        if result and result.points[seat] != figure:
            raise PositionError("cannot_pay", seat=seat, word=quote(figure))
    return ledger
