"""The tables of words, and the rules that give words their roles."""

import re

import pytest

from scala40._typed import clauses, mentions, placing
from scala40._words import counts, fillers, hands, languages, lexicon, patterns, turns
from scala40._words.doubts import readings
from scala40._words.tokens import Token

TABLES = [
    table
    for module in (clauses, mentions, placing, counts, fillers, hands, turns)
    for table in vars(module).values()
    if isinstance(table, str) and "] " in table and " -> " in table
]


def rewritten(kinds, rules, choose=None):
    tokens = [Token(kind, kind, " ") for kind in kinds.split()]
    return " ".join(token.kind for token in patterns.rewritten(tokens, rules, choose=choose))


def test_a_rule_looks_both_ways():
    rule = "take !verb* [discard] the? edge -> pile\n"
    assert rewritten("take the rank discard", rule) == "take the rank pile"
    assert rewritten("take lay discard", rule) == "take lay discard"
    assert rewritten("discard the", rule) == "discard the"
    assert rewritten("take discard rank", rule) == "take discard rank"


def test_a_doubt_is_read_in_both_ways():
    found = readings(lambda choose: rewritten("rank rank", "rank [rank] -> on * / -\n", choose))
    assert list(found) == ["rank on rank", "rank"]


@pytest.mark.parametrize("table", TABLES)
def test_every_line_is_a_rule_and_no_example_has_slipped_into_its_result(table):
    rules = patterns._parsed(table)
    assert len(rules) == len(re.findall(r"(?m)^ +(?!# [A-Z])\S", table))
    assert max(len(result) for rule in rules for result in rule.results) <= 2


@pytest.mark.parametrize("lang", languages())
def test_every_listed_word_can_be_found(lang):
    words = languages()[lang]
    for table in words.verbs, words.spoken, words.in_a_hand:
        for role in table.keys() - lexicon.CARD_ROLES:
            for form in lexicon._spelt_out(table[role]):
                assert re.fullmatch(r"[^\s()|,'A-Z]+( [^\s()|,'A-Z]+)*", form), (role, form)
                assert lexicon.spelling(form) == form


@pytest.mark.parametrize("lang", languages())
def test_no_word_of_doubt_is_a_filler_in_any_language(lang):
    for in_a_hand in False, True:
        table = lexicon._table(lang, in_a_hand)
        for word in "not", "no", "never", "or", "if", "non", "mai", "se", "oppure":
            assert table[word][0] == "doubt"
