"""What the bots ask the kernel. Every question takes and gives public values."""

from collections.abc import Iterable
from typing import NamedTuple

from scala40 import JOKER, Card, View
from scala40._game.visible import round_of
from scala40._kernel.cards import has
from scala40._kernel.finding import meldable
from scala40._kernel.packing import Packer
from scala40._kernel.shuffle import shuffled
from scala40._values.cards import CARDS, code_of, from_codes, to_codes, to_hand
from scala40._values.rules import STANDARD, options_of


class Duties(NamedTuple):
    """What the rules ask of the seat to move in the rest of its turn, and what they allow."""

    opened: bool
    #: T5a: the player has laid a meld or taken the discard, and has not opened.
    must_open: bool
    #: What is still to be laid for the opening: none once opened, and until then at least 1.
    points_needed: int
    #: T5b: the taken card, if it must still reach the table.
    card_owed: Card | None
    #: T5d: how many cards must stay in hand for the discard.
    keep: int
    #: Whether adds are allowed in this turn as soon as the side has opened.
    adds_once_opened: bool


def duties_of(view: View) -> Duties:
    turn = round_of(view).turn
    return Duties(
        opened=turn.opened,
        must_open=turn.must_open(),
        points_needed=turn.points_needed(),
        card_owed=CARDS[turn.taken] if turn.owes_taken() else None,
        keep=turn.keep,
        adds_once_opened=turn.adds_once_opened(),
    )


def cards_that_reach(
    cards: Iterable[Card], candidates: Iterable[Card], points: int, most_cards: int
) -> frozenset[Card]:
    """The candidates that, joining these cards, are in a meld and let melds reach the points.

    Those melds share no card, and hold at most ``most_cards`` together.
    """
    hand = to_hand(cards)
    return frozenset(
        card
        for card in candidates
        if has(meldable((more := hand.plus(code_of(card))).cards), code_of(card))
        and Packer(options_of(STANDARD), more.cards).reaches(more, points, most_cards)
    )


def shuffled_pack(seed: str) -> tuple[Card, ...]:
    """The 52 real cards, in an order that depends on the seed alone."""
    return from_codes(shuffled(to_codes(card for card in CARDS if card is not JOKER), seed, 0, 0))
