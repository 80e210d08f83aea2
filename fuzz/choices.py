"""A fuzzer's bytes, used as choices."""

from collections.abc import Sequence
from typing import TypeVar

import atheris

_T = TypeVar("_T")


class Choices:
    """Stands in for `random.Random`, with the fuzzer's bytes deciding."""

    def __init__(self, data: bytes) -> None:
        self.bytes = atheris.FuzzedDataProvider(data)

    def randrange(self, stop: int) -> int:
        return self.bytes.ConsumeIntInRange(0, stop - 1)

    def choice(self, options: Sequence[_T]) -> _T:
        return options[self.randrange(len(options))]

    def spliced(self, text: bytes) -> bytes:
        at, cut = self.randrange(len(text)), self.randrange(8)
        return text[:at] + self.bytes.ConsumeBytes(self.randrange(40)) + text[at + cut :]
