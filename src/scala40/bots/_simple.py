"""What a bot is, and the two baselines."""

from hashlib import sha256
from typing import Protocol, final, runtime_checkable

import attrs

from scala40 import Card, Deal, Discard, Draw, Move, Phase, Take, View, hand_points
from scala40._match.seeds import as_any_seed
from scala40.bots._questions import check_to_move
from scala40.solver import best_turn


@runtime_checkable
class Bot(Protocol):
    """Anything that can play a seat. There is nothing to inherit."""

    def choose(self, view: View, /) -> Move:
        """One legal move for the seat to move, whose ``view`` this is. Between rounds: `Deal`."""
        ...


@final
@attrs.frozen
class RandomBot:
    """Chooses uniformly among the legal moves."""

    #: An int or a str; ``7`` and ``"7"`` are the same. ``None`` takes a random one.
    seed: str = attrs.field(default="0", converter=as_any_seed)

    def choose(self, view: View) -> Move:
        """One of the legal moves, by a hash of the seed and the ``view``."""
        check_to_move(view)
        moves = view.legal_moves()
        # No two decisions of a match have all of these in common.
        place = view.scoreboard.rounds_played, view.turn.number, view.seat, view.stock_size
        cards = " ".join(map(str, (*view.hand, "/", *view.pile[-1:])))
        text = f"{place}/{cards}/{self.seed}"
        digest = sha256(text.encode(errors="surrogatepass")).digest()
        return moves[int.from_bytes(digest) % len(moves)]


@final
@attrs.frozen
class GreedyBot:
    """The fixed baseline: it plays all that it can, and throws its highest card.

    It takes the discard only when it will put that card on the table in the same turn, makes
    the lays, adds and swaps of `best_turn`, and throws a joker only when it has no choice.
    """

    def choose(self, view: View) -> Move:
        """The seat's next move, from any point in its turn."""
        check_to_move(view)
        if view.phase is Phase.DRAW:
            return Take() if self._would_play_discard(view) else Draw()
        if view.phase is not Phase.PLAY:
            return Deal()
        move = best_turn(view)[0]
        if isinstance(move, Discard):
            cards = (move.card for move in view.legal_moves() if isinstance(move, Discard))
            return Discard(max(cards, key=height))
        return move

    def _would_play_discard(self, view: View) -> bool:
        if Take() not in view.legal_moves():
            return False
        if view.rules.must_play_taken:
            return True
        view = view.after(Take())
        while view.turn.taken and not isinstance(move := best_turn(view)[0], Discard):
            view = view.after(move)
        return view.turn.taken is None


def height(card: Card) -> tuple[int, int]:
    """Aces are highest, then kings; the joker comes after every real card."""
    return (0, 0) if card.rank is None else (hand_points([card]), card.rank)
