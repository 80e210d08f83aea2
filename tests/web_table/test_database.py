"""The database: nothing is lost, and the files of every version keep opening."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from scala40 import Game, Meld, Record, Withdrawal, dumps
from scala40.events import Discarded, Laid

from .serving import EXAMPLE, NEVER, PATIENCE, Store, about_to_win, new_token, owner_of, schema

OLD_TABLE = "0123456789abcdef"


def restore(path, version):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(Path(__file__).with_name(f"version_{version}.sql").read_text("utf-8"))
        db.execute(f"PRAGMA journal_mode = {'WAL' if version == 1 else 'DELETE'}")
    return path


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


def test_a_move_is_acknowledged_only_once_it_is_stored(own_server, join):
    token, game = new_token(), Game.new(seed=1)
    table = own_server.set_table(game, ("Anna", token), "medium")
    anna = join(table, token, at=own_server.start(pause=NEVER))
    with closing(sqlite3.connect(own_server.db)) as db:
        # The seats are written after the game, so this also shows that a save is all or nothing.
        db.execute("CREATE TRIGGER full BEFORE INSERT ON seats BEGIN SELECT RAISE(FAIL, ''); END")
        assert anna.ask("play", moves=["draw"])["code"] == "server_fault"
        assert (anna.state["step"], own_server.stored(table).game) == (0, game)
        db.execute("DROP TRIGGER full")
    anna.play("draw")
    own_server.kill()
    assert own_server.stored(table).game == game.play("draw")


@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_a_copy_of_the_file_has_every_table_however_the_server_stopped(own_server, join, stop):
    restore(own_server.db, 1)
    anna = join(None, at=own_server.start())
    anna.send("create", key=new_token(), name="Anna", others=["easy"], rules={})
    table = anna.reply()["table"]
    join(table, anna.token, at=own_server).play("draw")
    getattr(own_server.process, stop)()
    own_server.process.wait(PATIENCE)
    copy = shutil.copy(own_server.db, own_server.db.with_name("copy.db"))
    with closing(Store(Path(copy))) as store:
        assert (store.load(table).step, store.load(OLD_TABLE).step) == (1, 2)


def test_a_second_server_on_one_database_refuses_to_start(own_server, join):
    token, game = new_token(), Game.new(seed=1)
    table = own_server.set_table(game, ("Anna", token), "medium")
    anna = join(table, token, at=own_server.start(pause=NEVER))
    with subprocess.Popen(
        [sys.executable, EXAMPLE, "--port", "0", "--db", own_server.db.name],
        cwd=own_server.db.parent,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as second:
        try:
            assert "another server is using it" in second.stdout.readline()
            assert second.wait(PATIENCE) == 1
        finally:
            second.kill()
    anna.play("draw")
    own_server.kill()
    assert join(table, token, at=own_server.start()).state["step"] == 1


def test_even_an_upgrade_is_written_through_to_the_disk(tmp_path, monkeypatch):
    def settings(db):
        return [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")]

    found, prepare = [], schema.prepare
    monkeypatch.setattr(schema, "prepare", lambda db: (found.append(settings(db)), prepare(db)))
    with closing(Store(restore(tmp_path / "old.db", 1))) as store:
        assert [*found, settings(store._db)] == [[3, 1], [3, 1]]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such file name")
def test_the_database_is_a_file_whatever_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Store(Path(":memory:")).close()
    assert dump(tmp_path / ":memory:")[0] == (schema.VERSION,)


@pytest.mark.parametrize("script", ["PRAGMA user_version = 4", "CREATE TABLE recipes (name)"])
def test_a_newer_or_foreign_database_is_left_alone(tmp_path, script):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as db:
        db.execute(script)
    before = path.read_bytes()
    with pytest.raises(sqlite3.DatabaseError, match="newer release"):
        Store(path)
    assert path.read_bytes() == before


def test_a_database_of_version_1_keeps_opening(tmp_path):
    with closing(Store(restore(tmp_path / "old.db", 1))) as store:
        ((table, saved_at),) = store.latest_games("anna", 10)
        assert store.load(OLD_TABLE) == table
        assert store.tally("anna") == {"wins": 1, "losses": 0, "practice": 0}
    assert table.game == about_to_win().play("lay KS KH KD JK").play("discard 2C")
    assert [(seat.name, seat.bot) for seat in table.seats] == [("Anna", None), ("Bruno", "hard")]
    assert (table.step, table.started, int(saved_at)) == (2, True, 1798171462)
    assert table.events == (Laid(0, 0, Meld.parse("KD KH KS JK")), Discarded(0, "2C"))


def test_a_database_of_version_2_keeps_opening(tmp_path):
    with closing(Store(restore(tmp_path / "old.db", 2))) as store:
        first, second = store.load(OLD_TABLE, 1), store.load(OLD_TABLE)
        assert store.tally("ben") == {"wins": 0, "losses": 1, "practice": 0}
    assert (first.record.moves, first.game.winners) == ((Withdrawal(1), Withdrawal(2)), (0,))
    assert (second.game_number, second.step, second.practice) == (2, 4, True)
    assert (second.game.scoreboard.totals, second.stayed) == ((9, 45, 45), (1,))
    assert second.events == second.record.start.events_of("discard 2C")
    for table in first, second:
        assert [(seat.name, seat.owner, seat.bot) for seat in table.seats] == [
            ("Anna", "anna", None),
            ("Ben", "ben", None),
            ("Carla", None, "hard"),
        ]
        assert table.started


def test_a_database_of_version_3_keeps_opening(tmp_path):
    with closing(Store(restore(tmp_path / "old.db", 3))) as store:
        first, second = store.load(OLD_TABLE, 1), store.load(OLD_TABLE)
        assert store.tally("ben") == {"wins": 0, "losses": 1, "practice": 0}
        assert [table.game_number for table, _ in store.latest_games("ben", 10)] == [1]
    assert [seat.name for seat in first.seats + second.seats] == ["Anna", "Ben", "Anna", "Bruno"]
    assert (first.game.winners, second.actions) == ((0,), (2,))
    assert second.undo(0).game == second.record.start


def test_tables_of_version_1_play_on(own_server, join):
    token = new_token()
    game = Game.from_position(["8H 9H KS 2C", "5D"], table=["5H 6H 7H"], opened=[0], seed=0)
    game = game.play_all(["draw", "add 8H 0"])
    notes = (
        '[{"step": 1, "seat": 0, "verb": "draw", "cards": [], "target": null},'
        ' {"step": 2, "seat": 0, "verb": "add", "cards": ["8H"], "target": 0}]'
    )
    with closing(sqlite3.connect(restore(own_server.db, 1))) as db, db:
        for name, text, bot in [
            ("playing", dumps(game), "easy"),
            ("waiting", dumps(game), None),
            ("damaged", "{", "easy"),
        ]:
            db.execute("INSERT INTO tables VALUES (?, ?, 2, 3, 1, ?, 0)", (name, text, notes))
            db.execute("INSERT INTO seats VALUES (?, 0, 'Anna', ?, NULL)", (name, owner_of(token)))
            db.execute("INSERT INTO seats VALUES (?, 1, ?, NULL, ?)", (name, bot or "", bot))

    own_server.start(pause=NEVER)
    assert not join("waiting", token, at=own_server).state["started"]
    anna = join("playing", token, at=own_server)
    assert [event["kind"] for event in anna.state["events"]] == ["drew", "added"]
    assert (anna.state["practice"], anna.state["sheet"]["game_numbers"]) == (True, [3])
    anna.play("add 9H 0")
    anna.do("undo")
    anna.play("discard KS")
    assert own_server.stored("playing").record == Record(game, ["discard KS"])


@pytest.mark.parametrize("version", [1, 2])
def test_an_upgrade_that_fails_changes_nothing(tmp_path, version):
    path = restore(tmp_path / "old.db", version)
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE old_seats (in_the_way)")
    before = dump(path)
    with pytest.raises(sqlite3.Error):
        Store(path)
    assert dump(path) == before


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_upgraded_database_has_the_schema_of_a_new_one(tmp_path, version):
    def outline(path):
        Store(path).close()
        version, lines = dump(path)
        return version, [line for line in lines if not line.startswith("INSERT")]

    assert outline(restore(tmp_path / "old.db", version)) == outline(tmp_path / "new.db")
