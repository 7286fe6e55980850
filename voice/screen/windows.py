"""One open page and its connection. Sending never waits for the page, so a stuck one slows nobody."""

import asyncio
import contextlib
import itertools
import json
import threading
import time
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from starlette.websockets import WebSocketDisconnect

from voice.ports import messages
from voice.screen import guard

Message = dict[str, Any]  # to a page, as JSON

MAX_WAITING = 64  # one-off messages held for a slow page; older ones are dropped

OnMessage = Callable[[messages.Message | None], None]  # None: the page sent what no page of ours sends


class Connection(Protocol):
    """The table's WebSocket, or a phone's encrypted channel."""

    async def receive(self) -> Mapping[str, Any]: ...

    async def send_text(self, data: str) -> None: ...

    async def send_bytes(self, data: bytes) -> None: ...

    async def close(self, code: int = 1000, reason: str | None = None) -> None: ...


class Window:
    """`show`, `tell` and `close` may be called from any thread."""

    def __init__(self, socket: Connection) -> None:
        self._socket = socket
        self._loop = asyncio.get_running_loop()
        self._wake = asyncio.Event()
        self._lock = threading.Lock()
        self._outbox: dict[str | int, str | bytes] = {}  # by topic, or by serial number for one-off messages
        self._serials = itertools.count()
        self._closing = False

    def show(self, message: Message) -> None:
        """Send something that replaces the last of its type: a slow page skips to the newest."""
        self._put(message["type"], json.dumps(message))

    def tell(self, message: Message | bytes) -> None:
        """Send a one-off message: a slow page may miss it."""
        self._put(next(self._serials), message if isinstance(message, bytes) else json.dumps(message))

    def close(self) -> None:
        """Hang up once what is waiting has been sent."""
        self._closing = True
        self._wake_writer()

    def _put(self, key: str | int, data: str | bytes) -> None:
        with self._lock:
            self._outbox.pop(key, None)
            self._outbox[key] = data
            one_offs = [waiting for waiting in self._outbox if isinstance(waiting, int)]
            if len(one_offs) > MAX_WAITING:
                del self._outbox[one_offs[0]]
        self._wake_writer()

    def _wake_writer(self) -> None:
        with contextlib.suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._wake.set)

    def _take(self) -> str | bytes | None:
        with self._lock:
            return self._outbox.pop(next(iter(self._outbox))) if self._outbox else None

    async def serve(self, on_message: OnMessage, on_sound: Callable[[bytes], None] | None) -> None:
        """Run until either side hangs up, or the page breaks a limit."""
        tasks = [asyncio.create_task(self._write()), asyncio.create_task(self._read(on_message, on_sound))]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _write(self) -> None:
        with contextlib.suppress(WebSocketDisconnect):
            while True:
                await self._wake.wait()
                self._wake.clear()
                closing = self._closing
                while (data := self._take()) is not None:
                    await (self._socket.send_bytes(data) if isinstance(data, bytes) else self._socket.send_text(data))
                if closing:
                    await self._socket.close()
                    return

    async def _read(self, on_message: OnMessage, on_sound: Callable[[bytes], None] | None) -> None:
        allowed = guard.Allowance(guard.MESSAGES_A_SECOND, guard.MESSAGE_BURST)
        blocks = guard.Allowance(guard.SOUND_BLOCKS_A_SECOND, guard.SOUND_BURST)
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            sound = received.get("bytes")
            if sound is not None and on_sound:
                if blocks.spend(time.monotonic()):
                    on_sound(sound)
            elif not allowed.spend(time.monotonic()):
                await self._socket.close(guard.POLICY_VIOLATION, "too many messages")
                return
            else:
                on_message(messages.read(received.get("text") or ""))


class Windows:
    """The windows that all see the same thing. One that opens late is brought up to date."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._windows: list[Window] = []
        self._shown: dict[str, Message] = {}

    def add(self, window: Window) -> None:
        with self._lock:
            self._windows.append(window)
            for message in self._shown.values():
                window.show(message)

    def remove(self, window: Window) -> None:
        with self._lock:
            self._windows.remove(window)

    def show(self, message: Message) -> None:
        with self._lock:
            if self._shown.get(message["type"]) != message:
                self._shown[message["type"]] = message
                for window in self._windows:
                    window.show(message)

    def tell(self, message: Message) -> None:
        with self._lock:
            for window in self._windows:
                window.tell(message)
