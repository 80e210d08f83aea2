"""A program that embeds the library, as strictly typed as the checkers allow.

``python dev.py lint`` holds it to mypy and pyright, with every expression's type known.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import assert_never, assert_type

from scala40 import (
    Add,
    Card,
    Deal,
    Discard,
    Draw,
    Game,
    Lang,
    Lay,
    Meld,
    Move,
    Phase,
    Record,
    Rules,
    Scala40Error,
    Scoreboard,
    Swap,
    Take,
    View,
    Withdrawal,
    dumps,
    loads,
    parse_move,
)
from scala40.arena import run
from scala40.bots import Bot, GreedyBot, RandomBot
from scala40.coach import advise
from scala40.solver import best_melds, best_turn, outs, ways_to_lay
from scala40.svg import render


def cards_leaving_the_hand(move: Move) -> tuple[Card, ...]:
    match move:
        case Draw() | Take() | Deal():
            return ()
        case Lay(meld):
            return assert_type(meld, Meld).cards
        case Add(card, target) | Swap(card, target):
            assert_type(target, int)
            return (card,)
        case Discard(card):
            return (card,)
        case _:
            assert_never(move)


def moves_from_text_or_values(card: Card) -> list[Move]:
    return [Lay("7H JK 9H"), Lay(["KS", "KD", card]), Add("JK", 0, "low"), Discard(card)]


class Hasty:
    """A bot is anything with ``choose``."""

    def choose(self, view: View) -> Move:
        return best_turn(view)[0] if view.phase is Phase.PLAY else view.legal_moves()[0]


@dataclass
class Table:
    game: Game
    bots: Mapping[int, Bot]
    log: list[Move | Withdrawal] = field(default_factory=list[Move | Withdrawal])

    def send(self, seat: int | None, text: str, lang: Lang) -> str:
        """Play a person's move, and answer with the move or the refusal in words."""
        view = self.game.view(seat)
        try:
            move = parse_move(text, lang)
            self.play(seat, move)
        except Scala40Error as error:
            return f"{error.code}: {error.message(lang)}"
        return move.describe(lang, view=view)

    def play(self, seat: int | None, move: Move) -> None:
        self.game = self.game.play(move, seat=seat)
        self.log.append(move)

    def let_bots_play(self) -> None:
        while not self.game.is_over and (seat := self.game.to_move) in self.bots:
            self.play(seat, self.bots[seat].choose(self.game.view(seat)))

    def leave(self, seat: int) -> None:
        self.game = self.game.withdraw(seat)
        self.log.append(Withdrawal(seat))


def main() -> None:
    rules = Rules.preset("standard", joker_swap="keep").evolve(limit=None, rounds=1)
    start = Game.new(players=2, rules=rules, seed=1972)
    table = Table(start, {1: Hasty()})
    assert_type(outs(start.view(0)), dict[Card, int])

    print(table.send(None, "draw", "en"))
    print(table.send(0, "pesca", "it"))
    view = table.game.view(0)
    melded = [card for meld in best_melds(view.hand, keep=1).melds for card in meld.cards]
    for lay in ways_to_lay(view, melded)[0]:
        print("lays", *cards_leaving_the_hand(lay))
        table.play(0, lay)
    for move in advise(table.game.view(0)).plan:
        table.play(0, move)
    table.let_bots_play()
    table.leave(1)

    record = assert_type(loads(dumps(Record(start, table.log)), Record), Record)
    *_, last = record.states()
    print("replayed:", last == assert_type(loads(dumps(table.game), Game), Game))
    print("winners:", *last.winners)

    sheet = Scoreboard.new(3, rules).record(0, {1: "KS 4D", 2: 27})
    print("totals:", *sheet.totals, assert_type(render(sheet), str)[:4])
    print("moves:", *moves_from_text_or_values(Card.parse("KH")), sep=", ")
    standings = run({"greedy": GreedyBot(), "random": RandomBot(1)}, games=1, rules=rules)
    print("rounds:", standings.rounds)


if __name__ == "__main__":
    main()
