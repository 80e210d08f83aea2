"""The lays, adds and swaps that the cards allow, in the order of the legal moves."""

from scala40._kernel.cards import CardSet, listed
from scala40._kernel.finding import melds_in
from scala40._kernel.melds import HIGH_END, LOW_END, Meld
from scala40._kernel.moves import ADD, LAYS, SWAP, Move, aimed
from scala40._kernel.turn import Turn


def candidates(turn: Turn) -> list[Move]:
    cards, table = turn.hand.cards, turn.table
    moves = [LAYS[meld] for meld in melds_in(cards & turn.layable())]
    if turn.opened and cards & table.fits and turn.adds_once_opened():
        for target, meld in enumerate(table.melds):
            if cards & meld.fits:
                moves.extend(adds(meld, target, cards))
    if turn.opened:
        moves.extend(swaps_once_opened(turn))
    return moves


def adds(meld: Meld, target: int, cards: CardSet) -> list[Move]:
    """Each way to add one of these cards to the meld."""
    moves = []
    for card in listed(cards & meld.fits):
        if meld.needs_end(card):
            moves.append(aimed(ADD, card, target, LOW_END))
            moves.append(aimed(ADD, card, target, HIGH_END))
        else:
            moves.append(aimed(ADD, card, target))
    return moves


def swaps_once_opened(turn: Turn) -> list[Move]:
    moves = []
    cards = turn.hand.cards & turn.table.frees
    if cards and turn.swaps_once_opened():
        for target, meld in enumerate(turn.table.melds):
            if cards & meld.frees:
                for card in listed(cards & meld.frees):
                    moves.append(aimed(SWAP, card, target))
    return moves
