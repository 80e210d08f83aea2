"""The score sheet of a match, as its users hold it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import final

import attrs

from scala40._sheet import hindsight, paper
from scala40._sheet.hindsight import Row
from scala40._sheet.ledger import Ledger
from scala40._sheet.line_kinds import Finish, Join, Leave, RoundLine, check_not_over, leaving
from scala40._sheet.scoring import VOIDS, RoundResult, Void, count_hands
from scala40._sheet.standing import check_figures, starting
from scala40._values.cards import CardsLike
from scala40._values.errors import PositionError, about, as_int, as_names, check_choice, check_type
from scala40._values.printing import Printed
from scala40._values.rules import STANDARD, Rules
from scala40._values.seats import as_seats, by_seat, check_seat, side_of, sides_of, with_partners
from scala40._words.language import Lang


@final
@attrs.frozen(repr=False, match_args=False)
class Scoreboard(Printed):
    """The score sheet of a match. It also works without a game, for a table with real cards.

    Make one with `Scoreboard.new`. Each round, charge, new player, withdrawal or finish is a *line*
    on the sheet, and the totals follow from the lines. A sheet never changes, so each method that
    writes a line returns a new sheet. Once the match has been won, those methods raise
    `IllegalMoveError` (``game_over``).

    >>> from scala40 import Scoreboard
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
    #: How many rounds each seat's side has closed.
    rounds_won: tuple[int, ...]
    #: How many rounds have been played, including void ones and those before the sheet began.
    rounds_played: int
    #: The seats that are still in the match.
    active: tuple[int, ...]
    #: The seats that have won. It is empty until the match is over.
    winners: tuple[int, ...]
    #: Whether the match has been won.
    is_over: bool
    _ledger: Ledger = attrs.field(hash=False)

    @staticmethod
    def new(
        players: int,
        rules: Rules = STANDARD,
        *,
        totals: Sequence[int] | None = None,
        reentries: Sequence[int] | None = None,
        rounds_played: int | None = None,
        rounds_won: Sequence[int] | None = None,
    ) -> Scoreboard:
        """Start a score sheet.

        To continue a match that began on paper, pass its figures. ``totals``, ``reentries`` and
        ``rounds_won`` have a number for each seat, which must be the same for partners. A seat
        whose total has reached the limit is out. ``rounds_played`` is by default the number of
        rounds won.

        A number of players that the rules do not allow raises `RulesError`. Figures that they do
        not allow, or that have already ended the match, raise `PositionError`.
        """
        figures = check_figures(players, rules, totals, reentries, rounds_won, rounds_played)
        return sheet_of(Ledger(rules, starting(figures, rules)))

    @staticmethod
    def from_csv(
        text: str, rules: Rules = STANDARD, *, running: bool = False
    ) -> tuple[Scoreboard, tuple[str, ...]]:
        """Read a sheet from a spreadsheet, and return it with a name for each seat.

        The ``text`` is what `to_csv` wrote in either language, or has a column for each side under
        its name and a row for each round, as in `record_row`. A CSV file does not hold the rules,
        so pass them. With ``running``, each figure is the total so far.

        Whatever is wrong or could be read in two ways raises `FormatError`, with the cell in
        ``details["path"]``.

        >>> from scala40 import Scoreboard
        >>> Scoreboard.from_csv("Anna;Bruno\\n0;27\\n12;0")
        (<Scoreboard totals=(12, 27) active=(0, 1) rounds=2>, ('Anna', 'Bruno'))
        """
        from scala40._sheet.csv_meaning import read_csv

        check_type("text", text, str)
        check_type("rules", rules, Rules)
        ledger, names = read_csv(text, rules, check_type("running", running, bool))
        return sheet_of(ledger), names

    @property
    def players(self) -> int:
        """The number of seats, including those that are out."""
        return len(self.totals)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side: two partners with ``pairs``, and otherwise one seat."""
        return sides_of(self.players, self.rules)

    @property
    def results(self) -> tuple[RoundResult, ...]:
        """The rounds on this sheet, including void ones."""
        return tuple(hindsight.results_backwards(self._ledger))[::-1]

    @property
    def ranking(self) -> tuple[tuple[int, ...], ...]:
        """The seats in each place, from the first. Partners and ties share a place.

        The winners come first, then those still in by their totals, then those who are out, the
        latest first. Sides that went out on the same line are placed by their totals. With
        ``rounds_to_win``, those still in are placed by rounds closed before totals (S6).
        """
        return hindsight.ranking(self._ledger)

    def record(
        self,
        closer: int | None,
        hands: Mapping[int, CardsLike | int] | Sequence[CardsLike | int],
        *,
        unopened: Iterable[int] = (),
        in_hand: bool = False,
        void: Void | None = None,
        withdrawn: int | None = None,
        absent: Iterable[int] = (),
        lang: Lang = "en",
    ) -> Scoreboard:
        """Return the sheet with one more round on it.

        - ``closer`` is the seat that closed, and ``in_hand`` says that it opened and closed in the
          same turn (E1).
        - ``hands`` gives the cards left in each hand, or their points, as a mapping from seats or
          as a list. It must have every seat that pays for its cards. Suits may be left out, as in
          ``"K Q 7"``, and points may be text, as in ``"27"``. ``lang`` is the language of cards.
        - ``unopened`` lists the seats that never opened, and ``absent`` those that sat the round
          out and pay nothing. If you list one partner, the other is included.
        - For a round that nobody closed, pass ``closer=None``. Nobody pays for it, so use `charge`
          for points that are to be paid. ``void`` gives the reason. If no hands are given, it is
          ``"abandoned"`` by default. ``withdrawn`` is the seat that abandoned the round, whose side
          leaves the match.

        A round that cannot have happened raises `PositionError`, and one after the end of the match
        raises `IllegalMoveError`. Text that cannot be read as cards raises `NotationError`.
        """
        check_not_over(self._ledger.now)
        rules, players = self.rules, self.players
        cards, points, _ = zip(*count_hands(hands, players, rules, lang), strict=True)
        if void is not None:
            void = check_choice("void", check_type("void", void, str), VOIDS)
        line = RoundLine(
            closer=None if closer is None else check_seat(closer, players),
            in_hand=check_type("in_hand", in_hand, bool),
            void=void or ("abandoned" if closer is None and not any(points) else None),
            unopened=with_partners(as_seats("unopened", unopened, players), rules),
            absent=with_partners(as_seats("absent", absent, players), rules),
            hands=cards,
            hand_points=tuple(number or 0 for number in points),
            withdrawn=() if withdrawn is None else side_of(check_seat(withdrawn, players), rules),
        )
        known = [seat for seat, number in enumerate(points) if number is not None]
        return sheet_of(self._ledger.write(line, known))

    def record_row(
        self, points: Sequence[int | str | None] | Mapping[int, int | str | None]
    ) -> Scoreboard:
        """Return the sheet with one more row on it, as it stands on paper.

        ``points`` has what each seat paid, after any doubling. Whoever closed has a 0, or the bonus
        for closing as a negative figure. ``None``, ``"-"`` or ``""`` is a seat that sat out or is
        out, and a figure that equals the penalty for not opening is read as that. A row with no
        closer is a `charge`. Partners pay together, so give their figure once, or the same for
        both.

        A row that the rules cannot give, such as one with two closers, or text that is no figure,
        raises `PositionError`. A row after the end of the match raises `IllegalMoveError`.

        >>> from scala40 import Scoreboard
        >>> Scoreboard.new(4).record_row([27, 0, 100, None]).results[0].unopened
        (2,)
        """
        paid = paper.as_paid(points, self.players, self.rules)
        return sheet_of(paper.with_row(self._ledger, paid))

    def amend(
        self,
        round_number: int,
        closer: int | None,
        hands: Mapping[int, CardsLike | int] | Sequence[CardsLike | int],
        *,
        unopened: Iterable[int] = (),
        in_hand: bool = False,
        void: Void | None = None,
        withdrawn: int | None = None,
        absent: Iterable[int] = (),
        lang: Lang = "en",
    ) -> Scoreboard:
        """Correct a round: return the sheet as if that round had been recorded this way.

        ``round_number`` counts from 1, including rounds played before the sheet began. The other
        arguments are as in `record`, and so are their errors. You may amend a match that is over.

        `PositionError` is also raised if the round is not on the sheet (``no_such_round``), or if
        the correction makes a later line impossible (``later_line_fails``). That line's index in
        `rows` is in ``details["row"]``.
        """
        with self._before_round(round_number) as before:
            # A seat that joined later may have its empty entry, as in the round's result.
            held = {
                seat: hand
                for seat, hand in by_seat("hands", hands, self.players)
                if seat < len(before.now.totals)
                or count_hands({seat: hand}, self.players, self.rules, lang)[seat].points
            }
            written = sheet_of(before).record(
                closer,
                held,
                unopened=unopened,
                in_hand=in_hand,
                void=void,
                withdrawn=withdrawn,
                absent=absent,
                lang=lang,
            )
        return sheet_of(written._ledger.continued_as(self._ledger))

    def amend_points(self, round_number: int, points: Mapping[int, int | str | None]) -> Scoreboard:
        """Correct some figures of a round, and keep the rest of it.

        ``points`` maps seats to what they paid, as in `record_row`. To change who closed, give the
        new closer a 0 and the old one its points. ``round_number`` is as in `amend`, and
        `PositionError` is raised as by those two methods.
        """
        paid = paper.as_paid(points, self.players, self.rules)
        with self._before_round(round_number) as before:
            written = paper.corrected(before, self._ledger, paid)
        return sheet_of(written.continued_as(self._ledger))

    def with_rules(self, rules: Rules) -> Scoreboard:
        """Return the sheet with the same lines under other ``rules``, such as a higher limit.

        Every line is scored again, so a match that was over may go on. A hand is counted again if
        its cards were given with their suits, and otherwise keeps its points.

        If a line cannot stand under these rules, this raises `PositionError`
        (``later_line_fails``), as when a player who went out would now lack a hand in a later
        round. The figures that the sheet began with are checked as in `new`, and `RulesError` is
        raised as there.
        """
        totals, reentries, won, played, *_ = self._ledger.start
        figures = check_figures(len(totals), rules, totals, reentries, won, played)
        return sheet_of(Ledger(rules, starting(figures, rules)).continued_as(self._ledger))

    def next_dealer(self, first: int | None = None) -> int:
        """The seat that deals the next round (D4).

        ``first`` is the seat that dealt round 1, which is by default the last seat. A seat that is
        not at the table raises `PositionError`.
        """
        first = None if first is None else check_seat(first, self.players)
        return hindsight.next_dealer(self._ledger, first)

    def charge(self, points: Mapping[int, int] | Sequence[int]) -> Scoreboard:
        """Return the sheet with points that are not a round, such as a penalty.

        ``points`` gives what each seat pays, as a mapping from seats or as a list. They may be
        negative, and those of partners are added together. A side can reach the limit and come back
        in, as after a round (S4). If every side reaches it, the match ends as with `finish`.

        Points for a seat that is out, or beyond ±100,000, raise `PositionError`. A match that is
        over raises `IllegalMoveError`.
        """
        check_not_over(self._ledger.now)
        figures = dict(by_seat("points", points, self.players))
        return sheet_of(paper.with_charge(self._ledger, figures))

    def join(self, total: int | None = None) -> Scoreboard:
        """Return the sheet with a new player in the last seat, who starts on ``total``.

        By default that is the highest total among those still in. Earlier results gain an empty
        entry for the seat.

        A seventh player, or any new player with ``pairs``, raises `RulesError`. A total that has
        reached the limit raises `PositionError`, and a match that is over raises
        `IllegalMoveError`.
        """
        line = Join(None if total is None else as_int("total", total))
        return sheet_of(self._ledger.write(line))

    def withdraw(self, seat: int) -> Scoreboard:
        """Return the sheet after ``seat``, with its partner if it has one, has left the match (E4).

        To decline a re-entry, call this before the next round or charge. The side is then out with
        the total that reached the limit, and no re-entry is counted.

        If the seat is already out or the match is over, this raises `IllegalMoveError`. A seat that
        is not at the table raises `PositionError`.
        """
        return sheet_of(self._ledger.write(Leave(leaving(seat, self._ledger.now, self.rules))))

    def finish(self) -> Scoreboard:
        """End the match now, and return the sheet. The lowest total among those still in wins.

        With ``rounds_to_win`` the most rounds closed win, and totals break a tie (S6). A match that
        is already over raises `IllegalMoveError`.
        """
        return sheet_of(self._ledger.write(Finish()))

    def undo(self) -> Scoreboard:
        """Return the sheet without its last line, even if that line ended the match.

        The figures that the sheet started from are never taken back. If there is no line to take
        back, this raises `IllegalMoveError` (``nothing_to_undo``).
        """
        return sheet_of(self._ledger.undo())

    def rows(self) -> tuple[Row, ...]:
        """A `Row` for each line. Each seat's changes add up to its total.

        A ``"start"`` row comes first if the sheet began with figures from earlier play.
        """
        return tuple(hindsight.rows(self._ledger))

    def describe(self, lang: Lang = "en", *, names: Sequence[str] | None = None) -> str:
        """The sheet as plain text for a fixed-width font, with a column for each side."""
        from scala40._sheet.printed import as_text

        return as_text(self._ledger, as_names(names, self.players, lang), lang)

    def to_csv(self, lang: Lang = "en", *, names: Sequence[str] | None = None) -> str:
        """The table of `describe` as CSV, for a spreadsheet. `from_csv` reads it back.

        English has commas between the columns and Italian has semicolons, as Excel expects. Text
        that does not begin with a letter gets an apostrophe in front, so that no name becomes a
        formula, and a name that is repeated gets a number. Save the result with
        ``encoding="utf-8-sig"``, so that Excel shows accents correctly.
        """
        from scala40._sheet.printed import as_csv

        return as_csv(self._ledger, as_names(names, self.players, lang), lang)

    def __repr__(self) -> str:
        return f"<Scoreboard totals={self.totals} active={self.active} rounds={self.rounds_played}>"

    @contextmanager
    def _before_round(self, round_number: int) -> Iterator[Ledger]:
        """The lines before this round. A seat that they lack is refused as a later one."""
        try:
            yield self._ledger.before_round(as_int("round_number", round_number))
        except PositionError as error:
            seats_now = map(str, range(self.players))
            if error.code == "no_such_seat" and error.details["word"] in seats_now:
                raise about("joined_later", error) from None
            raise


def sheet_of(ledger: Ledger) -> Scoreboard:
    totals, reentries, won, played, active, winners, _ = ledger.now
    return Scoreboard(
        ledger.rules, totals, reentries, won, played, active, winners, bool(winners), ledger
    )


def ledger_of(board: Scoreboard) -> Ledger:
    return board._ledger


def last_result(board: Scoreboard) -> RoundResult:
    """The latest round of a sheet that has one, found without listing the others."""
    return next(hindsight.results_backwards(ledger_of(board)))
