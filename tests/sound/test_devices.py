import io
import os
import sys
import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile
import wakepy

from tests.sound.fakes import Clock, pitch_of, tone, wait_until
from voice import awake
from voice.audio import connected, devices, switchboard
from voice.audio.notices import Notices
from voice.audio.timeline import Playback, StreamClock
from voice.errors import UserError


class Table:
    def __init__(self, name=None, mute=True):
        self.clock, self.playback = Clock(), Playback()
        self.captured, self.notices = [], []
        notices = Notices(self.clock)
        notices.report_to(self.notices.append)
        self.board = switchboard.Switchboard(
            self.clock, self.playback, notices, lambda *block: self.captured.append(block), name, mute
        )
        self.board.start()

    def standing(self):
        return {key for key, cleared in {one.key: one.cleared for one in list(self.notices)}.items() if not cleared}


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setattr(switchboard, "_WATCH_SECONDS", 0.005)
    tables = []
    yield lambda **options: tables.append(Table(**options)) or tables[-1]
    for one in tables:
        one.board.close()


@pytest.mark.parametrize(("rate", "claims"), [(44_100, None), (48_000, None), (44_100, 16_000)])
def test_a_stereo_only_device_that_refuses_16_khz_opens(sound_card, rate, claims):
    sound_card.plugged_in[0] = sound_card.device("Picky", inputs=2, rate=rate, claims=claims)
    devices.look_again()
    captured = []
    devices.Microphone(None, Clock(), lambda *block: captured.append(block))
    frames = np.ones((64, 2), np.float32)
    sound_card.stream("input").exchange(frames)
    frames[:] = 0  # PortAudio uses its buffer again
    assert captured[0][1] == rate and captured[0][0].all()


def test_a_device_is_chosen_by_part_of_its_name_or_by_number(sound_card):
    sound_card.plugged_in += [sound_card.device("Røde USB", 1, hostapi=1), sound_card.device("Røde USB", 1)]
    devices.look_again()
    assert devices.find("input", " RØDE")["index"] == 3
    assert devices.find("input", "2")["index"] == 2
    with pytest.raises(UserError, match="'Speakers'.*'Built-in Microphone', 'Røde USB'"):
        devices.check_name("Speakers")


def test_an_unplugged_microphone_is_noticed_and_taken_up_again(sound_card, table):
    game = table()
    first = wait_until(lambda: sound_card.stream("input"))
    first.exchange(np.ones((64, 2), np.float32))
    del sound_card.plugged_in[0]
    game.clock.now += 2.1
    wait_until(lambda: game.standing() == {"microphone_lost"} and not first.is_open)
    sound_card.plugged_in.append(sound_card.device("USB", inputs=1, rate=44_100))

    def is_back():
        game.clock.now += 0.1
        if stream := sound_card.stream("input"):
            stream.exchange(np.ones((64, 1), np.float32))
        return game.standing() == {"microphone_changed"}

    wait_until(is_back)
    assert game.captured[-1][1] == 44_100


def test_a_headset_whose_speaker_stops_first_has_a_microphone_that_was_lost(sound_card, table):
    game = table(mute=False)
    microphone = wait_until(lambda: sound_card.stream("input"))
    sound_card.stream("output").exchange(np.ones((64, 2), np.float32))
    game.clock.now += 1
    microphone.exchange(np.ones((64, 2), np.float32))
    sound_card.plugged_in.clear()
    game.clock.now += 1.1
    assert wait_until(game.standing) == {"microphone_lost"}


def test_after_the_lid_was_closed_there_is_a_notice_and_the_devices_are_opened_anew(sound_card, table, monkeypatch):
    wall = Clock()
    monkeypatch.setattr(switchboard, "time", SimpleNamespace(time=wall))
    game = table(mute=False)
    before = wait_until(lambda: sound_card.stream("input"))

    def sleep_until_noticed():
        wall.now += 600
        return game.standing() == {"woke"}

    wait_until(sleep_until_noticed)
    wait_until(lambda: not before.is_open and sound_card.stream("input") and sound_card.stream("output"))


def test_devices_that_cannot_be_listed_leave_it_to_the_page(sound_card, table, monkeypatch):
    monkeypatch.setattr(sound_card, "query_devices", lambda kind=None: b"R\xf8de".decode())
    game = table()
    wait_until(lambda: game.standing() == {"microphone_missing"})


def test_without_portaudio_there_is_one_notice_and_the_page_takes_over(monkeypatch, table):
    monkeypatch.setitem(sys.modules, "sounddevice", None)
    monkeypatch.delenv("HAGEFYR_SOUND", raising=False)
    game = table(mute=False)
    (notice,) = wait_until(lambda: game.notices)
    assert notice.key == "microphone_missing" and "PortAudio" in notice.detail and "keys" in notice.detail

    old, new = [], []
    to_old, to_new = old.append, new.append
    page = game.board.page
    page.attach(to_old)
    page.attach(to_new)
    assert (old[-1], new[-1]) == ({"microphone": False}, {"microphone": True})
    for window, pcm, rate in [(to_old, b"\0\x20", 48_000), (to_new, b"\0\x20", 7), (to_new, b"\0\x40\1", 44_100)]:
        page.receive(window, pcm, rate)
    assert [(frames.tolist(), rate) for frames, rate in game.captured] == [([[0.5]], 44_100)]
    wait_until(lambda: not game.standing())

    game.board.play(tone(0.05), 16_000, threading.Event())
    assert pitch_of(*soundfile.read(io.BytesIO(new[-1]))) == 440
    assert game.playback.read(1_600_000, 1_600_800).any()
    page.detach(to_new)
    assert old[-1] == {"microphone": True}


def test_the_speaker_stays_open_and_plays_each_line_from_its_first_sample(sound_card):
    clock, playback = Clock(), Playback()
    speaker = devices.Speaker(clock, playback)
    played = []
    for _ in range(2):
        playing = threading.Thread(target=speaker.play, args=(np.full(4800, 0.5), 48_000, threading.Event()))
        playing.start()
        wait_until(lambda: speaker.busy)
        for _ in range(5):
            played.append(np.ones((1600, 2), np.float32))
            clock.now += 1600 / 48_000
            sound_card.stream("output").exchange(played[-1])
        playing.join()
    assert len(sound_card.streams) == 1 and sound_card.stream("output")
    assert [float(block.mean()) for block in played] == [0.5, 0.5, 0.5, 0, 0] * 2
    assert [(line.start, line.end) for line in playback.lines(0, 10**8)] == [
        (1_600_000, 1_601_600),
        (1_602_667, 1_604_267),
    ]


def test_a_stream_keeps_its_own_count_through_jitter_and_follows_the_clock_over_a_night():
    dates, random = StreamClock(1000), np.random.default_rng(0)
    true = np.arange(1, 50_000) * 0.1 * 1.0002
    dated = np.array([dates.date(100, now + random.exponential(0.03)) for now in true])
    assert np.abs(dated + 0.1 - true).max() < 0.15
    assert np.count_nonzero(np.abs(np.diff(dated) - 0.1) > 1e-6) < 15


def test_staying_awake_lasts_as_long_as_the_game(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    with awake.stay_awake():
        wait_until(lambda: wakepy.modecount() == 1 and wakepy.global_modes()[0].active)
        assert wakepy.global_modes()[0].name == wakepy.ModeName.KEEP_PRESENTING
    wait_until(lambda: wakepy.modecount() == 0)


def test_a_system_that_cannot_be_kept_awake_is_no_fault(monkeypatch, capfd, recwarn):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    with awake.stay_awake():
        pass
    assert capfd.readouterr() == ("", "") and not recwarn


def keep_alive(game, sound_card, until):
    def step():
        game.clock.now += 0.5
        for stream in filter(None, map(sound_card.stream, ("input", "output"))):
            stream.exchange(np.zeros((64, stream.channels), np.float32))
        time.sleep(0.01)
        return until()

    wait_until(step)


def names(sound_card):
    return [stream and stream.name for stream in map(sound_card.stream, ("input", "output"))]


def test_a_new_default_is_followed_and_a_chosen_device_is_kept(sound_card, table):
    game = table(name="built-in", mute=False)
    wait_until(lambda: sound_card.stream("input"))
    sound_card.plugged_in.insert(0, sound_card.device("JBL Flip", inputs=1, outputs=2))
    keep_alive(game, sound_card, lambda: names(sound_card) == ["Built-in Microphone", "JBL Flip"])
    assert game.standing() == {"speaker_changed"}
    opened, until = len(sound_card.streams), game.clock.now + 30
    keep_alive(game, sound_card, lambda: game.clock.now > until)
    assert len(sound_card.streams) == opened


def test_the_default_serves_until_the_chosen_device_is_plugged_in(sound_card, table):
    game = table(name="Røde", mute=False)
    wait_until(lambda: names(sound_card) == ["Built-in Microphone", "Speakers"])
    sound_card.plugged_in.append(sound_card.device("Røde USB", inputs=1))
    keep_alive(game, sound_card, lambda: names(sound_card) == ["Røde USB", "Speakers"])


def test_both_devices_can_be_chosen_in_mid_evening(sound_card, table):
    game = table(mute=False)
    game.board.in_use()
    sound_card.plugged_in.append(sound_card.device("Jabra", inputs=1, outputs=2))
    game.board.choose("Jabra", "Jabra")
    assert game.board.in_use() == {"input": ("Jabra", ""), "output": ("Jabra", "")}


def test_the_survey_sees_what_was_plugged_in_since_the_start(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    (tmp_path / "sounddevice.py").write_text(
        "import sys, tests.sound.fakes as fakes; card = sys.modules[__name__] = fakes.SoundCard(); "
        "card.plugged_in.append(card.device('R\\xf8de', inputs=1)); card._initialize()"
    )
    there = connected.survey()
    assert there["input"].names == ["Built-in Microphone", "Røde"] and there["output"].default["name"] == "Speakers"
