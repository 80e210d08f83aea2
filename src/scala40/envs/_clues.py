"""What one seat can tell from a round about the cards that it did not see.

The true history is read here and nowhere else in resampling. Nothing that is kept from it
differs between two histories that look the same to the seat.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

from scala40 import Discard, Game
from scala40._referee.verdict import holds_back_playable
from scala40._values.hand import ONE, Hand, Mask, held, unpack
from scala40.envs._actions import MOVES
from scala40.envs._tree import Node

#: The pool of the jokers under the stock. The others are numbered by reshuffle.
_BURIED = -1
ANY_CARD = -1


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
        self._limits: defaultdict[int, list[tuple[int, Mask]]] = defaultdict(list)
        # Since when a seat is sure to hold a card that it has not shown, by seat and card.
        self._betrayed: dict[tuple[int, int], int] = {}
        for time, (before, after) in enumerate(steps):
            if not before.due:
                if before.game.to_move != seat:
                    self._read_move(time, before.game, after.action, after.ended or after.game)
            elif (receiver := before.receiver) is not None and receiver != seat:
                pool = before.game._reshuffles if before.shuffled else _BURIED
                self.slots.append(Slot(time, receiver, pool))
                self.pools[pool][after.action] += 1
        self._read_end(*steps[-1], seat)

    def allowed(self, slot: Slot, until: int) -> Mask:
        """The cards that could have stayed in that hand from the slot's time until then."""
        cards = ANY_CARD
        for time, limit in self._limits[slot.seat]:
            if slot.time < time < until:
                cards &= limit
        return cards

    def _read_move(self, time: int, before: Game, action: int, after: Game) -> None:
        seat, turn, move = before.to_move, before._public.turn, MOVES[action]
        self._shown(time, seat, _hidden(before, seat) - _hidden(after, seat))
        if not isinstance(move, Discard) or not after._hands[seat]:
            return
        # A card that T7 holds back was discarded, so the rest of the hand made an exception.
        card, known = ONE[move.card._code], held(after._public.known[seat])
        if move.card is turn.taken and not known & card:
            self._betrayed.setdefault((seat, move.card._code), time)
        if holds_back_playable(turn) and turn.table.fits & card:
            taken = 0 if turn.taken is None else ONE[turn.taken._code] & ~known
            self._limits[seat].append((time, turn.table.fits | taken))

    def _read_end(self, before: Node, last: Node, observer: int) -> None:
        # A round ends on a discard, which leaves the stock as it was.
        stock = last if last.ended is None else before
        self.pools[stock.game._reshuffles].update(stock.shuffled)
        if last.ended is not None:
            for seat in range(last.ended.players):
                if seat != observer:
                    self._shown(self.end, seat, _hidden(last.ended, seat))
        self.needs += [Need(by, self.end, *holding) for holding, by in self._betrayed.items()]
        self.needs.sort()

    def _shown(self, time: int, seat: int, cards: Hand) -> None:
        for card in unpack(cards):
            by = self._betrayed.pop((seat, card._code), time)
            self.needs.append(Need(by, time, seat, card._code))


def _hidden(game: Game, seat: int) -> Hand:
    return game._hands[seat] - game._public.known[seat]
