"""The form for the house rules, and the options that change the page."""

import attrs
import pytest

from scala40 import Game, Meld, Rules

from .pages import PHONE
from .serving import new_token


def choose(player, **options):
    for name, value in options.items():
        player.page.select_option(f"#rule-{name}", value)


@pytest.fixture
def anna(server, visit):
    anna = visit(server.url, **PHONE)
    anna.page.fill("[name=name]", "Anna")
    anna.press("#home summary")
    return anna


@pytest.mark.parametrize("lang", ["en", "it"])
def test_every_option_is_offered_in_the_words_of_the_library(join, lang):
    form = join(None, lang=lang).greeting["form"]
    assert list(form["options"]) == list(attrs.fields_dict(Rules))
    for name, choices in form["options"].items():
        assert len({choice["sentence"] for choice in choices}) == len(choices) > 1, name
    for preset, rules in form["presets"].items():
        shown = [
            next(choice["sentence"] for choice in choices if choice["value"] == rules[name])
            for name, choices in form["options"].items()
        ]
        assert list(filter(None, shown)) == Rules.preset(preset).describe(lang).splitlines()


def test_what_the_form_shows_is_what_is_played(server, anna):
    choose(anna, jokers="2", limit="201")
    anna.sees("#preset :checked").to_have_text("Standard, with changes")
    anna.page.select_option("#preset", "club")
    anna.sees("#preset :checked").to_have_text("Club")
    choose(anna, set_joker="named", rounds_to_win="3", discard_joker="false")
    shown = anna.page.locator(".rule:not(.unplayed) > span").all_inner_texts()
    anna.press("#create")
    anna.sees("#hand .card").to_have_count(13)
    rules = server.stored(anna.page.url[-16:]).game.rules
    assert rules == Rules.preset("club", set_joker="named", rounds_to_win=3, discard_joker=False)
    assert sorted(shown) == sorted(rules.describe().splitlines())


def test_rules_that_cannot_hold_are_refused_in_the_words_of_the_form(anna):
    def refused(reason, *options):
        anna.press("#create")
        anna.sees("#problem p").to_contain_text(reason)
        anna.sees("#problem").to_be_in_viewport()
        anna.sees("#problem").not_to_contain_text("_")
        shown = [anna.page.inner_text(f".rule:has(#rule-{name}) > span") for name in options]
        anna.sees("#problem li").to_have_text(shown)
        anna.sees("[aria-invalid=true]").to_have_count(len(options))

    choose(anna, max_reentries="2")
    refused("first allow re-entry", "reentry", "max_reentries")
    choose(anna, reentry="true")
    anna.sees("#problem").to_have_count(0)
    refused("needs three sides", "reentry")
    choose(anna, ends_at_first_bust="true")
    refused("cannot also allow re-entry", "reentry", "ends_at_first_bust")
    choose(anna, ends_at_first_bust="false", pairs="true")
    refused("four players")
    anna.page.select_option("#players", "4")
    refused("Pairs cannot have re-entry", "pairs", "reentry")


def test_the_form_says_when_a_reentry_is_fixed_and_forgets_an_error_with_its_name(anna):
    choose(anna, reentry="true")
    anna.sees(".rule:has(#rule-reentry) + .note").to_contain_text("fixed when the round ends")
    choose(anna, reentry="false")
    anna.page.fill("[name=name]", " ")
    anna.press("#create")
    anna.sees("#problem").to_contain_text("A name is")
    anna.page.fill("[name=name]", "Anna")
    anna.sees("#problem").to_have_count(0)


def test_a_player_names_the_joker_of_a_set(server, visit):
    rules, token = Rules(set_joker="named", high_ace_points=10), new_token()
    game = Game.from_position(["7C 7S JK QD KD AD 2C 3S", "5D"], drawn=True, rules=rules, seed=0)
    table = server.set_table(game, ("Anna", token), "easy")
    anna = visit(f"{server.url}#{table}", token)
    anna.select("7C 7S JK")
    anna.press("#lay")
    anna.sees(".way b").to_have_text(["Joker as 7♦ · 21 points", "Joker as 7♥ · 21 points"])
    anna.press("dialog .close")
    anna.select("QD KD AD")
    anna.press("#lay")
    anna.move(".way:has-text('Joker as 7♥ · 51 points')")
    anna.sees("#melds .named").to_have_accessible_name("joker, standing for the 7 of hearts")
    assert Meld.parse("7C 7S JK=7H") in server.stored(table).game.table
