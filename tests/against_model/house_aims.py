"""Positions aimed at the house rules that change what a turn can do: M5's aces, M8 and T7.

`hard_cases` says which of the cases below a state really is.
"""

from tests.against_model.aims import Scene, about, freeing, some, two_of_three, with_joker
from tests.against_model.positions import random_meld
from tests.reference import melds
from tests.reference.basics import JOKER, RANKS, SUITS, Rules, in_order, without

SWAPS = ("keep", "keep", "keep", "play", "play", "play", "set_aside", "forbidden")


def _short_set(rng):
    """A set of three with a joker, and the two cards that it lacks, in any order."""
    of_rank = rng.choice(RANKS)
    four = [of_rank + of_suit for of_suit in rng.sample(SUITS, 4)]
    return (*in_order(four[:2]), JOKER), four[2:]


def _wanting_a_joker(rng, corner):
    """(melds for the table, the pile's card, cards for the hand): that card needs a joker."""
    if rng.random() < 0.7:
        top, partner = two_of_three(rng, corner)
        return [], top, [partner]
    of_suit, size = rng.choice(SUITS), rng.choice((5, 5, 6))
    low, step = rng.randrange(len(RANKS) - size + 1), rng.choice((1, -1))
    *line, top = [of_rank + of_suit for of_rank in RANKS[low : low + size]][::step]
    between = line[3:]
    return [tuple(line[:3][::step])], top, rng.sample(between, len(between) - 1)


def _around_a_short_set(rng, corner, set_joker, in_hand):
    """The pile's card needs the joker of a set of three, or is a card that the set lacks."""
    short, lacking = _short_set(rng)
    hand = some(rng, lacking, 0.9)
    if set_joker == "named" and rng.random() < 0.75:  # With both cards, either name will do.
        hand = hand[:1]
    table, top, partners = _wanting_a_joker(rng, corner)
    if rng.random() < 0.35:
        table, top, partners = [], rng.choice((*lacking, *lacking, JOKER)), some(rng, partners, 0.2)
        hand = list(without(hand, some(rng, [top], 0.8)))
    options = {"set_joker": set_joker, "joker_swap": rng.choice(SWAPS), "take_to_open": True}
    if rng.random() < 0.35:  # Another joker to free, and so perhaps one that is owed.
        table.append(with_joker(rng, corner))
        hand += freeing(rng, table[-1:])

    opening = [short] if in_hand else []
    table += [] if in_hand else [short]
    if not (opened := rng.random() < 0.6):
        opening += some(rng, [random_meld(rng, corner)], 0.3 if in_hand else 1)
        options |= {
            "opening_points": about(rng, sum(map(melds.worth, opening))),
            "add_on_opening_turn": rng.random() < 0.9,
            "jokers_in_opening": rng.random() < 0.85,
        }
    hand += [*partners, *(card for meld in opening for card in meld)]
    # A side has opened, so something lies on the table.
    table = rng.sample(table, len(table)) or [random_meld(rng, corner)]
    return Scene(table, top, hand, opened, options)


def add_before_swap(rng, corner):
    """Under "fourth", the joker of a set of three is two cards away."""
    return _around_a_short_set(rng, corner, "fourth", in_hand=rng.random() < 0.35)


def a_name_to_choose(rng, corner):
    """Under "named", the name given to a joker says which card fits and which frees it."""
    return _around_a_short_set(rng, corner, "named", in_hand=rng.random() < 0.75)


def a_name_for_the_taken_card(rng, corner):
    """Under "named", the pile's card can fit a new set or free its joker, but perhaps not both.

    An add leaves one card fewer in the hand than a swap does, and a swap may be barred or owe.
    """
    short, (top, other) = _short_set(rng)
    options = {"set_joker": "named", "joker_swap": rng.choice((*SWAPS, "forbidden", "forbidden"))}
    hand = [*short, *some(rng, [other], 0.15)]
    return Scene([random_meld(rng, corner)], top, hand, True, options, spares=(0, 0, 1, 1, 2))


def little_to_discard(rng, corner):
    """Nearly every card is the one just taken, fits a meld or is a joker."""
    table = [random_meld(rng, corner) for _ in range(rng.choice((1, 1, 2)))]
    near = [card for meld in table for card in (*melds.fits(meld), *melds.frees(meld))] or corner
    hand = rng.choices(near, k=rng.randint(0, 2)) + [JOKER] * rng.choice((0, 1, 1, 1, 2))
    options = {
        "discard_joker": rng.random() < 0.15,
        "discard_playable": rng.choice(("never", "once_opened", *["two_players_once_opened"] * 2)),
        "must_play_taken": rng.random() < 0.15,
        "limit": 101,
        "ends_at_first_bust": False,
    }
    top = rng.choice((JOKER, rng.choice(near), rng.choice(corner), rng.choice(corner)))
    totals = rng.choice(((0, 0), (0, 0, 0), (0, 0, 0), (0, 0, 101)))
    return Scene(table, top, hand, rng.random() < 0.8, options, totals)


def _with_an_ace(rng, low):
    """A meld with an ace, or with a joker that is or could be one."""
    of_suit, size = rng.choice(SUITS), rng.choice((3, 3, 4, 5))
    ranks = RANKS[:size] if low else (*RANKS[1 - size :], "A")
    meld = [of_rank + of_suit for of_rank in ranks]
    if rng.random() < 0.15:
        meld = ["A" + other for other in rng.sample(SUITS, 3)]
    gone = rng.choice((None, None, "A" + of_suit, rng.choice(meld)))
    return melds.meld_of([JOKER if card == gone else card for card in meld])


def aces_at_the_threshold(rng, corner):
    """The opening is about what the hand is worth, by this table's aces or by the usual ones."""
    low, high = rng.choice(((11, 11), (1, 10), (1, 10), (11, 10)))
    laid = [_with_an_ace(rng, low=high == 11)]
    laid += some(rng, [_with_an_ace(rng, low=rng.random() < 0.7), random_meld(rng, corner)], 0.4)
    counted_by = rng.choice((Rules(), Rules(low_ace_points=low, high_ace_points=high)))
    points = sum(melds.worth(meld, counted_by) for meld in laid) + rng.choice((0, 0, 0, 1))
    top, *hand = rng.sample(cards := [card for meld in laid for card in meld], len(cards))
    options = {
        "low_ace_points": low,
        "high_ace_points": high,
        "opening_points": min(points, 100),
        "take_to_open": True,
        "jokers_in_opening": True,
    }
    return Scene([], top, hand, False, options)


HOUSE_AIMS = (
    *[add_before_swap, a_name_to_choose, aces_at_the_threshold] * 2,
    a_name_for_the_taken_card,
    little_to_discard,
)
