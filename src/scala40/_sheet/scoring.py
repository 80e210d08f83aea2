"""What a round costs each side (S1 to S3)."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias, final, get_args

import attrs

from scala40._kernel.rules.dealing import HAND_SIZE
from scala40._sheet.hand_points import as_hand, as_points
from scala40._values.cards import Card, CardsLike, Rank, check_copies, cost_of
from scala40._values.errors import PositionError, check_number, words_of
from scala40._values.option_kinds import MAX_COUNT
from scala40._values.rules import Rules
from scala40._values.seats import Seats, by_seat, side_of
from scala40._words.language import Lang

Void: TypeAlias = Literal["blocked", "turn_limit", "abandoned"]
VOIDS: tuple[Void, ...] = get_args(Void)

GivenHands: TypeAlias = Mapping[int, CardsLike | int] | Sequence[CardsLike | int]


@final
@attrs.frozen(kw_only=True)
class RoundResult:
    """One round on the score sheet. A *void* round is one that nobody closed, so nobody pays."""

    #: The seat that closed, or ``None`` for a void round.
    closer: int | None
    #: Whether the closer closed in hand: their side had not opened when that turn began (E1).
    in_hand: bool
    #: Why the round was void: ``"blocked"``, ``"turn_limit"`` or ``"abandoned"``. It is ``None``
    #: for a round that was closed.
    void: Void | None
    #: The seats whose side never opened.
    unopened: tuple[int, ...]
    #: The cards left in each seat's hand. A hand is empty if only its points or ranks were given.
    hands: tuple[tuple[Card, ...], ...]
    #: What the cards in each seat's hand cost.
    hand_points: tuple[int, ...]
    #: What each seat's side paid. A bonus for closing is not part of it.
    points: tuple[int, ...]
    #: The seats that this round put out, because they reached the limit or abandoned the round.
    went_out: tuple[int, ...] = ()
    #: The seats that reached the limit and came back in.
    came_back: tuple[int, ...] = ()
    #: The seats whose side sat this round out, and paid nothing.
    absent: tuple[int, ...] = ()


class Counted(NamedTuple):
    """What is known of a hand that was given as cards, as ranks or as points, or not at all."""

    #: Sorted. There are none if any card lacks its suit.
    cards: tuple[Card, ...] = ()
    points: int | None = None
    ranks: tuple[Rank | None, ...] = ()


def count_hands(hands: GivenHands, players: int, rules: Rules, lang: Lang = "en") -> list[Counted]:
    """Each seat's hand."""
    counted = [Counted()] * players
    named: list[Card] = []
    words_of(lang)
    for seat, given in by_seat("hands", hands, players):
        hand = as_points(given)
        if not isinstance(hand, Iterable | Card):
            counted[seat] = Counted(points=check_number("points", hand, 0, MAX_COUNT))
            continue
        held, whole = as_hand(hand, lang, name="an entry of hands")
        _check_size(seat, held)
        if held:
            cards = tuple(sorted(held)) if whole == held else ()
            counted[seat] = Counted(cards, cost_of(held, rules), tuple(card.rank for card in held))
            named += whole
    check_copies(named, rules)
    return counted


def check_hands(hands: Sequence[tuple[Card, ...]], rules: Rules) -> None:
    for seat, hand in enumerate(hands):
        _check_size(seat, hand)
    check_copies([card for hand in hands for card in hand], rules)


def _check_size(seat: int, hand: tuple[Card, ...]) -> None:
    if len(hand) > HAND_SIZE + 1:
        raise PositionError("bad_hand_size", seat=seat, count=len(hand), low=1, high=HAND_SIZE + 1)


def counts_cards(seat: int, closer: int, unopened: Seats, rules: Rules) -> bool:
    """Whether this seat's cards decide what its side pays."""
    if seat in side_of(closer, rules):
        return False
    return seat not in unopened or rules.unopened_penalty is None


def bonus(in_hand: bool, rules: Rules) -> int:
    """S1: what closing takes off a total."""
    return rules.closing_bonus + (rules.in_hand_bonus if in_hand else 0)


def penalty(in_hand: bool, rules: Rules) -> int | None:
    """S2 and S3: what a side that never opened pays before the cap, unless its cards count."""
    doubles = in_hand and rules.in_hand_doubles and rules.unopened_doubles
    return rules.unopened_penalty and rules.unopened_penalty * (2 if doubles else 1)


def payments(
    closer: int | None,
    in_hand: bool,
    unopened: Seats,
    counted: tuple[int, ...],
    rules: Rules,
) -> tuple[int, ...]:
    """What each seat's side pays, given what each hand counts."""
    paid = [0] * len(counted)
    for seat in range(len(counted)):
        if closer is None or seat in side_of(closer, rules):
            continue
        points = penalty(in_hand, rules) if seat in unopened else None
        if points is None:
            points = sum(counted[partner] for partner in side_of(seat, rules))
            points *= 2 if in_hand and rules.in_hand_doubles else 1
        paid[seat] = points if rules.round_cap is None else min(points, rules.round_cap)
    return tuple(paid)
