"""Makes the reference show names as users write them, and checks that it leaves none out.

Autodoc names a class by the private module that defines it, and spells out every union. The
Python domain's directives are wrapped here to rewrite signatures and types before they are read.
"""

import re
from pathlib import Path
from typing import get_args

from sphinx import addnodes
from sphinx.domains.python import PyObject, PythonDomain
from sphinx.util import logging

import scala40

SURFACE = Path(__file__).parents[2] / "tests" / "compatibility" / "surface.txt"


def union_of(names):
    return " | ".join(f"~scala40.{name}" for name in names.split())


# Applied in this order, each to the result of those before it.
REWRITES = [
    (r"~?\bscala40((?:\.[a-z]\w*)*)\._\w+(?:\.[a-z_]\w*)*\.(\w+)", r"~scala40\1.\2"),
    (r" \| ".join(f"~scala40.{move.__name__}" for move in get_args(scala40.Move)), "~scala40.Move"),
    (r"~?(typing\.)?Literal\['en', 'it'\]", "~scala40.Lang"),
    (r"\bscala40\.Event\b", "scala40.events.Event"),
    # Private aliases and protocols, as what they stand for.
    (r"\bCardLike\b", "Card | str"),
    (r"\bMeldLike\b", "Meld | ~collections.abc.Iterable[Card | str] | str"),
    (r"\bEnd\b", "~typing.Literal['low', 'high']"),
    (r"~scala40\.Seen\b", "~scala40.View"),
    (r"~scala40\._Saved\b", union_of("Rules Game View Scoreboard Record Transcript events.Event")),
    (r"~scala40\.Report\b", union_of("Row coach.Advice coach.Judgement coach.Summary")),
    (r"~scala40\.bots\._Match\b", union_of("Game Record")),
    (r"~scala40\._Written\b", union_of("View Game Record Transcript")),
    (r": ~?(typing\.)?Unpack\[[^]]*Options\]", ""),
    # The seat of `play` is left out rather than passed as an ellipsis.
    (r"(~?types\.)?EllipsisType \| ", ""),
    (r"= Ellipsis\b", "= ..."),
    (r"~numpy\.ndarray\[tuple\[[^]]*\], ~numpy\.dtype\[([^]]*)\]\]", r"~numpy.typing.NDArray[\1]"),
    (r"concurrent\.futures\._base\.", "concurrent.futures."),
]


def as_users_write(text):
    for pattern, replacement in REWRITES:
        text = re.sub(pattern, replacement, text)
    return text


class Rewriting:
    def handle_signature(self, sig, signode):
        if "type" in self.options:
            self.options["type"] = as_users_write(self.options["type"])
        return super().handle_signature(as_users_write(sig), signode)


def link_across_modules(app, doctree):
    """Let `View` in a bot's docstring find scala40.View, and base classes their public names."""
    for link in doctree.findall(addnodes.pending_xref):
        if link.get("refdomain") == "py":
            link["reftarget"] = as_users_write(link["reftarget"]).lstrip("~")
            if link["reftype"] == "obj":
                link["refspecific"] = True


def check_nothing_is_left_out(app, env):
    documented = env.domains["py"].objects
    for section in SURFACE.read_text(encoding="utf-8").split("\n\n"):
        module = section.splitlines()[0].strip("[]")
        for name in dict.fromkeys(re.findall(r"^[\w.]+", section, re.M)):
            if f"{module}.{name}" not in documented:
                logging.getLogger(__name__).warning(f"The reference leaves out {module}.{name}")


def setup(app):
    for name, directive in list(PythonDomain.directives.items()):
        if issubclass(directive, PyObject):
            rewriting = type(directive.__name__, (Rewriting, directive), {})
            app.add_directive_to_domain("py", name, rewriting, override=True)
    app.connect("doctree-read", link_across_modules)
    app.connect("env-check-consistency", check_nothing_is_left_out)
    return {"parallel_read_safe": True}
