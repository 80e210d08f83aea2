"""The site's settings. It builds without a network: python dev.py docs"""

import sys
from pathlib import Path

import scala40

sys.path.insert(0, str(Path(__file__).parent / "_ext"))

project = "scala40"
author = "The scala40 contributors"
project_copyright = f"2026 {author}"
release = version = scala40.__version__

extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx_copybutton",
    "name_links",
    "narrow_tables",
    "public_names",
    "section_search",
    "terms",
]

html_theme = "furo"
html_title = f"scala40 {release}"
html_static_path = ["_static"]
html_css_files = ["site.css"]
html_copy_source = False
# Copy what the reader would type, without prompts or output.
copybutton_prompt_text = r">>> |\.\.\.(?: |$)|\$ "
copybutton_prompt_is_regexp = True

myst_heading_anchors = 3
# In a docstring, `name` is a link, and the build fails if it leads nowhere.
default_role = "py:obj"

autodoc_default_options = {"members": True}
autodoc_member_order = "bysource"
add_module_names = False
maximum_signature_line_length = 88
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"

# Other projects' types stay plain text, since linking them would need the network.
nitpick_ignore_regex = [
    ("py:class", r"collections\.abc\.(Callable|Iterable|Iterator|Mapping|Sequence)"),
    ("py:class", r"concurrent\.futures\.Executor|os\.PathLike|enum\.(IntEnum|StrEnum)"),
    ("py:class", r"(gymnasium|hypothesis|numpy|pettingzoo|pyspiel)\..+"),
]
