"""Could the seat to move make this move, if its hand is face down?

The usual rules judge the most helpful hand that it could have, so no move that some hand allows is
refused. For a take, lay, add or swap, that hand has every unseen card, but only its true size: more
cards to choose from never make a dead end. For a discard, other cards can only get in the way (T7).
"""

from scala40._kernel.rules.cards import Card, first, has, listed
from scala40._kernel.rules.counting import unseen_cards
from scala40._kernel.rules.hand import Hand, hand_of
from scala40._kernel.rules.moves import DEAL, DISCARD, DRAW, TAKE, Move
from scala40._kernel.rules.round import DRAWING, PLAYING, Round
from scala40._kernel.rules.seen import replaced
from scala40._kernel.rules.turn import Turn
from scala40._kernel.rules.verdict import (
    Refusal,
    dead_end,
    too_low,
    why_no_candidate,
    why_not_discard,
    why_not_take,
)


def why_not_hidden(round: Round, viewer: int, move: Move) -> Refusal | None:
    """For a round as this seat, or `NOBODY`, sees it, while another is to move."""
    if move.kind == DRAW or move.kind == DEAL:
        return round.why_not(move)
    if refusal := round.why_not_now(DRAWING if move.kind == TAKE else PLAYING):
        return refusal
    known, size = round.seen.known[round.seat], round.turn.hand.size
    unseen, shown = unseen_cards(round, viewer), move.cards & ~known.cards
    if not unseen.has_all(shown):
        return Refusal("no_copy_left", card=first(shown & ~unseen.cards))
    if shown.bit_count() > size - known.size:
        return Refusal("too_few_hidden", count=size - known.size, needed=shown.bit_count())
    if known.size == size:
        return _holding(round, known).why_not(move)
    turn = round.turn.holding(known.joined(unseen).with_size(size))
    if move.kind == DISCARD:
        return _why_not_discard(turn, known, unseen, move.card)
    if move.kind == TAKE:
        top = round.piles.top()
        may_close = turn.may_take() and _may_close(turn.after_take(top))
        return None if may_close else why_not_take(turn, top)
    if refusal := why_no_candidate(turn, move):
        return refusal
    turn = turn.after(move)
    return None if _may_close(turn) else dead_end(turn)


def after_hidden(round: Round, move: Move) -> Round:
    """After a move that is not ruled out. Its cards are turned face up as they are played."""
    shown = hand_of(bytes(listed(move.cards))).with_size(round.turn.hand.size)
    return _holding(round, shown).after(move)


def _holding(round: Round, hand: Hand) -> Round:
    return round.with_cards(replaced(round.hands, round.seat, hand), round.piles)


def _may_close(turn: Turn) -> bool:
    """Closing without opening takes every card of a hand, so a larger hand proves nothing."""
    may = turn.options.close_without_opening and turn.keep == 1
    return may and not turn.opened and turn.spare() >= 0


def _why_not_discard(turn: Turn, known: Hand, unseen: Hand, card: Card) -> Refusal | None:
    if has(turn.discardable(), card):
        return None  # Nothing could get in its way, which is the usual case.
    if turn.unmet_duty() == "opening_too_low":
        # The best opening among all the unseen cards is slow to find, and would tell nothing.
        return too_low(turn, turn.points_laid + turn.points_needed())
    size = turn.hand.size
    if not known.has(card):
        known, unseen = known.plus(card), unseen.minus(card)
    if card == turn.taken and unseen.has(card) and known.size < size:
        known, unseen = known.plus(card), unseen.minus(card)  # A second copy frees the first.
    if refusal := why_not_discard(turn.holding(known.with_size(size)), card):
        return refusal
    # The rest of the hand must be cards that are held back as well.
    missing = size - known.size
    for other in listed(unseen.cards):
        ban = why_not_discard(turn.holding(known.plus(other).with_size(size)), card)
        refusal, missing = ban or refusal, missing - (0 if ban else unseen.copies(other))
    return refusal if missing > 0 else None
