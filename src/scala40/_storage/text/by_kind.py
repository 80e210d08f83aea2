"""A whole text, of whichever kind."""

from scala40._match.game import Game
from scala40._match.history.record import Record
from scala40._match.history.transcript import Transcript
from scala40._match.view import View
from scala40._storage import json_text
from scala40._storage.text.parts import Parts, head_of, lines_of, pieces_of, without_title
from scala40._storage.text.read_position import read_game, read_view
from scala40._storage.text.records import read_record, write_record
from scala40._storage.text.transcripts import read_transcript, write_transcript
from scala40._storage.text.wording import wording_of
from scala40._storage.text.write_position import game_line, view_line
from scala40._values.errors import wrong_type
from scala40._words.language import Lang

MAX_SIZES: dict[type, int] = {View: 2**18, Game: 2**18, Record: 2**22, Transcript: 2**21}


def write(value: object, lang: Lang) -> str:
    wording = wording_of(lang)
    match value:
        case View():
            text = view_line(value, wording)
        case Game():
            text = game_line(value, wording)
        case Record():
            text = write_record(value, wording)
        case Transcript():
            text = write_transcript(value, wording)
        case _:
            raise wrong_type("value", "View, Game, Record or Transcript", value)
    json_text.check_size(text.encode(), MAX_SIZES[type(value)])
    return text


def read(text: str | bytes | bytearray, cls: type, lang: Lang) -> View | Game | Record | Transcript:
    wording, text = wording_of(lang), json_text.as_text(text, MAX_SIZES[cls])
    lines = without_title(lines_of(text), wording)
    if cls is Record:
        return read_record(lines, text, wording)
    if cls is Transcript:
        return read_transcript(lines, wording)
    pieces = pieces_of(lines, {*wording.keys.values()})
    parts = Parts(head_of(next(pieces, None), cls.__name__.lower(), wording), pieces)
    return read_game(parts) if cls is Game else read_view(parts)
