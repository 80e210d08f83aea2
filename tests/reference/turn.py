"""One turn, from what its player can see: T2 to T7, and the refusals."""

from functools import cache, lru_cache
from typing import NamedTuple

from .basics import JOKER, Rules, in_order, without
from .easier import might_play_taken
from .melds import (
    add_error,
    added,
    as_laid,
    cards_of,
    fits,
    frees,
    meld_of,
    melds_in,
    namings,
    needs_name,
    swap_error,
    worth,
)

# In the order of the table of refusals.
DUTIES = (
    "must_keep_a_card",
    "too_early_to_close",
    "opening_too_low",
    "taken_card_unplayed",
    "joker_unplayed",
)
ALL_MET = len(DUTIES)


class Turn(NamedTuple):
    rules: Rules
    hand: tuple
    table: tuple = ()
    top: str | None = None  # of the pile; matters only before the draw
    drawn: bool = True  # by draw or take
    first: bool = False  # this player's first turn of the round
    opened: bool = False
    was_opened: bool = False
    taken: str | None = None  # until a copy reaches the table as in T5b
    points_laid: int = 0  # up to and including the meld that opens
    jokers_owed: int = 0
    two_players: bool = True  # just two are still in


class Move(NamedTuple):
    verb: str
    written: tuple = ()  # a card, or a meld with any name that it has
    target: int | None = None
    end: str | None = None

    @property
    def cards(self):
        """Those that leave the hand."""
        return cards_of(self.written)

    def __str__(self):
        words = (self.verb, *self.written, self.target, self.end)
        return " ".join(str(word) for word in words if word is not None)


class Refusal(NamedTuple):
    code: str
    needed: int | None = None  # these two for opening_too_low alone
    most: int | None = None


class TooHard(Exception):  # noqa: N818
    """A search has used up its budget."""


class Search:
    """A memo, and how many states may be expanded. Share one among questions on a position.

    It tries every move, unless it `stops_early`: `_ceiling` says when, and why that is exact.
    """

    def __init__(self, budget=None, *, stops_early=False):
        self.budget, self.stops_early = budget, stops_early
        self.nodes = 0
        self.memo = {}

    def ask(self, question, turn):
        # Which meld lies where changes only the numbers in the moves.
        key = question, turn._replace(table=tuple(sorted(turn.table)))
        answer = self.memo.get(key)
        if answer is None:
            self.nodes += 1
            if self.budget is not None and self.nodes > self.budget:
                raise TooHard
            answer = self.memo[key] = question(turn, self)
        return answer


@lru_cache(maxsize=1 << 14)
def parse(text):
    verb, *words = text.split()
    if verb == "lay":
        return Move(verb, meld_of(words))
    if verb in ("add", "swap"):
        return Move(verb, (words[0],), int(words[1]), *words[2:])
    if (verb, len(words)) in (("draw", 0), ("take", 0), ("deal", 0), ("discard", 1)):
        return Move(verb, tuple(words))
    raise ValueError(f"not a move: {text!r}")


def _misplay(turn, move):
    """T1-T4, M6-M8: the refusals that come before the duties."""
    rules, verb = turn.rules, move.verb
    if verb == "deal":
        return "round_not_over"
    if verb in ("draw", "take"):
        if turn.drawn:
            return "already_drawn"
        return "not_opened" if verb == "take" and not (turn.opened or rules.take_to_open) else None
    if not turn.drawn:
        return "must_draw"
    if not all(card in turn.hand for card in move.cards):
        return "card_not_in_hand"
    return None if verb == "discard" else _misplay_on_table(turn, move)


def _misplay_on_table(turn, move):
    """T3, T4, M6-M8: those for a lay, add or swap whose cards are in the hand."""
    rules, verb = turn.rules, move.verb
    if verb == "lay":
        if not turn.opened and not rules.jokers_in_opening and JOKER in move.cards:
            return "joker_in_opening"
        return "joker_not_named" if needs_name(move.written, rules) else None
    if not 0 <= move.target < len(turn.table):
        return "no_such_meld"
    if not turn.opened:
        return "not_opened"
    if not turn.was_opened and not rules.add_on_opening_turn:
        return "opened_this_turn"
    if verb == "add":
        return add_error(turn.table[move.target], move.written[0], move.end)
    if rules.joker_swap == "forbidden":
        return "swap_forbidden"
    return swap_error(turn.table[move.target], move.written[0], rules)


@lru_cache(maxsize=1 << 12)
def _lays(hand, rules):
    return tuple(Move("lay", one) for meld in melds_in(hand) for one in namings(meld, rules))


@cache
def _moves_on(meld, target):
    """T4: each add and swap on this meld, with the card that it needs."""
    adds = [
        (card, Move("add", (card,), target, end if len(ends) == 2 else None))
        for card, ends in fits(meld).items()
        for end in ends
    ]
    return (*adds, *((card, Move("swap", (card,), target)) for card in frees(meld)))


def table_moves(turn):
    """T3, T4: every lay, add and swap that can be made, dead ends included."""
    moves, hand = [*_lays(turn.hand, turn.rules)], set(turn.hand)
    for target, meld in enumerate(turn.table):
        moves += [move for card, move in _moves_on(meld, target) if card in hand]
    return [move for move in moves if turn.drawn and _misplay_on_table(turn, move) is None]


def after_draw(turn, card):
    """T1, as the player sees it."""
    return turn._replace(hand=in_order((*turn.hand, card)), top=None, drawn=True)


def after(turn, move):
    """T2-T4, T5b, T5c: the effect of a take, lay, add or swap (a `Move` or its text), unchecked."""
    move = parse(move) if isinstance(move, str) else move
    (verb, written, target, end), cards = move, move.cards
    if verb == "take":
        return after_draw(turn, turn.top)._replace(taken=turn.top)
    rules, hand, table, top, drawn, first, opened, was_opened, taken, points, owed, two = turn
    hand, table = without(hand, cards), list(table)

    plays_taken = taken in cards and (verb == "lay" or was_opened)
    joker_meets_b = plays_taken and taken == JOKER and rules.must_play_taken
    if plays_taken:
        taken = None
    if JOKER in cards and owed and not joker_meets_b:
        owed -= 1

    if verb == "lay":
        table.append(as_laid(written, rules))
        if not opened:
            points += worth(written, rules)
            opened = points >= rules.opening_points
    elif verb == "add":
        table[target] = added(table[target], cards[0], end)
    else:
        table[target] = frees(table[target])[cards[0]]
        if rules.joker_swap != "set_aside":
            hand = (*hand, JOKER)
        if rules.joker_swap == "play":
            owed += 1
    return Turn(
        rules, hand, tuple(table), top, drawn, first, opened, was_opened, taken, points, owed, two
    )


def cards_to_keep(turn):
    """T5d."""
    return 2 if turn.first and not turn.rules.close_on_first_turn else 1


def duties_met(turn):
    """T5: how many of `DUTIES` are met, counting from the first to one that is not."""
    rules = turn.rules
    must_open = turn.points_laid > 0 or turn.taken is not None
    excused = rules.close_without_opening and len(turn.hand) == 1
    met = (
        len(turn.hand) >= 1,  # d
        len(turn.hand) >= cards_to_keep(turn),  # d
        turn.opened or not must_open or excused,  # a
        turn.taken is None or not rules.must_play_taken,  # b
        turn.jokers_owed == 0,  # c
    )
    return (*met, False).index(False)


def _ceiling(turn):
    """A number that `duties_met` cannot pass, whatever moves follow.

    A search that has reached it has the exact answer, and need not try the other moves.
    """
    if turn.rules.must_play_taken and turn.taken and not might_play_taken(turn):
        return DUTIES.index("taken_card_unplayed")
    return ALL_MET


def _most_duties(turn, search):
    """T6: the most of `duties_met` here or after any further moves."""
    most, later = duties_met(turn), []
    ceiling = _ceiling(turn) if search.stops_early else ALL_MET
    if most == ceiling:
        return most
    for move in table_moves(turn):
        state = after(turn, move)
        met = duties_met(state)
        if met == ALL_MET:
            return ALL_MET
        later.append((met, state.points_laid, -state.jokers_owed, state))
    for *_, state in sorted(later, key=lambda entry: entry[:3], reverse=True):  # likelier first
        most = max(most, search.ask(_most_duties, state))
        if most == ceiling:
            break
    return most


def dead_end(turn, search):
    """T6: the first duty that, with those above it, can no longer be met; None if all can.

    Meeting every duty is reaching a discard, since T7 always leaves a card.
    """
    if duties_met(turn) == ALL_MET:
        return None
    return (*DUTIES, None)[search.ask(_most_duties, turn)]


def _most_points(turn, search):
    """T3, T5d: the most that `points_laid` can become."""
    most = turn.points_laid
    for move in table_moves(turn):
        if move.verb == "lay" and len(turn.hand) - len(move.cards) >= cards_to_keep(turn):
            # Staying unopened keeps the count going, and the opening's terms in force.
            state = after(turn, move)._replace(opened=False, table=())
            most = max(most, search.ask(_most_points, state))
    return most


def kinds_held_back(turn):
    """T7: {code: the cards in hand of that kind}, in the rule's order."""
    may_discard_playable = {
        "always": True,
        "once_opened": turn.opened,
        "two_players_once_opened": turn.opened and turn.two_players,
        "never": False,
    }[turn.rules.discard_playable]
    hand = set(turn.hand)
    fitting = {card for meld in turn.table for card in fits(meld)}
    return {
        "discard_just_taken": {turn.taken} if turn.hand.count(turn.taken) == 1 else set(),
        "discard_playable": set() if may_discard_playable else hand & fitting,
        "discard_joker": set() if turn.rules.discard_joker else hand & {JOKER},
    }


def held_back(turn):
    """T7: {card that may not be discarded: code}. A kind that would leave no card is let go."""
    held = {}
    for code, cards in kinds_held_back(turn).items():
        if set(turn.hand) - set(held) - cards:
            held = dict.fromkeys(in_order(cards), code) | held
    return held


def discards(turn):
    """T5, T7: the cards that may be discarded now."""
    if not turn.drawn or duties_met(turn) < ALL_MET:
        return set()
    return set(turn.hand) - set(held_back(turn))


def refusal(turn, text, search=None):
    """The first refusal that applies to a move during a round; None if it is legal."""
    search, move = search or Search(), parse(text)
    code = _misplay(turn, move)
    if code is None and move.verb == "discard":
        code = (*DUTIES, None)[duties_met(turn)] or held_back(turn).get(move.cards[0])
    elif code is None and move.verb != "draw":
        turn = after(turn, move)
        code = dead_end(turn, search)
    if code == "opening_too_low":
        return Refusal(code, turn.rules.opening_points, search.ask(_most_points, turn))
    return Refusal(code) if code else None


def legal_moves(turn, search=None):
    """T1-T7: the set of legal moves. An add names its end only where the card fits both."""
    search = search or Search()
    if turn.drawn:
        legal, risky = {f"discard {card}" for card in discards(turn)}, table_moves(turn)
    else:
        legal, risky = {"draw"}, [] if _misplay(turn, Move("take")) else [Move("take")]
    return legal | {str(move) for move in risky if not dead_end(after(turn, move), search)}
