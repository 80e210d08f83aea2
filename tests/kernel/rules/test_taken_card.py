"""T5b with T6: the discard may be taken exactly when it can reach the table."""

import pytest

from tests.kernel.rules.helpers import HEARTS, at, facts, legal, play, refusal, verdict

LEGAL, UNPLAYED, NO_PLACE = "legal", "taken_card_unplayed", "joker_unplayed"
#: Opens alone, and takes no other card.
KINGS = "KC KD KH KS"


def test_t5b_the_taken_card_must_reach_the_table_before_the_discard():
    game = play(at("2C KS", "5H 6H 7H", opened=True, pile="8H"), "take")
    assert legal(game) == ["add 8H 0"]
    assert facts(refusal(game, "discard 2C")) == (UNPLAYED, {"card": "8H"})
    game = play(game, "add 8H 0")
    assert (game.turn.taken, verdict(game, "discard 2C")) == (None, LEGAL)


@pytest.mark.parametrize("move", ["lay 8C 8H 8S", "add 8H 0", "swap 8H 1"])
def test_t5b_after_the_opening_turn_a_lay_an_add_or_a_swap_meets_it(move):
    game = play(at("8C 8S 2C", "5H 6H 7H", "7H JK 9H", opened=True, pile="8H"), "take", move)
    assert verdict(game, "discard 2C") == LEGAL


def test_t5b_one_copy_meets_it_and_the_other_is_free():
    game = play(at("8H 2C", "5H 6H 7H", opened=True, pile="8H"), "take", "add 8H 0")
    assert legal(game) == ["discard 2C", "discard 8H"]


def test_without_must_play_taken_the_card_may_stay_in_the_hand():
    assert verdict(at("2C KS", opened=True, pile="8H"), "take") == UNPLAYED
    game = play(at("2C KS", opened=True, pile="8H", must_play_taken=False), "take")
    assert verdict(game, "discard 2C") == LEGAL


@pytest.mark.parametrize(
    ("pile", "hand", "table", "answer"),
    [
        # Straight onto a meld, or in a new one
        ("8H", "2C", ["5H 6H 7H"], LEGAL),
        ("8H", "2C", ["7H JK 9H"], LEGAL),
        ("8H", "8C 8S 2C", [], LEGAL),
        ("8H", "8C 8S", [], UNPLAYED),
        ("8H", "8C JK 2C", [], LEGAL),
        ("8H", "4H 5H 6H 2C", [], UNPLAYED),
        ("AH", "QH KH 2C", [], LEGAL),
        ("AH", "KH 2H 5C", [], UNPLAYED),
        ("JK", "2C", ["5H 6H 7H"], LEGAL),
        ("JK", "2C 9D", ["5H 6H JK"], UNPLAYED),
        ("JK", "2C 4C 9D", ["5H 6H JK"], LEGAL),
        ("JK", "2C 4C", ["5H 6H JK"], UNPLAYED),
        # Along a run, behind other cards
        ("9H", "8H 2C", ["5H 6H 7H"], LEGAL),
        ("9H", "8H", ["5H 6H 7H"], UNPLAYED),
        ("9H", "8S 2C", ["5H 6H 7H"], UNPLAYED),
        ("9H", "8H 2C", ["5S 6S 7S"], UNPLAYED),
        ("9H", "8H 2C", ["7C 7H 7S"], UNPLAYED),
        ("9H", "8H 2C", ["7C 7H 7S", "5S 6S 7S", "JK 6H 7H"], LEGAL),
        ("9H", "8H 2C", ["9H 10H JH"], UNPLAYED),
        ("3H", "4H 2C", ["5H 6H 7H"], LEGAL),
        ("3H", "4H", ["5H 6H 7H"], UNPLAYED),
        ("2H", "3H 4H 2C", ["5H 6H 7H"], LEGAL),
        ("10H", "8H JK 2C", ["5H 6H 7H"], LEGAL),
        ("9H", "JK 2C", ["5H 6H 7H"], LEGAL),
        ("3H", "JK 2C", ["5H 6H 7H"], LEGAL),
        ("9H", "JK 2C", ["5H JK 7H"], UNPLAYED),
        ("10H", "JK 2C KS", ["5H 6H 7H"], UNPLAYED),
        ("10H", "JK JK 2C", ["5H 6H 7H"], UNPLAYED),
        ("AC", "2C 9D", ["3C 4C 5C"], LEGAL),
        ("AS", "KS 9D", ["10S JS QS"], LEGAL),
        ("AS", "JK 9D", ["10S JS QS"], LEGAL),
        ("KS", "QS 9D", ["9S 10S JS"], LEGAL),
        ("2S", "3S 9D", ["4S 5S 6S"], LEGAL),
        ("2S", "AS 9D", ["JS QS KS"], UNPLAYED),
        ("KS", "AS 9D", ["2S 3S 4S"], UNPLAYED),
        ("AH", "KH 9D", [HEARTS.removesuffix(" KH")], UNPLAYED),
        # With a joker that must first be freed
        ("8H", "4S 8C 2C", ["4C 4D 4H JK"], LEGAL),
        ("8H", "4S 8C", ["4C 4D 4H JK"], UNPLAYED),
        ("8H", "4S 9C 2C", ["4C 4D 4H JK"], UNPLAYED),
        ("9H", "6H 2C", ["5H JK 7H"], LEGAL),
        ("9H", "4S 2C", ["4C 4D 4H JK", "5H 6H 7H"], LEGAL),
        ("JK", "6H 2C", ["5H JK 7H"], LEGAL),
    ],
)
def test_t6_taking_after_the_opening(pile, hand, table, answer):
    assert verdict(at(hand, *table, opened=True, pile=pile), "take") == answer


@pytest.mark.parametrize(
    ("pile", "hand", "table", "joker_swap", "answer"),
    [
        ("8H", "4S 8C 2C", ["4C 4D 4H JK"], "play", LEGAL),
        ("8H", "4S 8C 2C", ["4C 4D 4H JK"], "set_aside", UNPLAYED),
        ("8H", "4S 8C 2C", ["4C 4D 4H JK"], "forbidden", UNPLAYED),
        ("4S", "2C", ["4C 4D 4H JK"], "set_aside", LEGAL),
        ("4S", "2C", ["4C 4D 4H JK"], "forbidden", UNPLAYED),
        ("4S", "2C 9D", ["4C 4D 4H JK"], "play", NO_PLACE),
        ("4S", "2C", ["4C 4D 4H JK", "5H 6H 7H"], "play", LEGAL),
        ("8H", "2C", ["5H 6H 7H"], "play", LEGAL),
        ("8H", "2C 9D", ["5S 6S 7S"], "play", UNPLAYED),
        # A swap that sets its joker aside still makes room for a joker from the hand.
        ("9H", "6H JK 2C", ["5H JK 7H"], "set_aside", LEGAL),
        ("9H", "6H JK", ["5H JK 7H"], "set_aside", UNPLAYED),
        # The taken joker and the freed one would need two places.
        ("JK", "6H 2C 9D", ["5H JK 7H"], "play", NO_PLACE),
        ("JK", "2C", ["5H 6H 7H"], "play", LEGAL),
    ],
)
def test_t6_taking_under_each_joker_swap(pile, hand, table, joker_swap, answer):
    game = at(hand, *table, opened=True, pile=pile, joker_swap=joker_swap)
    assert verdict(game, "take") == answer


@pytest.mark.parametrize(
    ("pile", "hand", "options", "answer"),
    [
        ("KS", "KC KD KH 2C", {}, LEGAL),
        ("KS", "KC KD KH", {}, "opening_too_low"),
        ("4C", "KC KD KH 5C 6C 9D", {}, LEGAL),
        ("4C", f"{KINGS} 5C 6C 9D", {}, LEGAL),
        ("4C", f"{KINGS} 5C 6C", {}, LEGAL),  # three kings, and the fourth to discard
        ("4C", "10H JH QH KH 2C 3C", {}, UNPLAYED),
        ("4C", f"{KINGS} 9D", {}, UNPLAYED),
        ("9H", "10H JH QH KH", {}, UNPLAYED),  # 9 to queen is 39, and 9 to king leaves no discard
        ("AH", "AC AD 2C", {"opening_points": 33}, LEGAL),
        ("AC", "JC QC KC", {"opening_points": 31}, LEGAL),
        ("JK", "7H 8H 10H JH 2C", {}, LEGAL),
        ("5D", "KS KH JK JK 5C 9D", {}, LEGAL),
        ("5D", "QH KH JK JK 5C 9D", {}, LEGAL),
        ("5D", "KS KH JK 5C 2H 9D 7S", {}, "opening_too_low"),  # one joker, wanted twice
        ("8D", "4D 5D 6D 7D 2C", {"opening_points": 30}, LEGAL),
        ("9D", "4D 5D 6D 7D 8D 2C", {"opening_points": 39}, LEGAL),
        # The card has a meld, but that meld breaks up the opening.
        ("10C", "10H JH QH KH 10S 2C", {}, LEGAL),
        ("10C", "10H JH QH 9H 10S 2C", {"opening_points": 39}, UNPLAYED),
        ("2C", "KC KD KH JK 3C 9D", {"opening_points": 39}, LEGAL),
        ("2C", "KC KD KH JK 3C 9D", {}, UNPLAYED),
        ("JK", "KC KD KH 2C", {}, LEGAL),
        ("JK", f"{KINGS} 2C 7D", {}, LEGAL),
        ("JK", f"{KINGS} 2C 7D", {"jokers_in_opening": False}, UNPLAYED),
        ("JK", f"{KINGS} 2C 3C 7D", {"jokers_in_opening": False}, LEGAL),
        ("JK", f"{KINGS} 2C 3C", {"jokers_in_opening": False}, UNPLAYED),
        ("2C", f"{KINGS} JK 3C 7D", {"jokers_in_opening": False}, LEGAL),
        ("2C", f"{KINGS} JK 3C", {"jokers_in_opening": False}, UNPLAYED),
        ("QC", f"{KINGS} JK 7D", {"jokers_in_opening": False}, UNPLAYED),
        ("2C", "3C 4C 9D", {"close_without_opening": True}, LEGAL),
        ("9D", "2C 3C 4C", {"close_without_opening": True}, UNPLAYED),
        ("5C", "2C 3C 4C", {"close_without_opening": True}, LEGAL),
        ("2H", "2C 3C 4C 2D 3D 4D", {"close_without_opening": True}, UNPLAYED),
        ("4C", "2C 3C 4C", {"close_without_opening": True}, LEGAL),
        ("9D", "2C 3C 4C", {"close_without_opening": True, "must_play_taken": False}, LEGAL),
    ],
)
def test_t6_taking_to_open(pile, hand, options, answer):
    assert verdict(at(hand, pile=pile, **options), "take") == answer


@pytest.mark.parametrize(
    ("hand", "options", "answer"),
    [
        (f"{KINGS} 4S 8C 2D", {}, LEGAL),
        (f"{KINGS} 4S 8C 2D", {"joker_swap": "play"}, LEGAL),
        (f"{KINGS} 4S 8C 2D", {"jokers_in_opening": False}, LEGAL),
        (f"{KINGS} 4S 8C 2D", {"joker_swap": "set_aside"}, UNPLAYED),
        (f"{KINGS} 4S 8C 2D", {"joker_swap": "forbidden"}, UNPLAYED),
        (f"{KINGS} 4S 8C 2D", {"add_on_opening_turn": False}, UNPLAYED),
        (f"{KINGS} 4S 8C", {}, UNPLAYED),
        (f"{KINGS} 5S 8C 2D", {}, UNPLAYED),
        ("KC KD KH 4S 5S 6S 8C 2D 9D JD", {}, UNPLAYED),  # the opening needs the 4
        ("KC KD KH 6C 7C 8C 4S 2D 9D JD", {}, UNPLAYED),  # and here the other 8
        ("8C 9C 10C 8S 9S 10S 4S 2D 6D", {"opening_points": 28}, UNPLAYED),  # and here both
    ],
)
def test_t6_opening_then_freeing_a_joker_for_the_taken_card(hand, options, answer):
    assert verdict(at(hand, "4C 4D 4H JK", pile="8H", **options), "take") == answer


def test_t6_the_card_that_frees_the_joker_cannot_also_be_laid_with_it():
    hand, table = "10D JD QD KD 8C 2C 5S", "7C JK 9C"
    assert verdict(at(hand, table, pile="8H"), "take") == UNPLAYED
    assert verdict(at(f"{hand} 8C", table, pile="8H"), "take") == LEGAL
    assert verdict(at(hand, "7H JK 9H", pile="8H"), "take") == UNPLAYED
    assert verdict(at(f"{hand} 8H", "7H JK 9H", pile="8H"), "take") == LEGAL


@pytest.mark.parametrize("meld", ["5H 6H 7H", "7H JK 9H", "4H 5H 6H"])
def test_t5b_in_the_opening_turn_only_a_lay_meets_it(meld):
    assert verdict(at(f"{KINGS} 7H 2C 9D", meld, pile="8H"), "take") == UNPLAYED


@pytest.mark.parametrize("move", ["add 8H 0", "swap 8H 1"])
def test_t6_in_the_opening_turn_the_last_copy_may_not_be_added(move):
    table = "5H 6H 7H", "7H JK 9H"
    game = play(at(f"{KINGS} 8C 8S 2C 4D", *table, pile="8H"), "take", f"lay {KINGS}")
    assert facts(refusal(game, move)) == (UNPLAYED, {"card": "8H"})
    game = play(at(f"{KINGS} 8C 8S 8H 2C", *table, pile="8H"), "take", f"lay {KINGS}", move)
    assert verdict(game, "discard 2C") == UNPLAYED
    assert verdict(play(game, "lay 8C 8H 8S"), "discard 2C") == LEGAL


def test_t6_no_move_may_strand_the_taken_card():
    game = play(at("8C 8S 9S 10S 2C 4D", "5C 6C 7C", opened=True, pile="8H"), "take")
    assert legal(game) == ["lay 8C 8H 8S"]
    assert verdict(game, "add 8C 0") == verdict(game, "lay 8S 9S 10S") == UNPLAYED


def test_t6_no_move_may_leave_the_taken_card_as_the_last():
    game = play(at("4H", "5H 6H 7H", opened=True, pile="8H"), "take")
    assert verdict(game, "add 4H 0") == UNPLAYED


@pytest.mark.parametrize(
    ("pile", "hand", "move", "answer"),
    [
        ("8H", "8C 8S", "lay 8C 8H 8S", "must_keep_a_card"),
        ("JK", "8H", "add 8H 0", UNPLAYED),
        ("9H", "JK 2C KS", "add JK 0 low", UNPLAYED),
        ("9H", "JK JK 2C", "add JK 0 low", UNPLAYED),
        ("9H", "JK 2C KS", "add JK 0 high", LEGAL),
    ],
)
def test_t6_after_a_take_only_moves_that_leave_it_a_way_are_legal(pile, hand, move, answer):
    assert verdict(play(at(hand, "5H 6H 7H", opened=True, pile=pile), "take"), move) == answer


@pytest.mark.parametrize(
    ("pile", "hand", "options", "moves"),
    [
        ("2C", "3C 4C 9D", {"close_without_opening": True}, ["lay 2C 3C 4C"]),
        ("8H", f"{KINGS} 4S 8C 9D", {}, [f"lay {KINGS}", "swap 4S 0", "lay 8C 8H JK"]),
        ("2C", f"{KINGS} JK 3C 9D", {"jokers_in_opening": False}, [f"lay {KINGS}", "lay JK 2C 3C"]),
    ],
)
def test_t6_a_take_that_was_allowed_can_be_played_out(pile, hand, options, moves):
    game = play(at(hand, "4C 4D 4H JK", pile=pile, **options), "take", *moves, "discard 9D")
    assert game.scoreboard.results[0].in_hand


def test_t5c_one_joker_meets_one_duty_the_taken_card_first():
    game = at("8H 2C KS", "7H JK 9H", "AD 2D 3D", opened=True, pile="JK", joker_swap="play")
    game = play(game, "take", "swap 8H 0", "add JK 1")
    assert (game.turn.taken, game.turn.jokers_owed) == (None, 1)


def test_t5c_a_freed_joker_cannot_be_both_the_taken_one_and_the_one_owed():
    table = "4C 4D 4H JK", "5H 6H 7H", "5D 6D 7D"
    game = at(f"{KINGS} 4S 9C 9D JS QS 2C", *table, pile="JK", joker_swap="play")
    game = play(game, "take", f"lay {KINGS}")
    assert verdict(game, "add JK 1 low") == NO_PLACE


def test_t5c_a_taken_joker_that_is_no_duty_does_not_use_up_the_joker_played():
    options = {"joker_swap": "play", "must_play_taken": False}
    game = at("8H 2C KS", "7H JK 9H", opened=True, pile="JK", **options)
    game = play(game, "take", "swap 8H 0", "add JK 0 low")
    assert (game.turn.taken, game.turn.jokers_owed) == (None, 0)


def test_t5c_one_meld_can_hold_both_the_taken_card_and_the_joker_owed():
    game = at("4S 8C 2C", "4C 4D 4H JK", opened=True, pile="8H", joker_swap="play")
    game = play(game, "take", "swap 4S 0", "lay 8C 8H JK")
    assert legal(game) == ["discard 2C"]


def test_t5c_a_card_that_has_met_its_duty_may_be_swapped_back():
    game = play(at("8H 2C KS", "5H 6H 7H", opened=True, pile="JK"), "take", "add JK 0 high")
    assert legal(play(game, "swap 8H 0"), "discard") == ["discard 2C", "discard KS", "discard JK"]


@pytest.mark.parametrize(
    ("pile", "hand", "others", "answer"),
    [
        # The joker owed stands in for the 8, or follows the 8 and the 9.
        ("9H", "2C", ["5H 6H 7H"], LEGAL),
        ("9H", "8H", ["5H 6H 7H"], LEGAL),
        ("9H", "8H 2C", ["5H 6H 7H"], LEGAL),
        # The only place is wanted by both, or the cards run out.
        ("8S", "9S 2C", ["8C 8D 8H"], LEGAL),
        ("8S", "2C KD", ["8C 8D 8H"], NO_PLACE),
        ("8S", "2C KD", ["8C 8D 8H", "5S 6S 7S"], LEGAL),
        ("JK", "2C KD", ["5H 6H 7H"], NO_PLACE),
        ("JK", "2C", ["5H 6H 7H", "8C 8D 8H"], LEGAL),
        ("JK", "2C 3C KD", ["5H 6H 7H"], LEGAL),
    ],
)
def test_t6_a_swap_must_leave_room_for_both_duties(pile, hand, others, answer):
    game = at(f"4S {hand}", "4C 4D 4H JK", *others, opened=True, pile=pile, joker_swap="play")
    assert verdict(play(game, "take"), "swap 4S 0") == answer


@pytest.mark.parametrize(
    ("pile", "hand", "others", "answer"),
    [
        ("8H", "8C 8S 2C", [], NO_PLACE),
        ("9H", "2C", ["5H 6H 7H"], NO_PLACE),
        ("9H", "2C", ["5H 6H 7H", "5D 6D 7D"], LEGAL),
    ],
)
def test_t6_a_second_swap_needs_a_second_place(pile, hand, others, answer):
    table = "4C 4D 4H JK", "JC JD JH JK", *others
    game = at(f"4S JS {hand}", *table, opened=True, pile=pile, joker_swap="play")
    assert verdict(play(game, "take", "swap 4S 0"), "swap JS 1") == answer


def test_t6_a_taken_card_that_could_only_be_swapped_for_a_last_joker_is_the_jokers_fault():
    game = at("JD QD KS", "10C 10H JK", "KD KH JK", opened=True, pile="10D", joker_swap="play")
    assert verdict(play(game, "take", "swap KS 1"), "lay JK JD QD") == NO_PLACE


def test_a_new_meld_s_own_joker_can_be_freed_for_the_taken_card():
    game = at("KD KH KS JK 9D 2C", pile="9H", opening_points=30).play("take")
    assert "lay KD KH JK" in map(str, game.legal_moves())


@pytest.mark.parametrize(("joker_swap", "legal"), [("keep", True), ("set_aside", False)])
def test_a_card_that_fits_may_be_taken_for_a_swap_when_no_card_can_be_spared(joker_swap, legal):
    options = {"turn_number": 1, "close_on_first_turn": False, "joker_swap": joker_swap}
    game = at("2C", "8D 9D 10D", "6D JK 8D", opened=True, pile="7D", **options)
    assert ("take" in map(str, game.legal_moves())) is legal
    assert (game.why_not("take") is None) is legal
