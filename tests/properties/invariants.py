"""Checks that the properties and the stateful match share."""

from collections import Counter
from itertools import chain

from scala40 import JOKER, parse_cards
from tests.reference.basics import PACK

TWO_PACKS = parse_cards(" ".join(PACK)) * 2


def check_cards(game):
    """Every card of the deck is in one place, and what is known of a hand is in it."""
    on_table = (meld.cards for meld in game.table)
    everywhere = chain(*game.hands, *on_table, game.pile, game.stock, [JOKER] * game.set_aside)
    assert Counter(everywhere) == Counter(TWO_PACKS + (JOKER,) * game.rules.jokers)
    for known, hand in zip(game.view(None).known, game.hands, strict=True):
        assert Counter(known) <= Counter(hand)


def check_totals(board, left_after=None):
    """Add the sheet up again, from nothing but its results.

    `left_after` maps each seat that withdrew between rounds to the rounds played by then.
    """
    rules, seats, left_after = board.rules, range(board.players), left_after or {}
    totals, out, sides = [0] * board.players, set(), 2 if rules.pairs else board.players
    for played, result in enumerate(board.results):
        out |= {seat for seat, rounds in left_after.items() if rounds == played}
        assert not any(result.points[seat] for seat in out)
        for seat in seats:
            totals[seat] += result.points[seat]
            if result.closer is not None and (seat - result.closer) % sides == 0:
                totals[seat] -= rules.closing_bonus + rules.in_hand_bonus * result.in_hand
        out |= set(result.went_out)
        safe = [totals[seat] for seat in seats if seat not in out | set(result.came_back)]
        for seat in result.came_back:
            assert totals[seat] >= rules.limit
            totals[seat] = max(safe)
    assert board.totals == tuple(totals)
    assert set(board.active) == set(seats) - out - set(left_after)
    assert board.reentries == tuple(sum(s in r.came_back for r in board.results) for s in seats)
    assert rules.limit is None or all(totals[seat] < rules.limit for seat in board.active)
