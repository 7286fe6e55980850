"""Who may talk to our servers, and how much."""

import ipaddress
from collections.abc import Callable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_MESSAGE_BYTES = 64 * 1024  # a set-up with 40 long names and their spellings fits twice over
# Far above what fingers manage, with room for a held key's repeats.
MESSAGES_A_SECOND, MESSAGE_BURST = 30, 90
# The page sends 16 blocks of sound a second, and more at once after a stall.
SOUND_BLOCKS_A_SECOND, SOUND_BURST = 50, 250
POLICY_VIOLATION = 1008

_CARRIER_NAT = ipaddress.ip_network("100.64.0.0/10")  # some hotspots hand these out


def names_this_machine(hostname: str) -> bool:
    return hostname in ("127.0.0.1", "localhost")


def is_local_address(address: str) -> bool:
    """A literal address on a private network. Names never count: anyone's DNS can point one at this laptop."""
    try:
        parsed = ipaddress.IPv4Address(address)
    except ValueError:
        return False
    return parsed.is_private or parsed in _CARRIER_NAT


class Guard:
    """Turns away unknown peers and Host and Origin headers, and tells the browser to load nothing from elsewhere."""

    def __init__(self, app: ASGIApp, is_welcome: Callable[[str], bool]) -> None:
        self._app = app
        self._is_welcome = is_welcome

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        if not self._allows(scope, headers):
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": POLICY_VIOLATION})
            else:
                await PlainTextResponse("Forbidden", 403)(scope, receive, send)
            return

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_policy(headers["host"]))
            await send(message)

        await self._app(scope, receive, send_with_policy)

    def _allows(self, scope: Scope, headers: Headers) -> bool:
        host = headers.get("host", "")
        try:
            address = urlsplit(f"//{host}")
            hostname, port = address.hostname or "", address.port
        except ValueError:
            return False
        if host.lower() != (hostname if port is None else f"{hostname}:{port}"):
            return False
        if not (self._is_welcome(hostname) and self._is_welcome(scope["client"][0])):
            return False
        # Browsers always name the origin of a WebSocket, but not of a plain page load.
        origin = headers.get("origin")
        return origin == f"http://{host}" or (origin is None and scope["type"] == "http")


def _policy(host: str) -> dict[str, str]:
    return {
        # Older Safari doesn't count ws: as 'self'.
        "content-security-policy": f"default-src 'self'; connect-src 'self' ws://{host}; img-src 'self' data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        "x-content-type-options": "nosniff",
        "referrer-policy": "no-referrer",
        "cache-control": "no-cache",
    }


class Allowance:
    """A token bucket."""

    def __init__(self, a_second: float, burst: int) -> None:
        self._a_second = a_second
        self._burst = burst
        self._left = float(burst)
        self._last: float | None = None

    def spend(self, now: float) -> bool:
        if self._last is not None:
            self._left = min(self._burst, self._left + (now - self._last) * self._a_second)
        self._last = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
