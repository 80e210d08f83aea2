"""A line between a page and the server that can die without closing."""

import contextlib
import socket
import threading


class Relay:
    def __init__(self, server_port):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._server_port = server_port
        self._sockets = []
        self._dead = set()
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def go_silent(self):
        """From now on the open connections lose all that is sent. New ones work."""
        self._dead.update(self._sockets)

    def close(self):
        for each in self._listener, *self._sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                page, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self._server_port))
                self._sockets += page, server
                for ends in (page, server), (server, page):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, target):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if source not in self._dead:
                    target.sendall(data)
            if source not in self._dead:
                target.shutdown(socket.SHUT_WR)
