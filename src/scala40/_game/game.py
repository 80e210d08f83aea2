"""A whole match, as one value."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from types import EllipsisType
from typing import Literal, final

import attrs

from scala40._game import position, rounds
from scala40._game.entries import Entry, Withdrawal, after_each, as_sent
from scala40._game.event import Event
from scala40._game.refereeing import check_leaver, judged, why_not
from scala40._game.scoreboard import Scoreboard
from scala40._game.seats import as_seat_numbers, check_seat
from scala40._game.seeds import as_seed
from scala40._game.view import View
from scala40._game.visible import Visible, round_of
from scala40._kernel.dealing import settled
from scala40._kernel.moves import THE_DEAL, THE_DRAW
from scala40._kernel.round import NOBODY, PLAYING, Round
from scala40._lang.messages import quote
from scala40._values.cards import Card, CardsLike, as_cards, from_codes, from_hand
from scala40._values.coding import public_moves
from scala40._values.errors import IllegalMoveError, PositionError, as_int, check_type, wrong_type
from scala40._values.lists import at_most, entries_of
from scala40._values.meld import MeldLike, meld_given
from scala40._values.moves import Move
from scala40._values.rules import STANDARD, Rules


@final
@attrs.frozen(repr=False, match_args=False)
class Game(Visible):
    """A match of Scala 40. It never changes: each move gives a new game.

    Make one with `Game.new`, `Game.from_position` or `Game.from_view`. It holds every secret,
    so send players their `view`. Its ``repr`` shows only what is public.

    >>> game = Game.new(players=3, seed=7)
    >>> game.play("draw").phase
    <Phase.PLAY: 'play'>
    """

    # Some log formatters print an attrs class field by field, whatever its own repr.
    _round: Round = attrs.field(repr=False)
    _scoreboard: Scoreboard
    # None only in a game tree, where chance names each card: see `chance`.
    _seed: str | None = attrs.field(repr=False)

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
        return Game(rounds.deal(scoreboard, dealer, seed), scoreboard, seed)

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
        """A game at a given position, for tests and puzzles.

        The default ``seed`` is 0, so anybody can work out the stock and every later deal. If
        people are to play on from the position, pass ``seed=None``, which takes a secret one.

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
        held = at_most("hands", iter(check_type("hands", hands, Sequence)))
        melds = at_most("table", entries_of("table", table, "a list of melds"))
        layout = position.described(
            hands=[as_cards(hand, "an entry of hands") for hand in held],
            table=tuple(meld_given(meld, "an entry of table") for meld in melds),
            pile=as_cards(pile, "pile"),
            stock=as_cards(stock, "stock"),
            rest=rest,
            opened=sorted(set(as_seat_numbers("opened", opened))),
            to_move=as_int("to_move", to_move),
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
        return Game(position.imagined(check_type("view", view, View), seed), view.scoreboard, seed)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Secret: each seat's cards, sorted."""
        return tuple(map(from_hand, self._round.hands))

    @property
    def stock(self) -> tuple[Card, ...]:
        """Secret: the stock. The next card is the first."""
        return from_codes(self._round.piles.stock)

    def legal_moves(self) -> tuple[Move, ...]:
        """All and only the legal moves, each once. There are none only when the game is over.

        The order is: draw, take; lays, runs by suit and then sets by rank, each by its
        `Meld.cards`; adds and then swaps, by target, then card, the low end first; discards,
        by card.
        """
        return public_moves(self._round.legal_moves())

    def play(self, move: Move | str, *, seat: int | EllipsisType | None = ...) -> Game:
        """The game after this move, or `IllegalMoveError`.

        A server names the ``seat`` that sent the move. An explicit ``None`` is a spectator,
        and is refused.
        """
        round, board, seed = self._round, self._scoreboard, self._seed
        step = judged(round, move, seat)
        if step is THE_DEAL:
            return Game(rounds.deal(board, round.seat, seed), board, seed)
        round = round.after(step)
        if step is THE_DRAW and seed is not None:
            round = settled(round, seed, board.rounds_played + 1)
        elif round.phase > PLAYING:
            round, board = rounds.scored(round, board)
        return Game(round, board, seed)

    def play_all(
        self, moves: Iterable[Move | str], *, seat: int | EllipsisType | None = ...
    ) -> Game:
        """The game after all these ``moves``, each sent by ``seat`` as in `play`.

        If one is refused, none is played, and the error has its index in ``details["entry"]``.

        >>> game = Game.from_position(["JS QS KS AS 2C", "5D"], stock="9H")
        >>> game.play_all(["draw", "lay JS QS KS AS", "discard 9H"], seat=0).to_move
        1
        """
        return after_each(self, moves, lambda game, move: game.play(move, seat=seat))

    def events_of(
        self, move: Move | Withdrawal | str, *, seat: int | EllipsisType | None = ...
    ) -> tuple[Event, ...]:
        """What everybody sees happen if this move is played, as values of `scala40.events`.

        It takes and refuses what `play` does. ``move`` may also be a `Withdrawal`, but not its
        text. If ``seat`` names the sender, it must be the seat that withdraws, or
        `IllegalMoveError` (``not_your_seat``) is raised.

        Show the events only once the move is played: a discard that closes shows every hand.

        >>> Game.new(seed=7).events_of("draw")
        (Drew(seat=0),)
        """
        from scala40._game.witness import events_between

        entry = as_sent(move)
        return tuple(events_between(self, entry, after_entry(self, entry, seat)))

    def why_not(
        self, move: Move | str, *, seat: int | EllipsisType | None = ...
    ) -> IllegalMoveError | None:
        """The error that `play` would raise, or ``None``. Text that is no move still raises."""
        return why_not(self._round, move, seat)

    def withdraw(self, seat: int) -> Game:
        """The game after this seat's side has left it (E4). A round under way is void."""
        seat = check_seat(seat, self.players)
        return Game(*rounds.after_withdrawal(self._round, self._scoreboard, seat), self._seed)

    def view(self, seat: int | None) -> View:
        """What this seat may know. ``None`` is a spectator."""
        seat = None if seat is None else check_seat(seat, self.players)
        return View(self._round.seen_by(NOBODY if seat is None else seat), self._scoreboard, seat)

    def __repr__(self) -> str:
        return f"<Game players={self.players} {self._summary()}>"


def after_entry(game: Game, entry: Entry, sender: int | EllipsisType | None) -> Game:
    if not isinstance(entry, Withdrawal):
        return game.play(entry, seat=sender)
    if sender is not ...:
        check_leaver(round_of(game), entry.seat, sender)
    return game.withdraw(entry.seat)


def seed_of(game: Game) -> str | None:
    return game._seed  # noqa: SLF001
