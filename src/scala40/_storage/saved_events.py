"""Events written down and read back. Their keys are named here, so no class can alter a file."""

from collections.abc import Callable
from typing import Any

from scala40._kernel.rules.dealing import HAND_SIZE
from scala40._kernel.rules.moves import MOST_MELDS
from scala40._match.events import kinds as events
from scala40._match.events.base import Event
from scala40._sheet.scoring import RoundResult
from scala40._storage import results, writing_scores
from scala40._storage.node import Node
from scala40._values.cards import JOKER, Card
from scala40._values.errors import wrong_type
from scala40._values.meld import Meld
from scala40._values.rules import STANDARD
from scala40._values.seats import MAX_PLAYERS, Seats

#: Each kind's class, and its keys in the order of the class's fields.
KINDS: dict[str, tuple[type[Event], tuple[str, ...]]] = {
    "drew": (events.Drew, ("seat",)),
    "took": (events.Took, ("seat", "card")),
    "laid": (events.Laid, ("seat", "target", "meld")),
    "opened": (events.Opened, ("seat", "points")),
    "added": (events.Added, ("seat", "card", "target", "meld")),
    "swapped": (events.Swapped, ("seat", "card", "target", "meld")),
    "discarded": (events.Discarded, ("seat", "card")),
    "reshuffled": (events.Reshuffled, ("turned",)),
    "withdrew": (events.Withdrew, ("seat",)),
    "round_ended": (events.RoundEnded, ("result",)),
    "game_ended": (events.GameEnded, ("winners",)),
    "dealt": (events.Dealt, ("round_number", "dealer", "turned", "hand_sizes")),
}
KIND_OF = {cls: kind for kind, (cls, _) in KINDS.items()}


def written(event: Event) -> dict[str, Any]:
    if (kind := KIND_OF.get(type(event))) is None:
        raise wrong_type("value", "one of the events in scala40.events", event)
    return {"kind": kind} | {key: _plain(getattr(event, key)) for key in KINDS[kind][1]}


def _plain(fact: object) -> object:
    match fact:
        case Card() | Meld():
            return str(fact)
        case RoundResult():
            return writing_scores.result(fact)
        case tuple():
            return list(fact)
    return fact


def event(node: Node, wanted: type[Event], header: tuple[str, ...]) -> Event:
    """An event of the wanted class, or of any if that is `Event` itself."""
    node["type"].agrees(node["format"], node.format > 1)
    kind = node["kind"].choice(kind for cls, kind in KIND_OF.items() if issubclass(cls, wanted))
    cls, keys = KINDS[kind]
    node.only((*header, "kind", *keys))
    readers = _READERS | {"turned": Node.card_or_none} if cls is events.Dealt else _READERS
    found = cls(*(readers[key](node[key]) for key in keys))
    _check(node, found)
    return found


def _check(node: Node, event: Event) -> None:
    """What holds under any rules."""
    match event:
        case events.Added(card=card, meld=meld):
            node["card"].agrees(node["meld"], card in meld and len(meld) > 3)
        case events.Swapped(card=card, meld=meld):
            node["card"].agrees(node["meld"], card in meld and JOKER not in meld)
        case events.Dealt(dealer=dealer, turned=turned, hand_sizes=sizes):
            node["dealer"].seat(len(sizes))
            others = {size for seat, size in enumerate(sizes) if seat != dealer and size}
            is_a_deal = others == {HAND_SIZE} and sizes[dealer] == HAND_SIZE + (turned is None)
            node["hand_sizes"].agrees(node, is_a_deal)


def _winners(node: Node) -> Seats:
    node.items(1, MAX_PLAYERS)
    return node.sides(MAX_PLAYERS, STANDARD)


_READERS: dict[str, Callable[[Node], object]] = {
    "seat": lambda node: node.seat(MAX_PLAYERS),
    "dealer": lambda node: node.seat(MAX_PLAYERS),
    "card": lambda node: node.read(Card.parse),
    "turned": lambda node: node.read(Card.parse),
    "target": lambda node: node.number(0, MOST_MELDS - 1),
    "meld": lambda node: node.read(Meld.parse),
    "points": lambda node: node.number(1),
    "round_number": lambda node: node.number(1),
    "hand_sizes": lambda node: [item.number() for item in node.items(2, MAX_PLAYERS)],
    "winners": _winners,
    "result": results.read_lone_result,
}
