"""What one seat may know."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import final

import attrs

from scala40._kernel.rules.moves import DEAL, DISCARD, DRAW
from scala40._kernel.rules.round import Round
from scala40._match.copies import unseen_by
from scala40._match.state import Visible
from scala40._sheet.scoreboard import Scoreboard
from scala40._values.cards import Card, card_or_none, from_hand, spell
from scala40._values.errors import IllegalMoveError, as_names, read
from scala40._values.kernel_moves import public_moves
from scala40._values.moves import Move
from scala40._values.refereeing import judged, why_not
from scala40._words.language import Lang


@final
@attrs.frozen(repr=False, match_args=False)
class View(Visible):
    """A game as one seat sees it, which is safe to send to that player.

    It does not hold the other hands, the order of the stock or the seed. Get one from `Game.view`.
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
        """The card that this seat drew from the stock in this turn, or ``None``."""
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
        """For each seat, the cards that everybody saw it take or free, and that it still holds."""
        return tuple(map(from_hand, self._round.seen.known))

    @property
    def unseen(self) -> Mapping[Card, int]:
        """For each of the 53 different cards, how many copies are hidden from this seat.

        Those copies are in the stock, or in another hand without being `known`. When a round is
        over all hands are shown, so only the stock is counted. You may also look a card up by its
        English text.
        """
        return unseen_by(self, self.seat)

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves of `Game.legal_moves` if this seat is to move, and otherwise none."""
        return public_moves(self._round.legal_moves()) if self.seat == self._round.seat else ()

    def why_not(self, move: Move | str) -> IllegalMoveError | None:
        """Return the `IllegalMoveError` that this seat would get for ``move``, or ``None``.

        Text that cannot be read as a move raises `NotationError`, and a lay whose cards do not form
        a meld raises `MeldError`. Those two are raised, not returned.
        """
        return why_not(self._round, move, self.seat)

    def after(self, move: Move | str) -> View:
        """Preview a take, lay, add or swap: return the view as it would be after ``move``.

        An illegal move raises `IllegalMoveError`. So does a draw, discard or deal
        (``cannot_preview``), because what follows those depends on hidden cards. Text that cannot
        be read as a move raises `NotationError`, and a lay whose cards do not form a meld raises
        `MeldError`.
        """
        step = judged(self._round, move, self.seat)
        if step.kind in (DRAW, DISCARD, DEAL):
            raise IllegalMoveError("cannot_preview")
        return View(self._round.after(step), self._scoreboard, self.seat)

    def parse_moves(
        self, text: str, lang: Lang = "en", *, names: Sequence[str] | None = None
    ) -> tuple[Move, ...]:
        """Read what this seat's player typed, and return it as legal moves in a legal order.

        The text may hold a whole turn in everyday words. It may leave out whatever the position
        settles, such as a suit or a meld's number. A draw, discard or deal must be the last move.
        With ``names``, one for each seat, it may say "Bruno's run".

        Words that cannot be read raise `NotationError`, and cards that do not form a meld raise
        `MeldError`. If the text has no legal meaning, this raises `IllegalMoveError`. If it has
        several, that error's code is ``ambiguous_move``, and ``details["ways"]`` lists them.

        >>> from scala40 import Game
        >>> hands, table = ["4S 5S KH", "2D"], ["6S 7S 8S"]
        >>> game = Game.from_position(hands, table=table, opened=[0], drawn=True)
        >>> game.view(0).parse_moves("add 4S 5S and discard the king")
        (Add('5S', 0), Add('4S', 0), Discard('KH'))
        """
        from scala40._typed import meaning as typed

        shown = as_names(names, self.players, lang)
        return read(partial(typed.parse_moves, self._round, self.seat, shown), text, lang)

    def describe(self, lang: Lang = "en", *, names: Sequence[str] | None = None) -> str:
        """The table and this seat's hand as plain text, for a chat or a terminal."""
        from scala40._match.view_text import as_text

        return as_text(self, self.seat, as_names(names, self.players, lang), lang)

    def __repr__(self) -> str:
        return f"<View seat={self.seat} hand=[{spell(self.hand)}] {self._summary()}>"
