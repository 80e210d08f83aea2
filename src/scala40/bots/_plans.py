"""The plans open to a seat, each with the chances that the network gives it."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, Self

from scala40 import Card, Discard, Draw, Move, Scoreboard, Take, View
from scala40.bots._match import sides_from, standing_of
from scala40.bots._outcomes import Forecast
from scala40.bots._questions import Choices, Play, Weigher, closes, moves_of
from scala40.bots._stakes import stakes_of
from scala40.bots._weights import Weights


class Prospect(NamedTuple):
    """How a position stands for a seat."""

    winning: float
    closing: float
    #: What the network was given.
    counts: list[int]


_Weighed = dict[Hashable, Prospect]


class Plan(NamedTuple):
    """A draw, or the rest of a turn up to its discard."""

    prospect: Prospect
    play: Play | None = None
    discard: Card | None = None
    takes: bool = False

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.play is None or self.discard is None:
            return (Draw(),)
        return (*[Take()] * self.takes, *moves_of(self.play), Discard(self.discard))


class Evaluator:
    """Weighs what the seat of a view could come to in this turn."""

    def __init__(
        self, choices: Choices, board: Scoreboard, weights: Weights, weighed: _Weighed
    ) -> None:
        self.choices, self.board, self.weights = choices, board, weights
        self.stakes = stakes_of(standing_of(board), board.rules, weights.factors, choices.seat)
        self._sides = sides_from(choices.seat, board.active, board.rules)
        self.sides = len(self._sides)
        self._weigher = Weigher(weights.network(self.sides))
        # The coach comes back to the same points of a turn, and to the same ends by other ways.
        self._weighed = weighed
        self._later: dict[Move, Self] = {}
        self._plans: dict[int, list[Plan]] = {}

    @classmethod
    def of(cls, view: View, weights: Weights) -> Self:
        return cls(Choices.of(view), view.scoreboard, weights, {})

    def after(self, move: Move) -> Self:
        """For a legal take, lay, add or swap."""
        if move not in self._later:
            choices = self.choices.after(move)
            self._later[move] = type(self)(choices, self.board, self.weights, self._weighed)
        return self._later[move]

    def forecast(self, counts: list[int]) -> Forecast:
        return Forecast.of(self._weigher.outputs(counts))

    def now(self) -> Prospect:
        """While another seat moves, or as this one is about to draw from the stock."""
        setting = self.stakes.counts + self.choices.setting(ends_turn=False)
        return self.prospects([setting + self.choices.counts_now()])[0]

    def weigh(self, play: Play, discard: Card) -> Plan:
        if not closes(play):
            return self._weigh_all([(play, discard)])[0]
        counts = self._setting + self.choices.counts_after(play, discard)
        has_penalty, opened = bool(self.board.rules.unopened_penalty), self.choices.opened
        penalised = [has_penalty and seat not in opened for seat in self._sides]
        forecast = self.forecast(counts).closed(not play.turn.was_opened, penalised)
        return Plan(Prospect(self.stakes.winning(forecast), 1.0, counts), play, discard)

    def plans(self, width: int, order: Mapping[Card | None, int]) -> list[Plan]:
        """After the draw: legal plans, the best first. If one closes, it is the only one.

        The shortest play is weighed with every discard. Each longer play is first weighed with the
        discard that did best there, and the best ``width`` of them then with their other discards.
        Of equal discards the first in ``order`` wins.
        """
        if width not in self._plans:
            self._plans[width] = self._weigh_plays(width)
        return sorted(self._plans[width], key=lambda p: (-p.prospect.winning, order[p.discard]))

    def _weigh_plays(self, width: int) -> list[Plan]:
        choices = self.choices
        if closing := choices.closing_play():
            return [self.weigh(closing, choices.discards(closing)[0])]
        shortest, *longer = choices.plays(width)
        found = self._weigh_all([(shortest, card) for card in choices.discards(shortest)])
        if longer:
            worth = {plan.discard: plan.prospect.winning for plan in found}
            ranked = {
                play: sorted(choices.discards(play), key=lambda card: -worth.get(card, 0))
                for play in longer
            }
            tried = self._weigh_all([(play, cards[0]) for play, cards in ranked.items()])
            tried.sort(key=lambda plan: -plan.prospect.winning)
            best = [plan.play for plan in tried[:width] if plan.play]
            found += tried + self._weigh_all([(p, card) for p in best for card in ranked[p][1:]])
        return found

    def is_unsound(self, plan: Plan) -> bool:
        assert plan.play
        assert plan.discard
        return self.choices.is_unsound(plan.play, plan.discard, must_open=self._is_pressed)

    def prospects(self, positions: list[list[int]]) -> list[Prospect]:
        """For the counts of some positions. Training has a quicker way, with NumPy."""
        forecasts = [self.forecast(counts) for counts in positions]
        return [
            Prospect(self.stakes.winning(forecast), forecast.closing, counts)
            for forecast, counts in zip(forecasts, positions, strict=True)
        ]

    @cached_property
    def _is_pressed(self) -> bool:
        """Whether a rival holds one card, and the score leaves room for an opening to matter."""
        rules, total = self.board.rules, self.board.totals[self.choices.seat]
        if not rules.unopened_penalty or (rules.limit and 2 * total > rules.limit):
            return False
        return self.choices.fewest_cards == 1

    @cached_property
    def _setting(self) -> list[int]:
        """The counts that are the same after every plan."""
        return self.stakes.counts + self.choices.setting(ends_turn=True)

    def _weigh_all(self, endings: Sequence[tuple[Play, Card]]) -> list[Plan]:
        # Ends that leave the same cards in the same places have the same counts.
        keys = [(play.turn.hand, play.turn.table.melds, card) for play, card in endings]
        new = {key: end for key, end in zip(keys, endings, strict=True) if key not in self._weighed}
        positions = [self._setting + self.choices.counts_after(*ending) for ending in new.values()]
        self._weighed.update(zip(new, self.prospects(positions), strict=True))
        return [
            Plan(self._weighed[key], *ending) for key, ending in zip(keys, endings, strict=True)
        ]
