"""Exact answers about a hand: its melds, its best turn and its outs.

Nothing here is a heuristic. Which of several equally good answers is given may change
between releases.
"""

from collections import Counter
from typing import final

import attrs

from scala40._game.pairs import pairs_and_singles
from scala40._game.refereeing import check_phase, check_sender, refuse
from scala40._game.view import View
from scala40._game.visible import Phase, round_of
from scala40._kernel import finding, packing, planner
from scala40._kernel.counting import unseen
from scala40._kernel.hand import Hand
from scala40._kernel.moves import LAYS
from scala40._kernel.round import DRAWING, PLAYING
from scala40._kernel.turn import Turn
from scala40._kernel.verdict import why_not_open
from scala40._lang.messages import quote
from scala40._values.cards import (
    CARDS,
    Card,
    CardsLike,
    as_cards,
    check_copies,
    from_hand,
    spell,
    to_codes,
    to_hand,
)
from scala40._values.coding import public_moves
from scala40._values.errors import IllegalMoveError, MeldError, PositionError, as_int, check_type
from scala40._values.meld import Meld, from_kernel
from scala40._values.moves import Add, Lay, Move, Swap, as_target
from scala40._values.non_melds import why_no_meld
from scala40._values.rules import MAX_COUNT, STANDARD, Rules, options_of

__all__ = [
    "BestMelds",
    "arrange",
    "best_melds",
    "best_turn",
    "melds_in",
    "outs",
    "ways_to_add",
    "ways_to_lay",
]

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


def melds_in(cards: CardsLike, *, rules: Rules = STANDARD) -> tuple[Meld, ...]:
    """Every meld that can be made from up to 26 cards, each once, in the order of legal lays.

    If the ``rules`` have ``set_joker="named"``, a set of three comes with each name for its joker.

    >>> [str(meld) for meld in melds_in("8H 9H JK 2C")]
    ['8H 9H JK', 'JK 8H 9H']
    """
    options = options_of(check_type("rules", rules, Rules))
    return tuple(map(from_kernel, options.forms_of(finding.melds_in(_as_hand(cards).cards))))


def best_melds(cards: CardsLike, *, keep: int = 0, rules: Rules = STANDARD) -> BestMelds:
    """The melds worth most in up to 26 cards, with at least ``keep`` cards left over.

    The ``rules`` say what an ace is worth, and whether a set's joker needs a name.

    >>> best_melds("8H 9H 10H JH QH JS JC").points
    57
    """
    hand = _as_hand(cards)
    keep = as_int("keep", keep)
    if not 0 <= keep <= MAX_COUNT:
        raise PositionError("out_of_range", option="keep", word=quote(keep), low=0, high=MAX_COUNT)
    options = options_of(check_type("rules", rules, Rules))
    melds = packing.with_runs_joined(
        packing.Packer(options, hand.cards).best(hand, hand.size - keep)
    )
    for meld in melds:
        hand = hand.minus_all(meld.cards, meld.size)
    found = tuple(from_kernel(options.forms_of([meld])[0]) for meld in melds)
    return BestMelds(melds=found, rest=from_hand(hand), points=packing.worth(options, melds))


def arrange(cards: CardsLike, *, rules: Rules = STANDARD) -> tuple[tuple[Card, ...], ...]:
    """Up to 26 ``cards`` as a player holds them: the best melds, then pairs, then loose cards.

    A pair is two cards that a third would make a meld. Each loose card is a group by itself.
    More cards than that, or more copies than a deck has under ``rules``, raise `PositionError`.

    >>> [" ".join(map(str, group)) for group in arrange("2D 9H 4S 8H 4C 10H")]
    ['8H 9H 10H', '4C 4S', '2D']
    """
    cards = as_cards(cards)
    best = best_melds(cards, rules=rules)
    check_copies(cards, rules)
    return (*(meld.cards for meld in best.melds), *pairs_and_singles(best.rest))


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
    turn = _turn_after_draw(view)
    if missing := Counter(chosen) - Counter(view.hand):
        raise IllegalMoveError("card_not_in_hand", card=str(min(missing)))
    packings = packing.whole_packings(turn.options, to_hand(chosen)) if chosen else []
    if not packings:
        if len(chosen) < 6:
            raise why_no_meld(chosen)
        raise MeldError("not_all_in_melds", cards=spell(chosen))
    packings.sort(key=lambda melds: (-packing.worth(turn.options, melds), len(melds)))
    # Melds with a joker go last, in case the opening may not hold one.
    ways = [sorted(melds, key=lambda meld: meld.has_joker) for melds in packings]
    refusals = [why_not_open(turn, [LAYS[meld] for meld in way]) for way in ways]
    if all(refusals):
        refuse(refusals[0], "play")
    legal = (way for way, refusal in zip(ways, refusals, strict=True) if refusal is None)
    return tuple(tuple(Lay(from_kernel(meld)) for meld in way) for way in legal)


def ways_to_add(
    view: View, cards: CardsLike, target: int | None = None
) -> tuple[tuple[Add | Swap, ...], ...]:
    """The click on a meld: each way to put down exactly these ``cards`` by adds and swaps.

    ``target`` is the meld's index in the ``view``'s table; without it, each card may go to any
    meld. Each way is a sequence of legal moves, and no two leave the same table and hand. If
    there is no way, or the search passes its limit, this raises `IllegalMoveError`. No cards, too
    many, or a negative target raise `NotationError`.

    >>> from scala40 import Game
    >>> game = Game.from_position(["4S 5S KH", "2D"], table=["6S 7S 8S"], opened=[0], drawn=True)
    >>> ways_to_add(game.view(0), "4S 5S", 0)
    ((Add('5S', 0), Add('4S', 0)),)
    """
    from scala40._game import typed  # Only a program that asks pays for the import.

    chosen, target = as_cards(cards), None if target is None else as_target(target)
    return typed.ways_to_add(check_type("view", view, View), chosen, target)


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
    return public_moves(planner.best_turn(_turn_after_draw(view)))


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
    round, seat = round_of(check_type("view", view, View)), view.seat
    if seat not in view.scoreboard.active:
        check_sender(round, seat)
    if seat == view.to_move or view.phase is not Phase.PLAY:
        check_phase(round, DRAWING)
    assert seat is not None  # A spectator has been refused.
    copies = unseen(round, seat)
    found = planner.outs(round.coming_turn(seat), [c for c, count in enumerate(copies) if count])
    return {CARDS[code]: copies[code] for code in found}


def _turn_after_draw(view: View) -> Turn:
    round = round_of(check_type("view", view, View))
    check_sender(round, view.seat)
    check_phase(round, PLAYING)
    return round.turn


def _as_hand(given: CardsLike) -> Hand:
    cards = as_cards(given)
    if len(cards) > _MAX_CARDS:
        raise PositionError("too_many_cards", limit=_MAX_CARDS)
    codes = sorted(to_codes(cards))
    # Sorted, a third copy stands two places after the first.
    if any(map(int.__eq__, codes, codes[2:])):
        check_copies(cards, STANDARD)
    return to_hand(cards)
