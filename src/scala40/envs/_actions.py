"""A number for each move. New moves go at the end, so that no number changes its meaning."""

from collections.abc import Iterator
from typing import SupportsIndex

from scala40 import (
    Add,
    Card,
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
    Suit,
    Swap,
    Take,
    View,
)
from scala40._values.cards import CARDS
from scala40._values.errors import check_number, check_type
from scala40._values.moves import as_move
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
    for cards in ranks:
        melds = melds_in(cards, rules=Rules(set_joker="named"))
        yield from (Lay(meld) for meld in melds if meld.joker_stands_for and len(meld) == 3)


MOVES = tuple(_all_moves())
_LAST = len(MOVES) - 1
_NUMBERS = {move: action for action, move in enumerate(MOVES)}
_FIRST_NAMED = _NUMBERS[Discard(CARDS[-1])] + 1
#: For a move that names an end or a joker, the number of the move that does not.
_PLAINER = {
    action: _NUMBERS[Lay(move.meld.cards) if isinstance(move, Lay) else Add(move.card, move.target)]
    for move, action in _NUMBERS.items()
    if (isinstance(move, Add) and move.end) or (isinstance(move, Lay) and action >= _FIRST_NAMED)
}
#: The numbers of the legal moves of the seat to move, in rising order.
actions_in = numbering(MOVES)


def to_action(move: Move | str) -> int:
    """The action number of ``move``. An end is ignored if the card could never need one.

    A deal and a target above 35 have no number, and raise `NotationError`, as does unreadable text.
    A lay whose cards do not form a meld raises `MeldError`.

    >>> from scala40.envs.encoding import to_action
    >>> to_action("draw"), to_action("discard JK")
    (0, 6729)
    """
    move = as_move(move)
    if isinstance(move, Deal):
        verbs = ["draw", "take", "lay", "add", "swap", "discard"]
        raise NotationError("bad_choice", option="move", word="deal", choices=verbs)
    if isinstance(move, Add | Swap):
        check_number("target", move.target, 0, MAX_MELDS - 1, NotationError)
    if isinstance(move, Add) and move.card not in _TWO_ENDED:
        move = Add(move.card, move.target)
    if isinstance(move, Swap) and move.card.is_joker:
        raise NotationError("bad_choice", option="card", word="JK", choices=["AC … KS"])
    return _NUMBERS[move]


def to_move(action: SupportsIndex) -> Move:
    """The move with the number ``action``, which is the same in every state.

    A number that is not an action raises `NotationError`.

    >>> from scala40.envs.encoding import to_move
    >>> to_move(2)
    Lay('AC 2C 3C')
    """
    return MOVES[check_number("action", action, 0, _LAST, NotationError)]


def to_card(action: SupportsIndex) -> Card:
    """The card that chance names with this number."""
    return CARDS[check_number("card", action, 0, len(CARDS) - 1, NotationError)]


def legal_actions(view: View) -> list[int]:
    """The numbers of the legal moves in this ``view``, in rising order.

    There are none between rounds, or when another seat is to move.
    """
    return actions_in(view) if check_type("view", view, View).seat == view.to_move else []


def play(game: Game, action: SupportsIndex) -> Game:
    """As `Game.play`, but a legal move has one number, so a needless end or name is refused."""
    number = check_number("action", action, 0, _LAST, NotationError)
    after = game.play(MOVES[number])
    if number in _PLAINER and number not in actions_in(game):
        right = _PLAINER[number]
        raise IllegalMoveError("bad_choice", option="action", word=str(number), choices=[right])
    return after
