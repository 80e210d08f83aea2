import pytest

from scala40 import Add, Deal, Discard, Draw, Lay, NotationError, Swap, Take, parse_move
from tests.storage.soundness import check_error


@pytest.mark.parametrize(
    ("move", "english", "italian"),
    [
        (Draw(), "draw", "pesca"),
        (Take(), "take", "prendi"),
        (Deal(), "deal", "distribuisci"),
        (Lay("7H JK 9H"), "lay 7H JK 9H", "cala 7♥ JK 9♥"),
        (Lay("JK 8C 9C"), "lay JK 8C 9C", "cala JK 8♣ 9♣"),
        (Add("10H", 0), "add 10H 0", "attacca 10♥ 0"),
        (Add("JK", 12, "low"), "add JK 12 low", "attacca JK 12 prima"),
        (Add("JK", 0, "high"), "add JK 0 high", "attacca JK 0 dopo"),
        (Swap("8H", 0), "swap 8H 0", "scambia 8♥ 0"),
        (Discard("KS"), "discard KS", "scarta K♠"),
    ],
)
def test_notation(move, english, italian):
    for lang, text in ("en", english), ("it", italian):
        assert move.notation(lang) == text
        for typed in text, text.upper(), f"\ufeff {text}\r\n", text.replace(" ", "\xa0\t"):
            assert parse_move(typed, lang) == move


@pytest.mark.parametrize(
    ("text", "lang", "move"),
    [
        ("add ten of hearts 1", "en", Add("10H", 1)),
        ("add ♥ 7 2", "en", Add("7H", 2)),
        ("add 10 ♥\ufe0f, 1 HIGH", "en", Add("10H", 1, "high")),
        ("swap [8h] 3", "en", Swap("8H", 3)),
        ("discard 🃏", "en", Discard("JK")),
        ("attacca 4 fiori 4", "it", Add("4C", 4)),
        ("scarta 7C", "it", Discard("7H")),
        ("discard 7C", "en", Discard("7C")),
    ],
)
def test_cards_in_any_form(text, lang, move):
    assert parse_move(text, lang) == move


@pytest.mark.parametrize(
    ("text", "code", "word"),
    [
        ("", "unknown_move", ""),
        ("dance", "unknown_move", "dance"),
        ("low", "unknown_move", "low"),
        ("withdraw 1", "unknown_move", "withdraw"),
        ("pesca", "other_language", "pesca"),
        ("add JK 0 dopo", "other_language", "dopo"),
        ("take 7H", "unexpected_word", "7H"),
        ("add", "bad_target", ""),
        ("add 10H", "bad_target", "10H"),
        ("add 10H -1", "bad_target", "-1"),
        ("add 10H 1.0", "bad_target", "1.0"),
        ("add 10H ٣", "bad_target", "٣"),
        ("add 10H 100001", "bad_target", "100001"),
        ("swap 8H 0 low", "bad_target", "low"),
        ("add JK 0 up", "bad_end", "up"),
        ("add JK 0 take", "bad_end", "take"),
        ("add 7H 8H 0", "one_card_expected", "7H 8H"),
        ("add ♥ 7", "missing_rank", "♥"),
        ("discard", "one_card_expected", ""),
        ("lay 7H 8H 9H please", "unknown_card", "please"),
    ],
)
def test_what_is_unclear_is_refused_by_its_word(text, code, word):
    with pytest.raises(NotationError) as caught:
        parse_move(text)
    assert (caught.value.code, caught.value.details["word"]) == (code, word)
    assert '""' not in caught.value.message("en") + caught.value.message("it")
    check_error(caught.value)


def test_the_other_language_is_translated():
    with pytest.raises(NotationError, match="here, write scarta"):
        parse_move("discard 7♥", "it")
