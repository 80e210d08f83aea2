"""The legal moves of a turn: the candidates, less the dead ends.

`can_finish` has the last word on each. The shortcuts here only spare it the plain cases.
"""

from scala40._melds.finding import MELDS_OF, meldable
from scala40._melds.packing import can_reach_among, might_reach
from scala40._referee import candidates
from scala40._referee.search import (
    can_finish,
    can_finish_after_take,
    closing_melds,
    for_opening,
    joker_prices,
)
from scala40._referee.taken import ways_without_swap
from scala40._referee.turn import TurnState, after_lay, after_move
from scala40._referee.verdict import discardable
from scala40._values.cards import Card
from scala40._values.hand import ONE, ONE_JOKER, Hand, Mask, held, size
from scala40._values.moves import DRAW, TAKE, Add, Lay, Move, Swap

_DRAW_ONLY = (DRAW,)
_DRAW_OR_TAKE = (DRAW, TAKE)


def legal_draws(turn: TurnState, hand: Hand, top: Card) -> tuple[Move, ...]:
    """The legal moves at the start of a turn, with this card on the pile."""
    if (turn.opened or turn.rules.take_to_open) and can_finish_after_take(turn, hand, top):
        return _DRAW_OR_TAKE
    return _DRAW_ONLY


def legal_plays(turn: TurnState, hand: Hand) -> tuple[Move, ...]:
    """The legal moves after the draw: lays, adds, swaps and discards."""
    cards = held(hand)
    discards = candidates.discards(discardable(turn, hand, cards))
    if not turn.opened:
        usable = for_opening(turn, hand)
        useful = meldable(usable)
        return _opening_lays(turn, hand, usable, useful) + discards if useful else discards
    useful, table = meldable(hand), turn.table
    moves: tuple[Lay | Add | Swap, ...] = candidates.LAYS[useful] if useful else ()
    if cards & table.fits and turn.adds_once_opened:
        moves += candidates.adds(table, cards)
    if cards & table.frees and turn.swaps_once_opened:
        moves += candidates.swaps(table, cards)
    if not moves:
        return discards
    # With no duty now or after a swap, and cards to spare, there is no dead end.
    no_duty = discards and turn.rules.joker_swap != "play"
    if no_duty and cards.bit_count() - turn.keep >= (useful.bit_count() or 1):
        return moves + discards
    return _without_dead_ends(turn, hand, moves) + discards


def _opening_lays(turn: TurnState, hand: Hand, usable: Hand, useful: Mask) -> tuple[Lay, ...]:
    """For a side that has not opened. ``useful`` has the usable cards that are in melds."""
    card, needed = turn.card_owed, turn.points_needed
    has_other_ways = (
        turn.rules.close_without_opening and closing_melds(turn, hand, card) is not None
    )
    if not has_other_ways and not might_reach(usable, useful, needed):
        return ()
    wanted = 0
    if card is not None:
        wanted = ONE[card._code]
        has_other_ways = has_other_ways or bool(joker_prices(turn, hand))
    melds, spare = MELDS_OF[useful], size(hand) - turn.keep
    natural = [meld for meld in melds if meld._mask < ONE_JOKER]
    legal = []
    for meld in melds:
        rest, unplayed = usable - meld._mask, 0 if meld._mask & wanted else wanted
        others = melds if rest >= ONE_JOKER else natural
        if meld.points >= needed and not unplayed:
            is_plain = meld._size <= spare
        else:
            is_plain = bool(others) and can_reach_among(
                others, rest, needed - meld.points, spare - meld._size, unplayed
            )
        # The new meld's own joker, too, may be freed for the taken card.
        if is_plain or (
            (has_other_ways or (unplayed and meld._frees & held(hand)))
            and can_finish(*after_lay(turn, hand, meld))
        ):
            legal.append(candidates.LAY[meld._codes])
    return tuple(legal)


def _without_dead_ends(
    turn: TurnState, hand: Hand, moves: tuple[Lay | Add | Swap, ...]
) -> tuple[Lay | Add | Swap, ...]:
    """For a side that has opened. A plain move plays the taken card, or leaves a way to."""
    card, spare = turn.card_owed, size(hand) - turn.keep
    wanted, rest, busy = 0, hand, None
    if card is not None:
        wanted = ONE[card._code]
        rest, _, _, busy = next(ways_without_swap(turn, hand, card), (0, 0, 0, None))
    in_use, spare_beside = ~held(rest), size(rest) - turn.keep
    swaps_owe = turn.rules.joker_swap == "play"
    legal = []
    for move in moves:
        if type(move) is Lay:
            cards, count = move.meld._mask, move.meld._size
            is_plain = (
                count <= spare if cards & wanted else count <= spare_beside and not cards & in_use
            )
        elif swaps_owe and type(move) is Swap:
            is_plain = False
        elif move.card is card:
            is_plain = spare > 0 and turn.was_opened
        else:
            is_plain = (
                spare_beside > 0 and move.target != busy and not ONE[move.card._code] & in_use
            )
        if (is_plain and not turn.jokers_owed) or can_finish(*after_move(turn, hand, move)):
            legal.append(move)
    return tuple(legal)
