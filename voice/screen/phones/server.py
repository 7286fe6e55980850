"""The phones' own server. It is the only one on the local network, and it knows nothing of the host's controls."""

import asyncio
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from starlette.websockets import WebSocket

from voice.ports import messages
from voice.ports.sound import Notice
from voice.screen import guard
from voice.screen.host import Host
from voice.screen.phones import network
from voice.screen.phones.clock import PhoneClock
from voice.screen.phones.seats import SeatTokens
from voice.screen.site import Site
from voice.screen.windows import Connection, Message, Window

EVERY_INTERFACE = "0.0.0.0"  # the laptop may change network in mid-game; the guard lets only local peers in
SEAT_INTENTS = frozenset({"touch", "play", "draw", "pass", "gabong", "challenge", "next_round", "seat_move"})
# A burst of pings measures a phone's clock, and slower ones then follow its drift.
FIRST_PINGS, FIRST_PING_SECONDS, PING_SECONDS = 16, 0.1, 2.0
SILENCE_SECONDS = 3 * PING_SECONDS  # then the phone is gone, or asleep


@dataclass(eq=False)
class _Guest:
    window: Window
    may_choose: bool = False  # has shown the QR code's key
    token: str = ""
    seat: str | None = None
    unsubscribe: Callable[[], None] | None = None
    clock: PhoneClock = field(default_factory=PhoneClock)


class PhoneServer:
    """`show_overview` is called with what the table's page shows about the phones, whenever that changes."""

    def __init__(self, party: Host, show_overview: Callable[[Message], None]) -> None:
        self._party = party
        self._show_overview = show_overview
        self._seats = SeatTokens()
        self._site = Site("phone", self._accept, guard.is_local_address)
        self._lock = threading.RLock()
        self._guests: list[_Guest] = []
        self._humans: list[str] = []
        self._away: list[str] = []
        self._seat_order: list[str] = []
        self._lang = ""
        self._codes: list[dict[str, str]] = []
        self._port = 0
        self._is_open = False
        self._was_reached = False

    def open(self, port: int) -> None:
        self._port = self._site.start(EVERY_INTERFACE, port)
        self._is_open = True
        self.find_addresses()
        detail = f"port {self._port} is open to the local network, for the players' phones, while this game lasts"
        self._party.report(Notice("phones_open", detail))

    def close(self) -> None:
        with self._lock:
            self._is_open = False
            for guest in self._guests:
                self._unseat(guest)
            self._show_overview({"type": "phones", "open": False})
        self._site.stop()
        self._party.report(Notice("phones_open", cleared=True))

    def find_addresses(self) -> None:
        urls = [f"http://{address}:{self._port}/#{self._seats.key}" for address in network.local_addresses()]
        with self._lock:
            if urls != [code["url"] for code in self._codes]:
                self._codes = [{"url": url, "image": network.qr_code(url)} for url in urls]
            self._changed()

    def follow(self, state: Message, game_id: str) -> None:
        with self._lock:
            humans = [name for name in state["players"] if name not in state.get("computers", ())]
            away = [seat["name"] for seat in state["seats"] if seat["away"]]
            is_new_game, self._seats.game = game_id != self._seats.game, game_id
            self._seats.note_open(True)
            earlier, self._seat_order = self._seat_order, [seat["name"] for seat in state["seats"]]
            if not is_new_game and (renamed := _renamed(earlier, self._seat_order)):
                self._rename(*renamed)
            if is_new_game or (humans, away, state["lang"]) != (self._humans, self._away, self._lang):
                self._humans, self._away, self._lang = humans, away, state["lang"]
                for guest in self._guests:
                    if guest.may_choose and not self._is_at_table(guest.seat):
                        self._unseat(guest)
                    if guest.seat:
                        self._seats.sit_down(guest.seat)
                    elif (seat := self._seats.owner(guest.token)) and self._is_at_table(seat):
                        self._seat(guest, seat)  # as when a removal is undone
                self._changed()

    def stay_closed(self) -> None:
        """Remember that the host has closed the server, so that it stays closed when this game is resumed."""
        with self._lock:
            self._seats.note_open(False)

    def _rename(self, name: str, to: str) -> None:
        self._seats.rename(name, to)
        for guest in self._guests:
            if guest.seat == name:
                self._unseat(guest)
                self._seat(guest, to)

    def _is_at_table(self, seat: str | None) -> bool:
        """A player who is taking a break counts. A seat from an earlier game does not."""
        return seat in self._humans or seat in self._away

    def holds(self, name: str) -> bool:
        with self._lock:
            return name in self._seats

    def free(self, name: str) -> None:
        with self._lock:
            self._seats.free(name)
            for guest in self._guests:
                if guest.seat == name:
                    self._unseat(guest)
            self._changed()

    async def _accept(self, socket: WebSocket) -> None:
        from voice.screen.phones.channel import Channel  # slow to load, and many evenings have no phone

        async with Channel(socket, SILENCE_SECONDS) as channel:
            await self._serve(channel)

    async def _serve(self, connection: Connection) -> None:
        guest = _Guest(Window(connection))
        pinging = asyncio.create_task(self._ping(guest))
        try:
            await guest.window.serve(lambda message: self._receive(guest, message), None)
        finally:
            pinging.cancel()
            with self._lock:
                if guest in self._guests:
                    self._guests.remove(guest)
                    self._unseat(guest)
                    self._changed()

    async def _ping(self, guest: _Guest) -> None:
        sent = 0
        while True:
            await asyncio.sleep(FIRST_PING_SECONDS if sent < FIRST_PINGS else PING_SECONDS)
            if guest in self._guests:
                guest.window.show({"type": "ping", "sent": time.monotonic()})
                sent += 1

    def _receive(self, guest: _Guest, message: messages.Message | None) -> None:
        now = time.monotonic()
        with self._lock:
            if not self._is_open:
                return
            match message:
                case _ if guest not in self._guests:
                    self._greet(guest, message if isinstance(message, messages.Hello) else messages.Hello())
                case messages.Claim() if guest.seat is None and guest.may_choose:
                    self._claim(guest, message.seat)
                case messages.Tap() if guest.seat and message.intent in SEAT_INTENTS:
                    message.age = guest.clock.age(message.at, now)
                    self._party.submit(messages.written(message), seat=guest.seat)
                case messages.Pong():
                    guest.clock.note(message.sent, message.at, now)

    def _greet(self, guest: _Guest, hello: messages.Hello) -> None:
        guest.may_choose = self._seats.admits(hello.key or "")
        guest.token = hello.token or ""
        seat = self._seats.owner(guest.token)
        if guest.may_choose and not self._is_at_table(seat):
            seat = None
        if not (seat or guest.may_choose):
            return _refuse(guest)
        self._guests.append(guest)
        self._was_reached = True
        if seat:
            self._seat(guest, seat)
        return self._changed()

    def _claim(self, guest: _Guest, name: str) -> None:
        if name in self._humans and name not in self._seats:
            guest.token = self._seats.claim(name)
            guest.window.show({"type": "token", "token": guest.token})
            self._seat(guest, name)
            self._changed()

    def _seat(self, guest: _Guest, name: str) -> None:
        def forward(event: Message) -> None:
            with self._lock:
                # An event may be on its way when the seat is freed.
                if guest.seat == name and event["type"] in ("state", "said"):
                    guest.window.show(event)

        self._seats.sit_down(name)
        guest.seat = name
        guest.unsubscribe = self._party.subscribe(forward, seat=name)

    def _unseat(self, guest: _Guest) -> None:
        if guest.unsubscribe:
            guest.unsubscribe()
        guest.seat = guest.unsubscribe = None

    def _changed(self) -> None:
        if not self._is_open:
            return
        seats = [{"name": name, "taken": name in self._seats} for name in self._humans]
        for guest in self._guests:
            if guest.seat is None and guest.may_choose:
                guest.window.show({"type": "choose", "lang": self._lang, "seats": seats})
            elif guest.seat is None:
                _refuse(guest)
        awake = {guest.seat for guest in self._guests}
        self._show_overview(
            {
                "type": "phones",
                "open": True,
                "reached": self._was_reached,
                "port": self._port,
                "key": self._seats.key,
                "codes": self._codes,
                "seats": [{**seat, "awake": seat["name"] in awake} for seat in seats],
            }
        )


def _renamed(earlier: list[str], now: list[str]) -> tuple[str, str] | None:
    """The old and the new name, found by comparing the seats so that undo and redo are noticed too."""
    changed = [(old, new) for old, new in zip(earlier, now, strict=False) if old != new]
    return changed[0] if len(earlier) == len(now) and len(changed) == 1 else None


def _refuse(guest: _Guest) -> None:
    guest.window.show({"type": "refused"})
    guest.window.close()
