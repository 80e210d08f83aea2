"""A view: the seats, the stock and the pile, the melds, and the hand."""

from collections.abc import Sequence, Set

from scala40 import Card, Lang, View
from scala40._match import captions
from scala40._match.captions import card_count, facts_of, is_under_way
from scala40._sheet.scoreboard import last_result
from scala40._values.errors import words_of
from scala40.svg import _cards as cards
from scala40.svg._drawing import GOLD, PAGE, Drawing, box, clipped, flow, placed, text

_FELT, _DARK_FELT, _RIM, _WHITE, _PALE = "#1b6141", "#134a31", "#4d8a6c", "#ffffff", "#cfe6d9"
_MARGIN, _GAP = 10, 6
_ROOM = PAGE - 2 * _MARGIN
_SEAT_HEIGHT, _SEAT_TEXT, _SEAT_SCALE = 54, 212, 0.53
_PILES_WIDTH, _MELD_SCALE, _MELD_ROW = 132, 0.85, 114
_HAND_STEP, _LIFT = 40, 10

Hands = Sequence[Sequence[Card]]


def draw_view(
    view: View, hands: Hands | None, lit: Set[Card], names: Sequence[str], lang: Lang
) -> Drawing:
    """``hands`` are drawn face up. Without them, so are the cards that everybody has seen."""
    # One long name must not push the verb out of the heading.
    short = names if view.is_over else [clipped(name, 190, 16) for name in names]
    when, status = captions.when(view, lang), captions.status(view, short, lang)
    parts = [
        text(PAGE / 2, 24, when, 14, _PALE, anchor="middle"),
        text(PAGE / 2, 44, clipped(status, _ROOM, 16), 16, GOLD, anchor="middle", bold=True),
    ]
    y = 56.0
    seen = view.known if is_under_way(view) else last_result(view.scoreboard).hands
    seats = _seats(view, hands or seen, lit, names, lang)
    for part, height in seats, _middle(view, lit, names, lang), _hand(view, lit, lang):
        if part:
            parts.append(placed(part, _MARGIN, y))
            y += height + _MARGIN
    felt = box(1, 1, PAGE - 2, y - 2, _FELT, radius=16, edge=_RIM, edge_width=2)
    title = ". ".join([when, status, *_in_words(view, hands, names, lang)]) + "."
    return Drawing(PAGE, y, title, felt + "".join(parts))


def _seats(
    view: View, hands: Hands, lit: Set[Card], names: Sequence[str], lang: Lang
) -> tuple[str, float]:
    row = _SEAT_HEIGHT + _GAP
    boxes = (_seat(view, seat, hands[seat], lit, name, lang) for seat, name in enumerate(names))
    return "".join(placed(part, 0, row * seat) for seat, part in enumerate(boxes)), row * len(names)


def _seat(
    view: View, seat: int, shown: Sequence[Card], lit: Set[Card], name: str, lang: Lang
) -> str:
    is_marked = seat == view.to_move if is_under_way(view) else seat in view.winners
    hidden = view.hand_sizes[seat] - len(shown)
    hand = "".join(placed(cards.back(), at * cards.STEP, 0) for at in range(hidden))
    hand += placed(cards.fan(shown, lit), hidden * cards.STEP, 0)
    total = words_of(lang).labels["points"].format(view.scoreboard.totals[seat])
    name = clipped(name, _SEAT_TEXT - 32 - 8 * len(total), 15)
    scale = min(_SEAT_SCALE, (_ROOM - _SEAT_TEXT - 10) / cards.fan_width(view.hand_sizes[seat]))
    edge = GOLD if is_marked else ""
    return (
        box(0, 0, _ROOM, _SEAT_HEIGHT, _DARK_FELT, radius=10, edge=edge, edge_width=2)
        + text(8, 23, name, 15, _WHITE, bold=True)
        + text(_SEAT_TEXT - 6, 23, total, 14, _WHITE, anchor="end")
        + text(8, 42, ", ".join(facts_of(view, seat, lang)), 13, _PALE)
        + placed(hand, _SEAT_TEXT + 4, (_SEAT_HEIGHT - cards.HEIGHT * scale) / 2, scale)
    )


def _middle(view: View, lit: Set[Card], names: Sequence[str], lang: Lang) -> tuple[str, float]:
    """The stock and the pile, and after them the melds, in as many rows as they need."""
    parts = [_piles(view, lit, lang)]
    if not view.table:
        middle = (_PILES_WIDTH + _ROOM) / 2
        parts.append(
            text(middle, 60, words_of(lang).labels["no_melds"], 14, _PALE, anchor="middle")
        )
    widths = [cards.fan_width(len(meld.cards)) * _MELD_SCALE for meld in view.table]
    _, *places = flow([_PILES_WIDTH, *widths], _ROOM, 14)
    y = 0
    for target, (x, row) in enumerate(places):
        y = row * _MELD_ROW
        indent = 6 + 9 * len(str(target))
        owner = clipped(names[view.laid_by[target]], widths[target] - indent, 13)
        parts.append(text(x + 1, y + 12, target, 15, GOLD, bold=True))
        parts.append(text(x + indent, y + 12, owner, 13, _PALE))
        parts.append(placed(cards.meld_fan(view.table[target], lit), x, y + 19, _MELD_SCALE))
    return "".join(parts), max(_MELD_ROW, y + 19 + cards.HEIGHT * _MELD_SCALE)


def _piles(view: View, lit: Set[Card], lang: Lang) -> str:
    top = cards.face(view.pile[-1], lit) if view.pile else cards.gap()
    parts = []
    for x, name, card, count in (
        (4, "stock", cards.back(), view.stock_size),
        (70, "pile", top, len(view.pile)),
    ):
        middle = x + cards.WIDTH * _MELD_SCALE / 2
        parts.append(
            text(middle, 12, words_of(lang).labels[name], 13, _WHITE, anchor="middle", bold=True)
        )
        parts.append(placed(card, x, 19, _MELD_SCALE))
        parts.append(text(middle, 105, card_count(count, lang), 13, _PALE, anchor="middle"))
    return "".join(parts)


def _hand(view: View, lit: Set[Card], lang: Lang) -> tuple[str, float]:
    """The viewer's cards, with the one that came in this turn lifted."""
    hand = view.hand
    if not hand:
        return "", 0
    taken = view.turn.taken if view.seat == view.to_move else None
    new = view.drawn or taken
    lifted = hand.index(new) if new in hand else None
    last = len(hand) - 1
    step = min(_HAND_STEP, (_ROOM - cards.WIDTH) // max(last, 1))
    left = (_ROOM - cards.WIDTH - step * last) / 2
    body = "".join(
        placed(cards.face(card, lit, at < last), left + at * step, 14 + _LIFT * (at != lifted))
        for at, card in enumerate(hand)
    )
    if lifted is not None:
        # The label is wider than its card, and must stay on the felt.
        x = min(max(left + lifted * step + cards.WIDTH / 2, 48), _ROOM - 48)
        body += text(
            x, 8, words_of(lang).labels["taken" if taken else "drawn"], 13, GOLD, anchor="middle"
        )
    return body, 14 + _LIFT + cards.HEIGHT


def _in_words(view: View, hands: Hands | None, names: Sequence[str], lang: Lang) -> list[str]:
    """What a screen reader says of the table."""
    labels = words_of(lang).labels
    sentences = [
        f"{name}: {labels['points'].format(total)}, {', '.join(facts_of(view, seat, lang))}"
        for seat, (name, total) in enumerate(zip(names, view.scoreboard.totals, strict=True))
    ]
    for seat, hand in enumerate(hands or ()):
        sentences[seat] += f": {cards.in_words(hand, lang)}"
    melds = "; ".join(f"{target}, {meld.describe(lang)}" for target, meld in enumerate(view.table))
    sentences.append(f"{labels['stock']}: {card_count(view.stock_size, lang)}")
    sentences.append(f"{labels['pile']}: {cards.in_words(view.pile[-1:], lang)}")
    sentences.append(f"{labels['table']}: {melds}" if melds else labels["no_melds"])
    if view.seat is not None:
        sentences.append(labels["hand"].format(cards.in_words(view.hand, lang)))
    return sentences
