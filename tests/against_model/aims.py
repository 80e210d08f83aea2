"""Positions aimed at the short cuts in the library's search for dead ends (T6).

The search holds that some ways to meet a duty are never better than others. Each scene here
sets such ways against each other, with about as many cards as the best of them needs.
"""

from collections import Counter
from typing import NamedTuple

from scala40 import Game
from tests.against_model.positions import (
    random_corner,
    random_meld,
    random_rules,
    take_out,
    written,
)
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
    totals: tuple = (0, 0)  # of two or three seats; the third may be at the limit
    spares: tuple = (0, 1, 1, 1, 2, 3)  # how many other cards the hand may get


def with_joker(rng, corner):
    while JOKER not in (meld := random_meld(rng, corner)) or not melds.frees(meld):
        pass
    return meld


def freeing(rng, table):
    return [rng.choice(list(melds.frees(meld))) for meld in table if melds.frees(meld)]


def some(rng, cards, chance):
    return [card for card in cards if rng.random() < chance]


def two_of_three(rng, corner):
    """The real cards of a meld of three with a joker."""
    while len(meld := with_joker(rng, corner)) > 3:
        pass
    return rng.sample(without(meld, [JOKER]), 2)


def about(rng, points):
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
    table = [tuple(run[::step]), *some(rng, [with_joker(rng, corner) for _ in range(2)], 0.4)]
    hand = some(rng, between, 0.7) + some(rng, [JOKER, top], 0.3)
    return Scene(table, top, hand + some(rng, freeing(rng, table), 0.8), True, {})


def after_the_opening(rng, corner):
    """The pile's card melds only with a joker, which may be barred or on the table until then."""
    opening = [random_meld(rng, corner) for _ in range(rng.choice((1, 1, 2)))]
    table = [with_joker(rng, corner) for _ in range(rng.choice((0, 1, 1, 2)))]
    top, partner = two_of_three(rng, corner)
    hand = [*(card for meld in opening for card in meld), partner, *freeing(rng, table)]
    if rng.random() < 0.25:
        top, hand = JOKER, [top, *hand]
    options = {
        "opening_points": about(rng, sum(map(melds.worth, opening))),
        "jokers_in_opening": rng.random() < 0.5,
        "take_to_open": True,
        "must_play_taken": True,
    }
    return Scene(table, top, some(rng, hand, 0.95) + some(rng, [JOKER], 0.3), False, options)


def jokers_to_place(rng, corner):
    """Several jokers can be freed, and there are few places for them."""
    table = [with_joker(rng, corner) for _ in range(rng.randint(0, 2))]
    for rank in rng.sample(RANKS, rng.randint(1, 3)):
        table.append((*(rank + suit for suit in sorted(rng.sample(SUITS, 3))), JOKER))
    table += some(rng, [random_meld(rng, corner)], 0.4)
    hand = freeing(rng, table)
    for _ in range(rng.randint(0, 3)):
        hand += two_of_three(rng, corner)
    fitting = [card for meld in table for card in melds.fits(meld)]
    top = rng.choice((JOKER, rng.choice(hand), rng.choice(corner), rng.choice(fitting or corner)))
    table = rng.sample(table, len(table))[: 4 - (top == JOKER)]
    return Scene(table, top, some(rng, hand, 0.9), True, {"joker_swap": "play"})


def all_in_melds(rng, corner):
    """Nearly the whole hand melds, and is worth about what the opening needs, or much less."""
    laid = [random_meld(rng, corner) for _ in range(rng.choice((1, 1, 2, 2, 3, 4)))]
    top, *hand = rng.sample(cards := [card for meld in laid for card in meld], len(cards))
    if rng.random() < 0.2:
        top, hand = rng.choice(corner), [top, *hand]
    elif JOKER in hand and rng.random() < 0.4:
        top, hand = JOKER, [top, *without(hand, [JOKER])]
    points = rng.choice((100, about(rng, sum(map(melds.worth, laid)))))
    options = {"opening_points": points, "take_to_open": True}
    return Scene(some(rng, [with_joker(rng, corner)], 0.3), top, hand, False, options)


AIMS = (along_a_run, after_the_opening, jokers_to_place, all_in_melds)


def aimed_position(rng, aim=None, **options):
    """A game at the start of seat 0's turn. `options` fixes rules that the scene leaves open."""
    corner = random_corner(rng)
    scene = (aim or rng.choice(AIMS))(rng, corner)
    rules = random_rules(rng, **{"jokers": 4, "must_play_taken": True} | options | scene.options)
    left = Counter(deck(rules))
    left[scene.top] -= 1
    table = [meld for meld in scene.table if take_out(left, meld)]
    spare = [rng.choice(rng.choice((corner, PACK))) for _ in range(rng.choice(scene.spares))]
    hand = [card for card in scene.hand + spare if take_out(left, [card])][:13]
    only, other, third = rng.sample(list(left.elements()), 3)
    thirds = [[] if total else [third] for total in scene.totals[2:]]
    return Game.from_position(
        [hand or [only], [other], *thirds],
        table=[written(rng, meld, rules) for meld in table],
        totals=scene.totals,
        pile=[scene.top],
        opened=[0, 1] if scene.opened else [1],
        turn_number=rng.choice((1, 4, 4)),
        rules=rules,
        seed=rng.getrandbits(16),
    )
