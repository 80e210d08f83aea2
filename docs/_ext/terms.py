"""Gives every rule mark, option and error code an anchor, and links each mention to it.

A rule is defined by the heading or bold text that starts with its mark, as in "T5b: Play…". An
option or a code is defined by the table row that starts with it. Docstrings get their links too.
"""

import re

from docutils import nodes
from sphinx import addnodes
from sphinx.util.nodes import make_refnode

RULEBOOK = "rulebook"
TABLES = {"option": "variants", "code": "reference/errors"}
MARK = re.compile(r"\b([DTMES]\d[a-d]?)\b")
UNLINKED = (nodes.reference, nodes.title, nodes.FixedTextElement, addnodes.desc_signature)


def definitions(doctree, page):
    """The kind and name of each term that the page defines, its anchor's node and its text's."""
    if page == RULEBOOK:
        for text in doctree.findall(lambda node: isinstance(node, nodes.title | nodes.strong)):
            if mark := MARK.match(text.astext()):
                yield "rule", mark[1], text.parent, text
    for kind in (kind for kind, home in TABLES.items() if home == page):
        for table in doctree.findall(nodes.table):
            head, *body = table.findall(nodes.row)
            if head[0].astext().lower() == kind:
                for row in body:
                    for text in row[0].findall(nodes.literal):
                        yield kind, text.astext(), row, text


def add_anchors(app, doctree):
    """Labels are kept by Sphinx between builds, so the anchors are stored as labels."""
    page = app.env.docname
    for kind, name, holder, text in definitions(doctree, page):
        anchor = f"{kind}-{name.lower()}"
        holder["ids"].append(anchor)
        text["defines"] = anchor
        app.env.domains["std"].anonlabels[anchor] = page, anchor


def add_links(app, doctree, page):
    labels = app.env.domains["std"].anonlabels

    def linked(node, *anchors):
        for anchor in anchors:
            if anchor in labels:
                return make_refnode(app.builder, page, *labels[anchor], node)
        return node

    for literal in list(doctree.findall(nodes.literal)):
        if not is_inside(literal.parent, UNLINKED):
            anchors = [literal["defines"]] if "defines" in literal else meanings(literal)
            literal.replace_self(linked(literal.deepcopy(), *anchors))
    for text in list(doctree.findall(nodes.Text)):
        pieces = MARK.split(text.astext())
        if len(pieces) > 1 and not is_inside(text.parent, (*UNLINKED, nodes.literal)):
            words = [nodes.Text(piece) for piece in pieces]
            words[1::2] = [linked(mark, f"rule-{mark.lower()}") for mark in words[1::2]]
            text.parent.replace(text, words)


def meanings(literal):
    """The anchors that this code text may mean, the likeliest first."""
    found = re.fullmatch(r"""(?:[rR]ules\.)?["']?([a-z_\d]+)["']?(=\S+)?""", literal.astext())
    if not found or is_local(found[1], literal):
        return []
    option, code = f"option-{found[1]}", f"code-{found[1]}"
    if found[2]:
        return [option]
    # A few names, such as discard_joker, are both. The words before it say which is meant.
    before = "".join(node.astext() for node in literal.parent[: literal.parent.index(literal)])
    kinds = re.findall(r"\b(option|code|with|without)s?\b", before.lower())
    return [code, option] if kinds[-1:] == ["code"] else [option, code]


def is_local(name, node):
    """Whether the name is an error's detail or a call's argument here, as `limit` can be."""
    if column_of(node) == "Details":
        return True
    while node := node.parent:
        if isinstance(node, addnodes.desc):
            arguments = [part[0].astext() for part in node[0].findall(addnodes.desc_parameter)]
            return name in arguments and node[0]["fullname"] != "Rules"
    return False


def column_of(node):
    """The heading of the table's column in which the node stands, if it stands in one."""
    while node := node.parent:
        if isinstance(node, nodes.entry):
            head = node.parent.parent.parent.next_node(nodes.row)
            return head[node.parent.index(node)].astext()
    return None


def is_inside(node, kinds):
    return node is not None and (isinstance(node, kinds) or is_inside(node.parent, kinds))


def setup(app):
    app.connect("doctree-read", add_anchors)
    app.connect("doctree-resolved", add_links)
    return {"parallel_read_safe": True}
