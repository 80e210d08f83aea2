"""Runs every Python block in the README and the docs as a test, beside the docstrings."""

import doctest
import os
from importlib.util import find_spec

import pytest
from sybil import Sybil
from sybil.parsers.myst import PythonCodeBlockParser, SkipParser

pytest_collect_file = Sybil(
    parsers=[PythonCodeBlockParser(doctest_optionflags=doctest.ELLIPSIS), SkipParser()],
    patterns=["README.md", "docs/*.md", "docs/*/*.md"],
).pytest()

# These cannot be imported without their framework, which not every platform has.
NEEDS = {
    "src/scala40/envs/encoding.py": ["numpy"],
    "src/scala40/envs/_observation.py": ["numpy"],
    "src/scala40/envs/pettingzoo.py": ["pettingzoo"],
    "src/scala40/envs/openspiel.py": ["pyspiel"],
    "docs/research.md": ["pettingzoo", "pyspiel"],
}
if not os.environ.get("SCALA40_REQUIRE_EXTRAS"):
    collect_ignore = [path for path, modules in NEEDS.items() if not all(map(find_spec, modules))]


def pytest_runtest_setup(item):
    """A docstring's example starts with no names, as it does for a reader who pastes it."""
    if isinstance(item, pytest.DoctestItem):
        item.dtest.globs = {"__name__": "__main__"}
