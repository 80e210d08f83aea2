"""A number for each move. The numbers rise in the order of the legal moves."""

from collections.abc import Iterator
from typing import SupportsIndex

from scala40 import (
    Add,
    Deal,
    Discard,
    Draw,
    Game,
    IllegalMoveError,
    Lay,
    Move,
    NotationError,
    Rank,
    Rules,
    RulesError,
    Suit,
    Swap,
    Take,
    View,
)
from scala40._values.cards import CARDS, spell
from scala40._values.errors import as_int, check_type
from scala40._values.moves import as_move
from scala40._words.messages import quote
from scala40.envs._questions import MAX_MELDS, numbering
from scala40.solver import melds_in

# Only these ever fit both ends of a run.
_TWO_ENDED = frozenset(card for card in CARDS if card.rank in (Rank.ACE, None))


def _all_moves() -> Iterator[Move]:
    yield Draw()
    yield Take()
    suits = [[card for card in CARDS if card.suit in (suit, None)] for suit in Suit]
    ranks = [[card for card in CARDS if card.rank in (rank, None)] for rank in Rank]
    for cards in suits + ranks:
        yield from map(Lay, melds_in(cards))
    for target in range(MAX_MELDS):
        for card in CARDS:
            yield Add(card, target)
            if card in _TWO_ENDED:
                yield Add(card, target, "low")
                yield Add(card, target, "high")
    for target in range(MAX_MELDS):
        yield from (Swap(card, target) for card in CARDS if not card.is_joker)
    yield from map(Discard, CARDS)


MOVES = tuple(_all_moves())
_NUMBERS = {move: action for action, move in enumerate(MOVES)}
#: The numbers of the legal moves of the seat to move.
actions_in = numbering(MOVES)


def to_action(move: Move | str) -> int:
    """The action number of ``move``. An end is ignored if the card could never need one.

    A deal, a set with a named joker and a target above 35 have no number, and raise
    `NotationError`, as does unreadable text. A lay whose cards do not form a meld raises
    `MeldError`.

    >>> to_action("draw"), to_action("discard JK")
    (0, 6729)
    """
    move = as_move(move)
    if isinstance(move, Deal):
        verbs = ["draw", "take", "lay", "add", "swap", "discard"]
        raise NotationError("bad_choice", option="move", word="deal", choices=verbs)
    if isinstance(move, Add | Swap):
        check_number("target", move.target, MAX_MELDS)
    if isinstance(move, Add) and move.card not in _TWO_ENDED:
        move = Add(move.card, move.target)
    if isinstance(move, Swap) and move.card.is_joker:
        raise NotationError("bad_choice", option="card", word="JK", choices=["AC … KS"])
    if isinstance(move, Lay) and move not in _NUMBERS:
        unnamed = spell(move.meld)
        raise NotationError("bad_choice", option="meld", word=str(move.meld), choices=[unnamed])
    return _NUMBERS[move]


def check_rules(rules: Rules) -> Rules:
    """There is no action for a set with a named joker."""
    if check_type("rules", rules, Rules).set_joker == "named":
        raise RulesError("bad_choice", option="set_joker", word="named", choices=["any", "fourth"])
    return rules


def to_move(action: SupportsIndex) -> Move:
    """The move with the number ``action``, which is the same in every state.

    A number that is not an action raises `NotationError`.

    >>> to_move(2)
    Lay('AC 2C 3C')
    """
    return MOVES[check_number("action", action, len(MOVES))]


def legal_actions(view: View) -> list[int]:
    """The numbers of the legal moves in this ``view``, in rising order.

    There are none between rounds, or when another seat is to move. Rules with ``set_joker="named"``
    raise `RulesError`, because the encoding cannot name a joker.
    """
    check_rules(check_type("view", view, View).rules)
    return actions_in(view) if view.seat == view.to_move else []


def play(game: Game, move: Move) -> Game:
    """As `Game.play`, but a legal move has one number, so a needless end is refused."""
    after = game.play(move)
    if type(move) is Add and move.end and move not in game.legal_moves():
        right = _NUMBERS[Add(move.card, move.target)]
        raise IllegalMoveError(
            "bad_choice", option="action", word=str(_NUMBERS[move]), choices=[right]
        )
    return after


def check_number(name: str, value: SupportsIndex, count: int) -> int:
    """A whole number below ``count``, which may be one of NumPy's."""
    number = as_int(name, value)
    if not 0 <= number < count:
        raise NotationError("out_of_range", option=name, word=quote(number), low=0, high=count - 1)
    return number
