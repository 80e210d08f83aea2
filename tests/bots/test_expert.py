"""The expert's judgement, in positions where the right play is plain."""

import random

import pytest

from scala40 import Add, Discard, Draw, Game, Lay, Rules, Swap, Take
from scala40.arena import run
from scala40.bots import ExpertBot, GreedyBot
from scala40.solver import best_turn
from tests.against_model import positions
from tests.bots.helpers import JUNK, turn_of, view_of

EXPERT = ExpertBot()
OPENED = {"table": ["10D JD QD KD"], "opened": [0, 1]}


def turn(hand, other=JUNK, **position):
    return turn_of(EXPERT, Game.from_position([hand, other], drawn=True, seed=0, **position))[1]


def test_it_closes_whenever_the_solver_can():
    states, closings = positions.dense_states(random.Random(8), most_cards=7), 0
    for _ in range(300):
        game = best = next(states)
        if game.phase == "play":
            for move in best_turn(game.view(game.to_move)):
                best = best.play(move)
            if not best.hands[game.to_move]:
                closings += 1
                assert not turn_of(EXPERT, game)[0].hands[game.to_move]
    assert closings > 20


def test_it_keeps_high_pairs_to_open_with():
    assert turn("KS KH QD JD AC AD 2H 7S")[-1] in (Discard("2H"), Discard("7S"))


def test_it_gives_up_the_pair_whose_outs_are_gone():
    for pile, thrown in ("5D 5D 5S 5S", 5), ("8C 8C 8H 8H", 8):
        assert turn("5C 5H 8D 8S", pile=f"{pile} 2H", **OPENED)[-1].card.rank == thrown


def test_it_holds_a_lay_off_rather_than_be_left_with_two_cards():
    assert turn("4C 4H 9D KS", **OPENED) == [Discard("KS")]


def test_it_holds_a_meld_until_an_opponent_is_about_to_close():
    hand = "7C 7H 7S 2H 3H 9C KS"
    assert Lay("7C 7H 7S") not in turn(hand, table=OPENED["table"], opened=[0])
    assert Lay("7C 7H 7S") in turn(hand, "2C 4D 6H", totals=[80, 0], **OPENED)


def test_it_opens_when_an_opponent_is_about_to_close():
    moves = turn("KS KH KC JK 2C 5D 8H 9S", "3C", table=["5S 6S 7S"], opened=[1])
    assert Lay("KC KH KS JK") in moves


def test_it_frees_a_joker():
    assert turn("8H 2C 5S KS", table=["7H JK 9H"], opened=[0, 1])[0] == Swap("8H", 0)


def test_before_opening_it_keeps_the_card_that_frees_a_joker():
    moves = turn("3H KS KC QD JD", table=["2H JK 4H"], opened=[1])
    assert moves[-1] != Discard("3H")


def discards_beside_a_known_need(suit):
    hands = [f"10{suit} J{suit} 2S 3S", "2D 4S 6D"]
    rules = Rules(must_play_taken=False)
    table = ["7C 7D 7H 7S"]
    game = Game.from_position(
        hands, table=table, opened=[0, 1], stock="QC QH", drawn=True, rules=rules, seed=0
    )
    moves = f"discard 10{suit}, take, discard 2D, draw, discard J{suit}, take, discard 4S, draw"
    for move in moves.split(", "):
        game = game.play(move)
    return {ExpertBot(seed).choose(game.view(0)) for seed in range(4)}


@pytest.mark.parametrize("suit", "CH")
def test_it_does_not_throw_what_the_next_player_is_known_to_need(suit):
    assert Discard(f"Q{suit}") not in discards_beside_a_known_need(suit)


def test_it_throws_the_other_queen_instead():
    assert [discards_beside_a_known_need(suit) for suit in "CH"] == [
        {Discard("QH")},
        {Discard("QC")},
    ]


def test_it_lays_a_meld_for_its_partner_to_close_on():
    def moves(partner):
        hands = ["3C 4C 5C 2H 3H 9S KS", JUNK, partner, "2S 2D 4S 4H 6S 6D 8H 8C 10S 10H QS QH KH"]
        rules = Rules(pairs=True)
        game = Game.from_position(
            hands, table=["JC JD JH JS"], opened=[0], drawn=True, rules=rules, seed=0
        )
        return turn_of(EXPERT, game)[1]

    assert Lay("3C 4C 5C") in moves("7D")
    assert Lay("3C 4C 5C") not in moves("7D 7S AC AD 9C 9D 5H 3D KD")


def test_it_declines_a_discard_that_would_leave_it_two_cards():
    view = view_of("4C 4H 4H", pile="9D", **OPENED)
    assert Take() in view.legal_moves()
    assert EXPERT.choose(view) == Draw()


def test_where_it_may_keep_a_taken_card_it_takes_only_a_useful_one():
    rules = Rules.preset("traditional")
    assert EXPERT.choose(view_of("2C 6H KS", pile="6S", rules=rules, **OPENED)) == Take()
    assert EXPERT.choose(view_of("2C 6H 6S", pile="KS", rules=rules, **OPENED)) == Draw()


def test_the_seed_chooses_among_equal_discards():
    view = view_of("KC KH 2D 3D", table=["7C 7D 7H 7S"], pile="KD KD KS KS", opened=[0], drawn=True)
    assert {ExpertBot(seed).choose(view) for seed in range(12)} == {Discard("KC"), Discard("KH")}


@pytest.mark.parametrize("totals", [[0, 0], [90, 0], [0, 90], [95, 95]])
@pytest.mark.parametrize("other", [JUNK, "2C 4D 6H 8H", "2C 4D"])
@pytest.mark.parametrize("hand", ["9S 10S 10S 5C 5D", "6H 7H 7H 2C 2S", "JC JC QC 4D 4S"])
def test_it_throws_a_twin_rather_than_break_a_pair(hand, other, totals):
    twin = max(hand.split(), key=hand.split().count)
    table = ["KC KD KH KS"]
    assert turn(hand, other, table=table, opened=[0, 1], totals=totals) == [Discard(twin)]


@pytest.mark.parametrize("rest", ["2C 5S KS", "4C 4D KS", "2C 3C 4C 9S KD", "QD QS 2C 3C 7D"])
@pytest.mark.parametrize("other", [JUNK, "2S"])
def test_it_swaps_a_card_that_both_fits_a_set_and_frees_a_joker(rest, other):
    for table in ["8C 8D 8S", "7H JK 9H"], ["8C 8D JK"]:
        moves = turn(f"8H {rest}", other, table=table, opened=[0, 1])
        assert moves[0] == Swap("8H", len(table) - 1)
        assert Add("8H", 0) not in moves


@pytest.mark.parametrize(
    ("pairs", "loose"),
    [
        ("2C 2D 3H 3S 5C 5D 6H 6S 8C 8D 9H 9S", "QC KH"),
        ("KC KD QH QS 10C 10D 9H 9S 7C 7D 6H 6S", "2C 3H"),
        ("2C 3C 5D 6D 8H 9H JS QS 7C 8C 2H 3H", "KD 4S"),
    ],
)
def test_it_breaks_none_of_six_pairs_while_it_has_loose_cards(pairs, loose):
    for rules in Rules(), Rules.preset("traditional"), Rules.preset("club"):
        assert turn(f"{pairs} {loose}", rules=rules)[-1] in map(Discard, loose.split())


@pytest.mark.parametrize("limit", [1, 101, 100_000])
@pytest.mark.parametrize("ahead", [0, 1])
def test_no_lead_is_too_great_to_play_on(limit, ahead):
    totals = [limit - 1] * 2
    totals[ahead] = -(10**12)
    assert turn("2C 2D KS 3C", totals=totals, rules=Rules(limit=limit), **OPENED) == [Discard("KS")]


def test_it_outplays_greedy():
    expert, greedy = run([EXPERT, GreedyBot()], games=2, rules=Rules(limit=None, rounds=12)).rows
    assert expert.mean_points < greedy.mean_points
