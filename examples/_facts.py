"""The table companion's questions. The transcript says which facts it needs, and this asks."""

from collections.abc import Callable

from _console import UserError
from _screen import Screen

from scala40 import (
    Card,
    NotationError,
    PositionError,
    Scala40Error,
    Transcript,
    View,
    hand_points,
    parse_cards,
)


class Questions:
    """``view`` is the position before the entry. There is none before the first deal."""

    def __init__(self, screen: Screen, view: View | None) -> None:
        self.terminal, self.names, self.view = screen.terminal, screen.names, view

    def answered(self, attempt: Callable[..., Transcript]) -> Transcript:
        """What ``attempt`` gives once it has each fact that it asks for, as a keyword."""
        facts: dict[str, object] = {}
        while True:
            try:
                return attempt(**facts)
            except Scala40Error as error:
                if error.code == "fact_needed":
                    fact = error.details["fact"]
                elif facts and isinstance(error, PositionError):  # The last answer cannot be true.
                    self.terminal.complain(error, self.names)
                    fact = facts.popitem()[0]
                else:
                    raise
            facts[fact] = self._hands() if fact == "hands" else self._ask(fact)

    def _hands(self) -> dict[int, object]:
        """The player to move has closed, and your own cards are known."""
        assert self.view
        others = [
            s for s in self.view.scoreboard.active if s not in (self.view.seat, self.view.to_move)
        ]
        return {seat: self._ask("shown", self.names[seat]) for seat in others}

    def _ask(self, fact: str, name: str = "") -> object:
        while True:
            line = self.terminal.ask(f"ask_{fact}", name=name)
            if self.view and self.terminal.command(line)[0] == "undo":
                raise UserError("nothing_entered")
            try:
                return self._read(fact, line)
            except NotationError as error:
                self.terminal.complain(error)

    def _read(self, fact: str, line: str) -> object:
        lang = self.terminal.lang
        if fact in ("drawn", "turned"):
            return Card.parse(line, lang)
        if fact == "shown" and line.isdecimal():
            return int(line[:9])
        try:
            return parse_cards(line, lang)
        except NotationError:
            if fact == "hand" or not self.view:
                raise
            return hand_points(line, self.view.rules, lang)  # Suits do not change the score.
