"""What the expert has learned, and the file that holds it."""

import struct
from functools import cache, cached_property
from importlib.resources import files
from itertools import islice

from scala40.bots._outcomes import outputs_for
from scala40.bots._questions import WEIGHT_BITS, Layer

Matrix = list[list[int]]


class Weights:
    """The network's layers and, last, one row with the factors of `_match.terms`.

    The data is 32-bit little-endian numbers: for each matrix its height, its width and its rows.
    """

    def __init__(self, data: bytes) -> None:
        numbers, matrices = iter(struct.unpack(f"<{len(data) // 4}i", data)), []
        for height in numbers:
            width = next(numbers)
            matrices.append([list(islice(numbers, width)) for _ in range(height)])
        *self.matrices, (self._factors,) = matrices
        self._last: dict[int, Layer] = {}

    @cached_property
    def factors(self) -> tuple[float, ...]:
        return tuple(factor / (1 << WEIGHT_BITS) for factor in self._factors)

    def network(self, sides: int) -> list[Layer]:
        """With the outputs for so many sides, and no more."""
        if sides not in self._last:
            rows = [row[: outputs_for(sides)] for row in self.matrices[-1]]
            self._last[sides] = Layer(rows, is_first=False)
        return [*self._hidden, self._last[sides]]

    @cached_property
    def _hidden(self) -> list[Layer]:
        return [Layer(rows, is_first=not at) for at, rows in enumerate(self.matrices[:-1])]


def packed(matrices: list[Matrix]) -> bytes:
    """The data for `Weights`."""
    numbers = []
    for rows in matrices:
        numbers += [len(rows), len(rows[0]), *(number for row in rows for number in row)]
    return struct.pack(f"<{len(numbers)}i", *numbers)


@cache
def shipped() -> Weights:
    return Weights(files("scala40.bots").joinpath("weights.bin").read_bytes())
