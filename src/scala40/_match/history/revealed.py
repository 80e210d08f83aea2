"""What chance reveals to one seat, in a match whose deck is unknown, and whether it can be true."""

from collections import Counter
from typing import NamedTuple

from scala40._kernel.rules.cards import FACE_DOWN
from scala40._kernel.rules.counting import unseen_cards
from scala40._kernel.rules.dealing import dealt_size, given, receiver
from scala40._kernel.rules.piles import NOWHERE, TO_A_NEW_PILE, TO_THE_MOVER
from scala40._kernel.rules.round import CLOSED, NOBODY, Round
from scala40._sheet.scoring import Counted, GivenHands, count_hands, counts_cards
from scala40._values.cards import (
    JOKER,
    Card,
    CardLike,
    CardsLike,
    as_card,
    as_cards,
    check_copies,
    code_of,
    copies_in_deck,
    cost_of,
    from_codes,
    from_hand,
    to_hand,
)
from scala40._values.errors import IllegalMoveError, PositionError, about
from scala40._values.rules import Rules


class Facts(NamedTuple):
    """The keywords of `Transcript.see`."""

    drawn: Card | None = None
    turned: Card | None = None
    hand: tuple[Card, ...] | None = None
    hands: GivenHands | None = None


def facts_of(
    drawn: CardLike | None,
    turned: CardLike | None,
    hand: CardsLike | None,
    hands: GivenHands | None,
) -> Facts:
    return Facts(
        None if drawn is None else as_card(drawn),
        None if turned is None else as_card(turned),
        None if hand is None else tuple(sorted(as_cards(hand, "hand"))),
        hands,
    )


def _needed(fact: str) -> IllegalMoveError:
    return IllegalMoveError("fact_needed", fact=fact)


def with_cards_given(round: Round, viewer: int, facts: Facts, rules: Rules) -> Round:
    """The round once each card that is due has come: face up if the viewer sees it."""
    hand = _dealt_to(round, viewer, facts) if round.piles.due >= 0 else []
    while (due := round.piles.due) != NOWHERE:
        if receiver(round) == NOBODY:
            card = _turned(round, facts)
        elif receiver(round) != viewer:
            round = given(round, FACE_DOWN)
            continue
        elif due != TO_THE_MOVER:
            card = hand.pop()
        elif facts.drawn is None:
            raise _needed("drawn")
        else:
            card = facts.drawn
        if not unseen_cards(round, viewer).has(code_of(card)):
            limit = copies_in_deck(card, rules)
            raise PositionError("too_many_copies", card=str(card), count=limit + 1, limit=limit)
        round = given(round, code_of(card))
    return round


def _dealt_to(round: Round, viewer: int, facts: Facts) -> list[Card]:
    if viewer not in round.setup.active:
        return []
    if facts.hand is None:
        raise _needed("hand")
    hand, size = facts.hand, dealt_size(round.setup, viewer)
    if len(hand) != size:
        raise PositionError("bad_hand_size", seat=viewer, count=len(hand), low=size, high=size)
    return list(hand)


def _turned(round: Round, facts: Facts) -> Card:
    if (card := facts.turned) is None:
        raise _needed("turned")
    if round.piles.due == TO_A_NEW_PILE:
        if code_of(card) not in round.piles.stock:
            raise PositionError("not_reshuffled", card=str(card))
    elif card is JOKER and round.setup.options.bury_joker_upcard:
        raise PositionError("joker_buried")
    return card


def with_hands_shown(
    round: Round, viewer: int, hands: GivenHands | None, rules: Rules
) -> tuple[Round, dict[int, int]]:
    """E3: the round with the hands face up that were shown, and the points told of the others."""
    shown = count_hands({} if hands is None else hands, len(round.hands), rules)
    held, points, missing = list(round.hands), {}, []
    placed = [
        *from_codes(round.piles.pile + round.turn.table.cards()),
        *[JOKER] * round.seen.set_aside,
    ]
    for seat, (hand, (cards, cost, ranks)) in enumerate(zip(round.hands, shown, strict=True)):
        sure = from_hand(hand if seat == viewer else round.seen.known[seat])
        placed += cards or sure
        if ranks:
            _check_cards(seat, shown[seat], sure, hand.size)
        if cost is not None and not cards:
            unseen = from_hand(unseen_cards(round, viewer))
            _check_points(seat, cost, sure, hand.size, unseen, rules)
            points[seat] = cost
        elif cost is None and len(sure) < hand.size and round.phase == CLOSED:
            missing.append(seat)
        if cards or len(sure) == hand.size:
            held[seat] = to_hand(cards or sure)
    check_copies(placed, rules)
    if missing and hands is None:
        raise _needed("hands")
    unopened = tuple(seat for seat in missing if seat not in round.seen.opened)
    for seat in missing:
        if counts_cards(seat, round.seat, unopened, rules):
            raise PositionError("missing_hand", seat=seat)
    return round.with_cards(tuple(held), round.piles), points


def _check_cards(seat: int, shown: Counted, sure: tuple[Card, ...], size: int) -> None:
    """Of a hand that was told without its suits, the ranks are compared."""
    if len(shown.ranks) != size:
        raise PositionError("shown_count", seat=seat, count=len(shown.ranks), size=size)
    cards, ranks = Counter(shown.cards or sure), Counter(shown.ranks)
    for card in sure:
        cards[card] -= 1
        ranks[card.rank] -= 1
        if cards[card] < 0 or ranks[card.rank] < 0:
            raise PositionError("shown_lacks_card", seat=seat, card=str(card))


def _check_points(
    seat: int, cost: int, sure: tuple[Card, ...], size: int, unseen: tuple[Card, ...], rules: Rules
) -> None:
    """The points must lie between those of the cheapest and the dearest cards that it can hold."""
    # An ace on its own can cost less than it does among other cards.
    by_cost = sorted(unseen, key=lambda card: cost_of([card] * min(size, 2), rules))
    low, high = (
        cost_of([*sure, *cards[: size - len(sure)]], rules) for cards in (by_cost, by_cost[::-1])
    )
    if not low <= cost <= high:
        error = PositionError("shown_points", seat=seat, count=cost, low=low, high=high)
        raise about("exact" if low == high else None, error)
