"""Exact answers about a hand: its melds, its best turn and its outs.

Nothing here is a heuristic. Which of several equally good answers is given may change
between releases.
"""

from collections import Counter
from typing import final

import attrs

from scala40._game.public import Phase, begin_turn, check_turn
from scala40._game.view import View
from scala40._lang.messages import quote
from scala40._melds import finding, packing
from scala40._referee import planner, search, verdict
from scala40._values import shapes
from scala40._values.cards import (
    CARDS,
    JOKER,
    Card,
    CardsLike,
    as_cards,
    check_copies,
    copies_in_deck,
    spell,
    to_codes,
)
from scala40._values.errors import IllegalMoveError, MeldError, PositionError, as_int, check_type
from scala40._values.hand import ONE, Hand, pack, unpack
from scala40._values.meld import Meld
from scala40._values.moves import Lay, Move
from scala40._values.rules import MAX_COUNT, STANDARD

__all__ = ["BestMelds", "best_melds", "best_turn", "melds_in", "outs", "ways_to_lay"]

_MAX_CARDS = 26


@final
@attrs.frozen(kw_only=True)
class BestMelds:
    """The answer of `best_melds`."""

    #: Melds that share no card.
    melds: tuple[Meld, ...]
    #: The cards left over, sorted.
    rest: tuple[Card, ...]
    #: What the melds are worth together.
    points: int


def melds_in(cards: CardsLike) -> tuple[Meld, ...]:
    """Every meld that can be made from up to 26 cards, each once, in the order of legal lays.

    >>> [str(meld) for meld in melds_in("8H 9H JK 2C")]
    ['8H 9H JK', 'JK 8H 9H']
    """
    return finding.melds_in(_pack(as_cards(cards)))


def best_melds(cards: CardsLike, *, keep: int = 0) -> BestMelds:
    """The melds worth most in up to 26 cards, with at least ``keep`` cards left over.

    >>> best_melds("8H 9H 10H JH QH JS JC").points
    57
    """
    cards = as_cards(cards)
    hand = _pack(cards)
    keep = as_int("keep", keep)
    if not 0 <= keep <= MAX_COUNT:
        raise PositionError("out_of_range", option="keep", word=quote(keep), low=0, high=MAX_COUNT)
    melds = packing.joined(packing.best_packing(hand, len(cards) - keep))
    for meld in melds:
        hand -= meld._mask
    return BestMelds(melds=melds, rest=unpack(hand), points=packing.worth(melds))


def ways_to_lay(view: View, cards: CardsLike) -> tuple[tuple[Lay, ...], ...]:
    """The "open" button: each way to lay exactly these cards that leaves the side opened.

    Each way is a sequence of legal moves, and the one worth most comes first. The same melds
    in another order are not listed again. If there is no way, this raises `MeldError` when the
    cards do not make melds, and otherwise `IllegalMoveError`.

    >>> from scala40 import Game
    >>> game = Game.from_position(["9D 9H 9S 10C JC QC 2D", "5D"], drawn=True)
    >>> ways_to_lay(game.view(0), "9D 9H 9S 10C JC QC")
    ((Lay('10C JC QC'), Lay('9D 9H 9S')),)
    """
    chosen = as_cards(cards)
    check_turn(check_type("view", view, View)._public, view.seat, Phase.PLAY)
    if missing := Counter(chosen) - Counter(view.hand):
        raise IllegalMoveError("card_not_in_hand", card=str(min(missing)))
    packings = list(packing.whole_packings(pack(chosen))) if chosen else []
    if not packings:
        if len(chosen) < 6:
            raise shapes.why_no_meld(to_codes(chosen))
        raise MeldError("not_all_in_melds", cards=spell(chosen))
    packings.sort(key=lambda melds: (-packing.worth(melds), len(melds)))
    ways, refusals = [], []
    for melds in packings:
        try:
            ways.append(verdict.judge_opening(view._public.turn, view._hand, melds))
        except IllegalMoveError as refusal:
            refusals.append(refusal)
    if not ways:
        raise refusals[0]
    return tuple(ways)


def best_turn(view: View) -> tuple[Move, ...]:
    """After the draw: the moves that close if any do, or else leave the fewest points in hand.

    The last move is the discard. It works from any point in the turn. Before the draw, or for
    a seat that is not to move, it raises `IllegalMoveError`.

    >>> from scala40 import Game
    >>> table = ["8S 8H 8C", "5D 6D 7D"]
    >>> game = Game.from_position(["8D 9D 2C", "KS"], table=table, opened=[0], drawn=True)
    >>> best_turn(game.view(0))
    (Add('8D', 1), Add('9D', 1), Discard('2C'))
    """
    check_turn(check_type("view", view, View)._public, view.seat, Phase.PLAY)
    return planner.best_moves(view._public.turn, view._hand)


def outs(view: View) -> dict[Card, int]:
    """The cards whose draw would let the seat open, or close, each with its copies unseen.

    A side that has opened is asked about closing. The table is taken as it stands, so a seat
    may ask while it waits for its turn. After its own draw, between rounds, or for a
    spectator, this raises `IllegalMoveError`.

    >>> from scala40 import Game
    >>> game = Game.from_position(["5H 6H 2C", "KS"], pile="7H", opened=[0])
    >>> {str(card): copies for card, copies in outs(game.view(0)).items()}
    {'4H': 2, '7H': 1, 'JK': 4}
    """
    public, seat = check_type("view", view, View)._public, view.seat
    active = public.scoreboard.active
    if seat is None or seat not in active:
        check_turn(public, seat, Phase.DRAW)
    elif seat == public.to_move or view.phase is not Phase.PLAY:
        check_turn(public, ..., Phase.DRAW)
    assert seat is not None  # A spectator has been refused.
    wait = (active.index(seat) - active.index(public.to_move)) % len(active)
    opened = seat in public.opened
    turn = begin_turn(public.scoreboard, public.turn.table, opened, public.turn_number + wait)
    is_out = planner.can_close if opened else search.can_open
    unseen = _unseen(view).items()
    return {card: count for card, count in unseen if is_out(turn, view._hand + ONE[card._code])}


def _unseen(view: View) -> Counter[Card]:
    cards = Counter({card: copies_in_deck(card, view.rules) for card in CARDS})
    others = (known for seat, known in enumerate(view.known) if seat != view.seat)
    for seen in view.hand, view.pile, *others, *(meld.cards for meld in view.table):
        cards.subtract(seen)
    cards[JOKER] -= view.set_aside
    return +cards


def _pack(cards: tuple[Card, ...]) -> Hand:
    if len(cards) > _MAX_CARDS:
        raise PositionError("too_many_cards", limit=_MAX_CARDS)
    codes = sorted(to_codes(cards))
    # Sorted, a third copy stands two places after the first.
    if any(map(int.__eq__, codes, codes[2:])):
        check_copies(cards, STANDARD)
    return pack(cards)
