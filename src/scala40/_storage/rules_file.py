"""A rules file as a person saves it. What is clear is read, and all else is refused."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from decimal import Decimal
from difflib import get_close_matches
from typing import Any

from scala40._storage import json_text
from scala40._storage.node import MAX_NUMBER, Node, RepeatedKey, shown, whole_number
from scala40._storage.reading import HEADER, check_header
from scala40._values.errors import FormatError, RulesError
from scala40._values.rules import OPTIONS, Rules
from scala40._words.messages import quote
from scala40._words.typography import plain

MAX_FILE = 2**16
MAX_LINE = 500

_NAMES = ("preset", *OPTIONS)
_FLAGS = {
    **dict.fromkeys(("true", "yes", "on", "sì", "si", "vero"), True),
    **dict.fromkeys(("false", "no", "off", "falso"), False),
}
#: Stands for the value of a line that begins a section.
_SECTION = object()
_NONE = ("none", "null", "nessuno")
_COMMENT_MARKS = ("#", "//", ";")
_HEADING = re.compile(r"\[([^\[\]=]+)\]\s*(?:(?:#|//|;).*)?")
# A name without quotes, = or :, the value, and a comment. Neither part is checked here.
_SETTING = re.compile(
    r"""(\w[\w -]*|"[^"]*")\s*[=:]\s*((?:[^#;/"']|"[^"]*"|'[^']*')*)(?:(?:#|//|;(?!.*[=:])).*)?"""
)
# TOML has no null, and people leave the quotes off words.
_BARE_WORDS = re.compile(r"[^\W\d_][\w -]*")
# Each of these two matches strings first, so that nothing inside one is changed.
_STRING = r'("(?:[^"\\\n]|\\.)*"?)'
_JSON_COMMENT = re.compile(_STRING + r"|(?:#|//)[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_LAST_COMMA = re.compile(_STRING + r"|,(?=\s*[}\]])")
_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")


def rules_in(raw: bytes) -> Rules:
    json_text.check_size(raw, MAX_FILE)
    text = plain(decode(raw))
    if not text.strip():  # more likely a save that failed than a wish for the defaults
        raise FormatError("empty_file")
    if b"\x85" in raw and "…".encode() not in raw and not re.search(r"[\r\n]", text):
        text = text.replace("…", "\x85")  # Latin-1's line end, which Windows reads as dots
    lines = list(_lines(text))
    as_json = _blanked(_JSON_COMMENT, "\n".join(lines))
    if as_json.lstrip().startswith("{"):
        written = _json_options(json_text.parse(_blanked(_LAST_COMMA, as_json)))
    else:
        written = _line_options(lines)
    return rules_of(_out_of_section(written))


def rules_of(written: Iterable[tuple[str, object]]) -> Rules:
    """The rules with these options, each of which is a name and a value as a person wrote them."""
    options: dict[str, Any] = {}
    for key, value in written:
        name = _option_named(key)
        if name in options:
            raise RulesError("repeated_option", option=name)
        options[name] = _value_of(name, value)
    return Rules.preset(options.pop("preset", "standard"), **options)


def decode(raw: bytes) -> str:
    try:
        return json_text.decode(raw)
    except FormatError:
        if b"\0" in raw:  # UTF-16 that is cut short, or no text at all
            raise
        # An older Windows editor. Options are ASCII, so at most a comment can be misread.
        return raw.decode("cp1252", "replace")


def _lines(text: str) -> Iterator[str]:
    """Any line end counts. But prose after a rare one, such as U+2028, is still its comment's."""
    for line in re.split(r"\r\n|\r|\n", text):
        in_comment = False
        for piece in line.splitlines() or [""]:
            is_prose = in_comment and not _may_be_option(piece)
            in_comment = is_prose or "#" in piece
            yield "" if is_prose else piece


def _may_be_option(text: str) -> bool:
    return any(mark in text for mark in "=:{}[]") or _plain(text).startswith(_NAMES)


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    """With spaces in place of what is dropped, so that an error names the right column."""
    return pattern.sub(lambda found: found[1] or re.sub(".", " ", found[0]), text)


def _out_of_section(written: Iterable[tuple[str, object]]) -> Iterator[tuple[str, object]]:
    """One section, of any name, is read as if its options stood alone."""
    section, is_empty = None, False
    for key, value in written:
        is_nested = isinstance(value, dict | RepeatedKey) and _plain(key) not in _NAMES
        if value is not _SECTION and not is_nested:
            is_empty = False
            yield key, value
            continue
        if section not in (None, key):
            raise FormatError("several_sections", word=quote(key))
        section, is_empty = key, value in (_SECTION, {})
        if is_nested:
            yield from _out_of_section(_json_options(value))
    if is_empty:  # A lone [club] must not give the standard rules.
        raise FormatError("empty_section", word=quote(section))


def _json_options(data: object) -> Iterable[tuple[str, object]]:
    node = Node(data)
    try:
        options = {str(key): value for key, value in node.mapping().items()}
    except FormatError as error:
        raise RulesError("repeated_option", option=error.details["word"]) from None
    if "format" in options:  # written by `dumps`
        check_header(node, Rules)
        return [(key, value) for key, value in options.items() if key not in HEADER]
    return options.items()


def _line_options(lines: list[str]) -> Iterator[tuple[str, object]]:
    """TOML, and the like of it in INI and YAML. Short lines keep the parser's work small."""
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith(_COMMENT_MARKS) or line == "---":
            continue
        if len(line) > MAX_LINE:
            raise FormatError("line_too_long", line=number, limit=MAX_LINE)
        if name := _section_begun(line):
            yield name, _SECTION
            continue
        try:
            yield from tomllib.loads(_as_toml(line), parse_float=json_text.exact_number).items()
        except (ValueError, RecursionError):
            raise FormatError("bad_toml", line=number, word=quote(line)) from None


def _section_begun(line: str) -> str | None:
    if heading := _HEADING.fullmatch(line):
        return heading[1]
    name, colon, rest = line.partition("#")[0].rstrip().partition(":")
    # In YAML a section is a name without a value. A misspelt option may lack its value too.
    if colon and not rest and not get_close_matches(_plain(name), _NAMES, cutoff=0.8):
        return name
    return None


def _as_toml(line: str) -> str:
    if not (setting := _SETTING.fullmatch(line)):
        return line
    name, value = setting[1].strip().strip('"'), setting[2].strip().removesuffix(",")
    return f'"{name}" = "{value}"' if _BARE_WORDS.fullmatch(value) else f'"{name}" = {value}'


def _plain(word: str) -> str:
    return "_".join(word.lower().replace("-", " ").split())


def _option_named(key: str) -> str:
    name = _plain(key)
    if name not in _NAMES:
        (nearest,) = get_close_matches(name[:40], _NAMES, n=1, cutoff=0)
        raise RulesError("unknown_option", word=quote(key), nearest=nearest)
    return name


def _value_of(name: str, value: object) -> object:
    word = _plain(value) if isinstance(value, str) else None
    option = OPTIONS.get(name, OPTIONS["joker_swap"])
    if option.or_none and (value is None or word in _NONE):
        return None
    found: object
    if option.kind is int:
        found, expected = _number(value), "number_or_none" if option.or_none else "number"
    elif option.kind is str:
        found, expected = word, "text"
    else:
        found, expected = value if isinstance(value, bool) else _FLAGS.get(word or ""), "flag"
    if found is None:
        raise RulesError("bad_option_value", option=name, expected=expected, word=shown(value))
    if option.span and isinstance(found, int) and abs(found) > MAX_NUMBER:
        low, high = option.span
        raise RulesError("out_of_range", option=name, word=shown(value), low=low, high=high)
    return found


def _number(value: object) -> int | None:
    if isinstance(value, str) and _NUMBER.fullmatch(value.strip()):
        value = Decimal(value)
    # In Italy 1.000 is a thousand.
    if isinstance(value, Decimal) and value.as_tuple().exponent == -3:
        return None
    return whole_number(value)
