"""The facts of the kernel's refusals, as the details of an error."""

from typing import Any, Literal, TypeAlias

from scala40._kernel.verdict import Refusal
from scala40._values.cards import CARDS, from_codes, spell

End: TypeAlias = Literal["low", "high"]
#: The ends of a run, by the kernel's number for each.
ENDS: tuple[End | None, ...] = (None, "low", "high")


def details_of(refusal: Refusal) -> dict[str, Any]:
    return {name: _plain(name, fact) for name, fact in refusal.facts.items()}


def _plain(name: str, fact: Any) -> object:
    match name:
        case "card":
            return str(CARDS[fact])
        case "meld":
            return spell(from_codes(fact.order))
        case "end":
            return ENDS[fact]
    return fact
