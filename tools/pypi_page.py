"""Fill in the addresses that the project's page on PyPI needs, before a release is built.

It rewrites README.md and pyproject.toml in the current folder, so it runs only in GitHub Actions,
whose checkout is thrown away.
"""

import os
import re
import sys
from pathlib import Path
from urllib.parse import quote

# Code is matched first, so that nothing in it is taken for a link.
LINK = re.compile(r"```.*?```|`[^`\n]*`|(!?)(\[[^\]]*\])\((?![a-z]+:)([^)\s]+)\)", re.DOTALL)
INSTALL = re.compile(r"^pip install \.(?: +#.*)?(?:\npip install git\+.*)*$", re.MULTILINE)


def for_pypi(readme: str, repository: str, tag: str) -> str:
    """PyPI cannot follow a relative link, and its readers have no checkout to install."""

    def absolute(link: re.Match[str]) -> str:
        picture, label, path = link.groups()
        if path is None:
            return link[0]
        if picture:
            return f"!{label}(https://raw.githubusercontent.com/{repository}/{tag}/{path})"
        page = "README.md" if path.startswith("#") else ""
        return f"{label}(https://github.com/{repository}/blob/{tag}/{page}{path})"

    return INSTALL.sub("pip install scala40", LINK.sub(absolute, readme))


def project_urls(repository: str, tag: str) -> str:
    owner, name = repository.split("/")
    site = f"{owner.lower()}.github.io"
    urls = {
        "Documentation": f"https://{site}/" if name.lower() == site else f"https://{site}/{name}/",
        "Source": f"https://github.com/{repository}",
        "Changelog": f"https://github.com/{repository}/blob/{tag}/CHANGELOG.md",
        "Issues": f"https://github.com/{repository}/issues",
    }
    return "\n[project.urls]\n" + "".join(f'{key} = "{url}"\n' for key, url in urls.items())


def main() -> None:
    if "GITHUB_ACTIONS" not in os.environ:
        sys.exit("This rewrites README.md and pyproject.toml, so it runs only in GitHub Actions.")
    repository, tag = os.environ["GITHUB_REPOSITORY"], quote(os.environ["GITHUB_REF_NAME"])
    readme, project = Path("README.md"), Path("pyproject.toml")
    readme.write_text(for_pypi(readme.read_text("utf-8"), repository, tag), "utf-8", newline="\n")
    if "[project.urls]" not in (settings := project.read_text("utf-8")):
        project.write_text(settings + project_urls(repository, tag), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
