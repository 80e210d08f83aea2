"""The README and the docs' pictures keep up with the project."""

import re

import pytest

from tests.docs.pictures import DOCS, PICTURES, drawn_by


@pytest.mark.parametrize("page", PICTURES)
def test_the_pictures_are_those_that_the_page_draws(page):
    drawn = drawn_by(page)
    stale = [path.name for path in drawn if path.read_text("utf-8").strip() != drawn[path]]
    assert not stale, "Redraw them: python dev.py run test -m tests.docs.pictures"


def test_the_readme_links_every_page_and_nothing_that_is_missing():
    root = DOCS.parent
    links = set(re.findall(r"\]\((?!https:)([^)#]+)", (root / "README.md").read_text("utf-8")))
    assert [link for link in links if not (root / link).exists()] == []
    pages = {page.relative_to(root).as_posix() for page in DOCS.rglob("*.md")}
    parts = {page for page in pages if re.search(r"/(api-\w+|index|changelog)\.md", page)}
    assert pages - parts - links == set()
