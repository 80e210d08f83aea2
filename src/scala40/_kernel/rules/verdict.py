"""Which moves of a turn are legal, and why any other is refused."""

from typing import Final, final

from scala40._kernel.rules.candidates import candidates
from scala40._kernel.rules.cards import JOKER, Card, first, has
from scala40._kernel.rules.finishing import (
    can_finish,
    can_open,
    can_play_taken,
    leaves_no_duty,
    most_points,
    opening_melds,
)
from scala40._kernel.rules.melds import NO_END, Meld
from scala40._kernel.rules.moves import ADD, LAYS, THE_DRAW, THE_TAKE, Move, discards
from scala40._kernel.rules.options import Options
from scala40._kernel.rules.turn import Turn


@final
class Refusal:
    """The code of an error, and its facts. Cards, melds and ends are the kernel's own."""

    def __init__(self, code: str, **facts: object) -> None:
        self.code: Final = code
        self.facts: Final = facts


def legal_draws(turn: Turn, top: Card) -> list[Move]:
    """The legal moves at the start of a turn, with this card on the pile."""
    can_take = turn.may_take() and can_finish(turn.after_take(top))
    return [THE_DRAW, THE_TAKE] if can_take else [THE_DRAW]


def legal_plays(turn: Turn) -> list[Move]:
    """The legal moves after the draw: the candidates that are no dead end, and the discards."""
    moves: list[Move] = []
    if not (turn.opened or turn.owes_taken() or turn.options.close_without_opening):
        # Only the opening's points decide, so one search answers for every meld.
        moves = [LAYS[meld] for meld in opening_melds(turn)]
    elif turn.opened or turn.must_open() or can_open(turn):
        # The test only saves time: a hand that cannot open has no candidate worth trying.
        for move in candidates(turn):
            if leaves_no_duty(turn, move) or can_finish(turn.after(move)):
                moves.append(move)
    ends = discards(turn.discardable())
    return moves + ends if moves else ends


def why_not_take(turn: Turn, top: Card) -> Refusal | None:
    return dead_end(turn.after_take(top)) if turn.may_take() else Refusal("not_opened")


def why_not_play(turn: Turn, move: Move) -> Refusal | None:
    """For a lay, an add or a swap."""
    refusal = why_no_candidate(turn, move)
    return refusal if refusal or leaves_no_duty(turn, move) else dead_end(turn.after(move))


def why_not_discard(turn: Turn, card: Card) -> Refusal | None:
    if has(turn.discardable(), card):
        return None
    if not turn.hand.has(card):
        return Refusal("card_not_in_hand", card=card)
    if duty := turn.unmet_duty():
        return _unmet(duty, turn)
    if not has(turn.discardable_beside(turn.table.fits, bans=1), card):
        return Refusal("discard_just_taken", card=card)
    if not has(turn.discardable_beside(turn.table.fits, bans=2), card):
        return Refusal("discard_playable", card=card)
    return Refusal("discard_joker", card=card)


def why_not_open(turn: Turn, lays: list[Move]) -> Refusal | None:
    """For lays that are made one after the other, and must meet the duty to open (T5a)."""
    after = turn
    for lay in lays:
        if refusal := why_no_candidate(after, lay):
            return refusal
        after = after.after(lay)
    if after.unmet_duty() == "opening_too_low" and after.spare() >= 0:
        return too_low(after, most_points(turn))
    return dead_end(after)


def why_no_candidate(turn: Turn, move: Move) -> Refusal | None:
    if not turn.hand.has_all(move.cards):
        return Refusal("card_not_in_hand", card=first(move.cards & ~turn.hand.cards))
    if move.meld is not None:
        if move.cards & ~turn.layable():
            return Refusal("joker_in_opening")
        return why_not_on_table(turn.options, move.meld)
    if move.target >= len(turn.table.melds):
        return Refusal("no_such_meld", target=move.target)
    if not turn.opened:
        return Refusal("not_opened")
    if not turn.adds_once_opened():
        return Refusal("opened_this_turn")
    meld = turn.table.melds[move.target]
    if move.kind == ADD:
        return why_not_add(meld, move.card, move.end)
    if not turn.options.swaps:
        return Refusal("swap_forbidden")
    if has(meld.frees & ~turn.options.freeing(meld), move.card):
        return Refusal("set_not_full", card=move.card, meld=meld)
    return why_not_swap(meld, move.card)


def why_not_on_table(options: Options, meld: Meld) -> Refusal | None:
    return Refusal("joker_not_named", meld=meld) if options.lacks_name(meld) else None


def why_not_add(meld: Meld, card: Card, end: int) -> Refusal | None:
    if not meld.takes(card, end):
        return Refusal("does_not_fit", card=card, meld=meld, end=end)
    if end == NO_END and meld.needs_end(card):
        return Refusal("ambiguous_end", card=card, meld=meld)
    return None


def why_not_swap(meld: Meld, card: Card) -> Refusal | None:
    return None if has(meld.frees, card) else Refusal("does_not_free_joker", card=card, meld=meld)


def dead_end(turn: Turn) -> Refusal | None:
    """T6. The refusal names the first duty that, with those above it, can no longer be met."""
    if can_finish(turn):
        return None
    if turn.spare() < 0:
        return Refusal("too_early_to_close") if turn.hand.size else Refusal("must_keep_a_card")
    if not turn.opened:
        return _unmet("taken_card_unplayed" if can_open(turn) else "opening_too_low", turn)
    is_playable = can_play_taken(turn, and_pay_jokers=False)
    return _unmet("joker_unplayed" if is_playable else "taken_card_unplayed", turn)


def too_low(turn: Turn, reachable: int) -> Refusal:
    needed = turn.options.opening_points
    return Refusal("opening_too_low", needed=needed, reachable=reachable, laid=turn.points_laid)


def _unmet(duty: str, turn: Turn) -> Refusal:
    if duty == "opening_too_low":
        return too_low(turn, most_points(turn))
    if duty == "taken_card_unplayed":
        return Refusal("taken_card_unplayed", card=turn.taken)
    return Refusal("joker_unplayed", card=JOKER)
