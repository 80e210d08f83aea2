"""A view as plain text. Its lines need no fixed-width font, so a chat can show them."""

from collections.abc import Iterable, Iterator, Sequence

from scala40._match import captions
from scala40._match.captions import card_count, is_under_way
from scala40._match.state import Phase, Visible, round_of
from scala40._sheet.scoreboard import last_result
from scala40._values.cards import Card, card_or_none, from_hand
from scala40._values.errors import words_of
from scala40._words.language import Lang


def as_text(view: Visible, viewer: int | None, names: Sequence[str], lang: Lang) -> str:
    lines = [
        _heading(view, names, lang),
        *(_seat(view, seat, names[seat], lang) for seat in range(view.players)),
        *_middle(view, names, lang),
        *_hand(view, viewer, lang),
        *_duties(view, lang),
    ]
    return "\n".join(lines)


def _heading(view: Visible, names: Sequence[str], lang: Lang) -> str:
    sentences = [captions.when(view, lang), captions.status(view, names, lang)]
    if view.phase is Phase.ROUND_OVER:
        sentences.append(captions.said_of([view.to_move], "deal", names, lang))
    return ". ".join(sentences) + "."


def _seat(view: Visible, seat: int, name: str, lang: Lang) -> str:
    """With the cards that everybody knows it holds. After a round, that is all of them."""
    labels = words_of(lang).labels
    facts = [labels["points"].format(view.scoreboard.totals[seat])]
    facts += captions.facts_of(view, seat, lang)
    if is_under_way(view):
        label, shown = "known", from_hand(round_of(view).seen.known[seat])
    else:
        label, shown = "left", last_result(view.scoreboard).hands[seat]
    if shown:
        facts.append(labels[label].format(_spelled(shown, lang)))
    return f"{name}: {', '.join(facts)}"


def _middle(view: Visible, names: Sequence[str], lang: Lang) -> Iterator[str]:
    labels, pile = words_of(lang).labels, view.pile
    yield f"{labels['stock']}: {card_count(len(round_of(view).piles.stock), lang)}"
    top = [labels["top"].format(card.notation(lang)) for card in pile[-1:]]
    yield f"{labels['pile']}: {', '.join([card_count(len(pile), lang), *top])}"
    if view.set_aside:
        yield labels["set_aside"].format(view.set_aside)
    yield f"{labels['table']}:" if view.table else labels["no_melds"]
    for target, (meld, seat) in enumerate(zip(view.table, view.laid_by, strict=True)):
        yield f"  #{target} {meld.notation(lang)} ({names[seat]})"


def _hand(view: Visible, viewer: int | None, lang: Lang) -> Iterator[str]:
    labels, round = words_of(lang).labels, round_of(view)
    if viewer is None or not is_under_way(view) or not round.hands[viewer].size:
        return
    hand, drawn = from_hand(round.hands[viewer]), card_or_none(round.piles.drawn)
    note = f" ({labels['drawn']}: {drawn.notation(lang)})" if drawn and drawn in hand else ""
    yield labels["hand"].format(_spelled(hand, lang)) + note


def _duties(view: Visible, lang: Lang) -> Iterator[str]:
    """How far the seat to move has come with what it must do before the discard (T5)."""
    labels, turn = words_of(lang).labels, view.turn
    if turn.taken is not None:
        yield labels["taken_card"].format(turn.taken.notation(lang))
    if round_of(view).turn.must_open():
        yield labels["opening"].format(laid=turn.points_laid, needed=view.rules.opening_points)
    if turn.jokers_owed:
        yield labels["jokers_owed"].format(turn.jokers_owed)


def _spelled(cards: Iterable[Card], lang: Lang) -> str:
    return " ".join(card.notation(lang) for card in cards)
