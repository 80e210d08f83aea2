"""The score sheet of a match: totals, who is out, and who has won (S4, S5, E4)."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from itertools import chain
from typing import final

import attrs

from scala40._game.scoring import VOIDS, RoundResult, Void, count_hands, counts_cards, payments
from scala40._game.seats import (
    Seats,
    check_players,
    check_seat,
    count_sides,
    side_of,
    with_partners,
)
from scala40._lang.messages import quote
from scala40._values.cards import Card, CardsLike, cost_of
from scala40._values.errors import (
    IllegalMoveError,
    PositionError,
    as_choice,
    as_int,
    check_type,
    wrong_type,
)
from scala40._values.printing import Printed
from scala40._values.rules import STANDARD, Rules

MAX_TOTAL = 10**12

# Results are kept in pages, so that recording a round does not copy all the earlier ones.
Pages = tuple[tuple[RoundResult, ...], ...]
PAGE = 256


@final
@attrs.frozen(repr=False, match_args=False)
class Scoreboard(Printed):
    """The score of a match. It also works alone, for a table with real cards.

    Make one with `Scoreboard.new`.

    >>> board = Scoreboard.new(3).record(0, {1: "KS 4D"}, unopened=[2])
    >>> board.totals
    (0, 14, 100)
    """

    #: The house rules.
    rules: Rules
    #: Each seat's total. Partners share theirs.
    totals: tuple[int, ...]
    #: How often each seat's side has come back in.
    reentries: tuple[int, ...]
    #: The seats that are still in.
    active: tuple[int, ...]
    _pages: Pages

    @staticmethod
    def new(
        players: int, rules: Rules = STANDARD, *, totals: Sequence[int] | None = None
    ) -> Scoreboard:
        """An empty sheet, or one that carries on from these totals.

        A seat whose total has reached the limit is out.
        """
        players = check_players(players, rules)
        start = (0,) * players if totals is None else _check_totals(totals, players, rules)
        active = tuple(s for s in range(players) if rules.limit is None or start[s] < rules.limit)
        if count_sides(active, rules) < 2:
            raise PositionError("already_over")
        return Scoreboard(rules, start, (0,) * players, active, ())

    @property
    def players(self) -> int:
        """The number of seats, those that are out included."""
        return len(self.totals)

    @property
    def results(self) -> tuple[RoundResult, ...]:
        """The rounds so far, void ones included."""
        return tuple(chain.from_iterable(self._pages))

    @property
    def rounds_played(self) -> int:
        """How many rounds have been played, void ones included."""
        return (len(self._pages) - 1) * PAGE + len(self._pages[-1]) if self._pages else 0

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won; none until the match is over."""
        if count_sides(self.active, self.rules) == 1:
            return self.active
        if self.rounds_played != self.rules.rounds:
            return ()
        lowest = min(self.totals[seat] for seat in self.active)
        return tuple(seat for seat in self.active if self.totals[seat] == lowest)

    @property
    def is_over(self) -> bool:
        """Whether the match has been won."""
        return bool(self.winners)

    def record(
        self,
        closer: int | None,
        hands: Mapping[int, CardsLike | int] | Sequence[CardsLike | int],
        *,
        unopened: Iterable[int] = (),
        in_hand: bool = False,
        void: Void | None = None,
        withdrawn: int | None = None,
    ) -> Scoreboard:
        """The sheet with one more round on it.

        ``hands`` maps a seat to its cards or to their points, or lists them by seat. It must
        have every seat whose cards count. ``unopened`` covers partners. ``closer=None`` is a
        void round: an abandoned one, unless ``void`` gives another reason. ``withdrawn`` is the
        seat that abandoned it, whose side goes out.
        """
        if self.is_over:
            raise IllegalMoveError("game_over")
        cards, given = count_hands(hands, self.players, self.rules)
        counted = tuple(points or 0 for points in given)
        unopened = with_partners(map(self._check_active, unopened), self.rules)
        for seat, points in enumerate(counted):
            if points:
                self._check_active(seat)
        check_type("in_hand", in_hand, bool)
        if void is not None:
            word, void = quote(void), as_choice(check_type("void", void, str), VOIDS)
            if void is None:
                raise PositionError("bad_choice", option="void", word=word, choices=[*VOIDS])
        if closer is None:
            if in_hand:
                raise PositionError("in_hand_without_closer")
            if withdrawn is None:
                return self._score(None, False, void or "abandoned", unopened, cards, counted)
            withdrawn = check_seat(withdrawn, self.players)
            if void not in (None, "abandoned"):
                raise PositionError("needs_option", option="withdrawn", needs='void="abandoned"')
            board, side = self.withdraw(withdrawn), side_of(withdrawn, self.rules)
            return board._score(None, False, "abandoned", unopened, cards, counted, side)
        closer = self._check_active(closer)
        if counted[closer]:
            raise PositionError("closer_holds_cards", seat=closer)
        if void is not None or withdrawn is not None:
            raise PositionError("void_with_closer")
        if closer in unopened and not in_hand:
            raise PositionError("closer_not_opened", seat=closer)
        for seat in self.active:
            if given[seat] is None and counts_cards(seat, closer, unopened, self.rules):
                raise PositionError("missing_hand", seat=seat)
        return self._score(closer, in_hand, None, unopened, cards, counted)

    def withdraw(self, seat: int) -> Scoreboard:
        """The sheet with this seat's side out (E4). That is also how a re-entry is declined."""
        seat = check_seat(seat, self.players)
        if self.is_over:
            raise IllegalMoveError("game_over")
        if seat not in self.active:
            raise IllegalMoveError("already_out", seat=seat)
        side = side_of(seat, self.rules)
        return attrs.evolve(self, active=tuple(s for s in self.active if s not in side))

    def __repr__(self) -> str:
        return f"<Scoreboard totals={self.totals} active={self.active} rounds={self.rounds_played}>"

    def _check_active(self, seat: int) -> int:
        seat = check_seat(seat, self.players)
        if seat not in self.active:
            raise PositionError("seat_is_out", seat=seat)
        return seat

    def _score(
        self,
        closer: int | None,
        in_hand: bool,
        void: Void | None,
        unopened: Seats,
        cards: tuple[tuple[Card, ...], ...],
        counted: tuple[int, ...] | None = None,
        withdrawn: Seats = (),
    ) -> Scoreboard:
        """Record a round that is known to be sound."""
        rules = self.rules
        counted = counted or tuple(cost_of(hand, rules) for hand in cards)
        paid = payments(closer, in_hand, unopened, counted, rules)
        totals = [total + points for total, points in zip(self.totals, paid, strict=True)]
        if closer is not None and in_hand:
            for seat in side_of(closer, rules):
                totals[seat] -= rules.in_hand_bonus
        safe = tuple(s for s in self.active if rules.limit is None or totals[s] < rules.limit)
        came_back = self._coming_back(safe)
        for seat in came_back:
            totals[seat] = max(totals[other] for other in safe)
        active = tuple(sorted(safe + came_back))
        result = RoundResult(
            closer=closer,
            in_hand=in_hand,
            void=void,
            unopened=unopened,
            hands=cards,
            hand_points=counted,
            points=paid,
            went_out=withdrawn or tuple(seat for seat in self.active if seat not in active),
            came_back=came_back,
        )
        reentries = tuple(count + (seat in came_back) for seat, count in enumerate(self.reentries))
        return Scoreboard(rules, tuple(totals), reentries, active, _with(self._pages, result))

    def _coming_back(self, safe: Seats) -> Seats:
        """S4: the bust seats that come back, given those that are not bust."""
        rules = self.rules
        last_round = self.rounds_played + 1 == rules.rounds
        if not rules.reentry or last_round or count_sides(safe, rules) == 1:
            return ()
        bust = (seat for seat in self.active if seat not in safe)
        return tuple(seat for seat in bust if self.reentries[seat] != rules.max_reentries)


def last_result(board: Scoreboard) -> RoundResult:
    """The latest round of a sheet that has one, found without listing the others."""
    return board._pages[-1][-1]


def with_round(
    board: Scoreboard,
    closer: int | None,
    in_hand: bool,
    void: Void | None,
    unopened: Seats,
    hands: tuple[tuple[Card, ...], ...],
    withdrawn: int | None = None,
) -> Scoreboard:
    """`Scoreboard.record` for a round that a game has played, which needs no checking."""
    if withdrawn is None:
        return board._score(closer, in_hand, void, unopened, hands)
    side = side_of(withdrawn, board.rules)
    return board.withdraw(withdrawn)._score(closer, in_hand, void, unopened, hands, None, side)


def _with(pages: Pages, result: RoundResult) -> Pages:
    if pages and len(pages[-1]) < PAGE:
        return (*pages[:-1], (*pages[-1], result))
    return (*pages, (result,))


def _check_totals(totals: Sequence[int], players: int, rules: Rules) -> tuple[int, ...]:
    if not isinstance(totals, Collection) or isinstance(totals, Mapping | Set):
        raise wrong_type("totals", "a list by seat", totals)
    if len(totals) != players:
        raise PositionError("wrong_total_count", players=players, count=len(totals))
    totals = [as_int("a total", total) for total in totals]
    for total in totals:
        if abs(total) > MAX_TOTAL:
            raise PositionError(
                "out_of_range", option="totals", word=quote(total), low=-MAX_TOTAL, high=MAX_TOTAL
            )
    if rules.pairs and (totals[0], totals[1]) != (totals[2], totals[3]):
        raise PositionError("partners_differ")
    return tuple(totals)
