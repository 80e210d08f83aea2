"""The base class of the events. It stands apart so that `Game` can name it without loading them."""

from collections.abc import Sequence

from scala40._words.language import Lang


class Event:
    """Something that everybody at the table saw happen. It holds no hidden card.

    Get events from `Game.events_of`. More kinds may come, so give a ``match`` a default branch.

    If you make an event yourself, a seat that no table has raises `PositionError`, an unreadable
    card raises `NotationError`, and cards that do not form a meld raise `MeldError`.
    """

    __slots__ = ()
    __match_args__: tuple[str, ...] = ()

    def describe(self, lang: Lang = "en", *, names: Sequence[str] | None = None) -> str:
        """What happened, as plain text in the past tense.

        ``lang`` is the language, and ``names`` has a name for each seat. Without names, seat 0 is
        "player 1". An unknown language raises `NotationError`, and too few names `PositionError`.
        """
        from scala40._match.events.narration import narrated

        facts = {name: getattr(self, name) for name in self.__match_args__}
        return narrated(type(self).__name__, facts, lang, names)
