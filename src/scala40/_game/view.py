"""What one seat may know."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import final

import attrs

from scala40._game.refereeing import judged, why_not
from scala40._game.scoreboard import Scoreboard
from scala40._game.unseen import unseen_by
from scala40._game.visible import Visible
from scala40._kernel.moves import DEAL, DISCARD, DRAW
from scala40._kernel.round import Round
from scala40._lang.words import Lang
from scala40._values.cards import Card, card_or_none, from_hand, spell
from scala40._values.coding import public_moves
from scala40._values.errors import IllegalMoveError, as_names
from scala40._values.moves import Move


@final
@attrs.frozen(repr=False, match_args=False)
class View(Visible):
    """A game as one seat sees it. It holds no other hand, no stock order and no seed.

    Get one from `Game.view`.
    """

    _round: Round = attrs.field(repr=False)
    _scoreboard: Scoreboard
    #: The seat that is looking, or ``None`` for a spectator.
    seat: int | None

    @property
    def hand(self) -> tuple[Card, ...]:
        """This seat's cards, sorted. A spectator has none."""
        return () if self.seat is None else from_hand(self._round.hands[self.seat])

    @property
    def drawn(self) -> Card | None:
        """The card that this seat drew from the stock in this turn."""
        return card_or_none(self._round.piles.drawn)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return tuple([hand.size for hand in self._round.hands])

    @property
    def stock_size(self) -> int:
        """How many cards are left in the stock."""
        return len(self._round.piles.stock)

    @property
    def known(self) -> tuple[tuple[Card, ...], ...]:
        """For each seat, the cards that everybody saw enter its hand and not yet leave it."""
        return tuple(map(from_hand, self._round.seen.known))

    @property
    def unseen(self) -> Mapping[Card, int]:
        """For each of the 53 cards, how many of its copies this seat cannot place.

        Those copies are in the stock, or in another hand without being `known`. When a round is
        over all hands are shown, so only the stock is left. A card's English text is a key too.
        """
        return unseen_by(self, self.seat)

    def legal_moves(self) -> tuple[Move, ...]:
        """As `Game.legal_moves` when this seat is to move, and otherwise none."""
        return public_moves(self._round.legal_moves()) if self.seat == self._round.seat else ()

    def why_not(self, move: Move | str) -> IllegalMoveError | None:
        """As `Game.why_not` for a move that this seat sends."""
        return why_not(self._round, move, self.seat)

    def after(self, move: Move | str) -> View:
        """The view after a take, lay, add or swap, without asking the game.

        An illegal move raises `IllegalMoveError`. So does a draw, discard or deal
        (``cannot_preview``), since what follows those depends on hidden cards.
        """
        step = judged(self._round, move, self.seat)
        if step.kind in (DRAW, DISCARD, DEAL):
            raise IllegalMoveError("cannot_preview")
        return View(self._round.after(step), self._scoreboard, self.seat)

    def parse_moves(self, text: str, lang: Lang = "en") -> tuple[Move, ...]:
        """What this seat's player typed in the language ``lang``, as legal moves in a legal order.

        The ``text`` may hold a whole turn in everyday words, and may leave out what the position
        settles. A draw, discard or deal must be the last move.

        Words that cannot be read raise `NotationError`, and cards that are no meld `MeldError`.
        If no meaning is legal, this raises the referee's `IllegalMoveError`. If several are,
        its code is ``ambiguous_move``, and ``details["ways"]`` lists them.

        >>> from scala40 import Game
        >>> hands, table = ["4S 5S KH", "2D"], ["6S 7S 8S"]
        >>> game = Game.from_position(hands, table=table, opened=[0], drawn=True)
        >>> game.view(0).parse_moves("add 4S 5S and discard the king")
        (Add('5S', 0), Add('4S', 0), Discard('KH'))
        """
        from scala40._game import typed  # Only a program that reads turns pays for the import.

        return typed.parse_moves(self, text, lang)

    def describe(self, lang: Lang = "en", *, names: Sequence[str] | None = None) -> str:
        """The table and this seat's hand as plain text, for a chat or a terminal.

        ``lang`` is the language, and ``names`` has a name for each seat. Without names, seat 0 is
        "player 1". An unknown language raises `NotationError`, and the wrong number of names
        `PositionError`.
        """
        from scala40._game.printed_table import as_text

        return as_text(self, self.seat, as_names(names, self.players, lang), lang)

    def __repr__(self) -> str:
        return f"<View seat={self.seat} hand=[{spell(self.hand)}] {self._summary()}>"
