"""T6: can the turn still be finished?

Trying every move would take seconds on a crowded table, so the search follows only moves
that advance an unmet duty. These facts make that exact:

- No move makes a hand larger, so a duty is best met with as few cards as possible.
- Once the side has opened, a meld of three does whatever a longer one would.
- A swap owes a joker for the one place that it makes, so it never helps with T5c.
- The taken card needs at most one joker, so at most one swap is made for its sake.
"""

from collections.abc import Iterator
from typing import TypeAlias

from scala40._basics.cards import JOKER, Card
from scala40._melds.finding import MELDS_OF, meldable, trios_with
from scala40._melds.hand import (
    JOKER_SHIFT,
    NO_JOKERS,
    ONE,
    ONE_JOKER,
    ONE_SUIT,
    SUIT_WIDTH,
    Hand,
    Mask,
    held,
    size,
    unpack,
)
from scala40._melds.memo import Memo
from scala40._melds.moves import Add, Lay, Swap
from scala40._melds.packing import (
    Packing,
    best_packing,
    can_reach,
    can_reach_among,
    has_pairs,
    pairs_with,
    useful_part,
    whole_packing,
    worth,
)
from scala40._melds.shapes import HIGH_ACE, LOW_ACE, card_at
from scala40._referee import candidates
from scala40._referee.turn import Table, TurnState, after_lay, after_move, after_take

#: A way to play the taken card: the hand that is left, the jokers that are then owed, the places
#: for a joker that the table then has, and the meld that the card is added to.
_Way: TypeAlias = tuple[Hand, int, int, int | None]

_SUIT_AND_JOKER = (*(ONE_SUIT << SUIT_WIDTH * suit | ONE_JOKER for suit in range(4)), ONE_JOKER)


def can_finish(turn: TurnState, hand: Hand) -> bool:
    """Whether some further moves meet every duty."""
    card = turn.card_owed
    if card is None:
        if turn.opened:
            return _can_pay_jokers(turn, hand, turn.jokers_owed, turn.table.joker_places)
        return can_open(turn, hand) if turn.must_open else size(hand) >= turn.keep
    if not turn.opened:
        return _can_open_with(turn, hand, card)
    for rest, owed, places, _ in _ways_to_play(turn, hand, card):
        if _can_pay_jokers(turn, rest, owed, places):
            return True
    return False


def opening_lays(turn: TurnState, hand: Hand) -> tuple[Lay, ...]:
    """For a side that has not opened: the lays after which the turn can be finished."""
    usable = for_opening(turn, hand)
    cards = meldable(usable)
    if not cards or not (turn.has_duty or can_open(turn, hand)):
        return ()
    melds, needed, spare = MELDS_OF[cards], turn.points_needed, size(hand) - turn.keep
    card = turn.card_owed
    wanted = 0 if card is None else ONE[card._code]
    has_other_ways = turn.rules.close_without_opening or (wanted and _joker_prices(turn, hand))
    legal = []
    for lay in candidates.LAYS[cards]:
        meld = lay.meld
        rest, unplayed = usable - meld._mask, wanted & ~meld._mask
        if can_reach_among(melds, rest, needed - meld.points, spare - meld._size, unplayed) or (
            # The new meld's own joker may be freed for the taken card.
            (has_other_ways or (unplayed and meld._frees & held(hand)))
            and can_finish(*after_lay(turn, hand, meld))
        ):
            legal.append(lay)
    return tuple(legal)


def without_dead_ends(
    turn: TurnState, hand: Hand, moves: tuple[Lay | Add | Swap, ...]
) -> tuple[Lay | Add | Swap, ...]:
    """For a side that has opened: those of the moves after which the turn can be finished.

    Most need no search: they play the taken card, or keep clear of one way to play it.
    """
    card, spare = turn.card_owed, size(hand) - turn.keep
    wanted, rest, busy = 0, hand, None
    if card is not None:
        wanted = ONE[card._code]
        rest, _, _, busy = next(_ways_without_swap(turn, hand, card), (0, 0, 0, None))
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


def can_finish_after_take(turn: TurnState, hand: Hand, card: Card) -> bool:
    """`can_finish`, which most cards on the pile pass or fail at a glance."""
    if turn.rules.must_play_taken:
        bit, table = ONE[card._code], turn.table
        if turn.opened and table.fits & bit:
            return size(hand) >= turn.keep
        cards = held(hand) | bit
        if not (
            trios_with(card, cards)
            or (cards & table.frees and (turn.opened or trios_with(card, cards | ONE_JOKER)))
            or (turn.opened and cards & table.fits & _SUIT_AND_JOKER[card._code // 13])
        ):
            return False
    return can_finish(*after_take(turn, hand, card))


def can_open(turn: TurnState, hand: Hand) -> bool:
    """T5a, whatever becomes of the taken card."""
    return opens(turn, hand) or closing_melds(turn, hand, None) is not None


def opens(turn: TurnState, hand: Hand) -> bool:
    """Whether the hand holds the points that are still needed."""
    return can_reach(for_opening(turn, hand), turn.points_needed, size(hand) - turn.keep)


def most_points(turn: TurnState, hand: Hand) -> int:
    """The most that an opening can still come to."""
    melds = best_packing(for_opening(turn, hand), size(hand) - turn.keep)
    return turn.points_laid + worth(melds)


def can_play_taken(turn: TurnState, hand: Hand, card: Card) -> bool:
    """T5b for a side that has opened, whatever becomes of the jokers owed."""
    return any(size(rest) >= turn.keep for rest, *_ in _ways_to_play(turn, hand, card))


def closing_melds(turn: TurnState, hand: Hand, card: Card | None) -> Packing | None:
    """With `close_without_opening`: melds that leave one card, and hold the given one."""
    if not turn.rules.close_without_opening or turn.keep > 1:
        return None
    useless = hand - useful_part(for_opening(turn, hand))
    if size(useless) > 1:
        return None
    for last in unpack(useless or held(hand)):
        rest = hand - ONE[last._code]
        if card is None or held(rest) & ONE[card._code]:
            melds = whole_packing(rest)
            if melds is not None:
                return melds
    return None


def for_opening(turn: TurnState, hand: Hand) -> Hand:
    """The cards that may be laid before the side has opened."""
    return hand if turn.rules.jokers_in_opening else hand & NO_JOKERS


def _can_open_with(turn: TurnState, hand: Hand, card: Card) -> bool:
    """T5a and T5b together: the card is laid in the opening, or after it with a joker."""
    needed, spare = turn.points_needed, size(hand) - turn.keep
    if can_reach(for_opening(turn, hand), needed, spare, ONE[card._code]):
        return True
    for price in _joker_prices(turn, hand):
        for pair in pairs_with(card, hand - price):
            if can_reach(for_opening(turn, hand - price - pair), needed, spare - 3):
                return True
    return closing_melds(turn, hand, card) is not None


def _joker_prices(turn: TurnState, hand: Hand) -> list[Hand]:
    """What a joker that cannot be in the opening costs: itself, or the card that frees one."""
    prices = [ONE_JOKER] if hand != for_opening(turn, hand) else []
    freeing = turn.table.frees & held(hand)
    if freeing and turn.swaps_once_opened and turn.rules.joker_swap != "set_aside":
        prices += [ONE[card._code] for card in unpack(freeing)]
    return prices


def _can_pay_jokers(turn: TurnState, hand: Hand, owed: int, places: int) -> bool:
    """T5c and T5d: each joker owed goes on a meld that has room, or else with two cards."""
    spare = size(hand) - turn.keep
    if owed <= 0:
        return spare >= 0
    pairs = max(owed - places, 0)
    return owed <= hand >> JOKER_SHIFT and owed + 2 * pairs <= spare and has_pairs(hand, pairs)


def _ways_to_play(turn: TurnState, hand: Hand, card: Card) -> Iterator[_Way]:
    yield from _ways_without_swap(turn, hand, card)
    if turn.table.frees & held(hand) and turn.swaps_once_opened:
        for swap in candidates.swaps(turn.table, held(hand)):
            swapped, rest = after_move(turn, hand, swap)
            if swapped.taken is None:
                yield rest, swapped.jokers_owed, swapped.table.joker_places, swap.target
            else:
                yield from _ways_without_swap(swapped, rest, card)


def _ways_without_swap(turn: TurnState, hand: Hand, card: Card) -> Iterator[_Way]:
    cards, bit = held(hand), ONE[card._code]
    owed, places = turn.jokers_owed, turn.table.joker_places
    if not cards & bit:
        return
    if turn.was_opened:
        if card is not JOKER:
            yield from _ways_to_add(turn.table, hand, card, owed)
        elif places:
            target = next(t for t, meld in enumerate(turn.table.melds) if meld._fits & bit)
            yield hand - bit, owed, places - 1, target
            return  # A new meld would cost more cards.
    for meld in trios_with(card, cards):
        if meld._mask < ONE_JOKER:
            yield hand - meld._mask, owed, places + 1, None
        else:
            yield hand - meld._mask, owed - (card is not JOKER), places, None


def _ways_to_add(table: Table, hand: Hand, card: Card, owed: int) -> Iterator[_Way]:
    """Add a real card: to a set, or to a run with the cards between, one of them a joker."""
    bit, places = ONE[card._code], table.joker_places
    hand -= bit
    cards = held(hand)
    for target, meld in enumerate(table.melds):
        if meld._suit is None:
            if meld._fits & bit:
                yield hand, owed, places - (meld._fits >= ONE_JOKER), target
        elif meld._suit is card.suit and not meld._mask & bit:
            for between in _BETWEEN[meld._start, meld._size, card._code]:
                missing = between & ~cards
                if not missing:
                    yield hand - between, owed, places, target
                if meld._fits & cards >= ONE_JOKER and (missing or owed):
                    for gap in (ONE[other._code] for other in unpack(missing or between)):
                        if missing in (0, gap):
                            yield hand - between + gap - ONE_JOKER, owed - 1, places - 1, target


def _between(key: tuple[int, int, int]) -> tuple[Mask, ...]:
    """The cards between a run and a card of its suit, for each end that leads to the card."""
    start, length, code = key
    suit, rank = divmod(code, 13)
    ways = []
    for place in (LOW_ACE, HIGH_ACE) if rank == 0 else (rank + 1,):
        if not start <= place < start + length:
            places = range(place + 1, start) if place < start else range(start + length, place)
            ways.append(sum(ONE[card_at(suit, between)] for between in places))
    return tuple(ways)


_BETWEEN = Memo(_between, 4096)
