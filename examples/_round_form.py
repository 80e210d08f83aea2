"""The questions that the score keeper asks about one round, whether new or corrected."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from _console import Terminal, UserError

from scala40 import (
    Lang,
    PositionError,
    RoundResult,
    Rules,
    Scala40Error,
    Scoreboard,
    hand_points,
)

Hand = int | str


@dataclass(frozen=True)
class Answers:
    """What the table has said so far, under the names that `Scoreboard.record` gives it."""

    closer: int | None
    in_hand: bool = False
    hands: dict[int, Hand] = field(default_factory=dict)
    unopened: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()


class RoundForm:
    """It asks for hands until the scoreboard, which knows whose cards count, misses none.

    With a ``round_number`` it corrects that round, and Enter keeps an answer as it was.
    """

    def __init__(
        self,
        terminal: Terminal,
        board: Scoreboard,
        names: Sequence[str],
        round_number: int | None = None,
    ) -> None:
        self.terminal, self.rules, self.names = terminal, board.rules, names
        self.is_first = not board.results
        self.round_number = round_number
        self.write: Callable[..., Scoreboard] = partial(board.record, lang=terminal.lang)
        self.earlier: RoundResult | None = None
        if round_number is not None:
            self.write = partial(board.amend, round_number, lang=terminal.lang)
            self.earlier = board.results[round_number - 1 - board.rounds_played]

    def fill(self, closer: int | None) -> Scoreboard:
        """The sheet with this round on it. A ``closer`` of ``None`` makes it void."""
        answers = Answers(closer)
        seat = self._missing_hand(answers)
        if closer is not None:
            self.terminal.say("closed", name=self.names[closer])
            if self.is_first:
                self.terminal.say("how_to_score", "dim")
            if self.rules.in_hand_doubles or self.rules.in_hand_bonus:
                answers = replace(answers, in_hand=self._ask_in_hand())
        while seat is not None:
            line = self.ask("ask_hand", self._as_it_was(seat, answers), name=self.names[seat])
            try:
                answered = self._with_hand(answers, seat, line)
                seat, answers = self._missing_hand(answered), answered
            except (UserError, Scala40Error) as error:
                self.terminal.complain(error, self.names)
        return self.write(**vars(answers))

    def ask(self, key: str, default: str = "", /, **facts: object) -> str:
        """One answer, or ``default`` for an empty line. "undo" drops the whole round."""
        shown = f" [{default}]" if default else ""
        line = self.terminal.ask(key, "how_to_score", default=shown, **facts)
        if self.terminal.command(line) == ("undo", ""):
            raise UserError("round_dropped")
        return line or default

    def ask_closer_again(self) -> str:
        self.terminal.say("correcting", "bold", round=self.round_number)
        closer = self.earlier.closer if self.earlier else None
        was = self.terminal.word("void") if closer is None else self.names[closer]
        return self.ask("ask_closer_again", was)

    def _ask_in_hand(self) -> bool:
        terminal, was = self.terminal, self.earlier and self.earlier.in_hand
        while True:
            line = self.ask("ask_in_hand", terminal.answer("yes" if was else "no"))
            if terminal.means(line, "yes") or terminal.means(line, "no"):
                return terminal.means(line, "yes")
            terminal.say("yes_or_no", "red")

    def _as_it_was(self, seat: int, answers: Answers) -> str:
        earlier = self.earlier
        if earlier is None:
            return ""
        if seat in earlier.absent:
            return self.terminal.answer("absent")
        if seat in earlier.unopened and seat not in answers.unopened:
            return self.terminal.answer("no")
        return str(earlier.hand_points[seat] or "")

    def _with_hand(self, answers: Answers, seat: int, line: str) -> Answers:
        if self.terminal.means(line, "absent"):
            return replace(answers, absent=(*answers.absent, seat))
        if self.terminal.means(line, "no"):
            answers = replace(answers, unopened=tuple({*answers.unopened, seat}))
            if self._missing_hand(answers) == seat:
                self.terminal.say("cards_count")
            return answers
        hand = read_hand(line, self.rules, self.terminal.lang)
        return replace(answers, hands=answers.hands | {seat: hand})

    def _missing_hand(self, answers: Answers) -> int | None:
        try:
            self.write(**vars(answers))
        except PositionError as error:
            if error.code == "missing_hand":
                return int(error.details["seat"])
            if error.code != "later_line_fails":  # That is the fault of no single answer.
                raise
        return None


def read_hand(typed: str, rules: Rules, lang: Lang) -> Hand:
    """Points ("27", "20+7"), or cards with or without their suits."""
    if re.fullmatch(r"[0-9]{1,9}( ?\+ ?[0-9]{1,9})*", typed):
        return sum(map(int, typed.split("+")))
    is_another_number = re.fullmatch(r"[-+]?[0-9]+([.,][0-9]+| [0-9]{3})?", typed)
    if is_another_number or not hand_points(typed, rules, lang):
        raise UserError("how_to_score")
    return typed
