"""Positions in which an earlier reason taught nothing, and what it must say."""

import pytest

from scala40 import JOKER, Card, Discard, Game, Rules, View, from_text, parse_cards
from scala40.coach import advise, judge
from scala40.coach._chances import evaluator_of
from scala40.coach._questions import Outcome, Position


def view_of(text):
    return from_text(f"scala40/1 view P1; {text}", View)


def test_a_joker_that_was_added_should_have_been_kept():
    view = view_of(
        "totals 95 95; turn 9 P1 play; hands 9D 3S 3S JK, 4; opened P1 P2; "
        "table P1 5H 6H 7H, KC KD KS; pile 2C; stock 93"
    )
    english, italian = (judge(view, ["add JK 1", "discard 3S"], lang) for lang in ("en", "it"))
    assert english.reason.startswith("It was better to keep the joker in your hand: ")
    assert "close with 28 of the unseen cards, against 0" in english.reason
    assert italian.reason.startswith("Era meglio tenere in mano il jolly: ")
    assert "3♠" not in english.reason + italian.reason
    assert (english.cards, italian.label) == ((JOKER,), "Errore grave")
    assert advise(view).reason.startswith("Discard the 3♠ and keep the joker in your hand: ")


def test_an_opening_that_should_have_waited_is_called_that():
    view = view_of(
        "turn 1 P1 play; hands 4C 8C 2D 2D 4D 5D 9D 4H 4H 5H 6H JS JK JK, 13; pile 10H; stock 80"
    )
    lays = ["lay 2D JK 4D 5D", "lay 4C 4H JK", "lay 4H 5H 6H"]
    assert judge(view, [*lays, advise(view).move]).reason.startswith(
        "It was better to wait than open with 2♦ JK 4♦ 5♦, 4♣ 4♥ JK and 4♥ 5♥ 6♥: "
        "you avoid spending 2 jokers"
    )


def test_an_opening_spent_a_joker_that_it_did_not_need():
    view = view_of(
        "turn 9 P1 play; hands 9D JK JD JC QC KC 6C 6D 6S 2H 3H 8S 8H KH, 5; opened P2; "
        "table P2 AC AD AS; pile 2C; stock 85"
    )
    judgement = judge(view, ["lay 9D JK JD", "lay JC QC KC", "lay 6C 6D 6S", "discard KH"])
    assert "keep 9♦ JK J♦ in your hand" in judgement.reason
    assert "you avoid spending a joker" in judgement.reason
    assert "J♣" not in judgement.reason
    assert {*parse_cards("9D JK JD")} <= {*judgement.cards}


def test_a_discard_broke_three_aces():
    view = view_of(
        "turn 4 P1 play; hands AC 6C 9C QC AD 3D 10D KD 3H 6H 9H QH AS 8S, 13; pile 6S; stock 80"
    )
    assert "you avoid breaking up your aces, A♣ A♦ A♠" in judge(view, "discard AC").reason
    assert "dividere i tuoi assi" in judge(view, "discard AC", "it").reason


def test_a_card_that_fits_is_not_added_if_that_would_leave_two():
    advice = advise(
        view_of(
            "turn 19 P1 play; hands 6C 4D 2S 4S, 3; opened P1 P2; table P1 7C 8C 9C; "
            "pile 8H; stock 97"
        )
    )
    assert advice.reason.startswith("Discard the 6♣ rather than add the 6♣ to 7♣ 8♣ 9♣")
    assert "with two you could not lay a meld and still discard" in advice.reason
    assert "close with 10 of the unseen cards, against 0" in advice.reason
    assert advice.cards[0] == Card.parse("6C")


def test_half_of_a_pair_is_still_the_best_card_to_lose():
    reason = advise(
        view_of(
            "turn 15 P1 play; hands 3D 4D 3H 2S 4S 10S QS, 6; opened P1 P2; table P2 5C 5D 5S; "
            "pile AD; stock 91"
        )
    ).reason
    assert reason.startswith("Discard the Q♠ rather than the 4♦: the 4♦ pairs with 3♦ and 4♠.")
    assert "your cards then count 26 instead of 32" in reason
    assert "You give up a pair with 10♠" in reason


@pytest.mark.parametrize(
    ("lang", "told"),
    [
        ("en", ["less to add to", "risk paying 100", "down to 2 cards", "reach the limit"]),
        ("it", ["meno attacchi", "di pagare 100", "solo 2 carte", "arrivare al limite"]),
    ],
)
def test_waiting_to_open_has_its_gain_and_its_risk(lang, told):
    hands = ["10S JS QS KS 2C 3C 5D 5H 7S 8S 9H 2D 4H 6C", "2H 9C"]
    position = {"table": ["5C 6C 7C"], "opened": [1], "drawn": True, "turn_number": 13}
    advice = advise(Game.from_position(hands, totals=[95, 0], seed=0, **position).view(0), lang)
    assert isinstance(advice.move, Discard)
    assert [words for words in told if words not in advice.reason] == []


def test_the_limit_is_named_only_if_one_round_could_reach_it():
    def reason(**options):
        position = {"opened": [0, 1], "drawn": True, "totals": [85, 0], "seed": 0}
        game = Game.from_position(["2C 4D KH QS", "3H"], rules=Rules(**options), **position)
        return judge(game.view(0), "discard 2C").reason

    assert "limit" not in reason(round_cap=15)
    assert "Paying 24 would take you to the limit" in reason(limit=104)
    assert "Paying 20 would take you to the limit" in reason(limit=104, round_cap=20)


def test_a_take_names_the_moves_that_make_room_for_its_card():
    position = {"table": ["QH KH AH"], "opened": [0, 1], "pile": "10H", "seed": 0}
    view = Game.from_position(["JH 2C 5D 7S 9S KC", "3H"], **position).view(0)
    assert "You get there if you first add the J♥ to Q♥ K♥ A♥." in advise(view).reason
    assert "basta prima attaccare il J♥" in advise(view, "it").reason
    position |= {"table": ["6C 7C JK 9C"], "pile": "4D"}
    view = Game.from_position(["8C 2D 6D 6S", "3H 5H 9S"], **position).view(0)
    assert "take the 4♦, swap the 8♣ for the joker in 6♣ 7♣ JK 9♣ and lay" in advise(view).reason


def test_a_card_that_fits_is_held_for_its_pair():
    position = {"table": ["2C 2H 2S"], "opened": [0, 1], "drawn": True, "seed": 0}
    game = Game.from_position(["2C 2D 7H JH 5S 6S 10S", "3C 4D 5H 7D 8C 9H KS"], **position)
    assert "the 2♦ pairs with 2♣" in judge(game.view(0), "add 2D 0, discard JH").reason


def test_no_card_counts_both_for_a_meld_and_as_anothers_way_to_the_table():
    """After 9♥ JK J♥ the 7♥ has a place only behind the 8♥, which the three eights need."""
    hand = "AC 5C 8C AD 5H 7H 8H 9H JH 4S 5S 8S 9S JK"
    game = Game.from_position([hand, "2D " * 2, "3D"], drawn=True, seed=0)
    start = Position(evaluator_of(game.view(0)))
    plans = "5C 5H 5S, lay 9H JK JH, discard 9S", "5C 5H 5S, lay AC AD JK, discard 4S"
    outcomes = [Outcome(start, game.view(0).parse_moves(f"lay {plan}")) for plan in plans]
    assert [outcome.loose for outcome in outcomes] == [None, 4]
