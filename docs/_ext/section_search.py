"""Makes a search lead to the section, the table row or the API entry that has the words.

Sphinx indexes whole pages. This indexes each such part as a page called "page#anchor", and
_static/section_search.js turns those names back into links.
"""

from pathlib import Path

from docutils import nodes
from sphinx import addnodes
from sphinx.search import IndexBuilder, js_index


def anchor_and_title(node):
    """For a part that a search may lead to. For any other node this is None."""
    if isinstance(node, nodes.section):
        return node["ids"][0], node[0].astext()
    if isinstance(node, nodes.row) and node["ids"]:
        return node["ids"][0], node[0].astext()
    if isinstance(node, addnodes.desc) and node[0]["ids"]:
        return node[0]["ids"][0], node[0]["fullname"]
    return None


def own_text(node):
    """Its words, without those of the parts inside it."""
    if isinstance(node, nodes.Text):
        return node.astext()
    return " ".join(own_text(child) for child in node.children if not anchor_and_title(child))


def write_index(app, error):
    if error or app.builder.format != "html":
        return
    index = IndexBuilder(app.env, "en", {}, "")
    index.prune([])  # It starts with Sphinx's own index, in which each page has all its words.
    for page in app.env.all_docs:
        for number, part in enumerate(app.env.get_doctree(page).findall(anchor_and_title)):
            anchor, title = anchor_and_title(part)
            words = nodes.paragraph(text=own_text(part))
            # Sphinx finds an API entry by its name already, and ranks it better.
            heading = [] if isinstance(part, addnodes.desc) else [nodes.title(text=title)]
            name = f"{page}#{anchor}" if number else page
            index.feed(name, page, title, nodes.section("", *heading, words))
    Path(app.outdir, "searchindex.js").write_text(js_index.dumps(index.freeze()), encoding="utf-8")


def add_script(app, page, *_):
    if page == "search":
        app.add_js_file("section_search.js", loading_method="defer")


def setup(app):
    app.connect("html-page-context", add_script)
    app.connect("build-finished", write_index)
    return {"parallel_read_safe": True}
