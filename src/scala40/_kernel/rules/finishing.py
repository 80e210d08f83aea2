"""T6: can the turn still be finished?

Trying every move would take seconds on a crowded table, so the search follows only moves that
advance an unmet duty. That is exact, since no lay, add or swap makes a hand larger: a duty is best
met with as few cards as possible.

The name of a set's joker (M8) matters only on the table. The search never frees a joker from a meld
that it has laid itself, since laying the real card at once does as much and counts no less.
"""

from scala40._kernel.rules.candidates import adds, ways_to_free_joker
from scala40._kernel.rules.cards import JOKER, REAL_CARDS, THE_JOKER, CardSet, has, just, listed
from scala40._kernel.rules.finding import TRIOS_WITH, meldable
from scala40._kernel.rules.melds import Meld
from scala40._kernel.rules.moves import ADD, LAYS, SWAP, Move
from scala40._kernel.rules.packing import Packer, has_pairs, might_reach, whole_packing, worth
from scala40._kernel.rules.turn import Turn


def can_finish(turn: Turn) -> bool:
    """Whether some further moves meet every duty."""
    if turn.spare() < 0:
        return False
    if turn.owes_taken():
        if turn.opened:
            return can_play_taken(turn, and_pay_jokers=True)
        return _can_open_with_taken(turn) or closing_melds(turn, turn.card_owed()) is not None
    return can_open(turn) if turn.must_open() else _can_pay_jokers(turn)


def leaves_no_duty(turn: Turn, move: Move) -> bool:
    """Whether the move plainly leaves no duty and cards to spare. Most moves do."""
    owes_joker = turn.jokers_owed > 0 or (move.kind == SWAP and turn.options.swap_owes_joker)
    if not turn.opened or owes_joker or move.size > turn.spare():
        return False
    return not turn.owes_taken() or turn.plays_taken(move.kind, move.cards)


# T5a: the opening.


def can_open(turn: Turn) -> bool:
    """Whether the side can open, or close without opening, whatever becomes of a taken card."""
    return reaches_opening(turn) or closing_melds(turn, 0) is not None


def reaches_opening(turn: Turn) -> bool:
    needed = turn.points_needed()
    return _might_open(turn) and packer_for(turn).reaches(turn.hand, needed, turn.spare())


def opening_melds(turn: Turn) -> list[Meld]:
    """The melds after which the opening can still be reached, in the order of the legal moves."""
    if not _might_open(turn):
        return []
    melds = packer_for(turn).melds_towards(turn.hand, turn.points_needed(), turn.spare())
    return turn.options.forms_of(melds)


def _might_open(turn: Turn) -> bool:
    return might_reach(turn.hand, turn.hand.cards & turn.layable(), turn.points_needed())


def most_points(turn: Turn) -> int:
    """The most that the opening can still come to."""
    return turn.points_laid + worth(turn.options, packer_for(turn).best(turn.hand, turn.spare()))


def closing_melds(turn: Turn, wanted: CardSet) -> list[Meld] | None:
    """With `close_without_opening`: melds that leave one card, and hold the wanted one."""
    if not turn.options.close_without_opening or turn.keep > 1:
        return None
    useful = meldable(turn.hand.cards & turn.layable())
    for last in listed(turn.hand.cards & ~useful or useful):
        rest = turn.hand.minus(last)
        if rest.has_all(wanted) and not rest.cards & ~useful:
            melds = whole_packing(rest)
            if melds is not None:
                return melds
    return None


def packer_for(turn: Turn) -> Packer:
    return Packer(turn.options, turn.hand.cards & turn.layable())


# T5b: the taken card.


def _can_open_with_taken(turn: Turn) -> bool:
    """The card is laid with the opening, or after it with a joker that the opening cannot use."""
    if not _might_open(turn):
        return False
    card, hand, prices = turn.taken, turn.hand, _prices_of_a_late_joker(turn)
    if not has(meldable(hand.cards | THE_JOKER if prices else hand.cards), card):
        return False
    needed, packer = turn.points_needed(), packer_for(turn)
    if packer.reaches_with(card, hand, needed, turn.spare()):
        return True
    for price in prices:
        paid = hand.minus_all(price, price.bit_count())
        for trio in TRIOS_WITH[card]:
            pair = trio.cards & REAL_CARDS
            if trio.has_joker and paid.has_all(pair):
                rest = paid.minus_all(pair, 2)
                if packer.reaches(rest, needed, rest.size - turn.keep):
                    return True
    return False


def _prices_of_a_late_joker(turn: Turn) -> list[CardSet]:
    """For each way to get a joker that is usable only after the opening, the cards that it costs.

    That is the hand's own joker if an opening may hold none, or one that is freed from the table.
    """
    prices = [THE_JOKER] if turn.hand.cards & ~turn.layable() else []
    if not turn.options.swap_sets_aside:
        for moves in ways_to_free_joker(turn):
            prices.append(moves[0].cards | moves[-1].cards)
    return prices


def can_play_taken(turn: Turn, and_pay_jokers: bool) -> bool:
    """For a side that has opened.

    The card needs at most one joker, and so at most one swap, or an add and a swap (M8).
    """
    if _can_put_down_taken(turn, and_pay_jokers):
        return True
    for moves in ways_to_free_joker(turn):
        if _can_put_down_taken(turn.after_all(moves), and_pay_jokers):
            return True
    return False


def _can_put_down_taken(turn: Turn, and_pay_jokers: bool) -> bool:
    """Without a swap: in a meld of three, or added to a meld after at most one other card.

    A longer meld holds a meld of three with the card in it. And if two cards lead from a run to the
    taken card, those three are a meld themselves.
    """
    if not turn.owes_taken():
        return _can_pay_jokers(turn) if and_pay_jokers else turn.spare() >= 0
    card, taken, cards = turn.taken, just(turn.taken), turn.hand.cards
    if not cards & taken:
        return False
    if turn.plays_taken(ADD, cards):
        for target, meld in enumerate(turn.table.melds):
            if cards & meld.fits and (card == JOKER or meld.family & taken):
                for add in adds(meld, target, cards):
                    if add.card == card:
                        if _is_enough(turn, add, and_pay_jokers):
                            return True
                        continue
                    for follow in adds(meld.added(add.card, add.end), target, taken):
                        if _is_enough(turn.after(add), follow, and_pay_jokers):
                            return True
    for trio in TRIOS_WITH[card] if meldable(cards) & taken else []:
        if cards & trio.cards == trio.cards and _is_enough(turn, LAYS[trio], and_pay_jokers):
            return True
    return False


def _is_enough(turn: Turn, move: Move, and_pay_jokers: bool) -> bool:
    return leaves_no_duty(turn, move) or _can_put_down_taken(turn.after(move), and_pay_jokers)


# T5c: the jokers that swaps have freed.


def _can_pay_jokers(turn: Turn) -> bool:
    """Each joker owed goes on a meld that has room, or else with two cards.

    A swap never helps, since it owes a joker for the one place that it makes.
    """
    owed = turn.jokers_owed
    pairs = max(owed - turn.table.joker_places, 0)
    is_enough = owed <= turn.hand.jokers and owed + 2 * pairs <= turn.spare()
    return is_enough and has_pairs(turn.hand, pairs)
