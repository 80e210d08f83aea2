"""The pictures' labels, by language."""

from collections.abc import Sequence

from scala40 import Lang
from scala40._lang.english import pictures as english
from scala40._lang.italian import pictures as italian

LABELS: dict[Lang, dict[str, str]] = {"en": english.LABELS, "it": italian.LABELS}


def who_won(winners: Sequence[int], names: Sequence[str], lang: Lang) -> str:
    labels = LABELS[lang]
    *others, last = (names[seat] for seat in winners)
    if not others:
        return labels["winner"].format(last)
    return labels["winners"].format(", ".join(others) + labels["and"] + last)
