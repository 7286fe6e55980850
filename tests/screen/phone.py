"""A phone without a browser: the handshake and the data channel, over loopback."""

import asyncio
import queue
import threading

from aiortc import RTCSessionDescription

from tests.screen.wire import PATIENCE, Client, Reader, wait_until
from voice.screen.phones.channel import new_peer


class _Line:
    """A data channel that is used like a blocking socket."""

    def __init__(self, port):
        self._received = queue.Queue()
        self._loop = asyncio.SelectorEventLoop()  # as the server's, which says why
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.handshake = Client(port)
        self.handshake.send("offer", sdp=self._run(self._offer()))
        self._run(self._peer.setRemoteDescription(RTCSessionDescription(**self.handshake.until("answer"))))
        wait_until(lambda: self._channel.readyState == "open")

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    async def _offer(self):
        self._peer = new_peer("127.0.0.1")
        self._channel = self._peer.createDataChannel("hagefyr", negotiated=True, id=0)
        self._channel.on("message", self._received.put)
        self._channel.on("close", lambda: self._received.put(None))
        await self._peer.setLocalDescription(await self._peer.createOffer())
        return self._peer.localDescription.sdp

    def send(self, data):
        self._loop.call_soon_threadsafe(lambda: self._channel.readyState == "open" and self._channel.send(data))

    def recv(self, seconds):
        if (data := self._received.get(timeout=seconds)) is None:
            raise EOFError
        return data

    def close(self):
        if not self._loop.is_closed():
            self._run(self._peer.close())
            self.handshake.close()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join(PATIENCE)
            self._loop.close()


class Phone(Reader):
    """Reading raises EOFError once the laptop has hung up."""

    def __init__(self, port):
        super().__init__(_Line(port))

    def close(self):
        self.socket.close()
