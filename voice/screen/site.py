"""A page, its files and its WebSocket, served by uvicorn in a thread."""

import asyncio
import mimetypes
import socket
import sys
import threading
from collections.abc import Awaitable, Callable
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from voice.ports.sound import SoundCheck
from voice.screen import guard, sound_check, texts

STATIC = Path(__file__).parent / "static"
NEARBY_PORTS = 20  # tried in turn after a taken one, before the system picks
MAX_WINDOWS = 64
PING_SECONDS = 10  # how soon a WebSocket that has died is noticed
STOP_SECONDS = 2

# Windows takes these from the registry, where .js is often text/plain, and browsers then refuse the modules.
for _type, _suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
    mimetypes.add_type(_type, _suffix)


class Site:
    """Serves static/<page>/ and the folders that all pages share, and nothing of any other page."""

    def __init__(
        self,
        page: str,
        on_socket: Callable[[WebSocket], Awaitable[None]],
        is_welcome: Callable[[str], bool],
        check: SoundCheck | None = None,
    ) -> None:
        self._page = page
        self._on_socket = on_socket
        self._open_windows = 0
        folders = (page, "shared", "art", "fonts")
        app = Starlette(
            routes=[
                Route("/", self._index),
                Route("/texts.json", self._texts),
                WebSocketRoute("/socket", self._socket),
                *(sound_check.routes(check) if check else ()),
                *(Mount(f"/{name}", StaticFiles(directory=STATIC / name)) for name in folders),
            ]
        )
        config = uvicorn.Config(
            guard.Guard(app, is_welcome),
            lifespan="off",
            log_config=None,
            log_level="critical",  # the terminal belongs to the board, and standard output to --events
            access_log=False,
            proxy_headers=False,
            server_header=False,
            ws_max_size=guard.MAX_MESSAGE_BYTES,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PING_SECONDS,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=1,
        )
        self._server = uvicorn.Server(config)
        self._thread: threading.Thread | None = None

    def start(self, address: str, port: int) -> int:
        """Listen on this port or, if it is taken, on another. Returns the one in use."""
        listening = _listen(address, port)
        port = listening.getsockname()[1]
        self._thread = threading.Thread(target=self._serve, args=(listening,), name=f"{self._page} site", daemon=True)
        self._thread.start()
        return port

    def stop(self) -> None:
        self._server.should_exit = True

    def wait(self) -> None:
        if self._thread:
            self._thread.join(STOP_SECONDS)

    def _serve(self, listening: socket.socket) -> None:
        # Windows' default loop never finishes closing a UDP socket in mid-send, and stops reading one after an error.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._server.serve([listening]))

    async def _index(self, request: Request) -> Response:
        return FileResponse(STATIC / self._page / "index.html")

    def _texts(self, request: Request) -> Response:
        return JSONResponse({lang: texts.load(lang) for lang in texts.LANGUAGES})

    async def _socket(self, websocket: WebSocket) -> None:
        if self._open_windows >= MAX_WINDOWS:
            await websocket.close(guard.POLICY_VIOLATION)
            return
        self._open_windows += 1
        try:
            await websocket.accept()
            await self._on_socket(websocket)
        finally:
            self._open_windows -= 1


def _listen(address: str, port: int) -> socket.socket:
    for candidate in range(port, min(port + NEARBY_PORTS, 65536)) if port else ():
        try:
            return _listen_on(address, candidate)
        except OSError:
            continue
    return _listen_on(address, 0)


def _listen_on(address: str, port: int) -> socket.socket:
    listening = socket.socket()
    try:
        # Either way we get our port back straight after a kill, and never share it with a running copy.
        if sys.platform == "win32":
            listening.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            listening.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listening.bind((address, port))
        listening.listen()
    except OSError:
        listening.close()
        raise
    return listening
