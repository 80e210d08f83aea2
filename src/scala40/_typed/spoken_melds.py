"""The melds that a player's words can mean: cards without all their suits, or a name."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product

from scala40._typed.grammar import Group
from scala40._values.cards import JOKER, Card, Rank, Suit, from_codes
from scala40._values.meld import Meld
from scala40._values.rules import Rules
from scala40._words.tokens import Token

_RANKS, _SUITS = tuple(Rank), tuple(Suit)


def melds_of(cards: Sequence[Card], rules: Rules) -> tuple[Meld, ...]:
    """Every meld of these cards at this table. All the melds that are tried come from here."""
    return Meld.readings(cards, rules=rules)


def cards_meant(token: Token) -> tuple[Card, ...]:
    """The card that a token names, or the four of a rank without a suit."""
    if token.kind == "rank":
        return from_codes(token.in_suit(suit).code for suit in range(4))
    return from_codes([token.code])


def stands_for(meld: Meld, name: Token) -> bool:
    return not set(cards_meant(name)).isdisjoint(meld.joker_stands_for)


def melds_written(tokens: Sequence[Token], rules: Rules) -> list[Meld]:
    """The melds that these tokens can be. As in `Meld.of`, a run's order places its joker."""
    names = [token.stands_for for token in tokens if token.stands_for]
    found: list[Meld] = []
    for cards in _with_suits(tokens):
        melds = melds_of(cards, rules)
        as_written = [
            meld for meld in melds if meld.kind == "run" and meld.cards in (cards, cards[::-1])
        ]
        if names:
            found += [meld for meld in melds if stands_for(meld, names[0])]
        elif JOKER in cards and not all(token.text for token in tokens if token.kind == "joker"):
            found += melds  # "With a joker" does not say where.
        else:
            found += as_written or melds
    return list(dict.fromkeys(found))


def _with_suits(tokens: Sequence[Token]) -> Iterator[tuple[Card, ...]]:
    """The cards, with the missing suits filled in as a set or a run would have them."""
    if len({token.rank for token in tokens} - {None}) > 1:
        in_suits = (tuple(token.in_suit(suit).code for token in tokens) for suit in range(4))
        yield from map(from_codes, dict.fromkeys(in_suits))
    elif len(tokens) <= len(_SUITS):
        yield from dict.fromkeys(
            tuple(sorted(cards)) for cards in product(*map(cards_meant, tokens))
        )


def melds_among(cards: Iterable[Card], rules: Rules) -> list[Meld]:
    """Every meld that can be made from some of these cards."""
    held = set(cards)
    rows: list[Sequence[Card]] = []
    for rank in _RANKS:
        equals = [card for card in (*(Card(rank, suit) for suit in _SUITS), JOKER) if card in held]
        rows += [*combinations(equals, 3), *combinations(equals, 4)]
    for suit in _SUITS:
        ladder = [Card(rank, suit) for rank in (*_RANKS, Rank.ACE)]
        for low, high in combinations(range(len(ladder) + 1), 2):
            run = ladder[low:high]
            if len(run) >= 3 and len(run) - len(held.intersection(run)) <= (JOKER in held):
                rows += [run, *([*run[:at], JOKER, *run[at + 1 :]] for at in range(len(run)))]
    melds = (meld for row in rows if held.issuperset(row) for meld in melds_of(row, rules))
    return list(dict.fromkeys(melds))


@lru_cache(maxsize=64)  # A search asks again for each order of the moves.
def melds_named(group: Group, hand: tuple[Card, ...], rules: Rules) -> tuple[Meld, ...]:
    """The melds in the hand that have this name. A joker goes unsaid only if it is needed."""
    melds = [meld for meld in melds_among(hand, rules) if describes(group, meld)]
    name = group.joker.stands_for if group.joker else None
    with_joker = [m for m in melds if JOKER in m.cards and (not name or stands_for(m, name))]
    natural = [] if group.joker else [meld for meld in melds if JOKER not in meld.cards]
    # "Tris di re con il jolly" may be three kings and the joker too.
    sizes = {group.size, group.size + bool(group.joker)} if group.size else range(3, 15)
    natural, with_joker = (
        [meld for meld in found if len(meld.cards) in sizes] for found in (natural, with_joker)
    )
    return tuple(natural or with_joker)


def describes(group: Group, meld: Meld) -> bool:
    """Whether the meld has the group's kind, rank and suit, and all of its cards."""
    real = min(meld.cards)
    if group.kind not in (None, meld.kind):
        return False
    if group.rank is not None and real.rank is not _RANKS[group.rank]:
        return False
    if group.suit is not None and (meld.kind, real.suit) != ("run", _SUITS[group.suit]):
        return False
    left = Counter(meld.cards)
    for token in sorted(group.cards, key=lambda token: token.kind == "rank"):
        card = next((card for card in cards_meant(token) if left[card]), None)
        if card is None:
            return False
        left[card] -= 1
    return True
