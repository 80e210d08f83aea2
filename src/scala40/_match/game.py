"""A whole match, as one value."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from types import EllipsisType
from typing import Literal, final

import attrs

from scala40._kernel.rules.dealing import after_draw
from scala40._kernel.rules.moves import THE_DEAL, THE_DRAW
from scala40._kernel.rules.round import NOBODY, PLAYING, Round
from scala40._match import position, rounds
from scala40._match.entries import Entry, Withdrawal, after_each, as_sent
from scala40._match.events.base import Event
from scala40._match.seeds import as_seed
from scala40._match.state import Visible, round_of
from scala40._match.view import View
from scala40._sheet.scoreboard import Scoreboard
from scala40._values.cards import Card, CardsLike, as_cards, from_codes, from_hand
from scala40._values.errors import IllegalMoveError, as_int, check_choice, check_type, wrong_type
from scala40._values.kernel_moves import public_moves
from scala40._values.lists import at_most
from scala40._values.meld import MeldLike, meld_given
from scala40._values.moves import Move
from scala40._values.refereeing import check_leaver, judged, why_not
from scala40._values.rules import STANDARD, Rules
from scala40._values.seats import as_seat_numbers, check_seat


# It has only private fields and read-only properties. Freezing it too would slow each move by 10%.
@final
@attrs.define(unsafe_hash=True, repr=False, match_args=False)
class Game(Visible):
    """A match of Scala 40. A game never changes: playing a move returns a new game.

    Make one with `Game.new`, `Game.from_position` or `Game.from_view`. It holds every hand and the
    order of the stock, so send each player their `view` instead. Its ``repr`` shows only what is
    public.

    >>> from scala40 import Game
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
        """Start a match for two to six players, and deal its first round.

        ``dealer`` is the seat that deals, by default the last one. ``seed`` decides every shuffle
        of the match, and ``7`` is the same seed as ``"7"``. Anybody who guesses the seed knows all
        the cards, so leave it out for real play: the game then takes 256 random bits.

        A number of players that the rules do not allow, or rules under which the match could never
        end, raise `RulesError`. A dealer who is not at the table, or a seed that is blank or has
        more than 1,000 characters, raises `PositionError`.
        """
        return dealt_game(players, rules, as_seed(seed), dealer)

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
        seed: int | str | None = None,
    ) -> Game:
        """Make a game at a position that you describe, for tests and puzzles.

        - ``hands`` has the cards of each seat, and ``table`` has the melds that have been laid.
        - ``pile`` has the discards with the top card last, and ``stock`` has the next cards to be
          drawn with the top card first.
        - ``rest`` says where the cards that you did not name go. They are shuffled and put under
          the ``"stock"`` or under the ``"pile"``. If the pile would be empty, one card is turned up
          to start it.
        - ``opened`` lists the seats that have opened. If you list one partner, the other has opened
          too. The lowest of these seats counts as having laid the table's melds.
        - ``to_move`` is the seat whose turn it is, and ``drawn`` says that it has already drawn
          from the stock.
        - ``turn_number`` counts the round's turns from 1. By default everybody has had one turn.
        - ``dealer`` is the seat that dealt, by default the last one that is still in.
        - ``totals`` has each seat's score. A seat whose total has reached the limit is out, and its
          hand must be empty.
        - ``rules`` are the house rules, and ``seed`` is as in `new`. It also places the cards that
          you did not name, so give one if a test needs the same game each time.

        An impossible position raises `PositionError` (``invalid_position``), which lists every
        fault in ``details["faults"]``. Unreadable cards raise `NotationError`, and cards on the
        table that do not form a meld raise `MeldError`. `RulesError` is raised as in `new`.

        >>> from scala40 import Game
        >>> game = Game.from_position(["KS KH KD JK 2C", "5D"], drawn=True)
        >>> game.play("lay KS KH KD JK").opened
        (0,)
        """
        for name, value in ("hands", hands), ("table", table):
            if isinstance(value, str) and value:
                raise wrong_type(name, "a list with an entry for each", value)
        rest = check_choice("rest", check_type("rest", rest, str), ("stock", "pile"))
        seed = as_seed(seed)
        held = at_most("hands", check_type("hands", hands, Sequence))
        melds = at_most("table", table, expected="a list of melds")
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
        """Guess the hidden cards: make a random game in which the seat would have this ``view``.

        This is for bots that search ahead. ``seed`` decides the guess and every later shuffle, and
        ``None`` takes a random one. Each seat keeps its `View.known` cards, and all other unseen
        cards are placed uniformly. Nothing is inferred from what players chose to do, or from the
        cards that a reshuffle put into the stock.

        It raises `PositionError` (``unmet_duty``) while another player must still finish an
        opening, or play a taken card or a freed joker, because a random hand might not be able to.
        """
        seed = as_seed(seed)
        return Game(position.imagined(check_type("view", view, View), seed), view.scoreboard, seed)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Each seat's cards, sorted. Keep them secret from the players."""
        return tuple(map(from_hand, self._round.hands))

    @property
    def stock(self) -> tuple[Card, ...]:
        """The face-down cards, with the next one first. Keep them secret from the players."""
        return from_codes(self._round.piles.stock)

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, each once. There are none only when the game is over.

        The draw and the take come first. Then come the lays: runs by suit and then sets by rank,
        each in the order of its `Meld.cards`. Then come the adds and then the swaps, sorted by
        target and card with the low end first. The discards come last, sorted by card.
        """
        return public_moves(self._round.legal_moves())

    def play(self, move: Move | str, *, seat: int | EllipsisType | None = ...) -> Game:
        """Return the game after ``move``, which is a `Move` or its English text.

        A server passes the ``seat`` that sent the move, so that a move out of turn is refused.
        ``seat=None`` means a spectator, who is always refused. If you leave ``seat`` out, the move
        is played for whoever is to move.

        An illegal move raises `IllegalMoveError`. Text that cannot be read as a move raises
        `NotationError`, and a lay whose cards do not form a meld raises `MeldError`. Catch
        `Scala40Error` to handle all three.
        """
        round, board, seed = self._round, self._scoreboard, self._seed
        step = judged(round, move, seat)
        if step is THE_DRAW and seed is not None:
            round = after_draw(round, seed, board.rounds_played + 1)
        elif step is THE_DEAL:
            round = rounds.deal(board, round.seat, seed)
        elif (round := round.after(step)).phase > PLAYING:
            round, board = rounds.scored(round, board)
        return Game(round, board, seed)

    def play_all(
        self, moves: Iterable[Move | str], *, seat: int | EllipsisType | None = ...
    ) -> Game:
        """Return the game after all these ``moves``, each sent by ``seat`` as in `play`.

        If a move is refused, none is played. This then raises the `IllegalMoveError`,
        `NotationError` or `MeldError` of `play`, with that move's index in ``details["entry"]``.

        >>> from scala40 import Game
        >>> game = Game.from_position(["JS QS KS AS 2C", "5D"], stock="9H")
        >>> game.play_all(["draw", "lay JS QS KS AS", "discard 9H"], seat=0).to_move
        1
        """
        return after_each(self, moves, lambda game, move: game.play(move, seat=seat))

    def events_of(
        self, move: Move | Withdrawal | str, *, seat: int | EllipsisType | None = ...
    ) -> tuple[Event, ...]:
        """What everybody would see happen if ``move`` were played, as values of `scala40.events`.

        ``move`` and ``seat`` are as in `play`, and so are the errors: `IllegalMoveError`,
        `NotationError` and `MeldError`. ``move`` may also be a `Withdrawal`, though not as text,
        which can raise the errors of `withdraw`. If you pass ``seat``, it must be the seat that
        withdraws (``not_your_seat``).

        Show the events only after the move is played, because a discard that closes the round
        reveals every hand.

        >>> from scala40 import Game
        >>> Game.new(seed=7).events_of("draw")
        (Drew(seat=0),)
        """
        from scala40._match.events.happening import events_between

        entry = as_sent(move)
        return tuple(events_between(self, entry, after_entry(self, entry, seat)))

    def why_not(
        self, move: Move | str, *, seat: int | EllipsisType | None = ...
    ) -> IllegalMoveError | None:
        """Return the `IllegalMoveError` that `play` would raise, or ``None`` if the move is legal.

        ``move`` and ``seat`` are as in `play`. Text that cannot be read as a move raises
        `NotationError`, and a lay whose cards do not form a meld raises `MeldError`. Those two are
        raised, not returned.
        """
        return why_not(self._round, move, seat)

    def withdraw(self, seat: int) -> Game:
        """Return the game after ``seat``, with its partner if it has one, has left the match (E4).

        A round that is under way ends, and nobody pays for it. If the seat is already out or the
        match is over, this raises `IllegalMoveError`. A seat that is not at the table raises
        `PositionError`.
        """
        seat = check_seat(seat, self.players)
        return Game(*rounds.after_withdrawal(self._round, self._scoreboard, seat), self._seed)

    def view(self, seat: int | None) -> View:
        """Return what ``seat`` may know of the game. Pass ``None`` for a spectator's view.

        A seat that is not at the table raises `PositionError`.
        """
        seat = None if seat is None else check_seat(seat, self.players)
        return View(self._round.seen_by(NOBODY if seat is None else seat), self._scoreboard, seat)

    def __repr__(self) -> str:
        return f"<Game players={self.players} {self._summary()}>"


def dealt_game(players: int, rules: Rules, seed: str, dealer: int | None) -> Game:
    return Game(*position.first_deal(players, rules, dealer, seed), seed)


def after_entry(game: Game, entry: Entry, sender: int | EllipsisType | None) -> Game:
    if not isinstance(entry, Withdrawal):
        return game.play(entry, seat=sender)
    if sender is not ...:
        check_leaver(round_of(game), entry.seat, sender)
    return game.withdraw(entry.seat)


def seed_of(game: Game) -> str | None:
    return game._seed  # noqa: SLF001
