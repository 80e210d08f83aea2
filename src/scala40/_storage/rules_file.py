"""A rules file as a person saves it. What is clear is read, and all else is refused."""

import re
import tomllib
from collections.abc import Iterator
from difflib import get_close_matches

from scala40._storage import json_text
from scala40._storage.node import Node, RepeatedKey, shown
from scala40._storage.read_document import HEADER, check_header
from scala40._values.errors import FormatError, RulesError
from scala40._values.option_kinds import as_name
from scala40._values.rules import PRESETS, SETTINGS, Rules, rules_of
from scala40._words.messages import quote
from scala40._words.typography import plain

MAX_FILE = 2**16
#: The time that TOML takes grows with the square of a line's length.
MAX_LINE = 500

#: Stands for the value of a line that begins a section.
_HEADING: dict[str, object] = {}
_COMMENT = re.compile(
    r"(?m)(?:#|//|(?:^|(?<=\]))[ \t]*;).*|/\*(?s:.*?)\*/|^[ \t]*---[ \t]*$"
    # These only look like comments: a string, a heading, "; jokers = 2", and a /* without its end.
    r'|(?P<kept>"[^"\n]*"|^[ \t]*\[.*?\]|;.*[=:]|/\*(?s:.*))|;.*'
)


def rules_in(raw: bytes) -> Rules:
    text = "\n".join(plain(json_text.as_text(raw, MAX_FILE, "surrogateescape")).splitlines())
    if not text.strip():  # more likely a save that failed than a wish for the defaults
        raise FormatError("empty_file")
    text = _COMMENT.sub(lambda found: found["kept"] or re.sub(".", " ", found[0]), text)
    if text.lstrip().startswith("{"):
        written = _entries(json_text.parse(re.sub(r",(?=\s*[}\]])", " ", text)))
    else:
        written = list(_lines(text))
    return rules_of(_out_of_section(written))


def _lines(text: str) -> Iterator[tuple[str, object]]:
    """TOML, and the like of it in INI and YAML, which lack only the quotes and the equals sign."""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if len(line) > MAX_LINE:
            raise FormatError("line_too_long", line=number, limit=MAX_LINE)
        heading = re.fullmatch(r"\[([^\[\]=]+)\]|([^:=]+):", line)
        # A misspelt option that lacks its value is no heading.
        if heading and not get_close_matches(as_name(heading[2] or ""), SETTINGS, cutoff=0.8):
            yield heading[1] or heading[2], _HEADING
            continue
        toml = re.sub(r'^"?(\w[\w -]*?)"?\s*[=:]', r'"\1" =', line.removesuffix(","))
        toml = re.sub(r"=\s*([^\W\d_][\w -]*)$", r'= "\1"', toml)
        try:
            yield from tomllib.loads(toml, parse_float=json_text.exact_number).items()
        except (ValueError, RecursionError):
            raise FormatError("bad_toml", line=number, word=quote(line)) from None


def _entries(data: object) -> list[tuple[str, object]]:
    if isinstance(data, RepeatedKey):
        raise RulesError("repeated_option", option=quote(data.key))
    entries = Node(data).mapping()
    header = HEADER if "format" in entries else ()  # written by `dumps`
    if header:
        check_header(Node(data), Rules)
    return [(str(key), value) for key, value in entries.items() if key not in header]


def _out_of_section(written: list[tuple[str, object]]) -> list[tuple[str, str]]:
    """The options as if they stood alone. A section's name may stand in for `preset`."""
    presets: set[str] = set()
    while sections := [key for key, value in written if _is_section(key, value)]:
        name, *others = dict.fromkeys(sections)
        if others:
            raise FormatError("several_sections", word=quote(others[0]))
        presets |= {as_name(part) for part in re.split("[.'\"]", name)} & {*PRESETS}
        if written[-1] == (name, {}) and not presets:
            raise FormatError("empty_section", word=quote(name))
        written = [
            entry
            for key, value in written
            for entry in (_entries(value) if _is_section(key, value) else [(key, value)])
        ]
    texts = [(key, value if isinstance(value, str) else shown(value)) for key, value in written]
    if any(as_name(key) == "preset" for key, _ in texts):
        return texts
    return texts + [("preset", name) for name in presets]


def _is_section(key: str, value: object) -> bool:
    is_nested = isinstance(value, dict | RepeatedKey) and as_name(key) not in SETTINGS
    return is_nested or value is _HEADING
