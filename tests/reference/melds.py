"""Melds: M1 to M7. A meld is a key of `MELDS`, and nothing else is one."""

from functools import cache, lru_cache
from itertools import combinations

from .basics import CARDS, JOKER, RANKS, SUITS, face_value, in_order, rank, suit


def _sets():
    """M1, M2, M5: each set, its worth, and the cards that its joker stands for."""
    for of_rank in RANKS:
        four = [of_rank + of_suit for of_suit in SUITS]
        for size in (3, 4):
            points = size * face_value(of_rank)
            for real in combinations(four, size):
                yield real, ("set", points, ())
            for real in combinations(four, size - 1):
                yield (*real, JOKER), ("set", points, tuple(c for c in four if c not in real))


def _runs():
    """M1, M3, M4, M5: each run, its worth, and the card that its joker stands for."""
    ladder = (*RANKS, "A")
    values = (1, *map(face_value, ladder[1:]))
    for of_suit in SUITS:
        for low in range(len(ladder)):
            for high in range(low + 3, len(ladder) + 1):
                plain = tuple(of_rank + of_suit for of_rank in ladder[low:high])
                forms = [(plain, ())]
                forms += [((*plain[:i], JOKER, *plain[i + 1 :]), (c,)) for i, c in enumerate(plain)]
                for run, stands_for in forms:
                    if run.count("A" + of_suit) < 2:
                        yield run, ("run", sum(values[low:high]), stands_for)


MELDS = dict([*_sets(), *_runs()])

_READINGS = {}
_FAMILIES = {}
for _meld, (_kind, _, _) in MELDS.items():
    _READINGS.setdefault(in_order(_meld), []).append(_meld)
    _family = (rank if _kind == "set" else suit)(in_order(_meld)[0])
    _FAMILIES.setdefault(_family, []).append(_meld)


class NotAMeld(Exception):  # noqa: N818
    """Its one argument is the code."""


def kind(meld):
    """M2, M3: "set" or "run"."""
    return MELDS[meld][0]


def worth(meld):
    """M5."""
    return MELDS[meld][1]


def joker_stands_for(meld):
    """M2, M4."""
    return MELDS[meld][2]


def readings(cards):
    """M4: the set of melds made of exactly these cards."""
    return set(_READINGS.get(in_order(cards), ()))


def meld_error(cards):
    """M1-M4: why these cards, as written, name no single meld; None if they do."""
    cards = tuple(cards)
    if found := readings(cards):
        return None if len(found) == 1 or {cards, cards[::-1]} & found else "ambiguous"
    real = [card for card in cards if card != JOKER]
    ranks = set(map(rank, real))
    if len(cards) < 3:
        return "too_few_cards"
    if cards.count(JOKER) > 1:
        return "too_many_jokers"
    if len(set(real)) < len(real):
        return "duplicate_card"
    if len(ranks) == 1:
        return "set_too_long"
    if len(set(map(suit, real))) > 1:
        return "mixed_suits"
    if any(ranks <= set((RANKS * 2)[low : low + len(cards)]) for low in range(len(RANKS))):
        return "turns_the_corner"
    return "gap_in_run"


def meld_of(cards):
    """M4: the run as written, up or down, or else the only reading."""
    cards = tuple(cards)
    if code := meld_error(cards):
        raise NotAMeld(code)
    return next(meld for meld in (cards, cards[::-1], *readings(cards)) if meld in MELDS)


@cache
def fits(meld):
    """M6: {card: {end: resulting meld}}. The ends are "low" and "high", or None for a set."""
    found = {}
    for card in CARDS:
        if kind(meld) == "set":
            tries = {None: in_order((*meld, card))}
        else:
            tries = {"low": (card, *meld), "high": (*meld, card)}
        if ends := {end: longer for end, longer in tries.items() if longer in MELDS}:
            found[card] = ends
    return found


def add_error(meld, card, end=None):
    """M6: why the card cannot be added; None if it can. A set has no end to name."""
    ends = fits(meld).get(card, {})
    if not ends or (end is not None and end not in ends):
        return "does_not_fit"
    return "ambiguous_end" if end is None and len(ends) == 2 else None


def added(meld, card, end=None):
    """M6: the meld with the card added."""
    ends = fits(meld)[card]
    (longer,) = [ends[end]] if end else ends.values()
    return longer


@cache
def frees(meld):
    """M7: {card that frees the joker: resulting meld}."""
    found = {}
    for card in joker_stands_for(meld):
        swapped = tuple(card if other == JOKER else other for other in meld)
        swapped = in_order(swapped) if kind(meld) == "set" else swapped
        if swapped in MELDS:
            found[card] = swapped
    return found


@lru_cache(maxsize=1 << 17)
def _within(family, cards):
    # No meld holds a card twice, so a set of cards will do for a bag.
    return tuple(filter(frozenset(cards).issuperset, _FAMILIES[family]))


@lru_cache(maxsize=1 << 14)
def melds_in(cards):
    """M2, M3: every meld within a tuple of cards, looked for rank by rank and suit by suit."""
    joker = (JOKER,) if JOKER in cards else ()
    groups = {}
    for card in cards:
        if card != JOKER:
            groups.setdefault(rank(card), []).append(card)
            groups.setdefault(suit(card), []).append(card)
    return tuple(m for family, real in groups.items() for m in _within(family, (*real, *joker)))
