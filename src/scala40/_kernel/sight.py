"""What a seat sees of a round, as rows of small numbers for a learning program.

Each row has a fixed length. Seats are counted from the one that is looking.
"""

from typing import Final, final

from scala40._kernel.cards import CLUBS, JOKER, NO_CARD, Card, CardSet, first, has, just
from scala40._kernel.counting import unseen
from scala40._kernel.hand import NO_HAND, Hand
from scala40._kernel.melds import HIGH_ACE, Meld
from scala40._kernel.moves import MOST_MELDS
from scala40._kernel.round import DRAWING, GAME_OVER, NOBODY, PLAYING, ROUND_OVER, Round
from scala40._kernel.seats import MAX_PLAYERS, side_of

# These belong to the encoding scala40_v0, and never change.
RECENT: Final = 12
CARDS_WIDTH: Final = JOKER + 1
PROGRESS_WIDTH: Final = 3
MELD_WIDTH: Final = 2 + 4 + 2 * HIGH_ACE
SEAT_WIDTH: Final = 6

_PHASES: Final = [DRAWING, PLAYING, ROUND_OVER, GAME_OVER]


def sight(round: Round, seat: int, length: int) -> bytearray:
    """The rows for this seat, or `NOBODY`, with zeros after them up to this length.

    The row for the progress of the match is left at zero too, since a round does not know it.
    """
    rows, me = _Rows(length), 0 if seat == NOBODY else seat
    players = len(round.hands)
    seats = [(me + step) % players for step in range(players)]
    rows.hand(NO_HAND if seat == NOBODY else round.hands[seat])
    rows.card(round.piles.drawn)
    rows.card(round.turn.taken)
    rows.counts(unseen(round, seat))
    _write_pile(rows, round.piles.pile)
    _write_turn(rows, round)
    rows.skip(PROGRESS_WIDTH)
    _write_hands(rows, round, seats)
    _write_table(rows, round)
    _write_seats(rows, round, seats)
    return rows.values


@final
class _Rows:
    """Rows that are written one after another. Most values are zero, and need no writing."""

    def __init__(self, length: int) -> None:
        self.values: Final = bytearray(length)
        self._start = 0

    def add(self, place: int, amount: int = 1) -> None:
        """Add to a value of the row that is being written."""
        self.values[self._start + place] += amount

    def skip(self, width: int) -> None:
        """Go on to the next row."""
        self._start += width

    def number(self, number: int) -> None:
        self.add(0, number)
        self.skip(1)

    def counts(self, counts: bytes) -> None:
        self.values[self._start : self._start + len(counts)] = counts
        self.skip(len(counts))

    def card(self, card: Card) -> None:
        if card != NO_CARD:
            self.add(card)
        self.skip(CARDS_WIDTH)

    def cards(self, cards: CardSet) -> None:
        self._add_each(cards)
        self.skip(CARDS_WIDTH)

    def hand(self, hand: Hand) -> None:
        self.add(JOKER, hand.jokers)
        self._add_each(hand.twice)
        self.cards(hand.once)

    def _add_each(self, cards: CardSet) -> None:
        while cards:
            self.add(first(cards))
            cards &= cards - 1


def _write_pile(rows: _Rows, pile: bytes) -> None:
    """Its cards; the top one; and `RECENT` for the top, with one less for each further down."""
    for card in pile:
        rows.add(card)
    rows.skip(CARDS_WIDTH)
    rows.card(pile[-1] if pile else NO_CARD)
    higher = 0
    for depth in range(min(len(pile), RECENT)):
        card = pile[-1 - depth]
        if not has(higher, card):
            rows.add(card, RECENT - depth)
            higher |= just(card)
    rows.skip(CARDS_WIDTH)


def _write_turn(rows: _Rows, round: Round) -> None:
    """The phase, the duties, and how many cards are in the stock, in the pile and set aside."""
    turn = round.turn
    for phase in _PHASES:
        rows.number(round.phase == phase)
    rows.number(turn.was_opened)
    rows.number(turn.keep == 1)
    rows.number(turn.points_needed())
    rows.number(turn.jokers_owed)
    rows.number(len(round.piles.stock))
    rows.number(len(round.piles.pile))
    rows.number(round.seen.set_aside)


def _write_hands(rows: _Rows, round: Round, seats: list[int]) -> None:
    """Their sizes, and then their known cards."""
    empty = MAX_PLAYERS - len(seats)
    for seat in seats:
        rows.number(round.hands[seat].size)
    rows.skip(empty)
    for seat in seats:
        rows.hand(round.seen.known[seat])
    rows.skip(CARDS_WIDTH * empty)


def _write_table(rows: _Rows, round: Round) -> None:
    """Its cards, the cards that fit it, those that free a joker, and then each meld."""
    table, freeing = round.turn.table, 0
    for meld in table.melds:
        freeing |= round.setup.options.freeing(meld)
        for card in meld.order:
            rows.add(card)
    rows.skip(CARDS_WIDTH)
    rows.cards(table.fits)
    rows.cards(freeing)
    for meld in table.melds:
        _write_meld(rows, meld)
    rows.skip(MELD_WIDTH * (MOST_MELDS - len(table.melds)))


def _write_meld(rows: _Rows, meld: Meld) -> None:
    """Run, set; the real cards' suits; their ranks, from ace to ace; the joker's rank."""
    rows.number(meld.is_run)
    rows.number(not meld.is_run)
    for suit in range(4):
        rows.number(meld.cards & CLUBS << 13 * suit != 0)
    if meld.is_run:
        for at in range(meld.size):
            rank = meld.start - 1 + at
            rows.add(HIGH_ACE + rank if meld.order[at] == JOKER else rank)
    else:
        rank = first(meld.cards) % 13
        rows.add(rank)
        rows.add(HIGH_ACE + rank, meld.has_joker)
    rows.skip(2 * HIGH_ACE)


def _write_seats(rows: _Rows, round: Round, seats: list[int]) -> None:
    """Whether each exists, is still in, is on the looker's side, has opened, dealt and moves."""
    setup = round.setup
    side = side_of(seats[0], setup.options.pairs)
    for seat in seats:
        rows.number(1)
        rows.number(seat in setup.active)
        rows.number(seat in side)
        rows.number(seat in round.seen.opened)
        rows.number(seat == setup.dealer)
        rows.number(seat == round.seat)
