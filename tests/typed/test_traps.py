"""Words that a careless reader would take for another legal turn."""

import pytest

from scala40 import Game, NotationError, hand_points
from tests.kernel.rules.helpers import at
from tests.typed.test_typed_turns import read, refused


def test_the_card_that_was_drawn_is_thrown_though_it_fits():
    hands, table = ["2S 7C", "4D"], ["7D 8D 9D"]
    game = Game.from_position(hands, table=table, stock="10D", opened=[0], seed=0).play("draw")
    for text in "la carta che ho preso dal mazzo la scarto", "questa pescata non mi serve la butto":
        assert read(game, text, "it") == "discard 10D"


def test_a_lay_is_not_lost_before_a_card_for_the_pile():
    text = "arrivato il terzo re, li calo tutti. Il 5 agli scarti"
    assert read(at("KC KD KH 5S 8D", opened=True), text, "it") == "lay KC KD KH, discard 5S"


def test_a_card_that_is_given_to_a_player_is_discarded():
    assert read(at("8D 2C", "5D 6D 7D", opened=True), "give the 8 to him") == "discard 8D"


def test_all_that_is_kept_stays_in_the_hand():
    game = at("9S 9D 9C JK 2D", opened=True)
    assert read(game, "keep the joker and the nines, throw the 2") == "discard 2D"


def test_a_draw_is_told_from_a_take():
    game = at("9S 9D 5C 2D", opened=True, pile="9H")
    assert {read(game, text, "it") for text in ("sto pescando", "prendo quella nuova")} == {"draw"}
    assert {read(game, text) for text in ("draw that one", "draw your card")} == {"take"}


def test_a_card_that_goes_out_does_not_close_the_round():
    assert read(at("5H 6H 7H 8S", opened=True), "the 8 goes out") == "discard 8S"


def test_the_red_one_is_of_the_rank_just_named():
    game = at("6C 6H AD 9S", "5C JK 7C", opened=True)
    assert read(game, "black 6 for the joker, throw the red one") == "swap 6C 0, discard 6H"


def test_it_is_the_card_of_the_remark_before():
    game = Game.from_position(["8D 2S", "4D"], stock="5S", seed=0).play("draw")
    for text in "the 8 is useless, throw it", "I don't need the 8 so away it goes":
        assert read(game, text) == "discard 8D"


REMARKS = """
    nice set mate, discard the 3 ¦ good play, throw the 3 ¦ kings are great ¦ I love kings
    rather than lay the kings throw the 3 ¦ instead of laying the kings I throw the 3
    I can lay the kings but I throw the 3 ¦ the 8 goes on the run but I keep it, throw 3
    lay the kings, nah, throw the 3 ¦ throw the 3, nope ¦ I already laid the kings
    lay nothing, throw 3 ¦ nothing with kings, throw 3 ¦ going for kings, throw the 3
    chuck the 8 on there ¦ drop the 8 in ¦ took the joker, throw 3
    I need a joker, throw the 3 ¦ I'm free ¦ add the 8, that's 3 ¦ add the 8, er, the 3
    next go I'll lay the kings ¦ what to discard ¦ too risky to throw the 3 ¦ throw that other card
    lay the kings... never mind, throw the 3 ¦ add the 8 on the top one ¦ it: me ne frego
    it: attacco l'8 e faccio poker ¦ it: l'8 lo attacco dopo, scarto il 3 ¦ it: che tris
    kings in hand, throw 3 ¦ it: vado per il tris ¦ it: tre re in mano
    it: bel tris! scarto il 3 ¦ it: calerei i re ma scarto il 3 ¦ it: ho già calato i re, scarto 3
    it: invece di calare i re scarto il 3 ¦ it: niente tris, scarto il 3 ¦ it: calo niente
"""
BEFORE_THE_DRAW = """
    thanks for nothing ¦ the pile is bad ¦ stupid deck ¦ nothing from the pile ¦ take it back
    I wanted that 8 ¦ I'll take my turn ¦ let me see the pile ¦ your turn to draw ¦ damn this deck
    it: niente carte scoperte ¦ it: che brutto mazzo ¦ it: prendo niente
"""


@pytest.mark.parametrize(
    ("text", "pile"),
    [
        (text.strip(), pile)
        for texts, pile in ((REMARKS, {}), (BEFORE_THE_DRAW, {"pile": "8H"}))
        for text in texts.strip().replace("\n", "¦").split("¦")
    ],
)
def test_small_talk_is_not_skipped_where_it_changes_the_meaning(text, pile):
    game = at("8D 8S 8C KS KH KD 3C", "5D 6D 7D", opened=True, **pile)
    error = refused(game, text.removeprefix("it: "), "it" if "it: " in text else "en")
    assert "in doubt" in error.message()


@pytest.mark.parametrize(
    ("hand", "text", "lang"),
    [
        ("8D 8H JK 3S", "88 jolly", "it"),
        ("8D 8H JK 3S", "joker, 88", "en"),
        ("JS JD 7C", "keep the new jack and toss the old one", "en"),
        ("6C 6D 6S 7C 2H", "sei, scarto il 7", "it"),
        ("KC 2H", "col cavolo che scarto il re", "it"),
        ("KC 2H", "the hell I discard the king", "en"),
        ("5H 6H 7H 2C", "lay 5 6 7, sorry, the hearts", "en"),
        ("KS KH KD 3C 5S", "lay all but the kings", "en"),
        ("KS KH KD 3C 5S", "throw 3 cards", "en"),
        ("KS KH KD 3C 5S", "lay kings, 3 to go", "en"),
        *(("KS KH KD 3C", text, "en") for text in ("play", "show me the table", "try again")),
        *(("KS KH KD 3C", text, "it") for text in ("gioco io", "fai tu", "mostra")),
    ],
)
def test_what_could_be_misread_is_refused(hand, text, lang):
    refused(at(hand, opened=True), text, lang)


@pytest.mark.parametrize(
    "text",
    [
        *("a king, 10 points", "king for 10", "round 3: king 5", "three kings down, 5 left"),
        *("a 3 and a 4, total 7", "un re, pago 10", "I have 3 left", "ne ho 3"),
        *("a run of three and a king", "I have a king, he has a 5", "a 5, er, a 6"),
    ],
)
def test_a_number_that_is_no_card_is_not_counted(text):
    with pytest.raises(NotationError):
        hand_points(text)
