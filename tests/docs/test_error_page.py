"""The page of error codes lists all and only the library's codes, each with its details."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest

import scala40
from scala40 import Meld, MeldError, Rules, Scala40Error, arena
from scala40._words import languages
from tests.docs.pages import quoted, read, rows
from tests.kernel.rules.helpers import raised

ROWS = rows("reference/errors.md", "Code")
DETAILS = {quoted(row["Code"])[0]: set(quoted(row["Details"])) for row in ROWS}
CLASSES = {quoted(row["Code"])[0]: row["section"] for row in ROWS}
#: A call that makes an error, up to the code that it spells out.
MAKES_ERROR = re.compile(
    r'(\w*[eE]rror|Refusal)\(\s*"[a-z_]+"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)'
)


@pytest.fixture(scope="module")
def in_source():
    """For each code that the source spells out, the callee and the keys of each such place."""
    places = defaultdict(list)
    for path in Path(scala40.__file__).parent.rglob("*.py"):
        for found in MAKES_ERROR.finditer(path.read_text(encoding="utf-8")):
            call = ast.parse(found[0], mode="eval").body
            for code in ast.walk(call.args[0]):
                if isinstance(code, ast.Constant):
                    places[code.value].append((found[1], {key.arg for key in call.keywords}))
    return places


class Stuck:
    def __init__(self, answer):
        self.answer = answer

    def choose(self, view):
        return self.answer(view)


def bot_error(answer):
    return raised(Scala40Error, arena.run, [Stuck(answer)] * 2, games=1, rules=Rules(), seed=1)


@pytest.fixture(scope="module")
def provoked():
    """Errors whose code or class the source works out as it runs."""
    errors = [
        bot_error(lambda view: 1 / 0),
        bot_error(lambda view: "deal"),
        raised(Scala40Error, Rules, jokers=5),
        raised(Scala40Error, Rules, joker_swap="sell"),
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(arena, "_MOST_MOVES_WITHOUT_CLOSING", 2)
        errors.append(bot_error(lambda view: view.legal_moves()[0]))
    return errors


def test_every_code_is_listed_once_and_no_other(in_source, provoked):
    assert len(DETAILS) == len(ROWS)
    assert set(DETAILS) == set(in_source) | {error.code for error in provoked}


@pytest.mark.parametrize("lang", languages())
def test_every_code_that_has_a_sentence_is_listed(lang):
    assert {key.partition(".")[0] for key in languages()[lang].errors} <= set(DETAILS)


def test_each_code_has_the_details_listed(in_source, provoked):
    made = [(code, keys) for code, places in in_source.items() for _, keys in places]
    made += [(error.code, set(error.details)) for error in provoked]
    # A refused argument is named by `argument`, as the page says once for all codes.
    assert [(code, keys) for code, keys in made if keys - {"argument"} != DETAILS.get(code)] == []


def test_each_code_stands_under_a_class_that_carries_it(in_source, provoked):
    # Text is read, and saved data checked, by helpers that pass their codes on.
    passed_on = {
        "UnreadableError": "NotationError",
        "error": "FormatError",
        "Refusal": "IllegalMoveError",
    }
    carried = {(error.code, type(error).__name__) for error in provoked}
    carried |= {(c, passed_on.get(by, by)) for c, places in in_source.items() for by, _ in places}
    meld = Meld.parse("7H 8H 9H")
    for call, card in (meld.add, "2C"), (meld.add, "JK"), (meld.swap, "2C"):
        carried.add((raised(MeldError, call, card).code, "MeldError"))
    assert set(CLASSES.items()) <= carried


def test_every_rule_that_a_code_gives_is_in_the_rulebook():
    marks = set(re.findall(r"\b[DMTES]\d[a-d]?\b", " ".join(row["When"] for row in ROWS)))
    assert "T5b" in marks
    assert marks - set(re.findall(r"(?:### |\*\*)(\w+):", read("rulebook.md"))) == set()
