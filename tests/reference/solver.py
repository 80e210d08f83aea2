"""The solver's answers, by trying everything."""

from functools import cache
from math import inf

from . import melds
from .basics import CARDS, STANDARD, in_order, without
from .scoring import hand_points
from .turn import Search, after, after_draw, dead_end, discards, table_moves


def melds_in(cards, rules=STANDARD):
    """M1-M4, M8: the set of melds within these cards."""
    return {one for meld in melds.melds_in(in_order(cards)) for one in melds.namings(meld, rules)}


def best_points(cards, keep=0, rules=STANDARD):
    """M5: the most that melds from these cards are worth, with at least `keep` cards left over."""

    @cache
    def best(hand):
        options = [meld for meld in melds.melds_in(hand) if len(hand) - len(meld) >= keep]
        totals = (melds.worth(meld, rules) + best(without(hand, meld)) for meld in options)
        return max(totals, default=0)

    return best(in_order(cards))


def ways_to_lay(turn, cards, search=None):
    """T3, T6: the partitions of `cards` that some legal order lays, to open or to close (T5a).

    Each is a `tuple(sorted(melds))`.
    """
    search = search or Search()
    if not turn.drawn or len(without(turn.hand, cards)) != len(turn.hand) - len(cards):
        return set()
    kept = without(turn.hand, cards)

    def ways(state, search):
        left = without(state.hand, kept)
        if not left:
            # If the last state is no dead end, nor was any state on the way to it.
            done = state.opened or len(state.hand) == 1
            return {()} if done and not dead_end(state, search) else set()
        return {
            tuple(sorted((move.written, *rest)))
            for move in table_moves(state)
            if move.verb == "lay" and set(move.cards) <= set(left)
            for rest in search.ask(ways, after(state, move))
        }

    return ways(turn, search)


def _fewest(turn, search):
    left = [without(turn.hand, [card]) for card in discards(turn)]
    fewest = min((hand_points(turn.rules, hand) for hand in left), default=inf)
    for move in table_moves(turn):
        if fewest == 0:
            break
        fewest = min(fewest, search.ask(_fewest, after(turn, move)))
    return fewest


def fewest_points(turn, search=None):
    """T5, S2: the fewest points that the hand can hold after this turn's discard; 0 closes."""
    return (search or Search()).ask(_fewest, turn)


def _opens(turn, search):
    if turn.opened:
        return not dead_end(turn, search)
    return any(search.ask(_opens, after(turn, move)) for move in table_moves(turn))


def outs(turn, cards=CARDS, search=None):
    """T3, E1: those of `cards` whose draw lets the side open or, if it has opened, close."""
    search = search or Search()
    draws = {card: after_draw(turn, card) for card in cards}
    if turn.opened:
        return {card for card, state in draws.items() if fewest_points(state, search) == 0}
    return {card for card, state in draws.items() if search.ask(_opens, state)}
