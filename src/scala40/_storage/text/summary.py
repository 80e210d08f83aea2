"""A sheet that starts from the few figures that a one-line position keeps."""

from collections.abc import Iterable, Mapping, Sequence

from scala40._sheet.ledger import Ledger
from scala40._sheet.scoreboard import Scoreboard, ledger_of, sheet_of
from scala40._sheet.scoring import RoundResult, check_hands
from scala40._sheet.standing import MAX_TOTAL, Standing, check_figures, decided, is_bust
from scala40._storage.older.inference import decided_then, inferred
from scala40._values.errors import PositionError, check_number
from scala40._values.rules import Rules
from scala40._values.seats import Seats, as_seats, check_players, check_seat, with_partners


def bust_totals(board: Scoreboard) -> dict[int, int]:
    """For each seat that can still decline its re-entry, the total on which it would be out."""
    return dict(ledger_of(board).now.bust_totals)


def from_summary(
    rules: Rules,
    *,
    totals: Sequence[int],
    active: Iterable[int],
    rounds_played: int,
    reentries: Sequence[int] | None = None,
    rounds_won: Sequence[int] | None = None,
    last: RoundResult | None = None,
    busts: Mapping[int, int] | None = None,
    winners: Seats = (),
) -> Scoreboard:
    """The sheet with these figures, whose only result is ``last``. The match may be over.

    The figures are those after ``last``. ``busts`` is what `bust_totals` gave; without it, a side
    that goes on to decline its re-entry is out on a guessed total. Without ``winners``, they
    are decided as when texts did not name them. Figures that no sheet can have raise
    `PositionError`.
    """
    players = check_players(len(totals), rules)
    figures = check_figures(players, rules, totals, reentries, rounds_won, rounds_played)
    check_number("rounds_played", rounds_played, 0, rules.rounds or MAX_TOTAL)
    still_in = with_partners(as_seats("active", active, players), rules)
    if not still_in or any(is_bust(figures[0][seat], rules) for seat in still_in):
        raise PositionError("impossible_scores")
    known = tuple(
        (check_seat(seat, players), check_number("busts", total, 0, MAX_TOTAL))
        for seat, total in sorted((busts or {}).items())
    )
    end = decided(Standing(*figures, still_in), rules)
    if end.winners != winners:
        end = decided_then(Standing(*figures, still_in), rules)
    if winners not in ((), end.winners):
        raise PositionError("impossible_scores")
    if last is None:
        return sheet_of(inferred(end, [], rules) or Ledger(rules, end))
    check_hands(last.hands, rules)
    ledger = inferred(end._replace(bust_totals=known), [last], rules)
    if not ledger or not {*known} <= {*ledger.now.bust_totals}:
        raise PositionError("impossible_scores")
    return sheet_of(ledger)
