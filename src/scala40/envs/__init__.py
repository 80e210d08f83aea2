"""Scala 40 for game-AI research.

Import the part that you need: `scala40.envs.pettingzoo` (extra ``pettingzoo``),
`scala40.envs.openspiel` (extra ``openspiel``), or `scala40.envs.encoding`, which they share
and which comes with either. This package itself needs neither.
"""

from importlib import import_module as _import_module
from types import ModuleType as _ModuleType


def __getattr__(name: str) -> _ModuleType:
    """``scala40.envs.pettingzoo`` works without an import of its own."""
    if name in ("encoding", "openspiel", "pettingzoo"):
        return _import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
