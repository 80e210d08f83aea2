"""A whole match: the deal (D1-D4), the stock (T1) and the end of a round (E1-E4).

Nothing is shuffled here. Where the rules shuffle, the caller says how the cards fell, with any
value that has `.hands`, `.pile` and `.stock`, and the model checks that they could fall so.
"""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from . import scoring, turn
from .basics import JOKER, Rules, deck, in_order, put, without
from .melds import cards_of, kind
from .turn import Refusal

ANYONE = object()  # no sender was named; None is a spectator


class Layout(NamedTuple):
    hands: tuple
    pile: tuple  # its top card is its last
    stock: tuple  # its next card is its first


class Match(NamedTuple):
    rules: Rules
    board: scoring.Board
    hands: tuple
    known: tuple  # sorted cards, per seat
    pile: tuple
    stock: tuple
    dealer: int
    to_move: int
    phase: str = "draw"  # "play", "round_over", "game_over"
    table: tuple = ()
    laid_by: tuple = ()
    opened: tuple = ()
    set_aside: int = 0
    # These five describe the turn under way, and mean nothing once the round is over.
    number: int = 1
    taken: str | None = None
    was_opened: bool = False
    points_laid: int = 0
    jokers_owed: int = 0
    result: scoring.Result | None = None  # of the round that has just ended


class Refused(Exception):  # noqa: N818
    """Its one argument is the `Refusal`."""


class WrongCards(Exception):  # noqa: N818
    """No shuffle could give what the caller supplied."""


def _require(holds, what):
    if not holds:
        raise WrongCards(what)


def next_seat(board, seat):
    """D1, D4: up the seats and round, passing over those who are out."""
    return min((other for other in board.active if other > seat), default=board.active[0])


def _deal(rules, board, dealer, fell):
    """D2, D3."""
    _require(fell is not None, "a deal needs its cards")
    hands, pile, stock = tuple(map(in_order, fell.hands)), tuple(fell.pile), tuple(fell.stock)
    sizes = [13 if seat in board.active else 0 for seat in range(len(board.totals))]
    sizes[dealer] += rules.dealer_gets_14
    _require(in_order(chain(*hands, pile, stock)) == deck(rules), "not the deck")
    _require(list(map(len, hands)) == sizes, "hands of the wrong size")
    _require(len(pile) == (0 if rules.dealer_gets_14 else 1), "a pile of the wrong size")
    _require(not (rules.bury_joker_upcard and JOKER in pile), "the joker was not buried")
    start = (dealer, "play") if rules.dealer_gets_14 else (next_seat(board, dealer), "draw")
    return Match(rules, board, hands, ((),) * len(hands), pile, stock, dealer, *start)


def new(rules, fell, dealer=None):
    """D4: the first deal."""
    players = len(fell.hands)
    return _deal(rules, scoring.new_board(players), players - 1 if dealer is None else dealer, fell)


def turn_of(match):
    """T6: all that bears on the moves of the player to move."""
    drawn = match.phase == "play"
    return turn.Turn(
        match.rules,
        match.hands[match.to_move],
        match.table,
        top=None if drawn else match.pile[-1],
        drawn=drawn,
        first=match.number <= len(match.board.active),
        opened=match.to_move in match.opened,
        was_opened=match.was_opened,
        taken=match.taken,
        points_laid=match.points_laid,
        jokers_owed=match.jokers_owed,
        two_players=len(match.board.active) == 2,
    )


def unseen(match, seat):
    """A Counter of the cards that the seat cannot place."""
    known = [cards for other, cards in enumerate(match.known) if other != seat]
    table = map(cards_of, match.table)
    seen = chain(match.hands[seat], match.pile, *table, *known, [JOKER] * match.set_aside)
    return Counter(without(deck(match.rules), seen))


def legal_moves(match, search=None):
    """E3, and the rules of a turn."""
    if match.phase == "game_over":
        return set()
    return {"deal"} if match.phase == "round_over" else turn.legal_moves(turn_of(match), search)


def refusal(match, move, search=None, *, seat=ANYONE):
    """The first refusal that applies; None if the move is legal."""
    if match.phase == "game_over":
        return Refusal("game_over")
    if seat is not ANYONE and seat != match.to_move:
        return Refusal("not_your_turn")
    if match.phase == "round_over":
        return None if move == "deal" else Refusal("round_over")
    return turn.refusal(turn_of(match), move, search)


def _draw(match, fell):
    """T1."""
    seat, pile, stock = match.to_move, match.pile, match.stock[1:]
    if not stock:
        _require(fell is not None, "a reshuffle needs its cards")
        pile, stock = tuple(fell.pile), tuple(fell.stock)
        _require(in_order(pile + stock) == in_order(match.pile), "not the cards of the pile")
        _require(len(pile) == 1, "a pile of the wrong size")
        if match.rules.reshuffle_keeps_top:
            _require(pile == match.pile[-1:], "the top card did not stay")
    hands = put(match.hands, seat, in_order((*match.hands[seat], match.stock[0])))
    return match._replace(hands=hands, pile=pile, stock=stock, phase="play")


def _within_turn(match, move):
    """T2-T4. Everybody sees a taken card, and a freed joker, enter the hand."""
    rules, seat = match.rules, match.to_move
    now = turn.after(turn_of(match), move)
    known = without(match.known[seat], move.cards)
    if move.verb == "take":
        known += match.pile[-1:]
        match = match._replace(pile=match.pile[:-1], phase="play")
    elif move.verb == "lay":
        match = match._replace(laid_by=(*match.laid_by, seat))
    elif move.verb == "swap" and rules.joker_swap == "set_aside":
        match = match._replace(set_aside=match.set_aside + 1)
    elif move.verb == "swap":
        known += (JOKER,)
    opened = {*match.opened, *(scoring.side(rules, seat) if now.opened else ())}
    return match._replace(
        hands=put(match.hands, seat, now.hand),
        known=put(match.known, seat, in_order(known)),
        table=now.table,
        opened=tuple(sorted(opened)),
        taken=now.taken,
        points_laid=now.points_laid,
        jokers_owed=now.jokers_owed,
    )


def blocked(match):
    """E2."""
    return all(len(hand) <= 2 for hand in match.hands) and all(
        kind(meld) == "set"
        and len(meld) == 4
        and not (match.rules.joker_swap == "set_aside" and JOKER in meld)
        for meld in match.table
    )


def _between_rounds(match, board, result):
    """E3, D4: the next dealer is to move."""
    return match._replace(
        board=board,
        result=result,
        phase="game_over" if board.winners else "round_over",
        to_move=next_seat(board, match.dealer),
    )


def _discard(match, cards):
    """T5, E1, E2."""
    rules, board, seat = match.rules, match.board, match.to_move
    match = match._replace(
        hands=put(match.hands, seat, without(match.hands[seat], cards)),
        known=put(match.known, seat, without(match.known[seat], cards)),
        pile=match.pile + cards,
    )
    if not match.hands[seat]:
        scored = scoring.score(rules, board, seat, match.hands, match.opened, not match.was_opened)
        return _between_rounds(match, *scored)
    if blocked(match):
        return _between_rounds(match, *scoring.score_void(rules, board, "blocked"))
    if match.number == rules.turn_limit:
        return _between_rounds(match, *scoring.score_void(rules, board, "turn_limit"))
    seat = next_seat(board, seat)
    return match._replace(
        to_move=seat,
        phase="draw",
        number=match.number + 1,
        taken=None,
        was_opened=seat in match.opened,
        points_laid=0,
    )


def play(match, move, fell=None, search=None):
    """The match after a move. `fell` is read only on a deal, or a draw of the stock's last card."""
    if refused := refusal(match, move, search):
        raise Refused(refused)
    move = turn.parse(move)
    if move.verb == "deal":
        return _deal(match.rules, match.board, match.to_move, fell)
    if move.verb == "draw":
        return _draw(match, fell)
    return _discard(match, move.cards) if move.verb == "discard" else _within_turn(match, move)


def withdraw(match, seat):
    """E4. A ValueError if the seat is out or the game is over."""
    if match.phase in ("draw", "play"):
        return _between_rounds(match, *scoring.abandon(match.rules, match.board, seat))
    return _between_rounds(match, *scoring.withdraw(match.rules, match.board, seat, match.result))
