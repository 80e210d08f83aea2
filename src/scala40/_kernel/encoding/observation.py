"""What a seat sees of a round, as rows of small numbers for a learning program.

Each row has a fixed length. Seats are counted from the one that is looking.
"""

from typing import Final, final

from scala40._kernel.rules.cards import JOKER, NO_CARD, Card, CardSet, first, has, just
from scala40._kernel.rules.counting import unseen
from scala40._kernel.rules.hand import NO_HAND, Hand, hand_of
from scala40._kernel.rules.melds import HIGH_ACE, Meld
from scala40._kernel.rules.moves import MOST_MELDS
from scala40._kernel.rules.round import DRAWING, GAME_OVER, NOBODY, PLAYING, ROUND_OVER, Round
from scala40._kernel.rules.seats import MAX_PLAYERS, side_of

# Trained models depend on these, so they never change.
RECENT: Final = 12
CARDS_WIDTH: Final = JOKER + 1
PROGRESS_WIDTH: Final = 3
MELD_WIDTH: Final = 2 + 4 + 2 * HIGH_ACE
SEAT_WIDTH: Final = 6
NAME_WIDTH: Final = 4

_PHASES: Final = [DRAWING, PLAYING, ROUND_OVER, GAME_OVER]
_MELD_ROWS: Final[dict[Meld, bytes]] = {}


def sight(round: Round, seat: int, length: int) -> bytearray:
    """The rows for this seat, or `NOBODY`, in a vector of this length.

    A round does not know the progress of the match, the scores or the rules, so those stay zero.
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
    if round.setup.options.names_set_joker:
        _write_names(rows.values, round.turn.table.melds)
    return rows.values


@final
class _Rows:
    """Rows that are written one after another. Most values are zero, and need no writing."""

    def __init__(self, length: int) -> None:
        self.values: Final = bytearray(length)
        self._start = 0

    def put(self, place: int, value: int = 1) -> None:
        """Set a value of the row that is being written."""
        self.values[self._start + place] = value

    def skip(self, width: int) -> None:
        """Go on to the next row."""
        self._start += width

    def number(self, number: int) -> None:
        if number:
            self.put(0, number)
        self.skip(1)

    def counts(self, counts: bytes) -> None:
        self.values[self._start : self._start + len(counts)] = counts
        self.skip(len(counts))

    def card(self, card: Card) -> None:
        if card != NO_CARD:
            self.put(card)
        self.skip(CARDS_WIDTH)

    def cards(self, cards: CardSet) -> None:
        self._put_each(cards, 1)
        self.skip(CARDS_WIDTH)

    def hand(self, hand: Hand) -> None:
        if hand.jokers:
            self.put(JOKER, hand.jokers)
        self._put_each(hand.twice, 2)
        self.cards(hand.once & ~hand.twice)

    def _put_each(self, cards: CardSet, value: int) -> None:
        while cards:
            card = cards.bit_length() - 1
            self.put(card, value)
            cards ^= 1 << card


def _write_pile(rows: _Rows, pile: bytes) -> None:
    """Its cards; the top one; and `RECENT` for the top, with one less for each further down."""
    rows.hand(hand_of(pile))
    rows.card(pile[-1] if pile else NO_CARD)
    higher = 0
    for depth in range(min(len(pile), RECENT)):
        card = pile[-1 - depth]
        if not has(higher, card):
            rows.put(card, RECENT - depth)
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
    rows.hand(hand_of(table.cards()))
    rows.cards(table.fits)
    rows.cards(freeing)
    rows.counts(b"".join([_MELD_ROWS.get(meld) or _meld_row(meld) for meld in table.melds]))
    rows.skip(MELD_WIDTH * (MOST_MELDS - len(table.melds)))


def _meld_row(meld: Meld) -> bytes:
    """Run, set; the real cards' suits; their ranks, from ace to ace; the joker's rank."""
    suits, ranks, joker = [0] * 4, [0] * HIGH_ACE, [0] * HIGH_ACE
    for at, card in enumerate(meld.order):
        rank = meld.start - 1 + at if meld.is_run else first(meld.cards) % 13
        if card == JOKER:
            joker[rank] = 1
        else:
            suits[card // 13] = ranks[rank] = 1
    _MELD_ROWS[meld] = bytes([meld.is_run, not meld.is_run, *suits, *ranks, *joker])
    return _MELD_ROWS[meld]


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


def _write_names(values: bytearray, melds: tuple[Meld, ...]) -> None:
    """The vector's last rows: for each meld, the suit that was named for its joker (M8)."""
    for target, meld in enumerate(melds):
        if meld.name != NO_CARD:
            values[NAME_WIDTH * (target - MOST_MELDS) + meld.name // 13] = 1
