"""The cards that a seat cannot place."""

from collections import Counter
from collections.abc import Iterator, Mapping

from scala40._kernel.rules import counting
from scala40._kernel.rules.round import NOBODY, PLAYING
from scala40._match.state import Visible, round_of
from scala40._sheet.scoreboard import last_result
from scala40._values.cards import CARDS, Card, as_card, code_of, to_codes
from scala40._values.errors import NotationError


class Copies(Mapping[Card, int]):
    """A number for each card, in their sorted order. Unlike a dict, it is a value."""

    __slots__ = ("_copies",)

    def __init__(self, copies: bytes) -> None:
        self._copies = copies

    def __getitem__(self, card: Card | str) -> int:
        try:
            return self._copies[code_of(as_card(card))]
        except (NotationError, TypeError):
            raise KeyError(card) from None

    def __iter__(self) -> Iterator[Card]:
        return iter(CARDS)

    def __len__(self) -> int:
        return len(CARDS)

    def __hash__(self) -> int:
        return hash(self._copies)

    def __reduce__(self) -> tuple[object, ...]:
        return Copies, (self._copies,)

    def __repr__(self) -> str:
        return repr({str(card): copies for card, copies in self.items()})


def unseen_by(view: Visible, seat: int | None) -> Copies:
    round = round_of(view)
    copies = bytearray(counting.unseen(round, NOBODY if seat is None else seat))
    if round.phase > PLAYING:
        # The kernel does not know that the score sheet has now shown every hand.
        for other, shown in enumerate(last_result(view.scoreboard).hands):
            placed = round.hands[other] if other == seat else round.seen.known[other]
            for code in (Counter(to_codes(shown)) - Counter(placed.listed())).elements():
                copies[code] -= 1
    return Copies(bytes(copies))
