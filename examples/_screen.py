"""What the terminal game shows. It is given views only, so it cannot show a hidden card."""

from collections.abc import Iterable, Sequence

from _console import Terminal, faces
from rich import box
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from scala40 import Add, Card, Discard, Lay, Move, Swap, Take, View

BOTS = ("Bruno", "Carla", "Dario", "Elena", "Fabio")


class Screen:
    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.phrase = terminal.phrase
        self.names = (terminal.phrase("you"), *BOTS)

    def table(self, view: View, sort: str) -> None:
        """The seats, the melds, the stock and the pile, and the hand."""
        phrase = self.phrase
        melds = [
            Text.assemble((f"{target:2}: ", "cyan"), faces(meld.cards))
            for target, meld in enumerate(view.table)
        ]
        pile = faces(view.pile[-1:]) if view.pile else Text("–")
        hand = sorted(view.hand, key=by_rank) if sort == "rank" else view.hand
        rows = Table.grid(padding=(0, 2))
        rows.add_column(style="bold", no_wrap=True)
        rows.add_row(phrase("table"), Columns(melds, padding=(0, 3)) if melds else "–")
        rows.add_row(phrase("pile"), pile + Text("   " + phrase("stock", count=view.stock_size)))
        rows.add_row()
        rows.add_row(phrase("hand"), faces(hand, view.drawn or view.turn.taken))
        parts: list[RenderableType] = [self._seats(view), "", rows]
        parts += [Text(duty, "yellow") for duty in self._duties(view)]
        title = Text(phrase("round", number=len(view.scoreboard.results) + 1))
        panel = Panel(
            Group(*parts), title=title, subtitle=Text(phrase("suits")), border_style="green"
        )
        self.terminal.console.print(panel)

    def _seats(self, view: View) -> Table:
        phrase, seats = self.phrase, Table.grid(padding=(0, 2))
        seats.add_column()
        seats.add_column(justify="right")
        seats.add_column(justify="right")
        for seat in view.scoreboard.active:
            size = view.hand_sizes[seat]
            seats.add_row(
                self.name(view, seat),
                phrase("one_card") if size == 1 else phrase("cards", count=size),
                phrase("points", count=view.scoreboard.totals[seat]),
                Text(phrase("opened") if seat in view.opened else "", "green"),
            )
        return seats

    def _duties(self, view: View) -> Iterable[str]:
        if view.turn.points_laid and view.seat not in view.opened:
            needed = view.rules.opening_points
            yield self.phrase("opening", laid=view.turn.points_laid, needed=needed)
        if view.turn.taken and view.rules.must_play_taken:
            yield self.phrase("play_taken", card=view.turn.taken.notation("it"))
        if view.turn.jokers_owed:
            yield self.phrase("play_joker")

    def name(self, view: View, seat: int) -> str:
        partner = view.rules.pairs and seat == 2
        return self.phrase("partner", name=self.names[seat]) if partner else self.names[seat]

    def turn(self, seat: int, played: Sequence[tuple[View, Move]]) -> None:
        """A bot's turn in one line, from what a spectator saw before each move."""
        parts = []
        for view, move in played:
            cards: Sequence[Card] = ()
            match move:
                case Take():
                    cards = view.pile[-1:]
                case Lay(meld):
                    cards = meld.cards
                case Add(card) | Swap(card) | Discard(card):
                    cards = [card]
            verb = f"bot_{type(move).__name__.lower()}"
            words = self.phrase(verb, target=getattr(move, "target", None), cards="{}")
            parts.append(faces(cards).join(map(Text, words.split("{}"))))
        name = Text.assemble((self.names[seat], "bold"), " ")
        self.terminal.console.print(name + Text(", ").join(parts) + Text("."))

    def result(self, view: View) -> None:
        """The round that has just ended, with everybody's cards."""
        terminal, phrase, board = self.terminal, self.phrase, view.scoreboard
        result = board.results[-1]
        if result.closer is None:
            terminal.say(f"void_{result.void}", "bold")
        else:
            who = "you_close" if result.closer == view.seat else "closes"
            how = "_in_hand" if result.in_hand else ""
            terminal.say(who + how, "bold", name=self.names[result.closer])
        sheet = Table("", phrase("left"), box=box.ROUNDED, border_style="green")
        sheet.add_column(phrase("pays"), justify="right")
        sheet.add_column(phrase("total"), justify="right")
        for seat, hand in enumerate(result.hands):
            pays, total = Text(str(result.points[seat])), Text(str(board.totals[seat]), "bold")
            if seat in result.unopened and result.points[seat]:
                pays = Text.assemble((phrase("unopened") + " ", "dim"), pays)
            if seat not in board.active:
                total = Text(f"{phrase('out')} {total}", "red")
            elif seat in result.came_back:
                total = Text(f"{phrase('came_back')} {total}", "yellow")
            sheet.add_row(self.name(view, seat), faces(hand), pays, total)
        terminal.console.print(sheet)

    def ending(self, view: View) -> None:
        if view.seat in view.winners:
            self.terminal.say("you_win", "bold green")
        elif view.winners:
            winners = self.terminal.listed(self.names[seat] for seat in view.winners)
            self.terminal.say("wins" if len(view.winners) == 1 else "win", "bold", names=winners)
        else:
            self.terminal.say("you_are_out", "bold")


def by_rank(card: Card) -> tuple[bool, int, Card]:
    return card.is_joker, card.rank or 0, card
