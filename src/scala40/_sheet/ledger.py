"""The lines of a score sheet, in order: writing one, taking one back, and amending one."""

from __future__ import annotations

from collections.abc import Container, Iterator
from itertools import chain
from typing import NamedTuple

from scala40._sheet.line_kinds import Given, Line, Step, as_given, rewritten, step_of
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

    @property
    def now(self) -> Standing:
        return self.pages[-1][-1].after if self.pages else self.start

    def steps(self) -> Iterator[Step]:
        return chain.from_iterable(self.pages)

    def write(
        self, line: Line, known: Container[int] | None = None, given: Given | None = None
    ) -> Ledger:
        step = step_of(line, self.now, self.rules, known)
        return self.with_step(as_given(step, self.now, given, self.rules) if given else step)

    def with_step(self, step: Step) -> Ledger:
        pages = self.pages
        if pages and len(pages[-1]) < PAGE:
            return Ledger(self.rules, self.start, (*pages[:-1], (*pages[-1], step)))
        return Ledger(self.rules, self.start, (*pages, (step,)))

    def undo(self) -> Ledger:
        if not self.pages:
            raise IllegalMoveError("nothing_to_undo")
        return self._cut((len(self.pages) - 1) * PAGE + len(self.pages[-1]) - 1)

    def before_round(self, number: int) -> Ledger:
        """The ledger as it was before this round."""
        if not self.start.rounds_played < number <= self.now.rounds_played:
            raise PositionError("no_such_round", word=quote(number))
        return self._cut(sum(step.after.rounds_played < number for step in self.steps()))

    def continued_as(self, old: Ledger, first_row: int) -> Ledger:
        """This ledger, and then the lines that the old one has past its length.

        ``first_row`` is the index among the sheet's rows of a ledger's first step.
        """
        ledger, steps = self, list(old.steps())
        befores = [old.start, *(step.after for step in steps)]
        for at in range(sum(map(len, self.pages)), len(steps)):
            step = steps[at]
            # A given round stays as it is, but the end of the match is always decided anew.
            given = step.given if step.result and not step.after.winners else None
            try:
                line, known = rewritten(step.line, befores[at], old.rules, self.rules)
                ledger = ledger.write(line, known, given)
            except Scala40Error as fault:
                number, faults = step.after.rounds_played, [{"code": fault.code} | fault.details]
                raise PositionError(
                    "later_line_fails", row=first_row + at, round_number=number, faults=faults
                ) from None
        return ledger

    def _cut(self, count: int) -> Ledger:
        whole, rest = divmod(count, PAGE)
        last = (self.pages[whole][:rest],) if rest else ()
        return self._replace(pages=self.pages[:whole] + last)
