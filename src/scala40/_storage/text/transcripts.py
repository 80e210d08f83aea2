"""A transcript as text: each entry is followed by what it revealed."""

from collections.abc import Iterator
from typing import Any

from scala40._kernel.rules.dealing import is_just_dealt
from scala40._match.entries import Entry, Withdrawal
from scala40._match.history.transcript import Transcript, facts_between
from scala40._match.state import round_of
from scala40._match.view import View
from scala40._sheet.hand_points import as_hand
from scala40._sheet.scoreboard import Scoreboard
from scala40._storage.text import settings, turns
from scala40._storage.text.parts import Line, Part, Parts, first_word
from scala40._storage.text.read_position import read_view
from scala40._storage.text.wording import Said, Wording
from scala40._storage.text.write_position import view_parts
from scala40._values.cards import Card, as_cards
from scala40._values.moves import DRAW
from scala40._values.refereeing import check_sender
from scala40._values.seats import MAX_PLAYERS

#: The keywords of `Transcript.see`.
_Facts = dict[str, Any]


def write_transcript(transcript: Transcript, wording: Wording) -> str:
    start, steps = transcript.start, (_told(*step, wording) for step in transcript.steps())
    head = f"{wording.mark('transcript')} {wording.viewer(start.seat)}"
    header = wording.parts({"players": str(start.players)} | _header(start, wording))
    return "\n".join([head, *header, *turns.write_turns(steps, wording), ""])


def _header(start: View, wording: Wording) -> Said:
    is_first = start.scoreboard == Scoreboard.new(start.players, start.rules)
    if not (is_first and is_just_dealt(round_of(start))):
        return view_parts(start, wording, whole=True)
    return {
        "rules": settings.write_rules(start.rules, wording),
        "dealer": settings.write_dealer(start.dealer, start.players, wording),
        "hand": wording.cards(start.hand),
        "turned": wording.cards(start.pile),
    }


def _told(before: View, entry: Entry, after: View, wording: Wording) -> turns.Told:
    facts = facts_between(before, entry, after)
    move = f"{turns.notation(entry, wording)} {wording.cards([facts.drawn])}".strip()
    text = ", ".join([move, *wording.parts({"turned": wording.cards([facts.turned])})])
    hands = [(seat, wording.words["shows"], hand) for seat, hand in enumerate(facts.hands or ())]
    lines = [
        f"{wording.viewer(seat)}: {word} "
        + (str(hand) if isinstance(hand, int) else wording.cards(as_cards(hand)))
        for seat, word, hand in [*hands, (after.seat, wording.keys["hand"], facts.hand)]
        if hand
    ]
    return turns.Told(before, entry, after, text, lines)


def read_transcript(lines: Iterator[Line], wording: Wording) -> Transcript:
    parts, played = turns.header_and_turns(lines, "transcript", wording)
    transcript = _start(parts)
    for line, seat, entry, facts in _entries(played, transcript.start.players):
        with line.blamed():
            if not isinstance(entry, Withdrawal):
                check_sender(round_of(transcript.view), seat)
            transcript = transcript.see(entry, **facts)
    return transcript


def _start(parts: Parts) -> Transcript:
    players = parts.needed("players").number(2, MAX_PLAYERS)
    if "hands" in parts:
        start = read_view(parts)
        parts["players"].agrees(parts["hands"], start.players == players)
        return Transcript(start)
    seat, rules = parts.head.viewer(players), settings.read_rules(parts["rules"])
    dealer, turned = settings.read_dealer(parts["dealer"], players), parts["turned"].card()
    hand = parts["hand"].cards() or None
    parts.end()
    with parts.head.blamed():
        return Transcript.new(players, rules, seat=seat, hand=hand, turned=turned, dealer=dealer)


def _entries(lines: Iterator[Part], players: int) -> Iterator[tuple[Part, int, Entry, _Facts]]:
    """Each entry, once all that it revealed has been read."""
    waiting: tuple[Part, int, Entry, _Facts] | None = None
    for line in lines:
        wording = line.wording
        seat, pieces = turns.read_turn(line, players)
        for piece in pieces:
            word, rest = first_word(piece)
            said, word = Part(wording, line.line, "", rest), word.lower()
            if word in (wording.keys["turned"], wording.keys["hand"], wording.words["shows"]):
                if not waiting:
                    raise line.error("extra_word", word=word)
                _add(waiting[-1], word, said, seat)
                continue
            if waiting:
                yield waiting
            drawn = said.card() if word == wording.words["draw"] else None
            with line.blamed():
                entry = DRAW if drawn else turns.read_entry(piece, seat, wording)
            waiting = line, seat, entry, {"drawn": drawn, "hands": {}}
    if waiting:
        yield waiting


def _add(facts: _Facts, word: str, said: Part, seat: int) -> None:
    if word == said.wording.words["shows"]:
        _add_once(facts["hands"], seat, _shown(said), word, said)
    elif word == said.wording.keys["hand"]:
        _add_once(facts, "hand", said.cards(), word, said)
    else:
        _add_once(facts, "turned", said.card(), word, said)


def _add_once(facts: dict[Any, Any], key: object, fact: object, word: str, said: Part) -> None:
    if facts.setdefault(key, fact) != fact:
        raise said.error("duplicate_key", word=word)


def _shown(said: Part) -> tuple[Card | str, ...] | int:
    if said.text.isdecimal():
        return said.number()
    with said.blamed():
        held, whole = as_hand(said.rest(), said.wording.lang)
    # Where suits are missing, clubs stand in for them.
    return whole if whole == held else tuple(str(card).rstrip("CDHS") for card in held)
