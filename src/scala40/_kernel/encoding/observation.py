"""What a seat sees of a round, as rows of 32-bit floats for a learning program.

The rows are joined from pieces that are made once, since a NumPy call costs as much as a move.
Seats are counted from the one that is looking.
"""

from array import array
from typing import Final

from scala40._kernel.rules.cards import JOKER, NO_CARD, CardSet, first, has
from scala40._kernel.rules.counting import unseen_cards
from scala40._kernel.rules.hand import NO_HAND, Hand, hand_of
from scala40._kernel.rules.melds import HIGH_ACE, Meld
from scala40._kernel.rules.moves import MOST_MELDS
from scala40._kernel.rules.round import DRAWING, GAME_OVER, NOBODY, PLAYING, ROUND_OVER, Round
from scala40._kernel.rules.seats import MAX_PLAYERS, side_of


def floats(values: list[float]) -> bytes:
    return array("f", values).tobytes()


def _shares(whole: int) -> list[bytes]:
    """Each count that a deck allows, divided by this number."""
    return [floats([count / whole]) for count in range(109)]


def _one_of(width: int, place: int) -> bytes:
    return floats([1.0 if at == place else 0.0 for at in range(width)])


# Trained models depend on these, so they never change.
CARDS_WIDTH: Final = JOKER + 1
MELD_WIDTH: Final = 2 + 4 + 2 * HIGH_ACE
_RECENT: Final = 12

_NO: Final = floats([0.0])
_YES: Final = floats([1.0])
_BY_4: Final = _shares(4)
_BY_12: Final = _shares(_RECENT)
_BY_14: Final = _shares(14)
_BY_100: Final = _shares(100)
_BY_108: Final = _shares(108)
_CARD: Final = {card: _one_of(CARDS_WIDTH, card) for card in [NO_CARD, *range(CARDS_WIDTH)]}
_PHASES: Final = [DRAWING, PLAYING, ROUND_OVER, GAME_OVER]
_PHASE: Final = {phase: _one_of(4, at) for at, phase in enumerate(_PHASES)}
#: The copies of four cards in a row, by the four bits of `Hand.twice` and those of `Hand.once`.
_FOUR_CARDS: Final = [
    floats([((bits >> at & 1) + (bits >> at + 4 & 1)) / 2 for at in range(4)])
    for bits in range(256)
]
_MELD_ROWS: Final[dict[Meld, bytes]] = {}
_ZEROS: Final[dict[int, bytes]] = {}


def sight(round: Round, seat: int, progress: bytes, scores_and_rules: bytes) -> bytearray:
    """The rows for this seat, or `NOBODY`. The caller gives those that a round does not know."""
    me, players = 0 if seat == NOBODY else seat, len(round.hands)
    seats = [(me + step) % players for step in range(players)]
    rows: list[bytes] = []
    _write_copies(rows, NO_HAND if seat == NOBODY else round.hands[seat])
    rows.append(_CARD[round.piles.drawn])
    rows.append(_CARD[round.turn.taken])
    _write_copies(rows, unseen_cards(round, seat))
    _write_pile(rows, round.piles.pile)
    _write_turn(rows, round)
    rows.append(progress)
    _write_hands(rows, round, seats)
    _write_table(rows, round)
    _write_seats(rows, round, seats)
    rows.append(scores_and_rules)
    _write_names(rows, round.turn.table.melds)
    return bytearray().join(rows)


def _flag(is_true: bool) -> bytes:
    return _YES if is_true else _NO


def _zeros(count: int) -> bytes:
    zeros = _ZEROS.get(count)
    return _ZEROS.setdefault(count, _NO * count) if zeros is None else zeros


def _write_copies(rows: list[bytes], hand: Hand) -> None:
    _write_cards(rows, hand.once, hand.twice, hand.jokers)


def _write_marks(rows: list[bytes], cards: CardSet) -> None:
    """A 1 for each card, which is also the share of all its copies."""
    _write_cards(rows, cards, cards, 4 if has(cards, JOKER) else 0)


def _write_cards(rows: list[bytes], once: CardSet, twice: CardSet, jokers: int) -> None:
    if not once and not jokers:
        rows.append(_CARD[NO_CARD])
        return
    for at in range(0, JOKER, 4):
        rows.append(_FOUR_CARDS[(twice >> at & 15) << 4 | once >> at & 15])
    rows.append(_BY_4[jokers])


def _write_pile(rows: list[bytes], pile: bytes) -> None:
    """Its cards; the top one; and how near to the top each card is."""
    _write_copies(rows, hand_of(pile))
    rows.append(_CARD[pile[-1] if pile else NO_CARD])
    recent = [_NO] * CARDS_WIDTH
    for at in range(max(len(pile) - _RECENT, 0), len(pile)):
        recent[pile[at]] = _BY_12[_RECENT + 1 + at - len(pile)]
    rows.extend(recent)


def _write_turn(rows: list[bytes], round: Round) -> None:
    """The phase, the duties, and how many cards are in the stock, in the pile and set aside."""
    turn = round.turn
    rows.append(_PHASE[round.phase])
    rows.append(_flag(turn.was_opened))
    rows.append(_flag(turn.keep == 1))
    rows.append(_BY_100[turn.points_needed()])
    rows.append(_BY_4[turn.jokers_owed])
    rows.append(_BY_108[len(round.piles.stock)])
    rows.append(_BY_108[len(round.piles.pile)])
    rows.append(_BY_4[round.seen.set_aside])


def _write_hands(rows: list[bytes], round: Round, seats: list[int]) -> None:
    """Their sizes, and then their known cards."""
    empty = MAX_PLAYERS - len(seats)
    for seat in seats:
        rows.append(_BY_14[round.hands[seat].size])
    rows.append(_zeros(empty))
    for seat in seats:
        _write_copies(rows, round.seen.known[seat])
    rows.append(_zeros(CARDS_WIDTH * empty))


def _write_table(rows: list[bytes], round: Round) -> None:
    """Its cards, the cards that fit it, those that free a joker, and then each meld."""
    table, freeing = round.turn.table, 0
    for meld in table.melds:
        freeing |= round.setup.options.freeing(meld)
    _write_copies(rows, hand_of(table.cards()))
    _write_marks(rows, table.fits)
    _write_marks(rows, freeing)
    for meld in table.melds:
        rows.append(_MELD_ROWS.get(meld) or _meld_row(meld))
    rows.append(_zeros(MELD_WIDTH * (MOST_MELDS - len(table.melds))))


def _meld_row(meld: Meld) -> bytes:
    """Run, set; the real cards' suits; their ranks, from ace to ace; the joker's rank."""
    suits, ranks, joker = [0.0] * 4, [0.0] * HIGH_ACE, [0.0] * HIGH_ACE
    for at, card in enumerate(meld.order):
        rank = meld.start - 1 + at if meld.is_run else first(meld.cards) % 13
        if card == JOKER:
            joker[rank] = 1.0
        else:
            suits[card // 13] = ranks[rank] = 1.0
    _MELD_ROWS[meld] = _flag(meld.is_run) + _flag(not meld.is_run) + floats(suits + ranks + joker)
    return _MELD_ROWS[meld]


def _write_seats(rows: list[bytes], round: Round, seats: list[int]) -> None:
    """Whether each exists, is still in, is on the looker's side, has opened, dealt and moves."""
    setup = round.setup
    side = side_of(seats[0], setup.options.pairs)
    for seat in seats:
        rows.append(_YES)
        rows.append(_flag(seat in setup.active))
        rows.append(_flag(seat in side))
        rows.append(_flag(seat in round.seen.opened))
        rows.append(_flag(seat == setup.dealer))
        rows.append(_flag(seat == round.seat))
    rows.append(_zeros(6 * (MAX_PLAYERS - len(seats))))


def _write_names(rows: list[bytes], melds: tuple[Meld, ...]) -> None:
    """For each meld, the suit that was named for its joker (M8)."""
    for meld in melds:
        rows.append(_zeros(4) if meld.name == NO_CARD else _one_of(4, meld.name // 13))
    rows.append(_zeros(4 * (MOST_MELDS - len(melds))))
