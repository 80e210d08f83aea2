"""T6: can the turn still be finished?

Trying every move would take seconds on a crowded table, so the search follows only moves
that advance an unmet duty. These facts make that exact:

- No move makes a hand larger, so a duty is best met with as few cards as possible.
- Once the side has opened, a meld of three does whatever a longer one would.
- A swap owes a joker for the one place that it makes, so it never helps with T5c.
- The taken card needs at most one joker, so at most one swap is made for its sake.
"""

from collections.abc import Iterator

from scala40._basics.cards import CARDS, JOKER, Card
from scala40._melds.finding import NEAR, PIECES, meldable, melds_in
from scala40._melds.hand import (
    JOKER_SHIFT,
    NO_JOKERS,
    ONE,
    ONE_JOKER,
    Hand,
    held,
    pack_codes,
    size,
    unpack,
)
from scala40._melds.meld import End, Meld
from scala40._melds.moves import Add
from scala40._melds.packing import (
    Packing,
    best_packing,
    has_pairs,
    melds_worth,
    useful_part,
    whole_packing,
    worth,
)
from scala40._melds.shapes import HIGH_ACE, LOW_ACE, card_at
from scala40._referee import candidates
from scala40._referee.turn import TurnState, after_lay, after_move

State = tuple[TurnState, Hand]


def can_finish(turn: TurnState, hand: Hand) -> bool:
    """Whether some further moves meet every duty."""
    if size(hand) < turn.keep:
        return False
    card = turn.card_owed
    if not turn.opened:
        if card is not None:
            return _can_open_with(turn, hand, card)
        return not turn.must_open or can_open(turn, hand)
    if card is None:
        return _can_pay_jokers(turn, hand)
    if turn.rules.joker_swap != "play":
        return can_play_taken(turn, hand, card)
    return any(_can_pay_jokers(*after) for after in _ways_to_play(turn, hand, card))


def can_open(turn: TurnState, hand: Hand) -> bool:
    """T5a, whatever becomes of the taken card."""
    return opens(turn, hand) or closing_melds(turn, hand, None) is not None


def opens(turn: TurnState, hand: Hand) -> bool:
    """Whether the hand holds the points that are still needed."""
    found = melds_worth(_for_opening(turn, hand), turn.points_needed, size(hand) - turn.keep)
    return found is not None


def most_points(turn: TurnState, hand: Hand) -> int:
    """The most that an opening can still come to."""
    melds = best_packing(_for_opening(turn, hand), size(hand) - turn.keep)
    return turn.points_laid + worth(melds)


def can_play_taken(turn: TurnState, hand: Hand, card: Card) -> bool:
    """T5b for a side that has opened, whatever becomes of the jokers owed."""
    if turn.was_opened and turn.table.fits & ONE[card._code] and size(hand) > turn.keep:
        return True
    return any(size(rest) >= turn.keep for _, rest in _ways_to_play(turn, hand, card))


def closing_melds(turn: TurnState, hand: Hand, card: Card | None) -> Packing | None:
    """With `close_without_opening`: melds that leave one card, and hold the given one."""
    if not turn.rules.close_without_opening or turn.keep > 1:
        return None
    useless = hand - useful_part(_for_opening(turn, hand))
    if size(useless) > 1:
        return None
    for last in unpack(useless or held(hand)):
        rest = hand - ONE[last._code]
        if card is None or held(rest) & ONE[card._code]:
            melds = whole_packing(rest)
            if melds is not None:
                return melds
    return None


def _for_opening(turn: TurnState, hand: Hand) -> Hand:
    return hand if turn.rules.jokers_in_opening else hand & NO_JOKERS


def _can_open_with(turn: TurnState, hand: Hand, card: Card) -> bool:
    """T5a and T5b together: the card is laid in the opening, or after it with a joker."""
    freeing = turn.table.frees & held(hand)
    if not meldable(hand | ONE_JOKER if freeing else hand) & ONE[card._code]:
        return False
    needed, spare = turn.points_needed, size(hand) - turn.keep
    usable = _for_opening(turn, hand)
    if melds_worth(usable, needed, spare) is not None:
        for meld in _melds_with(usable, card):
            rest = usable - meld._mask
            if melds_worth(rest, needed - meld.points, spare - meld._size) is not None:
                return True
        # What a joker for after the opening costs: itself, or the card that frees one.
        prices = [ONE_JOKER] if hand != usable else []
        if turn.swaps_once_opened and turn.rules.joker_swap != "set_aside":
            prices += [ONE[price._code] for price in unpack(freeing)]
        for price in prices:
            for pair in _pairs_with(hand - price + ONE_JOKER, card):
                rest = _for_opening(turn, hand - price - pair)
                if melds_worth(rest, needed, spare - 3) is not None:
                    return True
    return closing_melds(turn, hand, card) is not None


def _melds_with(hand: Hand, card: Card) -> tuple[Meld, ...]:
    """The hand's melds of up to five cards that hold this card."""
    if card is JOKER:
        return tuple(m for m in melds_in(hand) if m._size <= 5 and m._mask >= ONE_JOKER)
    return PIECES[card._code, held(hand) & NEAR[card._code]]


def _pairs_with(hand: Hand, card: Card) -> set[Hand]:
    """The real cards of each meld of three that holds both this card and a joker."""
    melds = _melds_with(hand, card)
    return {m._mask - ONE_JOKER for m in melds if m._size == 3 and m._mask >= ONE_JOKER}


def _can_pay_jokers(turn: TurnState, hand: Hand) -> bool:
    """T5c and T5d: each joker owed goes on a meld that has none, or else with two cards."""
    owed, spare = turn.jokers_owed, size(hand) - turn.keep
    if not owed:
        return spare >= 0
    places = sum([meld._fits >= ONE_JOKER for meld in turn.table.melds])
    pairs = max(owed - places, 0)
    return owed <= hand >> JOKER_SHIFT and owed + 2 * pairs <= spare and has_pairs(hand, pairs)


def _ways_to_play(turn: TurnState, hand: Hand, card: Card) -> Iterator[State]:
    """The states in which the taken card has just reached the table."""
    yield from _ways_without_swap(turn, hand, card)
    if turn.table.frees & held(hand) and turn.swaps_once_opened:
        for swap in candidates.swaps(turn.table, held(hand)):
            swapped = after_move(turn, hand, swap)
            if swapped[0].taken is None:
                yield swapped
            else:
                yield from _ways_without_swap(*swapped, card)


def _ways_without_swap(turn: TurnState, hand: Hand, card: Card) -> Iterator[State]:
    spare = size(hand) - turn.keep
    if spare < 1 or not held(hand) & ONE[card._code]:
        return
    if turn.was_opened:
        if turn.table.fits & ONE[card._code]:
            for add in candidates.adds(turn.table, ONE[card._code]):
                yield after_move(turn, hand, add)
                if card is JOKER:
                    return  # One place for a joker is as good as another, and beats a new meld.
        if card is not JOKER:
            yield from _ways_along_runs(turn, hand, card, spare)
    if spare >= 3:
        for meld in _melds_with(hand, card):
            if meld._size == 3:
                yield after_lay(turn, hand, meld)


def _ways_along_runs(turn: TurnState, hand: Hand, card: Card, spare: int) -> Iterator[State]:
    """Reach the card from the end of a run, through the cards between them."""
    suit, rank = divmod(card._code, 13)
    for target, run in enumerate(turn.table.melds):
        if not run._start or run._codes[run._codes[0] == JOKER._code] // 13 != suit:
            continue
        ends: tuple[tuple[End, range], ...] = (
            ("low", range(run._start - 1, rank + 1 if rank else LOW_ACE, -1)),
            ("high", range(run._start + run._size, rank + 1 if rank else HIGH_ACE)),
        )
        for end, places in ends:
            if not 0 < len(places) < spare or run._mask & ONE[card._code]:
                continue
            between = [card_at(suit, place) for place in places]
            for bridge in _bridges(between, hand, run, owed=turn.jokers_owed > 0):
                state = turn, hand
                for step in (*bridge, card):
                    state = after_move(*state, Add(step, target, end))
                yield state


def _bridges(between: list[int], hand: Hand, run: Meld, *, owed: bool) -> Iterator[list[Card]]:
    """The cards between, with a joker where one is missing or where one must go anyway."""
    missing = pack_codes(between) & ~held(hand)
    if not missing:
        yield [CARDS[code] for code in between]
    if hand >= ONE_JOKER > run._mask and (missing or owed):
        for gap in between:
            if missing in (0, ONE[gap]):
                yield [JOKER if code == gap else CARDS[code] for code in between]
