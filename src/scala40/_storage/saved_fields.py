"""The table of saved fields. Writing, reading and the JSON Schema all follow from it.

Every key is named here, so no change to a class can alter a file.
"""

from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter
from types import SimpleNamespace
from typing import Any

from scala40._kernel.rules.dealing import DECKS, HAND_SIZE
from scala40._kernel.rules.moves import MOST_MELDS
from scala40._match.game import seed_of
from scala40._match.history.record import as_entry
from scala40._match.history.transcript import Transcript, facts_between
from scala40._match.seeds import MAX_SEED, as_any_seed
from scala40._match.state import Phase, Turn, round_of
from scala40._sheet.hindsight import KINDS
from scala40._sheet.ledger import Ledger
from scala40._sheet.line_kinds import Given
from scala40._sheet.scoreboard import ledger_of
from scala40._sheet.scoring import VOIDS, RoundResult
from scala40._storage.node import MAX_NUMBER, Node
from scala40._storage.shapes import (
    DEFINITIONS,
    FLAG,
    TEXT,
    Shape,
    fixed,
    holding,
    listed,
    notation,
    number,
    one_of,
    per_seat,
    word,
)
from scala40._values.cards import Card, parse_cards, spell
from scala40._values.errors import RulesError
from scala40._values.meld import Meld
from scala40._values.option_kinds import MAX_COUNT, Option
from scala40._values.places import Place
from scala40._values.rules import OPTIONS, Rules
from scala40._values.seats import MAX_PLAYERS

_REAL = "(?:[2-9AJQK]|10)[CDHS]"
_CARD = f"(?:{_REAL}|JK)"
_MELD = f"{_CARD}(?: {_CARD}){{2,13}}(?:={_REAL})?"
_ON_A_MELD = f"add {_CARD} [0-9]+(?: low| high)?|swap {_CARD} [0-9]+"
_ENTRY = f"(?:draw|take|deal|lay {_MELD}|{_ON_A_MELD}|discard {_CARD}|withdraw [0-5])"

CARD = notation(_CARD, Card.parse).named("card")
CARDS = notation(f"(?:{_CARD}(?: {_CARD})*)?", parse_cards, spell)
CARDS = CARDS.noted("Cards with one space between them. Empty for none.").named("cards")
MELD = notation(_MELD, Meld.parse).noted(
    "A run from low to high with its joker in place, or a set in suit order with its joker last."
)
MELD = MELD.named("meld")
TARGET = number(0, MOST_MELDS - 1).noted("A meld's index in the table.").named("target")
COUNT = number().named("count")
SEAT = Shape(number(0, MAX_PLAYERS - 1).schema, Node.seat).named("seat")
SEATS = Shape({**listed(SEAT).schema, "uniqueItems": True}, Node.sides, list)
SEATS = SEATS.noted("In rising order.").named("seats")
SOME_SEATS = Shape({**DEFINITIONS["seats"], "minItems": 1}, lambda node: node.sides(1), list)


def _entries(node: Node) -> list[object]:
    # A long game has few different moves, so each is read once, and written once.
    read = lru_cache(None)(as_entry)
    return [item.read(read) for item in node.items()]


ENTRY = notation(_ENTRY, as_entry).noted("A move, or a withdrawal.").named("entry")
ENTRIES = Shape(
    listed(ENTRY).schema,
    _entries,
    lambda entries: list(map(lru_cache(None)(str), entries)),
)


def _option(option: Option) -> Shape:
    shape = {bool: FLAG, int: number(*option.span or (-MAX_NUMBER,))}.get(option.kind)
    shape = shape or TEXT
    return (shape.or_none() if option.or_none else shape)._replace(schema=option.schema)


def as_rules(shape: Shape) -> Shape:
    def read(node: Node) -> Rules:
        try:
            return Rules(**shape.read(node))
        except RulesError as error:
            raise node[error.details["option"]].blame(error) from None

    return shape._replace(read=read)


OPTION_FIELDS = {name: _option(option) for name, option in OPTIONS.items()}
RULES = as_rules(holding(OPTION_FIELDS)).noted("The options of the rules.").named("options")

# The score sheet.


def _figures(low: int, high: int = MAX_NUMBER) -> Shape:
    """A number for each seat, which partners share."""
    shape = per_seat(number(low, high))

    def read(node: Node) -> Any:
        figures = shape.read(node)
        if node.seating.rules.pairs and figures[:2] != figures[2:]:
            raise node.error("partners_differ")
        return figures

    return shape._replace(read=read)


FIGURES = _figures(-MAX_NUMBER).noted("A number for each seat.").named("figures")
COUNTS = _figures(0).named("counts")
_HAND = CARDS._replace(read=lambda node: tuple(sorted(CARDS.read(node))))
RESULT = holding(
    {
        "closer": SEAT.or_none(),
        "in_hand": FLAG,
        "void": word(*VOIDS).or_none(),
        "unopened": SEATS,
        "hands": per_seat(_HAND),
        "hand_points": per_seat(number(0, MAX_COUNT * (HAND_SIZE + 1))),
        "points": COUNTS.noted("What each seat's side paid."),
        "went_out": SEATS,
        "came_back": SEATS,
        "absent": SEATS.optional(),
    },
    RoundResult,
).named("result")

_GIVEN = holding(
    {"changes": FIGURES, "went_out": SEATS, "came_back": SEATS, "winners": SEATS}, Given
)
_GIVEN = _GIVEN.noted("What came of a line, where the rules would not give it.").named("given")
_AFTER = COUNT.noted("How many of the results come before it.")
_LINES: dict[str, dict[str, Shape]] = {
    "start": {
        "totals": FIGURES,
        "reentries": COUNTS,
        "rounds_won": COUNTS,
        "rounds_played": COUNT,
        "active": SOME_SEATS,
    },
    "round": {"given": _GIVEN},
    "charge": {"points": _figures(-2 * MAX_COUNT, 2 * MAX_COUNT), "given": _GIVEN.optional()},
    "join": {"total": number(-MAX_NUMBER).or_none()},
    "withdrawal": {"seat": SEAT.taken_from(lambda line: line.side[0]), "given": _GIVEN.optional()},
    "finish": {"given": _GIVEN.optional()},
}
LINES = {
    kind: holding({"kind": fixed(kind), "after": _AFTER, **keys}).named(f"{kind}_line")
    for kind, keys in _LINES.items()
}
LINE = Shape(one_of(LINES.values()), Node.mapping, lambda line: LINES[line.kind].write(line))


def lines_of(ledger: Ledger) -> Iterator[SimpleNamespace]:
    """A round is among the results, so it is listed here only if its figures are given."""
    if ledger.has_start_row:
        yield SimpleNamespace(kind="start", after=0, **ledger.start._asdict())
    count = 0
    for line, _, _, result, given in ledger.steps.items():
        if given or not result:
            yield SimpleNamespace(
                kind=KINDS[type(line)], after=count, given=given, **line._asdict()
            )
        count += bool(result)


SCORE_FIELDS = {
    "totals": FIGURES,
    "reentries": COUNTS,
    "active": SOME_SEATS,
    "winners": SEATS,
    "results": listed(RESULT),
    "lines": listed(LINE.noted("A line of the score sheet.").named("line").read_later())
    .taken_from(lambda board: list(lines_of(ledger_of(board))))
    .optional(),
}
SCORES = holding(SCORE_FIELDS).named("scores")

# Positions.

_TURN = {
    "number": number(1),
    "taken": CARD.or_none().noted("The card taken from the pile, until it is played."),
    "was_opened": FLAG,
    "points_laid": COUNT,
    "jokers_owed": number(0, 4),
}
_PUBLIC = {
    "phase": word(*Phase),
    "dealer": SEAT,
    "to_move": SEAT,
    "turn": holding(_TURN, Turn).named("turn"),
    "opened": SEATS,
    "table": listed(MELD, MOST_MELDS),
    "laid_by": listed(SEAT, MOST_MELDS).noted("The seat that laid each meld."),
    "pile": CARDS.noted("The top card is the last."),
    "set_aside": number(0, 4),
    "known": per_seat(CARDS).noted("For each seat, the cards that everybody saw enter its hand."),
    "scoreboard": SCORES.read_later(),
    "rules": RULES.read_later(),
}
GAME_FIELDS = {
    "seed": Shape(
        {"type": "string", "maxLength": MAX_SEED},
        lambda node: node.read(as_any_seed),
        source=seed_of,
    ),
    "reshuffles": COUNT.taken_from(lambda game: round_of(game).piles.reshuffles),
    "hands": per_seat(CARDS),
    "drawn": CARD.or_none().taken_from(lambda game: game.view(game.to_move).drawn),
    "stock": CARDS.noted("The next card is the first."),
    **_PUBLIC,
    "known": _PUBLIC["known"].taken_from(lambda game: game.view(None).known),
}
VIEW_FIELDS = {
    "seat": SEAT.or_none().noted("The seat that is looking, or null for a spectator."),
    "hand": CARDS,
    "drawn": CARD.or_none().noted("The card that this seat drew in this turn."),
    "hand_sizes": per_seat(number(0, HAND_SIZE + 1)),
    "stock_size": number(0, max(map(len, DECKS))),
    **_PUBLIC,
}
GAME = holding(GAME_FIELDS).named("start")
VIEW = holding(VIEW_FIELDS).named("start_view")

# Histories.

_NOTE = holding(
    {
        "after": COUNT.noted("How many of the moves come before it.").taken_from(itemgetter(0)),
        "text": TEXT.taken_from(itemgetter(1)),
    }
)
RECORD_FIELDS = {
    "start": GAME.read_later(),
    "moves": ENTRIES,
    "names": per_seat(TEXT).optional(),
    "notes": listed(_NOTE.named("note").read_later())
    .taken_from(lambda record: record.notes.items())
    .optional(),
}
_SHOWN = Shape(
    {"anyOf": [CARDS.schema, COUNT.schema]},
    lambda node: (CARDS if isinstance(node.value, str) else COUNT).read(node),
    lambda hand: hand if isinstance(hand, int) else CARDS.write(hand),
)
SEEN = (
    holding(
        {
            "move": ENTRY,
            "drawn": CARD.optional(),
            "turned": CARD.optional(),
            "hand": CARDS.optional(),
            "hands": per_seat(_SHOWN)
            .noted("The cards shown, or their points. Empty for neither.")
            .optional(),
        }
    )
    .noted("A move or a withdrawal, with what it revealed to the seat.")
    .named("seen")
)
#: A transcript keeps a view for each entry, so the size of its data does not bound its memory.
MOST_SEEN = 200_000


def _seen_in(transcript: Transcript) -> list[SimpleNamespace]:
    steps = list(transcript.steps())
    if len(steps) > MOST_SEEN:
        raise Place("moves").error("bad_length", count=len(steps), low=0, high=MOST_SEEN)
    return [SimpleNamespace(move=step[1], **facts_between(*step)._asdict()) for step in steps]


TRANSCRIPT_FIELDS = {
    "start": VIEW.read_later(),
    "moves": listed(SEEN.read_later(), MOST_SEEN).taken_from(_seen_in),
}
