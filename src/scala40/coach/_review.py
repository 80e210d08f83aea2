"""Judging the moves that were played."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Set

from scala40 import (
    JOKER,
    Discard,
    Draw,
    IllegalMoveError,
    Lang,
    Move,
    Phase,
    Record,
    Take,
    View,
)
from scala40._values.errors import check_type, words_of, wrong_type
from scala40._values.moves import as_move
from scala40._values.seats import check_seat
from scala40.bots._questions import check_to_move
from scala40.coach._chances import chances_after, evaluator_of, followed
from scala40.coach._judgement import Chances, Grade, Judgement
from scala40.coach._reasons import reasons
from scala40.coach._sentences import Reason, say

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
    >>> game = Game.from_position(["5H 6H 7H 2C", "KS 4D"], opened=[0, 1], drawn=True)
    >>> judge(game.view(0), ["discard 6H"]).best
    (Lay('5H 6H 7H'), Discard('2C'))
    """
    words_of(lang)
    check_to_move(view)
    played = _decision(view, moves)
    start = evaluator_of(view)
    ours, experts = followed(start, Take()) if played == (Take(),) else played, followed(start)
    reached, possible = chances_after(start, ours), chances_after(start, experts)
    loss = possible.winning - reached.winning
    if reached.closing < possible.closing == 1:  # The expert never puts off closing.
        loss = max(loss, _LEAST_LOSSES[0])
    grade = _GRADES[bisect_right(_LEAST_LOSSES, loss)]
    if grade == "best":
        best, loss, why = played, 0.0, [Reason("judged.best")]
    else:
        best = experts[:1] if played in ((Draw(),), (Take(),)) else experts
        why = [_verdict(grade, reached, possible), *_difference(view, ours, experts)]
    return Judgement(
        played=played,
        best=best,
        loss=loss,
        grade=grade,
        reason=say(why, lang),
        chances=reached,
        round_number=view.round_number,
        turn_number=view.turn.number,
    )


def review(
    record: Record,
    seat: int,
    lang: Lang = "en",
    *,
    progress: Callable[[int, int], object] | None = None,
) -> tuple[Judgement, ...]:
    """Judge, in order, each decision of the ``record`` in which this ``seat`` had a choice.

    A turn has up to two: whether to draw or take, and what to play and discard. The second is
    left out while the turn is unfinished. The reasons are in the language ``lang``. After each
    decision, ``progress`` is called with the number that have been judged and their total.
    `scala40.svg.render` draws the result as a graph.

    It raises `PositionError` for a seat that the match does not have, and `NotationError` for an
    unknown language.
    """
    seat = check_seat(seat, check_type("record", record, Record).game.players)
    words_of(lang)
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "callable or None", progress)
    decisions, judgements = list(_decisions(record, seat)), []
    for view, moves in decisions:
        judgements.append(judge(view, moves, lang))
        if progress is not None:
            progress(len(judgements), len(decisions))
    return tuple(judgements)


def _decisions(record: Record, seat: int) -> Iterator[tuple[View, tuple[Move, ...]]]:
    for turn in record.turns():
        if turn.seat != seat:
            continue
        game, moves = turn.before, turn.moves
        if moves and game.phase is Phase.DRAW:
            if len(game.legal_moves()) > 1:
                yield game.view(seat), moves[:1]
            game, moves = game.play(moves[0]), moves[1:]
        if moves and isinstance(moves[-1], Discard) and _had_choice(game.view(seat), moves):
            yield game.view(seat), moves


def _had_choice(view: View, moves: tuple[Move, ...]) -> bool:
    if len(view.legal_moves()) > 1:
        return True
    return len(moves) > 1 and _had_choice(view.after(moves[0]), moves[1:])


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


def _verdict(grade: Grade, reached: Chances, possible: Chances) -> Reason:
    if grade == "good":
        return Reason("judged.good")
    left, could = round(100 * reached.winning), round(100 * possible.winning)
    return Reason("judged.worse", left=left, could=could)


def _difference(view: View, ours: tuple[Move, ...], experts: tuple[Move, ...]) -> Iterator[Reason]:
    """The reason for the first of the expert's moves that the player left out."""
    if ours[-1] == Discard(JOKER) != experts[-1]:
        yield Reason("threw.joker")
    yield Reason("judged.instead")
    at = next((at for at, move in enumerate(experts) if move not in ours), None)
    if at is None:  # The player made all of the expert's moves, and more.
        at = next(at for at, move in enumerate(experts) if move != ours[at])
    for move in experts[:at]:
        view = view.after(move)
    yield from reasons(view, experts[at:], best=True)
