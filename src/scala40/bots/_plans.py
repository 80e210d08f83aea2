"""The plans open to a seat, each with the chances that the network gives it."""

from collections.abc import Sequence
from typing import NamedTuple

from scala40 import Card, Discard, Draw, Move, Take, View
from scala40.bots._match import sides_from, standing_of
from scala40.bots._outcomes import Forecast
from scala40.bots._questions import Play, Sight, Weigher, closes, moves_of
from scala40.bots._stakes import stakes_of
from scala40.bots._weights import Weights


class Prospect(NamedTuple):
    """How a position stands for a seat."""

    winning: float
    forecast: Forecast
    #: What the network was given.
    counts: list[int]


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

    def __init__(self, view: View, weights: Weights) -> None:
        assert view.seat is not None
        board, self._in_hand = view.scoreboard, not view.turn.was_opened
        self.sight = Sight(view)
        self._stakes = stakes_of(standing_of(board), board.rules, weights.factors, view.seat)
        sides = len(sides_from(view.seat, board.active, board.rules))
        self._weigher = Weigher(weights.network(sides))
        self._shared: dict[bool, list[int]] = {}

    def now(self) -> Prospect:
        """While another seat moves, or as this one is about to draw from the stock."""
        return self._prospect(self.sight.counts_now(), ends_turn=False)

    def weigh(self, play: Play, discard: Card) -> Plan:
        prospect = self._prospect(self.sight.counts_after(play, discard), ends_turn=True)
        if closes(play):
            forecast = prospect.forecast.closed(self._in_hand)
            prospect = Prospect(self._stakes.winning(forecast), forecast, prospect.counts)
        return Plan(prospect, play, discard)

    def plans(self, width: int, order: Sequence[Card]) -> list[Plan]:
        """After the draw: legal plans, the best first. If one closes, it is the only one.

        The shortest play is weighed with every discard, and the others with their likeliest.
        The best ``width`` of them then get the rest. Of equal discards the first in ``order`` wins.
        """
        sight = self.sight
        if closing := sight.closing_play():
            return [self.weigh(closing, sight.discards(closing)[0])]
        shortest, *longer = sight.plays(width)
        found = [self.weigh(shortest, card) for card in sight.discards(shortest)]
        worth = {plan.discard: plan.prospect.winning for plan in found}
        tried = []
        for play in longer:
            card, *others = sorted(sight.discards(play), key=lambda card: -worth.get(card, 0))
            tried.append((self.weigh(play, card), play, others))
        tried.sort(key=lambda entry: -entry[0].prospect.winning)
        found += [plan for plan, _, _ in tried]
        found += [self.weigh(play, card) for _, play, others in tried[:width] for card in others]
        return sorted(found, key=lambda plan: (-plan.prospect.winning, order.index(plan.discard)))

    def wastes_a_pair(self, plan: Plan) -> bool:
        return bool(
            plan.play and plan.discard and self.sight.wastes_a_pair(plan.play, plan.discard)
        )

    def _prospect(self, counts: list[int], *, ends_turn: bool) -> Prospect:
        if ends_turn not in self._shared:
            self._shared[ends_turn] = self._stakes.counts + self.sight.setting(ends_turn=ends_turn)
        counts = self._shared[ends_turn] + counts
        forecast = Forecast.of(self._weigher.outputs(counts))
        return Prospect(self._stakes.winning(forecast), forecast, counts)
