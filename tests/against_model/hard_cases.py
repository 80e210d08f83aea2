"""Which hard cases of the house rules a state is, by the model alone.

A generator can only wish for a case. These names are counted, to show how often it came about.
"""

from tests.reference import melds, turn
from tests.reference.basics import JOKER, STANDARD, rank

MOST_STATES = 300  # A longer search is given up, and the case is not counted.


def _is_short(meld):
    return melds.kind(meld) == "set" and len(meld) == 3 and JOKER in meld


def _needs_add_and_swap(now, move):
    """Whether every way to finish after this legal move frees the joker of a set of three."""
    start = frozenset(target for target, meld in enumerate(now.table) if _is_short(meld))
    seen, steps = set(), [(now, move, start)]
    while steps and len(seen) < MOST_STATES:
        state, move, short = steps.pop()
        if move.verb == "lay" and _is_short(move.written):
            short |= {len(state.table)}
        state = turn.after(state, move)
        if turn.duties_met(state) == turn.ALL_MET:
            return False
        if (state, short) not in seen:
            seen.add((state, short))
            moves = turn.table_moves(state)
            steps += [(state, m, short) for m in moves if m.verb != "swap" or m.target not in short]
    return not steps


def _fourth(now, legal):
    for move in legal:
        if move.verb == "add" and _is_short(now.table[move.target]):
            lacking = melds.frees(now.table[move.target])
            if now.rules.joker_swap != "forbidden" and all(card in now.hand for card in lacking):
                yield "add, then swap"
                if now.taken in lacking:
                    yield "add, then swap, of the taken card"
                if now.jokers_owed:
                    yield "add, then swap, with a joker owed"
                if not now.was_opened:
                    yield "add, then swap, in the opening turn"
        if move.verb in ("take", "lay", "add", "swap") and _needs_add_and_swap(now, move):
            yield "legal only by add and swap"
            if move.verb == "take":
                yield "legal only by add and swap: a take"
            if move.verb == "lay" and _is_short(move.written):
                yield "legal only by add and swap: a new set"
            if not now.was_opened:
                yield "legal only by add and swap: opening"


def _named(now, legal):
    laid = [move.written for move in legal if move.written in melds.NAMED_SETS]
    for meld in laid:
        unnamed = melds.cards_of(meld)
        if all(other in laid for other in melds.namings(unnamed, now.rules)):
            continue
        yield "one name only"
        if now.taken == melds.name_in(meld):
            yield "one name only: the taken card frees"
        elif now.taken in melds.fits(meld):
            yield "one name only: the taken card fits"
        elif now.taken and melds.name_in(meld) in now.hand:
            yield "one name only: the joker is needed"


def _held_back(now):
    kinds = [code for code, cards in turn.kinds_held_back(now).items() if cards]
    if len(kinds) > 1:
        yield f"{len(kinds)} kinds held back"
        if set(kinds) - set(turn.held_back(now).values()):
            yield "kinds overlap, or one is let go"
    if now.rules.discard_playable == "two_players_once_opened" and now.opened:
        banned = now._replace(rules=now.rules._replace(discard_playable="never"))
        if "discard_playable" in turn.held_back(banned).values():
            yield f"a card fits, {'two' if now.two_players else 'more'} are in"


def _aces(now, legal):
    if not any(card == JOKER or rank(card) == "A" for card in (*now.hand, now.top) if card):
        return
    for option in "low_ace_points", "high_ace_points":
        usual = now.rules._replace(**{option: getattr(STANDARD, option)})
        if usual != now.rules:
            try:
                moves = turn.legal_moves(now._replace(rules=usual), turn.Search(MOST_STATES))
            except turn.TooHard:
                continue
            if moves != set(legal):
                yield f"{option} decides a move"


def hard_cases(now, legal):
    """The set of names for a `Turn`, given the texts of its legal moves."""
    cases, moves = set(), [*map(turn.parse, legal)]
    if now.rules.set_joker != "any":
        cases.update((_fourth if now.rules.set_joker == "fourth" else _named)(now, moves))
    if turn.discards(now):
        cases.update(_held_back(now))
    if not now.opened:
        cases.update(_aces(now, legal))
    return cases
