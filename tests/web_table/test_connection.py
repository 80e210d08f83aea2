"""The line between the page and the server."""

import re
import runpy
import shutil
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress

import pytest

from scala40 import Game

from .relay import Relay
from .serving import EXAMPLE, PATIENCE, new_token

NOTE_WARNING = """() => {
  const note = ({ newState }) => (window.warned ||= newState === "open");
  document.getElementById("offline").addEventListener("beforetoggle", note);
}"""


def test_a_move_made_without_a_connection_is_played_when_it_is_back(own_server, visit):
    token, game = new_token(), Game.new(seed=1)
    table = own_server.set_table(game, ("Anna", token), "easy")
    anna = visit(f"{own_server.start().url}#{table}", token)
    anna.wait_for_turn()
    own_server.kill()
    anna.sees("#offline").to_be_visible()
    anna.press("#stock")
    own_server.start()
    anna.sees("#hand .card").to_have_count(14)
    assert own_server.stored(table).game == game.play("draw")


def test_a_resignation_made_without_a_connection_arrives_or_is_said_to_have_failed(
    own_server, visit
):
    token = new_token()
    kept, left = (own_server.set_table(Game.new(seed=1), ("Anna", token), "easy") for _ in "12")
    own_server.start()
    anna, hasty = (visit(f"{own_server.url}#{table}", token) for table in (kept, left))
    for player in anna, hasty:
        player.wait_for_turn()
    own_server.kill()
    for player in anna, hasty:
        player.sees("#offline").to_be_visible()
        player.resign()
    anna.press("#language")
    hasty.press("#logo")
    hasty.sees("#toast").to_contain_text("your last request may have failed")
    own_server.start()
    anna.sees(".leavers").to_have_text("Anna ha abbandonato. Così la partita è finita.")
    hasty.sees(".tables .tag").to_have_count(2)
    assert not own_server.stored(left).game.is_over


def test_a_seat_taken_without_a_connection_is_taken_when_it_is_back(own_server, join, visit):
    anna = join(None, at=own_server.start())
    anna.send("create", key=new_token(), name="Anna", others=[None], rules={})
    ben = visit(f"{own_server.url}#{anna.reply()['table']}")
    ben.page.fill("#guest-name", "Ben")
    own_server.kill()
    ben.sees("#offline").to_be_visible()
    ben.press("#sit-1")
    own_server.start()
    ben.sees("#start").to_be_enabled()


def test_a_repeated_request_is_answered_and_counts_once(join):
    host = join(None)
    host.send("create", key=new_token(), name="Anna", others=[None, None], rules={})
    table = host.reply()["table"]
    anna, ben = join(table, host.token), join(table)
    for player, kind, fields in [
        (ben, "sit", {"seat": 1, "name": "Ben"}),
        (ben, "stand", {}),
        (ben, "sit", {"seat": 1, "name": "Ben"}),
        (ben, "move", {"seat": 2}),
        (ben, "fill", {"seat": 1, "level": "easy"}),
        (ben, "start", {}),
        (ben, "bot", {"seat": 2}),
        (ben, "back", {}),
        (anna, "practise", {"game": 1}),
        (anna, "resign", {"game": 1}),
    ]:
        assert player.ask(kind, id=1, **fields) == {"type": "answered", "id": 1}, kind
        once = player.state
        assert player.ask(kind, id=2, **fields) == {"type": "answered", "id": 2}, kind
        assert player.state | {"news": []} == once | {"news": []}, kind


def test_both_ends_notice_a_connection_that_dies_silently(server, join, visit):
    tokens = new_token(), new_token(), new_token()
    game = Game.from_position(["2C 9H KD", "3D 8S", "4S"], to_move=2, seed=0)
    table = server.set_table(game, *zip(("Anna", "Ben", "Cleo"), tokens, strict=True))
    quiet_table = server.set_table(Game.new(), ("Anna", tokens[0]), "easy")
    with closing(Relay(server.port)) as relay:
        anna = visit(f"{relay.url}#{table}", tokens[0])
        quiet = visit(f"{server.url}#{quiet_table}", tokens[0])
        for player in quiet, anna:
            player.sees("#table").to_be_visible()
            player.page.evaluate(NOTE_WARNING)
        cleo = join(table, tokens[2])
        with socket.create_connection(("127.0.0.1", relay.port)) as line:
            ben = join(table, tokens[1], sock=line)
            cleo.until(lambda state: not state["seats"][1]["away"])
            relay.go_silent()
            cleo.play("draw", "discard 4S")

            # Anna's page warns her and reconnects. Ben has no page, so he is shown as away.
            anna.wait_for_turn()
            assert anna.page.evaluate("() => window.warned")
            anna.sees("#offline").to_be_hidden()
            anna.sees("#seat-1 .tag.away").to_be_visible()
            assert ben.state["step"] == 0
    assert not quiet.page.evaluate("() => window.warned")


def test_replies_are_not_held_back():
    listen = runpy.run_path(str(EXAMPLE / "__main__.py"))["listen"]
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        connection, _ = listener.accept()
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@contextmanager
def nginx_before(server, folder):
    """The proxy's address. Its `location` is the one in the docs."""
    page = (EXAMPLE.parents[1] / "docs/web-table.md").read_text("utf-8")
    location = re.search(r"```nginx\n(.*?)```", page, re.DOTALL)[1]
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    buffers = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid pid; events {{}}
        http {{
            access_log off; {" ".join(f"{name}_temp_path {name};" for name in buffers)}
            server {{
                listen 127.0.0.1:{address[1]} ssl; ssl_certificate cert; ssl_certificate_key key;
                {location.replace("8040", str(server.port))}
            }}
        }}"""
    )
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_for(address)
            yield f"https://127.0.0.1:{address[1]}/scala/"
        finally:
            nginx.terminate()


def wait_for(address):
    for _ in range(PATIENCE * 10):
        with suppress(ConnectionError), socket.create_connection(address):
            return
        time.sleep(0.1)


@pytest.mark.skipif(not shutil.which("nginx"), reason="it needs nginx on PATH")
def test_a_turn_is_played_behind_a_tls_proxy(server, visit, tmp_path):
    with nginx_before(server, tmp_path) as url:
        anna = visit(url, ignore_https_errors=True)
        anna.page.fill("[name=name]", "Anna")
        anna.press("#create")
        anna.wait_for_turn()
        anna.move("#stock")
        anna.discard(anna.cards().split()[0])
        anna.sees("#seat-1 .discarded").to_be_visible()
        assert anna.page.url.startswith(f"{url}#")
