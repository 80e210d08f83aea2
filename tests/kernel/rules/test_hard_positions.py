"""Positions in which a search of every move would take seconds. Only the answers are tested."""

import pytest

from scala40 import Game, Rules
from tests.kernel.rules.helpers import PACK, RANKS, legal, play, text, verdict

FOUR_JOKERS = "JK JK JK JK 2H 3H 4H 5H 6H 7H 8H 9H 10H JH"


def runs(suit, *lengths):
    """One pack's suit, cut into runs from the ace up."""
    cards = iter(rank + suit for rank in RANKS)
    return [text(next(cards) for _ in range(length)) for length in lengths]


def runs_of_hearts(low, high):
    """Each run of real hearts from low to high and one joker or none."""
    for start in range(1, 13):
        for stop in range(start + 3, 16):
            places = range(start, stop)
            for joker in None, *places:
                if all(low <= place <= high for place in places if place != joker):
                    cards = ("JK" if place == joker else PACK[25 + place] for place in places)
                    yield f"lay {text(cards)}"


# All but the last four hearts, which leaves a few cards for the other hand and the stock.
CROWDED = [run for suit in "CCDDSSH" for run in runs(suit, 3, 3, 3, 4)][:-1]


def position(hand, table, rules, opened, **more):
    return Game.from_position([hand, "QH"], table=table, opened=opened, rules=rules, seed=0, **more)


@pytest.mark.parametrize("preset", ["standard", "club"])
@pytest.mark.parametrize("table", [[], CROWDED], ids=["empty", "crowded"])
def test_four_jokers_and_ten_hearts(preset, table):
    every_run = set(runs_of_hearts(2, 11))
    opened = position(FOUR_JOKERS, table, Rules.preset(preset), [0, 1], drawn=True)
    assert set(legal(opened, "lay")) == every_run
    # The hand is so rich that any first meld can be made up to 40.
    unopened = position(FOUR_JOKERS, table, Rules.preset(preset), [1], drawn=True)
    assert set(legal(unopened, "lay")) == every_run
    assert legal(unopened, "add") == []
    melds = "2H 3H JK", "4H 5H JK", "6H 7H JK", "8H 9H 10H JK"
    closed = play(unopened, *(f"lay {meld}" for meld in melds), "discard JH")
    assert closed.scoreboard.results[0].in_hand


def test_a_taken_card_and_an_opening_of_100_beside_18_melds():
    hand = "2H 3H 5H 6H 7H 8H 9H 10H JH QH KH JK JK"
    table = ["AH 2H 3H", "JK 6H 7H", "8H JK 10H", *CROWDED[:15]]
    rules = Rules(joker_swap="play", opening_points=100)
    game = play(position(hand, table, rules, [1], pile="4H"), "take")
    # The real cards are worth 84, and one stays for the discard: the jokers must bring 18.
    assert verdict(game, "lay JK 2H 3H") == "opening_too_low"
    assert verdict(game, "lay 2H 3H 4H") == "legal"  # 100, with the 5 discarded
    assert verdict(game, "lay 2H 3H 4H 5H") == "opening_too_low"  # 99, with the 6
    game = play(game, "lay QH KH JK", "lay 3H 4H 5H 6H 7H 8H 9H")
    assert legal(game) == ["lay 10H JH JK", "lay JK 10H JH"]
    assert verdict(play(game, "lay 10H JH JK"), "discard 2H") == "legal"


@pytest.mark.parametrize(
    ("pile", "points", "answer"),
    [
        ("JK", 82, "legal"),  # 3 to jack is 62; cut after the 9, it takes two jokers worth 10
        ("JK", 83, "opening_too_low"),
        ("2C", 65, "legal"),  # the twos and the joker are 6, and 4 to jack is 59
        ("2C", 66, "taken_card_unplayed"),
        ("KS", 40, "taken_card_unplayed"),
    ],
)
def test_taking_to_open_with_a_hand_of_many_melds(pile, points, answer):
    hand = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH JK"
    game = position(hand, [], Rules(opening_points=points), [], pile=pile)
    assert verdict(game, "take") == answer


def test_thirteen_cards_that_fit_and_a_discard_that_does_not():
    table = [
        *("2C 3C 4C", "8C 9C 10C", "2D 3D 4D", "8D 9D 10D", "2S 3S 4S", "8S 9S 10S"),
        *("2C 3C 4C", "8C 9C 10C", "2D 3D 4D", "8D 9D 10D", "2S 3S 4S", "8S 9S 10S"),
        *("2H 3H 4H", "6C 6D 6S", "QC QD QS"),
    ]
    hand = "AC 5C 7C JC AD 5D 7D JD AS 5S 7S JS 5H"
    game = position(hand, table, Rules(), [0, 1], pile="KH")
    assert (legal(game), verdict(game, "take")) == (["draw"], "taken_card_unplayed")
    # The neighbour: a king of clubs is two cards away from a run, and the queen is missing.
    assert (
        verdict(position(hand, table, Rules(), [0, 1], pile="KC"), "take") == "taken_card_unplayed"
    )
    assert verdict(position(hand, table, Rules(), [0, 1], pile="QC"), "take") == "legal"
