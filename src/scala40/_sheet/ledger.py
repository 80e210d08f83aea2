"""The lines of a score sheet, in order: writing one, taking one back, and amending one."""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple

from scala40._sheet.line_kinds import Given, Line, Step, as_given, rewritten, step_of
from scala40._sheet.standing import Standing, blank
from scala40._values.chain import Chain
from scala40._values.errors import IllegalMoveError, PositionError, Scala40Error
from scala40._values.rules import Rules
from scala40._words.messages import quote


class Ledger(NamedTuple):
    rules: Rules
    start: Standing
    steps: Chain[Step] = Chain()

    @property
    def now(self) -> Standing:
        return self.steps.last.after if self.steps.length else self.start

    @property
    def has_start_row(self) -> bool:
        return self.start != blank(len(self.start.totals))

    def write(
        self, line: Line, known: Container[int] | None = None, given: Given | None = None
    ) -> Ledger:
        step = step_of(line, self.now, self.rules, known)
        return self.with_step(as_given(step, self.now, given, self.rules) if given else step)

    def with_step(self, step: Step) -> Ledger:
        return Ledger(self.rules, self.start, self.steps.plus(step))

    def undo(self) -> Ledger:
        if not self.steps.length:
            raise IllegalMoveError("nothing_to_undo")
        return self._replace(steps=self.steps.earlier)

    def before_round(self, number: int) -> Ledger:
        """The ledger as it was before this round."""
        if not self.start.rounds_played < number <= self.now.rounds_played:
            raise PositionError("no_such_round", word=quote(number))
        ledger = self
        while ledger.now.rounds_played >= number:
            ledger = ledger.undo()
        return ledger

    def continued_as(self, old: Ledger) -> Ledger:
        """This ledger, and then the lines that the old one has past its length."""
        earlier, later = old.steps.cut(self.steps.length)
        ledger, before = self, old._replace(steps=earlier).now
        for row, step in enumerate(later, old.has_start_row + earlier.length):
            # A given round stays as it is, but the end of the match is always decided anew.
            given = step.given if step.result and not step.after.winners else None
            try:
                line, known = rewritten(step.line, before, old.rules, self.rules)
                ledger, before = ledger.write(line, known, given), step.after
            except Scala40Error as fault:
                number, faults = step.after.rounds_played, [{"code": fault.code} | fault.details]
                raise PositionError(
                    "later_line_fails", row=row, round_number=number, faults=faults
                ) from None
        return ledger
