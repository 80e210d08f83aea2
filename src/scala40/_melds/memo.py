"""The library's caches. Each is bounded.

Threads may share one: the worst that a race does is to compute a value twice.
"""

from collections.abc import Callable
from typing import TypeVar

_K = TypeVar("_K")
_V = TypeVar("_V")


class Cache(dict[_K, _V]):
    """A table that is emptied when it is full."""

    __slots__ = ("_capacity",)

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity

    def make_room(self) -> None:
        if len(self) >= self._capacity:
            self.clear()


class Memo(Cache[_K, _V]):
    """A cache that fills itself on demand.

    A hit is a plain dict look-up, which is quicker and smaller than `functools.lru_cache`.
    """

    __slots__ = ("_compute", "_load")

    def __init__(self, compute: Callable[[_K], _V], capacity: int) -> None:
        super().__init__(capacity)
        self._compute = compute
        self._load = 0

    def __missing__(self, key: _K) -> _V:
        value = self._compute(key)
        # A long list of melds counts as the several entries that it weighs as much as.
        self._load += 1 + len(value) // 16 if isinstance(value, (tuple, list)) else 1
        if self._load > self._capacity:
            self.clear()
        self[key] = value
        return value

    def clear(self) -> None:
        super().clear()
        self._load = 0
