"""The one kind of cache that the library uses."""

from collections.abc import Callable
from typing import TypeVar

_K = TypeVar("_K")
_V = TypeVar("_V")


class Memo(dict[_K, _V]):
    """A table that is filled on demand and emptied when it is full.

    A hit is a plain dict look-up, which is quicker and smaller than `functools.lru_cache`.
    Threads may share one: the worst that a race does is to compute a value twice.
    """

    __slots__ = ("_capacity", "_compute")

    def __init__(self, compute: Callable[[_K], _V], capacity: int) -> None:
        self._compute = compute
        self._capacity = capacity

    def __missing__(self, key: _K) -> _V:
        value = self._compute(key)
        if len(self) >= self._capacity:
            self.clear()
        self[key] = value
        return value
