"""What the text of a record and that of a transcript share: a header, then a line for each turn."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from typing import NamedTuple

from scala40._match.entries import Entry, Withdrawal
from scala40._match.state import Visible
from scala40._storage.text.parts import Line, Part, Parts, first_word, head_of, pieces_of
from scala40._storage.text.wording import Wording
from scala40._values.moves import Deal, parse_move


class Told(NamedTuple):
    """An entry with the states on either side of it, and what is written of it."""

    before: Visible
    entry: Entry
    after: Visible
    text: str
    #: Lines that must follow it at once.
    more: list[str]


def notation(entry: Entry, wording: Wording) -> str:
    if isinstance(entry, Withdrawal):
        return wording.words["withdraw"]
    return entry.notation(wording.lang)


def write_turns(steps: Iterable[Told], wording: Wording) -> Iterator[str]:
    """The lines of play, with a comment where a round begins and one where the totals change."""
    shown, said = None, list[str]()
    for (seat, _), group in groupby(steps, _line_of):
        turn = list(group)
        before, after = turn[0].before, turn[-1].after
        if shown != after.round_number:
            shown = after.round_number
            yield f"\n# {wording.keys['round']} {shown}"
        for step in turn:
            said.append(step.text)
            if step.more or step is turn[-1]:
                yield from (f"{wording.seat(seat)}: {', '.join(said)}", *step.more)
                said = []
        if (totals := after.scoreboard.totals) != before.scoreboard.totals:
            yield f"# {wording.keys['totals']} {' '.join(map(str, totals))}"


def _line_of(step: Told) -> tuple[int, object]:
    """Whose entry this is, and something that it shares only with the rest of its line."""
    if isinstance(step.entry, Withdrawal):
        return step.entry.seat, step.entry
    return step.before.to_move, step.entry if isinstance(step.entry, Deal) else None


def is_written_comment(text: str, wording: Wording) -> bool:
    """Whether `write_turns` could have written this after a ``#``."""
    keys = f"(?:{wording.keys['round']}|{wording.keys['totals']})"
    return bool(re.fullmatch(rf"(?i)\s*{keys}(\s+[-–−]?[0-9]+)+\s*", text))


def header_and_turns(
    lines: Iterator[Line], kind: str, wording: Wording
) -> tuple[Parts, Iterator[Part]]:
    first_turn: list[Line] = []

    def header() -> Iterator[Line]:
        for number, text in lines:
            if wording.begins_with_seat(text):
                first_turn.append((number, text))
                return
            yield number, text

    pieces = pieces_of(header())
    head = head_of(next(pieces, None) or next(iter(first_turn), None), kind, wording)
    parts = Parts(head, pieces)
    return parts, (Part(wording, number, "", text) for number, text in chain(first_turn, lines))


def read_turn(line: Part, players: int) -> tuple[int, list[str]]:
    """The seat that the line names, and the pieces that follow."""
    line.check_length()
    line.text, moves = first_word(line.text)
    return line.seat(players), re.split("[,;]", moves.rstrip(".,;"))


def read_entry(text: str, seat: int, wording: Wording) -> Entry:
    leaves = text.strip().lower() == wording.words["withdraw"]
    return Withdrawal(seat) if leaves else parse_move(text, wording.lang)
