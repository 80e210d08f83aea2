"""Exact answers about a hand: its melds, its best turn, and the cards that it is waiting for.

Nothing here is an estimate. When several answers are equally good, a later release may give a
different one.
"""

from collections import Counter
from typing import final

import attrs

from scala40._kernel.rules import finding, packing
from scala40._kernel.rules.counting import unseen
from scala40._kernel.rules.finishing import can_open
from scala40._kernel.rules.hand import Hand
from scala40._kernel.rules.moves import LAYS
from scala40._kernel.rules.round import DRAWING, PLAYING
from scala40._kernel.rules.turn import Turn
from scala40._kernel.rules.verdict import why_not_open
from scala40._kernel.solver import planner
from scala40._kernel.solver.pairs import pairs_and_singles
from scala40._match.state import Phase, round_of
from scala40._match.view import View
from scala40._values.cards import (
    CARDS,
    Card,
    CardsLike,
    as_cards,
    check_copies,
    from_codes,
    from_hand,
    spell,
    to_codes,
    to_hand,
)
from scala40._values.errors import (
    IllegalMoveError,
    MeldError,
    PositionError,
    check_number,
    check_type,
)
from scala40._values.kernel_moves import public_moves
from scala40._values.meld import Meld, from_kernel
from scala40._values.moves import Add, Lay, Move, Swap, as_target
from scala40._values.non_melds import why_no_meld
from scala40._values.option_kinds import MAX_COUNT
from scala40._values.refereeing import check_phase, check_sender, refuse
from scala40._values.rules import STANDARD, Rules, options_of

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

    #: The melds. No card is used in two of them.
    melds: tuple[Meld, ...]
    #: The cards left over, sorted.
    rest: tuple[Card, ...]
    #: What the melds are worth together.
    points: int


def melds_in(cards: CardsLike, *, rules: Rules = STANDARD) -> tuple[Meld, ...]:
    """Every meld that can be made from some of these ``cards``, in the order of legal lays.

    If the ``rules`` have ``set_joker="named"``, a set of three is listed once for each card that
    its joker could stand for.

    More than 26 cards, or more copies of a card than a deck has, raise `PositionError`. Text that
    cannot be read as cards raises `NotationError`.

    >>> from scala40.solver import melds_in
    >>> [str(meld) for meld in melds_in("8H 9H JK 2C")]
    ['8H 9H JK', 'JK 8H 9H']
    """
    options = options_of(check_type("rules", rules, Rules))
    return tuple(map(from_kernel, options.forms_of(finding.melds_in(_as_hand(cards).cards))))


def best_melds(cards: CardsLike, *, keep: int = 0, rules: Rules = STANDARD) -> BestMelds:
    """The melds that are worth most together among these ``cards``.

    At least ``keep`` cards are left over, so ``keep=1`` saves a card to discard. The ``rules`` say
    what an ace is worth, and whether a set's joker needs a name.

    More than 26 cards, more copies of a card than a deck has, or a negative ``keep`` raise
    `PositionError`. Text that cannot be read as cards raises `NotationError`.

    >>> from scala40.solver import best_melds
    >>> best_melds("8H 9H 10H JH QH JS JC").points
    57
    """
    hand = _as_hand(cards)
    keep = check_number("keep", keep, 0, MAX_COUNT)
    options = options_of(check_type("rules", rules, Rules))
    melds = packing.with_runs_joined(
        packing.Packer(options, hand.cards).best(hand, hand.size - keep)
    )
    for meld in melds:
        hand = hand.minus_all(meld.cards, meld.size)
    found = tuple(from_kernel(options.forms_of([meld])[0]) for meld in melds)
    return BestMelds(melds=found, rest=from_hand(hand), points=packing.worth(options, melds))


def arrange(cards: CardsLike, *, rules: Rules = STANDARD) -> tuple[tuple[Card, ...], ...]:
    """Group ``cards`` as a player holds them: the best melds, then pairs, then loose cards.

    A pair is two cards that a third would turn into a meld. Each loose card is a group by itself.
    The ``rules`` are used as in `best_melds`.

    More than 26 cards, or more copies of a card than the deck has, raise `PositionError`. Text that
    cannot be read as cards raises `NotationError`.

    >>> from scala40.solver import arrange
    >>> [" ".join(map(str, group)) for group in arrange("2D 9H 4S 8H 4C 10H")]
    ['8H 9H 10H', '4C 4S', '2D']
    """
    cards = as_cards(cards)
    best = best_melds(cards, rules=rules)
    check_copies(cards, rules)
    rest = pairs_and_singles(list(to_codes(best.rest)))
    return (*(meld.cards for meld in best.melds), *map(from_codes, rest))


def ways_to_lay(view: View, cards: CardsLike) -> tuple[tuple[Lay, ...], ...]:
    """Each way to lay exactly these ``cards`` as new melds, for an interface's "open" button.

    ``view`` is the view of the player to move, who has drawn. If that player has not opened, each
    way is a complete opening, or closes with ``close_without_opening``. A way is a sequence of
    legal moves, and the one worth most comes first. The same melds in another order are not listed
    again.

    Cards that cannot be divided into melds raise `MeldError`. If there is no way for any other
    reason, this raises `IllegalMoveError`. Text that cannot be read as cards raises
    `NotationError`.

    >>> from scala40 import Game
    >>> from scala40.solver import ways_to_lay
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
        is_short = refusals[0] and refusals[0].code == "opening_too_low" and can_open(turn)
        refuse(refusals[0], "selection" if is_short else "play")
    legal = (way for way, refusal in zip(ways, refusals, strict=True) if refusal is None)
    return tuple(tuple(Lay(from_kernel(meld)) for meld in way) for way in legal)


def ways_to_add(
    view: View, cards: CardsLike, target: int | None = None
) -> tuple[tuple[Add | Swap, ...], ...]:
    """Each way to play exactly these ``cards`` by adds and swaps, for a click on a meld.

    ``view`` is the view of the player to move, and ``target`` is the meld's index in its table.
    Without a target, each card may go to any meld. A way is a sequence of legal moves, and no two
    ways leave the same table and hand.

    If there is no way, or there are too many to try, this raises `IllegalMoveError`. No cards,
    unreadable cards, more than 30 cards or a negative target raise `NotationError`.

    >>> from scala40 import Game
    >>> from scala40.solver import ways_to_add
    >>> game = Game.from_position(["4S 5S KH", "2D"], table=["6S 7S 8S"], opened=[0], drawn=True)
    >>> ways_to_add(game.view(0), "4S 5S", 0)
    ((Add('5S', 0), Add('4S', 0)),)
    """
    from scala40._typed import meaning as typed

    chosen, target = as_cards(cards), None if target is None else as_target(target)
    return typed.ways_to_add(round_of(check_type("view", view, View)), view.seat, chosen, target)


def best_turn(view: View) -> tuple[Move, ...]:
    """The moves that close the round if any do, and otherwise leave the fewest points in hand.

    ``view`` is the view of the player to move, at any point after the draw or take. The last move
    is the discard. Before the draw, or for a seat that is not to move, this raises
    `IllegalMoveError`.

    >>> from scala40 import Game
    >>> from scala40.solver import best_turn
    >>> table = ["8S 8H 8C", "5D 6D 7D"]
    >>> game = Game.from_position(["8D 9D 2C", "KS"], table=table, opened=[0], drawn=True)
    >>> best_turn(game.view(0))
    (Add('8D', 1), Add('9D', 1), Discard('2C'))
    """
    return public_moves(planner.best_turn(_turn_after_draw(view)))


def outs(view: View) -> dict[Card, int]:
    """The cards that would let the seat of this ``view`` open or close if it drew one next.

    If the side has not opened, these are the cards that let it open, and otherwise those that let
    it close. Each card maps to the number of its copies that the seat has not seen. A seat may ask
    while it waits for its turn, and the answer is for the table as it stands.

    After the seat's own draw, between rounds, or for a spectator, this raises `IllegalMoveError`.

    >>> from scala40 import Game
    >>> from scala40.solver import outs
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
