"""Cards and melds. Each is drawn from its top left corner."""

from collections.abc import Iterable, Sequence, Set

from scala40 import Card, Lang, Meld, Rank, Suit
from scala40._values.cards import as_cards, card_entries
from scala40._values.errors import words_of, wrong_type
from scala40._words.language import RANK_LETTERS
from scala40.svg._drawing import INK, PAGE, PAPER, RED, Drawing, box, flow, placed, shape, text

WIDTH, HEIGHT = 60, 84
#: How much of a card shows from under the next one.
STEP = 26

_EDGE, _BACK, _PURPLE, _BRASS = "#7d858f", "#27508f", "#7137a8", "#d49a1a"
_LIT_PAPER, _LIT_EDGE = "#ffeaa0", "#e08a00"
_GAP, _IN_A_ROW = 16, 14

_STEM = "M-4 10C-4 30-10 42-20 50H20C10 42 4 30 4 10Z"
_SUITS = {
    Suit.CLUBS: "M0-50a23 23 0 1 0 .1 0ZM-26-13a23 23 0 1 0 .1 0ZM26-13a23 23 0 1 0 .1 0Z"
    "M0-14a14 14 0 1 0 .1 0Z" + _STEM,
    Suit.DIAMONDS: "M0-52Q18-22 42 0Q18 22 0 52Q-18 22-42 0Q-18-22 0-52Z",
    Suit.HEARTS: "M0 48C-14 26-48 4-48-22C-48-52-8-56 0-24C8-56 48-52 48-22C48 4 14 26 0 48Z",
    Suit.SPADES: "M0-52C-14-30-46-14-46 10C-46 36-12 40 0 16C12 40 46 36 46 10C46-14 14-30 0-52Z"
    + _STEM,
}
_STAR = "M0-50L13-17L49-15L21 8L30 43L0 23L-30 43L-21 8L-49-15L-13-17Z"
_JESTER = (
    "M-32 36C-30 10-34-4-48 0C-44-26-20-22-12 0C-14-20-8-36 0-44C8-36 14-20 12 0"
    "C20-22 44-26 48 0C34-4 30 10 32 36ZM-34 41H34V51H-34Z"
    "M-48 1a7 7 0 1 0 .1 0ZM48 1a7 7 0 1 0 .1 0ZM0-58a7 7 0 1 0 .1 0Z"
)
_EMBLEMS = {
    Rank.JACK: "M0-38Q16-26 32-28C34 4 22 24 0 36C-22 24-34 4-32-28Q-16-26 0-38Z",
    Rank.QUEEN: "M-36 30L-48-12L-30 6L-24-24L-11 2L0-34L11 2L24-24L30 6L48-12L36 30Z",
    Rank.KING: "M-40 30L-48-22L-22 2L0-36L22 2L48-22L40 30Z",
}


def face(card: Card, lit: Set[Card], covered: bool = False, stands_for: Card | None = None) -> str:
    """A card, face up, and lit if it is one of those. Of a covered one only the corner is drawn."""
    paper, edge, width = (_LIT_PAPER, _LIT_EDGE, 2) if card in lit else (PAPER, _EDGE, 1)
    parts = [box(0, 0, WIDTH, HEIGHT, paper, radius=6, edge=edge, edge_width=width)]
    if card.rank is None:
        parts.append(text(13, 20, "JK", 15, _PURPLE, anchor="middle", bold=True))
        parts.append(shape(_STAR, 13, 33, 17, _PURPLE))
        if stands_for is not None:
            parts.append(placed(_corner(stands_for), 4, 50, 0.7))
        if not covered:
            parts.append(shape(_JESTER, 40, 61, 30, _PURPLE))
        return "".join(parts)
    parts.append(_corner(card))
    if not covered:
        parts.append(_pip(card, 39, 62, 30))
        if card.rank in _EMBLEMS:
            parts.append(shape(_EMBLEMS[card.rank], 39, 36, 26, _BRASS))
    return "".join(parts)


def back() -> str:
    return (
        box(0, 0, WIDTH, HEIGHT, PAPER, radius=6, edge=_EDGE)
        + box(4, 4, WIDTH - 8, HEIGHT - 8, _BACK, radius=3)
        + box(10, 10, WIDTH - 20, HEIGHT - 20, "#3c69ad", radius=2, edge="#9db6de")
    )


def _corner(card: Card) -> str:
    assert card.rank is not None
    size = 18 if card.rank is Rank.TEN else 20
    letter = text(13, 21, RANK_LETTERS[card.rank - 1], size, _ink(card), anchor="middle", bold=True)
    return letter + _pip(card, 13, 35, 16)


def _pip(card: Card, x: float, y: float, size: float) -> str:
    assert card.suit is not None
    return shape(_SUITS[card.suit], x, y, size, _ink(card))


def _ink(card: Card) -> str:
    return RED if card.suit in (Suit.DIAMONDS, Suit.HEARTS) else INK


def fan_width(count: int) -> int:
    return WIDTH + STEP * max(count - 1, 0)


def fan(cards: Sequence[Card], lit: Set[Card], stands_for: Card | None = None) -> str:
    """Cards that overlap from left to right."""
    return "".join(
        placed(face(card, lit, at < len(cards) - 1, stands_for), at * STEP, 0)
        for at, card in enumerate(cards)
    )


def meld_fan(meld: Meld, lit: Set[Card]) -> str:
    """A joker that stands for one card only has that card on it, in small."""
    stands_for = meld.joker_stands_for
    return fan(meld.cards, lit, stands_for[0] if len(stands_for) == 1 else None)


def in_words(cards: Iterable[Card], lang: Lang) -> str:
    return ", ".join(card.describe(lang) for card in cards) or words_of(lang).labels["no_cards"]


def draw_several(values: Iterable[Card | str | Meld], lit: Set[Card], lang: Lang) -> Drawing:
    items = card_entries("value", values, "a list of cards or melds")
    if any(map(_is_several, items)):
        return draw_melds(list(map(_as_meld, items)), lit, lang)
    return draw_cards(as_cards(item for item in items if not isinstance(item, Meld)), lit, lang)


def _as_meld(item: Card | str | Meld) -> Meld:
    if not isinstance(item, Meld | str):
        raise wrong_type("every item of a list of melds", "Meld or str", item)
    return item if isinstance(item, Meld) else Meld.of(item)


def _is_several(item: Card | str | Meld) -> bool:
    return isinstance(item, Meld) or (isinstance(item, str) and len(as_cards(item)) >= 3)


def draw_cards(cards: Sequence[Card], lit: Set[Card], lang: Lang) -> Drawing:
    rows = [cards[at : at + _IN_A_ROW] for at in range(0, len(cards), _IN_A_ROW)]
    fans = [(fan(row, lit), fan_width(len(row))) for row in rows]
    return _arrange(fans or [(gap(), WIDTH)], in_words(cards, lang))


def draw_melds(melds: Sequence[Meld], lit: Set[Card], lang: Lang) -> Drawing:
    fans = [(meld_fan(meld, lit), fan_width(len(meld.cards))) for meld in melds]
    return _arrange(fans, "; ".join(meld.describe(lang) for meld in melds))


def gap() -> str:
    """The outline of a place where no card lies."""
    return box(0, 0, WIDTH, HEIGHT, "none", radius=6, edge="#8fa89a")


def _arrange(fans: Sequence[tuple[str, int]], title: str) -> Drawing:
    body, right, bottom = [], 0.0, 0
    places = flow([width for _, width in fans], PAGE, _GAP)
    for (cards, width), (x, row) in zip(fans, places, strict=True):
        top = row * (HEIGHT + _GAP)
        body.append(placed(cards, x + 1, top + 1))
        right, bottom = max(right, x + width), top + HEIGHT
    return Drawing(right + 2, bottom + 2, title, "".join(body))
