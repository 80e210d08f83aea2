"""Every example can be pasted at Python's prompt, where only a blank line ends a block.

The examples are run by the settings in the top conftest.py. These tests check how they are read.
"""

import code
import re

import pytest

from tests.docs.pages import DOCS

ROOT = DOCS.parent
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
MODULES = [path for path in sorted(ROOT.glob("src/**/*.py")) if ">>> " in path.read_text("utf-8")]


def copied(block):
    """The lines that the site's copy button takes: no prompts, and no output."""
    return re.findall(r"(?m)^ *(?:>>>|\.\.\.)(?: (.*)|$)", block) or block.splitlines()


def fault(block):
    """What the prompt says of a block that is pasted and followed by Enter, or None."""
    statement = []
    for line in [*copied(block), ""]:
        statement.append(line)
        try:
            if code.compile_command("\n".join(statement)):
                statement.clear()
        except SyntaxError as error:
            return f"{error.msg}: {line}"
    return "It is unfinished." if statement else None


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_a_pages_examples_can_be_pasted(path):
    blocks = re.findall(r"^```python\n(.*?)^```", path.read_text("utf-8"), re.M | re.S)
    assert list(filter(None, map(fault, blocks))) == []


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.name)
def test_a_modules_examples_can_be_pasted(path):
    blocks = re.findall(r'>>> .*?(?=\n\n|""")', path.read_text("utf-8"), re.S)
    assert list(filter(None, map(fault, blocks))) == []


def test_a_missing_or_a_stray_blank_line_is_noticed():
    assert fault(">>> for n in 1, 2:\n...     pass\n>>> n\n2\n")
    assert fault("def one():\n    n = 1\n\n    return n\n")
    assert not fault(">>> for n in 1, 2:\n...     pass\n...\n>>> n\n2\n")
