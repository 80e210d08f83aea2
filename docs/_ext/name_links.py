"""Links each public name in the prose to the API reference, so that the Markdown stays plain.

`Game.play`, `game.play(move)` and `solver.outs` say whose they are. A bare `undo` belongs to the
last class or module that has one, of those that the page has named so far.
"""

import re

from docutils import nodes
from sphinx import addnodes
from sphinx.util.nodes import make_refnode
from terms import UNLINKED, column_of, is_inside

# The docs' variables that are not named after their class.
VARIABLES = {
    "board": "Scoreboard",
    "error": "Scala40Error",
    "move": "Draw",
    "notes": "Transcript",
    "state": "Scala40State",
    "table": "Scala40Env",
}
# These hold words that people type or files contain, however much they look like names.
WORD_PAGES = {"examples", "reference/json-format", "reference/text-format", "rulebook"}
WORD_COLUMNS = {"Details", "English", "Italian", "Moves", "Part", "Holds"}
ARGUMENTS = re.compile(r"\((?:[^()]|\([^()]*\))*\)|\[[^]]*\]")


def candidates(text, objects):
    """The full names that this code text may mean."""
    if text in objects and "." in text:
        return [text]
    *owners, name = ARGUMENTS.sub("", text).split(".")
    owner = owners[-1] if owners else ""
    endings = (f".{each}.{name}" for each in (owner, owner.title(), VARIABLES.get(owner)))
    wanted = tuple(endings) if owner else f".{name}"
    return [full for full in objects if full.endswith(wanted) and objects[full].objtype != "module"]


def meaning(literal, objects, named, page):
    """The full name that is meant, if any. `named` has the place of each owner's last mention."""
    text = literal.astext()
    found = candidates(text, objects)
    plain = re.fullmatch(r"[a-z_]+", text)
    if plain and column_of(literal) in WORD_COLUMNS:
        return None
    if (full := f"scala40.{text.partition('(')[0]}") in found:
        return full
    if len(found) == 1 and (not plain or ("_" in text and is_call(objects[found[0]]))):
        return found[0]
    if plain and page in WORD_PAGES:
        return None
    for owner in reversed(named):
        for full in found:
            # Far from its class, a word such as `seat` is more likely an argument than a field.
            near = named[owner] is section_of(literal)
            if full.rpartition(".")[0] == owner and (near or is_call(objects[full])):
                return full
    return None


def is_call(entry):
    return entry.objtype in ("function", "method")


def section_of(node):
    return node if isinstance(node, nodes.section) else section_of(node.parent)


def add_links(app, doctree, page):
    everything = app.env.domains["py"].objects
    objects, named = {full: entry for full, entry in everything.items() if not entry.aliased}, {}
    for literal in list(doctree.findall(nodes.literal)):
        # A docstring marks its own links, and its other code text is mostly arguments.
        if is_inside(literal.parent, (*UNLINKED, addnodes.desc)):
            continue
        if full := meaning(literal, objects, named, page):
            for owner in full.rpartition(".")[0], full:
                named.pop(owner, None)
                named[owner] = section_of(literal)
            target = objects[full].docname, objects[full].node_id
            literal.replace_self(make_refnode(app.builder, page, *target, literal.deepcopy(), full))


def setup(app):
    app.connect("doctree-resolved", add_links, priority=600)  # Options and codes come first.
    return {"parallel_read_safe": True}
