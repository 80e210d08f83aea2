"""A whole match, as one value."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from types import EllipsisType
from typing import Any, Literal, final

import attrs

from scala40._game import position, rounds
from scala40._game.public import (
    PHASE_OF,
    PLAYING,
    Public,
    check_order,
    legal_moves,
    play_in_the_open,
    why_not,
)
from scala40._game.seats import check_seat
from scala40._game.shuffle import as_seed
from scala40._game.view import View
from scala40._game.visible import Visible
from scala40._lang.messages import quote
from scala40._referee.legal import legal_plays
from scala40._referee.verdict import judge_discard
from scala40._values.cards import CARDS, Card, CardsLike, as_cards, from_codes
from scala40._values.errors import IllegalMoveError, PositionError, as_int, check_type, wrong_type
from scala40._values.hand import ONE, Hand, size, unpack
from scala40._values.meld import MeldLike, as_meld
from scala40._values.moves import Deal, Discard, Draw, Move, as_move
from scala40._values.rules import STANDARD, Rules


class _Unfrozen(Visible):
    """A game's slots. `Game.play` fills one in and then makes it a `Game`, which freezes it.

    That takes a third of the time of a frozen class's ``__init__``, and is done in every move.
    """

    __slots__ = ("__weakref__", "_drawn", "_hands", "_public", "_reshuffles", "_seed", "_stock")


@final
@attrs.frozen(repr=False, match_args=False, weakref_slot=False)
class Game(_Unfrozen):
    """A match of Scala 40. It never changes: each move gives a new game.

    Make one with `Game.new`, `Game.from_position` or `Game.from_view`. It holds every secret,
    so send players their `view`. Its ``repr`` shows only what is public.

    >>> game = Game.new(players=3, seed=7)
    >>> game.play("draw").phase
    <Phase.PLAY: 'play'>
    """

    _public: Public
    # Some log formatters print an attrs class field by field, whatever its own repr.
    _hands: tuple[Hand, ...] = attrs.field(repr=False)
    _stock: bytes = attrs.field(repr=False)
    _seed: str = attrs.field(repr=False)
    _reshuffles: int = 0
    _drawn: Card | None = attrs.field(default=None, repr=False)

    @staticmethod
    def new(
        players: int = 2,
        rules: Rules = STANDARD,
        *,
        seed: int | str | None = None,
        dealer: int | None = None,
    ) -> Game:
        """Deal the first round. The dealer is the last seat unless another is named.

        The seed decides every shuffle of the match; ``7`` and ``"7"`` are the same. Anybody who
        guesses it knows all the cards, so leave it out for real play: 256 random bits are used.
        """
        scoreboard = position.new_scoreboard(players, rules)
        players = scoreboard.players
        dealer = players - 1 if dealer is None else check_seat(dealer, players)
        seed = as_seed(seed)
        return Game(*rounds.deal(scoreboard, dealer, seed), seed)

    @staticmethod
    def from_position(
        hands: Sequence[CardsLike],
        *,
        table: Iterable[MeldLike] = (),
        pile: CardsLike = "",
        stock: CardsLike = "",
        rest: Literal["stock", "pile"] = "stock",
        opened: Iterable[int] = (),
        to_move: int = 0,
        drawn: bool = False,
        turn_number: int | None = None,
        dealer: int | None = None,
        totals: Sequence[int] | None = None,
        rules: Rules = STANDARD,
        seed: int | str | None = 0,
    ) -> Game:
        """A game at a given position, for tests, puzzles and real tables.

        Cards that are named nowhere are shuffled in under the stock, or under the pile with
        ``rest="pile"``, and one is turned if the pile would be empty. ``opened`` covers
        partners, and the first opened seat is taken to have laid the table. ``drawn`` says
        that the seat to move has just drawn from the stock. ``turn_number`` defaults to the
        first after everybody's first turn. A seat whose total has reached the limit is out,
        and has an empty hand.

        `PositionError` (``invalid_position``) names every fault in ``details["faults"]``.

        >>> game = Game.from_position(["KS KH KD JK 2C", "5D"], drawn=True)
        >>> game.play("lay KS KH KD JK").opened
        (0,)
        """
        for name, value in ("hands", hands), ("table", table):
            if isinstance(value, str) and value:
                raise wrong_type(name, "a list with an entry for each", value)
        if check_type("rest", rest, str) not in ("stock", "pile"):
            raise PositionError(
                "bad_choice", option="rest", word=quote(rest), choices=["stock", "pile"]
            )
        seed = as_seed(seed)
        layout = position.described(
            hands=[as_cards(hand) for hand in check_type("hands", hands, Sequence)],
            table=tuple(map(as_meld, table)),
            pile=as_cards(pile),
            stock=as_cards(stock),
            rest=rest,
            opened=sorted({as_int("seat", seat) for seat in opened}),
            to_move=as_int("seat", to_move),
            drawn=check_type("drawn", drawn, bool),
            turn_number=None if turn_number is None else as_int("turn_number", turn_number),
            dealer=None if dealer is None else as_int("dealer", dealer),
            totals=totals,
            rules=rules,
            seed=seed,
        )
        return Game(*layout, seed)

    @staticmethod
    def from_view(view: View, *, seed: int | str | None) -> Game:
        """A random game that gives this view, for search under imperfect information.

        Each seat keeps its `View.known` cards, and all other unseen cards are placed uniformly.
        Nothing is inferred from what players chose to do, or from the cards that a reshuffle
        put into the stock. Raises `PositionError` while another seat has an unmet duty.
        """
        seed = as_seed(seed)
        return Game(*position.imagined(check_type("view", view, View), seed), seed, 0, view.drawn)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Secret: each seat's cards, sorted."""
        return tuple(map(unpack, self._hands))

    @property
    def stock(self) -> tuple[Card, ...]:
        """Secret: the stock. The next card is the first."""
        return from_codes(self._stock)

    def legal_moves(self) -> tuple[Move, ...]:
        """All and only the legal moves, each once. There are none only when the game is over.

        The order is: draw, take; lays, runs by suit and then sets by rank, each by its
        `Meld.cards`; adds and then swaps, by target, then card, the low end first; discards,
        by card.
        """
        public = self._public
        hand = self._hands[public.to_move]
        if public.phase is PLAYING:  # Most calls, which so skip a step.
            return legal_plays(public.turn, hand)
        return legal_moves(public, hand)

    def play(self, move: Move | str, *, seat: int | EllipsisType | None = ...) -> Game:
        """The game after this move, or `IllegalMoveError`.

        A server names the ``seat`` that sent the move. An explicit ``None`` is a spectator,
        and is refused.
        """
        public = self._public
        if seat is not ... or PHASE_OF.get(type(move)) is not public.phase:
            move = as_move(move)
            check_order(public, move, seat)
        hands, mover = list(self._hands), public.to_move
        stock, reshuffles, drawn = self._stock, self._reshuffles, None
        if type(move) is Discard:
            hands[mover] = judge_discard(public.turn, hands[mover], move.card)
            public = rounds.after_discard(public, hands, move.card._code)
        elif type(move) is Draw:
            drawn, stock = CARDS[stock[0]], stock[1:]
            hands[mover] += ONE[drawn._code]
            public = public.copy()
            public.phase = PLAYING
            if not stock:
                reshuffles += 1
                public.pile, stock = rounds.reshuffled(public, self._seed, reshuffles)
        elif type(move) is Deal:
            return Game(*rounds.deal(public.scoreboard, mover, self._seed), self._seed)
        else:
            assert not isinstance(move, str)  # Text has no phase, so it was parsed above.
            public, hands[mover] = play_in_the_open(public, hands[mover], move)
            drawn = self._drawn
        game: Any = _Unfrozen()
        game._public, game._hands, game._stock = public, tuple(hands), stock
        game._seed, game._reshuffles, game._drawn = self._seed, reshuffles, drawn
        game.__class__ = Game
        return game  # type: ignore[no-any-return]

    def why_not(
        self, move: Move | str, *, seat: int | EllipsisType | None = ...
    ) -> IllegalMoveError | None:
        """The error that `play` would raise, or ``None``. Text that is no move still raises."""
        public = self._public
        return why_not(public, self._hands[public.to_move], as_move(move), seat)

    def withdraw(self, seat: int) -> Game:
        """The game after this seat's side has left it (E4). A round under way is void."""
        public = rounds.after_withdrawal(self._public, self._hands, check_seat(seat, self.players))
        return Game(public, self._hands, self._stock, self._seed, self._reshuffles)

    def view(self, seat: int | None) -> View:
        """What this seat may know. ``None`` is a spectator."""
        public, hands = self._public, self._hands
        seat = None if seat is None else check_seat(seat, len(hands))
        hand = 0 if seat is None else hands[seat]
        drawn = self._drawn if seat == public.to_move else None
        return View(public, seat, hand, drawn, tuple(map(size, hands)), len(self._stock))

    def __repr__(self) -> str:
        return f"<Game players={self.players} {self._summary()}>"
