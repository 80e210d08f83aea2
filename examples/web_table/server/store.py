"""The tables and all their games, in SQLite."""

import contextlib
import json
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

from scala40 import Game, Record, dumps, from_dict, loads, to_dict
from scala40.events import Event

from . import schema
from .protocol import RefusedError
from .seats import Seat
from .table import Table


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other servers out: each has its open tables in memory, and would undo the other's moves.

    The lock is SQLite's, which a kill releases. It is on a file of its own, so that the database
    can still be read and backed up.
    """
    file = Path(f"{path.resolve()}.lock")
    file.touch(mode=0o600)
    with contextlib.closing(sqlite3.connect(file, timeout=1)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise OSError(
                "another server is using it. Stop that one, or give --db another file"
            ) from None
        yield


class Store:
    def __init__(self, path: Path) -> None:
        path = path.resolve()  # or SQLite would take ":memory:" at its word, and keep nothing
        if not path.exists():
            path.touch(mode=0o600)  # it holds every hand and every later deal
        self._db = sqlite3.connect(path)
        self._db.row_factory = sqlite3.Row
        try:
            self._db.execute("PRAGMA synchronous = EXTRA")
            self._db.execute("PRAGMA fullfsync = ON")  # on macOS, fsync stops at the drive's cache
            schema.prepare(self._db)
            # With no write-ahead log the one file is the whole database, however the server ends.
            self._db.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.Error:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    def save(self, table: Table) -> None:
        """Write all of a table or none of it. It is on the disk when this returns."""
        key = table.id, table.game_number
        events = json.dumps([to_dict(event) for event in table.events])
        with self._db as db:
            db.execute(
                "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *key,
                    dumps(table.game),
                    dumps(table.record),
                    table.step,
                    table.practice,
                    events,
                    json.dumps(table.stayed),
                    time.time(),
                    table.started,
                    json.dumps(table.actions),
                ),
            )
            for number, seat in enumerate(table.seats):
                db.execute(
                    "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?)",
                    (*key, number, seat.name, seat.owner, seat.bot),
                )
                if seat.owner and (won := table.has_won(number)) is not None:
                    db.execute(  # a result stays, even if the others go on to practise
                        "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?)",
                        (seat.owner, *key, won, table.practice),
                    )

    def game_numbers(self, table_id: str) -> list[int]:
        """The games that are kept for this table, from the first. An unknown table has none."""
        rows = self._db.execute(
            "SELECT game_number FROM games WHERE table_id = ? ORDER BY game_number", (table_id,)
        )
        return [number for (number,) in rows]

    def load(self, table_id: str, game_number: int | None = None) -> Table:
        """The table with one of its games, by default the latest."""
        numbers = self.game_numbers(table_id)
        if not numbers:
            raise RefusedError("no_such_table")
        if game_number is not None and game_number not in numbers:
            raise RefusedError("no_such_game")
        row = self._db.execute(
            "SELECT * FROM games WHERE table_id = ? AND game_number = ?",
            (table_id, game_number or numbers[-1]),
        ).fetchone()
        return self._table(row, row["record"])

    def latest_games(self, owner: str, most: int) -> list[tuple[Table, float]]:
        """This owner's games, the latest first, each without its past and with its last save."""
        rows = self._db.execute(
            "SELECT games.* FROM games JOIN seats USING (table_id, game_number)"
            " WHERE owner = ? ORDER BY saved_at DESC LIMIT ?",
            (owner, most),
        )
        return [(self._table(row, None), row["saved_at"]) for row in rows.fetchall()]

    def tally(self, owner: str) -> dict[str, int]:
        """Wins and losses. A practice game is neither."""
        rows = self._db.execute("SELECT won, practice FROM results WHERE owner = ?", (owner,))
        tally = {"wins": 0, "losses": 0, "practice": 0}
        for won, practice in rows:
            tally["practice" if practice else "wins" if won else "losses"] += 1
        return tally

    def is_practice(self, table: Table, owner: str) -> bool:
        """Whether the game is practice for this owner, whose result may have come before that."""
        result = self._db.execute(
            "SELECT practice FROM results WHERE owner = ? AND table_id = ? AND game_number = ?",
            (owner, table.id, table.game_number),
        ).fetchone()
        return bool(result["practice"]) if result else table.practice

    def _table(self, row: sqlite3.Row, record: str | None) -> Table:
        seats = self._db.execute(
            "SELECT name, owner, bot FROM seats WHERE table_id = ? AND game_number = ?"
            " ORDER BY seat",
            (row["table_id"], row["game_number"]),
        )
        return Table(
            id=row["table_id"],
            record=loads(record, Record) if record else Record(loads(row["game"], Game)),
            seats=tuple(Seat(*seat) for seat in seats),
            started=bool(row["started"]),
            game_number=row["game_number"],
            step=row["step"],
            practice=bool(row["practice"]),
            events=tuple(from_dict(event, Event) for event in json.loads(row["events"])),
            stayed=tuple(json.loads(row["stayed"])),
            actions=tuple(json.loads(row["actions"])),
        )
