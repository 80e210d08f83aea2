"""Fuzzes the readers of cards, hands, melds, moves, and whole turns as they are typed or told.

python dev.py run fuzz -m fuzz.notation -max_total_time=180
"""

import sys

import atheris

with atheris.instrument_imports(include=["scala40"]):
    from tests.storage.soundness import LANGUAGES, check_text
    from tests.typed.turns import POSITIONS, check_told, check_turn
    from tests.words.pieces import PIECES, WORDS


def try_one(data: bytes) -> None:
    """The first byte picks a language and a position, and says how the others make a text."""
    mode, rest = data[0] if data else 0, data[1:]
    if mode & 4:
        text = " ".join(WORDS[byte % len(WORDS)] for byte in rest)
    elif mode & 2:
        text = "".join(PIECES[byte % len(PIECES)] for byte in rest)
    else:
        text = rest.decode(errors="surrogateescape")
    check_text(text, LANGUAGES[mode & 1])
    for check in check_turn, check_told:
        check(POSITIONS[(mode >> 3) % len(POSITIONS)], text, LANGUAGES[mode & 1])


if __name__ == "__main__":
    atheris.Setup(sys.argv, try_one)
    atheris.Fuzz()
