"""The melds on the table."""

from __future__ import annotations

from typing import Final, final

from scala40._kernel.rules.cards import THE_JOKER
from scala40._kernel.rules.melds import Meld
from scala40._kernel.rules.value import Value


@final
class Table(Value):
    def __init__(self, melds: tuple[Meld, ...]) -> None:
        fits = frees = places = 0
        for meld in melds:
            fits |= meld.fits
            frees |= meld.frees
            if meld.fits & THE_JOKER:
                places += 1
        self.melds: Final = melds
        #: The cards that fit some meld, and those that some joker on the table stands for.
        self.fits: Final = fits
        self.frees: Final = frees
        #: How many melds have room for a joker.
        self.joker_places: Final = places

    def arguments(self) -> tuple[object, ...]:
        return (self.melds,)

    def cards(self) -> bytes:
        return b"".join([meld.order for meld in self.melds])

    def plus(self, meld: Meld) -> Table:
        return Table((*self.melds, meld))

    def changed(self, target: int, meld: Meld) -> Table:
        melds = list(self.melds)
        melds[target] = meld
        return Table(tuple(melds))


EMPTY_TABLE: Final = Table(())
