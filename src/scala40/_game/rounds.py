"""How a round begins, passes from seat to seat, and ends."""

from collections.abc import Sequence

from scala40._game.public import (
    DRAWING,
    GAME_OVER,
    PLAYING,
    ROUND_OVER,
    Public,
    begin_turn,
    replaced,
)
from scala40._game.scoreboard import Scoreboard, with_round
from scala40._game.scoring import HAND_SIZE, Void
from scala40._game.seats import next_seat
from scala40._game.shuffle import deck, shuffled
from scala40._lang.words import JOKER_CODE
from scala40._referee.turn import EMPTY_TABLE, TurnState
from scala40._values.hand import ONE, ONE_JOKER, Hand, held, pack_codes, size, unpack

Hands = tuple[Hand, ...]
#: The public state, the hands and the stock.
Layout = tuple[Public, Hands, bytes]


def deal(scoreboard: Scoreboard, dealer: int, seed: str) -> Layout:
    """D2 and D3: each seat from the dealer's next gets its cards in one piece."""
    rules = scoreboard.rules
    stock = shuffled(deck(rules), seed, scoreboard.rounds_played + 1, 0)
    hands = [0] * scoreboard.players
    seat = dealer
    for _ in scoreboard.active:
        seat = next_seat(seat, scoreboard.active)
        hands[seat], stock = pack_codes(stock[:HAND_SIZE]), stock[HAND_SIZE:]
    if rules.dealer_gets_14:
        hands[dealer] += ONE[stock[0]]
        first, phase, pile = dealer, PLAYING, b""
    else:
        while rules.bury_joker_upcard and stock[0] == JOKER_CODE:
            stock = stock[1:] + stock[:1]
        first, phase, pile = next_seat(dealer, scoreboard.active), DRAWING, stock[:1]
    turn = begin_turn(scoreboard, EMPTY_TABLE, False, 1)
    public = Public(scoreboard, dealer, first, phase, 1, turn, pile, (0,) * len(hands), (), (), 0)
    return public, tuple(hands), stock[1:]


def reshuffled(public: Public, seed: str, reshuffles: int) -> tuple[bytes, bytes]:
    """T1: the new pile and the new stock, once the stock has run out."""
    cards = shuffled(public.pile, seed, public.scoreboard.rounds_played + 1, reshuffles)
    return cards[:1], cards[1:]


def after_discard(public: Public, hands: Sequence[Hand], code: int) -> Public:
    """Put the card on the pile, and pass the turn or end the round. The hands have lost it."""
    after = public.copy()
    after.pile += _PILED[code]
    seat, turn = public.to_move, public.turn
    known = public.known[seat]
    if known and held(known) & ONE[code]:
        after.known = replaced(public.known, seat, known - ONE[code])
    if not hands[seat]:
        return _end_round(after, hands, closer=seat)
    if not turn.table.fits and hands[seat].bit_count() <= 2 and _is_blocked(turn, hands):
        return _end_round(after, hands, void="blocked")
    if public.turn_number == turn.rules.turn_limit:
        return _end_round(after, hands, void="turn_limit")
    after.to_move = seat = next_seat(seat, public.scoreboard.active)
    after.phase = DRAWING
    after.turn_number += 1
    opened = seat in public.opened
    # Most turns end as they began, and the next one begins the same way.
    if not (turn.was_opened == turn.opened == opened and turn.taken is None and turn.keep == 1):
        after.turn = begin_turn(public.scoreboard, turn.table, opened, after.turn_number)
    return after


def after_withdrawal(public: Public, hands: Hands, seat: int) -> Public:
    """E4."""
    after = public.copy()
    if public.phase in (ROUND_OVER, GAME_OVER):
        after.scoreboard = public.scoreboard.withdraw(seat)
        return _between_rounds(after)
    return _end_round(after, hands, void="abandoned", withdrawn=seat)


_PILED = tuple(bytes([code]) for code in range(JOKER_CODE + 1))


def _is_blocked(turn: TurnState, hands: Sequence[Hand]) -> bool:
    """E2: nobody could ever close."""
    # A swap that sets the joker aside would still shed a card.
    unblocking = ONE_JOKER if turn.rules.joker_swap == "set_aside" else 0
    return all(size(hand) <= 2 for hand in hands) and all(
        meld.kind == "set" and meld._size == 4 and not meld._mask & unblocking
        for meld in turn.table.melds
    )


def _end_round(
    after: Public,
    hands: Sequence[Hand],
    *,
    closer: int | None = None,
    void: Void | None = None,
    withdrawn: int | None = None,
) -> Public:
    playing = after.scoreboard.active
    after.scoreboard = with_round(
        after.scoreboard,
        closer,
        closer is not None and not after.turn.was_opened,
        void,
        tuple(seat for seat in playing if seat not in after.opened),
        tuple(map(unpack, hands)),
        withdrawn=withdrawn,
    )
    return _between_rounds(after)


def _between_rounds(after: Public) -> Public:
    after.phase = GAME_OVER if after.scoreboard.is_over else ROUND_OVER
    after.to_move = next_seat(after.dealer, after.scoreboard.active)
    after.turn = TurnState(after.turn.rules, after.turn.table, False, 1)
    return after
