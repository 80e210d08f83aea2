"""A view: the seats, the stock and the pile, the melds, and the hand."""

from collections.abc import Sequence

from scala40 import Lang, View
from scala40._game import captions
from scala40._game.captions import LABELS, card_count, facts_of, is_under_way
from scala40.svg import _cards as cards
from scala40.svg._drawing import GOLD, Drawing, box, clipped, flow, placed, text

_FELT, _DARK_FELT, _RIM, _WHITE, _PALE = "#1b6141", "#134a31", "#4d8a6c", "#ffffff", "#cfe6d9"
_WIDTH, _MARGIN, _GAP = 780, 20, 10
_ROOM = _WIDTH - 2 * _MARGIN
_SEAT_WIDTH, _SEAT_HEIGHT = 240, 98
_MELDS_LEFT, _MELD_SCALE, _MELD_ROW = 170, 0.85, 104
_HAND_SCALE, _HAND_STEP, _LIFT = 1.2, 40, 10


def draw_view(view: View, names: Sequence[str], lang: Lang) -> Drawing:
    # One long name must not push the verb out of the heading.
    short = names if view.is_over else [clipped(name, 300, 16) for name in names]
    when, status = captions.when(view, lang), captions.status(view, short, lang)
    parts = [
        text(_MARGIN, 32, when, 15, _PALE),
        text(_WIDTH - _MARGIN, 32, clipped(status, 500, 16), 16, GOLD, anchor="end", bold=True),
    ]
    y = 46.0
    for part, height in _seats(view, names, lang), _middle(view, names, lang), _hand(view, lang):
        if part:
            parts.append(placed(part, _MARGIN, y))
            y += height + _MARGIN
    felt = box(1, 1, _WIDTH - 2, y - 2, _FELT, radius=16, edge=_RIM, edge_width=2)
    title = ". ".join([when, status, *_in_words(view, names, lang)]) + "."
    return Drawing(_WIDTH, y, title, felt + "".join(parts))


def _seats(view: View, names: Sequence[str], lang: Lang) -> tuple[str, float]:
    columns = 2 if view.players in (2, 4) else 3
    left = (_ROOM + _GAP - columns * (_SEAT_WIDTH + _GAP)) / 2
    parts, y = [], 0
    for seat, name in enumerate(names):
        row, column = divmod(seat, columns)
        y = row * (_SEAT_HEIGHT + _GAP)
        parts.append(placed(_seat(view, seat, name, lang), left + column * (_SEAT_WIDTH + _GAP), y))
    return "".join(parts), y + _SEAT_HEIGHT


def _seat(view: View, seat: int, name: str, lang: Lang) -> str:
    """A seat's box. Face up are the cards that everybody knows it holds."""
    lit = seat == view.to_move if is_under_way(view) else seat in view.winners
    shown = view.known[seat] if is_under_way(view) else view.scoreboard.results[-1].hands[seat]
    hidden = view.hand_sizes[seat] - len(shown)
    hand = "".join(placed(cards.back(), at * cards.STEP, 0) for at in range(hidden))
    hand += placed(cards.fan(shown), hidden * cards.STEP, 0)
    total = LABELS[lang]["points"].format(view.scoreboard.totals[seat])
    name = clipped(name, _SEAT_WIDTH - 32 - 8 * len(total), 15)
    edge = GOLD if lit else ""
    return (
        box(0, 0, _SEAT_WIDTH, _SEAT_HEIGHT, _DARK_FELT, radius=10, edge=edge, edge_width=2)
        + text(12, 22, name, 15, _WHITE, bold=True)
        + text(_SEAT_WIDTH - 12, 22, total, 14, _WHITE, anchor="end")
        + text(12, 39, " · ".join(facts_of(view, seat, lang)), 12, _PALE)
        + placed(hand, 12, 46, 0.53)
    )


def _middle(view: View, names: Sequence[str], lang: Lang) -> tuple[str, float]:
    labels = LABELS[lang]
    top = cards.face(view.pile[-1]) if view.pile else cards.gap()
    parts = []
    for x, name, card, count in (
        (0.0, "stock", cards.back(), view.stock_size),
        (76.0, "pile", top, len(view.pile)),
    ):
        middle = x + cards.WIDTH / 2
        parts.append(text(middle, 12, labels[name], 13, _WHITE, anchor="middle", bold=True))
        parts.append(placed(card, x, 19))
        parts.append(text(middle, 119, card_count(count, lang), 12, _PALE, anchor="middle"))
    if not view.table:
        parts.append(text(_ROOM / 2, 66, labels["no_melds"], 14, _PALE, anchor="middle"))
    widths = [cards.fan_width(len(meld.cards)) * _MELD_SCALE for meld in view.table]
    y = 0.0
    for target, (left, row) in enumerate(flow(widths, _ROOM - _MELDS_LEFT, 16)):
        x, y = left + _MELDS_LEFT, row * _MELD_ROW
        indent = 6 + 8 * len(str(target))
        owner = clipped(names[view.laid_by[target]], widths[target] - indent, 12)
        parts.append(text(x + 1, y + 12, target, 13, GOLD, bold=True))
        parts.append(text(x + indent, y + 12, owner, 12, _PALE))
        parts.append(placed(cards.meld_fan(view.table[target]), x, y + 19, _MELD_SCALE))
    return "".join(parts), max(120, y + 19 + cards.HEIGHT * _MELD_SCALE)


def _hand(view: View, lang: Lang) -> tuple[str, float]:
    """The viewer's cards, with the one that came in this turn lifted."""
    hand = view.hand
    if not hand:
        return "", 0
    taken = view.turn.taken if view.seat == view.to_move else None
    new = view.drawn or taken
    lifted = hand.index(new) if new in hand else None
    width = cards.WIDTH + _HAND_STEP * (len(hand) - 1)
    left = (_ROOM - width * _HAND_SCALE) / 2
    body = "".join(
        placed(
            cards.face(card, covered=at < len(hand) - 1), at * _HAND_STEP, _LIFT * (at != lifted)
        )
        for at, card in enumerate(hand)
    )
    body = placed(body, left, 8, _HAND_SCALE)
    if lifted is not None:
        x = left + (lifted * _HAND_STEP + cards.WIDTH / 2) * _HAND_SCALE
        body += text(x, 2, LABELS[lang]["taken" if taken else "drawn"], 12, GOLD, anchor="middle")
    return body, 8 + (cards.HEIGHT + _LIFT) * _HAND_SCALE


def _in_words(view: View, names: Sequence[str], lang: Lang) -> list[str]:
    """What a screen reader says of the table."""
    labels = LABELS[lang]
    sentences = [
        f"{name}: {labels['points'].format(total)}, {', '.join(facts_of(view, seat, lang))}"
        for seat, (name, total) in enumerate(zip(names, view.scoreboard.totals, strict=True))
    ]
    melds = "; ".join(f"{target}, {meld.describe(lang)}" for target, meld in enumerate(view.table))
    sentences.append(f"{labels['stock']}: {card_count(view.stock_size, lang)}")
    sentences.append(f"{labels['pile']}: {cards.in_words(view.pile[-1:], lang)}")
    sentences.append(f"{labels['table']}: {melds}" if melds else labels["no_melds"])
    if view.seat is not None:
        sentences.append(labels["hand"].format(cards.in_words(view.hand, lang)))
    return sentences
