"""A record as text: a header, and then a line for each turn."""

import re
from collections.abc import Iterator
from itertools import chain, groupby, pairwise

from scala40._match.entries import Entry, Withdrawal
from scala40._match.game import Game, dealt_game, seed_of
from scala40._match.record import Record
from scala40._storage.text import settings
from scala40._storage.text.parts import Line, Part, Parts, first_word, head_of, pieces_of
from scala40._storage.text.read_position import read_game
from scala40._storage.text.wording import Said, Wording
from scala40._storage.text.write_position import game_parts
from scala40._values.moves import Deal, parse_move
from scala40._values.seats import MAX_PLAYERS


def write_record(record: Record, wording: Wording) -> str:
    header = wording.parts(_header(record.start, wording))
    return "\n".join([wording.mark("record"), *header, *_turns(record, wording), ""])


def _header(start: Game, wording: Wording) -> Said:
    players, seed = start.players, seed_of(start)
    if start != dealt_game(players, start.rules, seed or "", start.dealer):
        return {"players": str(players)} | game_parts(start, wording, whole=True)
    return {
        "players": str(players),
        "rules": settings.write_rules(start.rules, wording),
        "dealer": settings.write_dealer(start.dealer, players, wording),
        "seed": settings.write_seed(seed),
    }


def _turns(record: Record, wording: Wording) -> Iterator[str]:
    """The lines of play, with a comment where a round begins and one where the totals change."""
    steps = zip(record.moves, pairwise(record.states()), strict=True)
    shown = None
    for (seat, _), group in groupby(steps, lambda step: _line_of(step[0], step[1][0])):
        entries, games = zip(*group, strict=True)
        before, after = games[0][0], games[-1][1]
        if shown != after.round_number:
            shown = after.round_number
            yield f"\n# {wording.keys['round']} {shown}"
        yield f"{wording.seat(seat)}: {', '.join(_notation(entry, wording) for entry in entries)}"
        if (totals := after.scoreboard.totals) != before.scoreboard.totals:
            yield f"# {wording.keys['totals']} {' '.join(map(str, totals))}"


def _line_of(entry: Entry, before: Game) -> tuple[int, object]:
    """Whose entry this is, and something that it shares only with the rest of its line."""
    if isinstance(entry, Withdrawal):
        return entry.seat, entry
    return before.to_move, entry if isinstance(entry, Deal) else None


def _notation(entry: Entry, wording: Wording) -> str:
    if isinstance(entry, Withdrawal):
        return wording.words["withdraw"]
    return entry.notation(wording.lang)


def read_record(lines: Iterator[Line], wording: Wording) -> Record:
    first_turn: list[Line] = []

    def header() -> Iterator[Line]:
        for number, text in lines:
            if Part(wording, number, "", text).at_seat():
                first_turn.append((number, text))
                return
            yield number, text

    pieces = pieces_of(header())
    head = head_of(next(pieces, None) or next(iter(first_turn), None), "record", wording)
    record = Record(_start(Parts(head, pieces)))
    for number, text in chain(first_turn, lines):
        record = _after_line(record, Part(wording, number, "", text))
    return record


def _start(parts: Parts) -> Game:
    players = parts.needed("players").number(2, MAX_PLAYERS)
    if "hands" in parts:
        start = read_game(parts)
        if start.players != players:
            raise parts["players"].error("inconsistent", other=parts.key("hands"))
        return start
    rules, seed = settings.read_rules(parts["rules"]), settings.read_seed(parts.needed("seed"))
    dealer = settings.read_dealer(parts["dealer"], players)
    parts.end()
    with parts["rules"].blamed():
        return dealt_game(players, rules, seed, dealer)


def _after_line(record: Record, line: Part) -> Record:
    line.check_length()
    wording, (line.text, moves) = line.wording, first_word(line.text)
    seat = line.seat(record.start.players)
    with line.blamed():
        for text in re.split("[,;]", moves.rstrip(".,;")):
            leaves = text.strip().lower() == wording.words["withdraw"]
            entry = Withdrawal(seat) if leaves else parse_move(text, wording.lang)
            record = record.play(entry, seat=seat)
    return record
