"""Everything the library says in Italian, with a file for each topic."""

from scala40._words.italian import (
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

_KEYWORDS = {
    "draw": "pesca",
    "take": "prendi",
    "deal": "distribuisci",
    "lay": "cala",
    "add": "attacca",
    "swap": "scambia",
    "discard": "scarta",
    "low": "prima",
    "high": "dopo",
}

WORDS = Words(
    suit_letters="FQCP",
    suit_signs="♣♦♥♠",
    suits=("fiori", "quadri", "cuori", "picche"),
    ranks=(
        *("asso", "due", "tre", "quattro", "cinque", "sei", "sette"),
        *("otto", "nove", "dieci", "fante", "donna", "re"),
    ),
    keywords=_KEYWORDS,
    spoken=spoken.WORDS,
    verbs=spoken.VERBS,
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
