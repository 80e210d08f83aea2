"""The pictures in the docs are what the library draws today. Redraw them with:

python dev.py run test -m tests.docs.pictures
"""

import doctest
import re
from pathlib import Path

from scala40 import Game, svg

DOCS = Path(__file__).parents[2] / "docs"

BLOCK = re.compile(r"(?<!skip: next -->\n\n)^```python\n(.*?)^```", re.M | re.S)

# For each page: the picture's file, and the variable that the page leaves it in.
PICTURES = {
    "bots.md": {"review.svg": "graph"},
    "rulebook.md": {"rulebook.svg": "worked_turn"},
    "tutorial.md": {
        "tutorial-deal.svg": "deal",
        "tutorial-table.svg": "table",
        "tutorial-sheet.svg": "sheet",
    },
    "how-to/interface.md": {"view.svg": "table"},
    "how-to/keep-score.md": {"sheet.svg": "picture"},
}

# The rulebook shows no code, so the table of its worked turn is set here.
WORKED_TURN = Game.from_position(
    ["4C 5C 6C KC 2D 5D 9D 8H 10H AS 3S 8S KS", "2C 9C 3D 4H JH 5S JS"],
    table=["7H JK 9H", "QC QD QS"],
    pile="KD",
    opened=[1],
    seed=0,
)


def drawn_by(page):
    """Each picture's path, and the text that it should have."""
    blocks = BLOCK.findall((DOCS / page).read_text("utf-8"))
    names = {"worked_turn": svg.render(WORKED_TURN.view(0), names=["Anna", "Bruno"])}
    for block in blocks:
        examples = doctest.DocTestParser().get_examples(block)
        sources = [example.source for example in examples if not example.exc_msg]
        exec("".join(sources) if examples else block, names)
    return {DOCS / "images" / file: names[name] for file, name in PICTURES[page].items()}


if __name__ == "__main__":
    for page in PICTURES:
        for path, picture in drawn_by(page).items():
            path.write_text(picture + "\n", encoding="utf-8", newline="\n")
