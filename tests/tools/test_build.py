"""When a build compiles and when it does not, on a copy of the project with a tiny kernel."""

import os
import platform
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tools import build_hook

ROOT = Path(__file__).parents[2]
UNIX = pytest.mark.skipif(os.name == "nt", reason="Windows finds its compiler without the path")


@pytest.fixture
def project(tmp_path):
    for name in "pyproject.toml", "README.md", "LICENSE":
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "tools", tmp_path / "tools")
    kernel = tmp_path / "src/scala40/_kernel"
    kernel.mkdir(parents=True)
    (kernel.parent / "__init__.py").write_text('__version__ = "1"')
    (kernel / "__init__.py").touch()
    (kernel / "points.py").write_text("JOKER = 25")
    return tmp_path


def build(project, kind="wheel", **settings):
    """The messages of a build, and its wheel if it made one."""
    code = f"import hatchling.build; hatchling.build.build_{kind}('dist')"
    env = os.environ | {"SCALA40_COMPILE": ""} | settings
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=project, env=env, capture_output=True, text=True
    )
    wheel = next(project.glob("dist/*.whl"), None)
    assert (wheel is None) == bool(done.returncode), done.stderr
    return done.stdout + done.stderr, wheel


def is_pure(wheel):
    with zipfile.ZipFile(wheel) as archive:
        binaries = [name for name in archive.namelist() if name.endswith((".so", ".pyd"))]
    return wheel.name.endswith("-py3-none-any.whl") and not binaries


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"SCALA40_COMPILE": "0"}, "SCALA40_COMPILE is 0"),
        pytest.param({"CC": "no-such-compiler"}, "no C compiler", marks=UNIX),
        pytest.param({"CC": "false"}, "compiling failed", marks=UNIX),
    ],
)
def test_the_wheel_is_pure_where_it_cannot_be_compiled(project, settings, reason):
    (project / "src/scala40/_kernel/stale.so").touch()
    messages, wheel = build(project, **settings)
    assert is_pure(wheel)
    assert reason in messages


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        pytest.param({"SCALA40_COMPILE": "1", "CC": "no-such-compiler"}, "no C comp", marks=UNIX),
        pytest.param({"SCALA40_COMPILE": "1", "CC": "false"}, "compiling failed", marks=UNIX),
        ({"SCALA40_COMPILE": "yes"}, "must be 0, 1 or unset, not 'yes'"),
    ],
)
def test_a_demand_that_cannot_be_met_stops_the_build(project, settings, reason):
    messages, wheel = build(project, **settings)
    assert wheel is None
    assert reason in messages


def test_an_editable_install_is_never_compiled(project):
    _, wheel = build(project, "editable", SCALA40_COMPILE="1")
    assert is_pure(wheel)
    assert not [path for path in project.rglob("*") if path.suffix in (".so", ".pyd")]


def test_a_kernel_that_needs_one_of_mypys_libraries_is_refused(project):
    pytest.importorskip("mypyc")
    if reason := build_hook.obstacle():
        pytest.skip(reason)
    (project / "src/scala40/_kernel/points.py").write_text("import mypy_extensions")
    messages, wheel = build(project, SCALA40_COMPILE="1")
    assert wheel is None
    assert "No module named 'mypy_extensions'" in messages


@pytest.mark.parametrize(
    ("python", "version", "tag", "tries"),
    [
        ("CPython", (3, 11), "manylinux_2_17_x86_64", True),
        ("CPython", (3, 15), "win_arm64", True),
        ("CPython", (3, 16), "manylinux_2_17_x86_64", False),
        ("CPython", (3, 13), "freebsd_14_1_release_amd64", False),
        ("CPython", (3, 13), "pyemscripten_2025_0_wasm32", False),
        ("PyPy", (3, 11), "manylinux_2_17_x86_64", False),
    ],
)
def test_mypy_is_asked_for_only_where_it_can_be_installed(monkeypatch, python, version, tag, tries):
    hook = build_hook.CompileKernel(str(ROOT), {}, None, None, "", "wheel")
    with monkeypatch.context() as patch:
        patch.delenv("SCALA40_COMPILE", raising=False)
        patch.setattr(build_hook, "may_have_compiler", lambda: True)
        patch.setattr(build_hook, "platform_tags", lambda: [tag])
        patch.setattr(build_hook.sysconfig, "get_config_var", {}.get)
        patch.setattr(platform, "python_implementation", lambda: python)
        patch.setattr(sys, "version_info", version)
        needs = hook.dependencies()
    assert any(need.startswith("mypy") for need in needs) == tries
