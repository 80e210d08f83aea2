"""The model's house rules, held to rulings that were worked out without it."""

import pytest

from tests.reference import match, melds, solver, turn
from tests.reference.basics import CARDS, Rules
from tests.reference.examples import cards, game, played, position
from tests.reference.turn import Refusal

NAMED = Rules(set_joker="named")
RUN = "5H 6H 7H"


def code(state, move):
    refusal = turn.refusal(state, move)
    return refusal and refusal.code


@pytest.mark.parametrize(
    ("meld", "standard", "low_11", "high_10"),
    [
        ("AH 2H 3H", 6, 16, 6),
        ("JK 2H 3H", 6, 16, 6),
        ("QH KH AH", 31, 31, 30),
        ("QH KH JK", 31, 31, 30),
        ("AC AD AH", 33, 33, 33),
        ("AC AD JK=AS", 33, 33, 33),
        ("AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH JK", 96, 106, 95),
    ],
)
def test_what_an_ace_is_worth(meld, standard, low_11, high_10):
    tables = Rules(), Rules(low_ace_points=11), Rules(high_ace_points=10)
    assert [melds.worth(cards(meld), rules) for rules in tables] == [standard, low_11, high_10]


def test_aces_decide_an_opening():
    hand, lay = "AH 2H 3H 8C 8D 8S 5C", "lay AH 2H 3H"
    assert turn.refusal(position(hand), lay) == Refusal("opening_too_low", 40, 30)
    assert turn.refusal(position(hand, low_ace_points=11), lay) is None
    hand, lay = "QH KH AH 3C 3D 3S 5C", "lay QH KH AH"
    assert turn.refusal(position(hand), lay) is None
    assert turn.refusal(position(hand, high_ace_points=10), lay).most == 39
    assert solver.best_points(cards("2H 3H JK"), rules=Rules(low_ace_points=11)) == 16


def test_there_are_156_named_sets_in_the_place_of_78():
    assert len(melds.NAMED_SETS) == 156
    assert len(solver.melds_in(CARDS, NAMED)) == 2535 - 78 + 156
    assert melds.readings(cards("JK 7S 7C"), NAMED) == {cards("7C 7S JK=7D"), cards("7C 7S JK=7H")}


@pytest.mark.parametrize(
    ("written", "meld"),
    [
        ("JK=7H 7S 7C", "7C 7S JK=7H"),
        ("7C 7D 7S JK=7H", "7C 7D 7S JK"),
        ("5H 6H JK=7H", "5H 6H JK"),
    ],
)
def test_only_a_set_of_three_keeps_a_name(written, meld):
    assert melds.meld_of(cards(written)) == cards(meld)


@pytest.mark.parametrize("written", ["7C 7S JK=7C", "7C 7S JK=8H", "5H 6H JK=8H"])
def test_a_wrong_name(written):
    with pytest.raises(melds.NotAMeld, match="wrong_name"):
        melds.meld_of(cards(written))


@pytest.mark.parametrize(
    ("set_joker", "meld", "move", "verdict"),
    [
        ("any", "7C 7S JK", "swap 7H 0", None),
        ("fourth", "7C 7S JK", "swap 7H 0", "set_not_full"),
        ("fourth", "7C 7S JK", "swap 2C 0", "does_not_free_joker"),
        ("fourth", "7C 7D 7S", "swap 7H 0", "does_not_free_joker"),
        ("fourth", "7C 7S JK", "add 7H 0", None),
        ("fourth", "7C 7D 7S JK", "swap 7H 0", None),
        ("fourth", "5H 6H JK", "swap 7H 0", None),
        ("named", "7C 7S JK=7H", "swap 7H 0", None),
        ("named", "7C 7S JK=7H", "add 7H 0", "does_not_fit"),
        ("named", "7C 7S JK=7D", "swap 7H 0", "does_not_free_joker"),
        ("named", "7C 7S JK=7D", "add 7H 0", None),
    ],
)
def test_the_joker_of_a_set(set_joker, meld, move, verdict):
    assert code(position("7H 2C", meld, opened=True, set_joker=set_joker), move) == verdict


def test_a_set_of_four_loses_its_name():
    state = played(position("7D 7H 2C", "7C 7S JK=7H", opened=True, set_joker="named"), "add 7D 0")
    assert state.table == (cards("7C 7D 7S JK"),)
    assert played(state, "swap 7H 0").table == (cards("7C 7D 7H 7S"),)


def test_laying_with_and_without_a_name():
    state = position("7C 7S JK 2C", opened=True, set_joker="named")
    lays = {move for move in turn.legal_moves(state) if move.startswith("lay")}
    assert lays == {"lay 7C 7S JK=7D", "lay 7C 7S JK=7H"}
    assert played(state, "lay 7C 7S JK=7D")[1:3] == (("2C",), (cards("7C 7S JK=7D"),))
    assert len(solver.ways_to_lay(state, cards("7C 7S JK"))) == 2
    for set_joker in "any", "fourth":
        state = position("7C 7S JK 2C", opened=True, set_joker=set_joker)
        assert code(state, "lay 7C 7S JK=7D") is None
        assert turn.after(state, "lay 7C 7S JK=7D").table == (cards("7C 7S JK"),)


@pytest.mark.parametrize(
    ("hand", "options", "verdict"),
    [
        ("7C JK 2C", {}, "card_not_in_hand"),
        ("7C 7S JK", {"jokers_in_opening": False}, "joker_in_opening"),
        ("7C 7S JK", {}, "joker_not_named"),
    ],
)
def test_the_place_of_joker_not_named(hand, options, verdict):
    assert code(position(hand, set_joker="named", **options), "lay 7C 7S JK") == verdict


def test_no_swap_at_all_comes_before_set_not_full():
    state = position("7H", "7C 7S JK", opened=True, set_joker="fourth", joker_swap="forbidden")
    assert code(state, "swap 7H 0") == "swap_forbidden"


def test_a_swap_that_first_needs_an_add():
    def before_taking(hand):
        return position(hand, "7C 7S JK", opened=True, top="KD", set_joker="fourth")

    assert code(before_taking("7H KS 2C"), "take") == "taken_card_unplayed"
    state = played(before_taking("7D 7H KS 2C"), "take", "add 7D 0", "swap 7H 0", "lay KD KS JK")
    assert turn.legal_moves(state) == {"discard 2C"}


def test_a_name_decides_what_can_follow():
    # The taken king needs the joker back, and the only seven left is the heart.
    state = position("7C 7H 7S KS JK 2C", opened=True, top="KD", set_joker="named")
    state = played(state, "take")
    assert code(state, "lay 7C 7S JK=7H") is None
    assert code(state, "lay 7C 7S JK=7D") == "taken_card_unplayed"


@pytest.mark.parametrize(
    ("seats", "rules", "opened", "verdict"),
    [
        ((0, 1), Rules(), (0, 1), None),
        ((0, 2), Rules(), (0,), None),
        ((0, 1), Rules(), (1,), "discard_playable"),
        ((0, 1, 2), Rules(), (0, 1), "discard_playable"),
        ((0, 1, 2, 3), Rules(pairs=True), (0, 2), "discard_playable"),
    ],
)
def test_discarding_a_card_that_fits_with_two_players_in(seats, rules, opened, verdict):
    rules = rules._replace(discard_playable="two_players_once_opened")
    state = game("4H 2C", "KD", "KH", "KS", table=[RUN], rules=rules, opened=opened)
    state = state._replace(board=state.board._replace(active=seats))
    assert code(match.turn_of(state), "discard 4H") == verdict


TAKEN, FITS, A_JOKER = "discard_just_taken", "discard_playable", "discard_joker"


@pytest.mark.parametrize(
    ("hand", "meld", "taken", "held"),
    [
        ("JK 2C", "5H 6H JK", None, {"JK": A_JOKER}),
        ("JK JK", "5H 6H JK", None, {}),
        ("JK 2C", RUN, None, {"JK": FITS}),
        ("JK 4H", RUN, None, {"JK": A_JOKER}),
        ("JK 4H", "5H 6H JK", None, {"4H": FITS}),
        ("JK 2C", RUN, "2C", {"2C": TAKEN}),
        ("JK 2C", RUN, "JK", {"JK": TAKEN}),
        ("JK JK 2C", "5H 6H JK", "JK", {"JK": A_JOKER}),
        ("JK 4H 2C KS", "5H 6H JK", "2C", {"2C": TAKEN, "4H": FITS, "JK": A_JOKER}),
        ("7D 7H 2C", "7C 7S JK=7H", None, {"7D": FITS}),
    ],
)
def test_three_kinds_of_card_are_held_back_in_order(hand, meld, taken, held):
    state = position(hand, meld, opened=True, discard_playable="never", discard_joker=False)
    assert turn.held_back(state._replace(taken=taken)) == held


def test_the_solver_keeps_a_joker_that_it_may_not_throw():
    assert solver.fewest_points(position("JK 2C")) == 2
    assert solver.fewest_points(position("JK 2C", discard_joker=False)) == 25
    assert solver.fewest_points(position("JK", discard_joker=False)) == 0


def test_the_top_card_stays_when_the_stock_runs_out():
    rules = Rules(reshuffle_keeps_top=True)
    state = game("KS", "KD", phase="draw", stock=("2C",), pile=cards("3C 4C 5C"), rules=rules)
    assert match.play(state, "draw", match.Layout((), ("5C",), ("4C", "3C"))).pile == ("5C",)
    with pytest.raises(match.WrongCards):
        match.play(state, "draw", match.Layout((), ("4C",), ("5C", "3C")))


@pytest.mark.parametrize(
    ("rules", "winners"),
    [(Rules(), ()), (Rules(rounds_to_win=1), (0,)), (Rules(ends_at_first_bust=True), (1,))],
)
def test_how_a_match_ends(rules, winners):
    state = match.play(game("2C", "KD", "KH", totals=(50, 0, 95), rules=rules), "discard 2C")
    assert (state.board.winners, state.phase == "game_over") == (winners, bool(winners))


def test_a_named_card_is_still_unseen():
    unseen = match.unseen(game("2C", "KD", table=["7C 7S JK=7H"], rules=NAMED), 0)
    assert (unseen["JK"], unseen["7H"], unseen["7C"]) == (3, 2, 1)


@pytest.mark.parametrize(
    ("options", "in_hand", "totals"),
    [
        ({"joker_points": 50}, False, (0, 52, 100)),
        ({"joker_points": 50, "unopened_penalty": None}, False, (0, 52, 53)),
        ({"closing_bonus": 10, "in_hand_bonus": 25}, False, (-10, 27, 100)),
        ({"closing_bonus": 10, "in_hand_bonus": 25}, True, (-35, 27, 100)),
        ({"closing_bonus": 10, "in_hand_doubles": True, "round_cap": 5}, True, (-10, 5, 5)),
        ({"in_hand_doubles": True}, True, (0, 54, 200)),
        ({"in_hand_doubles": True, "unopened_doubles": False}, True, (0, 54, 100)),
        (
            {"in_hand_doubles": True, "unopened_doubles": False, "unopened_penalty": None},
            True,
            (0, 54, 56),
        ),
    ],
)
def test_what_jokers_bonuses_and_doubling_come_to(options, in_hand, totals):
    rules = Rules(limit=501, **options)
    state = game("2C", "JK 2D", "JK 3D", rules=rules, opened=(0, 1), was_opened=not in_hand)
    assert match.play(state, "discard 2C").board.totals == totals
