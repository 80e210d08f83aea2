import importlib
import subprocess
import sys

import pytest

from tests.envs.support import require


def test_the_package_alone_loads_no_framework():
    code = "import sys, scala40.envs; print({'numpy', 'pettingzoo', 'pyspiel'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(
    ("module", "missing", "extra"),
    [
        ("pettingzoo", "pettingzoo", "pettingzoo"),
        ("pettingzoo", "numpy", "pettingzoo"),
        ("openspiel", "pyspiel", "openspiel"),
        ("openspiel", "numpy", "openspiel"),
        ("encoding", "numpy", "pettingzoo"),
        ("encoding", "numpy", "openspiel"),
    ],
)
def test_a_missing_extra_is_named(monkeypatch, module, missing, extra):
    monkeypatch.setitem(sys.modules, missing, None)
    monkeypatch.delitem(sys.modules, f"scala40.envs.{module}", raising=False)
    with pytest.raises(ModuleNotFoundError, match=rf'pip install "scala40\[{extra}\]"'):
        importlib.import_module(f"scala40.envs.{module}")


def test_a_missing_framework_skips_unless_it_is_required(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    monkeypatch.delenv("SCALA40_REQUIRE_EXTRAS", raising=False)
    with pytest.raises(pytest.skip.Exception, match="pyspiel is not installed"):
        require("pyspiel")
    monkeypatch.setenv("SCALA40_REQUIRE_EXTRAS", "1")
    with pytest.raises(ModuleNotFoundError):
        require("pyspiel")
