"""Fuzzes the reading of views, games, records and transcripts from text.

python dev.py run fuzz -m fuzz.text -max_total_time=180
"""

import random
import sys

import atheris

with atheris.instrument_imports(include=["scala40"]):
    from fuzz.choices import Choices
    from scala40 import to_text
    from tests.storage.soundness import LANGUAGES
    from tests.storage.text.texts import check_reading, mistyped, named, random_record


def values() -> list[object]:
    rng = random.Random(0)
    records = [random_record(rng, rng.randrange(16)) for _ in range(80)]
    games = [record.game for record in records]
    views = [game.view(seat) for game in games for seat in (game.to_move, rng.choice((0, None)))]
    transcripts = [record.transcript(rng.choice((0, 1, None))) for record in records]
    return [*named().values(), *records[:30], *games[:40], *views, *transcripts]


VALUES = values()
TEXTS = {lang: [to_text(value, lang) for value in VALUES] for lang in LANGUAGES}


def try_one(data: bytes) -> None:
    choices = Choices(data)
    at, lang = choices.randrange(len(VALUES)), choices.choice(LANGUAGES)
    text = TEXTS[lang][at]
    if choices.randrange(4):
        text = mistyped(text, choices.choice(TEXTS[lang]), choices)
    else:
        text = choices.spliced(text.encode())
    check_reading(text, type(VALUES[at]), lang, choices)


if __name__ == "__main__":
    atheris.Setup([sys.argv[0], "-len_control=0", "-max_len=96", *sys.argv[1:]], try_one)
    atheris.Fuzz()
