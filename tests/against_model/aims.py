"""Positions aimed at the short cuts in the library's search for dead ends (T6).

The search holds that some ways to meet a duty are never better than others. Each scene here
sets such ways against each other, with about as many cards as the best of them needs.
"""

from collections import Counter
from typing import NamedTuple

from scala40 import Game
from tests.against_model.positions import random_corner, random_meld, random_rules, take_out
from tests.reference import melds
from tests.reference.basics import JOKER, PACK, RANKS, SUITS, deck, without

LADDER = (*RANKS, "A")


class Scene(NamedTuple):
    """A wish list: cards of which the deck has no copy left are dropped."""

    table: list
    top: str
    hand: list
    opened: bool
    options: dict


def _with_joker(rng, corner):
    while JOKER not in (meld := random_meld(rng, corner)) or not melds.frees(meld):
        pass
    return meld


def _freeing(rng, table):
    return [rng.choice(list(melds.frees(meld))) for meld in table if melds.frees(meld)]


def _some(rng, cards, chance):
    return [card for card in cards if rng.random() < chance]


def _two_of_three(rng, corner):
    """The real cards of a meld of three with a joker."""
    while len(meld := _with_joker(rng, corner)) > 3:
        pass
    return rng.sample(without(meld, [JOKER]), 2)


def _about(rng, points):
    return max(0, min(points + rng.choice((-9, -1, 0, 0, 0, 1)), 100))


def along_a_run(rng, corner):
    """The pile's card lies a few places from a run, and some cards between them are missing."""
    suit, size, distance = rng.choice(SUITS), rng.choice((3, 3, 4, 9, 10)), rng.randint(1, 4)
    last = len(LADDER) - size - distance
    start = rng.choice((0, last, rng.randint(0, last)))
    line = [rank + suit for rank in LADDER[start : start + size + distance]]
    step = rng.choice((1, -1))
    line = line[::step]
    run, between, top = line[:size], line[size:-1], line[-1]
    if rng.random() < 0.5:
        run[rng.randrange(size)] = JOKER
    table = [tuple(run[::step]), *_some(rng, [_with_joker(rng, corner) for _ in range(2)], 0.4)]
    hand = _some(rng, between, 0.7) + _some(rng, [JOKER, top], 0.3)
    return Scene(table, top, hand + _some(rng, _freeing(rng, table), 0.8), True, {})


def after_the_opening(rng, corner):
    """The pile's card melds only with a joker, which may be barred or on the table until then."""
    opening = [random_meld(rng, corner) for _ in range(rng.choice((1, 1, 2)))]
    table = [_with_joker(rng, corner) for _ in range(rng.choice((0, 1, 1, 2)))]
    top, partner = _two_of_three(rng, corner)
    hand = [*(card for meld in opening for card in meld), partner, *_freeing(rng, table)]
    if rng.random() < 0.25:
        top, hand = JOKER, [top, *hand]
    options = {
        "opening_points": _about(rng, sum(map(melds.worth, opening))),
        "jokers_in_opening": rng.random() < 0.5,
        "take_to_open": True,
        "must_play_taken": True,
    }
    return Scene(table, top, _some(rng, hand, 0.95) + _some(rng, [JOKER], 0.3), False, options)


def jokers_to_place(rng, corner):
    """Several jokers can be freed, and there are few places for them."""
    table = [_with_joker(rng, corner) for _ in range(rng.randint(0, 2))]
    for rank in rng.sample(RANKS, rng.randint(1, 3)):
        table.append((*(rank + suit for suit in sorted(rng.sample(SUITS, 3))), JOKER))
    table += _some(rng, [random_meld(rng, corner)], 0.4)
    hand = _freeing(rng, table)
    for _ in range(rng.randint(0, 3)):
        hand += _two_of_three(rng, corner)
    fitting = [card for meld in table for card in melds.fits(meld)]
    top = rng.choice((JOKER, rng.choice(hand), rng.choice(corner), rng.choice(fitting or corner)))
    table = rng.sample(table, len(table))[: 4 - (top == JOKER)]
    return Scene(table, top, _some(rng, hand, 0.9), True, {"joker_swap": "play"})


def all_in_melds(rng, corner):
    """Nearly the whole hand melds, and is worth about what the opening needs, or much less."""
    laid = [random_meld(rng, corner) for _ in range(rng.choice((1, 1, 2, 2, 3, 4)))]
    top, *hand = rng.sample(cards := [card for meld in laid for card in meld], len(cards))
    if rng.random() < 0.2:
        top, hand = rng.choice(corner), [top, *hand]
    elif JOKER in hand and rng.random() < 0.4:
        top, hand = JOKER, [top, *without(hand, [JOKER])]
    points = rng.choice((100, _about(rng, sum(map(melds.worth, laid)))))
    options = {"opening_points": points, "take_to_open": True}
    return Scene(_some(rng, [_with_joker(rng, corner)], 0.3), top, hand, False, options)


AIMS = (along_a_run, after_the_opening, jokers_to_place, all_in_melds)


def aimed_position(rng, aim=None):
    """A game of two at the start of seat 0's turn."""
    corner = random_corner(rng)
    scene = (aim or rng.choice(AIMS))(rng, corner)
    rules = random_rules(rng, **{"jokers": 4, "must_play_taken": True} | scene.options)
    left = Counter(deck(rules))
    left[scene.top] -= 1
    table = [meld for meld in scene.table if take_out(left, meld)]
    spare = [rng.choice(rng.choice((corner, PACK))) for _ in range(rng.choice((0, 1, 1, 1, 2, 3)))]
    hand = [card for card in scene.hand + spare if take_out(left, [card])][:13]
    other, only = rng.sample(list(left.elements()), 2)
    return Game.from_position(
        [hand or [only], [other]],
        table=table,
        pile=[scene.top],
        opened=[0, 1] if scene.opened else [1],
        turn_number=rng.choice((1, 3, 3)),
        rules=rules,
        seed=rng.getrandbits(16),
    )
