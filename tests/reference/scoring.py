"""Scoring: S1 to S5. Totals, re-entries and hands have an entry per seat."""

from typing import NamedTuple

from .basics import JOKER, face_value, rank


class Board(NamedTuple):
    totals: tuple
    reentries: tuple
    active: tuple  # the seats still in
    rounds_played: int = 0
    winners: tuple = ()


class Result(NamedTuple):
    closer: int | None
    in_hand: bool
    void: str | None
    points: tuple  # what each seat's side paid; the bonus of S1 is not in it
    went_out: tuple = ()
    came_back: tuple = ()


def new_board(players, totals=None):
    return Board(tuple(totals or (0,) * players), (0,) * players, tuple(range(players)))


def side(rules, seat):
    """The seats of a seat's side."""
    return (seat % 2, seat % 2 + 2) if rules.pairs else (seat,)


def hand_points(rules, hand):
    """S2."""
    if len(hand) == 1 and rank(hand[0]) == "A":
        return rules.lone_ace_points
    return sum(25 if card == JOKER else face_value(rank(card)) for card in hand)


def _pays(rules, seat, closer, hands, opened, in_hand):
    """S1-S3."""
    if seat in side(rules, closer):
        return 0
    if seat not in opened and rules.unopened_penalty is not None:
        points = rules.unopened_penalty
    else:
        points = sum(hand_points(rules, hands[other]) for other in side(rules, seat))
    if in_hand and rules.in_hand_doubles:
        points *= 2
    return points if rules.round_cap is None else min(points, rules.round_cap)


def _one_side(rules, seats):
    return len({side(rules, seat) for seat in seats}) == 1


def _last_round_played(rules, board):
    return rules.rounds is not None and board.rounds_played >= rules.rounds


def _with_winners(rules, board):
    """S4, S5, E4."""
    if _one_side(rules, board.active):
        return board._replace(winners=board.active)
    if _last_round_played(rules, board):
        lowest = min(board.totals[seat] for seat in board.active)
        return board._replace(winners=tuple(s for s in board.active if board.totals[s] == lowest))
    return board


def score(rules, board, closer, hands, opened, in_hand):
    """S1-S5: (board, result) after a round that somebody closed."""
    board = board._replace(rounds_played=board.rounds_played + 1)
    totals, reentries = list(board.totals), list(board.reentries)
    points = [0] * len(totals)
    for seat in board.active:
        points[seat] = _pays(rules, seat, closer, hands, opened, in_hand)
        totals[seat] += points[seat]
        if in_hand and seat in side(rules, closer):
            totals[seat] -= rules.in_hand_bonus

    bust = [s for s in board.active if rules.limit is not None and totals[s] >= rules.limit]
    safe = [s for s in board.active if s not in bust]
    back = []
    if rules.reentry and not _one_side(rules, safe) and not _last_round_played(rules, board):
        most = rules.max_reentries
        back = [seat for seat in bust if most is None or reentries[seat] < most]
    for seat in back:
        totals[seat] = max(totals[other] for other in safe)
        reentries[seat] += 1

    active = tuple(sorted(safe + back))
    out = tuple(seat for seat in bust if seat not in back)
    board = board._replace(totals=tuple(totals), reentries=tuple(reentries), active=active)
    result = Result(closer, in_hand, None, tuple(points), out, tuple(back))
    return _with_winners(rules, board), result


def score_void(rules, board, why):
    """E2: (board, result) after a void round. Nobody pays, and it counts towards `rounds`."""
    board = board._replace(rounds_played=board.rounds_played + 1)
    return _with_winners(rules, board), Result(None, False, why, (0,) * len(board.totals))


def withdraw(rules, board, seat, *, mid_round=False):
    """E4: (board, result) with the seat's side out. There is no result between rounds."""
    if board.winners or seat not in board.active:
        raise ValueError(f"seat {seat} is not playing")
    board = board._replace(active=tuple(s for s in board.active if s not in side(rules, seat)))
    if mid_round:
        return score_void(rules, board, "abandoned")
    return _with_winners(rules, board), None
