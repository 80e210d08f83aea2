"""The two routes: the page's files, and the socket that everything else goes through."""

import asyncio
import contextlib
import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Scope
from starlette.websockets import WebSocket, WebSocketDisconnect

from .protocol import Json
from .room import Room, Visitor
from .session import Session
from .store import Store

MAX_MESSAGE = 4096
#: The seconds of silence after which a page is told that the line still works.
HEARTBEAT = 3
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}

mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say otherwise


class Page(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(HEADERS)
        return response


def create_app(store: Store, pause: float) -> Starlette:
    rooms: dict[str, Room] = {}

    async def connect(socket: WebSocket) -> None:
        # Browsers let any site open a socket to localhost, but they do say which site it is.
        origin = socket.headers.get("origin")
        if origin is not None and origin.partition("://")[2] != socket.headers.get("host"):
            await socket.close()
            return
        await socket.accept()
        session = Session(store, rooms, pause)
        writer = asyncio.create_task(_write(socket, session.visitor))
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                await session.receive(message.get("text"))
                await asyncio.sleep(0)  # a burst from one browser must not hold up the others
        finally:
            writer.cancel()
            session.close()

    async def refuse(socket: WebSocket) -> None:
        await socket.close()

    page = Page(directory=Path(__file__).parent.parent / "page", html=True)
    sockets = WebSocketRoute("/socket", connect), WebSocketRoute("/{other:path}", refuse)
    return Starlette(routes=[*sockets, Mount("/", page)])


async def _write(socket: WebSocket, visitor: Visitor) -> None:
    # Sending on a socket that has just closed raises either of these.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_json(await _next_message(visitor))


async def _next_message(visitor: Visitor) -> Json:
    try:
        async with asyncio.timeout(HEARTBEAT):
            return await visitor.outbox.get()
    except TimeoutError:
        return {"type": "heartbeat"}
