"""The lines of a score sheet, in order: writing one, taking one back, and amending one."""

from __future__ import annotations

from collections.abc import Container, Iterator
from itertools import chain, islice
from typing import NamedTuple

from scala40._sheet.line_kinds import Leave, Line, Step, step_of
from scala40._sheet.scoring import RoundResult
from scala40._sheet.standing import Standing
from scala40._values.errors import IllegalMoveError, PositionError, Scala40Error
from scala40._values.rules import Rules
from scala40._words.messages import quote

# Steps are kept in pages, so that writing a line does not copy all the earlier ones.
PAGE = 256


class Ledger(NamedTuple):
    rules: Rules
    start: Standing
    pages: tuple[tuple[Step, ...], ...] = ()
    #: Saved rounds that no lines would give. ``start`` has the figures after them.
    past: tuple[RoundResult, ...] = ()

    @property
    def now(self) -> Standing:
        return self.pages[-1][-1].after if self.pages else self.start

    def steps(self) -> Iterator[Step]:
        return chain.from_iterable(self.pages)

    def write(self, line: Line, given: Container[int] | None = None) -> Ledger:
        return self.with_step(step_of(line, self.now, self.rules, given))

    def with_step(self, step: Step) -> Ledger:
        pages = self.pages
        if pages and len(pages[-1]) < PAGE:
            return Ledger(self.rules, self.start, (*pages[:-1], (*pages[-1], step)), self.past)
        return Ledger(self.rules, self.start, (*pages, (step,)), self.past)

    def undo(self) -> Ledger:
        if not self.pages or _is_sealed(self.pages[-1][-1]):
            raise IllegalMoveError("nothing_to_undo")
        return self._cut((len(self.pages) - 1) * PAGE + len(self.pages[-1]) - 1)

    def before_round(self, number: int) -> Ledger:
        """The ledger as it was before this round, if the lines from there on can be rewritten."""
        first = self.start.rounds_played - len(self.past) + 1
        if not first <= number <= self.now.rounds_played:
            raise PositionError("no_such_round", word=quote(number))
        steps = list(self.steps())
        at = sum(step.after.rounds_played < number for step in steps)
        if number <= self.start.rounds_played or any(map(_is_sealed, steps[at:])):
            raise PositionError("round_is_sealed", round_number=number)
        return self._cut(at)

    def continued_as(self, old: Ledger, first_row: int) -> Ledger:
        """This ledger, and then the lines that the old one has past its length.

        ``first_row`` is the index among the sheet's rows of a ledger's first step.
        """
        ledger, last = self, sum(map(len, self.pages)) - 1
        before, *later = islice(old.steps(), last, None)
        for row, step in enumerate(later, first_row + last + 1):
            try:
                # A round knows no hand of a seat that was out when it was first written.
                ledger = ledger.write(step.line, before.after.active)
            except Scala40Error as fault:
                number, faults = step.after.rounds_played, [{"code": fault.code} | fault.details]
                raise PositionError(
                    "later_line_fails", row=row, round_number=number, faults=faults
                ) from None
            before = step
        return ledger

    def _cut(self, count: int) -> Ledger:
        whole, rest = divmod(count, PAGE)
        last = (self.pages[whole][:rest],) if rest else ()
        return self._replace(pages=self.pages[:whole] + last)


def _is_sealed(step: Step) -> bool:
    """Whether this line has figures that writing it again would not give."""
    return isinstance(step.line, Leave) and step.line.keeps_reentry
