"""The form for the house rules. Its options and their sentences all come from the library."""

from functools import cache
from typing import Any

import attrs

from scala40 import Game, Lang, Rules, RulesError, json_schema

from .protocol import Json, RefusedError

PRESETS = {name: attrs.asdict(Rules.preset(name)) for name in ("standard", "traditional", "club")}


@cache
def form(lang: Lang) -> Json:
    """The presets, and for each option its choices: a value, with its sentence if it has one."""
    schemas = json_schema()["$defs"]["options"]["properties"]
    options = {name: _choices(name, _values(schemas[name]), lang) for name in schemas}
    return {"presets": PRESETS, "options": options}


def new_game(players: int, options: Any, lang: Lang) -> Game:
    """A game under the rules of a form that was filled in."""
    try:
        game = Game.new(players, Rules(**options))
    except TypeError:
        raise RefusedError("bad_message") from None
    except RulesError as error:
        # The page marks the options that the refusal names, as "limit" or as "reentry=False".
        words = {str(detail).partition("=")[0] for detail in error.details.values()}
        named = [name for name in PRESETS["standard"] if name in words]
        raise RefusedError(error.code, message=error.message(lang), options=named) from None
    if game.rules.reentry and game.rules.pairs:
        raise RefusedError("reentry_for_pairs", options=["pairs", "reentry"])
    if game.rules.reentry and len(game.scoreboard.sides) == 2:
        raise RefusedError("reentry_for_two", options=["reentry"])
    return game


def _values(schema: Json) -> list[Any]:
    """A choice lists its values, and a number has examples. What has neither is a flag."""
    return list(schema.get("enum") or schema.get("examples") or (False, True))


def _choices(name: str, values: list[Any], lang: Lang) -> list[Json]:
    """A value's sentence is what `describe` says of it, and not of every other value too."""
    needed = _needed_by(name, values)
    told = [Rules(**needed, **{name: value}).describe(lang).splitlines() for value in values]
    common = set(told[0]).intersection(*told)
    return [
        {"value": value, "sentence": " ".join(line for line in lines if line not in common)}
        for value, lines in zip(values, told, strict=True)
    ]


def _needed_by(name: str, values: list[Any]) -> Json:
    """The option that must be switched on before this one can be chosen, if there is one."""
    try:
        for value in values:
            Rules(**{name: value})
    except RulesError as error:
        return {error.details["needs"]: True}
    return {}
