"""The README and the project's addresses, as a release gives them to PyPI."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tools import pypi_page

ROOT = Path(__file__).parents[2]
BLOB, RAW = "https://github.com/a/b/blob/v1/", "https://raw.githubusercontent.com/a/b/v1/"


def fill(folder, *arguments):
    command = [sys.executable, pypi_page.__file__, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_every_link_of_the_readme_leads_to_a_file_of_the_tag(tmp_path, monkeypatch):
    for name in "README.md", "pyproject.toml":
        shutil.copy(ROOT / name, tmp_path)
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_REPOSITORY", "a/b")
    monkeypatch.setenv("GITHUB_REF_NAME", "v1")
    assert [fill(tmp_path).returncode for _ in range(2)] == [0, 0]
    page = (tmp_path / "README.md").read_text("utf-8")
    links = re.findall(r"\]\(([^)#]*)", page)
    assert all(link.startswith("https://") for link in links)
    ours = [re.sub(f"{BLOB}|{RAW}", "", link) for link in links if link.startswith((BLOB, RAW))]
    assert ours
    assert [path for path in ours if not (ROOT / path).exists()] == []
    assert "```sh\npip install scala40\n```" in page
    urls = tomllib.loads((tmp_path / "pyproject.toml").read_text("utf-8"))["project"]["urls"]
    assert urls["Source"] == "https://github.com/a/b"
    assert urls["Documentation"] == "https://a.github.io/b/"


def test_pictures_are_raw_and_code_and_outside_links_stay():
    kept = "`f[0](x)` [site](https://example.org)\n```\ng[1](y)\n```\n"
    page = pypi_page.for_pypi(kept + "![A table](t.png) [`Limits`](#limits)", "a/b", "v1")
    assert page == f"{kept}![A table]({RAW}t.png) [`Limits`]({BLOB}README.md#limits)"


def test_a_contributors_own_checkout_is_not_rewritten(tmp_path, monkeypatch):
    readme = Path(shutil.copy(ROOT / "README.md", tmp_path))
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    assert "only in GitHub Actions" in fill(tmp_path, "a/b", "v1").stderr
    assert readme.read_bytes() == (ROOT / "README.md").read_bytes()
