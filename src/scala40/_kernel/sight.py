"""What a seat sees of a round, as rows of small numbers for a learning program.

Each row has a fixed length. Seats are counted from the one that is looking.
"""

from typing import Final

from scala40._kernel.cards import JOKER, NO_CARD, Card, first
from scala40._kernel.counting import NO_COPIES, copies_in, one_each, recency, tally, unseen
from scala40._kernel.melds import AS_BYTES, HIGH_ACE, Meld
from scala40._kernel.moves import MOST_MELDS
from scala40._kernel.round import DRAWING, GAME_OVER, NOBODY, PLAYING, ROUND_OVER, Round
from scala40._kernel.seats import MAX_PLAYERS, side_of

# These belong to the encoding scala40_v0, and never change.
RECENT: Final = 12
MELD_WIDTH: Final = 2 + 4 + 2 * HIGH_ACE
SEAT_WIDTH: Final = 6

_ZERO: Final = b"\0"
_ONE_CARD: Final = [tally(bytes([card])) for card in range(JOKER + 1)]
_PHASES: Final = {
    phase: bytes([at == row for at in range(4)])
    for row, phase in enumerate([DRAWING, PLAYING, ROUND_OVER, GAME_OVER])
}
_MELD_ROWS: Final[dict[Meld, bytes]] = {}


def sight_of_turn(round: Round, seat: int) -> bytes:
    """The seat's cards, the cards that it cannot place, the pile, and how far the turn has come."""
    turn, stock, pile = round.turn, round.piles.stock, round.piles.pile
    duties = [turn.was_opened, turn.keep == 1, turn.points_needed(), turn.jokers_owed]
    rows = [
        NO_COPIES if seat == NOBODY else copies_in(round.hands[seat]),
        _one(round.piles.drawn),
        _one(turn.taken),
        unseen(round, seat),
        tally(pile),
        _one(pile[-1] if pile else NO_CARD),
        recency(pile, RECENT),
        _PHASES[round.phase],
        bytes([*duties, len(stock), len(pile), round.seen.set_aside]),
    ]
    return b"".join(rows)


def sight_of_table(round: Round, me: int) -> bytes:
    """The hands' sizes and known cards, the melds, and who is in, has opened, dealt and moves."""
    table, seen, setup = round.turn.table, round.seen, round.setup
    players = len(round.hands)
    seats, empty = [(me + step) % players for step in range(players)], MAX_PLAYERS - players
    rows = [AS_BYTES[round.hands[seat].size] for seat in seats]
    rows.append(_ZERO * empty)
    for seat in seats:
        rows.append(copies_in(seen.known[seat]))
    rows.append(NO_COPIES * empty)
    rows.append(tally(table.cards()))
    rows.append(one_each(table.fits))
    freeing = 0
    for meld in table.melds:
        freeing |= setup.options.freeing(meld)
    rows.append(one_each(freeing))
    for meld in table.melds:
        rows.append(_meld_row(meld))
    rows.append(_ZERO * (MELD_WIDTH * (MOST_MELDS - len(table.melds))))
    side = side_of(me, setup.options.pairs)
    for seat in seats:
        is_in, has_opened = seat in setup.active, seat in seen.opened
        flags = [True, is_in, seat in side, has_opened, seat == setup.dealer, seat == round.seat]
        rows.append(bytes(flags))
    rows.append(_ZERO * (SEAT_WIDTH * empty))
    return b"".join(rows)


def _one(card: Card) -> bytes:
    return NO_COPIES if card == NO_CARD else _ONE_CARD[card]


def _meld_row(meld: Meld) -> bytes:
    """Run, set; the real cards' suits; their ranks, from ace to ace; the joker's rank."""
    row = _MELD_ROWS.get(meld)
    if row is None:
        suits, ranks, joker = [0] * 4, [0] * HIGH_ACE, [0] * HIGH_ACE
        for at, card in enumerate(meld.order):
            rank = meld.start - 1 + at if meld.is_run else first(meld.cards) % 13
            if card == JOKER:
                joker[rank] = 1
            else:
                suits[card // 13] = ranks[rank] = 1
        row = _MELD_ROWS[meld] = bytes([meld.is_run, not meld.is_run, *suits, *ranks, *joker])
    return row
