"""What all events share. It stands apart so that `Game` can name it without loading the kinds."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from scala40._sheet.scoring import RoundResult
from scala40._values.cards import code_of
from scala40._values.errors import as_names, names_up_to, words_of
from scala40._words.language import Lang, Words
from scala40._words.players import Players


class Event:
    """Something that everybody at the table saw happen. It holds no hidden card.

    Get events from `Game.events_of` or `Record.events_since`. More kinds may come, so give a
    ``match`` a default branch.

    If you make an event yourself, a seat that no table has raises `PositionError`, an unreadable
    card raises `NotationError`, and cards that do not form a meld raise `MeldError`.
    """

    __slots__ = ()
    __match_args__: tuple[str, ...] = ()

    def describe(self, lang: Lang = "en", *, names: Sequence[str] | None = None) -> str:
        """What happened, as plain text in the past tense."""
        facts = {name: getattr(self, name) for name in self.__match_args__}
        words, names = words_of(lang), _checked(names, facts, lang)
        if "result" in facts:
            return " ".join(_round_ended(facts["result"], names, words))
        if "winners" in facts:
            return _said_of(facts["winners"], "won", names, words)
        kind, told = type(self).__name__, dict(facts)
        for name, fact in facts.items():
            match name:
                case "seat" | "dealer":
                    told[name] = Players([fact], names, words)
                case "turned" if fact is None:
                    kind += ".nothing_turned"
                case "card" | "turned":
                    told[name] = words.the_card(code_of(fact))
                case "meld":
                    told.update(meld=fact.describe(lang), cards=fact.notation(lang))
        return words.events[kind].format_map(told)


def _checked(names: Sequence[str] | None, facts: Mapping[str, Any], lang: Lang) -> list[str]:
    """Most events do not know how many seats there are."""
    if "result" in facts:
        return as_names(names, len(facts["result"].points), lang)
    if "hand_sizes" in facts:
        return as_names(names, len(facts["hand_sizes"]), lang)
    return names_up_to(names, facts.get("winners") or [facts.get("seat", 0)], lang)


def _round_ended(result: RoundResult, names: Sequence[str], words: Words) -> Iterator[str]:
    sentences = words.events
    if result.closer is None:
        yield sentences[str(result.void)]
        return
    yield _said_of([result.closer], "closed_in_hand" if result.in_hand else "closed", names, words)
    # Those who paid the same share a sentence, so that partners do not seem to pay twice.
    for paid in dict.fromkeys(filter(None, result.points)):
        payers = [seat for seat, points in enumerate(result.points) if points == paid]
        points = sentences["point" if paid == 1 else "points"].format(paid)
        yield _said_of(payers, "paid", names, words, points=points)
    for key, seats in ("went_out", result.went_out), ("came_back", result.came_back):
        if seats:
            yield _said_of(seats, key, names, words)


def _said_of(
    seats: Sequence[int], key: str, names: Sequence[str], words: Words, **more: str
) -> str:
    template = words.events[key if len(seats) == 1 else f"{key}.many"]
    return template.format(players=Players(seats, names, words), **more)
