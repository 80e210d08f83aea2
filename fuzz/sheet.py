"""Fuzzes the reading of score sheets from CSV.

python dev.py run fuzz -m fuzz.sheet -max_total_time=180
"""

import re
import sys

import atheris

with atheris.instrument_imports(include=["scala40"]):
    from fuzz.choices import Choices
    from tests.sheet.spreadsheets import SHEETS, check_sheet


def try_one(data: bytes) -> None:
    choices = Choices(data)
    text, rules = choices.choice(SHEETS)
    for _ in range(1 + choices.randrange(3)):
        if choices.randrange(4):
            # A cell or a row from any sheet takes the place of one of this sheet's.
            ends = choices.choice(("([,;\n])", "(\n)"))
            pieces, others = re.split(ends, text), re.split(ends, choices.choice(SHEETS)[0])
            pieces[choices.randrange(len(pieces))] = choices.choice(others)
            text = "".join(pieces)
        else:
            text = choices.spliced(f"{text} ".encode()).decode(errors="replace")
    if not choices.randrange(8):
        rules = choices.choice(SHEETS)[1]
    check_sheet(text, rules, running=not choices.randrange(5))


if __name__ == "__main__":
    atheris.Setup([sys.argv[0], "-len_control=0", "-max_len=96", *sys.argv[1:]], try_one)
    atheris.Fuzz()
