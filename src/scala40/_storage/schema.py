"""The JSON Schema. schema.json has all of it but the options, which are those of `Rules`."""

import json
from copy import deepcopy
from importlib.resources import files
from typing import Any

from scala40._storage.writing import FORMAT_1_CHOICES, FORMAT_1_OPTIONS
from scala40._values.rules import OPTIONS


def schema() -> dict[str, Any]:
    text = files("scala40._storage").joinpath("schema.json").read_bytes()
    whole: dict[str, Any] = json.loads(text)
    parts = whole["$defs"]
    parts["options"]["properties"] = {n: deepcopy(o.schema) for n, o in OPTIONS.items()}
    parts["options"]["required"] = list(FORMAT_1_OPTIONS)
    parts["format_1"]["properties"] |= {
        **{name: {"enum": list(choices)} for name, choices in FORMAT_1_CHOICES.items()},
        **{name: False for name in OPTIONS if name not in FORMAT_1_OPTIONS},
    }
    return whole
