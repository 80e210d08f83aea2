"""The database's schema, and the way to it from each earlier one."""

import json
import sqlite3
from collections.abc import Iterator

from scala40 import Card, Game, Meld, Scala40Error, loads, to_dict
from scala40.events import Added, Discarded, Drew, Event, Laid, Swapped, Took

from .protocol import Json

VERSION = 3

# `game` is the latest state, which a list of games reads without replaying each `record`.
# Version 1 kept no record, so there it is NULL until the next move.
GAMES = """CREATE TABLE games (
    table_id TEXT NOT NULL, game_number INTEGER NOT NULL, game TEXT NOT NULL, record TEXT,
    step INTEGER NOT NULL, practice INTEGER NOT NULL, events TEXT NOT NULL, stayed TEXT NOT NULL,
    saved_at REAL NOT NULL, started INTEGER NOT NULL, actions TEXT NOT NULL,
    PRIMARY KEY (table_id, game_number)
)"""
SEATS = """CREATE TABLE seats (
    table_id TEXT NOT NULL, game_number INTEGER NOT NULL, seat INTEGER NOT NULL,
    name TEXT NOT NULL, owner TEXT, bot TEXT,
    PRIMARY KEY (table_id, game_number, seat)
)"""
SEATS_BY_OWNER = "CREATE INDEX seats_by_owner ON seats (owner)"
RESULTS = """CREATE TABLE results (
    owner TEXT NOT NULL, table_id TEXT NOT NULL, game_number INTEGER NOT NULL,
    won INTEGER NOT NULL, practice INTEGER NOT NULL,
    PRIMARY KEY (owner, table_id, game_number)
)"""


def prepare(db: sqlite3.Connection) -> None:
    """Create or upgrade the schema. If that fails, the file stays as it was."""
    with db:
        db.execute("BEGIN")
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version == VERSION:
            return
        if version == 0 and not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            for statement in GAMES, SEATS, SEATS_BY_OWNER, RESULTS:
                db.execute(statement)
        elif version == 1:
            _from_version_1(db)
            _from_version_2(db)
        elif version == 2:
            _from_version_2(db)
        else:
            raise sqlite3.DatabaseError("it is from a newer release, or from another program")
        db.execute(f"PRAGMA user_version = {VERSION}")


def _from_version_1(db: sqlite3.Connection) -> None:
    """There a table held only its latest game, and started when its last seat was taken."""
    db.execute("ALTER TABLE tables RENAME TO old")
    db.execute(
        "CREATE TABLE tables AS SELECT id, id NOT IN"
        " (SELECT table_id FROM seats WHERE owner IS NULL AND bot IS NULL) AS started FROM old"
    )
    db.create_function("as_events", 2, _as_events)
    db.execute(
        "CREATE TABLE games AS SELECT id AS table_id, game_number, game, NULL AS record, step,"
        " practice, as_events(events, game) AS events, '[]' AS stayed, saved_at FROM old"
    )
    db.execute("DROP TABLE old")


def _from_version_2(db: sqlite3.Connection) -> None:
    """There all the games at a table had the same seats, and one start."""
    for statement in (
        "ALTER TABLE games RENAME TO old_games",
        "ALTER TABLE seats RENAME TO old_seats",
        GAMES,
        SEATS,
        "INSERT INTO games SELECT old_games.*, started, '[]'"
        " FROM old_games JOIN tables ON id = table_id",
        "INSERT INTO seats SELECT table_id, game_number, seat, name, owner, bot"
        " FROM old_seats JOIN games USING (table_id)",
        "DROP TABLE old_games",
        "DROP TABLE old_seats",
        "DROP TABLE tables",
        SEATS_BY_OWNER,
    ):
        db.execute(statement)


def _as_events(notes: str, game: str) -> str:
    try:
        events = list(_events_in(json.loads(notes), loads(game, Game).table))
    except Scala40Error:  # one damaged game must not lock up all the others
        events = []
    return json.dumps([to_dict(event) for event in events])


def _events_in(notes: list[Json], melds: tuple[Meld, ...]) -> Iterator[Event]:
    """Version 1 did not note what an add or a swap made, so that is the meld as it lies now."""
    for note in notes:
        seat, target, cards = note["seat"], note["target"], [*map(Card.parse, note["cards"])]
        match note["verb"]:
            case "draw":
                yield Drew(seat)
            case "take":
                yield Took(seat, cards[0])
            case "lay":
                yield Laid(seat, target, Meld.parse(" ".join(note["cards"])))
            case "add":
                yield Added(seat, cards[0], target, melds[target])
            case "swap":
                yield Swapped(seat, cards[0], target, melds[target])
            case "discard":
                yield Discarded(seat, cards[0])
