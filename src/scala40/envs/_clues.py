"""What one seat can tell from a round about the cards that it did not see.

The true history is read here and nowhere else in resampling. Nothing that is kept from it
differs between two histories that look the same to the seat.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

from scala40 import Discard, Game
from scala40._values.cards import CARDS, code_of
from scala40.envs._actions import MOVES
from scala40.envs._questions import clue_of_discard, hidden_cards, reshuffles_of
from scala40.envs._tree import Node

#: The pool of the jokers under the stock. The others are numbered by reshuffle.
_BURIED = -1
ANY_CARD = frozenset(map(code_of, CARDS))


class Slot(NamedTuple):
    """A card that another seat was dealt or drew. Times count the round's actions."""

    time: int
    seat: int
    pool: int


class Need(NamedTuple):
    """A card that a seat must have got unseen before ``by``, and that it kept ``until``."""

    by: int
    until: int
    seat: int
    code: int


class Clues:
    def __init__(self, steps: list[tuple[Node, Node]], seat: int) -> None:
        self.end = len(steps)
        self.slots: list[Slot] = []
        self.needs: list[Need] = []
        #: The cards that came out of each stock unseen, or are still in it.
        self.pools: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self._limits: defaultdict[int, list[tuple[int, frozenset[int]]]] = defaultdict(list)
        # Since when a seat is sure to hold a card that it has not shown, by seat and card.
        self._betrayed: dict[tuple[int, int], int] = {}
        for time, (before, after) in enumerate(steps):
            if not before.due:
                if before.game.to_move != seat:
                    self._read_move(time, before.game, after.action, after.ended or after.game)
            elif (receiver := before.receiver) is not None and receiver != seat:
                pool = reshuffles_of(before.game) if before.shuffled else _BURIED
                self.slots.append(Slot(time, receiver, pool))
                self.pools[pool][after.action] += 1
        self._read_end(*steps[-1], seat)

    def allowed(self, slot: Slot, until: int) -> frozenset[int]:
        """The cards that could have stayed in that hand from the slot's time until then."""
        cards = ANY_CARD
        for time, limit in self._limits[slot.seat]:
            if slot.time < time < until:
                cards &= limit
        return cards

    def _read_move(self, time: int, before: Game, action: int, after: Game) -> None:
        seat, move = before.to_move, MOVES[action]
        self._shown(time, seat, hidden_cards(before, seat) - hidden_cards(after, seat))
        if isinstance(move, Discard) and after.hands[seat]:
            hides_copy, limit = clue_of_discard(before, code_of(move.card))
            if hides_copy:
                self._betrayed.setdefault((seat, code_of(move.card)), time)
            if limit is not None:
                self._limits[seat].append((time, limit))

    def _read_end(self, before: Node, last: Node, observer: int) -> None:
        # A round ends on a discard, which leaves the stock as it was.
        stock = last if last.ended is None else before
        self.pools[reshuffles_of(stock.game)].update(stock.shuffled)
        if last.ended is not None:
            for seat in range(last.ended.players):
                if seat != observer:
                    self._shown(self.end, seat, hidden_cards(last.ended, seat))
        self.needs += [Need(by, self.end, *holding) for holding, by in self._betrayed.items()]
        self.needs.sort()

    def _shown(self, time: int, seat: int, cards: Counter[int]) -> None:
        for code in sorted(cards.elements()):
            self.needs.append(Need(self._betrayed.pop((seat, code), time), time, seat, code))
