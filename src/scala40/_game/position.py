"""Games that were not dealt: a position that is described, or one imagined from a view."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal

from scala40._game.public import DRAWING, PLAYING, Public, begin_turn
from scala40._game.rounds import Layout
from scala40._game.scoreboard import Scoreboard, last_result
from scala40._game.scoring import HAND_SIZE
from scala40._game.seats import MAX_PLAYERS, check_seat, with_partners
from scala40._game.shuffle import deck, shuffled
from scala40._game.view import View
from scala40._lang.messages import quote
from scala40._lang.words import JOKER_CODE
from scala40._referee.turn import Table
from scala40._referee.verdict import unmet_duty
from scala40._values.cards import Card, excess_copies, to_codes
from scala40._values.errors import PositionError, RulesError, check_type
from scala40._values.hand import pack, pack_codes, size, unpack
from scala40._values.meld import Meld
from scala40._values.rules import Rules

MAX_TURN = 10**12

Cards = tuple[Card, ...]


def new_scoreboard(players: int, rules: Rules, totals: Sequence[int] | None = None) -> Scoreboard:
    """A game's scoreboard, which unlike one on its own must come to an end."""
    if check_type("rules", rules, Rules).limit is None and rules.rounds is None:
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
) -> Layout:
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
    unnamed = shuffled(_deck_without(to_codes(named), rules), seed, 1, 0)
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

    turn = begin_turn(scoreboard, Table(table), to_move in opened, turn_number)
    faults += _hand_faults(hands, active, to_move if drawn else None)
    if to_move in range(players):
        if to_move not in active:
            faults.append(PositionError("seat_is_out", seat=to_move))
        elif drawn and 0 < len(hands[to_move]) < turn.keep:
            faults.append(PositionError("no_legal_move", seat=to_move))
    if faults:
        raise PositionError(
            "invalid_position", faults=[{"code": f.code} | f.details for f in faults]
        )
    public = Public(
        scoreboard=scoreboard,
        dealer=dealer,
        to_move=to_move,
        phase=PLAYING if drawn else DRAWING,
        turn_number=turn_number,
        turn=turn,
        pile=new_pile,
        known=(0,) * players,
        opened=opened,
        laid_by=opened[:1] * len(table),
        set_aside=0,
    )
    return public, tuple(map(pack, hands)), new_stock


def imagined(view: View, seed: str) -> Layout:
    """See `Game.from_view`."""
    public = view._public
    if public.phase in (DRAWING, PLAYING):
        if view.seat != public.to_move and unmet_duty(public.turn, view.hand_sizes[public.to_move]):
            raise PositionError("unmet_duty", seat=public.to_move)
        hands = [view._hand if s == view.seat else known for s, known in enumerate(public.known)]
    else:
        hands = [pack(hand) for hand in last_result(public.scoreboard).hands]
    seen = b"".join(
        [
            public.pile,
            bytes([JOKER_CODE]) * public.set_aside,
            *(meld._codes for meld in view.table),
            *(to_codes(unpack(hand)) for hand in hands),
        ]
    )
    # Round 0 is no real round, so this order has nothing to do with any later deal.
    unseen = shuffled(_deck_without(seen, view.rules), seed, 0, 0)
    for seat, count in enumerate(view.hand_sizes):
        missing = count - size(hands[seat])
        hands[seat] += pack_codes(unseen[:missing])
        unseen = unseen[missing:]
    return public, tuple(hands), unseen


def _deck_without(codes: bytes, rules: Rules) -> bytes:
    return bytes((Counter(deck(rules)) - Counter(codes)).elements())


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
