"""Pictures of cards, melds, a view, a scoreboard and a review, as SVG text.

A picture needs no other file, script or symbol font, has no ids, and reads the same on light
and dark pages, so any number can be put into one HTML page.
"""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import chain, islice
from typing import Any

from scala40 import Card, Game, Lang, Meld, Scoreboard, View
from scala40._values.cards import as_cards
from scala40._values.errors import as_names, check_type, words_of, wrong_type
from scala40._values.lists import at_most
from scala40.coach import Judgement, Summary
from scala40.svg import _cards, _graph, _sheet, _table
from scala40.svg._drawing import Drawing

__all__ = ["render"]


class _Picture(str):
    """Text that a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def render(
    value: Card
    | str
    | Iterable[Card | str]
    | Meld
    | Iterable[Meld | str]
    | View
    | Game
    | Scoreboard
    | Summary
    | Iterable[Judgement],
    lang: Lang = "en",
    *,
    names: Sequence[str] | None = None,
    highlight: Iterable[Card | str] | Card | str = (),
    open_hands: bool = False,
) -> str:
    """Draw a card, some cards, a meld, some melds, a `View`, a `Scoreboard` or a review.

    The ``value`` becomes SVG text, which a notebook shows as a picture. Cards stay in the order
    given. ``lang`` is the language of the labels and of the title that a screen reader speaks;
    cards given as text are always English. ``names`` are shown as plain text.

    A review is what `scala40.coach.review` or `scala40.coach.summarize` gives. It is drawn as a
    graph of the chance of winning after each decision, with the inaccuracies, mistakes and blunders
    marked. A summary's graph runs on to the end of the match.

    ``highlight`` has cards to light up, wherever they are drawn face up. A `Game` holds every
    hand, so it raises `TypeError` unless you ask to see them all with ``open_hands=True``.

    >>> from scala40 import Meld
    >>> from scala40.svg import render
    >>> picture = render(Meld.parse("7H JK 9H"))
    >>> picture.startswith("<svg") and picture.endswith("</svg>")
    True
    """
    words_of(lang)
    lit = frozenset(as_cards(highlight, "highlight"))
    if not check_type("open_hands", open_hands, bool) and isinstance(value, Game):
        raise TypeError(
            "a Game holds every hand, so it is not drawn: pass a view, such as game.view(0), "
            "or game.view(None) for a spectator's, or show them all with open_hands=True"
        )
    if isinstance(value, Game | View):
        view, hands = (value.view(None), value.hands) if isinstance(value, Game) else (value, None)
        drawing = _table.draw_view(view, hands, lit, as_names(names, view.players, lang), lang)
    elif isinstance(value, Scoreboard):
        drawing = _sheet.draw_sheet(value, as_names(names, value.players, lang), lang)
    elif isinstance(value, Summary):
        drawing = _graph.draw_review(value.judgements, lang, value)
    elif isinstance(value, Meld):
        drawing = _cards.draw_melds([value], lit, lang)
    elif isinstance(value, Card | str):
        drawing = _cards.draw_cards(as_cards(value), lit, lang)
    elif isinstance(value, Iterable):
        drawing = _draw_several(value, lit, lang)
    else:
        raise wrong_type("value", "cards, melds, a View, a Scoreboard or a review", value)
    return _Picture(drawing.document(lang))


def _draw_several(
    values: Iterable[Card | str | Meld | Judgement], lit: Set[Card], lang: Lang
) -> Drawing:
    first = list(islice(values, 1))
    items: Iterable[Any] = chain(first, values) if isinstance(values, Iterator) else values
    if not any(isinstance(item, Judgement) for item in first):
        return _cards.draw_several(items, lit, lang)
    review = [
        check_type("every item of a review", j, Judgement) for j in at_most("value", iter(items))
    ]
    return _graph.draw_review(review, lang)
