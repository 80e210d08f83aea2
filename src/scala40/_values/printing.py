"""How values show themselves in formats and to pretty-printers."""

from typing import Any


class Printed:
    """Pads like its text, and has Hypothesis print its ``repr`` rather than its fields."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(repr(self))
