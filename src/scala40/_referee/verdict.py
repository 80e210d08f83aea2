"""The verdict on one move: the state after it, or why it is refused."""

from scala40._melds.packing import Packing
from scala40._referee import candidates
from scala40._referee.search import (
    can_finish,
    can_open,
    can_play_taken,
    most_points,
)
from scala40._referee.turn import TurnState, after_lay, after_move, after_take
from scala40._values.cards import JOKER, Card
from scala40._values.errors import IllegalMoveError, MeldError
from scala40._values.hand import (
    ONE,
    ONE_JOKER,
    Hand,
    Mask,
    copies,
    held,
    size,
    unpack,
)
from scala40._values.meld import Meld
from scala40._values.moves import Add, Lay, Swap

State = tuple[TurnState, Hand]


def unmet_duty(turn: TurnState, hand_size: int) -> str | None:
    """T5a to T5c: the code of the first duty that stands in the way of a discard."""
    if turn.must_open and not (turn.rules.close_without_opening and hand_size == 1):
        return "opening_too_low"
    if turn.card_owed is not None:
        return "taken_card_unplayed"
    return "joker_unplayed" if turn.jokers_owed else None


def discardable(turn: TurnState, hand: Hand, cards: Mask) -> Mask:
    """T5 and T7: those of the hand's cards that may be discarded now."""
    if turn.taken is not None or turn.points_laid or turn.jokers_owed:
        if unmet_duty(turn, size(hand)):
            return 0
        if turn.taken is not None:
            cards = not_just_taken(turn.taken, hand, cards)
    if turn.rules.discard_playable != "always" and holds_back_playable(turn):
        return cards & ~turn.table.fits or cards
    return cards


def holds_back_playable(turn: TurnState) -> bool:
    allowed = turn.rules.discard_playable
    return allowed != "always" and (allowed == "never" or not turn.opened)


def not_just_taken(taken: Card, hand: Hand, cards: Mask) -> Mask:
    return cards & ~ONE[taken._code] or cards if copies(hand, taken) == 1 else cards


def judge_take(turn: TurnState, hand: Hand, card: Card) -> State:
    """The state after taking this card from the pile, or `IllegalMoveError`."""
    if not turn.opened and not turn.rules.take_to_open:
        raise IllegalMoveError("not_opened")
    return _no_dead_end(*after_take(turn, hand, card))


def judge_play(turn: TurnState, hand: Hand, move: Lay | Add | Swap) -> State:
    """The state after this move, or `IllegalMoveError`."""
    if type(move) is Lay:
        _check_held(hand, move.meld._mask)
        _check_joker_in_opening(turn, move.meld)
    else:
        _check_held(hand, ONE[move.card._code])
        if move.target >= len(turn.table.melds):
            raise IllegalMoveError("no_such_meld", target=move.target)
        if not turn.opened:
            raise IllegalMoveError("not_opened")
        if not turn.adds_once_opened:
            raise IllegalMoveError("opened_this_turn")
        if type(move) is Swap and not turn.swaps_once_opened:
            raise IllegalMoveError("swap_forbidden")
    try:
        after = after_move(turn, hand, move)
    except MeldError as error:
        raise IllegalMoveError(error.code, **error.details) from None
    return _no_dead_end(*after)


def judge_opening(turn: TurnState, hand: Hand, melds: Packing) -> tuple[Lay, ...]:
    """The moves that lay these melds from the hand and leave the side opened, or an error."""
    lays = tuple(candidates.LAY[meld._codes] for meld in sorted(melds, key=_jokers_last))
    for lay in lays:
        _check_joker_in_opening(turn, lay.meld)
        turn, hand = after_lay(turn, hand, lay.meld)
    if not turn.opened and size(hand) >= turn.keep:
        points = turn.points_laid
        raise IllegalMoveError(
            "opening_too_low", needed=turn.rules.opening_points, reachable=points, laid=points
        )
    _no_dead_end(turn, hand)
    return lays


def _jokers_last(meld: Meld) -> bool:
    return meld._mask >= ONE_JOKER


def _check_joker_in_opening(turn: TurnState, meld: Meld) -> None:
    if meld._mask >= ONE_JOKER and not (turn.opened or turn.rules.jokers_in_opening):
        raise IllegalMoveError("joker_in_opening")


def judge_discard(turn: TurnState, hand: Hand, card: Card) -> Hand:
    """The hand after this discard, or `IllegalMoveError`."""
    cards, bit = held(hand), ONE[card._code]
    if discardable(turn, hand, cards) & bit:
        return hand - bit
    _check_held(hand, bit)
    if duty := unmet_duty(turn, size(hand)):
        raise _duty_refusal(duty, turn, hand)
    just_taken = card is turn.taken and not not_just_taken(card, hand, cards) & bit
    code = "discard_just_taken" if just_taken else "discard_playable"
    raise IllegalMoveError(code, card=str(card))


def _check_held(hand: Hand, cards: Mask) -> None:
    if missing := cards & ~held(hand):
        raise IllegalMoveError("card_not_in_hand", card=str(unpack(missing)[0]))


def _no_dead_end(turn: TurnState, hand: Hand) -> State:
    """T6. A refusal names the first duty that, with those above it, can no longer be met."""
    if can_finish(turn, hand):
        return turn, hand
    if size(hand) < turn.keep:
        raise IllegalMoveError("too_early_to_close" if hand else "must_keep_a_card")
    card = turn.card_owed
    if not turn.opened:
        duty = "taken_card_unplayed" if can_open(turn, hand) else "opening_too_low"
    elif card is not None and not can_play_taken(turn, hand, card):
        duty = "taken_card_unplayed"
    else:
        duty = "joker_unplayed"
    raise _duty_refusal(duty, turn, hand)


def _duty_refusal(duty: str, turn: TurnState, hand: Hand) -> IllegalMoveError:
    if duty == "opening_too_low":
        return IllegalMoveError(
            duty,
            needed=turn.rules.opening_points,
            reachable=most_points(turn, hand),
            laid=turn.points_laid,
        )
    return IllegalMoveError(duty, card=str(turn.taken if duty == "taken_card_unplayed" else JOKER))
