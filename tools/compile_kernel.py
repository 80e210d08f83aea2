"""Compile the kernel with mypyc, as one group, and put the binaries under FOLDER/scala40/_kernel.

python tools/compile_kernel.py FOLDER

The work is done on a copy, so no binary is left beside the source, where it would shadow it.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

KERNEL = Path("scala40", "_kernel")
SOURCE = Path(__file__).resolve().parent.parent / "src"


def compile_modules(modules: list[Path]) -> None:
    from mypyc.build import mypycify
    from setuptools import Distribution

    extensions = mypycify(
        ["--strict", "--config-file=", *map(str, modules)],
        debug_level="0",
        group_name="scala40._kernel.all",  # Left to mypyc, it would lie outside the package.
    )
    command = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    command.build_lib, command.parallel = "binaries", os.cpu_count()
    command.ensure_finalized()
    command.run()


def check_imports(modules: list[Path]) -> None:
    """Import the binaries with no site-packages: they must not need mypy's own libraries."""
    shutil.copytree("binaries", "trial")
    for package in KERNEL.parent.rglob("__init__.py"):
        shutil.copy(package, "trial" / package)
    names = ", ".join(".".join(module.with_suffix("").parts) for module in modules)
    code = f"import sys; sys.path.insert(0, 'trial'); import {names}"
    subprocess.run([sys.executable, "-I", "-S", "-c", code], check=True)


def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        shutil.copytree(SOURCE / KERNEL, KERNEL, ignore=shutil.ignore_patterns("*.so", "*.pyd"))
        # The package is empty around the kernel, so an import from another room fails here.
        (KERNEL.parent / "__init__.py").touch()
        modules = sorted(path for path in KERNEL.rglob("*.py") if path.stem != "__init__")
        compile_modules(modules)
        check_imports(modules)
        shutil.copytree("binaries", folder, dirs_exist_ok=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
