"""An easier game, in which a card stays in the hand when it is played.

Nothing else restrains the player either: not the opening, a joker's name, M8's fourth card or the
need to discard. So every move of the real game can be copied here, and a card that cannot be
played here cannot be played there. That takes no search, since the melds do not compete for cards.
"""

from .basics import JOKER, in_order
from .melds import cards_of, fits, frees, melds_in


def _every_meld(table, cards):
    """T3, T4: every meld that could come to lie on the table."""
    found, waiting = set(), [*map(cards_of, table), *melds_in(in_order(cards))]
    while waiting:
        meld = waiting.pop()
        if meld not in found:
            found.add(meld)
            for card in cards.intersection(fits(meld)):
                waiting += fits(meld)[card].values()
            waiting += [frees(meld)[card] for card in cards.intersection(frees(meld))]
    return found


def _every_card(turn):
    """T4: every card that the hand could come to hold. Only a freed joker can join it."""
    cards = set(turn.hand)
    if JOKER in cards or turn.rules.joker_swap in ("set_aside", "forbidden"):
        return cards
    can_free = any(cards.intersection(frees(meld)) for meld in _every_meld(turn.table, cards))
    return cards | {JOKER} if can_free else cards


def might_play_taken(turn):
    """T5b. False is certain, and True is not."""
    taken, cards = turn.taken, _every_card(turn)
    if any(taken in meld for meld in melds_in(in_order(cards))):
        return True
    return turn.was_opened and any(
        taken in fits(meld) or taken in frees(meld) for meld in _every_meld(turn.table, cards)
    )
