"""E1 to E4."""

import pytest

from scala40 import Game, IllegalMoveError, Phase, PositionError, Rules
from tests.kernel.rules.helpers import (
    at,
    deck,
    every_card,
    facts,
    legal,
    pass_turn,
    play,
    raised,
    text,
)

SETS = ["4C 4D 4H 4S", "9C 9D 9H 9S"]


def last(game):
    return game.scoreboard.results[-1]


def test_e1_discarding_the_last_card_closes():
    game = Game.from_position(
        ["8H 2C", "KS 5D"], table=["5H 6H 7H"], opened=[0, 1], drawn=True, seed=0
    )
    game = play(game, "add 8H 0", "discard 2C")
    assert (last(game).closer, last(game).in_hand, last(game).void) == (0, False, None)
    assert (game.phase, game.is_over, game.winners) == (Phase.ROUND_OVER, False, ())
    assert (game.scoreboard.totals, str(game.pile[-1])) == ((0, 15), "2C")


def test_e1_one_card_left_is_not_closing():
    game = play(at("2C KS", opened=True), "discard 2C")
    assert (game.phase, game.scoreboard.results) == (Phase.DRAW, ())


def test_e1_opening_and_closing_in_one_turn_is_closing_in_hand():
    game = play(at("KC KD KH KS 8H 2C", "5H 6H 7H"), "lay KC KD KH KS", "add 8H 0", "discard 2C")
    assert (last(game).closer, last(game).in_hand, last(game).unopened) == (0, True, ())


def test_e1_it_is_not_in_hand_if_the_partner_had_opened():
    hands = ["KC KD KH KS 2C", "2D", "3D", "4D"]
    game = Game.from_position(hands, opened=[2], drawn=True, rules=Rules(pairs=True), seed=0)
    game = play(game, "lay KC KD KH KS", "discard 2C")
    assert (last(game).in_hand, last(game).unopened) == (False, (1, 3))
    assert game.scoreboard.totals == (0, 100, 0, 100)


def test_a_game_scores_a_close_in_hand_by_its_rules():
    rules = Rules.preset("traditional", in_hand_bonus=25, lone_ace_points=1)
    game = Game.from_position(["KC KD KH KS 2C", "JK 5D", "AS"], drawn=True, rules=rules, seed=0)
    game = play(game, "lay KC KD KH KS", "discard 2C")
    assert (last(game).hand_points, game.scoreboard.totals) == ((0, 30, 1), (-25, 60, 2))


@pytest.mark.parametrize(
    ("hands", "table", "joker_swap", "void"),
    [
        (["2C KS", "5D"], SETS, "keep", "blocked"),
        (["2C KS QH", "5D 7S", "JK JK"], SETS, "keep", "blocked"),
        (["2C KS", "5D"], [], "keep", "blocked"),
        (["2C KS", "5D"], ["AC AD AH AS"], "keep", "blocked"),
        (["2C KS QH 8D", "5D"], SETS, "keep", None),
        (["2C KS", "5D", "5D 7S JH"], SETS, "keep", None),
        (["2C KS", "5D"], [*SETS, "JC JD JH"], "keep", None),
        (["2C KS", "5D"], [*SETS, "5H 6H 7H 8H"], "keep", None),
        (["2C KS", "5D"], ["AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH JK"], "keep", None),
        (["2C KS", "5D"], [*SETS, "JC JD JH JK"], "keep", "blocked"),
        (["2C KS", "5D"], [*SETS, "JC JD JH JK"], "play", "blocked"),
        (["2C KS", "5D"], [*SETS, "JC JD JH JK"], "forbidden", "blocked"),
        (["2C KS", "5D"], [*SETS, "JC JD JH JK"], "set_aside", None),
        (["2C KS", "5D"], SETS, "set_aside", "blocked"),
    ],
)
def test_e2_a_round_that_nobody_could_close_is_blocked(hands, table, joker_swap, void):
    rules = Rules(joker_swap=joker_swap)
    game = Game.from_position(hands, table=table, opened=[0], drawn=True, rules=rules, seed=0)
    game = play(game, "discard 2C")
    assert [result.void for result in game.scoreboard.results] == ([void] if void else [])
    assert game.phase == (Phase.ROUND_OVER if void else Phase.DRAW)


def test_e2_a_blocked_round_is_void_only_at_the_next_discard_and_nobody_pays():
    game = Game.from_position(
        ["KS", "5D"], table=SETS, opened=[0], stock="2C", totals=[7, 30], seed=0
    )
    game = play(game, "draw", "discard KS")
    assert (last(game).void, last(game).closer, last(game).in_hand) == ("blocked", None, False)
    assert (last(game).points, game.scoreboard.totals) == ((0, 0), (7, 30))


@pytest.mark.parametrize(("options", "turn"), [({}, 400), ({"turn_limit": 10}, 10)])
def test_e2_a_round_is_void_after_turn_limit_turns(options, turn):
    game = play(at("2C KS 5D 9H", turn_number=turn - 1, **options), "discard 2C")
    assert (game.phase, game.turn.number) == (Phase.DRAW, turn)
    game = pass_turn(game)
    assert (last(game).void, last(game).in_hand) == ("turn_limit", False)
    assert (game.phase, game.scoreboard.totals) == (Phase.ROUND_OVER, (0, 0))


def test_e2_without_a_turn_limit_play_goes_on():
    assert play(at("2C KS", turn_number=400, turn_limit=None), "discard 2C").phase == Phase.DRAW


@pytest.mark.parametrize(("hand", "closer", "void"), [("2C", 0, None), ("2C KS", None, "blocked")])
def test_e2_closing_comes_before_blocked_and_blocked_before_the_limit(hand, closer, void):
    game = Game.from_position(
        [hand, "5D"], table=SETS, opened=[0], drawn=True, turn_number=400, seed=0
    )
    result = last(play(game, "discard 2C"))
    assert (result.closer, result.void) == (closer, void)


def test_e2_a_void_round_counts_towards_rounds():
    game = play(at("2C KS", turn_number=400, rounds=1), "discard 2C")
    assert (game.phase, game.winners) == (Phase.GAME_OVER, (0, 1))


def test_e3_all_hands_are_shown_to_everybody():
    game = Game.from_position(["2C", "KS 5D", "JK"], opened=[0, 1], drawn=True, seed=0)
    result = last(play(game, "discard 2C").view(None))
    assert [text(hand) for hand in result.hands] == ["", "5D KS", "JK"]
    assert (result.hand_points, result.points, result.unopened) == ((0, 15, 25), (0, 15, 100), (2,))


def test_between_rounds_the_table_stays_and_the_turn_is_over():
    game = play(at("KC KD KH 2C", pile="KS"), "take", "lay KC KD KH KS", "discard 2C")
    assert (len(game.table), game.opened, game.turn.number) == (1, (0, 1), 3)
    turn = game.turn
    assert (turn.taken, turn.was_opened, turn.points_laid, turn.jokers_owed) == (None, False, 0, 0)


def test_e3_deal_starts_a_fresh_round_on_the_same_score():
    closed = play(at("KC KD KH 2C", pile="KS"), "take", "lay KC KD KH KS", "discard 2C")
    game = play(closed, "deal")
    assert (game.table, game.laid_by, game.opened, len(game.pile)) == ((), (), (), 1)
    assert (game.phase, game.turn.number, game.turn.was_opened) == (Phase.DRAW, 1, False)
    assert (game.scoreboard, game.view(0).hand_sizes) == (closed.scoreboard, (13, 13))
    assert every_card(game) == deck()


def test_the_match_ends_with_the_round_that_leaves_one_side():
    game = Game.from_position(["2C", "KS"], opened=[0, 1], drawn=True, totals=[50, 91], seed=0)
    game = play(game, "discard 2C")
    assert (game.phase, game.is_over, game.winners) == (Phase.GAME_OVER, True, (0,))
    assert game.legal_moves() == game.view(game.to_move).legal_moves() == ()


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_e4_any_seat_may_withdraw_and_the_round_is_abandoned(seat):
    before = Game.from_position(
        ["2C", "KS 5D", "JK"], opened=[1], totals=[5, 6, 7], dealer=0, seed=0
    )
    game = before.withdraw(seat)
    result = last(game)
    assert (result.void, result.closer, result.in_hand) == ("abandoned", None, False)
    assert (result.went_out, result.unopened, result.hands) == ((seat,), (0, 2), before.hands)
    assert (game.scoreboard.totals, legal(game)) == ((5, 6, 7), ["deal"])
    assert game.scoreboard.active == tuple(other for other in range(3) if other != seat)
    assert game.to_move == (2 if seat == 1 else 1)
    assert play(game, "deal").hands[seat] == ()


def test_e4_withdrawing_is_possible_in_the_middle_of_a_duty():
    game = play(at("KC KD KH 4C 5C 9D", pile="6C"), "take", "lay KC KD KH").withdraw(0)
    assert (game.winners, game.turn.taken, every_card(game)) == ((1,), None, deck())


def test_e4_the_last_side_left_wins_whatever_its_total():
    game = Game.from_position(["2C", "3C"], totals=[0, 100], seed=0).withdraw(0)
    assert (game.phase, game.winners, game.to_move) == (Phase.GAME_OVER, (1,), 1)


def test_e4_a_player_takes_the_partner_out_too():
    game = Game.new(4, Rules(pairs=True), seed=1).withdraw(3)
    assert (game.winners, last(game).went_out) == ((0, 2), (1, 3))


def test_e4_an_abandoned_round_counts_towards_rounds():
    game = Game.from_position(["2C", "3C", "4C"], totals=[0, 20, 10], rules=Rules(rounds=1), seed=0)
    assert game.withdraw(0).winners == (2,)


def test_e4_between_rounds_it_declines_a_reentry_and_voids_nothing():
    hands, rules = ["2C", "KS", "5D"], Rules(reentry=True)
    game = Game.from_position(
        hands, opened=range(3), drawn=True, totals=[0, 95, 0], dealer=0, rules=rules, seed=0
    )
    closed = play(game, "discard 2C")
    assert (last(closed).came_back, closed.to_move) == ((1,), 1)
    game = closed.withdraw(1)
    assert (game.scoreboard.active, game.to_move, game.phase) == ((0, 2), 2, Phase.ROUND_OVER)
    (result,) = game.scoreboard.results
    assert (result.went_out, result.came_back, game.scoreboard.totals) == ((1,), (), (0, 105, 5))
    assert game.withdraw(0).phase == Phase.GAME_OVER


def test_e4_only_a_seat_that_is_in_a_running_game_can_withdraw():
    game = Game.new(3, seed=1).withdraw(1)
    assert facts(raised(IllegalMoveError, game.withdraw, 1)) == ("already_out", {"seat": 1})
    assert facts(raised(PositionError, game.withdraw, 3)) == (
        "no_such_seat",
        {"word": "3", "last": 2},
    )
    assert raised(IllegalMoveError, game.withdraw(0).withdraw, 2).code == "game_over"


def test_a_seat_that_is_out_pays_nothing_in_later_rounds():
    game = Game.from_position(
        ["2C", "", "KS"], opened=[0, 2], drawn=True, totals=[0, 120, 0], seed=0
    )
    game = play(game, "discard 2C")
    assert (game.scoreboard.totals, last(game).unopened, last(game).went_out) == (
        (0, 120, 10),
        (),
        (),
    )
