"""The JSON Schema. schema.json has all of it but the options, which are those of `Rules`."""

import json
from importlib.resources import files
from typing import Any

from scala40._storage.writing import FORMAT_1_CHOICES, FORMAT_1_OPTIONS
from scala40._values.rules import CHOICES, OPTIONAL, OPTIONS, RANGES


def schema() -> dict[str, Any]:
    text = files("scala40._storage").joinpath("schema.json").read_bytes()
    whole: dict[str, Any] = json.loads(text)
    parts = whole["$defs"]
    parts["options"]["properties"] = {name: _option(name) for name in OPTIONS}
    parts["options"]["required"] = list(FORMAT_1_OPTIONS)
    parts["format_1"]["properties"] |= {
        **{name: {"enum": list(choices)} for name, choices in FORMAT_1_CHOICES.items()},
        **{name: False for name in OPTIONS if name not in FORMAT_1_OPTIONS},
    }
    return whole


def _option(name: str) -> dict[str, Any]:
    if name in CHOICES:
        return {"enum": list(CHOICES[name])}
    if name not in RANGES:
        return {"type": "boolean"}
    low, high = RANGES[name]
    kind = ["integer", "null"] if name in OPTIONAL else "integer"
    return {"type": kind, "minimum": low, "maximum": high}
