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

    def __init__(self, rows: list[list[int]], input_bits: int) -> None:
        self.start: Final = _packed([(bias << input_bits) + _HALF_FULL for bias in rows[0]])
        self.rows: Final = [_packed(row) for row in rows[1:]]
        self._shift: Final = WEIGHT_BITS + input_bits - UNIT_BITS
        self._size: Final = len(rows[0]) * _LANE

    def after(self, inputs: list[int]) -> list[int]:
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
class Network:
    """Layers of rectified units, whose inputs are counts."""

    def __init__(self, layers: list[list[list[int]]]) -> None:
        self.first: Final = Layer(layers[0], 0)
        self.later: Final = [Layer(rows, UNIT_BITS) for rows in layers[1:]]


@final
class Weigher:
    """A network at work on one decision, whose choices differ in only a few counts."""

    def __init__(self, network: Network) -> None:
        self._network: Final = network
        self._counts = [0] * len(network.first.rows)
        self._sums = network.first.start

    def outputs(self, counts: list[int]) -> list[int]:
        first = self._network.first
        for at, count in enumerate(counts):
            change = count - self._counts[at]
            if change:
                self._sums += first.rows[at] if change == 1 else first.rows[at] * change
        self._counts = counts
        units = first.units(self._sums)
        for layer in self._network.later:
            units = layer.after(units)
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
