"""Why some cards are no meld."""

from collections.abc import Sequence

from scala40._values.cards import Card, spell
from scala40._values.errors import MeldError


def why_no_meld(cards: Sequence[Card]) -> MeldError:
    """The first fault of cards that have no reading."""
    real = [card for card in cards if not card.is_joker]
    if len(cards) < 3:
        return MeldError("too_few_cards", count=len(cards))
    if len(cards) - len(real) > 1:
        return MeldError("too_many_jokers", count=len(cards) - len(real))
    for card in sorted(set(real)):
        if real.count(card) > 1:
            return MeldError("duplicate_card", card=str(card))
    ranks = {card.rank for card in real if card.rank is not None}
    if len(ranks) == 1:
        return MeldError("set_too_long", cards=spell(cards))
    if len({card.suit for card in real}) > 1:
        return MeldError("mixed_suits", cards=spell(cards))
    if any(all((rank - start) % 13 < len(cards) for rank in ranks) for start in range(13)):
        return MeldError("turns_the_corner", cards=spell(cards))
    return MeldError("gap_in_run", cards=spell(cards))
