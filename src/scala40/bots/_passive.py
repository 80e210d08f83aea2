"""The stand-in for a player whose time has run out."""

from heapq import heappop, heappush
from typing import final

import attrs

from scala40 import JOKER, Deal, Discard, Draw, Lay, Move, Phase, View
from scala40.bots._questions import check_to_move, duties_of
from scala40.bots._simple import height


@final
@attrs.frozen
class PassiveBot:
    """Ends a turn and changes as little as it can, for a player whose time has run out.

    It draws from the stock, and throws the drawn card if it may. Otherwise it throws the
    highest card that it may, and a joker only when it has no choice. It puts cards on the table
    only when the player has left a duty unmet, such as half an opening or a taken card.
    """

    def choose(self, view: View) -> Move:
        """The seat's next move, from any point in its turn."""
        check_to_move(view)
        if view.phase is not Phase.PLAY:
            return Draw() if view.phase is Phase.DRAW else Deal()
        cards = [move.card for move in view.legal_moves() if isinstance(move, Discard)]
        if not cards:
            return _towards_a_discard(view)
        return Discard(view.drawn if view.drawn in cards else max(cards, key=height))


def _towards_a_discard(view: View) -> Move:
    """The first move of a short way to meet the duties. There always is a way (T6)."""
    seen = {view}
    queue: list[tuple[tuple[int, ...], int, Move | None, View]] = []
    played, first = 0, None
    while not first or not any(isinstance(move, Discard) for move in view.legal_moves()):
        for move in view.legal_moves():
            if (after := view.after(move)) not in seen:
                seen.add(after)
                cards = played + (len(move.meld.cards) if isinstance(move, Lay) else 1)
                heappush(queue, ((*_rank(after, cards), len(seen)), cards, first or move, after))
        _, played, first, view = heappop(queue)
    return first


def _rank(view: View, played: int) -> tuple[int, ...]:
    """The search goes on from the lowest of these.

    An opening has too many ways to try them all, so it begins with the taken card and goes on
    with the richest meld. After that the fewest cards win, and then the most jokers kept.
    """
    (card_owed, points_needed), turn = duties_of(view), view.turn
    opening = card_owed and not turn.was_opened, points_needed
    owed = card_owed + turn.jokers_owed
    return *opening, played + owed, owed, -view.hand.count(JOKER)
