"""Whatever the library says, it says in English and in Italian."""

import ast
import re
from pathlib import Path
from string import Formatter

import attrs
import pytest

import scala40
from scala40 import Game, Meld, Rules, Scala40Error, parse_move
from scala40._values.rules import OPTIONS
from scala40._words import languages

ENGLISH, ITALIAN = languages()["en"], languages()["it"]
# What makes an error from a code: the classes, the kernel's refusal, and the loader's Node.error.
MAKERS = {name for name in scala40.__all__ if name.endswith("Error")} | {
    "UnreadableError",
    "Refusal",
    "error",
}


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def strings_in(expression, scope):
    """The texts that an expression can be, following the scope's own assignments."""
    match expression:
        case ast.Constant(str(text)):
            return {text}
        case ast.IfExp(_, one, other):
            return strings_in(one, scope) | strings_in(other, scope)
        case ast.Name(name):
            values = [
                node.value
                for node in ast.walk(scope)
                if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name
            ]
            return {text for value in values for text in strings_in(value, scope)}
    return set()


def errors_in_source():
    """Each code that is raised, with the names of the details that are given there."""
    for path in Path(scala40.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        scopes = ast.walk(ast.parse(source)) if re.search(r"(rror|Refusal)\(", source) else ()
        for scope in (node for node in scopes if isinstance(node, ast.FunctionDef)):
            for call in ast.walk(scope):
                if isinstance(call, ast.Call) and call.args:
                    name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
                    for code in strings_in(call.args[0], scope) if name in MAKERS else ():
                        yield code, {keyword.arg for keyword in call.keywords}


def test_every_code_has_a_sentence_in_both_languages_that_its_details_fill():
    raised = list(errors_in_source())
    for code, details in raised:
        for words in ENGLISH, ITALIAN:
            assert code in words.errors
            for key, template in words.errors.items():
                if key.partition(".")[0] == code:
                    given = details | ({"language"} if "lang" in details else set())
                    given |= {"seat"} if key == "no_such_seat.joined_later" else set()
                    assert placeholders(template) <= given, key
    # This also shows that the search of the source misses none.
    assert {code for code, _ in raised} == {key.partition(".")[0] for key in ENGLISH.errors}


def test_the_languages_tell_the_same_facts():
    assert ENGLISH.errors.keys() == ITALIAN.errors.keys()
    for code, template in ENGLISH.errors.items():
        assert placeholders(template) == placeholders(ITALIAN.errors[code]), code
        assert template != ITALIAN.errors[code] or template == "{faults}"
    assert ENGLISH.keywords.keys() == ITALIAN.keywords.keys()
    assert ENGLISH.rules.keys() == ITALIAN.rules.keys()
    # Only the forms for one rank, or for names with one initial, may be a language's own.
    for key in ENGLISH.phrases.keys() ^ ITALIAN.phrases.keys():
        assert re.fullmatch(r"(the|from|to)\.[A8Q]|set\.[34]\.\w+|name\.to\.a", key)


@pytest.mark.parametrize("topic", ["arena", "events", "labels"])
def test_each_topic_tells_the_same_facts_in_both_languages(topic):
    english, italian = (
        {key: placeholders(text) for key, text in getattr(words, topic).items()}
        for words in (ENGLISH, ITALIAN)
    )
    standings = {"headings", "interval", "summary"} if topic == "arena" else set()
    assert {key: english[key] for key in english.keys() - standings} == italian


@pytest.mark.parametrize("lang", languages())
def test_every_option_shows_in_the_description(lang):
    for name, value in attrs.asdict(Rules()).items():
        base = Rules(reentry=name == "max_reentries")
        others = [2 + 10 * (value != 4)] if OPTIONS[name].span else OPTIONS[name].listed
        for other in set(others) - {value}:
            assert base.evolve(**{name: other}).describe(lang) != base.describe(lang), name


def test_the_rules_are_in_the_players_own_words():
    text = Rules(reentry=True, in_hand_doubles=True, bury_joker_upcard=True).describe("it")
    for word in "pozzo", "tallone", "aprire", "attacca", "chiude in mano", "sballa", "rientro":
        assert word in text


@pytest.mark.parametrize(
    ("meld", "english", "italian"),
    [
        ("6C 6D 6H", "a set of three sixes", "un tris di sei"),
        ("AC AD AH AS", "a set of four aces", "un poker di assi"),
        ("QC QD JK", "a set of three queens, one of them a joker", "un tris di donne con il jolly"),
        (
            "5H 6H 7H 8H",
            "a run of hearts from five to eight",
            "una scala di cuori dal cinque all'otto",
        ),
        (
            "QS KS AS",
            "a run of spades from queen to ace",
            "una scala di picche dalla donna all'asso",
        ),
        (
            "JK 2C 3C",
            "a run of clubs from ace to three, with a joker for the ace of clubs",
            "una scala di fiori dall'asso al tre, con il jolly che sostituisce l'asso di fiori",
        ),
    ],
)
def test_melds_in_words(meld, english, italian):
    assert (Meld.parse(meld).describe(), Meld.parse(meld).describe("it")) == (english, italian)


@pytest.mark.parametrize(
    ("move", "italian"),
    [
        ("draw", "pesca dal tallone"),
        ("take", "prendi la donna di quadri dal pozzo"),
        ("lay KC KD KH", "cala un tris di re"),
        ("add KD 0", "attacca il re di quadri al tris K♥ K♠ JK"),
        ("add JK 1 low", "attacca il jolly alla scala 5♥ 6♥ 7♥, dal lato basso"),
        ("add 8H 7", "attacca l'otto di cuori alla combinazione 7"),
        ("swap KC 0", "togli il jolly dal tris K♥ K♠ JK e metti al suo posto il re di fiori"),
        ("discard AS", "scarta l'asso di picche"),
    ],
)
def test_moves_in_italian(move, italian):
    game = Game.from_position(
        ["2C", "2D"], table=["KS KH JK", "5H 6H 7H"], opened=[0], pile="QD", seed=0
    )
    assert parse_move(move).describe("it", view=game.view(0)) == italian


def test_an_italian_refusal_shows_suit_signs_and_keeps_english_details():
    error = Game.from_position(["2C", "5D"], drawn=True, seed=0).why_not("discard 7C")
    assert (error.message("it"), error.details) == ("Non hai 7♣ in mano.", {"card": "7C"})


def test_an_unknown_code_still_prints():
    assert str(Scala40Error("table_is_full", seats=6)) == "table_is_full {'seats': 6}"
