"""What a spectator sees happen, told from the states before and after an entry."""

from collections.abc import Iterable, Iterator

from scala40._kernel.rules.dealing import is_just_dealt
from scala40._match.entries import Entry, Withdrawal
from scala40._match.events import kinds as events
from scala40._match.events.base import Event
from scala40._match.state import Visible, round_of
from scala40._sheet.scoreboard import last_result
from scala40._values.moves import DEAL, Add, Deal, Discard, Draw, Lay, Swap, Take


def events_along(
    steps: Iterable[tuple[Visible, Entry, Visible]], start: Visible | None = None
) -> tuple[Event, ...]:
    """The events of these steps, after the `Dealt` that led to ``start`` if it is just dealt."""
    dealt = _own_events(start, DEAL, start) if start and is_just_dealt(round_of(start)) else ()
    return (*dealt, *(event for step in steps for event in events_between(*step)))


def events_between(before: Visible, entry: Entry, after: Visible) -> Iterator[Event]:
    yield from _own_events(before, entry, after)
    if after.scoreboard.rounds_played > before.scoreboard.rounds_played:
        yield events.RoundEnded(last_result(after.scoreboard))
    if after.is_over:
        yield events.GameEnded(after.winners)


def _own_events(before: Visible, entry: Entry, after: Visible) -> Iterator[Event]:
    seat = before.to_move
    match entry:
        case Draw():
            yield events.Drew(seat)
            if len(round_of(before).piles.stock) == 1:
                yield events.Reshuffled(after.pile[-1])
        case Take():
            yield events.Took(seat, before.pile[-1])
        case Lay():
            table = after.table
            yield events.Laid(seat, len(table) - 1, table[-1])
            if after.opened != before.opened:
                yield events.Opened(seat, after.turn.points_laid)
        case Add(card, target):
            yield events.Added(seat, card, target, after.table[target])
        case Swap(card, target):
            yield events.Swapped(seat, card, target, after.table[target])
        case Discard(card):
            yield events.Discarded(seat, card)
        case Deal():
            turned = after.pile[-1] if after.pile else None
            sizes = [hand.size for hand in round_of(after).hands]
            yield events.Dealt(after.round_number, after.dealer, turned, sizes)
        case Withdrawal(leaver):
            yield events.Withdrew(leaver)
