"""What a view says of the table: its round, its unseen cards, and all of it as text."""

import pickle
from collections import Counter

from scala40 import JOKER, Card, Game, Meld, Rules
from tests.match.stories import NAMES, stories

GAME = Game.from_position(
    ["9S 9D KS KH KD 2C", "3C 6C", ""],
    table=["5H 6H 7H", "4C 4D JK"],
    pile="3D 9H",
    stock="QC",
    opened=[1],
    totals=[12, 40, 101],
    seed=0,
)


def test_the_round_number_changes_at_the_deal():
    game = Game.new(3, seed=1)
    states = game, game.withdraw(1), game.withdraw(1).play("deal")
    assert [state.round_number for state in (*states, states[2].withdraw(0))] == [1, 1, 2, 2]
    assert [state.view(None).round_number for state in states] == [1, 1, 2]


def test_the_unseen_cards_are_the_stock_and_what_is_not_known_of_other_hands():
    for _, _, game in (step for story in stories() for step in story[::7]):
        for seat in None, game.to_move, game.players - 1:
            view, hidden = game.view(seat), Counter(game.stock)
            for other, hand in enumerate(game.hands):
                if other != seat and game.phase in ("draw", "play"):
                    hidden += Counter(hand) - Counter(view.known[other])
            assert len(view.unseen) == 53
            assert Counter(view.unseen) == hidden


def test_the_unseen_cards_are_a_value_that_takes_text():
    unseen = GAME.view(0).unseen
    assert [unseen[card] for card in ("AS", "9H", "3C", JOKER)] == [2, 1, 2, 3]
    assert {pickle.loads(pickle.dumps(unseen))} == {unseen} != {GAME.view(1).unseen}
    assert unseen == dict(unseen)
    assert repr(unseen).startswith("{'AC': 2, '2C': 1, ")
    assert not any(key in unseen for key in ("nonsense", 7, None))


def test_a_meld_has_a_length_and_holds_cards():
    meld = Meld.parse("7H JK 9H")
    assert len(meld) == 3
    assert all(card in meld for card in ("7H", "9♥", "joker", JOKER, Card.parse("9H")))
    assert not any(card in meld for card in ("8H", "7H 9H", "", "nonsense", 7, None, ["7H"]))


def test_the_table_as_text():
    assert GAME.play("draw").view(0).describe().splitlines() == [
        "Round 1, turn 3. Player 1 to play.",
        "player 1: 12 pts, 7 cards",
        "player 2: 40 pts, 2 cards, opened, dealer",
        "player 3: 101 pts, out",
        "Stock: 91 cards",
        "Pile: 2 cards, 9H on top",
        "Table:",
        "  #0 5H 6H 7H (player 2)",
        "  #1 4C 4D JK (player 2)",
        "Hand: 2C QC 9D KD KH 9S KS (just drawn: QC)",
    ]


def test_a_spectator_is_told_of_an_opening_under_way_in_italian():
    view = GAME.play_all(["take", "lay KS KH KD"]).view(None)
    assert view.describe("it", names=NAMES[:3]).splitlines() == [
        "Smazzata 1, turno 3. Anna deve giocare.",
        "Anna: 12 pt, 4 carte, si sa che ha 9♥",
        "Bruno: 40 pt, 2 carte, ha aperto, mazziere",
        "Carla: 101 pt, fuori",
        "Tallone: 92 carte",
        "Pozzo: 1 carta, in cima 3♦",
        "Tavolo:",
        "  #0 5♥ 6♥ 7♥ (Bruno)",
        "  #1 4♣ 4♦ JK (Bruno)",
        "  #2 K♦ K♥ K♠ (Anna)",
        "Carta presa dal pozzo: 9♥",
        "Punti calati per aprire: 30 su 40",
    ]


def test_the_text_tells_of_jokers_and_of_the_end_of_a_round():
    def swapped(joker_swap):
        rules = Rules(joker_swap=joker_swap)
        game = Game.from_position(
            ["8H 2C", "5D"], table=["7H JK 9H"], opened=[0], drawn=True, rules=rules, seed=0
        )
        return game.play("swap 8H 0")

    assert "Jokers to put back on the table: 1" in swapped("play").view(1).describe()
    assert "Jokers set aside: 1" in swapped("set_aside").view(1).describe()
    closed = swapped("set_aside").play("discard 2C")
    assert closed.view(0).describe(names=NAMES[:2]).splitlines()[:3] == [
        "Round 1. Anna closed. Anna to deal.",
        "Anna: 0 pts, 0 cards, opened",
        "Bruno: 100 pts, 1 card, dealer, left with 5D",
    ]
    assert closed.withdraw(1).view(0).describe("it").startswith("Smazzata 1. Vince il giocatore 1.")
