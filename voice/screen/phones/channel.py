"""The encrypted connection to one phone: a WebRTC data channel, the only encryption open to a plain HTTP page.

The phone's WebSocket carries just the handshake, which holds no secret, and the channel lasts as long as it is open.
Packets pass only between the two addresses of that WebSocket. The page's side is static/phone/private-link.js.
"""

import asyncio
import contextlib
import re
from contextvars import ContextVar
from typing import Annotated, Any, Self

import aioice.ice
import msgspec
from aiortc import RTCConfiguration, RTCIceCandidate, RTCPeerConnection, RTCSessionDescription
from starlette.websockets import WebSocket, WebSocketDisconnect

from voice.screen import guard

MAX_PORTS = 32  # a browser has one for each of its networks
GOODBYE_SECONDS = 1
PADDED_TO = 512  # encryption shows a message's length, and "10H" is longer than "9H"

# aioice listens on every address of the machine, public ones too, and has no setting for it.
_own_address: ContextVar[str] = ContextVar("own_address")
aioice.ice.get_host_addresses = lambda use_ipv4, use_ipv6: [_own_address.get()]


class _Offer(msgspec.Struct, tag="offer"):
    sdp: str


class _Port(msgspec.Struct, tag="port"):
    """Where the phone listens. Sending to that port makes the laptop's firewall let the phone's packets in."""

    port: Annotated[int, msgspec.Meta(ge=1024, le=65535)]


def new_peer(own_address: str) -> RTCPeerConnection:
    """A peer that listens only on this address. With no list of ICE servers, aiortc would ask Google's."""
    _own_address.set(own_address)
    return RTCPeerConnection(RTCConfiguration(iceServers=[]))


class Channel:
    """A `windows.Connection`, inside `async with`. It ends when the phone has sent nothing for `silence_seconds`."""

    def __init__(self, socket: WebSocket, silence_seconds: float) -> None:
        self._socket = socket
        self._silence_seconds = silence_seconds
        self._peer = new_peer(socket.scope["server"][0])
        self._channel = self._peer.createDataChannel("hagefyr", negotiated=True, id=0)
        self._received: asyncio.Queue[str | bytes | None] = asyncio.Queue()
        self._drained, self._ended = asyncio.Event(), asyncio.Event()
        self._channel.on("message", self._received.put_nowait)
        self._channel.on("bufferedamountlow", self._drained.set)
        self._channel.on("close", self._end)

    async def __aenter__(self) -> Self:
        self._handshake = asyncio.create_task(self._shake_hands())
        self._handshake.add_done_callback(lambda _: self._end())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._handshake.cancel()
        await asyncio.gather(
            self._handshake, return_exceptions=True
        )  # whatever is wrong with an offer just ends the channel
        await self._peer.close()

    async def receive(self) -> dict[str, Any]:
        data = None
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(self._silence_seconds):
                data = await self._received.get()
        if data is None or len(data) > guard.MAX_MESSAGE_BYTES:
            return {"type": "websocket.disconnect"}
        return {"type": "websocket.receive", "text" if isinstance(data, str) else "bytes": data}

    async def send_text(self, data: str) -> None:
        await self._send(data + " " * (-len(data) % PADDED_TO))

    async def send_bytes(self, data: bytes) -> None:
        await self._send(data)

    async def _send(self, data: str | bytes) -> None:
        """Waits while the phone is behind, as a socket does."""
        if self._channel.readyState != "open":
            raise WebSocketDisconnect
        self._drained.clear()
        self._channel.send(data)
        await self._drained.wait()

    async def close(self, code: int = 1000, reason: str | None = None) -> None:
        """The phone answers when it has read all that was sent."""
        self._channel.close()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._ended.wait(), GOODBYE_SECONDS)

    def _end(self) -> None:
        self._ended.set()
        self._received.put_nowait(None)

    async def _shake_hands(self) -> None:
        offer = msgspec.json.decode(await self._socket.receive_text(), type=_Offer)
        await self._peer.setRemoteDescription(RTCSessionDescription(_without_addresses(offer.sdp), "offer"))
        await self._peer.setLocalDescription(await self._peer.createAnswer())
        await self._socket.send_json({"type": "answer", "sdp": self._peer.localDescription.sdp})
        phone = self._socket.scope["client"][0]
        for serial in range(MAX_PORTS):
            port = msgspec.json.decode(await self._socket.receive_text(), type=_Port).port
            await self._peer.addIceCandidate(
                RTCIceCandidate(1, str(serial), phone, port, priority=1, protocol="udp", type="host", sdpMLineIndex=0)
            )


def _without_addresses(offer: str) -> str:
    """An offer may name any host, and aiortc would look it up and call it."""
    lines = offer.splitlines()
    if [line.split()[0] for line in lines if line.startswith("m=")] != ["m=application"]:
        raise ValueError("a phone is offered a data channel, and no sound or video")
    return "".join(f"{line}\r\n" for line in lines if not re.match("a=(candidate|end-of-candidates)", line))
