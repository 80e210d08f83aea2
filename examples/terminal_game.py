"""Play Scala 40 against bots in a terminal.

    python dev.py example terminal_game --bots 3 --level hard

The match is one `Record`, which gives undo and the review. The library reads what the player types
and narrates what the bots do. The file is written after every move.
"""

import sys
from collections.abc import Iterable, Sequence

from _console import Terminal, UserError
from _files import SaveFile
from _match import LEVELS, YOU, Match, match_to_play, match_to_review
from _review import show_review
from _screen import Screen

from scala40 import Deal, Move, Scala40Error, View, Withdrawal, parse_move, to_dict
from scala40.bots import play_turn
from scala40.events import Reshuffled

BOTS = ("Bruno", "Carla", "Dario", "Elena", "Fabio")


class Table:
    def __init__(self, terminal: Terminal, file: SaveFile, match: Match) -> None:
        self.terminal, self.file, self.match = terminal, file, match
        self.screen = Screen(terminal, (terminal.phrase("you"), *BOTS)[: match.game.players])

    @property
    def view(self) -> View:
        return self.match.game.view(YOU)

    def run(self) -> None:
        self.carry_on()
        while not self.match.is_finished:
            self.file.warn_if_unsaved()
            question = "ask_reentry" if self.match.offers_reentry else f"ask_{self.view.phase}"
            line = self.terminal.ask(question, total=self.view.scoreboard.totals[YOU])
            try:
                self.obey(line)
            except (UserError, Scala40Error) as error:
                self.terminal.complain(error, self.screen.names)
        self.screen.ending(self.view)
        self.file.warn_if_unsaved()
        if self.terminal.confirm("ask_review"):
            self.review()

    def obey(self, line: str) -> None:
        terminal, match = self.terminal, self.match
        match terminal.command(line):
            case None, _ if match.offers_reentry and terminal.means(line, "no"):
                self.withdraw()
            case None, _ if match.offers_reentry and terminal.means(line, "yes"):
                self.deal()
            case None, _ if not line and not match.is_mid_round:
                self.deal()
            case None, _ if not line:
                self.show()
            case "deal", _:
                self.deal()
            case ("rules" | "sheet" | "teach") as command, _:
                self.screen.look_up(command, self.view)
            case "save", _:
                self.save()
                if not self.file.unsaved:
                    terminal.say("saved", file=self.file.path)
            case "review", _:
                self.review()
                self.show()
            case "sort", how:
                self.sort(how)
            case "undo", how:
                self.undo(how)
            case "withdraw", "":
                self.withdraw()
            case ("draw" | "take" | "lay" | "add" | "swap" | "discard") as verb, rest:
                self.play(self.read(f"{terminal.word(verb)} {rest}"))  # It may have been a letter.
            case _:
                self.play(self.read(line))

    def read(self, line: str) -> Sequence[Move]:
        """The moves that the player means. Where that is not clear, ask."""
        if not self.match.is_mid_round:
            raise UserError("between_rounds")
        try:
            return self.view.parse_moves(line, self.terminal.lang, names=self.screen.names)
        except Scala40Error as error:
            if error.code != "ambiguous_move":
                raise
            return self.choose([[*map(parse_move, way)] for way in error.details["ways"]])

    def choose(self, ways: Sequence[Sequence[Move]]) -> Sequence[Move]:
        numbered = {str(number): way for number, way in enumerate(ways, 1)}
        for number, way in numbered.items():
            self.terminal.say("way", number=number, moves=self.screen.written(way))
        while line := self.terminal.ask("ask_way", last=len(numbered)):
            if line in numbered:
                return numbered[line]
            if self.terminal.command(line)[0] == "undo":
                break
        raise UserError("nothing_played")

    def play(self, moves: Iterable[Move]) -> None:
        earlier = self.match.record
        self.match.record = earlier.play_all(moves, seat=YOU)
        events = self.match.record.events_since(earlier)
        if self.view.drawn and not self.match.record.can_undo:
            self.terminal.say("you_drew", card=self.view.drawn.notation("it"))
        self.screen.tell(event for event in events if isinstance(event, Reshuffled))
        self.carry_on()

    def deal(self) -> None:
        """The player deals for the bots too, so that the last round stays until it is read."""
        self.match.record = self.match.record.play(Deal())
        self.carry_on()

    def withdraw(self) -> None:
        """Decline a re-entry, or give up the match."""
        if self.match.offers_reentry or self.terminal.confirm("ask_withdraw"):
            self.match.record = self.match.record.play(Withdrawal(YOU))
            self.carry_on()

    def undo(self, how: str) -> None:
        match = self.match
        if how and how.casefold() != self.terminal.phrase("all"):
            raise UserError("usage_undo")
        if not match.record.can_undo:
            raise UserError("nothing_to_undo")
        match.record = match.record.undo()
        while how and match.record.can_undo:
            match.record = match.record.undo()
        self.carry_on()

    def sort(self, how: str) -> None:
        other = "rank" if self.match.sort == "suit" else "suit"
        orders = {"": other} | {self.terminal.phrase(order): order for order in ("suit", "rank")}
        word = how.casefold().rpartition(" ")[2]  # "sort by rank" is fine too
        if word not in orders:
            raise UserError("usage_sort")
        self.match.sort = orders[word]
        self.carry_on()

    def review(self) -> None:
        show_review(self.screen, self.match.record, YOU, self.match.sort)

    def carry_on(self) -> None:
        """Save, let the bots play, and show where that leaves the player."""
        self.save()
        while self.match.is_mid_round and self.match.game.to_move != YOU:
            self.let_a_bot_play(self.match.game.to_move)
        self.show()

    def let_a_bot_play(self, seat: int) -> None:
        earlier = self.match.record
        self.match.record = play_turn(LEVELS[self.match.level](seat), earlier)
        self.save()
        self.screen.tell(self.match.record.events_since(earlier))

    def save(self) -> None:
        match = self.match
        self.file.save({"level": match.level, "sort": match.sort, "record": to_dict(match.record)})

    def show(self) -> None:
        if self.match.is_mid_round:
            self.screen.table(self.view, self.match.sort)
        else:
            self.screen.result(self.view)


def main(arguments: Sequence[str] | None = None) -> int:
    terminal = Terminal("terminal_game")
    parser = terminal.flags(arguments, "scala40-game.json")
    parser.add_argument("--bots", type=int, choices=range(1, 6), help=terminal.phrase("flag_bots"))
    parser.add_argument(
        "--level", type=str.lower, choices=LEVELS, help=terminal.phrase("flag_level")
    )
    parser.add_argument("--seed", help=terminal.phrase("flag_seed"))
    parser.add_argument("--review", action="store_true", help=terminal.phrase("flag_review"))
    flags = parser.parse_args(arguments)
    file = SaveFile(flags.file, terminal)
    try:
        if flags.review:
            Table(terminal, file, match_to_review(file, flags)).review()
            return 0
        with file.locked():
            Table(terminal, file, match_to_play(terminal, file, flags)).run()
    except (UserError, Scala40Error) as error:
        terminal.complain(error)
        return 1
    except (EOFError, KeyboardInterrupt):
        return file.report()
    return file.report(goodbye=False)


if __name__ == "__main__":
    sys.exit(main())
