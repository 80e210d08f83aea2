"""Scoring: S1 to S6, and E4. Totals, re-entries, rounds won and hands have an entry per seat."""

from typing import NamedTuple

from .basics import JOKER, face_value, put, rank


class Board(NamedTuple):
    totals: tuple
    reentries: tuple
    rounds_won: tuple  # partners have the same number
    active: tuple  # the seats still in
    rounds_played: int = 0
    winners: tuple = ()
    bust_totals: tuple = ()  # (seat, total) for each re-entry that can still be declined


class Result(NamedTuple):
    closer: int | None
    in_hand: bool
    void: str | None
    points: tuple  # what each seat's side paid; the bonuses of S1 are not in it
    went_out: tuple = ()
    came_back: tuple = ()
    absent: tuple = ()


def new_board(players, totals=None):
    zeros = (0,) * players
    return Board(tuple(totals or zeros), zeros, zeros, tuple(range(players)))


def side(rules, seat):
    """The seats of a seat's side."""
    return (seat % 2, seat % 2 + 2) if rules.pairs else (seat,)


def sides(rules, seats):
    """The sides of these seats, each once."""
    return tuple(sorted({side(rules, seat) for seat in seats}))


def with_partners(rules, seats):
    return tuple(sorted(seat for one in sides(rules, seats) for seat in one))


def hand_points(rules, hand):
    """S2. A score sheet may give a hand as its points."""
    if isinstance(hand, int):
        return hand
    if len(hand) == 1 and rank(hand[0]) == "A":
        return rules.lone_ace_points
    return sum(rules.joker_points if card == JOKER else face_value(rank(card)) for card in hand)


def pays_cards(rules, seat, opened):
    """S2: whether a side that pays is charged its cards, rather than the penalty."""
    return seat in opened or rules.unopened_penalty is None


def payers(rules, board, closer, absent=()):
    """S1, S2."""
    return [s for s in board.active if s not in with_partners(rules, (closer, *absent))]


def _pays(rules, seat, hands, opened, in_hand):
    """S2, S3."""
    if pays_cards(rules, seat, opened):
        points = sum(hand_points(rules, hands[other]) for other in side(rules, seat))
        may_double = True
    else:
        points, may_double = rules.unopened_penalty, rules.unopened_doubles
    if in_hand and rules.in_hand_doubles and may_double:
        points *= 2
    return points if rules.round_cap is None else min(points, rules.round_cap)


def is_bust(rules, total):
    """S4."""
    return rules.limit is not None and total >= rules.limit


def standing(rules, board, seat):
    """S5, S6: what orders the sides that are still in. Less is better."""
    closed = 0 if rules.rounds_to_win is None else board.rounds_won[seat]
    return -closed, board.totals[seat]


def leaders(rules, board):
    """S5, S6: the seats still in that stand best."""
    best = min(standing(rules, board, seat) for seat in board.active)
    return tuple(seat for seat in board.active if standing(rules, board, seat) == best)


def winners(rules, board):
    """S4-S6, E4: who has won, if only the board's active seats play on."""
    if rules.rounds_to_win is not None:
        enough = tuple(s for s in board.active if board.rounds_won[s] >= rules.rounds_to_win)
        if enough:
            return enough
    if len(sides(rules, board.active)) == 1:
        return board.active
    last_round = rules.rounds is not None and board.rounds_played >= rules.rounds
    first_bust = rules.ends_at_first_bust and any(is_bust(rules, t) for t in board.totals)
    return leaders(rules, board) if last_round or first_bust else ()


def _plus(per_seat, seats, amount):
    return tuple(value + amount * (seat in seats) for seat, value in enumerate(per_seat))


def _settle(rules, board):
    """S4-S6: (board, seats that went out, seats that came back), once the totals have changed."""
    bust = tuple(seat for seat in board.active if is_bust(rules, board.totals[seat]))
    safe = tuple(seat for seat in board.active if seat not in bust)
    # Only a charge can make every side bust, and then the leaders win.
    board = board._replace(active=safe or leaders(rules, board), bust_totals=())
    if won := winners(rules, board) if safe else board.active:
        return board._replace(winners=won), tuple(s for s in bust if s not in board.active), ()

    most, highest = rules.max_reentries, max(board.totals[seat] for seat in safe)
    back = tuple(s for s in bust if rules.reentry and (most is None or board.reentries[s] < most))
    board = board._replace(
        totals=tuple(highest if s in back else total for s, total in enumerate(board.totals)),
        reentries=_plus(board.reentries, back, 1),
        active=tuple(sorted(safe + back)),
        bust_totals=tuple((seat, board.totals[seat]) for seat in back),
    )
    return board, tuple(seat for seat in bust if seat not in back), back


def score(rules, board, closer, hands, opened, in_hand, absent=()):
    """S1-S6: (board, result) after a round that somebody closed."""
    points = [0] * len(board.totals)
    for seat in payers(rules, board, closer, absent):
        points[seat] = _pays(rules, seat, hands, opened, in_hand)
    totals = tuple(total + paid for total, paid in zip(board.totals, points, strict=True))
    bonus = rules.closing_bonus + (rules.in_hand_bonus if in_hand else 0)
    board = board._replace(
        totals=_plus(totals, side(rules, closer), -bonus),
        rounds_won=_plus(board.rounds_won, side(rules, closer), 1),
        rounds_played=board.rounds_played + 1,
    )
    board, out, back = _settle(rules, board)
    return board, Result(closer, in_hand, None, tuple(points), out, back)


def score_void(rules, board, why):
    """E2: (board, result) after a void round. Nobody pays, and it counts towards `rounds`."""
    board, _, _ = _settle(rules, board._replace(rounds_played=board.rounds_played + 1))
    return board, Result(None, False, why, (0,) * len(board.totals))


def charge(rules, board, points):
    """S4: the board after {seat: points} that belong to no round. Partners' are added."""
    for seat, amount in points.items():
        board = board._replace(totals=_plus(board.totals, side(rules, seat), amount))
    return _settle(rules, board)[0]


def _without_side(rules, board, seat):
    if board.winners or seat not in board.active:
        raise ValueError(f"seat {seat} is not playing")
    return board._replace(active=tuple(s for s in board.active if s not in side(rules, seat)))


def abandon(rules, board, seat):
    """E4: (board, result) after a withdrawal from a round under way, which declines nothing."""
    board, result = score_void(rules, _without_side(rules, board, seat), "abandoned")
    return board, result._replace(went_out=side(rules, seat))


def declined(board, result, seat):
    """E4: (board, result) as they would be if the seat had not come back. `result` may be None.

    Pairs are two sides, which never come back, so there is no partner to think of.
    """
    bust_totals = dict(board.bust_totals)
    if seat not in bust_totals:
        return board, result
    board = board._replace(
        totals=put(board.totals, seat, bust_totals.pop(seat)),
        reentries=_plus(board.reentries, (seat,), -1),
        active=tuple(other for other in board.active if other != seat),
        bust_totals=tuple(bust_totals.items()),
    )
    if result and seat in result.came_back:
        back = tuple(other for other in result.came_back if other != seat)
        result = result._replace(went_out=tuple(sorted((*result.went_out, seat))), came_back=back)
    return board, result


def withdraw(rules, board, seat, result=None):
    """E4: (board, the last round's result) after a withdrawal between rounds."""
    board, result = declined(_without_side(rules, board, seat), result, seat)
    return board._replace(winners=winners(rules, board)), result
