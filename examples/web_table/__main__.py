"""Play Scala 40 in the browser, against friends and bots."""

import argparse
import contextlib
import socket
import sqlite3
import sys
from pathlib import Path

import uvicorn
from server.app import HEARTBEAT, MAX_MESSAGE, create_app
from server.store import Store, locked


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Each connection inherits this. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def serve(store: Store, listener: socket.socket, pause: float) -> None:
    config = uvicorn.Config(
        create_app(store, pause),
        log_level="warning",
        ws_max_size=MAX_MESSAGE,
        # A page that answers no ping is dropped, so that the others see its player as away.
        ws_ping_interval=HEARTBEAT,
        ws_ping_timeout=2 * HEARTBEAT,
    )
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="web_table",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on; 0.0.0.0 lets friends in")
    add("--port", type=int, default=8040, help="the port to listen on; 0 picks a free one")
    add("--db", type=Path, default=Path("scala40-tables.db"), help="the file that keeps the games")
    add("--pause", type=float, default=0.8, help="the seconds that a bot waits before each move")
    options = parser.parse_args()
    if not 0 <= options.pause <= 3600:
        parser.error("--pause must be from 0 to 3600")
    if not options.host.strip():  # the system would take it for 0.0.0.0
        parser.error("--host must name an address")

    try:
        listener = listen(options.host, options.port)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on {options.host}, port {options.port}: {error}")
    with contextlib.ExitStack() as stack:
        try:
            stack.enter_context(locked(options.db))
            store = stack.enter_context(contextlib.closing(Store(options.db)))
        except (OSError, sqlite3.Error) as error:
            sys.exit(f"Cannot open {options.db}: {error}")
        host = f"[{options.host}]" if ":" in options.host else options.host
        port = listener.getsockname()[1]
        print(f"Scala 40 is at http://{host}:{port}/ (Ctrl-C stops it)", flush=True)
        serve(store, listener, options.pause)


if __name__ == "__main__":
    main()
