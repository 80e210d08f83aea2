"""The pairs among cards that are in no meld. A pair is two cards that a third makes a meld."""

from functools import cache

from scala40._values.cards import JOKER, Card
from scala40._values.meld import Meld

Groups = tuple[tuple[Card, ...], ...]


def pairs_and_singles(cards: tuple[Card, ...]) -> Groups:
    """As many pairs as there can be, with the most cards to complete them, and then the rest."""

    @cache
    def best(rest: tuple[Card, ...]) -> tuple[int, int, Groups]:
        if not rest:
            return 0, 0, ()
        first, others = rest[0], rest[1:]
        pairs, outs, groups = best(others)
        choices = [(pairs, outs, ((first,), *groups))]
        for at, second in enumerate(others):
            if completing := _completing(first, second):
                pairs, outs, groups = best(others[:at] + others[at + 1 :])
                choices.append((pairs + 1, outs + completing, (_in_order(first, second), *groups)))
        return max(choices, key=lambda choice: choice[:2])

    # Going by rank keeps partners near each other, and so the search small.
    *_, groups = best(tuple(sorted(cards, key=lambda card: (card.rank or 0, card))))
    return tuple(sorted(groups, key=lambda group: (-len(group), group)))


@cache
def _completing(one: Card, other: Card) -> int:
    """How many different real cards make a meld of these two."""
    return sum(len(meld.joker_stands_for) for meld in Meld.readings((one, other, JOKER)))


def _in_order(one: Card, other: Card) -> tuple[Card, ...]:
    """The pair as it will lie in its meld: an ace comes after a king."""
    meld = Meld.readings((one, other, JOKER))[0]
    return tuple(card for card in meld.cards if card is not JOKER)
