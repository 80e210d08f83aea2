"""A sheet and the reference model, written, amended and undone together at random."""

import random
from functools import reduce

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from scala40 import Scala40Error, Scoreboard, dumps, loads
from tests.against_model import bridge
from tests.reference import sheet
from tests.sheet import evenings

generators = st.integers(0, 2**32).map(random.Random)


class Evening(RuleBasedStateMachine):
    @initialize(rng=generators)
    def sit_down(self, rng):
        self.rules, start = evenings.random_start(rng)
        self.board, self.lines = evenings.begin(self.rules, start), (start,)
        self.omitted = int(not self.board.rows())  # The model has a row for a start from nothing.
        self.write(rng, 5)

    def read(self, lines):
        return sheet.read(bridge.rules_of(self.rules), lines)

    def both(self, edit, call):
        """Make a change if the model can. Otherwise give the model's fault and the refusal."""
        try:
            lines = edit()
            self.read(lines)
        except sheet.CannotStand as fault:
            with pytest.raises(Scala40Error) as refused:
                call()
            return fault, refused.value
        self.board, self.lines = call(), lines
        return None

    @rule(rng=generators, count=st.integers(1, 4))
    def write(self, rng, count):
        for _ in range(count):
            if self.board.is_over and rng.random() < 0.9:  # or most evenings would be short
                self.undo()
            line = evenings.random_line(rng, self.board)
            self.both(
                lambda line=line: (*self.lines, line),
                lambda line=line: evenings.write(self.board, line),
            )

    @rule()
    def undo(self):
        if refused := self.both(lambda: sheet.undo(self.lines), self.board.undo):
            assert refused[1].code == "nothing_to_undo"

    @rule(rng=generators)
    def amend(self, rng):
        rounds = [at for at, line in enumerate(self.lines) if line.kind == "round"]
        if not rounds:
            return
        at = rng.choice(rounds)
        number = self.lines[0].rounds_played + rounds.index(at) + 1
        then = self.read(self.lines[:at]).board
        line = evenings.random_round(rng, then.active, len(then.totals))
        refused = self.both(
            lambda: sheet.amend(self.lines, number, line),
            lambda: self.board.amend(number, **evenings.arguments(line)),
        )
        if refused:
            fault, error = refused
            row = fault.line - self.omitted if fault.line > at else None
            assert error.details.get("row") == row
        else:
            self.lines = tuple(map(self.without_seats_that_are_out, range(len(self.lines))))

    def without_seats_that_are_out(self, at):
        """A sheet does not keep the 0 of a seat that is out, so a later amendment must ask."""
        line = self.lines[at]
        if line.kind != "round":
            return line
        active = self.read(self.lines[:at]).board.active
        return line._replace(hands={s: hand for s, hand in line.hands.items() if s in active})

    @rule()
    def save_and_load(self):
        loaded = loads(dumps(self.board), Scoreboard)
        assert (loaded, hash(loaded)) == (self.board, hash(self.board))
        self.board = loaded

    @invariant()
    def it_is_the_sheet_written_right_in_the_first_place(self):
        start, *lines = self.lines
        assert self.board == reduce(evenings.write, lines, evenings.begin(self.rules, start))

    @invariant()
    def it_reads_as_the_model_does(self):
        board, model = self.board, self.read(self.lines)
        for name in "totals", "reentries", "rounds_won", "rounds_played", "active", "winners":
            assert getattr(board, name) == getattr(model.board, name), name
        assert (board.sides, board.ranking) == (model.sides, model.ranking)
        rows = [
            (row.kind, row.result and result_of(row.result), row.changes, row.totals)
            for row in board.rows()
        ]
        assert rows == list(model.rows[self.omitted :])
        assert tuple(map(result_of, board.results)) == model.results


def result_of(result):
    return bridge.result_of(result)._replace(absent=result.absent)


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=settings().max_examples, stateful_step_count=20)
