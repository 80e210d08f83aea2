"""Damage for saved data. ``rng`` needs only ``randrange`` and ``choice``, so a fuzzer can be one.

Most changes keep the shape and the deck whole, since those get furthest into the loader.
"""

from copy import deepcopy
from decimal import Decimal

from scala40 import Card, Rank, Suit

CARDS = (*(str(Card(rank, suit)) for suit in Suit for rank in Rank), "JK", "JK", "JK", "JK")
JUNK = (
    *(None, True, False, 0, -1, 1.5, 2**53 - 1, 10**30, float("nan"), float("inf")),
    *(Decimal("2"), Decimal("1e999999"), Decimal("sNaN"), "", "false", "1", "\ud800", "x" * 99),
    *([], [0], [0, 1], [[]], {}, {"a": 1}, {1: 2}, b"JK"),
)
WORDS = (
    ("draw", "play", "round_over", "game_over"),
    ("keep", "play", "set_aside", "forbidden"),
    ("always", "once_opened", "never"),
    ("blocked", "turn_limit", "abandoned"),
)


def damaged(data, rng):
    data = deepcopy(data)
    for _ in range(1 + rng.randrange(3)):
        places = list(_places(data))
        rng.choice((_nudge, _nudge, _nudge, _nudge, _move_cards, _move_cards, _wreck))(places, rng)
    return data


def _places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _places(data[key])


def _nudge(places, rng):
    holder, key = rng.choice(places)
    value = holder[key]
    if isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int):
        holder[key] = rng.choice((value + 1, value - 1, 0, 1, 2, 30, 40, 101, None))
    elif value is None:
        holder[key] = rng.choice((rng.choice(CARDS), rng.randrange(4)))
    elif isinstance(value, str):
        words = [word for group in WORDS if value in group for word in group]
        holder[key] = rng.choice(words or ("", None, f"{value} {rng.choice(CARDS)}"))
    elif isinstance(value, list):
        holder[key] = rng.choice((value[1:], value[:-1], [*value, rng.randrange(4)], value[::-1]))


def _move_cards(places, rng):
    piles = [(holder, key) for holder, key in places if _is_cards(holder[key])]
    if piles:
        (source, at), (target, to) = rng.choice(piles), rng.choice(piles)
        cards = source[at].split()
        count = min(len(cards), rng.choice((1, 1, 1, 2, 12, 108)))
        moved = [cards.pop(rng.randrange(len(cards))) for _ in range(count)]
        source[at] = " ".join(cards)
        target[to] = " ".join([*target[to].split(), *moved])


def _is_cards(value):
    return isinstance(value, str) and set(value.split()) <= set(CARDS)


def _wreck(places, rng):
    holder, key = rng.choice(places)
    if rng.randrange(5):
        holder[key] = deepcopy(rng.choice(JUNK))
    else:
        del holder[key]
