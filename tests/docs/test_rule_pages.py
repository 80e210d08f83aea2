"""The variants page, the rulebook and the glossary agree with the code."""

import re
from ast import literal_eval

import attrs
import pytest

from scala40 import Game, Rules, RulesError, parse_move
from tests.docs.pages import quoted, read, rows
from tests.rules.helpers import raised

OPTIONS = {quoted(row["Option"])[0]: row for row in rows("variants.md", "Option")}
RULEBOOK = dict(re.findall(r"^### (\w\d): (.*?)(?=^##|\Z)", read("rulebook.md"), re.M | re.S))


def test_the_variants_page_has_every_option_with_its_default():
    defaults = {option: literal_eval(quoted(row["Default"])[0]) for option, row in OPTIONS.items()}
    assert defaults == attrs.asdict(Rules())


@pytest.mark.parametrize("option", OPTIONS)
def test_the_variants_page_has_all_and_only_an_options_values(option):
    def refusal(value):
        try:
            Rules(reentry=option == "max_reentries").evolve(**{option: value})
        except (RulesError, TypeError) as error:
            return error

    cell = OPTIONS[option]["Values"]
    values = [literal_eval(value) for value in quoted(cell)]
    assert [refusal(value) for value in values] == [None] * len(values)
    assert (refusal(None) is None) == (None in values)
    if span := re.match(r"(\d+) to (\d+)", cell.replace(",", "")):
        details = refusal(-1).details
        assert (details["low"], details["high"]) == (int(span[1]), int(span[2]))
    elif values != [False, True]:
        assert refusal(values[0] * 2).details["choices"] == values


def test_the_variants_page_has_every_preset_with_its_changes():
    presets = {quoted(row["Preset"])[0]: row for row in rows("variants.md", "Preset")}
    assert list(presets) == raised(RulesError, Rules.preset, "").details["choices"]
    for name, row in presets.items():
        changes = (change.split("=") for change in quoted(row["Changes from the defaults"]))
        assert Rules(**{key: literal_eval(value) for key, value in changes}) == Rules.preset(name)


def test_each_recipe_makes_a_game():
    for row in rows("variants.md", "Table"):
        assert Game.new(4, eval(quoted(row["Rules"])[0]), seed=1).rules != Rules()


def test_the_rulebook_has_every_rule_with_an_example():
    counts = {"M": 8, "D": 4, "T": 7, "E": 4, "S": 6}
    assert list(RULEBOOK) == [f"{part}{n + 1}" for part in counts for n in range(counts[part])]
    assert [rule for rule, text in RULEBOOK.items() if ">>> " not in text] == []


def test_each_option_is_named_under_the_rule_that_the_variants_page_gives():
    for option, row in OPTIONS.items():
        for rule in row["Rule"].split(", "):
            assert f"`{option}" in RULEBOOK[rule[:2]], (option, rule)


def test_the_glossary_pairs_each_italian_move_with_its_english():
    moves = [row for row in rows("glossary.md", "Italian") if row["section"] == "Moves"]
    assert len({row["Class"] for row in moves}) == 7
    for row in moves:
        move = parse_move(quoted(row["Typed in Italian"])[0], "it")
        assert [type(move).__name__, str(move)] == quoted(row["Class"] + row["Typed in English"])
