"""A match in a few lines: what the player's choices cost, and what luck did."""

from collections.abc import Callable, Iterator
from functools import partial
from math import fsum
from typing import final

import attrs

from scala40 import (
    Deal,
    Discard,
    Draw,
    Lang,
    Move,
    Phase,
    Record,
    Take,
    Transcript,
    View,
    Withdrawal,
)
from scala40._values.printing import Report
from scala40._values.seats import side_of
from scala40.coach._chances import chances
from scala40.coach._judgement import Judgement
from scala40.coach._review import judgements_of, seen_by
from scala40.coach._sentences import Reason, Several, in_words, sentences
from scala40.solver import outs

_TURNING_POINTS = 3
# The network cannot tell a smaller change from none.
_LEAST_SWING = 0.0005


@final
@attrs.frozen(kw_only=True)
class TurningPoint:
    """A moment at which the chance of winning the match swung."""

    #: The round, counted from 1.
    round_number: int
    #: What it added to the chance of winning, from -1 to 1.
    change: float
    #: What happened, in a sentence. It can reveal cards, so show it only to its player.
    text: str


@final
@attrs.frozen(kw_only=True)
class Summary(Report):
    """One seat's match, with luck told from skill: ``start - lost + luck`` is ``end``."""

    #: The seat's decisions, as `review` gives them.
    judgements: tuple[Judgement, ...]
    #: The chance of winning before the first entry, with the cards that the seat held then.
    start: float
    #: The chance of winning after the last entry. It is 0 or 1 once that is decided.
    end: float
    #: The sum of the judgements' losses.
    lost: float
    #: All the rest: the cards, and the others' play. A rival's mistake counts as good luck.
    luck: float
    #: The three largest swings, the largest first. A very short match may have fewer.
    turning_points: tuple[TurningPoint, ...]
    #: A short paragraph with these figures, which add up as they are printed.
    text: str


def summarize(
    record: Record | Transcript,
    seat: int | None = None,
    lang: Lang = "en",
    *,
    progress: Callable[[int, int], object] | None = None,
) -> Summary:
    """Review this ``seat`` of the ``record``, and tell what its choices cost and what luck did.

    A `Transcript` will do for the record, and needs no seat. The match may be unfinished. ``lang``
    and ``progress`` are as in `review`, and so are the errors: `PositionError`, `IllegalMoveError`
    and `NotationError`. `scala40.svg.render` draws the result.

    >>> from scala40 import Game, Record
    >>> from scala40.coach import summarize
    >>> game = Game.from_position(["2C", "KS"], opened=[0, 1], totals=[0, 95], drawn=True)
    >>> summarize(Record(game).play("discard 2C"), 0).end
    1.0
    """
    seen = seen_by(record, seat)
    judged = judgements_of(seen, lang, progress)
    start, end = chances(seen.start).winning, chances(seen.view).winning
    lost = fsum(judgement.loss for judgement in judged.values())
    swings = sorted(_swings(seen, judged, start), key=lambda swing: -abs(swing[1]))
    turning_points = tuple(
        TurningPoint(round_number=number, change=change, text=sentences([in_words(what(), lang)]))
        for number, change, what in swings[:_TURNING_POINTS]
        if abs(change) >= _LEAST_SWING
    )
    story = _story(seen, *(round(100 * figure) for figure in (start, lost, end)))
    return Summary(
        judgements=tuple(judged.values()),
        start=start,
        end=end,
        lost=lost,
        luck=end - start + lost,
        turning_points=turning_points,
        text=sentences(in_words(reason, lang) for reason in story),
    )


def _swings(
    seen: Transcript, judged: dict[int, Judgement], chance: float
) -> Iterator[tuple[int, float, Callable[[], Reason]]]:
    """Each change in the chance of winning, with its round, and a way to tell its cause."""
    possible = {each.view: each.chances.winning + each.loss for each in judged.values()}
    began = seen.start
    for index, (before, entry, after) in enumerate(seen.steps()):
        if _is_decided(before):
            return
        if (judgement := judged.get(index)) and judgement.loss:
            turn = (judgement.turn_number - 1) // len(before.scoreboard.active) + 1
            instead = judgement.reason.partition(":")[0]  # What to do, without the why.
            what = partial(Reason, "choice", turn=turn, instead=instead[0].lower() + instead[1:])
            chance -= judgement.loss
            yield after.round_number, -judgement.loss, what
        if _reveals(before, entry, after):
            now = possible[after] if after in possible else chances(after).winning
            yield (
                after.round_number,
                now - chance,
                partial(_what_happened, began, before, entry, after),
            )
            chance, began = now, after


def _reveals(before: View, entry: Move | Withdrawal, after: View) -> bool:
    """Whether the seat learns something: a card that it draws, a whole turn, a deal or a result."""
    if before.to_move == before.seat and after.phase in (Phase.DRAW, Phase.PLAY):
        return isinstance(entry, Draw | Deal)
    return isinstance(entry, Discard | Deal | Withdrawal)


def _is_decided(view: View) -> bool:
    return view.is_over or view.seat not in view.scoreboard.active


def _what_happened(began: View, before: View, entry: Move | Withdrawal, after: View) -> Reason:
    """For an entry that ends a stretch of the match, which began at that view."""
    seat, mover, board = after.seat, before.to_move, after.scoreboard
    assert seat is not None
    actor = entry.seat if isinstance(entry, Withdrawal) else mover
    side = side_of(seat, after.rules)
    who = "you" if actor == seat else "partner" if actor in side else "rival"
    if isinstance(entry, Withdrawal):
        return Reason(f"withdrew.{who}")
    if isinstance(entry, Deal):
        return Reason("dealt", hand=after.hand)
    if isinstance(entry, Draw):
        # Where any card would have done, this one did nothing.
        found, goal = outs(before), "close" if seat in before.opened else "open"
        is_out = after.drawn in found and sum(found.values()) < sum(before.unseen.values())
        return Reason(f"drew.{goal}" if is_out else "drew", card=after.drawn)
    if board.rounds_played > before.scoreboard.rounds_played:
        result = board.results[-1]
        if result.closer is None:
            return Reason("void")
        if who != "rival":
            paid = [result.points[each[0]] for each in board.sides if result.points[each[0]]]
            return Reason(f"closed.{who}", paid=Several("and", tuple(paid) or (0,)))
        is_flat = seat in result.unopened and after.rules.unopened_penalty
        return Reason("closed.unopened" if is_flat else "closed.rival", paid=result.points[seat])
    return Reason(f"turn.{who}", did=Several("and", tuple(_seen_of_turn(began, mover, after))))


def _seen_of_turn(began: View, mover: int, after: View) -> Iterator[Reason]:
    if mover in after.opened and mover not in began.opened:
        yield Reason("opened")
    had_drawn = began.to_move == mover and began.phase is Phase.PLAY
    if (count := after.hand_sizes[mover]) < began.hand_sizes[mover] - had_drawn:
        yield Reason("went_down.1" if count == 1 else "went_down", count=count)
    is_on_offer = Take() in after.legal_moves()
    yield Reason("discarded.on_offer" if is_on_offer else "discarded", card=after.pile[-1])


def _story(seen: Transcript, start: int, lost: int, end: int) -> Iterator[Reason]:
    """The figures are whole percentages. Luck is what is left of those, so that they add up."""
    view, seat = seen.view, seen.seat
    assert seat is not None
    ending = "now" if not _is_decided(view) else "won" if end else "lost"
    if ending == "won" and view.winners != side_of(seat, view.rules):
        ending = "shared"
    yield Reason(f"summary.{ending}", start=start, end=end)
    luck = end - start + lost
    fortune = Reason("luck.good" if luck >= 0 else "luck.bad", luck=abs(luck))
    yield Reason("summary.choices", lost=lost, luck=fortune)
    if ending == "lost":
        yield from _cause_of_defeat(seen, seat)


def _cause_of_defeat(seen: Transcript, seat: int) -> Iterator[Reason]:
    rules, board = seen.view.rules, seen.view.scoreboard
    results = board.results[len(seen.start.scoreboard.results) :]
    paid = sum(result.points[seat] for result in results)
    unopened = sum(result.points[seat] for result in results if seat in result.unopened)
    # S6: a side that is still in has lost on the rounds closed, whatever it paid.
    is_on_points = rules.rounds_to_win is None or seat not in board.active
    if any(Withdrawal(each) in seen.moves for each in side_of(seat, rules)):
        yield Reason("summary.withdrew")
    elif is_on_points and rules.unopened_penalty and 2 * unopened > paid:
        yield Reason("summary.unopened", unopened=unopened, paid=paid)
