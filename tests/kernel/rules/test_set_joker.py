"""M8: the joker in a set of three."""

import pickle
from pathlib import Path

import pytest

from scala40 import (
    FormatError,
    Game,
    Lay,
    Meld,
    MeldError,
    NotationError,
    PositionError,
    Record,
    Rules,
    dumps,
    from_dict,
    loads,
    parse_cards,
    parse_move,
    solver,
    svg,
    to_dict,
)
from scala40.events import Laid
from tests.kernel.rules.helpers import at, facts, legal, play, raised, refusal, texts, verdict

NAMED = Rules(set_joker="named")
HEARTS = Meld.parse("7C 7S JK=7H")


def test_m8_two_namings_are_two_melds_and_neither_is_the_unnamed_set():
    melds = [Meld.parse(f"7C 7S JK{name}") for name in ("", "=7D", "=7H")]
    assert len(set(melds)) == 3
    assert HEARTS.joker_stands_for == parse_cards("7H")
    assert (HEARTS.cards, HEARTS.lay_offs()) == (parse_cards("7C 7S JK"), parse_cards("7D"))
    assert texts([HEARTS.add("7D"), HEARTS.swap("7H")]) == ["7C 7D 7S JK", "7C 7H 7S"]
    assert pickle.loads(pickle.dumps(HEARTS)) is eval(repr(HEARTS)) is Meld.of(HEARTS) is HEARTS


@pytest.mark.parametrize(
    ("text", "lang"),
    [("JK=7H 7S 7C", "en"), ("7c, 7s, joker = seven of hearts", "en"), ("7♣ 7♠ jolly=7♥", "it")],
)
def test_a_name_is_read_wherever_the_joker_stands(text, lang):
    assert Meld.parse(text, lang) is HEARTS
    assert parse_move(("lay " if lang == "en" else "cala ") + text, lang) == Lay(HEARTS)


def test_a_name_in_a_list_of_cards_and_in_words():
    assert Lay(["7C", "7S", "JK=7H"]) == Lay(HEARTS)
    assert HEARTS.notation("it") == "7♣ 7♠ JK=7♥"
    assert HEARTS.describe() == "a set of three sevens, with a joker for the seven of hearts"
    assert svg.render(HEARTS) != svg.render(Meld.parse("7C 7S JK=7D"))


@pytest.mark.parametrize(
    ("text", "meld"),
    [("7C 7D 7S JK=7H", "7C 7D 7S JK"), ("8H 9H JK=10H", "8H 9H JK"), ("9H JK=7H 8H", "JK 8H 9H")],
)
def test_a_right_name_for_any_other_joker_is_dropped(text, meld):
    assert str(Meld.parse(text)) == meld


@pytest.mark.parametrize("text", ["7C 7S JK=7C", "7C 7S JK=8H", "8H 9H JK=JH", "7C 7S JK=JK"])
def test_a_wrong_name_is_refused(text):
    assert facts(raised(MeldError, Meld.parse, text)) == ("joker_misnamed", {"word": text[-2:]})


@pytest.mark.parametrize("text", ["7C 7S=7H JK", "7C 7S JK=", "=7H", "7C JK=7H JK=7D"])
def test_only_a_joker_has_a_name(text):
    raised(NotationError, Meld.parse, text)


def test_named_a_set_is_laid_with_a_name_and_the_namings_are_listed_by_suit():
    game = at("7C 7S JK 2D", opened=True, set_joker="named")
    assert legal(game, "lay") == ["lay 7C 7S JK=7D", "lay 7C 7S JK=7H"]
    error = refusal(game, "lay 7C 7S JK")
    assert facts(error) == ("joker_not_named", {"meld": "7C 7S JK"})
    assert game.events_of("lay 7C 7S JK=7H") == (Laid(0, 0, HEARTS),)


def test_named_only_the_named_card_frees_and_only_the_other_fits():
    game = at("7D 7H 2C", "7C 7S JK=7H", opened=True, set_joker="named")
    assert legal(game)[:2] == ["add 7D 0", "swap 7H 0"]
    assert refusal(game, "add 7H 0").message("it") == "7♥ non attacca a 7♣ 7♠ JK=7♥."
    assert verdict(game, "swap 7D 0") == "does_not_free_joker"


def test_named_the_name_decides_whether_the_taken_card_can_follow():
    game = at("7C 7S JK 2D", opened=True, pile="7H", set_joker="named", joker_swap="forbidden")
    game = game.play("take")
    assert verdict(game, "lay 7C 7S JK=7D") == "legal"
    assert verdict(game, "lay 7C 7S JK=7H") == "taken_card_unplayed"
    assert texts(game.view(0).parse_moves("lay 7C 7S JK")) == ["lay 7C 7S JK=7D"]


def test_named_a_typed_set_with_two_legal_names_is_ambiguous():
    view = at("7C 7S JK 2D", opened=True, set_joker="named").view(0)
    assert raised(ValueError, view.parse_moves, "lay 7C 7S JK").code == "ambiguous_move"
    assert view.parse_moves("lay 7C 7S JK=7H") == (Lay(HEARTS),)


@pytest.mark.parametrize("set_joker", ["any", "fourth"])
def test_without_named_a_name_is_accepted_and_dropped(set_joker):
    game = at("7C 7S JK 2D", "9C 9S JK=9H", opened=True, set_joker=set_joker)
    assert game.play("lay 7C 7S JK=7H") == play(game, "lay 7C 7S JK")
    assert texts(game.table) == ["9C 9S JK"]


def test_named_a_position_needs_its_names():
    error = raised(PositionError, at, "2C", "7C 7S JK", set_joker="named")
    assert error.details["faults"] == [{"code": "joker_not_named", "meld": "7C 7S JK"}]


def test_fourth_a_joker_is_freed_only_from_a_set_of_four():
    game = at("7D 7H 2C", "7C 7S JK", opened=True, set_joker="fourth")
    assert facts(refusal(game, "swap 7H 0")) == ("set_not_full", {"card": "7H", "meld": "7C 7S JK"})
    assert verdict(game, "swap 2C 0") == "does_not_free_joker"
    assert play(game, "add 7D 0", "swap 7H 0").hands[0] == parse_cards("2C JK")
    assert verdict(at("8H 2C", "7H JK 9H", opened=True, set_joker="fourth"), "swap 8H 0") == "legal"


@pytest.mark.parametrize("opened", [True, False])
def test_fourth_a_take_may_need_an_add_and_then_a_swap(opened):
    def take(hand):
        position = {"opened": opened, "pile": "QD", "set_joker": "fourth", "opening_points": 30}
        return verdict(at(f"KC KH KS {hand} JD 2C", "7C 7S JK", **position), "take")

    assert (take("7D 7H"), take("7D 4S")) == ("legal", "taken_card_unplayed")


def test_the_solver_gives_names_only_when_it_is_given_the_rules():
    assert texts(solver.melds_in("7C 7S JK")) == texts(Meld.readings("7C 7S JK")) == ["7C 7S JK"]
    both = ["7C 7S JK=7D", "7C 7S JK=7H"]
    assert texts(solver.melds_in("7C 7S JK", rules=NAMED)) == both
    assert texts(Meld.readings("7C 7S JK", rules=NAMED)) == both
    assert str(solver.best_melds("7C 7S JK", rules=NAMED).melds[0]) in both
    view = at("7C 7S JK 2D", opened=True, set_joker="named").view(0)
    assert [str(lay.meld) for (lay,) in solver.ways_to_lay(view, "7C 7S JK")] == both


@pytest.mark.parametrize(
    ("set_joker", "meld", "code"),
    [("named", "7C 7S JK", "joker_not_named"), ("any", "7C 7S JK=7H", "inconsistent")],
)
def test_a_saved_table_must_agree_with_its_rules(set_joker, meld, code):
    data = to_dict(at("2D", "7C 7S JK=7H", set_joker=set_joker)) | {"table": [meld]}
    error = raised(FormatError, from_dict, data, Game)
    assert (error.code, error.details["path"]) == (code, "table[0]")


def test_a_saved_record_with_names_and_the_newer_options_keeps_opening():
    text = (Path(__file__).parents[2] / "storage" / "house_rules_2.json").read_text()
    record = loads(text, Record)
    assert texts(record.game.table) == ["9C 9S JK=9D", "7C 7S JK=7H"]
    assert (record.game.rules.low_ace_points, record.game.rules.rounds_to_win) == (11, 3)
    assert loads(dumps(record), Record) == record
