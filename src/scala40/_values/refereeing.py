"""The kernel's verdicts as errors, for a game and a view alike."""

from types import EllipsisType

from scala40._kernel.rules import moves as kernel
from scala40._kernel.rules.hidden_hand import why_not_hidden
from scala40._kernel.rules.round import Round
from scala40._kernel.rules.verdict import Refusal
from scala40._values.errors import IllegalMoveError, about, as_int, reissued
from scala40._values.kernel_facts import details_of
from scala40._values.kernel_moves import kernel_move
from scala40._values.moves import Move


def judged(round: Round, move: Move | str, seat: int | EllipsisType | None) -> kernel.Move:
    """The kernel's move, if it is legal. A seat of ``...`` is whoever is to move."""
    step = kernel_move(move)
    if seat is not ...:
        check_sender(round, seat)
    if refusal := round.why_not(step):
        refuse(refusal, _topic(round, step))
    return step


def judged_face_down(round: Round, move: Move, viewer: int) -> kernel.Move:
    """The same for a mover whose hand the viewer cannot see, unless the move is ruled out."""
    step = kernel_move(move)
    if error := refusal_of(round, step, viewer):
        raise error
    return step


def refusal_of(round: Round, step: kernel.Move, viewer: int | None) -> IllegalMoveError | None:
    """Why the mover may not make this move. Name a ``viewer`` who cannot see the mover's hand."""
    refusal = round.why_not(step) if viewer is None else why_not_hidden(round, viewer, step)
    if refusal is None:
        return None
    mover = {} if viewer is None else {"mover": round.seat}
    return about(
        _topic(round, step), IllegalMoveError(refusal.code, **details_of(refusal), **mover)
    )


def _topic(round: Round, step: kernel.Move) -> str | None:
    """A duty that bars a discard is still to be met. One that bars another move could not be."""
    if step.kind == kernel.TAKE:
        return "take" if round.turn.opened else "take_to_open"
    return None if step.kind == kernel.DISCARD else "play"


def why_not(
    round: Round, move: Move | str, seat: int | EllipsisType | None
) -> IllegalMoveError | None:
    try:
        judged(round, move, seat)
    except IllegalMoveError as error:
        # A new error, since the frames of a traceback would lead back to the whole game.
        return reissued(error, IllegalMoveError(error.code, **error.details))
    return None


def check_sender(round: Round, seat: int | None) -> None:
    """Refuse a spectator, and any seat but the one to move."""
    refuse(round.why_not_from(seat is not None and as_int("seat", seat) == round.seat))


def check_leaver(round: Round, leaver: int, sender: int | None) -> None:
    """Refuse a withdrawal that somebody else has sent. It needs no turn (E4)."""
    refuse(round.why_not_from(is_mover=True))
    if sender is None or as_int("seat", sender) != leaver:
        raise IllegalMoveError("not_your_seat", seat=leaver)


def check_phase(round: Round, phase: int) -> None:
    refuse(round.why_not_now(phase))


def refuse(refusal: Refusal | None, topic: str | None = None) -> None:
    """Raise the refusal, if there is one."""
    if refusal is not None:
        raise about(topic, IllegalMoveError(refusal.code, **details_of(refusal)))
