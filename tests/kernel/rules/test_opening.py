"""T2 and T3: taking the discard, laying melds, and opening."""

import pytest

from scala40 import Game, Phase, Rules
from tests.kernel.rules.helpers import (
    at,
    facts,
    legal,
    pass_turn,
    play,
    refusal,
    text,
    texts,
    verdict,
)


def too_low(reachable, laid, needed=40):
    return "opening_too_low", {"needed": needed, "reachable": reachable, "laid": laid}


def test_t3_lay_moves_a_meld_from_the_hand_to_the_end_of_the_table():
    game = play(at("2C 3C 4C 4C 9S", "5H 6H 7H", opened=True), "lay 2C 3C 4C")
    assert texts(game.table) == ["5H 6H 7H", "2C 3C 4C"]
    assert (text(game.hands[0]), game.to_move, game.phase) == ("4C 9S", 0, Phase.PLAY)


def test_laid_by_names_the_seat_of_each_meld():
    game = play(at("KC KD KH KS 8H 2C", "5H 6H 7H"), "lay KC KD KH KS", "add 8H 0")
    assert game.laid_by == (1, 0)


@pytest.mark.parametrize(
    ("melds", "points"),
    [
        (["KS KH KD JK"], 40),
        (["JH QH KH JK"], 41),
        (["KS KH JK", "5C 5D JK"], 45),
        (["5S 6S 7S", "7H 8H 9H"], 42),
        (["QH KH AH", "3C 3D 3S"], 40),
        (["AH 2H 3H", "AS 2S 3S", "2C 3C 4C", "5D 6D 7D 8D"], 47),
    ],
)
def test_t3_a_side_opens_the_moment_its_melds_are_worth_enough(melds, points):
    game = at(text([*melds, "9C"]))
    for meld in melds:
        assert game.opened == (1,)
        game = play(game, f"lay {meld}")
    assert (game.opened, game.turn.points_laid, game.turn.was_opened) == ((0, 1), points, False)
    assert verdict(game, "discard 9C") == "legal"


@pytest.mark.parametrize(
    ("hand", "meld", "reachable", "laid"),
    [
        ("KS KH JK 2C 7D", "KS KH JK", 30, 30),
        ("AH 2H 3H KS KD KC 9C", "KS KD KC", 36, 30),
        ("AH 2H 3H KS KD KC 9C", "AH 2H 3H", 36, 6),
        ("9S 10S JS QS 2C", "9S 10S JS QS", 39, 39),
        ("JK JK JK QH KH 2C", "QH KH JK", 31, 31),
        ("JK JK JK QH KH 2C", "JK QH KH", 30, 30),
        ("5S 6S 7S 7H 8H 9H 7C 2D", "7C 7H 7S", 21, 21),
        ("KC KD KH 4C 5C 6C", "KC KD KH", 30, 30),  # the run would leave no discard
        ("KC KD KH AS 2S 3S 4S", "KC KD KH", 39, 30),
    ],
)
def test_t6_a_first_meld_is_refused_if_the_rest_cannot_open(hand, meld, reachable, laid):
    assert facts(refusal(at(hand), f"lay {meld}")) == too_low(reachable, laid)


@pytest.mark.parametrize(
    ("hand", "lays"),
    [
        ("5S 6S 7S 7H 8H 9H 7C 2D", ["7H 8H 9H", "5S 6S 7S"]),
        ("8H 9H 10H JH QH JS JC 2D", ["8H 9H 10H", "8H 9H 10H JH QH", "JC JH JS"]),
        ("JK JK JK QH KH 2C", []),
        ("AH 2H 3H KS KD KC 9C", []),
        (
            "KC KD KH 4S 4D 4C KS",
            ["4C 4D 4S", "KC KD KH", "KC KD KH KS", "KC KD KS", "KC KH KS", "KD KH KS"],
        ),
        ("JC QC KC JC QC KC 2D", ["JC QC KC"]),
        ("JC QC KC JC QC 2D 5S", []),
    ],
)
def test_t6_the_first_melds_are_all_and_only_those_of_an_opening(hand, lays):
    assert legal(at(hand), "lay") == [f"lay {meld}" for meld in lays]


@pytest.mark.parametrize(
    "hand", ["8H 9H 10H JH QH JS JC 2D", "2H 4H 4S 5C 6C 6C 6D 9D 9H 9S 10H JH QH KC"]
)
def test_an_opening_that_needs_a_shorter_run_is_not_missed(hand):
    first = "lay 9D 9H 9S" if "9D" in hand else "lay 8H 9H 10H"
    assert verdict(at(hand, opening_points=57), first) == "legal"
    assert legal(at(hand, opening_points=58), "lay") == []
    assert facts(refusal(at(hand, opening_points=58), first)) == too_low(57, 27, needed=58)


def test_t5a_a_half_laid_opening_must_be_finished():
    game = play(at("KC KD KH 4C 5C 6C 2S 3S 4S 9D"), "lay 4C 5C 6C")
    assert (game.opened, game.turn.points_laid) == ((1,), 15)
    assert legal(game) == ["lay 2S 3S 4S", "lay KC KD KH"]
    assert facts(refusal(game, "discard 9D")) == too_low(54, 15)


def test_t6_a_later_meld_may_not_spoil_the_opening():
    game = play(at("2C 3C 4C 5C 7H 8H 9H 10H 7D 7S 2D"), "lay 2C 3C 4C 5C")
    assert legal(game) == ["lay 7H 8H 9H 10H", "lay 8H 9H 10H", "lay 7D 7H 7S"]
    assert facts(refusal(game, "lay 7H 8H 9H")) == too_low(38, 38)


def test_t3_cards_added_to_a_meld_do_not_count_towards_the_opening():
    assert facts(refusal(at("KC KD KH JH 2C", "8H 9H 10H"), "lay KC KD KH")) == too_low(30, 30)


def test_t3_once_opened_any_meld_may_be_laid():
    game = play(at("KC KD KH KS AC 2C 3C 9D"), "lay KC KD KH KS", "lay AC 2C 3C")
    assert game.turn.points_laid == 40


def test_an_opening_lasts_for_the_round():
    game = play(at("KC KD KH KS AC 2C 3C 9D"), "lay KC KD KH KS", "discard 9D")
    game = play(pass_turn(game), "draw")
    assert (game.turn.was_opened, game.turn.points_laid) == (True, 0)
    assert verdict(game, "lay AC 2C 3C") == "legal"


@pytest.mark.parametrize(
    ("pairs", "opened", "add"), [(True, (0, 2), "legal"), (False, (0,), "not_opened")]
)
def test_in_pairs_one_partner_opens_for_both(pairs, opened, add):
    hands = ["10H JH QH KH 2C 5S", "2D 5C 8S", "9H 4C 7D", "3D 6C 9S"]
    game = Game.from_position(hands, drawn=True, rules=Rules(pairs=pairs), seed=0)
    game = play(game, "lay 10H JH QH KH", "discard 2C")
    assert (game.opened, game.turn.was_opened) == (opened, False)
    assert verdict(play(pass_turn(game), "draw"), "add 9H 0") == add


@pytest.mark.parametrize(
    ("points", "answer"), [(0, "legal"), (1, "legal"), (6, "legal"), (7, "opening_too_low")]
)
def test_opening_points_sets_what_it_takes(points, answer):
    assert verdict(at("AH 2H 3H 9C", opening_points=points), "lay AH 2H 3H") == answer
    assert verdict(at("AH JK 3H 9C", opening_points=points), "lay AH JK 3H") == answer


def test_at_no_opening_points_it_still_takes_a_meld():
    game = at("AH 2H 3H 8S 9C", "5S 6S 7S", opening_points=0)
    assert verdict(game, "add 8S 0") == "not_opened"
    assert play(game, "lay AH 2H 3H", "add 8S 0").opened == (0, 1)
    game = at("2C 9D", pile="KH", opening_points=0, must_play_taken=False)
    assert facts(refusal(game, "take")) == too_low(0, 0, needed=0)


def test_without_jokers_in_opening_a_joker_waits_until_the_side_has_opened():
    game = at("KC KD KH KS 5C 6C JK 9D", jokers_in_opening=False)
    assert legal(game, "lay") == ["lay KC KD KH KS"]
    assert facts(refusal(game, "lay 5C 6C JK")) == ("joker_in_opening", {})
    assert verdict(play(game, "lay KC KD KH KS"), "lay 5C 6C JK") == "legal"


def test_without_jokers_in_opening_a_joker_is_not_counted_on():
    hand = "KC KD KH 5C 6C JK 9D"
    assert verdict(at(hand), "lay KC KD KH") == "legal"
    assert facts(refusal(at(hand, jokers_in_opening=False), "lay KC KD KH")) == too_low(30, 30)


def test_close_without_opening_lets_a_whole_hand_go_down_for_less():
    hand = "AH 2H 3H 2C 2D 2S 9C"
    assert verdict(at(hand), "lay AH 2H 3H") == "opening_too_low"
    game = play(at(hand, close_without_opening=True), "lay AH 2H 3H")
    assert legal(game) == ["lay 2C 2D 2S"]
    assert verdict(game, "discard 9C") == "opening_too_low"
    result = play(game, "lay 2C 2D 2S", "discard 9C").scoreboard.results[0]
    assert (result.closer, result.in_hand) == (0, True)


@pytest.mark.parametrize(
    ("hand", "options", "answer"),
    [
        ("AH 2H 3H 2C 2D 2S 9C KD", {}, "opening_too_low"),
        ("AH 2H 3H 2C 2D 2S", {}, "opening_too_low"),
        ("AH 2H 3H 2C 2D 2S 2H", {}, "legal"),
        ("AH 2H 3H 2C 2D 2S 2S", {}, "legal"),
        ("AH 2H 3H 2C 2D 2S 3C 4C", {}, "opening_too_low"),
        ("AH 2H 3H 2C 2D JK 9C", {}, "legal"),
        ("AH 2H 3H 2C 2D JK JK", {}, "legal"),
        ("AH 2H 3H 2C 2D JK JK JK", {}, "opening_too_low"),
        ("AH 2H 3H 5C 5D 5H 5S JK 9C", {}, "opening_too_low"),
        ("AH 2H 3H 2C 2D JK 3S 4S JK 9C", {}, "legal"),
        ("AH 2H 3H 2C 2D JK 9C", {"jokers_in_opening": False}, "opening_too_low"),
        ("AH 2H 3H 2C 2D 2S JK", {"jokers_in_opening": False}, "legal"),
        ("AH 2H 3H 2C 2D 2S 8S 9C", {}, "opening_too_low"),  # adding the 8 needs an opening
        ("AH 2H 3H 2C 2D 2S 9C", {"close_on_first_turn": False}, "opening_too_low"),
        ("AH 2H 3H 2C 3C 4C 5C 6C 7C 9D", {"opening_points": 100}, "legal"),
    ],
)
def test_close_without_opening_needs_all_but_one_card_in_melds(hand, options, answer):
    game = at(hand, "5S 6S 7S", turn_number=1, close_without_opening=True, **options)
    assert verdict(game, "lay AH 2H 3H") == answer


def test_t2_take_moves_the_top_of_the_pile_to_the_hand():
    before = at("2C KS", "5H 6H 7H", opened=True, pile="4H 8H")
    game = play(before, "take")
    assert (text(game.hands[0]), text(game.pile), game.stock) == ("2C 8H KS", "4H", before.stock)
    assert (game.phase, str(game.turn.taken)) == (Phase.PLAY, "8H")


def test_t2_without_take_to_open_only_a_side_that_has_opened_may_take():
    hand = "KC KD KH 2C 7D"
    assert verdict(at(hand, pile="KS"), "take") == "legal"
    assert facts(refusal(at(hand, pile="KS", take_to_open=False), "take")) == ("not_opened", {})
    assert verdict(at(hand, pile="KS", take_to_open=False, opened=True), "take") == "legal"


@pytest.mark.parametrize("must_play_taken", [True, False])
@pytest.mark.parametrize(("hand", "reachable"), [("9S 9D 2C KH", 27), ("9S 5D 2C KH", 0)])
def test_t5a_a_discard_that_does_not_open_may_not_be_taken(hand, reachable, must_play_taken):
    game = at(hand, pile="9H", must_play_taken=must_play_taken)
    assert facts(refusal(game, "take")) == too_low(reachable, 0)


@pytest.mark.parametrize(
    ("hand", "pile", "most"),
    [
        ("2H 2S 4S 5S 5S JK", "4H", 15),  # 4S 5S JK
        ("AC 2C 3C 6D JK JK", "3C", 15),  # AC JK 3C and 2C 3C JK
    ],
)
def test_the_points_that_could_be_reached_are_exactly_the_most(hand, pile, most):
    assert facts(refusal(at(hand, pile=pile), "take")) == too_low(most, 0)


def test_t5a_whoever_takes_the_discard_must_open():
    game = play(at("KC KD KH KS 2C", pile="7D", must_play_taken=False), "take")
    assert facts(refusal(game, "discard 2C")) == too_low(40, 0)
    assert verdict(play(game, "lay KC KD KH KS"), "discard 2C") == "legal"


def test_t5a_whoever_draws_need_not_open():
    assert verdict(at("KC KD KH KS 2C"), "discard 2C") == "legal"
