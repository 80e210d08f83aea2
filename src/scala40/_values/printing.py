"""How values show themselves in formats, to pretty-printers and to clients."""

from typing import Any


class Printed:
    """Pads like its text, and has Hypothesis print its ``repr`` rather than its fields."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(repr(self))


class Report:
    """A value that `to_dict` writes for clients, under its class's name, and nothing reads back."""

    __slots__ = ()
