"""The search and the links of the site, as `python dev.py docs` last built it."""

import re
from pathlib import Path

import pytest

from tests.browser import give_up

SITE = Path(__file__).parents[2] / "build" / "docs"


@pytest.fixture(scope="module")
def site():
    if not (SITE / "searchindex.js").exists():
        give_up("the site's tests need it built: python dev.py docs")
    return SITE


@pytest.fixture(scope="module")
def search(site, browser):
    """The links that a query finds, the best first."""
    page = browser.new_page()

    def search(query):
        page.goto(f"{(site / 'search.html').as_uri()}?q={query}")
        page.get_by_text("Search finished").wait_for()
        links = page.locator(".search li > a")
        return links.evaluate_all("links => links.map(link => link.getAttribute('href'))")

    return search


def exists(site, link):
    page, _, anchor = link.partition("#")
    return not anchor or f'id="{anchor}"' in (site / page).read_text("utf-8")


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("how to play", "rulebook.html"),
        ("house rules", "variants.html"),
        ("not_your_turn", "reference/errors.html#code-not_your_turn"),
        ("Game.play", "reference/api-game.html#scala40.Game.play"),
    ],
)
def test_a_search_leads_first_to_the_place_that_is_meant(site, search, query, first):
    assert search(query)[0] == first
    assert exists(site, first)


def test_a_word_leads_to_its_sections_and_not_to_the_top_of_their_pages(site, search):
    found = search("chiusura")
    assert found[0] == "rulebook.html#e1-closing-chiusura"
    assert all("#" in link and exists(site, link) for link in found)


@pytest.mark.parametrize(
    ("page", "text", "meant"),
    [
        ("tutorial", "Scala40Error", "scala40.Scala40Error"),
        ("tutorial", "best_melds", "scala40.solver.best_melds"),
        ("tutorial", "game.view(0)", "scala40.Game.view"),
        ("tutorial", "game.scoreboard.describe()", "scala40.Scoreboard.describe"),
        ("tutorial", "play", "scala40.Game.play"),  # the class that the page has named
        ("tutorial", "seat", None),  # an argument
        ("examples", "undo", None),  # a word that people type
        ("examples", "pairs", "option-pairs"),
    ],
)
def test_a_name_in_the_prose_links_to_what_it_means(site, page, text, meant):
    html = (site / f"{page}.html").read_text("utf-8")
    code = rf'(?:<a [^>]*href="([^"]*)"[^>]*>)?<code [^>]*><span class="pre">{re.escape(text)}<'
    (link,) = set(re.findall(code, html))
    assert (link.partition("#")[2] or None) == meant
    assert exists(site, link)
