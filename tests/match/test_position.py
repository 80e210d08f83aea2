"""`Game.from_position`: its defaults, and each fault that it names."""

import pytest

from scala40 import Game, Meld, MeldError, Phase, PositionError, Rules, RulesError, parse_cards
from tests.kernel.rules.helpers import (
    HEARTS,
    deck,
    every_card,
    legal,
    raised,
    text,
    texts,
    unnamed,
)

HANDS = ["KS 2C", "5D"]


def faults(hands=HANDS, **position):
    error = raised(PositionError, Game.from_position, hands, **position)
    assert error.code == "invalid_position"
    return error.details["faults"]


def codes(hands=HANDS, **position):
    return sorted(fault["code"] for fault in faults(hands, **position))


def test_the_defaults():
    game = Game.from_position([*HANDS, "9H"], seed=0)
    assert [text(hand) for hand in game.hands] == ["2C KS", "5D", "9H"]
    assert (game.to_move, game.dealer, game.phase, game.turn.number) == (0, 2, Phase.DRAW, 4)
    assert (game.rules, game.scoreboard.totals) == (Rules(), (0, 0, 0))
    assert (game.table, game.opened, len(game.pile), game.set_aside) == ((), (), 1, 0)
    assert game == Game.from_position([*HANDS, "9H"], seed=0)
    assert game.stock != Game.from_position([*HANDS, "9H"], seed=1).stock
    assert every_card(game) == deck()


def test_everything_that_is_named_is_kept():
    game = Game.from_position(
        [*HANDS, "9H"],
        table=["7H 6H 5H", "JK 4C 4D"],
        pile="QC 3S",
        stock="AD JK",
        opened=[2, 1],
        to_move=1,
        drawn=True,
        turn_number=17,
        dealer=0,
        totals=[1, 2, 3],
        rules=Rules(jokers=2),
        seed=0,
    )
    assert (texts(game.table), game.laid_by) == (["5H 6H 7H", "4C 4D JK"], (1, 1))
    assert (text(game.pile), text(game.stock[:2]), game.opened) == ("QC 3S", "AD JK", (1, 2))
    assert (game.to_move, game.dealer, game.phase) == (1, 0, Phase.PLAY)
    assert (game.turn.number, game.turn.was_opened, game.turn.taken) == (17, True, None)
    assert (game.scoreboard.totals, every_card(game)) == ((1, 2, 3), deck(2))


def test_cards_and_melds_come_as_values_or_as_text():
    as_values = Game.from_position(
        (parse_cards("KS 2C"), ["5D"]),
        table=[Meld.parse("5H 6H 7H")],
        pile=["QC"],
        opened={0},
        seed=0,
    )
    assert as_values == Game.from_position(HANDS, table=["5H 6H 7H"], pile="QC", opened=[0], seed=0)


def test_with_rest_pile_the_other_cards_go_under_the_pile():
    game = Game.from_position(HANDS, pile="QC 3S", stock="AD", rest="pile", seed=0)
    assert (text(game.stock), text(game.pile[-2:]), len(game.pile)) == ("AD", "QC 3S", 104)
    assert every_card(game) == deck()
    assert raised(PositionError, Game.from_position, HANDS, rest="hand").code == "bad_choice"


def test_the_card_that_is_turned_is_not_one_named_for_the_stock():
    game = Game.from_position(HANDS, stock="AD 4S", seed=0)
    assert (text(game.stock[:2]), len(game.pile)) == ("AD 4S", 1)


def test_opened_covers_partners():
    game = Game.from_position([*HANDS, "9H", "3S"], opened=[3], rules=Rules(pairs=True), seed=0)
    assert game.opened == (1, 3)


def test_a_seat_whose_total_has_reached_the_limit_is_out():
    game = Game.from_position([*HANDS, ""], totals=[0, 100, 101], seed=0)
    assert (game.scoreboard.active, game.dealer, game.turn.number) == ((0, 1), 1, 3)


@pytest.mark.parametrize(
    "place",
    [{"pile": "KS KS"}, {"stock": "KS", "pile": "KS"}, {"table": ["JS QS KS"] * 2, "opened": [0]}],
)
def test_a_third_copy(place):
    assert faults(**place) == [{"code": "too_many_copies", "card": "KS", "count": 3, "limit": 2}]


def test_more_jokers_than_the_deck_has():
    assert codes(["JK JK JK", "JK JK"]) == ["too_many_copies"]
    assert codes(["JK", "5D"], rules=Rules(jokers=0)) == ["too_many_copies"]


@pytest.mark.parametrize(
    ("hands", "drawn", "seat", "count", "high"),
    [
        (["", "5D"], False, 0, 0, 13),
        (["", "5D"], True, 0, 0, 14),
        (["5D", ""], False, 1, 0, 13),
        ([f"{HEARTS} 2C", "5D"], False, 0, 14, 13),
        ([f"{HEARTS} 2C 3C", "5D"], True, 0, 15, 14),
        (["5D", f"{HEARTS} 2C"], True, 1, 14, 13),
    ],
)
def test_a_hand_of_no_cards_or_too_many(hands, drawn, seat, count, high):
    fault = {"code": "bad_hand_size", "seat": seat, "count": count, "low": 1, "high": high}
    assert faults(hands, drawn=drawn) == [fault]


def test_the_largest_hands():
    game = Game.from_position([f"{HEARTS} 2C", HEARTS], drawn=True, seed=0)
    assert game.view(None).hand_sizes == (14, 13)


def test_an_empty_stock():
    assert codes(rest="pile") == ["empty_stock"]


def nearly_all_on_the_table(loose):
    """All 104 cards but two aces for the hands, and some for the stock and the pile."""
    runs = [text(unnamed()[start : start + 26 : 2]) for start in range(0, 104, 26)] * 2
    table = [run.partition(" ")[2] if n < 2 + loose else run for n, run in enumerate(runs)]
    return {"hands": ["AC", "AD"], "table": table, "opened": [0], "rules": Rules(jokers=0)}


def test_fewer_than_three_cards_in_stock_and_pile():
    assert codes(**nearly_all_on_the_table(2)) == ["too_few_to_draw"]
    assert codes(**nearly_all_on_the_table(0)) == ["empty_stock", "too_few_to_draw"]


def test_three_cards_in_stock_and_pile_never_run_out():
    game = Game.from_position(**nearly_all_on_the_table(3))
    for _ in range(8):
        game = game.play("draw")
        assert game.stock
        game = game.play(legal(game, "discard")[0])
    assert every_card(game) == deck(0)


def test_a_table_with_nobody_opened():
    assert codes(table=["5H 6H 7H"]) == ["nobody_opened"]


@pytest.mark.parametrize("number", [0, -1, 401])
def test_a_turn_outside_the_round(number):
    assert faults(turn_number=number) == [
        {"code": "bad_turn_number", "word": str(number), "high": 400}
    ]


def test_a_game_that_is_already_over():
    assert codes(["2C", ""], totals=[0, 101]) == ["already_over"]


def test_a_total_for_each_seat():
    assert codes(totals=[0]) == ["wrong_total_count"]


def test_a_player_with_no_legal_move():
    position = {"drawn": True, "turn_number": 1, "rules": Rules(close_on_first_turn=False)}
    assert faults(["2C", "5D"], **position) == [{"code": "no_legal_move", "seat": 0}]
    assert legal(Game.from_position(HANDS, **position)) == ["discard 2C", "discard KS"]
    assert legal(Game.from_position(["2C", "5D"], **position | {"drawn": False})) == ["draw"]


@pytest.mark.parametrize("seat", [{"to_move": 2}, {"dealer": 2}, {"opened": [0, 2]}])
def test_a_seat_that_does_not_exist(seat):
    assert faults(**seat) == [{"code": "no_such_seat", "word": "2", "last": 1}]


def test_a_seat_that_is_out_neither_holds_cards_nor_moves():
    totals = [0, 0, 101]
    assert faults([*HANDS, "9H"], totals=totals) == [{"code": "cards_when_out", "seat": 2}]
    assert faults([*HANDS, ""], totals=totals, to_move=2) == [{"code": "seat_is_out", "seat": 2}]


def test_every_fault_is_named_at_once():
    position = {"table": ["5H 6H 7H"], "rest": "pile", "turn_number": 401}
    assert codes(["KS KS KS 2C 2C 2C", ""], **position) == [
        "bad_hand_size",
        "bad_turn_number",
        "empty_stock",
        "nobody_opened",
        "too_many_copies",
        "too_many_copies",
    ]
    message = str(raised(PositionError, Game.from_position, ["KS KS KS", "5D"], rest="pile"))
    assert "KS" in message
    assert "stock" in message


def test_what_is_no_game_or_no_meld_has_its_own_error():
    assert raised(RulesError, Game.from_position, ["2C"]).code == "bad_player_count"
    assert raised(MeldError, Game.from_position, HANDS, table=["2H 3H"]).code == "too_few_cards"
