"""A list that never changes, and that grows at its end in a time which does not depend on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

_T = TypeVar("_T")


class Chain(Generic[_T]):
    """Some items. It holds the last one, and shares the others with the chain before it."""

    __slots__ = ("earlier", "last", "length")
    earlier: Chain[_T]
    last: _T

    def __init__(self) -> None:
        self.length = 0

    def plus(self, item: _T) -> Chain[_T]:
        longer: Chain[_T] = Chain()
        longer.earlier, longer.last, longer.length = self, item, self.length + 1
        return longer

    def cut(self, length: int) -> tuple[Chain[_T], tuple[_T, ...]]:
        """The chain of the first so many items, and the items that follow those."""
        chain, later = self, []
        while chain.length > length:
            later.append(chain.last)
            chain = chain.earlier
        return chain, tuple(reversed(later))

    def items(self) -> tuple[_T, ...]:
        return self.cut(0)[1]

    def __reversed__(self) -> Iterator[_T]:
        chain = self
        while chain.length:
            yield chain.last
            chain = chain.earlier

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Chain) and self.items() == other.items())

    def __hash__(self) -> int:
        return hash(self.items())

    def __reduce__(self) -> tuple[object, ...]:
        return chain_of, (self.items(),)  # Pickling link by link would recurse too deeply.


def chain_of(items: Iterable[_T]) -> Chain[_T]:
    chain: Chain[_T] = Chain()
    for item in items:
        chain = chain.plus(item)
    return chain
