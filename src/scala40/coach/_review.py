"""Judging the moves that were played."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Set

from scala40 import (
    Deal,
    Discard,
    Draw,
    IllegalMoveError,
    Lang,
    Move,
    Phase,
    PositionError,
    Record,
    Take,
    Transcript,
    View,
    Withdrawal,
)
from scala40._values.errors import about, as_int, words_of, wrong_type
from scala40._values.moves import as_move
from scala40._values.seats import check_seat
from scala40.bots._questions import check_to_move
from scala40.coach._chances import after_taking, chances_after, evaluator_of, followed
from scala40.coach._judgement import Grade, Judgement
from scala40.coach._questions import Outcome, Position
from scala40.coach._reasons import for_judgement
from scala40.coach._sentences import Reason, cards_of, say

_GRADES: tuple[Grade, ...] = ("best", "good", "inaccuracy", "mistake", "blunder")
# The least loss of each grade after the first. Below the smallest, the network cannot tell.
_LEAST_LOSSES = (0.0005, 0.01, 0.03, 0.08)


def judge(view: View, moves: Iterable[Move | str] | Move | str, lang: Lang = "en") -> Judgement:
    """Compare one decision of the seat whose ``view`` this is with the expert's.

    ``moves`` is a draw, a take, or the rest of a turn up to its discard. It may be one English
    text. A take alone is judged as if the expert played the rest of the turn. The reason is in
    the language ``lang``.

    It raises `IllegalMoveError` for an illegal move, for a seat that is not to move, and for
    moves that are not one whole decision (``not_one_decision``). An unknown language raises
    `NotationError`.

    >>> from scala40 import Game
    >>> from scala40.coach import judge
    >>> game = Game.from_position(["5H 6H 7H 2C", "KS 4D"], opened=[0, 1], drawn=True)
    >>> judge(game.view(0), ["discard 6H"]).best
    (Lay('5H 6H 7H'), Discard('2C'))
    """
    words_of(lang)
    check_to_move(view)
    played = _decision(view, moves)
    start = evaluator_of(view)
    ours, experts = after_taking(start) if played == (Take(),) else played, followed(start)
    reached, possible = chances_after(start, ours), chances_after(start, experts)
    loss = possible.winning - reached.winning
    if reached.closing < possible.closing == 1:  # The expert never puts off closing.
        loss = max(loss, _LEAST_LOSSES[0])
    grade = _GRADES[bisect_right(_LEAST_LOSSES, loss)]
    if grade == "best":
        best, loss, why = played, 0.0, [Reason("best")]
    else:
        best = experts[:1] if played in ((Draw(),), (Take(),)) else experts
        at = Position(start)
        why = for_judgement(Outcome(at, experts), Outcome(at, ours), is_good=grade == "good")
    return Judgement(
        view=view,
        played=played,
        best=best,
        loss=loss,
        grade=grade,
        label=words_of(lang).coach[f"grade.{grade}"],
        reason=say(why, lang),
        cards=cards_of(why),
        chances=reached,
        round_number=view.round_number,
        turn_number=view.turn.number,
    )


def review(
    record: Record | Transcript,
    seat: int | None = None,
    lang: Lang = "en",
    *,
    progress: Callable[[int, int], object] | None = None,
) -> tuple[Judgement, ...]:
    """Judge, in order, each decision of the ``record`` in which this ``seat`` had a choice.

    A `Transcript` will do for the record, and needs no seat. A turn has up to two decisions:
    whether to draw or take, and what to play and discard. The second is left out while the turn
    is unfinished. The reasons are in the language ``lang``. After each decision, ``progress`` is
    called with the number that have been judged and their total. `scala40.svg.render` draws the
    result as a graph.

    It raises `PositionError` for a seat that the match or the transcript does not have,
    `IllegalMoveError` for an onlooker's transcript, and `NotationError` for an unknown language.
    """
    return tuple(judgements_of(seen_by(record, seat), lang, progress).values())


def seen_by(record: Record | Transcript, seat: int | None) -> Transcript:
    if isinstance(record, Record):
        return record.transcript(check_seat(as_int("seat", seat), record.start.players))
    if not isinstance(record, Transcript):
        raise wrong_type("record", "a Record or a Transcript", record)
    if record.seat is None:
        raise about("onlooker", IllegalMoveError("not_your_turn", to_move=record.start.to_move))
    if seat is not None and check_seat(seat, record.start.players) != record.seat:
        raise PositionError("not_this_seat", seat=record.seat)
    return record


def judgements_of(
    seen: Transcript, lang: Lang, progress: Callable[[int, int], object] | None
) -> dict[int, Judgement]:
    """Each judgement, by the index of the entry that ends its decision."""
    words_of(lang)
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "callable or None", progress)
    decisions, judgements = list(_decisions(seen)), {}
    for index, view, moves in decisions:
        judgements[index] = judge(view, moves, lang)
        if progress is not None:
            progress(len(judgements), len(decisions))
    return judgements


def _decisions(seen: Transcript) -> Iterator[tuple[int, View, tuple[Move, ...]]]:
    steps: list[tuple[View, Move]] = []
    for index, (view, entry, _) in enumerate(seen.steps()):
        if isinstance(entry, Deal | Withdrawal) or view.to_move != seen.seat:
            steps = []
            continue
        steps.append((view, entry))
        if isinstance(entry, Draw | Take | Discard):
            views, moves = zip(*steps, strict=True)
            if any(len(each.legal_moves()) > 1 for each in views):
                yield index, views[0], moves
            steps = []


def _decision(view: View, moves: Iterable[Move | str] | Move | str) -> tuple[Move, ...]:
    """The moves, once they are known to be legal and to make one decision."""
    if isinstance(moves, Move | str):
        moves = view.parse_moves(moves) if isinstance(moves, str) else [moves]
    if isinstance(moves, bytes | Set | Mapping) or not isinstance(moves, Iterable):
        raise wrong_type("moves", "a move or a list of moves", moves)
    played: list[Move] = []
    is_whole = False
    for move in map(as_move, moves):
        if is_whole:
            raise IllegalMoveError("not_one_decision")
        if refusal := view.why_not(move):
            raise refusal
        played.append(move)
        is_whole = isinstance(move, Draw | Discard) or view.phase is Phase.ROUND_OVER
        view = view if is_whole else view.after(move)
    if view.phase is Phase.ROUND_OVER or not (is_whole or played == [Take()]):
        raise IllegalMoveError("not_one_decision")
    return tuple(played)
