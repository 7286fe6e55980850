import io
import sys
import threading
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from tests.sound.fakes import Clock, pitch_of, tone, wait_until
from voice import awake
from voice.audio import devices, switchboard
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
        return not game.standing()

    wait_until(is_back)
    assert game.captured[-1][1] == 44_100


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


@pytest.mark.skipif(sys.platform == "win32", reason="Windows needs no helper process")
def test_staying_awake_lasts_as_long_as_the_game_and_leaves_no_process(tmp_path, monkeypatch):
    state = tmp_path / "state"
    script = f"echo awake > '{state}'; cat; echo asleep > '{state}'"
    monkeypatch.setattr(awake, "_INHIBITORS", [("no-such-program",), ("sh", "-c", script)])
    with awake.stay_awake():
        wait_until(lambda: state.exists() and state.read_text() == "awake\n")
    assert state.read_text() == "asleep\n"
