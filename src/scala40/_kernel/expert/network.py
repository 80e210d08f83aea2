"""A small neural network in whole numbers, which gives the same answer on every machine."""

from __future__ import annotations

from typing import Final, final

#: A weight of one is ``1 << WEIGHT_BITS``, and a unit's output of one is ``1 << UNIT_BITS``.
WEIGHT_BITS: Final = 12
UNIT_BITS: Final = 10
#: The shares that `softmax` gives add up to this, less what rounding takes.
WHOLE: Final = 1 << 24

# Each unit's sum has five bytes, and starts half full so that it never borrows from the next.
_LANE: Final = 5
_HALF_FULL: Final = 1 << 8 * _LANE - 1


@final
class Layer:
    """Weighted sums of some inputs. ``rows`` has the biases, and then each input's weights.

    A row is kept as one long integer with a lane for each unit, so that one multiplication and
    one addition serve all the units, whether or not the kernel is compiled.
    """

    def __init__(self, rows: list[list[int]], *, is_first: bool) -> None:
        input_bits = 0 if is_first else UNIT_BITS  # The first layer is given plain counts.
        self.start: Final = _packed([(bias << input_bits) + _HALF_FULL for bias in rows[0]])
        self.rows: Final = [_packed(row) for row in rows[1:]]
        self._shift: Final = WEIGHT_BITS + input_bits - UNIT_BITS
        self._size: Final = len(rows[0]) * _LANE

    def outputs(self, inputs: list[int]) -> list[int]:
        """The units, for the units of the layer before. Those pass on nothing below zero."""
        sums = self.start
        for at, value in enumerate(inputs):
            if value > 0:
                sums += self.rows[at] * value
        return self.units(sums)

    def units(self, sums: int) -> list[int]:
        data, units = sums.to_bytes(self._size, "little"), []
        for at in range(0, self._size, _LANE):
            low = data[at] | data[at + 1] << 8 | data[at + 2] << 16
            units.append(
                (low | data[at + 3] << 24 | data[at + 4] << 32) - _HALF_FULL >> self._shift
            )
        return units


@final
class Weigher:
    """Layers of rectified units at work on one decision, whose choices differ in few counts."""

    def __init__(self, layers: list[Layer]) -> None:
        self._first: Final = layers[0]
        self._later: Final = layers[1:]
        self._counts = [0] * len(self._first.rows)
        self._sums = self._first.start

    def outputs(self, counts: list[int]) -> list[int]:
        rows = self._first.rows
        assert len(counts) == len(rows), "the weights were trained on other counts"
        for at, count in enumerate(counts):
            change = count - self._counts[at]
            if change:
                self._sums += rows[at] if change == 1 else rows[at] * change
        self._counts = counts
        units = self._first.units(self._sums)
        for layer in self._later:
            units = layer.outputs(units)
        return units


def softmax(outputs: list[int]) -> list[int]:
    """Shares of `WHOLE` in proportion to e to the power of each output."""
    top, total, powers = outputs[0], 0, []
    for output in outputs:
        top = max(top, output)
    for output in outputs:
        power = _FALLING[min(top - output, len(_FALLING) - 1)]
        powers.append(power)
        total += power
    return [power * WHOLE // total for power in powers]


def mean(values: list[int], shares: list[int]) -> int:
    """The mean of values below 2 ** 37, weighed by these shares."""
    total = whole = 0
    for at, share in enumerate(shares):
        total, whole = total + values[at] * share, whole + share
    return total // whole


def _packed(row: list[int]) -> int:
    packed = 0
    for weight in reversed(row):
        packed = (packed << 8 * _LANE) + weight
    return packed


def _falling() -> list[int]:
    """Powers of e, down from 2 ** 30 in the steps of a unit's output."""
    powers, steps = [1 << 30], 2 << UNIT_BITS
    for _ in range(12 << UNIT_BITS):
        powers.append(powers[-1] * (steps - 1) // (steps + 1))
    return powers


_FALLING: Final = _falling()
