"""A record's remarks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property

from scala40._values.chain import Chain
from scala40._values.errors import check_type
from scala40._words.players import printable


class Notes(Mapping[int, str]):
    """Each remark, under the number of entries before it. Unlike a dict, it is a value."""

    def __init__(self, remarks: Chain[tuple[int, str]]) -> None:
        self._remarks = remarks

    def plus(self, place: int, text: str) -> Notes:
        """With a remark at the last place so far, or at a later one. Blank lines are left out."""
        lines = (printable(line, len(line)) for line in check_type("text", text, str).splitlines())
        # Chat programs put direction marks at the ends of a line.
        text = "\n".join(filter(None, (line.strip(" \u200e\u200f") for line in lines)))
        remarks = self._remarks
        if text and remarks.length and remarks.last[0] == place:
            remarks, text = remarks.earlier, f"{remarks.last[1]}\n{text}"
        return Notes(remarks.plus((place, text))) if text else self

    def up_to(self, place: int) -> Notes:
        """Without the last remark, if it comes after this place."""
        remarks = self._remarks
        return Notes(remarks.earlier) if remarks.length and remarks.last[0] > place else self

    @cached_property
    def _by_place(self) -> dict[int, str]:
        return dict(self._remarks.items())

    def __getitem__(self, place: int) -> str:
        return self._by_place[place]

    def __iter__(self) -> Iterator[int]:
        return iter(self._by_place)

    def __len__(self) -> int:
        return self._remarks.length

    def __hash__(self) -> int:
        return hash(self._remarks)

    def __repr__(self) -> str:
        return repr(self._by_place)
