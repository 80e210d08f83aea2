"""What every part of the server says to a browser: plain data, or a refusal."""

from collections.abc import Iterable
from typing import Any

Json = dict[str, Any]


class RefusedError(Exception):
    """A request that the table turns down, with a code that the page has words for."""

    def __init__(self, code: str, **facts: object) -> None:
        super().__init__(code)
        self.reply = {"type": "error", "code": code, **facts}


def texts(values: Iterable[object]) -> list[str]:
    """Cards or moves in the library's English notation, which the page reads."""
    return [str(value) for value in values]
