"""A rules file as a person saves it. What is clear is read, and all else is refused."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from decimal import Decimal
from difflib import get_close_matches
from typing import Any

from scala40._lang.messages import quote
from scala40._storage import json_text
from scala40._storage.node import MAX_NUMBER, Node, shown, whole_number
from scala40._storage.reading import HEADER, check_header
from scala40._values.errors import FormatError, RulesError
from scala40._values.rules import CHOICES, OPTIONAL, OPTIONS, RANGES, Rules

MAX_FILE = 2**16
MAX_LINE = 500

_NAMES = ("preset", *OPTIONS)
_FLAGS = {
    **dict.fromkeys(("true", "yes", "on", "sì", "si", "vero"), True),
    **dict.fromkeys(("false", "no", "off", "falso"), False),
}
_NONE = ("none", "null", "nessuno")
# What a word processor or a web page makes of quotes and spaces.
_TYPOGRAPHY = str.maketrans("“”‘’\xa0\ufeff", "\"\"''  ")
# TOML has no null, and people leave the quotes off words.
_BARE_WORD = re.compile(r"([^=#]*=\s*)([^\W\d_][\w-]*)(\s*(?:#.*)?)")
_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")


def rules_in(raw: bytes) -> Rules:
    json_text.check_size(raw, MAX_FILE)
    text = decode(raw).translate(_TYPOGRAPHY)
    if not text.strip():  # more likely a save that failed than a wish for the defaults
        raise FormatError("empty_file")
    is_json = text.lstrip().startswith("{")
    return rules_of(_json_options(text) if is_json else _toml_options(text))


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


def _json_options(text: str) -> Iterable[tuple[str, object]]:
    node = Node(json_text.parse(text))
    try:
        options = {str(key): value for key, value in node.mapping().items()}
    except FormatError as error:
        raise RulesError("repeated_option", option=error.details["word"]) from None
    if "format" in options:  # written by `dumps`
        check_header(node, Rules)
        return [(key, value) for key, value in options.items() if key not in HEADER]
    return options.items()


def _toml_options(text: str) -> Iterator[tuple[str, object]]:
    """Line by line: each option takes one, and short lines keep the parser's work small."""
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        line = line.strip()
        if line.startswith("#"):
            continue
        if len(line) > MAX_LINE:
            raise FormatError("line_too_long", line=number, limit=MAX_LINE)
        if bare := _BARE_WORD.fullmatch(line):
            line = '{}"{}"{}'.format(*bare.groups())
        try:
            yield from tomllib.loads(line, parse_float=json_text.exact_number).items()
        except (ValueError, RecursionError):
            raise FormatError("bad_toml", line=number, word=quote(line)) from None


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
    if name in OPTIONAL and (value is None or word in _NONE):
        return None
    found: object
    if name in RANGES or isinstance(CHOICES.get(name, [""])[0], int):
        found, expected = _number(value), "number_or_none" if name in OPTIONAL else "number"
    elif name in CHOICES or name == "preset":
        found, expected = word, "text"
    else:
        found, expected = value if isinstance(value, bool) else _FLAGS.get(word or ""), "flag"
    if found is None:
        raise RulesError("bad_option_value", option=name, expected=expected, word=shown(value))
    if name in RANGES and isinstance(found, int) and abs(found) > MAX_NUMBER:
        low, high = RANGES[name]
        raise RulesError("out_of_range", option=name, word=shown(value), low=low, high=high)
    return found


def _number(value: object) -> int | None:
    if isinstance(value, str) and _NUMBER.fullmatch(value.strip()):
        value = Decimal(value)
    # In Italy 1.000 is a thousand.
    if isinstance(value, Decimal) and value.as_tuple().exponent == -3:
        return None
    return whole_number(value)
