"""The lays, adds and swaps that the cards allow, in the order of the legal moves."""

from scala40._kernel.rules.cards import CardSet, listed
from scala40._kernel.rules.finding import melds_in
from scala40._kernel.rules.melds import HIGH_END, LOW_END, Meld
from scala40._kernel.rules.moves import ADD, LAYS, SWAP, Move, aimed
from scala40._kernel.rules.options import Options
from scala40._kernel.rules.turn import Turn


def candidates(turn: Turn) -> list[Move]:
    cards, table = turn.hand.cards, turn.table
    moves = [LAYS[meld] for meld in turn.options.forms_of(melds_in(cards & turn.layable()))]
    if turn.opened and cards & table.fits and turn.adds_once_opened():
        for target, meld in enumerate(table.melds):
            if cards & meld.fits:
                moves.extend(adds(meld, target, cards))
    if turn.opened and cards & table.frees and turn.swaps_once_opened():
        for target, meld in enumerate(table.melds):
            if cards & meld.frees:
                moves.extend(swaps(turn.options, meld, target, cards))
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


def swaps(options: Options, meld: Meld, target: int, cards: CardSet) -> list[Move]:
    """Each way to put one of these cards in the place of the meld's joker."""
    return [aimed(SWAP, card, target) for card in listed(cards & options.freeing(meld))]


def ways_to_free_joker(turn: Turn) -> list[list[Move]]:
    """Once the side has opened: each swap, after the add that its set may need first (M8)."""
    ways, options, cards = [], turn.options, turn.hand.cards
    if cards & turn.table.frees and turn.swaps_once_opened():
        for target, meld in enumerate(turn.table.melds):
            if not cards & meld.frees:
                continue
            for swap in swaps(options, meld, target, cards):
                ways.append([swap])
            for add in [] if options.freeing(meld) else adds(meld, target, cards):
                for swap in swaps(options, meld.added(add.card, add.end), target, cards):
                    ways.append([add, swap])
    return ways
