"""Cards as people type them. What is unclear is refused, and nothing is skipped."""

import random
import unicodedata

import pytest

from scala40 import JOKER, Card, Meld, NotationError, Rank, Suit, parse_cards, parse_move
from tests.storage.soundness import LANGUAGES, check_error, check_text
from tests.words.pieces import PIECES

CARDS = (*(Card(rank, suit) for suit in Suit for rank in Rank), JOKER)

IN_ANY_LANGUAGE = {
    "10H": ["10♥", "♥10", "10 ♥", "♥ 10", "10♡", "10♥\ufe0f", "10❤\ufe0f", "♥\ufe0e10", "t♥", "🂺"],
    "JK": ["JK", "jk", "joker", "Jolly", "MATTA", "*", "🃏", "🃏\ufe0f", "🂿", "🃟"],
    "7H": ["seven of hearts", "Sette di Cuori", "7 cuori", "SEVEN\tOF\xa0HEARTS", "cuori 7"],
    "4C": ["4 fiori", "quattro di fiori", "four clubs", "4♧"],
    "AS": ["asso di picche", "ace of spades", "1♠", "a♤"],
    "JD": ["fante di quadri", "jack di quadri", "jack of diamonds", "J♢"],
    "QH": ["donna di cuori", "regina di cuori", "queen of hearts"],
    "KC": ["re di fiori", "king of clubs"],
    "JS QS KS": [
        *("J♠Q♠K♠", "♠J♠Q♠K", "🂫🂭🂮", "J♠\ufe0fQ♠\ufe0fK♠\ufe0f", "J ♠ Q ♠ K ♠", "♠ J ♠ Q ♠ K"),
        *("J♠, Q♠; K♠", "J♠-Q♠-K♠", "J♠ – Q♠ — K♠", "[J♠] (Q♠) {K♠}", "\ufeffJ♠ Q♠ K♠\r\n"),
        *("J♠\xa0Q♠\u3000K♠", "J♠\u2009Q♠\u200bK♠", "\u200eJ♠\nQ♠\tK♠\u200f"),
        "fante di picche, donna di picche re di picche",
    ],
    "7H JK 9H": ["7♥JK9♥", "7♥*9♥", "♥7JK♥9", "7♥🃏9♥", "7 ♥* 9 ♥", "seven of hearts* 9♥"],
    "8C 9C 10C": [
        *("8, 9 e 10 di fiori", "8 9 10♣", "8-9-10 ♣", "♣8 9 10", "fiori 8, 9, 10", "8♣ 9 10♣"),
        *("eight, nine, and ten of clubs", "l'8, il 9 ed il 10 di fiori", "8♣ and 9♣ and 10♣"),
        *("dall’otto al dieci di fiori", "da 8 a 10 di fiori", "from the 8 to the 10♣", "8♣ to 10"),
    ],
    "8D 9D 10D JD QD": ["eight to queen of diamonds", "dall'8 alla donna di quadri"],
    "5H 6H 7H 8H 9H": ["dal 5 al 9 di cuori", "5♥ through 9♥"],
    "5H 9H": ["5-9♥", "5♥-9♥"],
    "QS KS AS AH 2H 3H": ["queen to ace of spades, ace to three of hearts", "Q K A♠ A 2 3♥"],
    "7H 8H JK": ["7 8♥ JK", "7, 8 e jolly di cuori"],
    "10S JK QS": ["10 JK Q♠", "10 jolly Q di picche"],
    "": ["", "  ", "[]"],
}


def read(text, lang="en"):
    return " ".join(map(str, parse_cards(text, lang)))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("cards", IN_ANY_LANGUAGE)
def test_forms_of_any_language(cards, lang):
    forms = IN_ANY_LANGUAGE[cards]
    assert {form: read(form, lang) for form in forms} == dict.fromkeys(forms, cards)


def test_english_letters():
    assert read("10H th H10 1S hT 10 h 7C") == "10H 10H 10H AS 10H 10H 7C"


def test_italian_q_is_a_suit_said_once_only_where_it_is_no_queen():
    assert read("7 8 9 Q", "it") == "7D 8D 9D"
    assert read("2 Q 3 Q", "it") == "2D 3D"
    assert read("10 Q di picche", "it") == "10S QS"
    assert read("J Q K di picche, K Q J♥", "it") == "JS QS KS KH QH JH"
    for text in "9 10 Q K♠", "10 Q K A♠", "A Q 5 C", "10 J Q", "J Q":
        with pytest.raises(NotationError, match="has no suit"):
            parse_cards(text, "it")


def test_italian_letters():
    assert read("7C 7Q 7F 7P QQ c10 1p 7 q", "it") == "7H 7D 7C 7S QD 10H AS 7D"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_reads_back_from_its_notation_and_its_name(lang):
    for card in CARDS:
        for text in card.notation(lang), card.describe(lang):
            assert Card.parse(text, lang) is Card.parse(text.swapcase(), lang) is card


def test_the_unicode_cards_agree_with_their_official_names():
    read_so_far = set()
    for sign in map(chr, range(0x1F0A0, 0x1F100)):
        name = unicodedata.name(sign, "").removeprefix("PLAYING CARD ")
        if "JOKER" in name or (" OF " in name and "KNIGHT" not in name):
            card = Card.parse(sign)
            assert card.describe() == ("joker" if "JOKER" in name else name.lower())
            read_so_far.add(card)
        else:
            with pytest.raises(NotationError) as caught:
                Card.parse(sign)
            assert caught.value.code == ("no_knights" if "KNIGHT" in name else "unknown_card")
    assert read_so_far == set(CARDS)


def test_melds_and_moves_take_the_same_forms():
    run = Meld.parse("7H JK 9H")
    assert Meld.parse("[7♥, jolly, nove di cuori]") == Meld.parse("9c-*-7c", "it") == run
    assert parse_move("lay 7♥JK9♥").meld == parse_move("Cala 7 cuori, matta, 9C", "it").meld == run


@pytest.mark.parametrize(
    ("text", "code", "word"),
    [
        ("7H 8X 9H", "unknown_card", "8X"),
        ("11H", "unknown_card", "11H"),
        ("0H", "unknown_card", "0H"),
        ("7H8H", "unknown_card", "7H8H"),
        ("7H and", "unknown_card", "and"),
        ("7H or 8H", "unknown_card", "or"),
        ("7H to", "unknown_card", "to"),
        ("from 7H", "unknown_card", "from"),
        ("9 to 5♥", "bad_range", "9 to 5♥"),
        ("5H to 9S", "bad_range", "5H to 9S"),
        ("5 to 9", "missing_suit", "5"),
        ("7H / 8H", "unknown_card", "/"),
        ("seven of harts", "unknown_card", "harts"),
        ("sette di stelle", "unknown_card", "stelle"),
        ("٧H", "unknown_card", "٧H"),
        ("7H\x1b[2J", "unknown_card", "7H\\x1b"),
        ("K K K♥", "missing_suit", "K"),
        ("two kings", "missing_suit", "two kings"),
        ("♥7 8 9♠", "missing_suit", "8"),
        ("7♥ 8 9", "missing_suit", "8"),
        ("7, ♥", "missing_suit", "7"),
        ("7♥8", "missing_suit", "8"),
        ("seven of", "unknown_card", "of"),
        ("seven of 8H", "unknown_card", "of"),
        ("♥ 7♠", "missing_rank", "♥"),
        ("7♥♥", "missing_rank", "♥"),
        ("JK♠", "missing_rank", "♠"),
        ("hearts", "missing_rank", "hearts"),
        ("H", "missing_rank", "H"),
        ("🂬", "no_knights", "🂬"),
    ],
)
def test_what_is_unclear_is_refused_by_its_word(text, code, word):
    with pytest.raises(NotationError, match="xpected") as caught:
        parse_cards(text)
    assert (caught.value.code, caught.value.details["word"]) == (code, word)
    check_error(caught.value)


@pytest.mark.parametrize(
    ("text", "lang", "message"),
    [
        ("7F", "en", '"7F" is Italian notation: here, write 7♣.'),
        ("QQ", "en", '"QQ" is Italian notation: here, write Q♦.'),
        ("7 P", "en", '"P" is Italian notation: here, write ♠.'),
        ("7H", "it", '"7H" è notazione inglese: qui scrivi 7♥.'),
    ],
)
def test_the_other_language_is_named(text, lang, message):
    with pytest.raises(NotationError) as caught:
        parse_cards(text, lang)
    assert caught.value.message(lang) == message


@pytest.mark.parametrize("text", ["", "7H 8H"])
def test_one_card_means_one(text):
    with pytest.raises(NotationError) as caught:
        Card.parse(text)
    assert caught.value.code == "one_card_expected"


def test_a_wrong_language_or_type():
    with pytest.raises(NotationError, match='no language "fr"'):
        parse_cards("7H", "fr")
    for arguments in (b"7H",), (None,), ("7H", None):
        with pytest.raises(TypeError):
            parse_cards(*arguments)


def test_arbitrary_text_is_refused_or_reads_back():
    rng = random.Random(1)
    for _ in range(2500):
        pieces = rng.choices(PIECES, k=rng.randint(0, 6))
        if rng.random() < 0.2:
            pieces.append(chr(rng.randrange(rng.choice((0x100, 0x3000, 0x110000)))))
        check_text("".join(pieces), rng.choice(LANGUAGES))


def test_no_stray_character_is_skipped():
    for stray in map(chr, range(0x250)):
        if (
            not stray.isspace()
            and stray not in ",;-()[]{}*\xad"
            and stray.upper() not in "123456789TAJQK"
        ):
            with pytest.raises(NotationError):
                parse_cards(f"7♥ {stray}, 8♥")
