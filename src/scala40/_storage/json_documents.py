"""The documents: which fields each kind of value is saved with, and the JSON Schema of them all."""

from copy import deepcopy
from operator import attrgetter

from scala40._kernel.rules.dealing import HAND_SIZE
from scala40._match.events import kinds as events
from scala40._match.events.base import Event
from scala40._match.game import Game
from scala40._match.history.record import Record
from scala40._match.history.transcript import Transcript
from scala40._match.view import View
from scala40._sheet.hindsight import KINDS
from scala40._sheet.scoreboard import Scoreboard
from scala40._storage import saved_fields
from scala40._storage.node import Node
from scala40._storage.saved_fields import (
    CARD,
    CARDS,
    COUNT,
    ENTRIES,
    ENTRY,
    FIGURES,
    MELD,
    RESULT,
    SEAT,
    SOME_SEATS,
    TARGET,
)
from scala40._storage.shapes import (
    DEFINITIONS,
    TEXT,
    Data,
    Shape,
    fixed,
    holding,
    listed,
    number,
    one_of,
    per_seat,
    word,
)
from scala40._values.errors import Scala40Error, wrong_type
from scala40._values.printing import Report
from scala40._values.rules import Rules

#: The format that is written. A release that adds a field or an option takes the next number.
FORMAT = 3

#: The keys of each class's document. Its ``type`` is the class's name in small letters.
_DOCUMENTS: dict[type, dict[str, Shape]] = {
    Rules: saved_fields.OPTION_FIELDS,
    Scoreboard: {"rules": saved_fields.RULES.read_later(), **saved_fields.SCORE_FIELDS},
    Game: saved_fields.GAME_FIELDS,
    View: saved_fields.VIEW_FIELDS,
    Record: saved_fields.RECORD_FIELDS,
    Transcript: saved_fields.TRANSCRIPT_FIELDS,
}
#: The ``kind`` of each event, and its keys in the order of the class's fields.
_EVENTS: dict[type[Event], tuple[str, dict[str, Shape]]] = {
    events.Drew: ("drew", {"seat": SEAT}),
    events.Took: ("took", {"seat": SEAT, "card": CARD}),
    events.Laid: ("laid", {"seat": SEAT, "target": TARGET, "meld": MELD}),
    events.Opened: ("opened", {"seat": SEAT, "points": number(1)}),
    events.Added: ("added", {"seat": SEAT, "card": CARD, "target": TARGET, "meld": MELD}),
    events.Swapped: ("swapped", {"seat": SEAT, "card": CARD, "target": TARGET, "meld": MELD}),
    events.Discarded: ("discarded", {"seat": SEAT, "card": CARD}),
    events.Reshuffled: ("reshuffled", {"turned": CARD}),
    events.Withdrew: ("withdrew", {"seat": SEAT}),
    events.RoundEnded: ("round_ended", {"result": RESULT.read_later()}),
    events.GameEnded: ("game_ended", {"winners": SOME_SEATS}),
    events.Dealt: (
        "dealt",
        {
            "round_number": number(1),
            "dealer": SEAT,
            "turned": CARD.or_none(),
            "hand_sizes": per_seat(COUNT._replace(schema={"enum": [0, HAND_SIZE, HAND_SIZE + 1]})),
        },
    ),
}
EVENT_KINDS = {kind: cls for cls, (kind, _) in _EVENTS.items()}
_VERSION = Shape({"enum": [FORMAT]}, attrgetter("value"), source=lambda _: FORMAT).named("format")


def _document(name: str, keys: dict[str, Shape], kind: str | None = None) -> Shape:
    header = {"format": _VERSION, "type": fixed(name)} | ({"kind": fixed(kind)} if kind else {})
    shape = holding(header | keys, lambda format, type, kind=None, **facts: facts)
    return shape.named(kind or name)


DOCUMENTS = {cls: _document(cls.__name__.lower(), keys) for cls, keys in _DOCUMENTS.items()}
DOCUMENTS[Rules] = saved_fields.as_rules(DOCUMENTS[Rules])
_ANY_DOCUMENT = [*DOCUMENTS.values()]
DOCUMENTS |= {cls: _document("event", keys, kind) for cls, (kind, keys) in _EVENTS.items()}
_ANY_DOCUMENT.append(
    Shape(one_of(DOCUMENTS[cls] for cls in _EVENTS), Node.mapping)
    .noted("Something that everybody saw happen. A later release may add kinds.")
    .named("event")
)

# What is written for clients, and never read back. The coach's classes lie above this room.

_FRACTION = Shape({"type": "number", "minimum": -1, "maximum": 1}, attrgetter("value"))
_AMOUNT = Shape({"type": "number"}, attrgetter("value"))
_CHANCES = holding({"closing": _FRACTION, "winning": _FRACTION}).named("chances")
_SUGGESTION = {"move": ENTRY, "reason": TEXT, "cards": CARDS, "plan": ENTRIES, "chances": _CHANCES}
_DECISION = {
    "view": saved_fields.VIEW,
    "round_number": COUNT,
    "turn_number": COUNT,
    "played": ENTRIES,
    "best": ENTRIES,
    "loss": _FRACTION,
    "grade": TEXT,
    "label": TEXT,
    "reason": TEXT,
    "cards": CARDS,
    "chances": _CHANCES,
}
_TURNING_POINT = {"round_number": COUNT, "change": _FRACTION, "text": TEXT}
_FOR_CLIENTS = {
    "refusal": {
        "error": TEXT.noted("The error's class.").taken_from(lambda error: type(error).__name__),
        "code": TEXT,
        "details": Shape({"type": "object"}, Node.mapping, deepcopy),
        "message": TEXT.noted("In English.").taken_from(str),
    },
    "row": {
        "kind": word("start", *KINDS.values()),
        "result": RESULT.or_none(),
        "changes": FIGURES,
        "totals": FIGURES,
    },
    "advice": {**_SUGGESTION, "alternatives": listed(holding(_SUGGESTION).named("suggestion"))},
    "judgement": _DECISION,
    "summary": {
        "judgements": listed(holding(_DECISION).named("decision")),
        **dict.fromkeys(("start", "end"), _FRACTION),
        **dict.fromkeys(("lost", "luck"), _AMOUNT),
        "turning_points": listed(holding(_TURNING_POINT).named("turning_point")),
        "text": TEXT,
    },
}
_REPORTS = {name: _document(name, keys) for name, keys in _FOR_CLIENTS.items()}
_ANY_DOCUMENT += _REPORTS.values()


def document(value: object) -> Data:
    if isinstance(value, Scala40Error | Report):
        shape = _REPORTS[type(value).__name__.lower() if isinstance(value, Report) else "refusal"]
    elif type(value) in DOCUMENTS:
        shape = DOCUMENTS[type(value)]
    else:
        raise wrong_type("value", "one of the library's values that have a JSON form", value)
    data: Data = shape.write(value)
    return data


def schema() -> Data:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "scala40",
        "description": "The shape of what scala40.dumps writes. The library also checks that the "
        "cards add up and that the game can go on, which a schema cannot.",
        **deepcopy(one_of(_ANY_DOCUMENT) | {"$defs": DEFINITIONS}),
    }
