"""What is public is kept for good, so no name or signature changes unnoticed."""

import importlib
import os
import re
from pathlib import Path

import pytest

import scala40
from tests.compatibility import surface

PROMISED = surface.promised()
ADVICE = (
    "A line may be added, or widened so that old calls still work. Then rewrite the snapshot: "
    "python dev.py run test -m tests.compatibility.surface"
)


def test_no_module_has_come_or_gone():
    assert list(surface.public_modules()) == list(PROMISED), ADVICE


@pytest.mark.parametrize("module", PROMISED)
def test_a_module_offers_what_is_promised(module):
    if module.startswith("scala40.envs.") and not os.environ.get("SCALA40_REQUIRE_EXTRAS"):
        pytest.importorskip(module, exc_type=ModuleNotFoundError)
    assert surface.offered(module) == PROMISED[module], ADVICE

    # Whatever the module defines without an underscore looks public, so it must be listed.
    names = vars(importlib.import_module(module))
    defined = {name for name in names if getattr(names[name], "__module__", None) == module}
    assert {name for name in defined if name[0] != "_"} <= set(names.get("__all__", ()))


def test_the_changelog_has_this_version():
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text(encoding="utf-8")
    assert re.findall(r"^## (\d\S*) - ", changelog, re.M)[0] == scala40.__version__
