"""Pairs. A *pair* is two real cards that a third would make a meld."""

from typing import Final, TypeAlias

from scala40._kernel.rules.cards import JOKER, REAL_CARDS, Card, CardSet, just, listed
from scala40._kernel.rules.finding import TRIOS_WITH, readings

# How many pairs there are, how many different cards would complete them, and the groups.
_Pairing: TypeAlias = tuple[int, int, list[list[Card]]]


def _pairs() -> dict[CardSet, CardSet]:
    pairs: dict[CardSet, CardSet] = {}
    for trio in TRIOS_WITH[JOKER]:
        pair = trio.cards & REAL_CARDS
        pairs[pair] = pairs.get(pair, 0) | trio.stands_for
    return pairs


def _pairs_with() -> list[CardSet]:
    partners = [0] * JOKER
    for pair in PAIRS:
        for card in listed(pair):
            partners[card] |= pair & ~just(card)
    return partners


#: For each pair, the real cards that would complete it.
PAIRS: Final = _pairs()
#: For each real card, the cards that it makes a pair with.
PAIRS_WITH: Final = _pairs_with()


def pairing_with(cards: CardSet) -> CardSet:
    found = 0
    for card in listed(cards & REAL_CARDS):
        found |= PAIRS_WITH[card]
    return found


def pairs_in(cards: CardSet) -> list[CardSet]:
    found = []
    for card in listed(cards & REAL_CARDS):
        cards &= ~just(card)
        if PAIRS_WITH[card] & cards:
            found.extend([just(card) | just(other) for other in listed(PAIRS_WITH[card] & cards)])
    return found


def pairs_and_singles(cards: list[Card]) -> list[list[Card]]:
    """As many pairs as there can be, with the most cards to complete them, and then the rest."""
    # Going by rank keeps partners near each other, and so the search small.
    by_rank = sorted(cards, key=lambda card: (-1 if card == JOKER else card % 13, card))
    return sorted(_best_pairing(bytes(by_rank), {})[2], key=lambda group: (-len(group), group))


def _best_pairing(cards: bytes, known: dict[bytes, _Pairing]) -> _Pairing:
    if not cards:
        return 0, 0, []
    if cards not in known:
        pairs, outs, groups = _best_pairing(cards[1:], known)
        best: _Pairing = pairs, outs, [[cards[0]], *groups]
        for at in range(1, len(cards)):
            completing = PAIRS.get(just(cards[0]) | just(cards[at]), 0).bit_count()
            if completing:
                pairs, outs, groups = _best_pairing(cards[1:at] + cards[at + 1 :], known)
                if (pairs + 1, outs + completing) > (best[0], best[1]):
                    best = pairs + 1, outs + completing, [_in_order(cards[0], cards[at]), *groups]
        known[cards] = best
    return known[cards]


def _in_order(one: Card, other: Card) -> list[Card]:
    """The pair as it will lie in its meld: an ace comes after a king."""
    return [card for card in readings([one, other, JOKER])[0].order if card != JOKER]
