"""Saving and loading. The work is imported on first use, to keep ``import scala40`` quick."""

import os
from collections.abc import Mapping
from typing import Any, TypeAlias, TypeVar, cast

from scala40._match.events.base import Event
from scala40._match.game import Game
from scala40._match.history.record import Record
from scala40._match.history.transcript import Transcript
from scala40._match.view import View
from scala40._sheet.scoreboard import Scoreboard
from scala40._values.errors import Scala40Error
from scala40._values.printing import Report
from scala40._values.rules import Rules
from scala40._words.language import Lang

_Saved = TypeVar("_Saved", bound=Rules | Game | View | Scoreboard | Record | Transcript | Event)
_Written = TypeVar("_Written", bound=View | Game | Record | Transcript)
_Dumped: TypeAlias = (
    Rules | Game | View | Scoreboard | Record | Transcript | Event | Scala40Error | Report
)


def to_dict(value: _Dumped) -> dict[str, Any]:
    """Return ``value`` as plain JSON data, which `from_dict` reads in every later release.

    A game or a record holds the seed, which reveals every later deal. Send players their `View`
    or `Transcript` instead. A refusal, a `Row`, and the coach's `Advice`, `Judgement` and `Summary`
    are written for clients, and cannot be read back.

    >>> from scala40 import Game, to_dict
    >>> to_dict(Game.from_position(["KS 2C", "5D"]).view(0))["hand"]
    '2C KS'
    """
    from scala40._storage import json_documents

    return json_documents.document(value)


def from_dict(data: Mapping[str, Any], cls: type[_Saved]) -> _Saved:
    """Load the ``data`` that `to_dict` wrote, as a value of the class ``cls``.

    Pass the class `Event` to load an event of any kind. Whole numbers may come as ``Decimal`` or
    ``float``, as databases return them, but nothing else is converted.

    Data that is damaged, impossible or from a newer release raises `FormatError`, with the place of
    the fault in ``details["path"]``.
    """
    from scala40._storage import read_document

    return cast(_Saved, read_document.document(data, _check_class(cls)))


def dumps(value: _Dumped) -> str:
    """Return ``value`` as JSON text, in ASCII and on one line. It holds the data of `to_dict`.

    A value that is too large for `loads` to read back raises `FormatError`.

    >>> from scala40 import Game, dumps, loads
    >>> game = Game.new(seed=7)
    >>> loads(dumps(game), Game) == game
    True
    """
    import json

    from scala40._storage import json_text

    text = json.dumps(to_dict(value))
    json_text.check_size(text)
    json_text.check_parts(text)
    return text


def loads(text: str | bytes | bytearray, cls: type[_Saved]) -> _Saved:
    """Load the JSON ``text`` that `dumps` wrote, as a value of the class ``cls``.

    The text may also be bytes in UTF-8, UTF-16 or UTF-32. Text that is not JSON or is too large
    raises `FormatError`, and so does all that `from_dict` refuses.
    """
    from scala40._storage import json_text

    _check_class(cls)
    return from_dict(json_text.parse(json_text.as_text(text)), cls)


def to_text(value: View | Game | Record | Transcript, lang: Lang = "en") -> str:
    """Return ``value`` as text for people. `from_text` reads it back.

    A view is one line with no secret beyond its own hand. A game is that line with every hand, the
    stock and the seed. Both keep the current scores, but not the earlier rounds. A record or a
    transcript is a header and then a line for each turn, and loses nothing.

    A record with an illegal move raises the errors of `Record.states`. A text that is too large to
    be read back raises `FormatError`.

    >>> from scala40 import Game, to_text
    >>> to_text(Game.from_position(["KS 2C", "5D"], pile="9H").view(0))
    'scala40/1 view P1; turn 3 P1 draw; hands 2C KS, 1; pile 9H; stock 104'
    """
    from scala40._storage.text import by_kind

    return by_kind.write(value, lang)


def from_text(text: str | bytes | bytearray, cls: type[_Written], lang: Lang = "en") -> _Written:
    """Read the ``text`` that `to_text` or a person wrote, as a value of the class ``cls``.

    The text may also be a file's bytes. A record is replayed as it is read.

    Unreadable text, an impossible position and an illegal move all raise `FormatError`. Unless the
    fault is the text's size or encoding, ``details["line"]`` has the line's number.

    >>> from scala40 import Record, from_text
    >>> from_text("scala40/1 record; players 2; seed 7\\nP1: draw", Record).moves
    (Draw(),)
    """
    from scala40._storage.text import by_kind

    if cls not in (View, Game, Record, Transcript):
        raise TypeError("cls must be the class View, Game, Record or Transcript")
    return cast(_Written, by_kind.read(text, cls, lang))


def load_rules(path: str | os.PathLike[str]) -> Rules:
    """Read house rules from the TOML or JSON file at ``path``.

    The file lists options, and may name a ``preset`` for the others. Names and choices may be in
    any letter case or have hyphens, values may be in quotes, and ``"none"`` or ``null`` turns a
    limit off. A line may read ``limit: 201``, and JSON may have comments and trailing commas. The
    options may stand in one section of any name. A section that is named after a preset, such as
    ``[club]``, chooses that preset unless the file names another.

    A wrong or unknown option raises `RulesError`, and unreadable text raises `FormatError`. A file
    that cannot be opened raises ``OSError``.
    """
    from scala40._storage import rules_file

    with open(os.fspath(path), "rb") as file:
        return rules_file.rules_in(file.read(rules_file.MAX_FILE + 1))


def json_schema() -> dict[str, Any]:
    """The JSON Schema (draft 2020-12) of what `dumps` writes, for clients in other languages.

    It also accepts the formats that earlier releases wrote.
    """
    from scala40._storage import json_documents
    from scala40._storage.older import formats

    return formats.admitted_to(json_documents.schema())


def _check_class(cls: type[_Saved]) -> type[_Saved]:
    is_event = isinstance(cls, type) and issubclass(cls, Event)
    if not is_event and cls not in (Rules, Game, View, Scoreboard, Record, Transcript):
        raise TypeError(
            "cls must be the class Rules, Game, View, Scoreboard, Record, Transcript or Event"
        )
    return cls
