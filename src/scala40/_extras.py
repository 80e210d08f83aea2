"""Saying what to install."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def from_extra(*extras: str) -> Iterator[None]:
    """Imports in this block come with any one of these extras."""
    try:
        yield
    except ModuleNotFoundError as error:
        commands = " or ".join(f'pip install "scala40[{extra}]"' for extra in extras)
        raise ModuleNotFoundError(
            f"This part of scala40 needs {error.name}. Install it with: {commands}", name=error.name
        ) from error
