"""Hatchling's hook, which adds the compiled kernel to a wheel where that can be done.

SCALA40_COMPILE=0 never compiles, and SCALA40_COMPILE=1 fails if it cannot. Without either, a
machine that cannot compile gets the pure wheel. An editable install is never compiled.
"""

import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

# Where mypy's own dependencies have wheels. Elsewhere installing mypy would need Rust, and a
# build requirement that cannot be installed stops the whole installation. Check that librt and
# ast-serialize still have these wheels whenever mypy is upgraded.
NEWEST_PYTHON = (3, 15)
OLDEST_FREE_THREADED_PYTHON = (3, 14)
PLATFORMS = {
    "macosx_10_15_x86_64",
    "macosx_11_0_arm64",
    "manylinux_2_17_aarch64",
    "manylinux_2_17_x86_64",
    "musllinux_1_2_aarch64",
    "musllinux_1_2_x86_64",
    "win_amd64",
    "win_arm64",
}


def setting() -> str:
    value = os.environ.get("SCALA40_COMPILE", "")
    if value not in ("", "0", "1"):
        sys.exit(f"SCALA40_COMPILE must be 0, 1 or unset, not {value!r}.")
    return value


def mypy_has_wheels() -> bool:
    version = sys.version_info[:2]
    if sysconfig.get_config_var("Py_GIL_DISABLED") and version < OLDEST_FREE_THREADED_PYTHON:
        return False
    return version <= NEWEST_PYTHON and not PLATFORMS.isdisjoint(platform_tags())


def may_have_compiler() -> bool:
    if os.name == "nt":
        return True  # Microsoft's is not on the path, so only trying will tell.
    command = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
    return shutil.which(command[0]) is not None


def obstacle() -> str | None:
    """Why compiling is not even to be tried, if there is a reason."""
    if setting() == "0":
        return "SCALA40_COMPILE is 0"
    if platform.python_implementation() != "CPython":
        return "mypyc compiles only for CPython"
    if not may_have_compiler():
        return "there is no C compiler on the path"
    if setting() != "1" and not mypy_has_wheels():
        return "mypy is not known to have wheels for this Python and platform"
    return None


class CompileKernel(BuildHookInterface):
    def dependencies(self) -> list[str]:
        project = tomllib.loads(Path(self.root, "pyproject.toml").read_text("utf-8"))
        return [] if obstacle() else project["dependency-groups"]["compile"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        if reason := obstacle() or self.compile():
            if setting() == "1":
                sys.exit(f"SCALA40_COMPILE is 1, but the kernel cannot be compiled: {reason}.")
            self.app.display_warning(f"The kernel stays uncompiled: {reason}.")
            return
        build_data["force_include"][str(Path(self.binaries.name, "scala40"))] = "scala40"
        build_data.update(pure_python=False, infer_tag=True)

    def compile(self) -> str | None:
        """Compile the kernel into a folder that lasts as long as the hook, or say what failed."""
        self.binaries = tempfile.TemporaryDirectory()
        script = Path(self.root, "tools", "compile_kernel.py")
        if subprocess.call([sys.executable, script, self.binaries.name]):
            return "compiling failed, as shown above"
        return None
