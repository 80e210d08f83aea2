"""Everything the library says in English, with a file for each topic."""

from scala40._words.english import (
    arena,
    cards,
    coach,
    events,
    pictures,
    players,
    refusals,
    rules,
    saves,
    sheet,
    spoken,
    text,
    transcript,
    typed,
)
from scala40._words.language import Words

_KEYWORDS = ("draw", "take", "deal", "lay", "add", "swap", "discard", "low", "high")

WORDS = Words(
    suit_letters="CDHS",
    suit_signs="CDHS",
    suits=("clubs", "diamonds", "hearts", "spades"),
    ranks=(
        *("ace", "two", "three", "four", "five", "six", "seven"),
        *("eight", "nine", "ten", "jack", "queen", "king"),
    ),
    keywords={word: word for word in _KEYWORDS},
    spoken=spoken.WORDS,
    verbs={},
    in_a_hand=spoken.IN_A_HAND,
    phrases={
        **cards.PHRASES,
        **players.PHRASES,
        **saves.PHRASES,
        **sheet.PHRASES,
        **typed.PHRASES,
        **transcript.PHRASES,
    },
    rules=rules.RULES,
    errors={
        **cards.ERRORS,
        **players.ERRORS,
        **refusals.ERRORS,
        **rules.ERRORS,
        **saves.ERRORS,
        **sheet.ERRORS,
        **transcript.ERRORS,
        **typed.ERRORS,
    },
    events=events.SENTENCES,
    labels=pictures.LABELS,
    coach=coach.SENTENCES,
    arena=arena.SENTENCES,
    text_keys=text.KEYS,
    text_words=text.WORDS,
)
