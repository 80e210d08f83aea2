"""The web table as a process of its own, and a client that talks to its socket."""

import hashlib
import json
import re
import secrets
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from websockets.sync.client import connect

from scala40 import Game, Record
from tests.browser import PATIENCE

EXAMPLE = Path(__file__).parents[2] / "examples" / "web_table"
sys.path.append(str(EXAMPLE))

from server import schema  # noqa: E402, F401
from server.seats import Seat  # noqa: E402
from server.store import Store  # noqa: E402
from server.table import Table  # noqa: E402

NEVER = 3600


def new_token():
    return secrets.token_hex(32)


def owner_of(token):
    return hashlib.sha256(token.encode()).hexdigest()


def about_to_win():
    return Game.from_position(["KS KH KD JK 2C", "5D 9S"], drawn=True, totals=[0, 50], seed=0)


class Server:
    def __init__(self, folder):
        self.db = folder / "tables.db"
        self.log = folder / "server.log"
        self.port = 0

    def start(self, pause=0):
        flags = ["--port", str(self.port), "--db", self.db, "--pause", str(pause)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, EXAMPLE, *flags], stdout=subprocess.PIPE, stderr=log, text=True
            )
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())
        assert found, self.log.read_text()
        self.url, self.port = found[0], int(found[1])
        return self

    def kill(self):
        self.process.kill()
        if not self.process.stdout.closed:
            with self.process.stdout as output, self.log.open("a") as log:
                log.write(output.read())
        self.process.wait()

    def set_table(self, game, *players):
        """Store a game or a record. A player is a bot's level, or a (name, token) pair."""
        seats = tuple(
            Seat(f"Bot {n}", bot=who) if isinstance(who, str) else Seat(who[0], owner_of(who[1]))
            for n, who in enumerate(players)
        )
        record = game if isinstance(game, Record) else Record(game)
        table = Table(secrets.token_hex(8), record, seats)
        with closing(Store(self.db)) as store:
            store.save(table)
        return table.id

    def stored(self, table_id, game_number=None):
        with closing(Store(self.db)) as store:
            return store.load(table_id, game_number)

    def socket(self, path="socket", **options):
        address = f"ws://127.0.0.1:{self.port}/{path}"
        return connect(address, proxy=None, open_timeout=PATIENCE, max_queue=None, **options)


class Client:
    """Says hello, and keeps every message that it reads."""

    def __init__(self, socket, table, token=None, lang="en"):
        self.socket = socket
        self.token = token or new_token()
        self.messages = []
        self.state = None
        self.send("hello", token=self.token, lang=lang, table=table)
        self.greeting = self.read()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def read(self):
        deadline = time.monotonic() + PATIENCE
        while (message := json.loads(self.socket.recv(PATIENCE)))["type"] == "heartbeat":
            assert time.monotonic() < deadline
        self.messages.append(message)
        if message["type"] == "state":
            self.state = message
        return message

    def until(self, condition):
        """Read up to a state that meets the condition."""
        while not condition(self.state):
            assert self.read()["type"] == "state", self.messages[-1]
        return self.state

    def reply(self):
        """The next message that is not a state."""
        while (message := self.read())["type"] == "state":
            pass
        return message

    def ask(self, kind, **fields):
        self.send(kind, **{"step": self.state["step"], **fields})
        return self.reply()

    def do(self, kind, **fields):
        step = self.state["step"]
        self.send(kind, step=step, **fields)
        return self.until(lambda state: state["step"] > step)

    def play(self, *moves):
        return self.do("play", moves=moves)

    def catch_up(self):
        """Read all that has been sent so far: the answer to nonsense comes after it."""
        self.socket.send("?")
        while self.reply().get("code") != "bad_message":
            pass
        self.messages.pop()
