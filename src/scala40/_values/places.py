"""Where a fault lies in saved data, a text or a spreadsheet."""

from collections.abc import Iterator
from contextlib import contextmanager

import attrs

from scala40._values.errors import FormatError, Scala40Error, reissued


@attrs.define
class Place:
    #: The keys that lead here, or the name of a cell.
    path: str
    #: In a text, the number of the line.
    line: int | None = None

    def error(self, code: str, /, **details: object) -> FormatError:
        line = {} if self.line is None else {"line": self.line}
        return FormatError(code, **details | line | {"path": self.path})

    def blame(self, error: Scala40Error) -> FormatError:
        """Another room's error, as a fault of this place."""
        return reissued(error, self.error(error.code, **error.details))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Make whatever is refused inside a fault of this place."""
        try:
            yield
        except Scala40Error as error:
            raise self.blame(error) from None

    def agrees(self, other: "Place | str", condition: object) -> None:
        """Refuse this value unless the condition, which relates it to another, holds."""
        if not condition:
            raise self.error("inconsistent", other=other if isinstance(other, str) else other.path)
