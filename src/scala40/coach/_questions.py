"""What the coach asks the kernel. Every question takes and gives public values."""

from typing import NamedTuple

from scala40 import Card, Meld, View
from scala40._kernel.expert.choices import placed_cards
from scala40._kernel.expert.shape import Reader
from scala40._kernel.rules.cards import CardSet, just, listed
from scala40._kernel.rules.finishing import most_points, packer_for
from scala40._kernel.rules.packing import with_runs_joined
from scala40._kernel.rules.turn import Turn
from scala40._kernel.solver.pairs import PAIRS, pairing_with
from scala40._kernel.solver.planner import outs
from scala40._match.state import round_of
from scala40._values.cards import code_of, from_codes
from scala40._values.meld import from_kernel


class Pairs(NamedTuple):
    """The cards that make a pair with some card, and the real cards that would complete one."""

    partners: tuple[Card, ...]
    outs: tuple[Card, ...]


def outs_after(view: View, discard: Card) -> tuple[Card, ...]:
    """The unseen cards whose draw in the next turn would let the seat to move open, or close.

    It throws this card first, and nothing else changes. An opened side is asked about closing.
    """
    turn = round_of(view).coming_turn(view.to_move)
    turn = turn.holding(turn.hand.minus(code_of(discard)))
    return from_codes(outs(turn, [code_of(card) for card, count in view.unseen.items() if count]))


def most_points_without(view: View, card: Card) -> int:
    """The most that the opening of the seat to move could come to, with this card gone."""
    return most_points(_without(view, card))


def melds_without(view: View, card: Card) -> tuple[Meld, ...]:
    """The richest melds that the seat to move could lay, and still throw this card."""
    turn = _without(view, card)
    melds = packer_for(turn).best(turn.hand, turn.spare() + 1)
    return tuple(map(from_kernel, with_runs_joined(melds)))


def cards_with_a_place(view: View) -> tuple[Card, ...]:
    """The real cards of the seat to move that could be added or swapped, once it has opened."""
    turn = round_of(view).turn
    return _cards(placed_cards(turn, turn.hand))


def table_takes(view: View, card: Card) -> bool:
    """Whether this card fits a meld on the table, or frees a joker there."""
    turn = round_of(view).turn
    return placed_cards(turn, turn.hand.only(just(code_of(card)))) != 0


def is_in_a_meld(view: View, card: Card) -> bool:
    """Whether fewer of the hand's real cards would be in melds without this one."""
    hand, reader = round_of(view).turn.hand.with_jokers(0), Reader()
    return reader.loose(hand.minus(code_of(card)), 0).size >= reader.loose(hand, 0).size


def breaks_a_meld(view: View, card: Card) -> bool:
    """Whether other real cards of the hand would be left without a meld or a place."""
    turn, reader = round_of(view).turn, Reader()
    hand, placed = turn.hand.with_jokers(0), placed_cards(turn, turn.hand)
    return reader.loose(hand.minus(code_of(card)), placed).size > reader.loose(hand, placed).size


def pairs_with(view: View, card: Card) -> Pairs:
    """For a real card in the hand: its pairs with the cards that still need a meld."""
    turn, code = _without(view, card), code_of(card)
    loose = Reader().loose(turn.hand.with_jokers(0), placed_cards(turn, turn.hand))
    partners, completing = pairing_with(just(code)) & loose.once, 0
    for partner in listed(partners):
        completing |= PAIRS[just(code) | just(partner)]
    return Pairs(_cards(partners), _cards(completing))


def _without(view: View, card: Card) -> Turn:
    turn = round_of(view).turn
    return turn.holding(turn.hand.minus(code_of(card)))


def _cards(cards: CardSet) -> tuple[Card, ...]:
    return from_codes(listed(cards))
