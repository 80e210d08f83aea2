"""Whole turns as people type them, read in the light of the position."""

import unicodedata

import pytest

from scala40 import Game, IllegalMoveError, MeldError, NotationError, Scala40Error
from tests.kernel.rules.helpers import at, facts, raised, texts
from tests.storage.soundness import check_error

TABLE = ("6S 7S 8S", "7H JK 9H", "7C 7D 7S", "KC KD KS")
OPENED = at("4S 5S 7H 8H AH AS KH 9S 2C", *TABLE, opened=True)
JOKER = at("JK 9S 5S 2C 3D", "6S 7S 8S", "KC KD KS", opened=True)
SETS = at("QH QD QC 4H 4D 4C KH KS KD 9S")
RUNS = at("8C 9C 10C 5H 6H 7H 8H 9H 8D 9D 10D JD QD 2S", opened=True)
TAKING = at("9S 9D 10C JC QC 5S 2H", pile="9H")


def read(game, text, lang="en"):
    moves = game.view(0).parse_moves(text, lang)
    for move in moves:
        assert move in game.legal_moves()
        game = game.play(move)
    return ", ".join(texts(moves))


def refused(game, text, lang="en", kind=Scala40Error):
    error = raised(kind, game.view(0).parse_moves, text, lang)
    check_error(error)
    return error


def ways(game, text, lang="en"):
    error = refused(game, text, lang, IllegalMoveError)
    assert error.code == "ambiguous_move"
    found = [", ".join(way) for way in error.details["ways"]]
    assert [read(game, way) for way in found] == found
    return found


# Each position and answer has its forms, with a broken bar between them. "it:" marks Italian.
FORMS = [
    (
        SETS,
        "lay QC QD QH, lay 4C 4D 4H",
        """lay QH QD QC | 4H 4D 4C ¦ lay QH QD QC + 4H 4D 4C ¦ lay QH QD QC/4H 4D 4C
        lay QH QD QC 4H 4D 4C ¦ open QH QD QC, 4H 4D 4C ¦ open with QH, QD, QC and 4H, 4D, 4C
        lay [QH QD QC] [4H 4D 4C] ¦ lay Q Q Q 4 4 4 ¦ lay three queens and three fours
        lay the queens and the fours ¦ lay a set of queens, a set of 4s ¦ lay three Q's + three 4's
        lay queen of hearts, diamonds and clubs and 4♥♦♣ ¦ play QH QD QC 4H 4D 4C
        it: apri QC QQ QF | 4C 4Q 4F ¦ it: apro con un tris di donne e un tris di 4
        it: calo tre donne e tre quattro ¦ it: calo Q Q Q, 4 4 4 ¦ it: calo regine e quattro""",
    ),
    (SETS, "lay 4C 4D 4H, lay QC QD QH", "lay 4C QC 4D QD 4H QH"),
    (
        SETS,
        "lay KD KH KS",
        """it: calo il tris di re ¦ it: calo tre re ¦ it: metto giù il tris di K ¦ lay kings
        it: calo i re
        it: calo re di cuori, picche e quadri ¦ it: calo tris KC KP KQ ¦ lay KH + KS + KD
        lay a set of three kings ¦ lay down K K K♥ on the table ¦ it: calo 3 re""",
    ),
    (
        RUNS,
        "lay 8C 9C 10C",
        """it: calo 8, 9 e 10 di fiori ¦ lay 8 9 10♣ ¦ lay 10-9-8♣ ¦ lay the run of clubs
        it: calo la scala di fiori ¦ it: calo dall'8 al 10 di fiori ¦ lay clubs 8 9 10
        it: cala 8 9 10 F ¦ it: calo scala a fiori ¦ lay 8C to 10C""",
    ),
    (
        RUNS,
        "lay 5H 6H 7H 8H 9H",
        """it: calo dal 5 al 9 di cuori ¦ it: calo la scala di cuori dal cinque al nove
        it: calo da 5 a 9 di cuori ¦ lay 5 to 9 of hearts ¦ lay 5H, 6H, 7H, 8H and 9H
        lay 9H 5H 8H 6H 7H ¦ lay a run from 5 through 9♥ ¦ it: calo cuori dal 5 al 9""",
    ),
    (RUNS, "lay 8D 9D 10D JD QD", "lay eight to queen of diamonds ¦ it: calo 8 9 10 J Q di quadri"),
    (RUNS, "lay 5H 6H 7H", "lay 5 6 7 ¦ lay 5 to 7"),
    (RUNS, "lay 8C 8D 8H, lay 9C 9D 9H", "lay 8C 8D 8H 9C 9D 9H ¦ it: calo tre otto, tre nove"),
    (
        OPENED,
        "add 5S 0, add 4S 0",
        """add 4S 5S 0 ¦ add 5S 4S 0 ¦ add 4S 5S ¦ add 4S and 5S to 0 ¦ add 4S 0, add 5S 0
        add 4 5♠ 0 ¦ add 4 and 5 of spades to 6S 7S 8S ¦ add 4 5 0 ¦ add 4S 0 5S 0 ¦ add 4 5
        add 4S 5S to the spades ¦ add 4S 5S 0 low ¦ add 4S 5S to 6 7 8♠ ¦ put 4S 5S on 0
        it: attacco il 4 e il 5 di picche alla scala di picche ¦ it: attacco 4p 5p allo 0
        it: attacco dal 4 al 5 di picche allo 0""",
    ),
    (
        OPENED,
        "add 7H 2",
        """add 7H ¦ add 7H to #2 ¦ add 7H to meld 2. ¦ add 7H -> 2 ¦ add 7 2 ¦ add 7 to 2 ¦ add a 7
        add the seven of hearts to the sevens ¦ add 7H to 7C 7D 7S ¦ lay off 7H ¦ add ♥ 7 2
        add 7H, 2 ¦ add 7H to set #2 ¦ add to 2 the 7H ¦ it: attacco 7c al 2 ¦ it: attacca 7♥ 2
        it: attacco 7c al tris 2 ¦ it: attacco 7c al tris 7 ¦ add 7H to 7 7 7
        it: attacco il 7 al tris di sette ¦ it: attacco 7c a 2 ¦ it: attacco al 2 il 7 di cuori
        it: metto il sette sul tris di 7 ¦ it: attacco 7c alla combinazione n° 2""",
    ),
    (
        OPENED,
        "add 5S 0, add 7H 2",
        """add 5S 0 7H 2 ¦ add 5S to 0 and 7H to 2 ¦ add 5S 0, 7H 2 ¦ add 5S 7H ¦ add 5S to 0, 7H
        add 5S to 6S 7S 8S and 7H to 2 ¦ add 5S to 0 7H to 2 ¦ it: attacco 5p allo 0 e 7c al 2""",
    ),
    (OPENED, "add 7H 2, add KH 3", "add 7H 2 KH 3 ¦ add 7H to the sevens and KH to the kings"),
    (
        OPENED,
        "swap 8H 1",
        """swap 8H ¦ swap 8 ¦ swap the joker ¦ swap 8H for the joker in 1 ¦ swap the joker with 8H
        take the joker with the eight ¦ it: scambio l'8 di cuori con il jolly ¦ it: scambio 8c
        swap JK 1
        it: prendo il jolly con l'otto ¦ it: cambio il jolly della scala di cuori con l'8""",
    ),
    (OPENED, "swap 8H 1, add JK 3", "swap 8H, add the joker to the kings ¦ add JK 3, swap 8H"),
    (
        OPENED,
        "discard AS",
        """discard the ace of spades. ¦ Discard AS! ¦ I'll throw away the A♠ ¦ discard as
        discard AS to the pile ¦ it: scarto l'asso di picche ¦ it: butto AP nel pozzo""",
    ),
    (OPENED, "discard AH", "it: scarta l'asso di cuori ¦ it: scarta l’ asso di cuori"),
    (OPENED, "discard 7H", "it: scarto 7c ¦ it: scarto il 7 ¦ it: scarto un sette ¦ discard a 7"),
    (OPENED, "discard KH", "discard king ¦ discard K ¦ DISCARD A KING ¦ it: scarto il re"),
    (
        JOKER,
        "add JK 0 high",
        """add JK 0 high ¦ add JK high ¦ add a joker to the high end of the run ¦ add JK=9S
        add the joker as the 9 ¦ add JK to 0 at the top ¦ it: attacco il jolly allo 0 in alto
        it: attacca JK 0 dopo ¦ it: attacco la matta come 9 di picche""",
    ),
    (JOKER, "add JK 0 high, discard 2C", "it: attacca JK 0 dopo scarta 2f"),
    (JOKER, "add 5S 0, discard 2C", "it: prima attacco il 5, dopo scarto il 2"),
    (
        TAKING,
        "take",
        """take ¦ take 9H ¦ take the nine ¦ take the discard ¦ take discard ¦ draw from the pile
        pick up the 9 of hearts from the discard pile ¦ it: prendo lo scarto ¦ it: raccolgo il 9
        it: pesco dal pozzo ¦ it: prendo il 9 di cuori dagli scarti ¦ take a 9 ¦ take it""",
    ),
    (
        TAKING,
        "draw",
        "draw a card ¦ take from the deck ¦ /draw ¦ it: pesco ¦ it: prendo una carta dal mazzo",
    ),
    (
        TAKING,
        "take, lay 9D 9H 9S, lay 10C JC QC, discard 5S",
        """take, lay 9S 9D 9H, lay 10C JC QC and discard 5S
        take 9H then open 9 9 9 | 10 J Q♣; discard 5
        it: prendo, apro con il tris di 9 e la scala 10 J Q di fiori, poi scarto il 5 di picche""",
    ),
]
CASES = [
    (game, form.strip().removeprefix("it: "), "it" if "it: " in form else "en", moves)
    for game, moves, forms in FORMS
    for line in forms.splitlines()
    for form in line.split("¦")
]


@pytest.mark.parametrize(("game", "text", "lang", "moves"), CASES, ids=[case[1] for case in CASES])
def test_what_people_type(game, text, lang, moves):
    assert read(game, text, lang) == moves


MANGLINGS = {
    "a capital first": str.capitalize,
    "capitals": str.upper,
    "smart quotes": lambda text: "“" + text.replace("'", "’") + "”",
    "quotes": "'{}'".format,
    "code": "`{}`".format,
    "a smile": "{}… 😀👍🏽".format,
    "emoji suits": lambda text: text.translate({ord(s): s + "\ufe0f" for s in "♣♦♥♠"}),
    "odd spaces": lambda text: "\ufeff" + text.replace(" ", "\xa0") + "\u200e\r\n",
    "loose accents": lambda text: unicodedata.normalize("NFD", text),
    "double spaces": lambda text: text.replace(" ", "  "),
}


@pytest.mark.parametrize("mangling", MANGLINGS)
def test_what_chats_and_phones_do_to_it(mangling):
    wrong = {}
    for game, text, lang, moves in CASES:
        try:
            found = read(game, MANGLINGS[mangling](text), lang)
        except Scala40Error as error:
            found = repr(error)
        if found != moves:
            wrong[text] = found
    assert wrong == {}


@pytest.mark.parametrize(
    "line_end", ["\n", "\r\n", "\r", "\u2028", "\x85", ".\n\n", "\n- ", "\n• "]
)
def test_a_move_to_a_line(line_end):
    text = line_end.join(["Take", "Lay 9S 9D 9H", "🔟♣️ J♣️ Q♣️", "Discard 5️⃣♠️"])
    assert read(TAKING, text) == "take, lay 9D 9H 9S, lay 10C JC QC, discard 5S"


def test_the_deal():
    over = at("2C", opened=True).play("discard 2C")
    assert texts(over.view(over.to_move).parse_moves("distribuisco", "it")) == ["deal"]


def test_the_players_grouping_divides_a_long_run():
    game = at("4H 5H 6H 7H 8H 9H KC KD KS 2C", opened=True)
    for between in " | ", ", ", " and ", "\n", " - ", ") (":
        assert read(game, f"lay 4H 5H 6H{between}7H 8H 9H") == "lay 4H 5H 6H, lay 7H 8H 9H"
    assert read(game, "lay 4♥5♥6♥ 7♥8♥9♥") == "lay 4H 5H 6H, lay 7H 8H 9H"
    assert read(game, "lay 4H 5H 6H 7H 8H 9H KC KD KS") == "lay 4H 5H 6H 7H 8H 9H, lay KC KD KS"
    assert refused(game, "lay 4H 5H 6H | 7H 8H").code == "too_few_cards"


def test_an_ace_is_not_taken_for_an_article():
    game = at("AH 2H 3H 4H JK 9C", opened=True)
    for text in "lay A 2 3 4♥", "lay a 2 3 4 of hearts", "lay ace to four of hearts":
        assert read(game, text) == "lay AH 2H 3H 4H"
    assert read(game, "lay a joker 3 of hearts") == "lay AH JK 3H"
    assert read(game, "lay 2H 3H and a joker") == "lay 2H 3H JK"
    lacking = at("2H 3H 4H 9C", "3H 4H 5H", opened=True)
    for text in "lay a 2 3 4♥", "add A 2♥ 0":
        assert facts(refused(lacking, text)) == ("card_not_in_hand", {"card": "AH"})


def test_where_a_joker_stands():
    game = at("8H 9H JK KC KS 2C", opened=True)
    for text in (
        "lay JK 8H 9H",
        "lay 9H 8H JK",
        "lay 8H 9H JK=7H",
        "lay 8 9♥ with a joker for the 7",
    ):
        assert read(game, text) == "lay JK 8H 9H"
    assert read(game, "calo dal 7 al 9 di cuori con il jolly", "it") == "lay JK 8H 9H"
    for text in "lay 9H JK 8H", "lay 8H 9H with a joker", "lay the run":
        assert sorted(ways(game, text)) == ["lay 8H 9H JK", "lay JK 8H 9H"]
    for text in "calo il tris di re", "calo tris di re e jolly", "calo K K JK", "calo KF KP + JK":
        assert read(game, text, "it") == "lay KC KS JK"
    assert facts(refused(game, "lay 8H 9H JK=2C")) == ("joker_misnamed", {"word": "2C"})
    assert facts(refused(JOKER, "add JK=2C 0")) == ("joker_misnamed", {"word": "2C"})


def test_a_joker_goes_unsaid_only_if_it_is_needed():
    assert read(at("KC KS KH JK 2C", opened=True), "calo il tris di re", "it") == "lay KC KH KS"


def test_only_legal_meanings_count():
    assert read(at("8H 9H JK 2C", opening_points=27), "lay 9H JK 8H") == "lay 8H 9H JK"
    game = at("KH KC 2C", "10H JH QH", opened=True, discard_playable="never")
    assert read(game, "discard king") == "discard KC"


def test_the_cards_that_name_a_meld_are_not_played():
    game = at("5S 8H 2C", "6S 7S 8S", "5H 6H 7H", opened=True)
    assert read(game, "add 5S to 6 7 8") == "add 5S 0"


def test_two_copies_are_one_meaning():
    assert read(at("KH KH 2C"), "discard king") == "discard KH"


def test_two_meanings_are_listed():
    assert ways(OPENED, "discard ace") == ["discard AH", "discard AS"]
    assert ways(JOKER, "add JK") == ["add JK 0 low", "add JK 0 high", "add JK 1"]
    assert len(ways(JOKER, "add JK 9S 0")) == 2
    assert len(ways(at("KC KD KH KS 2C", opened=True), "calo il tris di re", "it")) == 4
    assert len(ways(at("5H 6H 7H JK 9C 9D 9S 2C", opened=True), "lay 5H 6H 7H JK 9C 9D 9S")) == 2
    either = at(
        "4H 5S 9C",
        "5H 6H 7H",
        "6S 7S 8S",
        "KC KD KH",
        "JC JD JH",
        "QC QD QH",
        "4C 4D 4S",
        opened=True,
    )
    assert "add 4H 5" in ways(either, "add 4 5")


def test_a_flood_of_meanings_is_cut_short():
    game = at("2H 3H 4H 5H 6H 7H 8H 9H 10H JH 2C", opened=True)
    assert len(ways(game, "lay a run")) == 20
    assert refused(game, "lay a run").message().endswith('" or …: say which.')


def test_the_meanings_are_told_in_the_players_language():
    error = refused(JOKER, "attacco il jolly allo 0", "it")
    assert error.message("it") == (
        'Può voler dire "attacca JK 0 prima" oppure "attacca JK 0 dopo": scrivi quale.'
    )
    assert '"scarta A♥" oppure "scarta A♠"' in refused(OPENED, "discard A").message("it")


def test_moves_are_put_in_a_legal_order_and_new_melds_keep_their_typed_numbers():
    game = at("2H 3H JK 10C JC QC KC 9C AH 5D", jokers_in_opening=False)
    assert read(game, "lay 2H 3H JK | 10C JC QC KC, add AH 0, add 9C 1") == (
        "lay 10C JC QC KC, lay 2H 3H JK, add AH 1, add 9C 0"
    )


@pytest.mark.parametrize(
    ("game", "text", "move"),
    [
        (TAKING, "discard king", "discard 5S"),
        (TAKING, "lay 2C 9D 4S", "discard 5S"),
        (OPENED, "take 3D", "take"),
        (OPENED, "deal", "deal"),
        (OPENED, "discard 3D", "discard 3D"),
        (OPENED, "add 3D", "add 3D 0"),
        (OPENED, "add 4S", "add 4S 0"),
        (OPENED, "add AH", "add AH 1"),
        (OPENED, "add 7H 9", "add 7H 9"),
        (OPENED, "add 5S 0 high", "add 5S 0 high"),
        (OPENED, "swap 7H 1", "swap 7H 1"),
        (OPENED, "add 4S 0, add 5S 0, discard 3D", "discard 3D"),
        (at("4H 4D 4C 9S"), "lay the fours", "lay 4H 4D 4C"),
        (at("4H 4D 4C 9S"), "lay 4 4 4", "lay 4H 4D 4C"),
        (at("4H 4D 9S"), "lay 4H 4D 4C", "lay 4H 4D 4C"),
        (at("9S 2C", "6S 7S 8S"), "add 9", "add 9S 0"),
        (at("JK", "6S 7S 8S", opened=True), "add JK", "add JK 0 low"),
        (at("8H 2C", *TABLE, opened=True, joker_swap="forbidden"), "swap 8H", "swap 8H 1"),
    ],
)
def test_an_illegal_move_gets_the_referees_refusal(game, text, move):
    assert refused(game, text) == game.why_not(move)


def test_the_refusal_is_of_the_move_that_fails():
    assert refused(at("4S 5S", "6S 7S 8S", opened=True), "add 4S 5S").code == "must_keep_a_card"
    assert refused(TAKING, "take, lay 9 9 9, discard 5S").code == "opening_too_low"
    assert refused(at("9S 2C"), "add 9S").code == "not_opened"


@pytest.mark.parametrize("seat", [1, None])
def test_only_the_seat_to_move_can_type_a_move(seat):
    for text in "draw", "take 2C", "discard king", "add 7H", "lay the kings", "swap":
        error = raised(IllegalMoveError, OPENED.view(seat).parse_moves, text)
        assert error.code == "not_your_turn"


def test_a_take_before_the_pile_has_begun():
    game = Game.new(2, OPENED.rules.evolve(dealer_gets_14=True), seed=1)
    assert raised(IllegalMoveError, game.view(1).parse_moves, "take 2C").code == "already_drawn"


@pytest.mark.parametrize(
    ("game", "text", "kind", "code", "word"),
    [
        (OPENED, "", NotationError, "unknown_move", ""),
        (OPENED, "ok thanks", NotationError, "unknown_move", ""),
        (OPENED, "don't discard 7H", NotationError, "unknown_move", "don"),
        (OPENED, "withdraw 1", NotationError, "unknown_move", "withdraw"),
        (OPENED, "scarto 7c", NotationError, "other_language", "scarto"),
        (OPENED, "discard 7F", NotationError, "other_language", "7F"),
        (OPENED, "discard 7 💎", NotationError, "unknown_card", "💎"),
        (OPENED, "discard 7H or 8H", NotationError, "unknown_card", "or"),
        (OPENED, "discard seven of harts", NotationError, "unknown_card", "harts"),
        (OPENED, "discard seven of", NotationError, "unexpected_word", "of"),
        (OPENED, "discard 1", NotationError, "missing_suit", "1"),
        (OPENED, "discard 7H 8H", NotationError, "one_card_expected", "7H 8H"),
        (OPENED, "discard", NotationError, "one_card_expected", ""),
        (OPENED, "add", NotationError, "one_card_expected", ""),
        (OPENED, "lay", IllegalMoveError, "cards_not_held", "lay"),
        (OPENED, "lay hearts", IllegalMoveError, "cards_not_held", "hearts"),
        (OPENED, "lay 2 5 9", NotationError, "missing_suit", "2"),
        (OPENED, "lay 9 to 5♥", NotationError, "bad_range", "9 to 5♥"),
        (OPENED, "add 7H -2", NotationError, "bad_target", "-2"),
        (OPENED, "add 7H 100001", NotationError, "bad_target", "100001"),
        (OPENED, "add 7H ٢", NotationError, "bad_target", "٢"),
        (OPENED, "add 7H to", NotationError, "bad_target", ""),
        (OPENED, "add 7H to 2.0", NotationError, "unexpected_word", "0"),
        (OPENED, "swap 8H 1 low", NotationError, "unexpected_word", "low"),
        (OPENED, "discard 2C, add 7H", NotationError, "must_be_last", "add 7H"),
        (TAKING, "draw and discard 5S", NotationError, "must_be_last", "discard 5S"),
        (TAKING, "draw 9H", NotationError, "unexpected_word", "9H"),
        (TAKING, "draw twice", NotationError, "unknown_card", "twice"),
        (TAKING, "take 7H", IllegalMoveError, "not_on_pile", "7H"),
        (OPENED, "discard queen", IllegalMoveError, "cards_not_held", "queen"),
        (OPENED, "lay three jacks", IllegalMoveError, "cards_not_held", "three jacks"),
        (OPENED, "add 7H to the jacks", IllegalMoveError, "meld_not_found", "jacks"),
        (OPENED, "add 7H to 4 5 6", IllegalMoveError, "meld_not_found", "4 5 6"),
    ],
)
def test_a_refusal_names_the_word(game, text, kind, code, word):
    error = refused(game, text, kind=kind)
    assert (error.code, error.details["word"]) == (code, word)


def test_cards_that_are_no_meld():
    assert refused(SETS, "lay QH QD 4C", kind=MeldError).code == "mixed_suits"
    assert refused(SETS, "lay QH QD QC 4H 4D 9S", kind=MeldError).code == "not_all_in_melds"
    assert refused(RUNS, "lay 5H 9H", kind=MeldError).code == "too_few_cards"


def test_the_limits():
    assert refused(OPENED, "draw" + " " * 10_000).code == "text_too_long"
    for verb in "lay", "add":
        assert facts(refused(OPENED, verb + " 7H" * 31)) == ("too_many_cards", {"limit": 30})
    assert refused(OPENED, "lay the run " * 800).code == "too_many_cards"
    ranks = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
    hearts = [f"{rank}H" for rank in ranks]
    crowded = at(" ".join([*hearts, "JK"]), *(f"{r}C {r}D {r}S" for r in ranks), opened=True)
    assert read(crowded, "add " + " ".join(hearts)).count("add") == 13
    error = refused(crowded, "add JK " + " ".join(hearts))
    assert facts(error) == ("search_too_long", {"limit": 4_000})
    assert read(crowded, ", ".join(f"add {card}" for card in hearts)).count("add") == 13


def test_a_wrong_language_or_type():
    assert (
        raised(NotationError, OPENED.view(0).parse_moves, "draw", "fr").code == "unknown_language"
    )
    raised(TypeError, OPENED.view(0).parse_moves, b"draw")
