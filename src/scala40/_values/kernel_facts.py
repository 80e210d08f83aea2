"""The facts of the kernel's refusals, as the details of an error."""

from typing import Any, Literal, TypeAlias

from scala40._kernel.rules.cards import NO_CARD
from scala40._kernel.rules.melds import Meld
from scala40._kernel.rules.verdict import Refusal
from scala40._values.cards import CARDS
from scala40._words import languages
from scala40._words.language import Words

End: TypeAlias = Literal["low", "high"]
#: The ends of a run, by the kernel's number for each.
ENDS: tuple[End | None, ...] = (None, "low", "high")


def details_of(refusal: Refusal) -> dict[str, Any]:
    return {name: _plain(name, fact) for name, fact in refusal.facts.items()}


def spell_meld(meld: Meld, words: Words) -> str:
    """A named joker is last in its set, so its name ends the text."""
    cards = " ".join(map(words.card_notation, meld.order))
    return cards if meld.name == NO_CARD else f"{cards}={words.card_notation(meld.name)}"


def _plain(name: str, fact: Any) -> object:
    match name:
        case "card":
            return str(CARDS[fact])
        case "meld":
            return spell_meld(fact, languages()["en"])
        case "end":
            return ENDS[fact]
    return fact
