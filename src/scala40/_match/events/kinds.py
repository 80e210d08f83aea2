"""The kinds of event. Defining them takes a while, so nothing imports this until it is needed."""

from collections.abc import Iterable, Mapping, Set
from typing import final

import attrs

from scala40._match.events.base import Event
from scala40._sheet.scoring import RoundResult
from scala40._values.cards import Card, CardLike, as_card
from scala40._values.errors import as_int, check_type, wrong_type
from scala40._values.lists import at_most
from scala40._values.meld import Meld, as_meld
from scala40._values.seats import MAX_PLAYERS, as_any_seat, as_seats


def _as_card_or_none(card: CardLike | None) -> Card | None:
    return None if card is None else as_card(card)


def _as_winners(winners: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(set(as_seats("winners", winners, MAX_PLAYERS))))


def _as_sizes(hand_sizes: Iterable[int]) -> tuple[int, ...]:
    if isinstance(hand_sizes, Mapping | Set):
        raise wrong_type("hand_sizes", "a list by seat", hand_sizes)
    sizes = at_most("hand_sizes", hand_sizes, MAX_PLAYERS, expected="a list by seat")
    return tuple([as_int("hand_sizes", size) for size in sizes])


def _as_target(target: int) -> int:
    return as_int("target", target)


def _as_points(points: int) -> int:
    return as_int("points", points)


def _as_round_number(round_number: int) -> int:
    return as_int("round_number", round_number)


def _as_result(result: RoundResult) -> RoundResult:
    return check_type("result", result, RoundResult)


@final
@attrs.frozen
class Drew(Event):
    """A player drew from the stock. The card is in that player's `View.drawn`."""

    #: The seat that drew.
    seat: int = attrs.field(converter=as_any_seat)


@final
@attrs.frozen
class Took(Event):
    """A player took the pile's top card."""

    #: The seat that took it.
    seat: int = attrs.field(converter=as_any_seat)
    #: The card that was taken.
    card: Card = attrs.field(converter=as_card)


@final
@attrs.frozen
class Laid(Event):
    """A player laid a new meld."""

    #: The seat that laid it.
    seat: int = attrs.field(converter=as_any_seat)
    #: The new meld's index in `Game.table`.
    target: int = attrs.field(converter=_as_target)
    #: The meld, as it lies on the table.
    meld: Meld = attrs.field(converter=as_meld)


@final
@attrs.frozen
class Opened(Event):
    """A player opened for their side. It follows the `Laid` that completed the opening."""

    #: The seat that laid the melds.
    seat: int = attrs.field(converter=as_any_seat)
    #: What the melds that the player has laid in this turn are worth together.
    points: int = attrs.field(converter=_as_points)


@final
@attrs.frozen
class Added(Event):
    """A player added a card to a meld on the table."""

    #: The seat that added it.
    seat: int = attrs.field(converter=as_any_seat)
    #: The card that was added.
    card: Card = attrs.field(converter=as_card)
    #: The meld's index in `Game.table`.
    target: int = attrs.field(converter=_as_target)
    #: The meld with the card added.
    meld: Meld = attrs.field(converter=as_meld)


@final
@attrs.frozen
class Swapped(Event):
    """A player put a card in a joker's place. ``joker_swap`` says where the joker went."""

    #: The seat that swapped.
    seat: int = attrs.field(converter=as_any_seat)
    #: The card that freed the joker.
    card: Card = attrs.field(converter=as_card)
    #: The meld's index in `Game.table`.
    target: int = attrs.field(converter=_as_target)
    #: The meld after the swap.
    meld: Meld = attrs.field(converter=as_meld)


@final
@attrs.frozen
class Discarded(Event):
    """A player put a card on the pile, which ended the turn."""

    #: The seat that discarded.
    seat: int = attrs.field(converter=as_any_seat)
    #: The card that was discarded.
    card: Card = attrs.field(converter=as_card)


@final
@attrs.frozen
class Reshuffled(Event):
    """The pile was shuffled into a new stock. It follows the `Drew` that emptied the stock."""

    #: The card that starts the new pile.
    turned: Card = attrs.field(converter=as_card)


@final
@attrs.frozen
class Withdrew(Event):
    """A player left the game, which put their side out."""

    #: The seat that left.
    seat: int = attrs.field(converter=as_any_seat)


@final
@attrs.frozen
class RoundEnded(Event):
    """A round was closed, or became void. It follows a `Discarded` or a `Withdrew`."""

    #: The round as it stands on the score sheet, with every hand shown.
    result: RoundResult = attrs.field(converter=_as_result)


@final
@attrs.frozen
class GameEnded(Event):
    """The match was won. It follows a `RoundEnded`, or a `Withdrew` between rounds."""

    #: The seats that won.
    winners: tuple[int, ...] = attrs.field(converter=_as_winners)


@final
@attrs.frozen
class Dealt(Event):
    """A round was dealt. No move deals the first, so only ``events_since`` tells of it."""

    #: The number of the new round, counted from 1.
    round_number: int = attrs.field(converter=_as_round_number)
    #: The seat that dealt.
    dealer: int = attrs.field(converter=as_any_seat)
    #: The card that starts the pile, or ``None`` with ``dealer_gets_14``.
    turned: Card | None = attrs.field(converter=_as_card_or_none)
    #: How many cards each seat got. A seat that is out got none.
    hand_sizes: tuple[int, ...] = attrs.field(converter=_as_sizes)
