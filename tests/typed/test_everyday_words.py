"""Turns in everyday words: other verbs, counts, descriptions, and what is said around a move."""

import pytest

from scala40 import Game, IllegalMoveError, NotationError, PositionError, Scala40Error
from tests.kernel.rules.helpers import at, facts, raised, texts
from tests.typed.test_typed_turns import read, refused, ways

NAMES = ["Anna", "Bruno"]
TAKING = at("9S 9C KD 5S 3H JH", "5D 6D 7D", "QS QH QD", opened=True, pile="9H")
DRAWN = Game.from_position(
    ["8D 4D QC JK 3S KH 9C", "2C"],
    table=["5D 6D 7D", "QS QH QD", "9H JK JH"],
    stock="10H",
    opened=[0, 1],
    seed=0,
).play("draw")
OPENING = at("KS KH KD 4H 5H 6H 7H JK 9C 9D 2S 8D JC 3S")
CLOSING = at("5H 6H 7H 8D 2C", "5D 6D 7D", opened=True)

# As in `test_typed_turns`, a broken bar stands between the forms, and "it:" marks Italian.
FORMS = [
    (
        TAKING,
        "draw",
        """no thanks, deck ¦ don't want it, I'll draw ¦ card please ¦ hit me ¦ draww
        leave that 9, I'm drawing blind ¦ my go? one from the pack, hoping for a joker
        it: vado di mazzo ¦ it: non mi serve pesco ¦ it: lascio il 9 e pesco ¦ it: pescooo""",
    ),
    (
        TAKING,
        "take",
        """mine! ¦ I'll pick up what you just threw ¦ that 9 is mine ¦ the nine, please
        take the heart ¦ I need that 9, I'll take it ¦ it: prendo quello che hai scartato
        it: il 9 lo prendo ¦ it: me lo piglio ¦ it: raccolgo da terra ¦ it: dammelo""",
    ),
    (
        TAKING,
        "take, lay 9C 9H 9S, discard KD",
        """pick up, 999, discard k ¦ grab the nine, nines down, bin the king
        take it and lay it with my two 9s, king out ¦ with the 9 from the pile I make a set, drop K
        it: lo prendo e lo calo con gli altri due 9, via il re ¦ it: raccolgo, tris di 9, scarto re
        it: prendo il 9 per fare il tris, il re lo butto via""",
    ),
    (
        DRAWN,
        "add 8D 0",
        """stick the 8 after the 7 ¦ 8d goes on 567 ¦ extend the diamonds with the 8
        8 of diamonds onto the first meld ¦ tack the 8 on ¦ on the diamonds I add the 8
        it: l'8 lo attacco ¦ it: attacco l'8 al 7 ¦ it: attakko l'otto
        it: calo l'8 sulla scala""",
    ),
    (
        DRAWN,
        "add QC 1",
        """add the 4th queen ¦ make it four queens ¦ the club queen goes with the other queens
        it: faccio poker con la donna ¦ it: la q sulle q ¦ it: poggio la regina sul tris""",
    ),
    (
        DRAWN,
        "swap 10H 2",
        """put my 10 where the joker is ¦ use the 10 to free the joker ¦ 10 in, joker out
        put the 10 in the hearts run and take the joker ¦ replace the joker with the one I drew
        it: dentro il 10 fuori il jolly ¦ it: al posto della matta metto il 10
        it: tolgo il jolly e metto il 10 ¦ it: col 10 mi prendo la matta ¦ it: rubo il jolly""",
    ),
    (
        DRAWN,
        "discard 10H",
        """throw it back ¦ discard what I drew ¦ drew a 10, bin it ¦ 10 to the discard pile
        my discard is the ten ¦ keep the joker and toss the red 10 ¦ it: scarto la pescata
        it: la ributto ¦ it: butto via il 10 ¦ it: non mi serve, la scarto ¦ it: scartalo""",
    ),
    (DRAWN, "discard KH", "I can't open yet so I'll drop the king ¦ it: scarto il re"),
    (DRAWN, "discard KH", "ditch my highest card ¦ it: butto la più alta ¦ it: via il kappa"),
    (DRAWN, "discard 4D", "it: scarto il 4 di denari ¦ dump the 4 ♦️ lol"),
    (
        DRAWN,
        "add 8D 0, add 4D 0, discard 3S",
        """add 8 then 4 then discard 3 ¦ before I discard the 3, add the 8 and the 4
        diamonds: 8 and 4. discard: 3 ¦ it: 8 a quadri, 4 a quadri, scarto il 3
        8 on top, 4 on the bottom, 3 out ¦ it: scarto il 3 dopo aver attaccato l'8 e il 4""",
    ),
    (
        OPENING,
        "lay KD KH KS, lay 4H 5H 6H 7H",
        """open with the kings and the heart run ¦ opening: KKK, 4567h ¦ 3 kings & 4h-7h
        got my 40: kings (30) and 4-7 of hearts (22) ¦ two melds, the kings and the hearts
        it: giù i re e giù la scala ¦ it: metto a terra un terzetto di re e la scala da 4 a 7""",
    ),
    (
        OPENING,
        "lay KD KH KS, lay 9C 9D JK, discard 2S",
        """lay kings and a pair of 9s with a wild, drop the deuce
        it: tre re, due nove e matta, via il due""",
    ),
    (
        CLOSING,
        "lay 5H 6H 7H, add 8D 0, discard 2C",
        """go out ¦ close with the 2 ¦ lay everything except the 2 and discard
        lay the hearts, add the 8 and finish ¦ it: chiudo ¦ it: calo tutto e chiudo col 2
        it: calo la scala attacco l'8 e scarto l'ultima carta""",
    ),
    (at("KS KH KD 5H 6H 7H 2C"), "lay 5H 6H 7H, lay KD KH KS", "open ¦ it: apro"),
    (at("JC JD JH JS 2C"), "lay JC JD JH JS", "lay my jacks ¦ it: calo il quartetto"),
    (at("JC JD JH JS 7H 2C", "7C 7D 7S", opened=True), "lay JC JD JH JS", "it: calo poker"),
    (at("AC 7H 2C"), "discard 7H", "discard A 7"),
    (at("JC JD JH 2C", opened=True), "lay JC JD JH", "it: calo la combinazione ¦ it: calo"),
    (
        at("6D 7D JK 2S KH", "QS QH QD", opened=True),
        "lay JK 6D 7D",
        """6d 7d with the joker at the low end ¦ joker 6 7 of diamonds, the joker is the 5
        it: jolly 6 7 di quadri, il jolly fa il 5 ¦ it: jolly 6 7 quadri col jolly da 5""",
    ),
    (
        at("6D 2S KH", "7D 8D 9D", "3D 4D 5D", opened=True),
        "add 6D 1",
        "6 on the low run ¦ extend the low diamonds with the 6 ¦ it: il 6 sulla scala bassa",
    ),
    (
        at("8C 8H 3S", "5C 6C 7C", "9H 10H JH", opened=True),
        "add 8C 0, add 8H 1",
        "both 8s on the runs ¦ it: attacco i due 8 alle scale",
    ),
    (
        at("JS 6D 3C", "JC JD JH", opened=True),
        "add JS 0",
        "complete the jacks ¦ it: faccio poker sui tuoi fanti ¦ it: completo i fanti",
    ),
    (
        at("10C 4H 7S", "8C 9C JK", opened=True),
        "swap 10C 0",
        "robbing the joker, I have the 10 ¦ I've got the 10 so that joker is mine",
    ),
    (
        TAKING,
        "take, lay 9C 9H 9S",
        """grab the 9 for a set ¦ top of the pile, three nines
        it: prendo il 9, tris coi miei due""",
    ),
    (
        CLOSING,
        "lay 5H 6H 7H, add 8D 0, discard 2C",
        "going out: 5 6 7, 8 on the diamonds, last card 2c ¦ 567h, add the 8, 2 on the pile to win",
    ),
    (at("QD KD AD 4S", "6C 6H 6S", opened=True), "lay QD KD AD", "Q K A of diamonds, ace high"),
    (at("2S 3S 3H JK 9C", opened=True), "lay 3H 3S JK", "lay two 3s and a joker"),
    (at("2H 4S 4H JK 9C 5D", opened=True), "lay 4H 4S JK", "it: calo due 4 e il jolly"),
]
CASES = [
    (game, form.strip().removeprefix("it: "), "it" if "it: " in form else "en", moves)
    for game, moves, forms in FORMS
    for line in forms.splitlines()
    for form in line.split("¦")
]


@pytest.mark.parametrize(("game", "text", "lang", "moves"), CASES, ids=[case[1] for case in CASES])
def test_what_people_say(game, text, lang, moves):
    assert read(game, text, lang) == read(game, text.capitalize(), lang) == moves


@pytest.mark.parametrize(
    ("text", "lang", "word"),
    [
        ("don't discard the king", "en", "don"),
        ("I can't discard the king", "en", "cant"),
        ("i can t discard", "en", "cant"),
        ("discard the king?", "en", "?"),
        ("discard the 3 or the king", "en", "or"),
        ("discard the king if it is safe", "en", "if"),
        ("is the king good", "en", "is"),
        ("I was going to discard the king", "en", "was"),
        ("discard the 3, sorry, the king", "en", "sorry"),
        ("non pesco", "it", "non"),
        ("il re non lo scarto", "it", "non"),
        ("se scarto il re", "it", "se"),
    ],
)
def test_a_word_that_puts_the_move_in_doubt_is_named(text, lang, word):
    error = refused(DRAWN, text, lang, NotationError)
    assert error.details == {"word": word}
    assert "in doubt" in error.message()


@pytest.mark.parametrize(
    "text",
    [
        *("I don't want to discard the king", "stupid king", "I have a king", "keep the king"),
        *("you threw the king", "let the king be", "leave the king", "discard the king of"),
        *("I drew a 10 8 on the run discard the king", "take the joker with the 10 and the 3"),
        *("keep the king and discard the king", "add the queen to the set to make four"),
        *("3", "q", "red", "it", "deck", "pile", "8d, discard the king"),
        *("it: non voglio scartare il re", "it: maledetto re", "it: hai scartato il re"),
        *("it: il jolly lascialo lì", "it: scarto tutto tranne il re", "it: mi serve il re"),
    ],
)
def test_a_remark_is_no_move(text):
    refused(DRAWN, text.removeprefix("it: "), "it" if text.startswith("it: ") else "en")


def test_an_unknown_word_is_named_with_the_nearest_known_one():
    error = refused(DRAWN, "discrad the king")
    assert facts(error) == ("unknown_move", {"word": "discrad", "nearest": "discard"})
    assert error.message().endswith('Did you mean "discard"?')
    error = refused(DRAWN, "scarto il re di cuorq", "it")
    assert facts(error) == ("unknown_card", {"word": "cuorq", "nearest": "cuori"})
    assert refused(DRAWN, "discard the king of hurts").details["nearest"] == "hearts"
    assert refused(DRAWN, "discard the king xyzzy").details == {"word": "xyzzy"}


def test_the_notation_points_to_the_reader_of_everyday_words():
    assert "parse_moves" in raised(NotationError, DRAWN.play, "throw KH").message()


def test_words_with_several_meanings_offer_them():
    assert ways(TAKING, "take a card") == ["draw", "take"]
    assert ways(DRAWN, "8d") == ["discard 8D", "add 8D 0"]
    assert len(ways(at("10H JH QH KH AH 2C"), "open")) == 3


@pytest.mark.parametrize("opened", [False, True])
@pytest.mark.parametrize(
    ("text", "lang"), [("go out", "en"), ("close with the 7", "en"), ("chiudo col 7", "it")]
)
def test_a_full_hand_closes(text, lang, opened):
    game = at("2C 3C 4C 9D 9S JH QH KH 5S 5D 7H AC JK 9H", opened=opened)
    moves = game.view(0).parse_moves(text, lang)
    for move in moves:
        game = game.play(move)
    assert (str(moves[-1]), len(game.hands[0])) == ("discard 7H", 0)


def test_closing_discards_the_card_that_was_named():
    game = at("8D 9D 10D JD", "QS QH QD", opened=True)
    for card in "8D", "JD":
        assert str(game.view(0).parse_moves(f"close with {card}")[-1]) == f"discard {card}"
    assert refused(game, "close with the 9").code == "cannot_close"
    assert refused(game, "lay everything except 8D and JD").code == "cannot_close"


def test_a_goal_that_cannot_be_reached():
    assert refused(DRAWN, "chiudo", "it").code == "cannot_close"
    assert refused(at("4H 4D 4C 9S"), "apro", "it").code == "opening_too_low"


def after_each_laid_a_run():
    hands = ["2H 3H 4H 5H KC 9S 9D", "6H 7H 8H 2C 3D"]
    game = Game.from_position(hands, opened=[0, 1], drawn=True, stock="QS QD", seed=0)
    for move in "lay 2H 3H 4H", "discard KC", "draw", "lay 6H 7H 8H", "discard 2C", "draw":
        game = game.play(move)
    return game.view(0)


@pytest.mark.parametrize(
    ("text", "lang", "names", "target"),
    [
        ("add the 5 to Bruno's run", "en", NAMES, 1),
        ("5 on annas hearts", "en", NAMES, 0),
        ("add the 5 to my run", "en", None, 0),
        ("add the 5 to your run", "en", None, 1),
        ("add the 5 to player 2's run", "en", None, 1),
        ("Jack adds the 5 to Jack's run", "en", ["Jack", "Bruno"], 0),
        ("attacco il 5 alla scala di Bruno", "it", NAMES, 1),
        ("il 5 sulla scala di niccolo", "it", ["Anna", "Niccolò De Luca"], 1),
        ("sotto la scala di Bruno ci metto il 5", "it", NAMES, 1),
        ("il 5 sull'ultima scala", "it", None, 1),
    ],
)
def test_a_meld_by_its_owner(text, lang, names, target):
    moves = after_each_laid_a_run().parse_moves(text, lang, names=names)
    assert texts(moves) == [f"add 5H {target}"]


def test_names_that_settle_nothing():
    def code(text, names):
        return raised(Scala40Error, after_each_laid_a_run().parse_moves, text, names=names).code

    assert code("add the 5 to Bruno's run", None) == "unknown_card"
    assert code("add the 5 to Bruno's run", ["Bruno", "Bruno"]) == "ambiguous_move"
    assert code("add the 5 to Bruno's set", NAMES) == "meld_not_found"
    assert code("add the 5 to the run of Bruno, I discard the 3", NAMES) == "cards_not_held"
    assert code("Bruno discards the 5", NAMES) == "not_your_turn"
    raised(PositionError, DRAWN.view(0).parse_moves, "discard KH", names=["Anna"])


def test_a_player_who_has_not_opened_has_no_meld():
    game = Game.from_position(["8D 2C", "KS"], table=["5D 6D 7D"], opened=[0], drawn=True, seed=0)
    error = raised(IllegalMoveError, game.view(0).parse_moves, "8 on Bruno's run", names=NAMES)
    assert error.code == "meld_not_found"


@pytest.mark.parametrize(
    ("drawn", "text"), [(False, "draw from not the deck"), (True, "hmm... the can go")]
)
def test_a_negation_or_a_card_that_was_left_out_is_not_passed_over(drawn, text):
    game = Game.from_position(["AC 4D 8H KS", "2D"], stock="7D", pile="9D", seed=1)
    with pytest.raises(NotationError):
        (game.play("draw") if drawn else game).view(0).parse_moves(text)
