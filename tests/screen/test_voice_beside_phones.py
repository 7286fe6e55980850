"""The real command, with a virtual microphone, real pages and real clocks: shouts and taps in one count."""

import subprocess
import threading
import time
from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.fakes import RATE
from tests.live.test_virtual_microphone import number, room  # noqa: F401
from tests.screen.conftest import LAPTOP
from tests.screen.test_hageleik_phones import PHONE
from tests.screen.wire import wait_until

# The fixtures above are named again as arguments.
# ruff: noqa: F811

ATTEMPTS = 3


class Table:
    """Ola, Sara and Nils play Hageleik in Swedish, with their own cards."""

    def __init__(self, room, url, connect, open_page):
        self.room, self._url, self._open_page = room, url, open_page
        self._connect, self._host = connect, connect()

    @property
    def state(self):
        return self.room.events("state")[-1]

    def ola_drinks(self, to):
        self._host.send("start", game="hageleik", cards="real", players=["Ola", "Sara", "Nils"], lang="sv")
        self._host.until("started")
        self._host.send("text", text=f"fel, {to}")
        self._host.until("state", lambda state: state.get("drinking"))
        self._host.send("switch_phones", on=True)

    def type(self, line):
        self._host.send("text", text=line)

    def page(self):
        return self._open_page(self._url, viewport=LAPTOP)

    def phone(self, name):
        overview = self._connect().until("phones", lambda phones: phones["open"])
        page = self._open_page("http://127.0.0.1:{port}/#{key}".format(**overview), viewport=PHONE, has_touch=True)
        page.get_by_role("button", name=name).tap()
        expect(page.locator("#doing")).to_contain_text(name)
        return page


@pytest.fixture
def table(room, hagefyr, client, browser, phone):
    _, url = hagefyr("--lang", "sv", "--port", 0, "--mute", "--events", room.folder / "events", **room.environment)
    contexts = []

    def open_page(address, **options):
        contexts.append(browser.new_context(reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.goto(address)
        return page

    yield Table(room, url, lambda: client(urlsplit(url).port), open_page)
    for context in contexts:
        context.close()


def test_a_count_goes_by_voice_and_by_phone_in_turn(table, number):
    table.ola_drinks(4)
    nils = table.phone("Nils")
    owed = nils.locator("[data-move=count].huge")

    table.room.say_until_heard(number(1))  # Sara has no phone
    expect(owed).to_have_text("2")
    time.sleep(0.7)  # nobody presses a button in the instant that it appears
    owed.tap()
    wait_until(lambda: table.state["drinking"][0]["counted"] == 2)
    table.room.say_until_heard(number(3))
    expect(owed).to_have_text("4")
    table.room.say_until_heard(number(4))  # Nils has put his phone down
    expect(owed).to_be_hidden()
    wait_until(lambda: not table.state["drinking"])
    assert table.state["turn"] == "Sara"


def in_mid_word(room, samples, act):
    """Says it, and acts when a fifth of a second of it has reached the microphone."""
    raw = ["--raw", "--format=float32le", "--channels=1", f"--rate={RATE}", "--latency-msec=50"]
    with (
        subprocess.Popen(["parecord", *raw], env=room.environment, stdout=subprocess.PIPE) as ear,
        subprocess.Popen(["paplay", *raw], env=room.environment, stdin=subprocess.PIPE) as mouth,
    ):

        def listen(seconds):
            return np.frombuffer(ear.stdout.read(4 * int(RATE * seconds)), "<f4")

        try:
            listen(0.02)
            speaking = threading.Thread(
                target=mouth.communicate, args=(np.pad(samples, RATE // 4).astype("<f4").tobytes(),)
            )
            speaking.start()
            assert any(np.abs(listen(0.02)).max() > 0.05 for _ in range(1500)), "nothing was said"
            listen(0.2)
            act()
            speaking.join()
        finally:
            ear.kill()


def test_a_shout_that_began_before_a_tap_wins_the_photo_finish_though_it_arrives_later(table, number):
    table.ola_drinks(8)
    ola, page = table.phone("Ola"), table.page()

    def race():
        table.room.say_until_heard(number(1))
        glass = ola.locator("[data-move=empty]").bounding_box()
        in_mid_word(table.room, number(2), lambda: ola.touchscreen.tap(glass["x"] + 50, glass["y"] + 50))
        deadline = time.monotonic() + 6
        wait_until(lambda: table.state.get("photo_finish") or time.monotonic() > deadline)
        return table.state.get("photo_finish")

    for _ in range(ATTEMPTS):  # a busy machine may skip sound, or be so slow to tap that it is no close call
        if photo := race():
            break
        table.ola_drinks(8)
    assert photo and photo["late"] == "Ola"
    assert table.state["drinking"][0]["drinker"] == "Sara"  # Nils got his number out, so she owed the next
    expect(page.locator("#stage")).to_contain_text("Målfoto!")
    table.type("nej")
    expect(ola.locator("#doing h1")).to_have_text("Nils dricker")
