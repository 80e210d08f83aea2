"""A match as one seat sees it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import final

import attrs

from scala40._kernel.rules.hidden_hand import after_hidden
from scala40._kernel.rules.moves import THE_DEAL
from scala40._kernel.rules.piles import NOWHERE
from scala40._kernel.rules.round import NOBODY, PLAYING, Round
from scala40._match import position, rounds
from scala40._match.entries import Entry, Withdrawal, added_since, as_sent
from scala40._match.events.base import Event
from scala40._match.history.revealed import Facts, facts_of, with_cards_given, with_hands_shown
from scala40._match.state import round_of
from scala40._match.view import View
from scala40._sheet.line_kinds import leaving
from scala40._sheet.scoreboard import Scoreboard, last_result, ledger_of
from scala40._values.cards import Card, CardsLike
from scala40._values.chain import Chain
from scala40._values.errors import (
    IllegalMoveError,
    PositionError,
    about,
    as_names,
    check_type,
    read,
)
from scala40._values.moves import Deal, Discard, Draw, Move
from scala40._values.refereeing import judged, judged_face_down
from scala40._values.rules import STANDARD, Rules
from scala40._values.seats import check_seat
from scala40._words.language import Lang


@final
@attrs.frozen(init=False, repr=False, match_args=False)
class Transcript:
    """A match as one seat sees it: the `View` that it started from, and every entry since.

    It follows a match whose deck it does not know, at a real table or on somebody else's server.
    It holds nothing that its seat may not see, so a server can send it to that player at any time.
    Make one with `Transcript.new`, with `Record.transcript`, or from any view as its ``start``. A
    transcript never changes: `see` returns a longer one and `undo` a shorter one.

    >>> from scala40 import Transcript
    >>> hand = "2C 3C 4C 9D 9S JH QH KH 5S 5D 7H AC JK"
    >>> notes = Transcript.new(2, seat=0, hand=hand, turned="9H")
    >>> notes = notes.see("draw", drawn="8H").see("discard 5S").see("draw").see("discard KD")
    >>> notes.view.pile[-1], notes.view.hand_sizes
    (Card.parse('KD'), (13, 13))
    """

    #: The view before the first entry.
    start: View
    # Each entry with the view after it, which also tells what the entry revealed.
    _steps: Chain[tuple[Entry, View]]

    def __init__(self, start: View) -> None:
        self.__attrs_init__(check_type("start", start, View), Chain())

    @staticmethod
    def new(
        players: int,
        rules: Rules = STANDARD,
        *,
        seat: int | None,
        hand: CardsLike | None = None,
        turned: Card | str | None = None,
        dealer: int | None = None,
    ) -> Transcript:
        """Start to follow a match at its first deal.

        ``seat`` is the seat that is looking, and ``hand`` has the cards that it was dealt. An
        onlooker has the seat ``None``, and no hand. ``turned`` is the card that starts the pile,
        of which there is none with ``dealer_gets_14``. ``dealer`` is by default the last seat.

        This raises `RulesError` and `PositionError` as `Game.new` does, and the errors of `see`.
        """
        round, board = position.first_deal(players, rules, dealer, None)
        seat = None if seat is None else check_seat(seat, board.players)
        return Transcript(_settled(round, board, seat, facts_of(None, turned, hand, None)))

    @property
    def seat(self) -> int | None:
        """The seat that is looking, or ``None`` for an onlooker."""
        return self.start.seat

    @property
    def view(self) -> View:
        """The view after the last entry. It is the one that the true game would give this seat."""
        return self._steps.last[1] if self._steps.length else self.start

    @property
    def moves(self) -> tuple[Move | Withdrawal, ...]:
        """The moves and withdrawals, in order."""
        return tuple([entry for entry, _ in self._steps.items()])

    def see(
        self,
        move: Move | Withdrawal | str,
        *,
        drawn: Card | str | None = None,
        turned: Card | str | None = None,
        hand: CardsLike | None = None,
        hands: Mapping[int, CardsLike | int] | Sequence[CardsLike | int] | None = None,
    ) -> Transcript:
        """Return the transcript with one more entry: a `Withdrawal`, or the mover's ``move``.

        The keywords say what chance revealed.

        - ``drawn`` is the card of this seat's own draw.
        - ``turned`` is the card that starts the pile, after a deal or the stock's last draw.
        - ``hand`` has the cards that a deal gives this seat.
        - ``hands`` has the other seats' cards or points when a round ends, as in
          `Scoreboard.record`. Hands that do not count may be left out, and a void round needs none.

        A keyword that is needed and missing raises `IllegalMoveError` (``fact_needed``), with its
        name in ``details["fact"]``. One that contradicts what was seen raises `PositionError`.

        This seat's moves are judged as in `Game.play`, with its `IllegalMoveError`, `NotationError`
        and `MeldError`. Another's move is refused only if no hidden hand would allow it, and the
        error then has that seat in ``details["mover"]``.
        """
        entry = as_sent(move)
        after = _after(self.view, entry, facts_of(drawn, turned, hand, hands))
        return transcript_of(self.start, self._steps.plus((entry, after)))

    def tell(
        self,
        text: str,
        lang: Lang = "en",
        *,
        names: Sequence[str] | None = None,
        drawn: Card | str | None = None,
        turned: Card | str | None = None,
        hand: CardsLike | None = None,
        hands: Mapping[int, CardsLike | int] | Sequence[CardsLike | int] | None = None,
    ) -> Transcript:
        """Return the transcript with the moves that ``text`` tells of, in everyday words.

        The text is a turn of the seat to move or a part of one. It is read as in
        `View.parse_moves`, but it may go on after a draw, and may name the card that was drawn or
        turned up. "I" is the seat that is looking, and ``names`` has a name for each seat. Of a
        hand that is face down, the words and the table must settle every card that is played.

        ``drawn``, ``turned``, ``hand`` and ``hands`` are as in `see`, and always in English. After
        ``fact_needed`` you can tell the same text again with the fact. This raises the errors of
        both methods: `NotationError`, `MeldError`, `IllegalMoveError` and `PositionError`.

        >>> from scala40 import Transcript
        >>> hand = "2C 3C 4C 9D 9S JH QH KH 5S 5D 7H AC JK"
        >>> notes = Transcript.new(2, seat=0, hand=hand, turned="9H")
        >>> notes = notes.tell("I draw the 8 of hearts and throw the ace")
        >>> notes.tell("Bruno pesca e scarta il re di fiori", "it", names=["Anna", "Bruno"]).moves
        (Draw(), Discard('AC'), Draw(), Discard('KC'))
        """
        from scala40._typed import meaning as typed

        notes, given = self, facts_of(drawn, turned, hand, hands)

        def see(move: Move, said: dict[str, Card]) -> Round:
            nonlocal notes
            # Only the first move of a turn reveals cards, and only its discard shows the hands.
            facts = given if notes is self else Facts()
            for fact, card in said.items():
                if getattr(facts, fact) not in (None, card):
                    raise about("told", _not_revealed(fact))
            facts = facts._replace(
                drawn=said.get("drawn", facts.drawn),
                turned=said.get("turned", facts.turned),
                hands=given.hands if isinstance(move, Discard) else None,
            )
            steps = notes._steps.plus((move, _after(notes.view, move, facts)))
            notes = transcript_of(self.start, steps)
            return round_of(notes.view)

        viewer, shown = _viewer(self.seat), as_names(names, self.view.players, lang)
        try:
            read(partial(typed.tell, round_of(self.view), viewer, shown, see), text, lang)
        except IllegalMoveError as error:
            if error.code == "not_your_turn":
                about("told", error)
            raise
        if given.hands and notes.view.scoreboard == self.view.scoreboard:
            raise _not_revealed("hands")
        return notes

    def undo(self) -> Transcript:
        """Return the transcript without its last entry, whatever that was.

        If there is none, this raises `IllegalMoveError` (``nothing_to_undo``).
        """
        if not self._steps.length:
            raise IllegalMoveError("nothing_to_undo")
        return transcript_of(self.start, self._steps.earlier)

    def steps(self) -> Iterator[tuple[View, Move | Withdrawal, View]]:
        """Yield each entry between the view before it and the view after it."""
        return _between(self.start, self._steps.items())

    def events_since(self, earlier: Transcript | None = None) -> tuple[Event, ...]:
        """What everybody saw happen since ``earlier``, as in `Record.events_since`.

        If this transcript does not continue that one, this raises `PositionError`.
        """
        from scala40._match.events.happening import events_along

        if earlier is None:
            return events_along(self.steps(), self.start)
        done = check_type("earlier", earlier, Transcript)._steps
        added = added_since((earlier.start, done), (self.start, self._steps))
        return events_along(_between(earlier.view, added))

    def __repr__(self) -> str:
        return f"<Transcript moves={self._steps.length} view={self.view!r}>"


def transcript_of(start: View, steps: Chain[tuple[Entry, View]]) -> Transcript:
    transcript = object.__new__(Transcript)
    transcript.__attrs_init__(start, steps)
    return transcript


def facts_between(before: View, entry: Entry, after: View) -> Facts:
    """What `Transcript.see` must be told of an entry, to get from the one view to the other."""
    if isinstance(entry, Deal):
        return Facts(None, after.pile[-1] if after.pile else None, after.hand or None)
    if isinstance(entry, Draw):
        is_turned = before.stock_size == 1 and not before.rules.reshuffle_keeps_top
        return Facts(after.drawn, after.pile[-1] if is_turned else None)
    if after.scoreboard.rounds_played == before.scoreboard.rounds_played:
        return Facts()
    result = last_result(after.scoreboard)
    shown = [
        cards or cost or () for cards, cost in zip(result.hands, result.hand_points, strict=True)
    ]
    return Facts(hands=[() if seat == after.seat else hand for seat, hand in enumerate(shown)])


def _between(view: View, steps: Sequence[tuple[Entry, View]]) -> Iterator[tuple[View, Entry, View]]:
    for entry, after in steps:
        yield view, entry, after
        view = after


def _after(view: View, entry: Entry, facts: Facts) -> View:
    round, board, seat = round_of(view), view.scoreboard, view.seat
    viewer, leaver = _viewer(seat), None
    if isinstance(entry, Withdrawal):
        leaver = entry.seat
        if round.phase > PLAYING:
            return _settled(*rounds.after_withdrawal(round, board, leaver), seat, facts)
        leaving(leaver, ledger_of(board).now, board.rules)
    elif round.seat == viewer or round.phase > PLAYING:
        if (step := judged(round, entry, ...)) is THE_DEAL:
            return _settled(rounds.deal(board, round.seat, None), board, seat, facts)
        round = round.after(step)
    else:
        round = after_hidden(round, judged_face_down(round, entry, viewer))
    if round.phase > PLAYING or leaver is not None:
        round, points = with_hands_shown(round.seen_by(viewer), viewer, facts.hands, board.rules)
        round, board = rounds.scored(round, board, leaver, points)
        facts = facts._replace(hands=None)
    return _settled(round, board, seat, facts)


def _settled(round: Round, board: Scoreboard, seat: int | None, facts: Facts) -> View:
    """The view once every card that is due has come. Facts that it lacks are refused."""
    viewer = _viewer(seat)
    if round.piles.due != NOWHERE:
        round = with_cards_given(round.seen_by(viewer), viewer, facts, board.rules)
    view = View(round.seen_by(viewer), board, seat)
    if facts.drawn is not None and facts.drawn != view.drawn:
        raise _not_revealed("drawn")
    if facts.turned is not None and (facts.turned,) != view.pile[-1:]:
        raise _not_revealed("turned")
    if facts.hand is not None and facts.hand != view.hand:
        raise _not_revealed("hand")
    if facts.hands:
        raise _not_revealed("hands")
    return view


def _viewer(seat: int | None) -> int:
    return NOBODY if seat is None else seat


def _not_revealed(fact: str) -> PositionError:
    return PositionError("fact_not_revealed", fact=fact)
