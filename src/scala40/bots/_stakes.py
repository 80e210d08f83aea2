"""From the forecast of a round to the chance of winning the match."""

from functools import lru_cache, partial
from math import fsum
from operator import add

from scala40 import Rules
from scala40._sheet.scoring import bonus
from scala40._sheet.standing import Standing, after_busts, counted, is_bust
from scala40._values.seats import side_of
from scala40.bots._match import (
    PRIDE,
    Factors,
    chance_against,
    duel,
    is_sudden,
    odds,
    room_of,
    sides_from,
)
from scala40.bots._outcomes import Forecast, typical_points
from scala40.bots._questions import WHOLE

# For each rival and kind of payment: our chance if the rival pays, and the rival's if we do.
_Tables = list[tuple[list[int], list[int]]]

_CERTAIN = 1 << 36


class Stakes:
    """What each end of this round would mean for one seat's match."""

    def __init__(self, standing: Standing, rules: Rules, factors: Factors, seat: int) -> None:
        rivals = sides_from(seat, standing.active, rules)[1:]
        void = after_busts(standing._replace(rounds_played=standing.rounds_played + 1), rules)
        self._level = [odds(duel(standing, rules, factors, seat, rival)) for rival in rivals]
        self._void = chance_against(rivals, void, rules, factors, seat)

        def tables(off: int, win: int) -> _Tables:
            closings = partial(_closings, standing, rules, factors, off, win)
            return [(closings(seat, rival), closings(rival, seat)) for rival in rivals]

        self._tables = [tables(off, 1) for off in sorted({bonus(False, rules), bonus(True, rules)})]
        # When a third side closes, neither of two others has won a round or the bonus for it.
        self._no_win = tables(0, 0) if rules.rounds_to_win or rules.closing_bonus else None
        #: What the network is told of the score, since the score changes how everybody plays.
        self.counts = [int(rules.unopened_penalty is None), int(rules.in_hand_doubles)]
        for side in seat, rivals[0]:
            room = int(room_of(standing, rules, side)) if rules.limit else 128
            self.counts += [min(room, 128) // 8, room <= 10, room <= 25, room > 100]

    def winning(self, forecast: Forecast) -> float:
        """The chance of winning the match. With two sides it adds no guess of its own."""
        ways = [forecast.closes, forecast.closes_in_hand]
        if len(self._tables) == 1:
            ways = [list(map(add, *ways))]
        total = forecast.void * self._void
        for closes, tables in zip(ways, self._tables, strict=True):
            total += self._after_closing(closes, tables, forecast)
        return total / WHOLE

    def _after_closing(self, closes: list[int], tables: _Tables, forecast: Forecast) -> float:
        """The chance of winning the match, summed over the sides that may close."""
        # These add up each rival's odds against this side: if this side closes, or a third does.
        ours, third, theirs = 1.0, 1.0, []
        for at, level in enumerate(self._level):
            if_ours, if_theirs = paid = _odds_after(tables[at], forecast, 1 + at)
            if self._no_win:
                paid = _odds_after(self._no_win[at], forecast, 1 + at)
            if_third = paid[0] * paid[1] / level
            ours, third = ours + if_ours, third + if_third
            theirs.append(if_theirs - if_third)
        total = closes[0] / ours
        for chance, change in zip(closes[1:], theirs, strict=True):
            total += chance / (third + change)
        return total


class SuddenStakes(Stakes):
    """Where the first bust ends the match, one rival's bust also settles it with all the others."""

    def __init__(self, standing: Standing, rules: Rules, factors: Factors, seat: int) -> None:
        super().__init__(standing, rules, factors, seat)
        last_round = rules.evolve(rounds=1)
        self._last = Stakes(standing._replace(rounds_played=0), last_round, factors, seat)
        kinds = typical_points(rules)
        self._busts = [
            [_share_bust(standing.totals[rival], kind, rules) for kind in kinds]
            for rival in sides_from(seat, standing.active, rules)[1:]
        ]

    def winning(self, forecast: Forecast) -> float:
        goes_on = 1.0
        for side, busts in enumerate(self._busts, 1):
            pays = WHOLE - forecast.void - forecast.closes[side] - forecast.closes_in_hand[side]
            goes_on *= 1 - pays / WHOLE * forecast.expected(side, busts) / WHOLE
        return goes_on * super().winning(forecast) + (1 - goes_on) * self._last.winning(forecast)


@lru_cache(256)
def stakes_of(standing: Standing, rules: Rules, factors: Factors, seat: int) -> Stakes:
    kind = SuddenStakes if is_sudden(standing, rules) else Stakes
    return kind(standing, rules, factors, seat)


def _odds_after(
    table: tuple[list[int], list[int]], forecast: Forecast, rival: int
) -> tuple[float, float]:
    """A rival's odds against this side once the rival has paid, and once this side has."""
    won, lost = forecast.expected(rival, table[0]), forecast.expected(0, table[1])
    return (_CERTAIN - won) / won, lost / (_CERTAIN - lost)


@lru_cache(256)
def _closings(
    standing: Standing,
    rules: Rules,
    factors: Factors,
    off: int,
    win: int,
    closer: int,
    payer: int,
) -> list[int]:
    """For each kind of payment, the closer's chance against the payer, out of `_CERTAIN`.

    Closing takes ``off`` points from the closer's total, and counts as ``win`` rounds won.
    """
    closers, payers = side_of(closer, rules), side_of(payer, rules)
    closed = standing._replace(
        totals=counted(standing.totals, closers, -off),
        rounds_won=counted(standing.rounds_won, closers, win),
        rounds_played=standing.rounds_played + 1,
    )

    def chance(points: int) -> float:
        paid = after_busts(closed._replace(totals=counted(closed.totals, payers, points)), rules)
        pride = PRIDE * (points + off) / (points + off + 100)
        return duel(paid, rules, factors, closer, payer) + pride

    return [int(fsum(map(chance, kind)) / len(kind) * _CERTAIN) for kind in typical_points(rules)]


def _share_bust(total: int, payments: tuple[int, ...], rules: Rules) -> int:
    return WHOLE * sum(is_bust(total + paid, rules) for paid in payments) // len(payments)
