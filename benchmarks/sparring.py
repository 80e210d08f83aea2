"""Opponents that the expert is measured against, beside the library's own."""

import attrs

from scala40 import Card, Discard, Move, View, hand_points
from scala40.bots import GreedyBot
from scala40.bots._estimates import Estimates
from scala40.bots._expert import Strategy
from scala40.solver import best_melds

# The expert's estimates as first reasoned out. What tuning added is set to have no effect.
UNTUNED = Estimates(
    thrown=(0.5, 1.1),
    thrown_once_opened=(0.5, 1.1),
    pair_rate=0.075,
    partner_rate=0.12,
    lay_off_rate=0.14,
    lay_offs_to_come=0,
    lay_offs_last=0,
    setback=0,
    new_meld_rate=0.01,
    spare_pair=0.2,
    run_outs=0,
    other_outs=0,
    own_outs=0,
    spare_card=0,
    held_card=0,
    loose_card=0,
    twin=0,
    weak_pair=0.2,
    place_lost=0.025,
    opening_rate=0.35,
    opening_scale=30,
    second_pair=0,
    partner_step=0.09,
    opening_drag=0.4,
    unopened_pace=0.045,
    stays_unopened=0.4,
    pace=1,
    lay_off_help=0.06,
    meld_help=0.15,
    joker_help=0.25,
    opening_help=0.05,
    meld_help_late=(4, 1.7),
    three_card_threat=0.14,
    holding_saves=0.5,
    points_kept=0.75,
    ambition=1,
    take_margin=0.3,
)


@attrs.frozen
class UntunedExpert:
    """The expert as it was before its estimates were tuned."""

    def choose(self, view: View) -> Move:
        return Strategy(estimates=UNTUNED).choose(view)


@attrs.frozen
class SensibleBot:
    """Plays what `GreedyBot` plays, but keeps its melds, pairs and near-runs.

    It throws the card with the fewest partners and, if it can, none that fits the table. Of
    equals it throws the lowest until it has opened, and then the highest.
    """

    def choose(self, view: View) -> Move:
        move = GreedyBot().choose(view)
        if not isinstance(move, Discard):
            return move
        loose = best_melds(view.hand).rest
        fitting = {card for meld in view.table for card in meld.lay_offs()}
        sign = -1 if view.turn.was_opened or view.seat in view.opened else 1

        def use(card: Card) -> tuple[bool, bool, bool, int, int]:
            partners = sum(closeness(card, other) for other in set(loose))
            partners = 0 if loose.count(card) > 1 else partners
            cost = sign * hand_points([card])
            return card.is_joker, card not in loose, card in fitting, partners, cost

        cards = (move.card for move in view.legal_moves() if isinstance(move, Discard))
        return Discard(min(cards, key=use))


def closeness(card: Card, other: Card) -> int:
    """2 for a pair or for neighbours in a run, 1 across a gap or beside an ace, else 0."""
    if card.rank is None or other.rank is None or card == other:
        return 0
    if card.rank == other.rank:
        return 2
    if card.suit != other.suit:
        return 0
    low, high = sorted((card.rank, other.rank))
    if low == 1:
        return int(high in (2, 3, 12, 13))
    return max(3 - (high - low), 0)
