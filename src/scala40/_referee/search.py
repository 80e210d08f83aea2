"""T6: can the turn still be finished?

Trying every move would take seconds on a crowded table, so the search follows only moves that
advance an unmet duty. That is exact, since no move makes a hand larger: a duty is best met
with as few cards as possible.
"""

from scala40._melds.finding import MELDS_OF, meldable, trios_with
from scala40._melds.packing import (
    Packing,
    best_packing,
    can_reach,
    can_reach_among,
    has_pairs,
    might_reach,
    pairs_with,
    useful_part,
    whole_packing,
    worth,
)
from scala40._referee.taken import is_one_step_away, ways_to_play
from scala40._referee.turn import TurnState
from scala40._values.cards import Card
from scala40._values.hand import (
    JOKER_SHIFT,
    NO_JOKERS,
    ONE,
    ONE_JOKER,
    Hand,
    held,
    size,
    unpack,
)


def can_finish(turn: TurnState, hand: Hand) -> bool:
    """Whether some further moves meet every duty."""
    if turn.taken is not None and turn.rules.must_play_taken:
        return _can_finish_playing(turn, hand, turn.taken)
    if turn.opened:
        return _can_pay_jokers(turn, hand, turn.jokers_owed, turn.table.joker_places)
    return can_open(turn, hand) if turn.must_open else size(hand) >= turn.keep


def can_finish_after_take(turn: TurnState, hand: Hand, card: Card) -> bool:
    """`can_finish`, were the card on the pile taken."""
    hand += ONE[card._code]
    if turn.rules.must_play_taken:
        return _can_finish_playing(turn, hand, card)
    return turn.opened or can_open(turn, hand)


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
    return any(size(rest) >= turn.keep for rest, *_ in ways_to_play(turn, hand, card))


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


def _can_finish_playing(turn: TurnState, hand: Hand, card: Card) -> bool:
    """`can_finish`, when this card must reach the table. Most pass or fail at a glance."""
    table, bit = turn.table, ONE[card._code]
    if turn.was_opened and table.fits & bit and not turn.jokers_owed and size(hand) > turn.keep:
        return True
    cards = held(hand)
    trios = trios_with(card, cards | ONE_JOKER if cards & table.frees else cards)
    if not trios and not (turn.was_opened and is_one_step_away(table, cards, card)):
        return False
    if not turn.opened:
        return _can_open_with(turn, hand, card)
    for rest, owed, places, _ in ways_to_play(turn, hand, card):
        if _can_pay_jokers(turn, rest, owed, places):
            return True
    return False


def _can_open_with(turn: TurnState, hand: Hand, card: Card) -> bool:
    """The card is laid with the opening, or after it with a joker that it could not use."""
    usable, needed = for_opening(turn, hand), turn.points_needed
    useful, bit = meldable(usable), ONE[card._code]
    if might_reach(usable, useful, needed):
        melds, spare = MELDS_OF[useful], size(hand) - turn.keep
        if useful & bit and can_reach_among(melds, usable, needed, spare, bit):
            return True
        for price in joker_prices(turn, hand):
            for pair in pairs_with(card, hand - price):
                if can_reach_among(
                    melds, for_opening(turn, hand - price - pair), needed, spare - 3, 0
                ):
                    return True
    return closing_melds(turn, hand, card) is not None


def joker_prices(turn: TurnState, hand: Hand) -> list[Hand]:
    """What a joker that cannot be in the opening costs: itself, or the card that frees one."""
    prices = [ONE_JOKER] if hand >= ONE_JOKER and not turn.rules.jokers_in_opening else []
    freeing = turn.table.frees & held(hand)
    if freeing and turn.swaps_once_opened and turn.rules.joker_swap != "set_aside":
        prices += [ONE[card._code] for card in unpack(freeing)]
    return prices


def _can_pay_jokers(turn: TurnState, hand: Hand, owed: int, places: int) -> bool:
    """T5c and T5d: each joker owed goes on a meld that has room, or else with two cards.

    A swap never helps, since it owes a joker for the one place that it makes.
    """
    spare = size(hand) - turn.keep
    if owed <= 0:
        return spare >= 0
    pairs = max(owed - places, 0)
    return owed <= hand >> JOKER_SHIFT and owed + 2 * pairs <= spare and has_pairs(hand, pairs)
