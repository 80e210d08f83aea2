"""The pictures in the docs are what their pages' own code draws. Redraw them with:

python dev.py run test -m tests.docs.pictures
"""

import doctest
import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"

BLOCK = re.compile(r"(?<!skip: next -->\n\n)^```python\n(.*?)^```", re.M | re.S)

# For each page: the picture's file, and the variable that the page leaves it in.
PICTURES = {
    "bots.md": {"review.svg": "graph"},
    "tutorial.md": {
        "tutorial-deal.svg": "deal",
        "tutorial-table.svg": "table",
        "tutorial-sheet.svg": "sheet",
    },
    "how-to/interface.md": {"view.svg": "table"},
    "how-to/keep-score.md": {"sheet.svg": "picture"},
}


def drawn_by(page):
    """Each picture's path, and the text that it should have."""
    blocks = BLOCK.findall((DOCS / page).read_text("utf-8"))
    names = {}
    for block in blocks:
        examples = doctest.DocTestParser().get_examples(block)
        sources = [example.source for example in examples if not example.exc_msg]
        exec("".join(sources) if examples else block, names)
    return {DOCS / "images" / file: names[name] for file, name in PICTURES[page].items()}


if __name__ == "__main__":
    for page in PICTURES:
        for path, picture in drawn_by(page).items():
            path.write_text(picture + "\n", encoding="utf-8", newline="\n")
