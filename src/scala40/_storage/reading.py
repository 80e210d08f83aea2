"""A saved document read back: its header, and then the value that it holds."""

from typing import Any

from scala40._match.entries import Entry
from scala40._match.events.base import Event
from scala40._match.game import Game
from scala40._match.record import Record, as_entry
from scala40._match.view import View
from scala40._sheet.scoreboard import Scoreboard
from scala40._storage import scores, states
from scala40._storage.node import MAX_NUMBER, Node
from scala40._storage.writing import FORMAT, FORMAT_1_CHOICES, FORMAT_1_OPTIONS
from scala40._values.errors import RulesError
from scala40._values.rules import OPTIONS, Rules

HEADER = ("format", "type")


def document(node: Node, cls: type) -> Rules | Scoreboard | Game | View | Record | Event:
    node = check_header(node, cls)
    if issubclass(cls, Event):
        from scala40._storage import saved_events

        return saved_events.event(node, cls, HEADER)
    if cls is Rules:
        return _rules(node, HEADER)
    if cls is Scoreboard:
        node.only((*HEADER, "rules", *scores.KEYS))
        return scores.scoreboard(node, _rules(node["rules"]))
    if cls is Game:
        return _game(node, HEADER)
    if cls is View:
        node.only((*HEADER, *states.VIEW_KEYS))
        return states.view(_with_last_round(node), _rules(node["rules"]))
    node.only((*HEADER, "start", "moves"))
    return Record(_game(node["start"]), _entries(node["moves"]))


def check_header(node: Node, cls: type) -> Node:
    """The document, now knowing its format."""
    # The format comes first, since a newer one may differ in everything else.
    version = node["format"].number(1)
    if version > FORMAT:
        raise node["format"].error("newer_format", format=version, supported=FORMAT)
    node["type"].choice(["event" if issubclass(cls, Event) else cls.__name__.lower()])
    return Node(node.value, node.path, version)


def _game(node: Node, header: tuple[str, ...] = ()) -> Game:
    node.only((*header, *states.GAME_KEYS))
    return states.game(_with_last_round(node), _rules(node["rules"]))


def _with_last_round(node: Node) -> Node:
    """Between rounds the hands are in the last result, so rounds played on paper will not do."""
    if node["phase"].value in ("round_over", "game_over"):
        results = node["scoreboard"]["results"]
        node["phase"].agrees(results, next(results.items(), None))
    return node


def _rules(node: Node, header: tuple[str, ...] = ()) -> Rules:
    node.only((*header, *OPTIONS))
    places = {n: node[n] if n in FORMAT_1_OPTIONS else node.added(n) for n in OPTIONS}
    options = {name: _option(name, place) for name, place in places.items() if place}
    try:
        rules = Rules(**options)
    except RulesError as error:
        raise (places.get(error.details.get("option", "")) or node).blame(error) from None
    if node.format == 1:
        for name, choices in FORMAT_1_CHOICES.items():
            node[name].agrees("format", options[name] in choices)
    return rules


def _option(name: str, node: Node) -> Any:
    option = OPTIONS[name]
    if node.value is None and option.or_none:
        return None
    if option.kind is int:
        return node.number(*option.span or (-MAX_NUMBER,))
    return node.text() if option.kind is str else node.flag()


def _entries(node: Node) -> list[Entry]:
    # A long game has few different moves, so each is read once.
    read: dict[str, Entry] = {}
    entries = []
    for item in node.items():
        if item.text() not in read:
            read[item.text()] = item.read(as_entry)
        entries.append(read[item.text()])
    return entries
