"""The solver, held to the reference model's brute force.

`python -m tests.solver.brute POSITIONS [SEED]` runs it for longer than the suite does.
"""

import random
import sys
from collections import Counter
from itertools import islice

from scala40 import Discard, Scala40Error, hand_points, solver
from tests.against_model import positions
from tests.against_model.bridge import meld_of, names, turn_of
from tests.reference import solver as brute_force
from tests.reference.turn import Search, TooHard, after_draw

BUDGET = 1500


def points_left(game, moves):
    """Play a whole turn through the referee, and count what stays in the hand."""
    seat = game.to_move
    assert isinstance(moves[-1], Discard)
    for move in moves:
        game = game.play(move, seat=seat)
    return hand_points(game.hands[seat], game.rules)


def check_best_turn(game, _rng):
    view = game.view(game.to_move)
    found = points_left(game, solver.best_turn(view))
    assert found == brute_force.fewest_points(turn_of(view), Search(BUDGET)), (game.rules, view)


def check_ways_to_lay(game, rng):
    view = game.view(game.to_move)
    rest, cards = Counter(view.hand), []
    while (melds := solver.melds_in(list(rest.elements()))) and (not cards or rng.random() < 0.7):
        meld = rng.choice(melds)
        cards += meld.cards
        rest -= Counter(meld.cards)
    if rng.random() < 0.1:
        cards += list(rest)[:1]
    if not cards:
        return
    expected = brute_force.ways_to_lay(turn_of(view), names(cards), Search(BUDGET))
    try:
        ways = solver.ways_to_lay(view, cards)
    except Scala40Error:
        ways = ()
    found = [tuple(sorted(meld_of(lay.meld) for lay in way)) for way in ways]
    assert sorted(found) == sorted(expected), (game.rules, view, cards)
    worths = [sum(lay.meld.worth(game.rules) for lay in way) for way in ways]
    assert worths == sorted(worths, reverse=True)
    for way in ways:
        after = view
        for lay in way:
            after = after.after(lay)
        assert view.seat in after.opened or len(after.hand) == 1


def check_outs(game, _rng):
    view = game.view(game.to_move)
    unseen = Counter(game.stock)
    for seat, hand in enumerate(game.hands):
        if seat != view.seat:
            unseen += Counter(hand) - Counter(view.known[seat])
    turn, cards, search = turn_of(view), names(unseen), Search(4 * BUDGET)
    expected = brute_force.outs(turn, cards, search)
    if not turn.opened:
        draws = {card: after_draw(turn, card) for card in set(cards) - expected}
        expected |= {c for c, t in draws.items() if brute_force.fewest_points(t, search) == 0}
    found = solver.outs(view)
    assert found == {card: n for card, n in unseen.items() if str(card) in expected}, (turn, found)


def compare(check, phase, count, seed, **choices):
    """Check this many dense states. Returns how many the brute force could settle."""
    rng = random.Random(seed)
    games = (game for game in positions.dense_states(rng, **choices) if game.phase == phase)
    settled = 0
    for game in islice(games, count):
        try:
            check(game, rng)
        except TooHard:
            continue
        settled += 1
    return settled


if __name__ == "__main__":
    total, first_seed = int(sys.argv[1]), int((sys.argv[2:] or [1])[0])
    for one_check, in_phase, share in (
        (check_best_turn, "play", 1),
        (check_ways_to_lay, "play", 1),
        (check_outs, "draw", 20),
    ):
        done = compare(one_check, in_phase, total // share, first_seed, most_cards=10)
        print(f"{one_check.__name__}: {done} agree; {total // share - done} were too hard")
