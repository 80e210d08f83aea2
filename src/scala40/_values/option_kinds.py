"""The three kinds of option: a flag, a choice and a number. Only this file tells them apart."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import attrs

from scala40._values.errors import RulesError, as_int, check_choice, check_number, check_type
from scala40._words import languages
from scala40._words.messages import quote

MAX_COUNT = 100_000


class Option(NamedTuple):
    """The values that an option can have."""

    kind: type
    #: All of them for a flag or a choice. For a number, those that tables really use.
    listed: tuple[object, ...]
    #: The same in the terms of JSON Schema.
    schema: Mapping[str, Any]
    #: For a number, the lowest and the highest.
    span: tuple[int, int] | None = None

    @property
    def or_none(self) -> bool:
        return None in self.listed

    def checked(self, name: str, value: object) -> object:
        """The plain value, for the option of this name. It may come as an enum's member."""
        if value is None and self.or_none:
            return None
        if self.span is not None:
            return check_number(name, value, *self.span, RulesError)
        given = as_int(name, value) if self.kind is int else check_type(name, value, self.kind)
        return check_choice(name, given, self.listed, RulesError)

    def read(self, name: str, text: str) -> object:
        """The value that a person wrote, in any language. It has yet to be `checked`."""
        word = as_name(text)
        for value in self.listed:
            if word in _words_for(value):
                return value
        if self.kind is str:
            return word
        if self.kind is int and (count := whole_number(text)) is not None:
            return count
        expected = "flag" if self.kind is bool else "number_or_none" if self.or_none else "number"
        raise RulesError(
            "bad_option_value", option=name, expected=expected, word=f'"{quote(text)}"'
        )


def as_name(text: str) -> str:
    """The name of an option, a choice or a preset, whatever its letter case and its hyphens."""
    return "_".join(text.lower().replace("-", " ").split())


def whole_number(text: str) -> int | None:
    """201 or 201.0. But 1.000 is not read as 1, because in Italy it is a thousand."""
    digits = re.fullmatch(r"([+-]?[0-9]{1,30})(?:\.(?!000$)0+)?", text.strip())
    return int(digits[1]) if digits else None


def _words_for(value: object) -> list[str]:
    lists = (words.phrases.get(f"option.{value}") for words in languages().values())
    return [word for listed in lists if listed for word in listed.split(", ")]


def flag(default: bool) -> Any:
    return _field(default, Option(bool, (False, True), {"type": "boolean"}))


def choice(default: str | int, choices: tuple[str | int, ...]) -> Any:
    return _field(default, Option(type(default), choices, {"enum": list(choices)}))


def number(
    default: int | None,
    usual: tuple[int, ...],
    *,
    low: int = 1,
    high: int = MAX_COUNT,
    or_none: bool = False,
) -> Any:
    """``or_none`` allows ``None``, which goes without saying if that is the default."""
    listed = tuple(dict.fromkeys((default, *[None] * or_none, *usual)))
    kind = ["integer", "null"] if None in listed else "integer"
    examples = sorted(listed, key=lambda value: (value is None, value))
    schema = {"type": kind, "minimum": low, "maximum": high, "examples": examples}
    return _field(default, Option(int, listed, schema, (low, high)))


def _field(default: object, option: Option) -> Any:
    return attrs.field(default=default, metadata={Option: option})
