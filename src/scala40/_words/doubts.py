"""Text that can be read in several ways, or in none."""

from collections.abc import Callable, Iterator
from typing import TypeAlias, TypeVar

_T = TypeVar("_T")
#: The kind of a doubt, and where it arose.
Doubt: TypeAlias = tuple[object, ...]
#: Settles a doubt in one of so many ways, which count from 0.
Choose: TypeAlias = Callable[[Doubt, int], int]


class UnreadableError(Exception):
    """Carries a code and details up to the room that has the library's errors."""

    #: Which of the code's sentences fits.
    topic: str | None = None

    def __init__(self, code: str, **details: object) -> None:
        self.code = code
        self.details = details


def readings(read: Callable[[Choose], _T]) -> Iterator[_T]:
    """What is read with the doubts settled in each way. With none, the first error is raised."""
    scripts: list[dict[Doubt, int]] = [{}]
    errors = []
    for script in scripts:

        def choose(doubt: Doubt, ways: int, script: dict[Doubt, int] = script) -> int:
            if doubt not in script:
                scripts.extend(script | {doubt: way} for way in range(1, ways))
            return script.setdefault(doubt, 0)

        try:
            yield read(choose)
        except UnreadableError as error:
            errors.append(error)
    if len(errors) == len(scripts):
        raise errors[0]
