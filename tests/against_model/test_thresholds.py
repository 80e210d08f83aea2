"""Openings that only just reach their points, in hands with too many melds for the model's search.

The model's packing says what each hand is worth, and the opening is set to that and to one more.
"""

import random
from functools import cache

import pytest

from scala40 import Game, Lay, Rules, Take
from tests.against_model.bridge import names
from tests.reference import melds
from tests.reference.basics import RANKS, STANDARD, in_order, without

OTHER_ACES = STANDARD._replace(low_ace_points=11, high_ace_points=10)
each_table = pytest.mark.parametrize(
    ("seed", "aces"), [(0, STANDARD), (1, STANDARD), (2, OTHER_ACES)]
)


@cache
def most(hand, keep, aces):
    options = [meld for meld in melds.melds_in(hand) if len(hand) - len(meld) >= keep]
    return max((with_meld(meld, hand, keep, aces) for meld in options), default=0)


def with_meld(meld, hand, keep, aces):
    return melds.worth(meld, aces) + most(without(hand, meld), keep, aces)


def crowded_hands(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        suits, width = rng.choice((("H", 8), ("H", 6), ("DH", 5), ("CDHS", 2), ("CDH", 3)))
        low = rng.randrange(13)
        cards = [rank + suit for rank in (RANKS * 2)[low : low + width] for suit in suits]
        hand = rng.sample(cards + cards[: rng.randint(0, 3)], rng.randint(5, 6))
        hand += ["JK"] * rng.choice((1, 2, 2, 3, 4)) + ["2S"] * rng.choice((0, 0, 1))
        if hand.count("2S") <= 2:
            yield in_order(hand), rng.choice(hand), rng.choice((1, 1, 2))


def position(hand, points, keep, aces=STANDARD, **place):
    options = {"opening_points": points, "close_on_first_turn": keep == 1}
    rules = Rules(**aces._replace(add_on_opening_turn=False, **options)._asdict())
    other = next(card for card in ("5S", "9S") if card not in hand)
    return Game.from_position([hand, other], turn_number=1, rules=rules, seed=0, **place)


@each_table
def test_the_lays_of_an_opening_that_needs_every_point(seed, aces):
    for hand, _, keep in crowded_hands(seed, 150):
        totals = {
            meld: with_meld(meld, hand, keep, aces)
            for meld in melds.melds_in(hand)
            if len(hand) - len(meld) >= keep
        }
        best = max(totals.values(), default=1)
        for points in {min(points, 100) for points in (max(best - 3, 1), best, best + 1)}:
            moves = position(hand, points, keep, aces, drawn=True).legal_moves()
            lays = {names(move.meld.cards) for move in moves if isinstance(move, Lay)}
            assert lays == {meld for meld, total in totals.items() if total >= points}, hand


@each_table
def test_a_take_that_needs_every_point(seed, aces):
    for hand, card, keep in crowded_hands(seed, 150):
        playing = [m for m in melds.melds_in(hand) if card in m and len(hand) - len(m) >= keep]
        best = max((with_meld(meld, hand, keep, aces) for meld in playing), default=0)
        for points in {min(max(points, 1), 100) for points in (best, best + 1)}:
            game = position(without(hand, [card]), points, keep, aces, pile=card)
            assert (Take() in game.legal_moves()) == (best >= points), (hand, card, points)


@pytest.mark.parametrize(
    ("hand", "card", "points"),
    [
        ("7H 8H 9H 10H JH QH KH JK 2D", "7H", 75),  # every card at its highest worth
        ("10H JH KH AH 2C 3C 4C 5C 6C 7C 8C JK 9D", "JK", 86),  # the joker in a run of five
    ],
)
def test_a_take_that_only_one_packing_allows(hand, card, points):
    rest = without(in_order(hand.split()), [card])
    assert Take() in position(rest, points, 1, pile=card).legal_moves()
    assert Take() not in position(rest, points + 1, 1, pile=card).legal_moves()


def test_four_jokers_are_four_cards():
    assert Game.from_position(["JK JK JK JK", "2C"], seed=0).view(1).hand_sizes == (4, 1)
