"""Keeps the browser tests in step with the program, however fast the machine is.

A page drops a press that comes too soon after another, and the party one from a page that is behind. So no clock runs
by itself (`pace.js` has the page's), and each press waits until the pages and the party have nothing left to do.
The real command, in a process of its own, can't be waited for: its tests `expect` what they press on.
"""

from pathlib import Path
from types import SimpleNamespace

from starlette.websockets import WebSocket

from voice.screen.windows import Window

SCRIPT = Path(__file__).with_name("pace.js")


class Pace:
    def __init__(self):
        self.pages, self.evenings = [], []

    def catch_up(self):
        self.echo()
        for evening in self.evenings:
            evening.settle()
        self.echo()

    def echo(self):
        for page in self.pages:
            if not page.is_closed():
                page.evaluate("echo()")

    def keep(self, monkeypatch):
        from playwright.sync_api import Keyboard, Locator, Mouse

        presses = {
            Locator: ("click", "tap", "fill", "uncheck", "select_option", "press_sequentially"),
            Keyboard: ("press", "type", "down", "up"),
            Mouse: ("click", "down", "up"),
        }
        for kind, names in presses.items():
            for name in names:
                monkeypatch.setattr(kind, name, self._in_step(getattr(kind, name)))

    def _in_step(self, press):
        def in_step(*arguments, **options):
            self.catch_up()
            press(*arguments, **options)
            self.catch_up()

        return in_step


def answer_echoes(monkeypatch):
    """The first is sent unasked, and tells the page that this server answers them. A phone's follows its hello."""
    begin = Window.__init__

    def begin_with_echo(window, socket):
        receive, is_announced = socket.receive, isinstance(socket, WebSocket)

        async def receive_past_echoes():
            nonlocal is_announced
            while (message := await receive()).get("text") == "echo":
                window.tell({"type": "echo"})
            if not is_announced:
                is_announced = True
                window.tell({"type": "echo"})
            return message

        socket.receive = receive_past_echoes
        begin(window, socket)
        if is_announced:
            window.tell({"type": "echo"})

    monkeypatch.setattr(Window, "__init__", begin_with_echo)


def stop_clock(monkeypatch, module):
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: 100.0))
