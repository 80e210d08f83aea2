"""Follow a game of Scala 40 that you play with real cards, and get hints and a review.

    python dev.py example table_companion Anna Bruno Carla

The match is one `Transcript`, which judges each turn and says which facts it still needs. The file
is written after every entry.
"""

import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from _console import Terminal, UserError, is_visible
from _facts import Questions
from _files import SaveFile, carried_over, read_rules
from _players import new_players, seat_of, split_names
from _review import show_review
from _screen import Screen

from scala40 import (
    Card,
    Deal,
    Discard,
    Draw,
    NotationError,
    Phase,
    Rules,
    Scala40Error,
    Transcript,
    View,
    Withdrawal,
    from_dict,
    to_dict,
)

YOU = 0


class Companion:
    def __init__(self, screen: Screen, file: SaveFile, notes: Transcript) -> None:
        self.screen, self.terminal, self.file, self.notes = screen, screen.terminal, file, notes

    @property
    def view(self) -> View:
        return self.notes.view

    def run(self) -> None:
        self.keep(self.notes)
        self.show()
        while True:
            self.file.warn_if_unsaved()
            line = self.terminal.ask(self.question(), name=self.screen.names[self.view.to_move])
            if not line and is_finished(self.view):
                self.review()
                return
            try:
                self.obey(line)
            except (UserError, Scala40Error) as error:
                self.terminal.complain(error, self.screen.names)

    def question(self) -> str:
        view = self.view
        if is_finished(view):
            return "ask_over"
        is_theirs = view.to_move != YOU and view.phase is not Phase.ROUND_OVER
        return f"ask_their_{view.phase}" if is_theirs else f"ask_{view.phase}"

    def obey(self, line: str) -> None:
        notes = self.notes
        match self.terminal.command(line):
            case None, _ if not line and self.view.phase is Phase.ROUND_OVER:
                self.enter(partial(notes.see, Deal()))
            case None, _ if not line:
                self.show()
            case ("rules" | "sheet" | "teach") as command, _:
                self.screen.look_up(command, self.view)
            case "review", _:
                self.review()
            case "undo", "":
                self.undo()
            case "withdraw", "":
                raise UserError("usage_withdraw")
            case "withdraw", name:
                self.enter(partial(notes.see, Withdrawal(player(name, self.screen.names))))
            case _:
                self.enter(partial(self.read, line))

    def read(self, line: str, **facts: Any) -> Transcript:
        """A card on its own is the one that you drew, or else the turn's discard."""
        notes, lang = self.notes, self.terminal.lang
        try:
            card = Card.parse(line, lang)
        except NotationError:
            return notes.tell(line, lang, names=self.screen.names, **facts)
        if self.view.phase is Phase.DRAW:
            if self.view.to_move == YOU:
                return notes.see(Draw(), drawn=card, **facts)
            notes = notes.see(Draw(), turned=facts.pop("turned", None))
        return notes.see(Discard(card), **facts)

    def enter(self, attempt: Callable[..., Transcript]) -> None:
        """Say what was understood, so that a slip of the finger is seen at once."""
        earlier = self.notes
        self.keep(Questions(self.screen, self.view).answered(attempt))
        self.screen.tell(self.notes.events_since(earlier))
        if self.view.to_move == YOU or self.view.phase not in (Phase.DRAW, Phase.PLAY):
            self.show()

    def undo(self) -> None:
        start = self.notes.start
        if moves := self.notes.moves:
            self.keep(self.notes.undo())
            last = moves[-1]
            said = (
                self.terminal.word("withdraw")
                if isinstance(last, Withdrawal)
                else self.screen.written([last])
            )
            self.terminal.say("undone", move=said)
        else:
            self.keep(first_deal(self.screen, start.rules))
        self.show()

    def review(self) -> None:
        show_review(self.screen, self.notes, YOU, "suit")

    def keep(self, notes: Transcript) -> None:
        self.notes = notes
        self.file.save({"names": self.screen.names, "transcript": to_dict(notes)})

    def show(self) -> None:
        if self.view.phase in (Phase.DRAW, Phase.PLAY):
            self.screen.table(self.view, "suit", unseen=True)
            return
        self.screen.result(self.view)
        if is_finished(self.view):
            self.screen.ending(self.view)


def is_finished(view: View) -> bool:
    return view.is_over or YOU not in view.scoreboard.active


def player(typed: str, names: Sequence[str]) -> int:
    if (seat := seat_of(typed, names)) is None:
        raise UserError("not_a_player", word=typed[:30], names=", ".join(names))
    return seat


def first_deal(screen: Screen, rules: Rules) -> Transcript:
    terminal, names, dealer = screen.terminal, screen.names, None
    while dealer is None:
        try:
            dealer = player(terminal.ask("ask_dealer", name=names[-1]) or names[-1], names)
        except UserError as error:
            terminal.complain(error)
    new = partial(Transcript.new, len(names), rules, seat=YOU, dealer=dealer)
    return Questions(screen, None).answered(new)


def companion_for(terminal: Terminal, file: SaveFile, flags: Namespace) -> Companion:
    """For the saved game, or for a new one."""

    def restore(data: dict[str, Any]) -> Companion:
        notes, names = from_dict(data["transcript"], Transcript), data["names"]
        notes.view.describe(names=names)  # It refuses what is not a name for each seat.
        if notes.seat != YOU or not all(map(is_visible, names)):
            raise ValueError("not this program's")
        return Companion(Screen(terminal, names), file, notes)

    rules, saved = read_rules(flags.rules), file.load(restore)
    if saved and not (flags.new and (is_finished(saved.view) or file.may_start_again())):
        is_other = split_names(flags.names) not in ([], saved.screen.names)
        if is_other or rules not in (None, saved.view.rules):
            raise UserError("another_saved", file=file.path)
        terminal.say("welcome_back", "bold", file=file.path)
        return saved
    rules = rules or (carried_over(terminal, saved.view.rules) if saved else Rules())
    terminal.say("welcome", "bold")
    screen = Screen(terminal, new_players(terminal, flags.names, rules))
    notes = first_deal(screen, rules)
    file.set_aside()
    return Companion(screen, file, notes)


def main(arguments: Sequence[str] | None = None) -> int:
    terminal = Terminal("table_companion")
    parser = terminal.flags(arguments, "scala40-companion.json")
    parser.add_argument("names", nargs="*", help=terminal.phrase("flag_names"))
    flags = parser.parse_intermixed_args(arguments)
    file = SaveFile(flags.file, terminal)
    return file.run(lambda: companion_for(terminal, file, flags).run())


if __name__ == "__main__":
    sys.exit(main())
