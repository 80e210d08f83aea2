"""The tables, in SQLite. The server keeps no game in memory, so a crash has none to lose."""

import json
import sqlite3
import time
from pathlib import Path

from scala40 import Game, dumps, loads

from .table import Seat, Table

VERSION = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE tables (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, step INTEGER NOT NULL, game_number INTEGER NOT NULL,
    practice INTEGER NOT NULL, events TEXT NOT NULL, saved_at REAL NOT NULL
);
CREATE TABLE seats (
    table_id TEXT NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL, owner TEXT, bot TEXT,
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX seats_by_owner ON seats (owner);
CREATE TABLE results (
    owner TEXT NOT NULL, table_id TEXT NOT NULL, game_number INTEGER NOT NULL,
    won INTEGER NOT NULL, practice INTEGER NOT NULL,
    PRIMARY KEY (owner, table_id, game_number)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Store:
    def __init__(self, path: Path) -> None:
        if not path.exists():
            path.touch(mode=0o600)  # it holds every hand and every later deal
        self._db = sqlite3.connect(path)
        try:
            self._prepare()
        except sqlite3.Error:
            self.close()
            raise

    def _prepare(self) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version == 0 and not self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
            self._db.executescript(SCHEMA)
        elif version != VERSION:
            raise sqlite3.DatabaseError("it is from a newer release, or from another program")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")

    def close(self) -> None:
        self._db.close()

    def save(self, table: Table) -> None:
        """Write all of a table or none of it. It is on the disk when this returns."""
        state = dumps(table.game), table.step, table.game_number, table.practice
        with self._db as db:
            db.execute(
                "REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)",
                (table.id, *state, json.dumps(table.events), time.time()),
            )
            for number, seat in enumerate(table.seats):
                db.execute(
                    "REPLACE INTO seats VALUES (?, ?, ?, ?, ?)",
                    (table.id, number, seat.name, seat.owner, seat.bot),
                )
                if seat.owner and (won := table.has_won(number)) is not None:
                    db.execute(
                        "REPLACE INTO results VALUES (?, ?, ?, ?, ?)",
                        (seat.owner, table.id, table.game_number, won, table.practice),
                    )

    def load(self, table_id: str) -> Table | None:
        row = self._db.execute(
            "SELECT game, step, game_number, practice, events FROM tables WHERE id = ?", (table_id,)
        ).fetchone()
        if row is None:
            return None
        game, step, game_number, practice, events = row
        rows = self._db.execute(
            "SELECT name, owner, bot FROM seats WHERE table_id = ? ORDER BY seat", (table_id,)
        )
        seats = tuple(Seat(*seat) for seat in rows)
        events = tuple(json.loads(events))
        return Table(table_id, loads(game, Game), seats, step, game_number, bool(practice), events)

    def latest_tables(self, owner: str) -> list[Table]:
        rows = self._db.execute(
            "SELECT id FROM tables JOIN seats ON id = table_id WHERE owner = ?"
            " ORDER BY saved_at DESC LIMIT 10",
            (owner,),
        )
        return [table for (table_id,) in rows.fetchall() if (table := self.load(table_id))]

    def tally(self, owner: str) -> dict[str, int]:
        """Wins and losses. A practice game is neither."""
        rows = self._db.execute("SELECT won, practice FROM results WHERE owner = ?", (owner,))
        tally = {"wins": 0, "losses": 0, "practice": 0}
        for won, practice in rows:
            tally["practice" if practice else "wins" if won else "losses"] += 1
        return tally
