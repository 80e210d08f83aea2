"""The coach's chances: they hang together, follow the score, and use only what the seat sees."""

import pickle
import random
from functools import cache
from itertools import product

import pytest

from scala40 import Discard, Game, IllegalMoveError, Phase, Rules, Scoreboard
from scala40.bots import ExpertBot
from scala40.bots._match import chance_between_rounds, standing_of
from scala40.bots._outcomes import PAYMENTS, Forecast
from scala40.bots._questions import WHOLE
from scala40.bots._stakes import Stakes
from scala40.bots._weights import shipped
from scala40.coach import Advice, Chances, advise, chances
from tests.against_model import positions
from tests.bots.helpers import JUNK, view_of

RUN = {"table": ["5D 6D 7D"], "opened": [0, 1]}


def states(players, rules, seed):
    game = Game.new(players, rules, seed=seed)
    while game.phase in (Phase.DRAW, Phase.PLAY):
        yield game
        game = game.play(ExpertBot().choose(game.view(game.to_move)))
    yield game


def between_rounds(players, rules, **figures):
    standing = standing_of(Scoreboard.new(players, rules, **figures))
    return [chance_between_rounds(standing, rules, shipped().factors, s) for s in range(players)]


@pytest.mark.parametrize("players", range(2, 7))
def test_every_seat_has_chances_at_every_moment_under_any_rules(players):
    rules = positions.random_rules(random.Random(players), players, turn_limit=20)
    for game in states(players, rules, seed=players):
        for seat in range(players):
            found = chances(game.view(seat))
            assert 0 <= found.closing <= 1
            assert 0 <= found.winning <= 1


@pytest.mark.parametrize("players", range(2, 5))
def test_at_the_deal_the_sides_have_about_one_chance_between_them(players):
    views = [
        Game.new(players, seed=seed).view(seat) for seed in range(48) for seat in range(players)
    ]
    found = list(map(chances, views))
    assert sum(each.closing for each in found) / 48 == pytest.approx(1, abs=0.12)
    assert sum(each.winning for each in found) / 48 == pytest.approx(1, abs=0.08)


def test_hidden_cards_change_nothing():
    for game in list(states(3, Rules(), seed=2))[:-1:5]:
        view = game.view(game.to_move)
        assert chances(Game.from_view(view, seed=1).view(view.seat)) == chances(view)


def test_the_chances_of_advice_are_those_after_it_is_followed():
    compared = 0
    for players in 2, 3:
        for game in list(states(players, Rules(), seed=4))[:-1:3]:
            seat = game.to_move
            best = advise(game.view(seat))
            assert best.chances == chances(game.view(seat))
            for advice in best, *best.alternatives:
                after = game.play_all(advice.plan)
                if isinstance(advice.plan[-1], Discard) and after.phase is Phase.DRAW:
                    assert chances(after.view(seat)) == advice.chances
                    compared += 1
    assert compared > 20


def test_a_better_hand_and_a_better_score_give_better_chances():
    near, far = (chances(view_of(hand, "2C 9H KS", **RUN)) for hand in ("3H 4H JK", "2S 9C KH"))
    assert near.closing > far.closing + 0.1
    ahead, behind = (chances(view_of(JUNK, totals=totals)) for totals in ([0, 80], [80, 0]))
    assert ahead.winning > behind.winning + 0.3


def test_a_close_that_ends_the_match_wins_it():
    view = view_of("8D 2C", "KS KH", totals=[50, 100], drawn=True, **RUN)
    assert chances(view).closing == 1
    assert chances(view).winning > 0.999


def test_once_a_round_or_the_match_is_over_what_is_known_is_certain():
    game = Game.from_position(
        ["2C", "KS", "3C"], opened=[0, 1, 2], totals=[0, 95, 0], drawn=True, seed=0
    )
    game = game.play("discard 2C")
    first, out, third = (chances(game.view(seat)) for seat in range(3))
    assert (first.closing, third.closing, out) == (1, 0, Chances(closing=0, winning=0))
    assert first.winning + third.winning == pytest.approx(1)
    assert first.winning > third.winning
    assert chances(game.play("deal").view(1)) == out
    over = game.withdraw(0)
    assert [chances(over.view(seat)).winning for seat in range(3)] == [0, 0, 1]


def test_a_lead_counts_for_more_the_fewer_rounds_are_left():
    rules = Rules(limit=None, rounds=12)
    leads = [between_rounds(2, rules, totals=[0, 30], rounds_played=n)[0] for n in (1, 8, 11)]
    assert 0.5 < leads[0] < leads[1] < leads[2] < 1


@cache
def even_race(needed):
    """The first side's exact chance, if each round is anybody's."""
    if 0 in needed:
        return float(needed[0] == 0)
    after = [(*needed[:at], count - 1, *needed[at + 1 :]) for at, count in enumerate(needed)]
    return sum(map(even_race, after)) / len(needed)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_race_for_rounds_has_about_its_exact_chances(players):
    rules = Rules(limit=None, rounds_to_win=3)
    for won in product(range(3), repeat=players):
        exact = even_race(tuple(3 - count for count in won))
        assert between_rounds(players, rules, rounds_won=won)[0] == pytest.approx(exact, abs=0.03)


@pytest.mark.parametrize("players", [2, 3])
def test_where_one_round_wins_the_match_points_do_not_count(players):
    rules, hands = Rules(limit=None, rounds_to_win=1), ["3H 4H KS", "2C 9H", "QS JC 2S"][:players]
    game = Game.from_position(
        hands, totals=[500, 0, 0][:players], rules=rules, opened=[0, 1], seed=0
    )
    found = chances(game.view(0))
    assert found.winning == pytest.approx(found.closing, abs=0.005)


def test_where_the_first_bust_ends_the_match_the_leader_gains():
    totals = [0, 40, 98]
    plain, sudden = Rules(), Rules(ends_at_first_bust=True)
    assert between_rounds(3, sudden, totals=totals)[0] > between_rounds(3, plain, totals=totals)[0]
    hands, position = ["8D 2C", "2S", "KS KH"], {"table": ["5D 6D 7D"], "opened": [0, 1, 2]}
    game = Game.from_position(hands, totals=totals, drawn=True, rules=sudden, seed=0, **position)
    assert chances(game.view(0)).winning > 0.95


def test_a_reentry_that_is_left_is_worth_something():
    rules = Rules(reentry=True, max_reentries=1)
    spent, unspent, _ = between_rounds(3, rules, totals=[60, 60, 60], reentries=[1, 0, 0])
    assert spent < unspent


def test_the_point_that_puts_a_side_out_counts_most():
    stakes = Stakes(standing_of(Scoreboard.new(2, totals=[90, 0])), Rules(), shipped().factors, 0)

    def after_paying(kind):
        pays = [WHOLE * (other == kind) for other in range(PAYMENTS)]
        return stakes.winning(Forecast(0, [0, WHOLE], [0, 0], [pays, pays]))

    up_to_2, up_to_10, from_11, penalty = map(after_paying, (0, 4, 5, PAYMENTS - 2))
    assert up_to_2 > up_to_10 > 0.03
    assert 0.001 > from_11 > penalty


def test_a_bonus_for_closing_in_hand_counts():
    def winning(bonus):
        hand, rules = "10S JS QS KS 2C", Rules(in_hand_bonus=bonus)
        return chances(view_of(hand, "2D 3H", opened=[1], drawn=True, rules=rules)).winning

    assert winning(25) > winning(0) + 0.02


def test_the_other_ways_of_scoring_count():
    def winning(hand, other="2D 3H", opened=(0, 1), **options):
        view = view_of(hand, other, opened=opened, drawn=True, rules=Rules(**options))
        return chances(view).winning

    assert winning("10S JS QS KS 2C", closing_bonus=25) > winning("10S JS QS KS 2C") + 0.02
    in_hand = {"opened": (), "in_hand_doubles": True, "limit": 151}
    assert winning("10S JS QS KS 2C", **in_hand) > 0.99
    assert winning("10S JS QS KS 2C", **in_hand, unopened_doubles=False) < 0.95
    stuck = "JK JK 2C 9D KH 5S"
    assert winning(stuck, "2D", joker_points=5) > winning(stuck, "2D", joker_points=100_000)


def test_a_spectator_has_no_chances():
    game = Game.new(seed=1)
    for view in game.view(None), game.withdraw(0).view(None):
        with pytest.raises(IllegalMoveError):
            chances(view)
    with pytest.raises(TypeError, match="view must be View"):
        chances(game)


def test_chances_and_advice_are_values():
    advice = advise(Game.new(seed=1).view(0))
    assert pickle.loads(pickle.dumps(advice)) == advice
    assert len({advice, advise(Game.new(seed=1).view(0))}) == 1
    with pytest.raises(TypeError, match="chances"):
        Advice(move=advice.move, reason="", plan=())


def test_with_rounds_to_win_a_lead_in_rounds_counts_when_the_rounds_run_out():
    figures = {"totals": [10, 0], "rounds_won": [2, 0]}
    on_totals = between_rounds(2, Rules(limit=None, rounds=3), **figures)
    on_rounds = between_rounds(2, Rules(limit=None, rounds=3, rounds_to_win=5), **figures)
    assert on_totals[0] < 0.5
    assert on_rounds[0] > 0.8


@cache
def most_rounds(won, left):
    """The first side's exact chance of closing most, if each round and each tie is anybody's."""
    if not left:
        return (won[0] == max(won)) / won.count(max(won))
    after = [(*won[:at], count + 1, *won[at + 1 :]) for at, count in enumerate(won)]
    return sum(most_rounds(each, left - 1) for each in after) / len(won)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_lead_in_rounds_has_about_its_exact_chances(players):
    for won, left in product(product(range(3), repeat=players), (2, 5)):
        rules = Rules(limit=None, rounds=sum(won) + left, rounds_to_win=99)
        found = between_rounds(players, rules, rounds_won=won)[0]
        assert found == pytest.approx(most_rounds(won, left), abs=0.08)


def test_totals_that_only_break_a_tie_do_not_outweigh_a_round():
    rules = Rules(limit=None, rounds=6, rounds_to_win=99)
    assert between_rounds(2, rules, totals=[100, 10], rounds_won=[3, 1])[0] > 0.75
