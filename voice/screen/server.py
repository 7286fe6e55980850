"""The table's page: the party's events go out to every window, and the windows' clicks and keys come back."""

import subprocess
import sys
import threading
from collections.abc import Callable

from starlette.websockets import WebSocket

from voice.ports import messages
from voice.ports.sound import Notice, SoundCheck
from voice.screen import guard
from voice.screen.host import Host, PageSound
from voice.screen.phones.seats import SeatTokens
from voice.screen.phones.server import PhoneServer
from voice.screen.site import Site
from voice.screen.windows import Message, Window, Windows

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8417
# A window that opens late is given the latest of these. Other events are sent only once.
_LASTING = frozenset({"lobby", "status", "state", "said", "level"})


class Screen:
    """`start`, then `attach`. Port 0 takes any free one."""

    def __init__(self, port: int | None = None, sound_check: SoundCheck | None = None) -> None:
        self._wanted_port = DEFAULT_PORT if port is None else port
        self._site = Site("table", self._accept, guard.names_this_machine, sound_check)
        self._windows = Windows()
        self._party: Host | None = None
        self._sound: PageSound | None = None
        self._phones: PhoneServer | None = None
        self._unsubscribe: Callable[[], None] | None = None
        self._game_id = ""
        self._state: Message = {"game": None}
        self._followed_id = ""
        self._wants_phones = False  # lasts until another kind of game begins, or the set-up screen opens
        self._phones_lock = threading.RLock()  # both the party's thread and the server's open and close them
        self.port = 0

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    def start(self) -> str:
        self.port = self._site.start(LOOPBACK, self._wanted_port)
        return self.url

    def attach(self, party: Host, sound: PageSound | None = None) -> None:
        self._sound, self._party = sound, party
        self._windows.show({"type": "phones", "open": False})
        self._unsubscribe = party.subscribe(self._show)
        if self._wanted_port not in (0, self.port):
            party.report(Notice("port_taken", f"port {self._wanted_port} is taken, so the page is at {self.url}"))

    def open_browser(self) -> None:
        # In a process of its own, away from our terminal: browsers chatter on standard output, where --events may
        # go, a text browser would take the keyboard, and Ctrl-C should not close the user's other tabs.
        opener = subprocess.Popen(
            [sys.executable, "-I", "-m", "webbrowser", self.url],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        threading.Thread(target=opener.wait, name="browser", daemon=True).start()

    def close(self) -> None:
        if self._unsubscribe:
            self._unsubscribe()
        self._follow_with_phones({"game": None})
        self._site.stop()
        self._site.wait()

    def _show(self, event: Message) -> None:
        if event["type"] == "status":  # it comes before the game's first state
            self._game_id = event.get("game_id") or ""
        if event["type"] == "state" and event["game"] != "warm_up":  # a warm-up leaves the game's phones as they are
            self._follow_with_phones(event)
        if event["type"] == "lobby":
            self._windows.show({"type": "said", "text": ""})  # clears the last game's subtitle
        if event["type"] == "level":
            event = {"type": "level", "level": round(event["level"], 1)}  # rounded, so a quiet room sends nothing
        if event["type"] in _LASTING:
            self._windows.show(event)
        else:
            self._windows.tell(event)

    def _follow_with_phones(self, state: Message) -> None:
        with self._phones_lock:
            if state["game"] != self._state["game"]:
                self._wants_phones = False
            if self._game_id not in ("", self._followed_id) and SeatTokens().open_in == self._game_id:
                self._wants_phones = True  # a resumed game has its phones again, if the host left them open
            if _has_hands(state) and len(_people(state)) > 1:
                self._wants_phones = True  # they have hands to hide, so choosing this game is asking for phones
            self._wants_phones &= state["game"] == "hageleik" or _has_hands(state)
            self._state, self._followed_id = state, self._game_id
            if self._party is None or not self._wants_phones:
                self._close_phones()
            elif self._phones:
                self._phones.follow(state, self._game_id)
            else:
                self._phones = PhoneServer(self._party, self._windows.show)
                self._phones.follow(state, self._game_id)
                self._phones.open(self.port + 1 if self._wanted_port else 0)

    def _switch_phones(self, on: bool) -> None:
        with self._phones_lock:
            self._wants_phones = on
            if self._phones and not on:
                self._phones.stay_closed()
            self._follow_with_phones(self._state)

    def _close_phones(self) -> None:
        phones, self._phones = self._phones, None
        if phones:
            phones.close()

    def _may_peek(self, name: str) -> bool:
        """The laptop shows no hand that is on a phone, nor a computer's."""
        state, phones = self._state, self._phones
        return _has_hands(state) and name in _people(state) and not (phones and phones.holds(name))

    async def _accept(self, socket: WebSocket) -> None:
        if self._party is None:
            return await socket.close()  # the page tries again
        window = Window(socket)
        visit = _Visit(window, self._party, self._sound, lambda: self._phones, self._switch_phones, self._may_peek)
        self._windows.add(window)
        try:
            return await window.serve(visit.receive, visit.receive_sound)
        finally:
            self._windows.remove(window)
            visit.end()


def _has_hands(state: Message) -> bool:
    return (state["game"], state.get("cards")) == ("gabong", "dealt")


def _people(state: Message) -> list[str]:
    return [seat["name"] for seat in state["seats"] if seat["name"] not in state["computers"]]


class _Visit:
    """What belongs to one window alone: its sound, the hand that it peeks at, and answers to what it asked."""

    def __init__(
        self,
        window: Window,
        party: Host,
        sound: PageSound | None,
        phones: Callable[[], PhoneServer | None],
        switch_phones: Callable[[bool], None],
        may_peek: Callable[[str], bool],
    ) -> None:
        self._window = window
        self._party = party
        self._sound = sound
        self._phones = phones
        self._switch_phones = switch_phones
        self._may_peek = may_peek
        self._rate = 0
        self._is_talking = False
        self._peeked: str | None = None
        self._end_peek: Callable[[], None] | None = None
        self._send_sound = self._play  # bound once, since the sound side tells windows apart by its identity
        if sound:
            sound.attach(self._send_sound)

    def end(self) -> None:
        self._peek(None)
        if self._is_talking:
            self._party.submit({"type": "talk", "held": False})
        if self._sound:
            self._sound.detach(self._send_sound)

    def receive(self, message: messages.Message | None) -> None:
        phones = self._phones()
        match message:
            case messages.SoundRate():
                self._rate = message.rate
            case messages.Peek():
                self._peek(message.seat)
            case messages.PeekTap():
                if self._peeked and self._may_peek(self._peeked):
                    self._party.submit(messages.written(message) | {"type": "intent"}, seat=self._peeked)
            case messages.SwitchPhones():
                self._switch_phones(message.on)
            case messages.FreeSeat() if phones:
                phones.free(message.seat)
            case messages.FindAddresses() if phones:
                phones.find_addresses()
            case messages.Message():
                if isinstance(message, messages.Talk):
                    self._is_talking = message.held
                self._party.submit(messages.written(message), reply=self._window.tell)

    def receive_sound(self, pcm: bytes) -> None:
        if self._sound and self._rate:
            self._sound.receive(self._send_sound, pcm, self._rate)

    def _play(self, sound: bytes | Message) -> None:
        if isinstance(sound, bytes):
            self._window.tell(sound)
        elif "microphone" in sound:
            self._window.show({"type": "page_microphone", "on": sound["microphone"]})
        else:
            self._window.tell({"type": "cut"})

    def _peek(self, seat: str | None) -> None:
        if self._end_peek:
            self._end_peek()
        self._peeked = self._end_peek = None
        if seat is None or not self._may_peek(seat):
            return

        def forward(event: Message) -> None:
            if event["type"] == "state" and self._peeked == seat:
                self._window.show({"type": "peek", "view": event.get("view") if self._may_peek(seat) else None})

        self._peeked = seat
        self._end_peek = self._party.subscribe(forward, seat=seat)
