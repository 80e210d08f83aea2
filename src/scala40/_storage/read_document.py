"""A saved document read back: its header, then its fields, and then whether they go together."""

from collections.abc import Callable
from functools import partial

from scala40._kernel.rules.dealing import HAND_SIZE
from scala40._kernel.rules.round import Round
from scala40._match.events import kinds as events
from scala40._match.events.base import Event
from scala40._match.game import Game
from scala40._match.history.notes import Notes
from scala40._match.history.record import Record, with_notes
from scala40._match.history.transcript import Transcript
from scala40._match.validator import Position, as_round, faults_of
from scala40._match.view import View
from scala40._sheet.line_kinds import check_round, line_of
from scala40._sheet.scoreboard import Scoreboard
from scala40._sheet.scoring import RoundResult
from scala40._sheet.standing import blank
from scala40._storage import sheet_replay
from scala40._storage.json_documents import DOCUMENTS, EVENT_KINDS, FORMAT
from scala40._storage.node import Node
from scala40._storage.older import formats
from scala40._storage.saved_fields import GAME, RESULT, RULES, SCORES, SEEN, VIEW
from scala40._storage.shapes import Data, Shape
from scala40._values.cards import JOKER
from scala40._values.chain import Chain
from scala40._values.places import Place
from scala40._values.rules import STANDARD, Rules, has_an_end
from scala40._values.seats import MAX_PLAYERS

HEADER = ("format", "type")


def document(data: object, cls: type) -> object:
    node = Node(data)
    version = check_header(node, cls)
    if issubclass(cls, Event):
        return _event(node, cls)
    if version < FORMAT:
        node = formats.upgraded(node, cls, version)
    shape = DOCUMENTS[cls]
    if cls is Rules:
        return shape.read(node)
    if cls is Scoreboard:
        return _sheet(node, RULES.read(node["rules"]), shape)
    if cls is Record:
        return _record(node, shape)
    if cls is Transcript:
        return _transcript(shape.read(node))
    return _game(node, shape) if cls is Game else _view(node, shape)


def check_header(node: Node, cls: type) -> int:
    """Return the document's format."""
    version = _format(node)
    node["type"].choice(["event" if issubclass(cls, Event) else cls.__name__.lower()])
    return version


def lone_sheet(node: Node, rules: Rules) -> Scoreboard:
    """The score keys and a format, as a text holds them. They had no format before the third."""
    version = _format(node) if "format" in node.mapping() else 2
    return _sheet(formats.with_lines(node.without("format"), rules, version), rules)


def _format(node: Node) -> int:
    # The format comes first, since a newer one may differ in everything else.
    version = node["format"].number(1)
    if version > FORMAT:
        raise node["format"].error("newer_format", format=version, supported=FORMAT)
    return version


def _sheet(node: Node, rules: Rules, shape: Shape = SCORES) -> Scoreboard:
    node = sheet_replay.seated(node, rules)
    return sheet_replay.scoreboard(node, shape.read(node))


def _game(node: Node, shape: Shape) -> Game:
    saved = _position_in(node, shape)
    seed = saved.pop("seed")
    round = sound_round(Position(**saved), partial(_place_of, node, {}))
    return Game(round, saved["scoreboard"], seed)


def _view(node: Node, shape: Shape) -> View:
    saved = _position_in(node, shape)
    seat, hand, sizes = saved.pop("seat"), saved.pop("hand"), saved.pop("hand_sizes")
    node["hand"].agrees(node["hand_sizes"], len(hand) == (0 if seat is None else sizes[seat]))
    hands = [hand if at == seat else size for at, size in enumerate(sizes)]
    keys = {f"hands[{at}]": f"hand_sizes[{at}]" for at in range(len(sizes))}
    keys |= {f"hands[{seat}]": "hand", "stock": "stock_size"}
    position = Position(hands=hands, stock=saved.pop("stock_size"), **saved)
    return View(sound_round(position, partial(_place_of, node, keys)), position.scoreboard, seat)


def _record(node: Node, shape: Shape) -> Record:
    start = _game(node["start"], GAME)
    saved, notes = shape.read(node.seated(start.players, start.rules)), Notes(Chain())
    first = 0
    for note in saved.get("notes", ()):
        place = note.only(("after", "text"))["after"].number(first, len(saved["moves"]))
        notes, first = notes.plus(place, note["text"].text()), place + 1
    return with_notes(Record(start, saved["moves"], names=saved.get("names")), notes)


def _transcript(saved: Data) -> Transcript:
    transcript = Transcript(start := _view(saved["start"], VIEW))
    for node in saved["moves"]:
        facts = {"hands": ()} | SEEN.read(node.seated(start.players, start.rules))
        with node.blamed():
            transcript = transcript.see(**facts)
    return transcript


def _position_in(node: Node, shape: Shape) -> Data:
    rules = RULES.read(node["rules"])
    if not has_an_end(rules):
        raise node["rules"].error("endless_game")
    board = _sheet(node["scoreboard"], rules)
    saved: Data = shape.read(node.seated(board.players, rules))
    del saved["rules"]
    return saved | {"scoreboard": board}


def _place_of(node: Node, keys: dict[str, str], field: str) -> Place:
    """``keys`` has the key of each of a position's fields that is saved under another name."""
    return Place(".".join(filter(None, (node.path, keys.get(field, field)))))


def sound_round(position: Position, place_of: Callable[[str], Place]) -> Round:
    """The position's round. A fault is blamed on the place where its field was saved."""
    for field, fault in faults_of(position):
        other = {"other": place_of(fault.details["other"]).path} if "other" in fault.details else {}
        raise place_of(field).error(fault.code, **fault.details | other)
    return as_round(position)


def _event(node: Node, wanted: type[Event]) -> Event:
    """An event of the wanted class, or of any if that is `Event` itself.

    It comes without its rules, so it is checked only for what holds under any.
    """
    kind = node["kind"].choice(kind for kind, cls in EVENT_KINDS.items() if issubclass(cls, wanted))
    saved: Data = DOCUMENTS[EVENT_KINDS[kind]].read(node)
    if "result" in saved:
        saved["result"] = _lone_result(saved["result"])
    event = EVENT_KINDS[kind](**saved)
    match event:
        case events.Added(card=card, meld=meld):
            node["card"].agrees(node["meld"], card in meld and len(meld) > 3)
        case events.Swapped(card=card, meld=meld):
            node["card"].agrees(node["meld"], card in meld and JOKER not in meld)
        case events.Dealt(dealer=dealer, turned=turned, hand_sizes=sizes):
            node["dealer"].number(0, len(sizes) - 1)
            others = {size for seat, size in enumerate(sizes) if seat != dealer and size}
            is_a_deal = others == {HAND_SIZE} and sizes[dealer] == HAND_SIZE + (turned is None)
            node["hand_sizes"].agrees(node, is_a_deal)
    return event


def _lone_result(node: Node) -> RoundResult:
    players = len(list(node["hands"].items(2, MAX_PLAYERS)))
    # These rules have every joker and no partners, so they refuse nothing that others allow.
    result: RoundResult = RESULT.read(node.seated(players, STANDARD))
    with node.blamed():
        check_round(line_of(result, players), blank(players), STANDARD, None)
    # Only a side that paid can be bust, and then it goes out or comes back in.
    bust = result.came_back + (() if result.void else result.went_out)
    paid = {seat for seat in bust if result.points[seat] and not result.void}
    node["points"].agrees(node["went_out"], len(paid) == len(bust))
    return result
