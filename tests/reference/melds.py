"""Melds: M1 to M8. A meld is a key of `MELDS` or of `NAMED_SETS`, and nothing else is one."""

from functools import cache, lru_cache
from itertools import combinations

from .basics import CARDS, JOKER, RANKS, STANDARD, SUITS, face_value, in_order, rank, suit


def _sets():
    """M1, M2: each set, and the cards that its joker stands for."""
    for of_rank in RANKS:
        four = [of_rank + of_suit for of_suit in SUITS]
        for size in (3, 4):
            for real in combinations(four, size):
                yield real, ("set", ())
            for real in combinations(four, size - 1):
                yield (*real, JOKER), ("set", tuple(c for c in four if c not in real))


def _runs():
    """M1, M3, M4: each run, and the card that its joker stands for."""
    ladder = (*RANKS, "A")
    for of_suit in SUITS:
        for low in range(len(ladder)):
            for high in range(low + 3, len(ladder) + 1):
                plain = tuple(of_rank + of_suit for of_rank in ladder[low:high])
                forms = [(plain, ())]
                forms += [((*plain[:i], JOKER, *plain[i + 1 :]), (c,)) for i, c in enumerate(plain)]
                for run, stands_for in forms:
                    if run.count("A" + of_suit) < 2:
                        yield run, ("run", stands_for)


def with_name(meld, card):
    """The meld as it is written when its joker is said to be this card."""
    return tuple(f"{JOKER}={card}" if other == JOKER else other for other in meld)


@lru_cache(maxsize=1 << 14)
def cards_of(words):
    """The cards of a meld as a hand holds them: the joker has no name."""
    return tuple(word.partition("=")[0] for word in words)


def name_in(words):
    """The card that the joker is said to be, or None."""
    return next((word.partition("=")[2] for word in words if "=" in word), None)


MELDS = dict([*_sets(), *_runs()])
# M8: only a set of three with a joker lacks two cards.
NAMED_SETS = {
    with_name(meld, card): ("set", (card,))
    for meld, (_, lacking) in MELDS.items()
    if len(lacking) == 2
    for card in lacking
}
_EVERY_MELD = MELDS | NAMED_SETS

_READINGS = {}
_FAMILIES = {}
for _meld, (_kind, _) in MELDS.items():
    _READINGS.setdefault(in_order(_meld), []).append(_meld)
    _family = (rank if _kind == "set" else suit)(in_order(_meld)[0])
    _FAMILIES.setdefault(_family, []).append(_meld)


class NotAMeld(Exception):  # noqa: N818
    """Its one argument is the code."""


def kind(meld):
    """M2, M3: "set" or "run"."""
    return _EVERY_MELD[meld][0]


@lru_cache(maxsize=1 << 14)
def worth(meld, rules=STANDARD):
    """M5. In a run, an ace that comes first is below the 2, and any other is above the king."""
    ranks = [rank(joker_stands_for(meld)[0] if c == JOKER else c) for c in cards_of(meld)]
    if kind(meld) == "set":
        return sum(map(face_value, ranks))
    return sum(
        face_value(of_rank) if of_rank != "A" else _ace_in_run(rules, at)
        for at, of_rank in enumerate(ranks)
    )


def _ace_in_run(rules, at):
    return rules.low_ace_points if at == 0 else rules.high_ace_points


def joker_stands_for(meld):
    """M2, M4, M8."""
    return _EVERY_MELD[meld][1]


def needs_name(meld, rules):
    """M8: whether these rules want a name for this meld's joker, and it has none."""
    return rules.set_joker == "named" and len(joker_stands_for(meld)) == 2


def namings(meld, rules):
    """M8: the melds that can be laid with the cards of a meld that has no name, by suit."""
    if needs_name(meld, rules):
        return tuple(with_name(meld, card) for card in joker_stands_for(meld))
    return (meld,)


def as_laid(meld, rules):
    """M8: the meld as it lies on the table. Rules that want no name drop it."""
    return meld if rules.set_joker == "named" else cards_of(meld)


def readings(cards, rules=STANDARD):
    """M4, M8: the set of melds made of exactly these cards."""
    return {one for meld in _READINGS.get(in_order(cards), ()) for one in namings(meld, rules)}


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


def meld_of(words):
    """M4, M8: the run as written, up or down, or else the only reading.

    A name must be right. A set of three keeps it, and any other meld drops it.
    """
    cards, name = cards_of(tuple(words)), name_in(words)
    if code := meld_error(cards):
        raise NotAMeld(code)
    meld = next(meld for meld in (cards, cards[::-1], *readings(cards)) if meld in MELDS)
    if name and name not in joker_stands_for(meld):
        raise NotAMeld("wrong_name")
    return with_name(meld, name) if with_name(meld, name) in NAMED_SETS else meld


@cache
def fits(meld):
    """M6, M8: {card: {end: resulting meld}}. The ends are "low" and "high", or None for a set."""
    found = {}
    for card in CARDS:
        if card == name_in(meld):
            continue
        if kind(meld) == "set":
            tries = {None: in_order((*cards_of(meld), card))}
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
    """M7: {card that frees the joker: resulting meld}. `swap_error` has what M8 adds."""
    found = {}
    for card in joker_stands_for(meld):
        swapped = tuple(card if other == JOKER else other for other in cards_of(meld))
        swapped = in_order(swapped) if kind(meld) == "set" else swapped
        if swapped in MELDS:
            found[card] = swapped
    return found


def swap_error(meld, card, rules=STANDARD):
    """M7, M8: why the card cannot take the joker's place; None if it can."""
    if card not in frees(meld):
        return "does_not_free_joker"
    too_short = rules.set_joker == "fourth" and kind(meld) == "set" and len(meld) < 4
    return "set_not_full" if too_short else None


@lru_cache(maxsize=1 << 17)
def _within(family, cards):
    # No meld holds a card twice, so a set of cards will do for a bag.
    return tuple(filter(frozenset(cards).issuperset, _FAMILIES[family]))


@lru_cache(maxsize=1 << 14)
def melds_in(cards):
    """M2, M3: every unnamed meld within a tuple of cards, rank by rank and suit by suit."""
    joker = (JOKER,) if JOKER in cards else ()
    groups = {}
    for card in cards:
        if card != JOKER:
            groups.setdefault(rank(card), []).append(card)
            groups.setdefault(suit(card), []).append(card)
    return tuple(m for family, real in groups.items() for m in _within(family, (*real, *joker)))
