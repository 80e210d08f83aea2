"""Games that were not dealt: a position that is described, or one imagined from a view."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal

from scala40._kernel.rules.dealing import DECKS, HAND_SIZE
from scala40._kernel.rules.hand import NO_HAND, hand_of
from scala40._kernel.rules.piles import Piles
from scala40._kernel.rules.round import DRAWING, PLAYING, Round
from scala40._kernel.rules.seen import Seen
from scala40._kernel.rules.shuffle import shuffled
from scala40._kernel.rules.table import Table
from scala40._kernel.rules.verdict import why_not_on_table
from scala40._match.rounds import setup_of
from scala40._match.state import round_of
from scala40._match.view import View
from scala40._sheet.scoreboard import Scoreboard, last_result
from scala40._values.cards import JOKER, Card, excess_copies, to_codes, to_hand
from scala40._values.errors import PositionError, RulesError, check_type
from scala40._values.meld import Meld, to_kernel
from scala40._values.refusals import details_of
from scala40._values.rules import Rules, has_an_end
from scala40._values.seats import MAX_PLAYERS, check_seat, with_partners
from scala40._words.messages import quote

MAX_TURN = 10**12

Cards = tuple[Card, ...]


def new_scoreboard(players: int, rules: Rules, totals: Sequence[int] | None = None) -> Scoreboard:
    """A game's scoreboard, which unlike one on its own must come to an end."""
    if not has_an_end(check_type("rules", rules, Rules)):
        raise RulesError("endless_game")
    return Scoreboard.new(players, rules, totals=totals)


def described(
    hands: list[Cards],
    table: tuple[Meld, ...],
    pile: Cards,
    stock: Cards,
    rest: Literal["stock", "pile"],
    opened: Sequence[int],
    to_move: int,
    drawn: bool,
    turn_number: int | None,
    dealer: int | None,
    totals: Sequence[int] | None,
    rules: Rules,
    seed: str,
) -> tuple[Round, Scoreboard]:
    """See `Game.from_position`."""
    players = len(hands)
    faults = []
    try:
        scoreboard = new_scoreboard(players, rules, totals)
        active = scoreboard.active
    except PositionError as fault:
        # Without sound totals, the hands are the best word on who is still in.
        faults.append(fault)
        scoreboard = new_scoreboard(players, rules)
        active = tuple(seat for seat, hand in enumerate(hands) if hand) or scoreboard.active
    dealer = active[-1] if dealer is None else dealer
    turn_number = len(active) + 1 if turn_number is None else turn_number
    faults += islice(_seat_faults((to_move, dealer, *opened), players), MAX_PLAYERS)
    opened = tuple(seat for seat in with_partners(opened, rules) if seat in active)

    named = [*pile, *stock, *(c for cards in (*hands, *(m.cards for m in table)) for c in cards)]
    faults += excess_copies(named, rules)
    unnamed = shuffled(_deck_without(named, rules), seed, 1, 0)
    new_stock, new_pile = _piles(to_codes(stock), to_codes(pile), unnamed, rest)
    if not new_stock:
        faults.append(PositionError("empty_stock"))
    if len(new_stock) + len(new_pile) < 3:
        faults.append(PositionError("too_few_to_draw"))
    if table and not opened:
        faults.append(PositionError("nobody_opened"))
    last_turn = rules.turn_limit or MAX_TURN
    if not 1 <= turn_number <= last_turn:
        faults.append(PositionError("bad_turn_number", word=quote(turn_number), high=last_turn))

    setup = setup_of(scoreboard, dealer)
    for meld in table:
        if refusal := why_not_on_table(setup.options, to_kernel(meld)):
            faults.append(PositionError(refusal.code, **details_of(refusal)))
    faults += _hand_faults(hands, active, to_move if drawn else None)
    if to_move in range(players):
        if to_move not in active:
            faults.append(PositionError("seat_is_out", seat=to_move))
        elif drawn and 0 < len(hands[to_move]) < setup.options.cards_to_keep(turn_number):
            faults.append(PositionError("no_legal_move", seat=to_move))
    if faults:
        raise PositionError(
            "invalid_position", faults=[{"code": f.code} | f.details for f in faults]
        )
    held = tuple(map(to_hand, hands))
    melds = Table(tuple(setup.options.on_table(to_kernel(meld)) for meld in table))
    turn = setup.begin_turn(turn_number, to_move in opened, melds, held[to_move])
    seen = Seen(opened, opened[:1] * len(table), (NO_HAND,) * players, 0)
    phase, piles = PLAYING if drawn else DRAWING, Piles(new_stock, new_pile)
    return Round(setup, to_move, turn_number, phase, turn, held, piles, seen), scoreboard


def imagined(view: View, seed: str) -> Round:
    """See `Game.from_view`."""
    round = round_of(view)
    if view.seat != view.to_move and round.turn.unmet_duty():
        raise PositionError("unmet_duty", seat=view.to_move)
    sure = [view.hand if seat == view.seat else known for seat, known in enumerate(view.known)]
    if round.phase > PLAYING:
        sure = [shown or sure[at] for at, shown in enumerate(last_result(view.scoreboard).hands)]
    # Round 0 is no real round, so this order has nothing to do with any later deal.
    unseen = shuffled(to_codes(Counter(view.unseen).elements()), seed, 0, 0)
    hands = []
    for cards, count in zip(sure, view.hand_sizes, strict=True):
        missing = count - len(cards)
        hands.append(hand_of(to_codes(cards) + unseen[:missing]))
        unseen = unseen[missing:]
    return round.with_cards(tuple(hands), round.piles.with_stock(unseen))


def face_up(view: View) -> list[Card]:
    """The pile, and then the table and the jokers set aside."""
    table = (card for meld in view.table for card in meld.cards)
    return [*view.pile, *table, *[JOKER] * view.set_aside]


def _deck_without(cards: Iterable[Card], rules: Rules) -> bytes:
    return bytes((Counter(DECKS[rules.jokers]) - Counter(to_codes(cards))).elements())


def _piles(stock: bytes, pile: bytes, unnamed: bytes, rest: str) -> tuple[bytes, bytes]:
    if rest == "stock":
        stock += unnamed
    else:
        pile = unnamed + pile
    # Turning the bottom card leaves those that were named for the stock where they are.
    return (stock, pile) if pile else (stock[:-1], stock[-1:])


def _seat_faults(seats: Iterable[int], players: int) -> Iterator[PositionError]:
    for seat in seats:
        try:
            check_seat(seat, players)
        except PositionError as fault:
            yield fault


def _hand_faults(
    hands: list[Cards], active: Sequence[int], has_drawn: int | None
) -> Iterator[PositionError]:
    for seat, hand in enumerate(hands):
        most = HAND_SIZE + (seat == has_drawn)
        if seat not in active:
            if hand:
                yield PositionError("cards_when_out", seat=seat)
        elif not 1 <= len(hand) <= most:
            yield PositionError("bad_hand_size", seat=seat, count=len(hand), low=1, high=most)
