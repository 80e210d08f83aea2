"""Seeded generators of rules, positions and play. Each takes a `random.Random`.

Random deals seldom reach the hard cases of T6, so a *dense* position takes its cards from a
corner of the deck, where nearly every card melds, fits or frees a joker. Duties are reached by
playing on from it: `from_position` cannot describe the middle of a turn.
"""

from collections import Counter
from functools import cache
from random import Random

from scala40 import Add, Game, Lay, Rules, Swap, Take
from tests.reference import melds
from tests.reference.basics import JOKER, RANKS, SUITS, deck, rank, suit

# A value that is listed twice is twice as likely.
OPTION_VALUES = {
    "jokers": (0, 1, 2, 3, 4, 4, 4, 4, 4, 4),
    "dealer_gets_14": (False, False, True),
    "bury_joker_upcard": (False, True),
    "jokers_in_opening": (True, True, False),
    "add_on_opening_turn": (True, True, False),
    "close_without_opening": (False, True),
    "take_to_open": (True, True, True, False),
    "must_play_taken": (True, True, True, False),
    "joker_swap": ("keep", "keep", "play", "play", "play", "set_aside", "forbidden"),
    "discard_playable": ("always", "once_opened", "never", "two_players_once_opened"),
    "close_on_first_turn": (True, False),
    "turn_limit": (10, 11, 30, 60, 400, None),
    "unopened_penalty": (None, None, 1, 40, 100),
    "lone_ace_points": (1, 11),
    "in_hand_doubles": (False, True),
    "in_hand_bonus": (0, 0, 25, 200),
    "round_cap": (None, None, 1, 30, 100),
    "limit": (None, 1, 50, 101, 101, 201, 501),
    "rounds": (None, None, 1, 2, 3, 8),
    "rounds_to_win": (None, None, None, None, 1, 2, 3),
    "low_ace_points": (1, 1, 11),
    "high_ace_points": (11, 11, 10),
    "set_joker": ("any", "any", "named", "fourth"),
    "discard_joker": (True, True, False),
    "reshuffle_keeps_top": (False, True),
}
# Release 0.2.0 lacks these. They are drawn apart, so that a new one changes no seed's positions.
LATER_OPTION_VALUES = {
    "joker_points": (25, 25, 1, 20, 50),
    "unopened_doubles": (True, False),
    "closing_bonus": (0, 0, 10, 200),
}
# What `long --house-rules` aims at.
HOUSE_RULES = (
    ("set_joker", "named"),
    ("set_joker", "fourth"),
    ("low_ace_points", 11),
    ("high_ace_points", 10),
    ("discard_playable", "two_players_once_opened"),
    ("discard_joker", False),
    ("reshuffle_keeps_top", True),
    ("rounds_to_win", 2),
    ("ends_at_first_bust", True),
)
# For `random_rules`: each of those at its default.
NO_HOUSE_RULES = {name: getattr(Rules(), name) for name, _ in HOUSE_RULES}
EAGERNESS = {Take: 20, Swap: 30, Lay: 6, Add: 3}


def random_rules(rng, players=2, **fixed):
    """Rules over all the options, under which this many players can start a game."""
    options = {name: rng.choice(values) for name, values in OPTION_VALUES.items()}
    options["pairs"] = players == 4 and rng.random() < 0.5
    options["opening_points"] = rng.choice((0, 40, 40, 100, rng.randint(1, 40), rng.randint(1, 99)))
    apart = Random(repr(options))
    options |= {name: apart.choice(values) for name, values in LATER_OPTION_VALUES.items()}
    options |= fixed
    if options.get("ends_at_first_bust"):
        options["limit"] = options["limit"] or 101
    elif options["limit"] is None:
        options["rounds"] = options["rounds"] or (None if options["rounds_to_win"] else 2)
    elif rng.random() < 0.5:
        options |= {"reentry": True, "max_reentries": rng.choice((None, 1, 2))}
    else:
        options["ends_at_first_bust"] = rng.random() < 0.3
    return Rules(**options | fixed)


def some_house_rules(rng):
    """Options for `random_rules`: one of `HOUSE_RULES`, and most often a rule for a set's joker."""
    set_joker = rng.choice(("any", "named", "named", "fourth", "fourth"))
    return dict([("set_joker", set_joker), rng.choice(HOUSE_RULES)])


def has_house_rule(rules):
    return any(getattr(rules, option) == value for option, value in HOUSE_RULES)


def random_deal(rng, **options):
    players = rng.randint(2, 6)
    dealer, rules = rng.choice((None, *range(players))), random_rules(rng, players, **options)
    return Game.new(players, rules, seed=rng.getrandbits(32), dealer=dealer)


def random_corner(rng):
    """A narrow band of ranks, or one or two suits. A band may wrap, to have both kinds of ace."""
    suits, width = rng.choice(((4, 3), (4, 4), (4, 6), (3, 5), (2, 7), (2, 13), (1, 8), (1, 13)))
    low = rng.randrange(13)
    ranks = (RANKS * 2)[low : low + width]
    return tuple(r + s for s in sorted(rng.sample(SUITS, suits)) for r in ranks)


@cache
def _melds_by_shape(corner):
    """Lists of a corner's melds, such that short ones come up more often than long ones."""
    shapes = {}
    for meld in melds.melds_in((*corner, JOKER)):
        shapes.setdefault((min(len(meld), 6), melds.kind(meld), JOKER in meld), []).append(meld)
    return [found for (size, *_), found in shapes.items() for _ in range(4 if size == 3 else 1)]


def take_out(left, cards):
    """Take these cards out of those that are left, if they are all there."""
    if all(left[card] for card in cards):
        left.subtract(cards)
        return list(cards)
    return []


def random_meld(rng, corner):
    return rng.choice(rng.choice(_melds_by_shape(corner)))


def written(rng, meld, rules):
    """The text of a meld for the table, with a name for its joker if the rules want one."""
    return " ".join(rng.choice(melds.namings(meld, rules)))


def _near(rng, corner, table, hand):
    """A card that the search will have to think about."""
    meld, kind = rng.choice(table or [None]), rng.random()
    if kind < 0.12:
        return JOKER
    if meld and kind < 0.35:
        freeing = [card for other in table for card in melds.frees(other)]
        return rng.choice(freeing or corner)
    if meld and kind < 0.6:
        # One that fits now, or after a few others have been added.
        card = rng.choice(corner)
        for _ in range(rng.randint(1, 4)):
            if real := [other for other in melds.fits(meld) if other != JOKER]:
                card = rng.choice(real)
                meld = rng.choice(list(melds.fits(meld)[card].values()))
        return card
    if kind < 0.7 and (real := [card for card in hand if card != JOKER]):
        card = rng.choice(real)
        return rng.choice((rank(card) + rng.choice(SUITS), rng.choice(RANKS) + suit(card), card))
    return rng.choice(corner)


def _dense_hand(rng, left, corner, table, size):
    hand = []
    for _ in range(rng.choice((0, 0, 1, 2, 8))):
        meld = random_meld(rng, corner)
        if len(hand) + len(meld) <= size:
            hand += take_out(left, meld)
    for _ in range(4 * size):
        if len(hand) < size:
            hand += take_out(left, [_near(rng, corner, table, hand)])
    return hand or _any_cards(rng, left, 1)


def _any_cards(rng, left, count):
    cards = rng.sample(list(left.elements()), count)
    left.subtract(cards)
    return cards


def _dense_table(rng, left, corner):
    table = []
    jokers_for_hand = rng.choice((0, 0, 1, 2, 4))
    if rng.random() < 0.05:  # Only sets of four, as in a blocked round.
        for of_rank in rng.sample(RANKS, rng.randint(1, 3)):
            real = [of_rank + of_suit for of_suit in SUITS]
            table.append(take_out(left, rng.choice((real, real, [*real[:3], JOKER]))))
        return [tuple(meld) for meld in table if meld]
    for _ in range(rng.choice((0, 1, 1, 2, 2, 3, 4, 6, 10, 24))):
        meld = random_meld(rng, corner if len(table) < 4 else random_corner(rng))
        room = left.total() - len(meld) >= 45
        if room and (JOKER not in meld or left[JOKER] > jokers_for_hand) and take_out(left, meld):
            table.append(meld)
    return table


def _totals(rng, players, rules, to_move):
    """Some close to the limit, and now and then a seat that is out."""
    limit = rules.limit or 101
    totals = [max(limit - rng.choice((1, 2, 10, 25, 100, 500)), 0) for _ in range(players)]
    if rules.pairs:
        return totals[:2] * 2
    if rules.limit and not rules.ends_at_first_bust and players > 2 and rng.random() < 0.3:
        totals[(to_move + rng.randrange(1, players)) % players] = limit
    return totals


def dense_setup(rng, *, most_cards=14, **options):
    """The arguments of `Game.from_position`. `options` fixes some of the rules."""
    players = rng.choice((2, 2, 3, 4, 4, 5, 6))
    rules = random_rules(rng, players, **options)
    left, corner = Counter(deck(rules)), random_corner(rng)
    to_move, drawn = rng.randrange(players), rng.random() < 0.35
    totals = _totals(rng, players, rules, to_move)
    active = [seat for seat in range(players) if totals[seat] != rules.limit]

    table = _dense_table(rng, left, corner)
    size = rng.choice((1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 9, 10, 11, 13, 13))
    # The top card is chosen before the hand, which could use up the corner.
    top = take_out(left, [_near(rng, corner, table, [])]) or _any_cards(rng, left, 1)
    hand = _dense_hand(rng, left, corner, table, min(size, most_cards - 1) + drawn)
    hands = [
        _any_cards(rng, left, rng.choice((1, 2, 2, 4)) * (s in active)) for s in range(players)
    ]
    left.update(hands[to_move])
    hands[to_move] = hand
    stock = take_out(left, [_near(rng, corner, table, hand)]) or _any_cards(rng, left, 1)

    opened = [seat for seat in active if table and rng.random() < 0.5]
    if table and not opened:
        opened = [rng.choice(active)]
    # A first turn needs two cards once the player has drawn, or there may be no legal move.
    first = rng.choice((1, len(active))) if len(hand) > drawn else len(active) + 1
    later = len(active) + 1
    return {
        "hands": [" ".join(cards) for cards in hands],
        "table": [written(rng, meld, rules) for meld in table],
        "pile": " ".join(top),
        "stock": " ".join(stock),
        "rest": "pile" if rng.random() < 0.1 else "stock",
        "opened": opened,
        "to_move": to_move,
        "drawn": drawn,
        "turn_number": rng.choice((first, first, later, later, later, rules.turn_limit or 1000)),
        "dealer": rng.choice(active),
        "totals": totals,
        "rules": rules,
        "seed": rng.getrandbits(16),
    }


def dense_position(rng, **choices):
    """A game at a `dense_setup`."""
    return Game.from_position(**dense_setup(rng, **choices))


def eager_move(rng, game):
    """A legal move, with a taste for those that bring a duty."""
    moves = game.legal_moves()
    kinds = Counter(map(type, moves))
    return rng.choices(moves, [EAGERNESS.get(type(m), 1) / kinds[type(m)] for m in moves])[0]


def one_turn(rng, game):
    """This game and each that follows it in the same turn, up to the discard."""
    number = game.turn.number
    while game.phase in ("draw", "play") and game.turn.number == number:
        yield game
        game = game.play(eager_move(rng, game))


def dense_states(rng, **choices):
    """Without end: games at the start and in the middle of a turn from a dense position."""
    while True:
        yield from one_turn(rng, dense_position(rng, **choices))


def duties(game):
    """The names of what is pending in this game's turn."""
    now, rules = game.turn, game.rules
    pending = {
        "opening": game.to_move not in game.opened and bool(now.points_laid or now.taken),
        "taken card": rules.must_play_taken and now.taken is not None,
        "taken joker": rules.must_play_taken and now.taken is not None and now.taken.is_joker,
        "joker owed": now.jokers_owed > 0,
        "several jokers owed": now.jokers_owed > 1,
        "taken card and joker owed": bool(rules.must_play_taken and now.taken and now.jokers_owed),
    }
    return {name for name, holds in pending.items() if holds}
