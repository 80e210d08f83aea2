"""A record as text. Its notes are the comments."""

from collections import deque
from collections.abc import Iterator
from itertools import count, pairwise

from scala40._match.game import Game, dealt_game, seed_of
from scala40._match.history.record import Record
from scala40._storage.text import settings, turns
from scala40._storage.text.parts import Line, Parts
from scala40._storage.text.read_position import read_game
from scala40._storage.text.wording import Said, Wording
from scala40._storage.text.write_position import game_parts
from scala40._values.seats import MAX_PLAYERS
from scala40._words.typography import plain


def write_record(record: Record, wording: Wording) -> str:
    def comments(place: int) -> list[str]:
        # A second sign tells a note from the comments that are written for every record.
        lines = record.notes.get(place, "").splitlines()
        return [
            f"{'##' if turns.is_written_comment(plain(line), wording) else '#'} {line}"
            for line in lines
        ]

    steps = (
        turns.Told(before, entry, after, turns.notation(entry, wording), comments(place))
        for place, entry, (before, after) in zip(count(1), record.moves, pairwise(record.states()))
    )
    players = {"players": str(record.start.players), "names": settings.write_names(record.names)}
    header = [wording.mark("record"), *wording.parts(players | _header(record.start, wording))]
    return "\n".join([*header, *comments(0), *turns.write_turns(steps, wording), ""])


def _header(start: Game, wording: Wording) -> Said:
    players, seed = start.players, seed_of(start)
    if start != dealt_game(players, start.rules, seed or "", start.dealer):
        return game_parts(start, wording, whole=True)
    return {
        "rules": settings.write_rules(start.rules, wording),
        "dealer": settings.write_dealer(start.dealer, players, wording),
        "seed": settings.write_seed(seed),
    }


def read_record(lines: Iterator[Line], text: str, wording: Wording) -> Record:
    """``lines`` are those of the ``text``, without its comments."""
    parts, played = turns.header_and_turns(lines, "record", wording)
    names, comments = settings.read_names(parts["names"]), deque(_comments(text, wording))
    start = _start(parts)
    with parts["names"].blamed():
        record = Record(start, names=names)
    for line in played:
        above = []
        while comments and comments[0][0] < line.line:
            above.append(comments.popleft()[1])
        record = record.noted("\n".join(above)) if above else record
        seat, pieces = turns.read_turn(line, start.players)
        with line.blamed():
            for piece in pieces:
                record = record.play(turns.read_entry(piece, seat, wording), seat=seat)
    return record.noted("\n".join(comment for _, comment in comments))


def _comments(text: str, wording: Wording) -> Iterator[Line]:
    for number, line in enumerate(text.splitlines(), 1):
        before, _, comment = line.partition("#")
        if before.count("`") % 2:  # A chat has marked the whole line as code.
            comment = comment.rstrip().removesuffix("`")
        if comment and not turns.is_written_comment(plain(comment), wording):
            yield number, comment.lstrip("#")


def _start(parts: Parts) -> Game:
    players = parts.needed("players").number(2, MAX_PLAYERS)
    if "hands" in parts:
        start = read_game(parts)
        parts["players"].agrees(parts["hands"], start.players == players)
        return start
    rules, seed = settings.read_rules(parts["rules"]), settings.read_seed(parts.needed("seed"))
    dealer = settings.read_dealer(parts["dealer"], players)
    parts.end()
    with parts["rules"].blamed():
        return dealt_game(players, rules, seed, dealer)
