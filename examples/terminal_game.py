"""Play Scala 40 against bots in a terminal.

    python dev.py example terminal_game --bots 3 --level hard

The moves of the player's turn are kept in a `Record`, so undo is dropping the last one. The file
is written after every move, so nothing is left to save when the player leaves.
"""

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from _console import Terminal, UserError
from _files import SaveFile, read_rules
from _screen import Screen

from scala40 import (
    Add,
    Card,
    Deal,
    Game,
    Lay,
    Meld,
    MeldError,
    Move,
    NotationError,
    Phase,
    Record,
    Scala40Error,
    Swap,
    Take,
    View,
    from_dict,
    parse_cards,
    parse_move,
    to_dict,
)
from scala40.bots import Bot, ExpertBot, GreedyBot, RandomBot
from scala40.coach import advise
from scala40.solver import ways_to_lay

YOU = 0
LEVELS: dict[str, Callable[[int], Bot]] = {
    "easy": RandomBot,
    "medium": lambda seed: GreedyBot(),
    "hard": ExpertBot,
}


@dataclass
class Match:
    #: It starts after the last move that cannot be taken back.
    record: Record
    level: str
    sort: str = "suit"

    @property
    def game(self) -> Game:
        *_, game = self.record.states()
        return game

    @property
    def is_finished(self) -> bool:
        return self.game.is_over or YOU not in self.game.scoreboard.active

    def play(self, move: Move) -> None:
        after = self.game.play(move)
        # These moves turn no hidden card, so taking them back gives nothing away.
        if isinstance(move, Take | Lay | Add | Swap) and after.to_move == YOU:
            self.record = Record(self.record.start, (*self.record.moves, move))
        else:
            self.record = Record(after)


class Table:
    def __init__(self, terminal: Terminal, file: SaveFile, match: Match) -> None:
        self.terminal, self.file, self.match = terminal, file, match
        self.screen = Screen(terminal)

    @property
    def view(self) -> View:
        return self.match.game.view(YOU)

    def run(self) -> None:
        self.play([])
        while not self.match.is_finished:
            line = self.terminal.ask(f"ask_{self.view.phase}")
            try:
                self.obey(line)
            except (UserError, Scala40Error) as error:
                self.terminal.complain(error)
        self.screen.ending(self.view)

    def obey(self, line: str) -> None:
        terminal = self.terminal
        match terminal.command(line):
            case None, _ if not line and self.view.phase is Phase.ROUND_OVER:
                self.play([Deal()])
            case None, _ if not line:
                self.show()
            case "help", _:
                terminal.say("help")
            case "rules", _:
                terminal.console.print(self.view.rules.describe(terminal.lang))
            case "save", _:
                self.save()
                terminal.say("saved", file=self.file.path)
            case "teach", _:
                self.teach()
            case "sort", how:
                self.sort(how)
            case "undo", how:
                self.undo(how)
            case ("lay" | "add" | "swap" | "discard") as verb, "":
                raise UserError(f"usage_{verb}")
            case "lay", cards:
                self.play(self.lays(cards))
            case ("draw" | "take" | "add" | "swap" | "discard" | "deal") as verb, rest:
                self.play([self.move(verb, rest)])
            case _:
                raise terminal.not_understood(line)

    def play(self, moves: Iterable[Move]) -> None:
        """Play these moves, let the bots answer, and show where that leaves the player."""
        match = self.match
        for move in moves:
            match.play(move)
        self.save()
        if self.view.drawn and not match.record.moves:
            self.terminal.say("you_drew", card=self.view.drawn.notation("it"))
        while match.game.to_move != YOU and match.game.phase in (Phase.DRAW, Phase.PLAY):
            self.let_a_bot_play(match.game.to_move)
        self.show()

    def let_a_bot_play(self, seat: int) -> None:
        match, bot, played = self.match, LEVELS[self.match.level](seat), []
        while (game := match.game).to_move == seat and game.phase in (Phase.DRAW, Phase.PLAY):
            move = bot.choose(game.view(seat))
            match.play(move)
            played.append((game.view(None), move))
        self.save()
        self.screen.turn(seat, played)

    def save(self) -> None:
        match = self.match
        self.file.save({"level": match.level, "sort": match.sort, "record": to_dict(match.record)})

    def show(self) -> None:
        if self.view.phase in (Phase.DRAW, Phase.PLAY):
            self.screen.table(self.view, self.match.sort)
        else:
            self.screen.result(self.view)

    def move(self, verb: str, rest: str) -> Move:
        """The typed move. An add or a swap needs no meld's number if only one meld takes it."""
        terminal, view = self.terminal, self.view
        try:
            return parse_move(f"{terminal.word(verb)} {rest}", terminal.lang)
        except NotationError as error:
            if error.code != "bad_target":
                raise
        try:
            card = Card.parse(rest, terminal.lang)
        except NotationError as error:
            raise error if " " not in rest else UserError(f"usage_{verb}") from None
        kind = Add if verb == "add" else Swap
        tried = [kind(card, target) for target in range(len(view.table) or 1)]
        for move in tried:
            refusal = view.why_not(move)
            if refusal is None or refusal.code not in ("does_not_fit", "does_not_free_joker"):
                break
        else:
            raise UserError(f"no_{verb}", card=card.notation("it"))
        legal = [m for m in view.legal_moves() if isinstance(m, kind) and m.card == card]
        # With no legal place, the first place that suits the card gives the reason.
        return self.choose([[m] for m in legal])[0] if legal else move

    def lays(self, typed: str) -> Sequence[Move]:
        """One meld as it was written, or several at once."""
        cards = parse_cards(typed, self.terminal.lang)
        try:
            return [Lay(Meld.of(cards))]
        except MeldError:
            return self.choose(ways_to_lay(self.view, cards))

    def choose(self, ways: Sequence[Sequence[Move]]) -> Sequence[Move]:
        if len(ways) == 1:
            return ways[0]
        numbered = {str(number): way for number, way in enumerate(ways[:9], 1)}
        for number, way in numbered.items():
            self.terminal.say("way", number=number, moves=self.written(way))
        while line := self.terminal.ask("ask_way", last=len(numbered)):
            if line in numbered:
                return numbered[line]
            if self.terminal.command(line)[0] == "undo":
                break
        raise UserError("nothing_played")

    def undo(self, how: str) -> None:
        record = self.match.record
        if how and how.casefold() != self.terminal.phrase("all"):
            raise UserError("usage_undo")
        if not record.moves:
            raise UserError("nothing_to_undo")
        self.match.record = Record(record.start, () if how else record.moves[:-1])
        self.play([])

    def sort(self, how: str) -> None:
        other = "rank" if self.match.sort == "suit" else "suit"
        orders = {"": other} | {self.terminal.phrase(order): order for order in ("suit", "rank")}
        word = how.casefold().rpartition(" ")[2]  # "sort by rank" is fine too
        if word not in orders:
            raise UserError("usage_sort")
        self.match.sort = orders[word]
        self.play([])

    def teach(self) -> None:
        terminal, view = self.terminal, self.view
        if view.phase is Phase.ROUND_OVER:
            raise UserError("nothing_to_teach")
        advice = advise(view, terminal.lang)
        terminal.say("advice", "cyan", reason=advice.reason)
        if advice.plan[1:]:
            terminal.say("plan", "cyan", moves=self.written(advice.plan))
        for other in advice.alternatives[:1]:
            terminal.say("other", "dim", moves=self.written(other.plan))

    def written(self, moves: Iterable[Move]) -> str:
        return ", ".join(move.notation(self.terminal.lang) for move in moves)


def main(arguments: Sequence[str] | None = None) -> int:
    terminal = Terminal("terminal_game")
    parser = terminal.flags(arguments, "scala40-game.json")
    parser.add_argument("--bots", type=int, choices=range(1, 6), help=terminal.phrase("flag_bots"))
    parser.add_argument("--level", choices=LEVELS, help=terminal.phrase("flag_level"))
    parser.add_argument("--seed", help=terminal.phrase("flag_seed"))
    flags = parser.parse_args(arguments)
    file = SaveFile(flags.file, terminal)

    def restore(data: dict[str, Any]) -> Match:
        terminal.lang = flags.lang or data["lang"]
        if data["level"] not in LEVELS or data["sort"] not in ("suit", "rank"):
            raise ValueError("not a match")
        record = from_dict(data["record"], Record)
        list(record.states())  # It refuses moves that cannot have been played.
        return Match(record, data["level"], data["sort"])

    try:
        rules, match = read_rules(flags.rules), file.load(restore)
        if match is None or match.is_finished or (flags.new and file.may_replace()):
            players = 1 + (flags.bots or (3 if rules.pairs else 1))
            game = Game.new(players, rules, seed=flags.seed)
            match = Match(Record(game), flags.level or "medium", match.sort if match else "suit")
            terminal.say("welcome", "bold")
        elif (flags.rules and rules != match.game.rules) or (
            flags.bots and flags.bots != match.game.players - 1
        ):
            raise UserError("another_saved", file=file.path)
        else:
            match.level = flags.level or match.level
            terminal.say("welcome_back", "bold", file=file.path)
        Table(terminal, file, match).run()
    except (UserError, Scala40Error) as error:
        terminal.complain(error)
        return 1
    except (EOFError, KeyboardInterrupt):
        file.say_goodbye()
    return 0


if __name__ == "__main__":
    sys.exit(main())
