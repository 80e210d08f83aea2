"""D1 to D4, and the draw of T1."""

import pytest

from scala40 import JOKER, Game, Phase, PositionError, Rules, RulesError
from tests.kernel.rules.helpers import (
    deck,
    every_card,
    facts,
    legal,
    pass_turn,
    play,
    raised,
    text,
    texts,
    verdict,
)


def seats_in_turn(game, turns):
    seats = []
    for _ in range(turns):
        seats.append(game.to_move)
        game = pass_turn(game)
    return seats


def sizes(game):
    return [len(hand) for hand in game.hands]


@pytest.mark.parametrize("players", [-2, 0, 1, 7])
def test_d1_two_to_six_players(players):
    assert facts(raised(RulesError, Game.new, players)) == (
        "bad_player_count",
        {"word": str(players)},
    )


@pytest.mark.parametrize("players", [2, 3, 5, 6])
def test_pairs_need_four_players(players):
    error = raised(RulesError, Game.new, players, Rules(pairs=True))
    assert facts(error) == ("pairs_need_four", {"players": players})


def test_d1_play_goes_up_the_seats_and_wraps():
    assert seats_in_turn(Game.new(3, seed=1), 5) == [0, 1, 2, 0, 1]


def test_d1_play_passes_over_those_who_are_out():
    game = Game.from_position(
        ["", "2C 5D 9H", "", "3C 6D 10H"], totals=[101, 0, 150, 0], to_move=1, seed=0
    )
    assert seats_in_turn(game, 3) == [1, 3, 1]


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_d2_thirteen_each_one_turned_and_the_rest_is_the_stock(players):
    game = Game.new(players, seed=1)
    assert (game.players, sizes(game)) == (players, [13] * players)
    assert (len(game.pile), len(game.stock)) == (1, 107 - 13 * players)
    assert every_card(game) == deck()
    assert all(list(hand) == sorted(hand) for hand in game.hands)


def test_a_new_game_has_two_players_standard_rules_and_an_empty_table():
    game = Game.new()
    assert (game.players, game.rules, game.phase) == (2, Rules(), Phase.DRAW)
    assert (game.opened, game.table, game.laid_by, game.set_aside) == ((), (), (), 0)
    assert (game.turn.number, game.turn.was_opened, game.view(0).known) == (1, False, ((), ()))
    assert (game.scoreboard.totals, game.is_over, game.winners) == ((0, 0), False, ())


@pytest.mark.parametrize("jokers", [0, 1, 2, 3, 4])
def test_d2_jokers_sets_how_many_the_deck_has(jokers):
    assert every_card(Game.new(2, Rules(jokers=jokers), seed=1)) == deck(jokers)


@pytest.mark.parametrize(("dealer", "deals", "starts"), [(None, 3, 0), (0, 0, 1), (2, 2, 3)])
def test_d2_d4_the_player_after_the_dealer_starts(dealer, deals, starts):
    game = Game.new(4, seed=1, dealer=dealer)
    assert (game.dealer, game.to_move) == (deals, starts)


@pytest.mark.parametrize("dealer", [-1, 3])
def test_the_dealer_is_one_of_the_seats(dealer):
    assert raised(PositionError, Game.new, 3, dealer=dealer).code == "no_such_seat"


@pytest.mark.parametrize(("seed", "buried"), [(0, 0), (62, 1), (703, 2)])
def test_bury_joker_upcard_puts_each_turned_joker_under_the_stock(seed, buried):
    plain = Game.new(seed=seed)
    cards = plain.pile + plain.stock
    assert cards[:buried] == (JOKER,) * buried
    game = Game.new(2, Rules(bury_joker_upcard=True), seed=seed)
    assert game.pile == (cards[buried],) != (JOKER,)
    assert game.stock == cards[buried + 1 :] + cards[:buried]
    assert game.hands == plain.hands


def test_d3_with_dealer_gets_14_the_dealer_starts_without_drawing():
    game = Game.new(3, Rules(dealer_gets_14=True), seed=1, dealer=1)
    assert (sizes(game), game.pile, game.to_move, game.phase) == ([13, 14, 13], (), 1, Phase.PLAY)
    assert every_card(game) == deck()
    assert (verdict(game, "draw"), verdict(game, "take")) == ("already_drawn", "already_drawn")
    assert game.view(1).drawn is None
    card = game.hands[1][0]
    game = play(game, f"discard {card}")
    assert (game.pile, game.to_move, game.phase, game.turn.number) == ((card,), 2, Phase.DRAW, 2)


def test_d4_the_deal_passes_to_the_next_seat_whoever_closed():
    game = Game.from_position(["2C", "3C", "4C"], opened=[0, 1, 2], drawn=True, dealer=0, seed=0)
    game = play(game, "discard 2C")
    assert (game.dealer, game.to_move) == (0, 1)
    game = play(game, "deal")
    assert (game.dealer, game.to_move) == (1, 2)


@pytest.mark.parametrize(("out", "deals", "starts"), [(1, 2, 3), (2, 3, 0), (3, 2, 0)])
def test_d4_deal_and_start_pass_over_a_seat_that_goes_out(out, deals, starts):
    totals = [100 if seat == out else 0 for seat in range(4)]
    hands = ["2C", "3C", "4C", "5C"]
    game = Game.from_position(hands, opened=range(4), drawn=True, dealer=1, totals=totals, seed=0)
    game = play(game, "discard 2C")
    assert len(game.hands[out]) == 1
    game = play(game, "deal")
    assert (game.dealer, game.to_move) == (deals, starts)
    assert sizes(game) == [0 if seat == out else 13 for seat in range(4)]
    assert every_card(game) == deck()


def test_t1_draw_moves_the_next_card_of_the_stock_to_the_hand():
    before = Game.from_position(["KS 2C", "5D"], stock="9H 4C", pile="7S", seed=0)
    game = play(before, "draw")
    assert (text(game.hands[0]), game.stock) == ("2C 9H KS", before.stock[1:])
    assert (text(game.pile), game.phase, game.to_move) == ("7S", Phase.PLAY, 0)


def test_t1_the_last_card_of_the_stock_brings_a_reshuffle_of_the_whole_pile():
    before = Game.from_position(["KS 5H 9D", "5D 8C JH"], stock="2C", rest="pile", seed=0)
    game = play(before, "draw")
    assert text(game.hands[0]) == "2C 9D 5H KS"
    assert (len(game.pile), len(game.stock)) == (1, 100)
    assert sorted(game.pile + game.stock) == sorted(before.pile)
    assert game.pile + game.stock not in (before.pile, before.pile[::-1])
    assert every_card(game) == deck()
    assert legal(game) == [f"discard {card}" for card in texts(game.hands[0])]


def test_t1_the_last_card_but_one_brings_none():
    before = Game.from_position(["KS", "5D"], stock="2C 3C", rest="pile", seed=0)
    game = play(before, "draw")
    assert (text(game.stock), game.pile) == ("3C", before.pile)
