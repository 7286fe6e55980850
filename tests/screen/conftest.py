import os
import re
import shutil
import subprocess
import sys
import threading
import time

import pytest

from tests.screen.pace import SCRIPT, Pace, answer_echoes, stop_clock
from tests.screen.wire import PATIENCE, Client, wait_until
from voice.dialog.setup import Setup
from voice.games.cards import parse_card
from voice.party import Party
from voice.screen.phones import network
from voice.screen.phones import server as phone_server
from voice.screen.server import Screen
from voice.storage.settings import Settings

QUIET_CHROMIUM = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # The phones' channels stay on loopback, and announce nothing on the network.
    "--allow-loopback-in-peer-connection",
    "--disable-features=WebRtcHideLocalIpsWithMdns",
]
LAPTOP = {"width": 1366, "height": 768}


@pytest.fixture
def client():
    opened = []

    def open_client(port, **options):
        opened.append(Client(port, **options))
        return opened[-1]

    yield open_client
    for each in opened:
        each.close()


@pytest.fixture
def phone(need):
    """Connects to the phones' server as their page does."""
    try:
        from tests.screen.phone import Phone
    except ImportError as error:
        need(False, f"needs aiortc to load: {error}")
    opened = []

    def open_phone(port):
        opened.append(Phone(port))
        return opened[-1]

    yield open_phone
    for each in opened:
        each.close()


class Evening:
    """A real party and its screen, with no sound. Its clock stands still until a test moves it."""

    def __init__(self, deck, sound=None):
        self.now = 0.0
        self.events = []
        self.party = Party(Settings(lang="nn"), lambda: self.now)
        self.party.lobby.preset = Setup("", (), seed=1, deck=tuple(map(parse_card, deck.split())))
        self.screen = Screen(0)
        self.url = self.screen.start()
        self.screen.attach(self.party, sound)
        self.party.subscribe(self.events.append)
        self.party.lobby.open()
        self._thread = threading.Thread(target=self.party.run, daemon=True)
        self._thread.start()

    def start(self, game, players=("Ola", "Ingrid", "Nils"), **more):
        replies = []
        self.party.submit({"type": "start", "game": game, "players": list(players), **more}, reply=replies.append)
        assert wait_until(lambda: replies) == [{"type": "started"}]
        self.settle()

    def settle(self):
        done = threading.Event()
        self.party.call(lambda: self.party.call(done.set))
        assert done.wait(PATIENCE)

    def wait(self, seconds):
        self.now += seconds
        self.settle()

    @property
    def state(self):
        return next(event for event in reversed(self.events) if event["type"] == "state")

    def close(self):
        self.party.stop()
        self._thread.join(PATIENCE)
        self.party.close()
        self.screen.close()


@pytest.fixture
def pace():
    return Pace()


@pytest.fixture
def evening(monkeypatch, pace):
    monkeypatch.setattr(network, "local_addresses", lambda: ["127.0.0.1"])
    stop_clock(monkeypatch, phone_server)  # as the party's is, or a tap's age would be the machine's delay
    monkeypatch.setattr(phone_server, "SILENCE_SECONDS", 10 * PATIENCE)  # a test's phones needn't answer pings
    opened = pace.evenings

    def open_evening(deck="", sound=None):
        opened.append(Evening(deck, sound))
        return opened[-1]

    yield open_evening
    for each in opened:
        each.close()
        assert "internal_error" not in each.party.notices, each.party.notices


@pytest.fixture
def dealt_gabong(evening, client, phone):  # `phone` skips where aiortc can't load
    """Starts a dealt Gabong. Its evening also has the table's `page`, and the phones' `port` and `key`."""

    def start(deck=""):
        table = evening(deck)
        table.start("gabong", cards="dealt")
        table.page = client(table.screen.port)
        overview = table.page.until("phones", lambda phones: phones["open"])
        table.port, table.key = overview["port"], overview["key"]
        return table

    return start


@pytest.fixture
def hagefyr(tmp_path):
    """Starts the real command, and returns its process and its page's address."""
    processes = []

    def start(*arguments, **environment):
        output = tmp_path / f"output-{time.monotonic_ns()}"
        with output.open("wb") as file:
            process = subprocess.Popen(
                [sys.executable, "-m", "voice", *map(str, arguments)],
                stdin=subprocess.PIPE,
                stdout=file,
                stderr=file,
                env={**os.environ, "BROWSER": "true", **environment},  # `true` opens no window
            )
        processes.append(process)

        def address():
            text = output.read_text(encoding="utf-8", errors="replace")
            assert process.poll() is None, text
            return re.search(r"http://127\.0\.0\.1:\d+/", text)

        return process, wait_until(address)[0]

    yield start
    for process in processes:
        process.kill()
        process.communicate()


@pytest.fixture(scope="session")
def microphone_file(tmp_path_factory):
    """Chromium plays this file, from its start, to a page that opens the microphone."""
    return tmp_path_factory.mktemp("browser") / "microphone.wav"


@pytest.fixture(scope="session")
def browser(need, microphone_file):
    from playwright.sync_api import expect, sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    need(chromium, "needs Chromium on PATH")
    expect.set_options(timeout=PATIENCE * 1000)
    microphone = [
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone_file}",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET_CHROMIUM + microphone)


@pytest.fixture
def window(browser, pace, monkeypatch):
    """Opens a page with storage of its own. No script may fail, and nothing may be asked of another host."""
    contexts, faults = [], []
    answer_echoes(monkeypatch)
    pace.keep(monkeypatch)

    def open_window(url, viewport=LAPTOP, **options):
        contexts.append(browser.new_context(viewport=viewport, **{"reduced_motion": "reduce", **options}))
        page = contexts[-1].new_page()
        page.add_init_script(path=SCRIPT)
        pace.pages.append(page)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda asked: asked.url.startswith("http://127.0.0.1:") or faults.append(asked.url))
        page.goto(url)
        return page

    yield open_window
    for context in contexts:
        context.close()
    assert faults == []
