"""Lets site.css stack a wide table's cells on a phone, and keep short code on one line."""

from docutils import nodes
from sphinx.writers.html5 import HTML5Translator


class Translator(HTML5Translator):
    def visit_table(self, node):
        head = node.next_node(nodes.thead)
        if head and is_too_wide(node):
            node["classes"].append("stacked")
            for row in node.findall(nodes.row):
                for name, cell in zip(head[0], row, strict=True):
                    cell["column"] = name.astext() if cell.astext() else ""
        super().visit_table(node)

    def visit_literal(self, node):
        if len(node.astext()) <= 16:  # such as a meld or a flag
            node["classes"].append("unbroken")
        super().visit_literal(node)

    def starttag(self, node, *args, **attributes):
        if isinstance(node, nodes.entry) and "column" in node:
            attributes["data-column"] = node["column"]
        return super().starttag(node, *args, **attributes)


def is_too_wide(table):
    """Whether it needs more than a phone's 44 letters, if long cells wrap at 20."""
    columns = zip(*table.findall(nodes.row), strict=True)
    return sum(2 + max(map(width, column)) for column in columns) > 44


def width(cell):
    text = cell.astext()
    return max([min(len(text), 20), *map(len, text.split())])


def setup(app):
    app.set_translator("html", Translator)
    return {"parallel_read_safe": True}
