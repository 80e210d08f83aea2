"""The variants page, the rulebook and the table of moves agree with the code."""

import re
from ast import literal_eval

import attrs
import pytest

from scala40 import Meld, MeldError, Rules, RulesError, hand_points, parse_move
from tests.docs.pages import DOCS, quoted, read, rows
from tests.docs.pictures import WORKED_TURN
from tests.kernel.rules.helpers import raised

OPTIONS = {quoted(row["Option"])[0]: row for row in rows("variants.md", "Option")}
RULEBOOK = dict(re.findall(r"^### (\w\d): (.*?)(?=^##|\Z)", read("rulebook.md"), re.M | re.S))
STANDARD, VARIANTS = read("rulebook.md").split("\n## Variants\n")
LITERAL = re.compile(r'True|False|None|\d+|"\w+"')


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

    text = OPTIONS[option]["Default"] + OPTIONS[option]["Meaning"]
    values = [literal_eval(value) for value in quoted(text) if LITERAL.fullmatch(value)]
    assert [refusal(value) for value in values] == [None] * len(values)
    assert (refusal(None) is None) == (None in values)
    if isinstance(values[0], bool):
        assert sorted(values) == [False, True]
        return
    details = refusal("?" if isinstance(values[0], str) else -1).details
    if "choices" in details:
        assert sorted(details["choices"]) == sorted(values)
    else:
        span = re.search(r"from (\d+) to (\d+)", text.replace(",", "") + " from 1 to 100000")
        assert (details["low"], details["high"]) == (int(span[1]), int(span[2]))


def test_the_variants_page_has_every_preset_with_its_changes():
    presets = {quoted(row["Preset"])[0]: row for row in rows("variants.md", "Preset")}
    assert list(presets) == raised(RulesError, Rules.preset, "").details["choices"]
    for name, row in presets.items():
        changes = (change.split("=") for change in quoted(row["Changes from the defaults"]))
        assert Rules(**{key: literal_eval(value) for key, value in changes}) == Rules.preset(name)


def test_the_rulebook_has_the_standard_rules_in_the_order_of_play_and_then_the_variants():
    counts = {"D": 4, "T": 7, "M": 8, "E": 4, "S": 6}
    rules = [f"{part}{n + 1}" for part in counts for n in range(counts[part])]
    variants = re.findall(r"(?m)^### (\w\d):", VARIANTS)
    assert variants == ["D3", "T7", "S3", "S5", "S6"]
    assert list(RULEBOOK) == [rule for rule in rules if rule not in variants] + variants


def test_the_standard_game_names_no_option():
    assert [text for text in quoted(STANDARD) if text.partition("=")[0] in OPTIONS] == []


def test_the_worked_turn_is_legal_and_ends_as_it_says():
    game = WORKED_TURN.play_all(re.findall(r"(?m)^\d\. `(.+?)`", STANDARD))
    assert (game.to_move, len(game.hands[0]), str(game.hands[0][-1])) == (1, 6, "JK")
    assert [meld.points for meld in game.table[2:]] == [30, 15]


def test_every_rule_has_a_test_that_carries_its_number():
    files = [*DOCS.parent.glob("tests/**/test_*.py")]
    names = " ".join(re.findall(r"def test\w+", "".join(f.read_text("utf-8") for f in files)))
    assert [rule for rule in RULEBOOK if f"_{rule.lower()}" not in names] == []


@pytest.mark.parametrize("row", rows("rulebook.md", "Cards"), ids=lambda row: row["Cards"])
def test_the_rulebooks_melds_are_what_it_says(row):
    [cards] = quoted(row["Cards"])
    if said := re.search(r"a (set|run) worth (\d+)", row["What they are"]):
        meld = Meld.parse(cards)
        assert (meld.kind, meld.points) == (said[1], int(said[2]))
    else:
        with pytest.raises(MeldError):
            Meld.parse(cards)


def test_the_rulebooks_hands_cost_what_it_says():
    costs = re.findall(r"hand `(.+)` costs (\d+)", RULEBOOK["S2"])
    assert costs
    for row in rows("rulebook.md", "Card in hand"):
        for card in quoted(row["Card in hand"]):
            costs.append((card, row["Points"].replace("its number", card)))
    assert [hand_points(cards) for cards, _ in costs] == [int(cost) for _, cost in costs]


def test_each_option_leads_to_the_rule_that_it_changes():
    for option, row in OPTIONS.items():
        rules = re.findall(r"\b[DTMES]\d", row["Meaning"])
        assert rules, option
        assert set(rules) <= set(RULEBOOK), option


def test_the_notation_page_pairs_each_italian_move_with_its_english():
    table = rows("reference/notation.md", "Move")
    moves = [parse_move(quoted(row["Italian"])[0], "it") for row in table]
    assert len(set(map(type, moves))) == 7
    assert [f"`{move}`" for move in moves] == [row["English"] for row in table]
