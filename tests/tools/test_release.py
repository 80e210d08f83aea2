"""What the workflows and cibuildwheel rely on, which would otherwise fail only at a release."""

import re
import shutil
from pathlib import Path

import pytest

import dev
from tools import wheel_tests

ROOT = Path(__file__).parents[2]
WORKFLOWS = "".join(path.read_text("utf-8") for path in ROOT.glob(".github/workflows/*.yml"))
IN_A_CHECKOUT = pytest.mark.skipif(not WORKFLOWS, reason="the sdist has no workflows")
FIRST_ON_NODE_24 = {
    "checkout": 5,
    "deploy-pages": 5,
    "download-artifact": 7,
    "setup-python": 6,
    "upload-artifact": 6,
    "upload-pages-artifact": 5,
}


@IN_A_CHECKOUT
def test_no_action_runs_on_a_deprecated_node():
    used = re.findall(r"uses: actions/([\w-]+)@v(\d+)", WORKFLOWS)
    assert len(used) == WORKFLOWS.count("uses: actions/")
    assert [name for name, version in used if int(version) < FIRST_ON_NODE_24[name]] == []


@IN_A_CHECKOUT
def test_each_path_that_a_command_names_exists():
    commands = " ".join([WORKFLOWS, *wheel_tests.read_settings(ROOT)["test-command"]])
    named = re.findall(r" ((?:tests|tools|\.ci)/\S+)", commands)
    assert "tools/pypi_page.py" in named
    named += [f"tests/{name}" for name in dev.NOT_CORE]
    assert [path for path in named if not any(ROOT.glob(path))] == []


def test_a_setting_that_ci_would_not_follow_is_refused(tmp_path):
    with Path(shutil.copy(ROOT / "pyproject.toml", tmp_path)).open("a") as project:
        project.write('[tool.cibuildwheel.windows]\ntest-command = "pytest"\n')
    with pytest.raises(SystemExit, match="windows"):
        wheel_tests.read_settings(tmp_path)
