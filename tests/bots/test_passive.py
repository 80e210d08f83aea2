"""The bot that ends a turn for a player whose time has run out."""

import random
from collections import Counter
from itertools import islice

import pytest

from scala40 import Discard, Draw, Game, Lay, Rules, Take
from scala40.bots import PassiveBot
from tests.against_model import positions
from tests.bots.helpers import JUNK, round_of, turn_of

PASSIVE = PassiveBot()


def rest_of_turn(hand, begun, **position):
    """What the bot plays for a player who made these moves and then went away."""
    game = Game.from_position([hand, "2D 2D"], seed=0, **position)
    for move in filter(None, begun.split(", ")):
        game = game.play(move)
    return ", ".join(map(str, turn_of(PASSIVE, game)[1]))


def may_discard(game):
    return any(isinstance(move, Discard) for move in game.legal_moves())


def cards_played(move):
    return len(move.meld.cards) if isinstance(move, Lay) else 1


@pytest.mark.parametrize("drawn", ["3S", "KD", "JK"])
def test_it_draws_and_throws_that_card_even_when_it_could_close(drawn):
    assert rest_of_turn("KC KH KS", "", pile="KD", stock=drawn, opened=[0]) == (
        f"draw, discard {drawn}"
    )


def test_a_round_of_passive_players_changes_no_hand():
    game = Game.new(3, Rules(turn_limit=30), seed=1)
    played = list(round_of([PASSIVE], game))
    draws = [view for view, move in played if move == Draw()]
    assert len(draws) == 30
    assert all(view.hand == game.hands[view.seat] for view in draws)


def test_when_the_drawn_card_is_held_back_or_gone_it_throws_its_highest():
    table = {"table": ["5D 6D 7D"], "opened": [0], "stock": "8D"}
    club = Rules.preset("club")
    assert rest_of_turn("2C QS JK", "", rules=club, **table) == "draw, discard QS"
    assert rest_of_turn("2C QS JK", "draw, add 8D 0", **table) == "discard QS"


def test_it_keeps_a_taken_card_that_need_not_be_played():
    rules = Rules.preset("traditional")
    position = {"table": ["10S JS QS"], "opened": [0], "pile": "KS", "rules": rules}
    assert rest_of_turn("2C 9H", "take", **position) == "discard 9H"


def test_it_finishes_an_opening_with_the_fewest_cards():
    hand = "KC KH KS 2H 3H 4H 5H 6H 7H 9S"
    assert rest_of_turn(hand, "lay KC KH KS", drawn=True) == "lay 3H 4H 5H, discard 9S"


def test_it_opens_with_the_taken_card_and_keeps_its_other_melds():
    hand = "9D 9S 10C JC QC 2H 3H 4H JK KS"
    moves = rest_of_turn(hand, "take", pile="9H", rules=Rules(jokers_in_opening=False))
    assert moves == "lay 9D 9H 9S, lay 10C JC QC, discard KS"


@pytest.mark.parametrize(
    ("hand", "top", "moves"),
    [
        ("8C 8H 4D 2S KS", "8D", "add 8D 0"),
        ("8D 4D 3C 3H 3S KS", "9D", "add 8D 0, add 9D 0"),
        ("JC JH JK 4D KS", "JD", "lay JC JD JH"),
        ("3H QC 4D KS", "QH", "swap 3H 1, lay QC QH JK"),
    ],
)
def test_it_plays_a_taken_card_and_only_what_that_needs(hand, top, moves):
    position = {"table": ["5D 6D 7D", "2H JK 4H"], "opened": [0], "pile": top}
    assert rest_of_turn(hand, "take", **position) == f"{moves}, discard KS"


def test_it_plays_a_freed_joker_and_no_more():
    position = {"table": ["9C 9D 9H JK", "5C 5D 5H"], "opened": [0], "drawn": True}
    moves = rest_of_turn("9S 5S 2C 3C KS", "swap 9S 0", rules=Rules(joker_swap="play"), **position)
    assert moves == "add JK 1, discard KS"


def test_it_closes_when_that_is_the_only_way_to_finish():
    game = Game.from_position(
        ["2C 3C 4C 2H 3H 4H KS", JUNK], drawn=True, rules=Rules(close_without_opening=True), seed=0
    )
    assert turn_of(PASSIVE, game.play("lay 2C 3C 4C"))[0].scoreboard.results[-1].closer == 0


@pytest.mark.parametrize("fixed", [{}, {"joker_swap": "play", "must_play_taken": True}])
def test_it_is_never_stuck_from_any_point_of_a_turn_under_any_rules(fixed):
    met = Counter()
    for game in islice(positions.dense_states(random.Random(12), **fixed), 1500):
        met.update(positions.duties(game))
        after, moves = turn_of(PASSIVE, game)
        assert after.phase != "play"
        assert Take() not in moves
        if game.phase == "play" and game.turn.was_opened and not may_discard(game):
            played = sum(map(cards_played, moves[:-1]))
            enough = [move for move in game.legal_moves() if may_discard(game.play(move))]
            assert all(played <= cards_played(move) for move in enough)
        for move in moves:
            assert isinstance(move, Discard) == may_discard(game), "it stops as soon as it may"
            game = game.play(move)
    assert len(met) == 6, "every kind of duty came up"
