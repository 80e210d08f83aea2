"""How values show themselves to pretty-printers."""

from typing import Any


class Printed:
    """Makes Hypothesis and IPython use the class's ``repr``, and not list its private fields."""

    __slots__ = ()

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(repr(self))
