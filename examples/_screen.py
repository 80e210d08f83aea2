"""What the terminal game and the companion show. Views and events hold no hidden card."""

from collections.abc import Iterable, Sequence

from _console import Terminal, UserError
from _sheet import show_sheet, total
from rich import box
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from scala40 import JOKER, Card, Meld, Move, Phase, Rank, Suit, View
from scala40.coach import advise
from scala40.events import Event, GameEnded, RoundEnded

_INKS = {Suit.DIAMONDS: "color(160)", Suit.HEARTS: "color(160)", None: "color(91)"}


class Screen:
    def __init__(self, terminal: Terminal, names: Sequence[str]) -> None:
        self.terminal = terminal
        self.phrase = terminal.phrase
        self.names = list(names)

    def table(self, view: View, sort: str, *, unseen: bool = False) -> None:
        """The seats, the melds, the stock and the pile, perhaps the unseen cards, and the hand."""
        phrase = self.phrase
        melds = [
            Text.assemble((f"{target:2}: ", "cyan"), meld_faces(meld))
            for target, meld in enumerate(view.table)
        ]
        pile = faces(view.pile[-1:]) if view.pile else Text("–")
        hand = sorted(view.hand, key=by_rank) if sort == "rank" else view.hand
        rows = Table.grid(padding=(0, 2))
        rows.add_column(style="bold", no_wrap=True)
        rows.add_row(phrase("table"), Columns(melds, padding=(0, 3)) if melds else "–")
        rows.add_row(phrase("pile"), pile + Text("   " + phrase("stock", count=view.stock_size)))
        if unseen:
            rows.add_row(phrase("unseen"), unseen_cards(view))
        rows.add_row()
        is_yours = view.to_move == view.seat
        rows.add_row(
            phrase("hand"), faces(hand, view.drawn or view.turn.taken if is_yours else None)
        )
        parts: list[RenderableType] = [self._seats(view), "", rows]
        parts += [Text(duty, "yellow") for duty in self._duties(view) if is_yours]
        title = Text(phrase("round", number=view.round_number))
        panel = Panel(
            Group(*parts), title=title, subtitle=Text(phrase("suits")), border_style="green"
        )
        self.terminal.console.print(panel)

    def tell(self, events: Iterable[Event]) -> None:
        """These events in one paragraph. The end of a round or a match has a screen of its own."""
        told = (event for event in events if not isinstance(event, RoundEnded | GameEnded))
        story = Text(" ".join(self._describe(event) for event in told))
        story.highlight_words(self.names[1:], "bold")
        if story:
            self.terminal.console.print(story)

    def result(self, view: View) -> None:
        """The round that has just ended, with everybody's cards and a row for each side."""
        terminal, phrase, board = self.terminal, self.phrase, view.scoreboard
        result = board.results[-1]
        if result.closer is None:
            terminal.console.print(self._describe(RoundEnded(result)), style="bold")
        else:
            who = "you_close" if result.closer == view.seat else "closes"
            how = "_in_hand" if result.in_hand else ""
            terminal.say(who + how, "bold", name=self.names[result.closer])
        sheet = Table("", phrase("left"), box=box.ROUNDED, border_style="green")
        sheet.add_column(phrase("pays"), justify="right")
        sheet.add_column(phrase("total"), justify="right")
        for side in board.sides:
            seat = side[0]
            pays, after = Text(str(result.points[seat])), total(terminal, board, seat)
            if seat in result.unopened and result.points[seat]:
                pays = Text.assemble((phrase("unopened") + " ", "dim"), pays)
            if seat in result.came_back and seat in board.active:
                after = Text(f"{phrase('came_back')} {after}", "yellow")
            names = Group(*(self._name(view, partner) for partner in side))
            hands = Group(*(faces(result.hands[partner]) for partner in side))
            sheet.add_row(names, hands, pays, after)
        terminal.console.print(sheet)

    def ending(self, view: View) -> None:
        if view.seat in view.winners:
            self.terminal.say("you_win", "bold green")
        elif view.winners:
            self.terminal.console.print(self._describe(GameEnded(view.winners)), style="bold")
        else:
            self.terminal.say("you_are_out", "bold")

    def look_up(self, command: str, view: View) -> None:
        """Obey a command that only shows something: "rules", "sheet" or "teach"."""
        if command == "rules":
            self.terminal.console.print(view.rules.describe(self.terminal.lang))
        elif command == "sheet":
            show_sheet(self.terminal, view.scoreboard, self.names)
        else:
            self._advice(view)

    def written(self, moves: Iterable[Move]) -> str:
        return ", ".join(move.notation(self.terminal.lang) for move in moves)

    def _advice(self, view: View) -> None:
        if view.phase not in (Phase.DRAW, Phase.PLAY):
            raise UserError("nothing_to_teach")
        terminal, advice = self.terminal, advise(view, self.terminal.lang)
        terminal.say("advice", "cyan", reason=advice.reason)
        if advice.plan[1:]:
            terminal.say("plan", "cyan", moves=self.written(advice.plan))
        for other in advice.alternatives[:1]:
            terminal.say("other", "dim", moves=self.written(other.plan))

    def _describe(self, event: Event) -> str:
        return event.describe(self.terminal.lang, names=self.names)

    def _name(self, view: View, seat: int) -> str:
        partner = view.rules.pairs and seat == 2
        return self.phrase("partner", name=self.names[seat]) if partner else self.names[seat]

    def _seats(self, view: View) -> Table:
        phrase, seats = self.phrase, Table.grid(padding=(0, 2))
        seats.add_column()
        seats.add_column(justify="right")
        seats.add_column(justify="right")
        for seat in view.scoreboard.active:
            size = view.hand_sizes[seat]
            seats.add_row(
                self._name(view, seat),
                phrase("one_card") if size == 1 else phrase("cards", count=size),
                phrase("points", count=view.scoreboard.totals[seat]),
                Text(phrase("opened") if seat in view.opened else "", "green"),
                faces(view.known[seat]) if seat != view.seat else "",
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


def unseen_cards(view: View) -> Table:
    """How many copies of each card are hidden, in the stock or in a hand."""
    grid = Table.grid(padding=(0, 1))
    for _ in range(len(Rank) + 2):
        grid.add_column(justify="right", min_width=2)
    ranks = [Card(rank, Suit.CLUBS).notation()[:-1] for rank in Rank]
    grid.add_row("", *ranks, "JK", style="dim")
    for suit in Suit:
        counts = [str(view.unseen[Card(rank, suit)] or "·") for rank in Rank]
        jokers = str(view.unseen[JOKER] or "·") if suit is Suit.CLUBS else ""
        grid.add_row(Card(Rank.ACE, suit).notation("it")[-1], *counts, jokers)
    return grid


def faces(cards: Iterable[Card], new: Card | None = None) -> Text:
    """Cards in their colours, on white. Italian notation has the suit signs, which suit both."""
    shown = []
    for card in cards:
        shown.append(_face(card, card.notation("it"), is_new=card == new))
        new = None if card == new else new  # Only one of two copies is new.
    return Text(" ").join(shown)


def meld_faces(meld: Meld) -> Text:
    """A meld as its notation writes it, which names the joker's card where the rules ask."""
    return Text(" ").join(map(_face, meld.cards, meld.notation("it").split()))


def _face(card: Card, label: str, *, is_new: bool = False) -> Text:
    ink, paper = _INKS.get(card.suit, "color(16)"), "color(228)" if is_new else "color(231)"
    return Text.assemble((label, f"bold {ink} on {paper}"))


def by_rank(card: Card) -> tuple[bool, int, Card]:
    return card.is_joker, card.rank or 0, card
