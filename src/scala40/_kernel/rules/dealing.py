"""Cards leaving the stock: the deal, the draw and the reshuffle (D2, D3, T1).

Chance is explicit. A round only says that a card is due, and `given` is told which card it is.
A seeded game gives the stock's first card, and a game tree may try each card in turn.
"""

from typing import Final

from scala40._kernel.rules.cards import JOKER, NO_CARD, Card
from scala40._kernel.rules.hand import NO_HAND, Hand, hand_of, whole_deck
from scala40._kernel.rules.melds import AS_BYTES
from scala40._kernel.rules.piles import (
    NOWHERE,
    TO_A_NEW_PILE,
    TO_THE_FIRST_PILE,
    TO_THE_MOVER,
    Piles,
)
from scala40._kernel.rules.round import DRAWING, NOBODY, PLAYING, Round, Setup
from scala40._kernel.rules.seats import next_seat
from scala40._kernel.rules.seen import Seen, replaced
from scala40._kernel.rules.shuffle import shuffled
from scala40._kernel.rules.table import EMPTY_TABLE

HAND_SIZE: Final = 13
#: All the cards, sorted, by the number of jokers.
DECKS: Final = [bytes(whole_deck(jokers).listed()) for jokers in range(5)]


def undealt(setup: Setup, seats: int) -> Round:
    """A round at a table with so many seats, with every card still in the stock."""
    first = next_seat(setup.dealer, setup.active)
    seat, phase = (setup.dealer, PLAYING) if setup.options.dealer_gets_14 else (first, DRAWING)
    turn, hands = setup.begin_turn(1, False, EMPTY_TABLE, NO_HAND), (NO_HAND,) * seats
    piles = Piles(DECKS[setup.options.jokers], b"", due=first)
    return Round(setup, seat, 1, phase, turn, hands, piles, Seen((), (), hands, 0))


def receiver(round: Round) -> int:
    """The seat that alone will see the card that is due, or `NOBODY` if it is turned face up."""
    due = round.piles.due
    return round.seat if due == TO_THE_MOVER else max(due, NOBODY)


def given(round: Round, card: Card) -> Round:
    """The round once this card of the stock has gone where a card is due."""
    piles = round.piles
    stock = piles.stock_without(card)
    if piles.due == TO_THE_MOVER:
        return _drawn(round, card, stock)
    if piles.due >= 0:
        return _dealt(round, round.hands[piles.due].plus(card), stock)
    if piles.due == TO_THE_FIRST_PILE and card == JOKER and round.setup.options.bury_joker_upcard:
        return round.with_piles(piles.with_stock(stock + AS_BYTES[card]))
    return round.with_piles(Piles(stock, AS_BYTES[card], piles.reshuffles, piles.drawn))


def dealt_size(setup: Setup, seat: int) -> int:
    return HAND_SIZE + 1 if seat == setup.dealer and setup.options.dealer_gets_14 else HAND_SIZE


def is_just_dealt(round: Round) -> bool:
    """Whether the round lies as a deal can leave it."""
    setup, piles, start = round.setup, round.piles, undealt(round.setup, len(round.hands))
    return (
        (round.seat, round.turn_number, round.phase) == (start.seat, 1, start.phase)
        and (round.seen, piles.drawn) == (start.seen, NO_CARD)
        and len(piles.pile) == (0 if setup.options.dealer_gets_14 else 1)
        and not (setup.options.bury_joker_upcard and piles.pile == AS_BYTES[JOKER])
        and all(round.hands[seat].size == dealt_size(setup, seat) for seat in setup.active)
    )


def _dealt(round: Round, hand: Hand, stock: bytes) -> Round:
    """Each seat gets all its cards in one piece, and the dealer last. It now holds this hand."""
    setup, seat = round.setup, round.piles.due
    if hand.size < dealt_size(setup, seat):
        due = seat
    elif seat != setup.dealer:
        due = next_seat(seat, setup.active)
    else:
        due = NOWHERE if setup.options.dealer_gets_14 else TO_THE_FIRST_PILE
    return round.with_cards(replaced(round.hands, seat, hand), Piles(stock, b"", 0, NO_CARD, due))


def _drawn(round: Round, card: Card, stock: bytes) -> Round:
    pile, reshuffles = round.piles.pile, round.piles.reshuffles
    if stock:
        piles = Piles(stock, pile, reshuffles, card)
    elif round.setup.options.reshuffle_keeps_top:
        piles = Piles(pile[:-1], pile[-1:], reshuffles + 1, card)
    else:
        piles = Piles(pile, b"", reshuffles + 1, card, TO_A_NEW_PILE)
    return round.playing(round.turn.holding(round.turn.hand.plus(card)), piles, round.seen)


# Chance from a seed. Each round of a match has its own number.


def after_draw(round: Round, seed: str, number: int) -> Round:
    """The round once the mover has drawn the top card. The last one brings a reshuffle."""
    stock = round.piles.stock
    round = _drawn(round, stock[0], stock[1:])
    return round if len(stock) > 1 else shuffled_and_given(round, seed, number)


def shuffled_and_given(round: Round, seed: str, number: int) -> Round:
    """The round once the stock is shuffled, and every card that is due has come from its top."""
    piles = round.piles
    stock = shuffled(piles.stock, seed, number, piles.reshuffles)
    round = round.with_piles(piles.with_stock(stock))
    while round.piles.due >= 0:
        size = dealt_size(round.setup, round.piles.due)
        round, stock = _dealt(round, hand_of(stock[:size]), stock[size:]), stock[size:]
    while round.piles.due != NOWHERE:
        round = given(round, round.piles.stock[0])
    return round
