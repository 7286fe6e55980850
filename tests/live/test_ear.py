import threading
import time

import numpy as np
import pytest

from tests.fakes import RATE, SAYABLE, Beeps, Clock, pitch_of, tone, wait_until
from voice.audio.notices import Notices
from voice.audio.timeline import Playback
from voice.downloads import models
from voice.live import ear as ear_module
from voice.live.ear import LiveEar
from voice.live.sound import LiveSound
from voice.ports.sayable import Heard
from voice.ports.sound import Listened, Notice


class Room:
    """An ear on a clock that moves only as sound is played to it."""

    def __init__(self, load=Beeps, playback=None, recorder=None):
        self.clock, self.reports, self.listeners = Clock(), [], []
        self.ear = LiveEar(self.clock, playback or Playback(), Notices(self.clock), lambda: self._load(load), recorder)
        self.ear.listen_for(SAYABLE)
        self.ear.start(self.reports.append)

    def _load(self, load):
        self.listeners.append(load())
        return self.listeners[-1]

    def ready(self, count=1):
        wait_until(lambda: self.wait(0.1) and len(self.listeners) == count and self.ear._worker.ready)
        return self

    def wait(self, seconds):
        self.clock.now += seconds
        return wait_until(lambda: self.of(Listened) and self.of(Listened)[-1].at == self.clock.now)

    def play(self, samples, rate=RATE, channels=1):
        for block in samples.reshape(-1, rate // 10):
            self.clock.now += 0.1
            self.ear.captured(np.tile(block[:, None], channels), rate)
            self.wait(0)

    def beep(self, rate=RATE, channels=1):
        """Returns when it began."""
        self.play(tone(0.2, rate, level=0.001), rate, channels)
        began = self.clock.now
        self.play(np.concatenate([tone(0.3, rate), tone(0.3, rate, level=0.001)]), rate, channels)
        return began

    def of(self, kind):
        return [report for report in list(self.reports) if isinstance(report, kind)]

    def heard(self, count):
        wait_until(lambda: len(self.of(Heard)) >= count)
        return [one.start for one in self.of(Heard)]

    def notices(self):
        return [one.key for one in self.of(Notice) if not one.cleared]


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr(ear_module, "_REPORT_SECONDS", 0.005)
    rooms = []
    yield lambda *load: rooms.append(Room(*load)) or rooms[-1]
    for one in rooms:
        one.ear.close()


@pytest.mark.parametrize("rate", [44_100, 48_000])
def test_a_stereo_microphone_is_heard_at_16_khz_on_the_games_clock(room, rate):
    here = room().ready()
    began = here.beep(rate, channels=2)
    assert here.heard(1) == [pytest.approx(began, abs=0.15)]
    assert pitch_of(np.concatenate(here.listeners[0].fed)) == pytest.approx(440, abs=3)
    before = [one for one in here.reports[: here.reports.index(here.of(Heard)[0])] if isinstance(one, Listened)]
    assert max(one.settled for one in before) <= here.of(Heard)[0].start + 1e-6
    assert max(one.level for one in before) > 0.7


def test_nothing_said_while_the_model_loads_is_played_late(room):
    loaded = threading.Event()
    here = room(lambda: loaded.wait() and Beeps())
    here.beep()
    assert here.of(Listened)[-1].settled == here.clock.now
    loaded.set()
    began = here.ready().beep()
    assert here.heard(1) == [pytest.approx(began, abs=0.15)]


def test_a_lagging_recognizer_skips_ahead_and_plays_no_stale_command(room):
    here = room().ready()
    released = threading.Event()
    here.listeners[0].before_feeding = released.wait
    here.beep()
    here.play(tone(5, level=0.001))
    assert here.of(Listened)[-1].settled >= here.clock.now - 3.1, "the game's timers must go on"
    released.set()
    began = here.beep()
    assert here.heard(1) == [pytest.approx(began, abs=0.15)]
    wait_until(lambda: here.wait(0.1) and here.notices() == ["recognizer_lagging"])
    here.wait(10)
    assert here.of(Notice)[-1] == Notice("recognizer_lagging", cleared=True)


@pytest.mark.parametrize("fault", ["crash", "hang"])
def test_a_dead_recognizer_is_reported_and_replaced(room, fault):
    here = room().ready()
    reached, released = threading.Event(), threading.Event()
    here.listeners[0].before_feeding = lambda: reached.set() or (released.wait() if fault == "hang" else 1 / 0)
    here.play(tone(0.1, level=0.001))
    reached.wait()
    here.wait(ear_module.HUNG_SECONDS + 1 if fault == "hang" else 0.1)
    wait_until(lambda: here.wait(0.1) and len(here.listeners) == 2)
    here.ready(2).wait(2)
    began = here.beep()
    released.set()
    assert here.heard(1) == [pytest.approx(began, abs=0.15)]
    assert here.notices() == ["recognizer_crashed"]


def test_after_the_lid_was_closed_times_are_right_again(room):
    here = room().ready()
    first = here.beep()
    here.heard(1)
    here.wait(3600)
    second = here.beep()
    assert here.heard(2) == pytest.approx([first, second], abs=0.15)


def test_a_closed_microphone_hears_nothing_and_letting_go_ends_the_utterance(room):
    here = room().ready()
    here.ear.set_open(False)
    here.play(tone(0.4, level=0.001))
    here.beep()
    here.ear.set_open(True)
    began = here.clock.now
    here.play(tone(0.3))
    here.ear.set_open(False)
    here.play(tone(1))
    assert here.heard(1) == [pytest.approx(began, abs=0.15)]
    assert here.of(Heard)[0].end < began + 0.7 and here.of(Listened)[-1].level == 0


def test_only_zeros_mean_a_muted_microphone(room):
    here = room().ready()
    here.play(np.zeros(11 * RATE, np.float32))
    assert here.notices() == ["microphone_silent"]
    here.beep()
    assert here.of(Notice)[-1].cleared


def test_what_was_learned_is_saved_on_closing(room):
    here = room().ready()
    here.beep()
    here.heard(1)
    here.ear.learn(here.of(Heard)[0])
    here.ear.close()
    assert len(here.listeners[0].learned) == 1 and here.listeners[0].closed


def test_the_voices_are_forgotten_even_with_no_recognizer(home):
    home.mkdir()
    (home / "voices.npz").touch()
    clock = Clock()
    LiveEar(clock, Playback(), Notices(clock), None).forget()
    assert list(home.iterdir()) == []


def test_with_no_model_and_no_network_the_game_is_told_what_to_do(hub, sound_card):
    sound, reports = LiveSound(time.monotonic, "nn", mute=True), []
    sound.ear.start(reports.append)
    missing = wait_until(lambda: [one for one in reports if getattr(one, "key", "") == "model_missing"])
    sound.close()
    assert "models fetch" in missing[0].detail and "keys" in missing[0].detail
    assert models.natural_voices_due()
