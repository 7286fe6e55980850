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

from tests.fakes import Clock, pitch_of, tone, wait_until
from voice.audio import connected, devices, portaudio_thread, switchboard
from voice.audio.intake import Intake
from voice.audio.notices import Notices
from voice.audio.timeline import Playback, StreamClock
from voice.system import awake
from voice.system.errors import UserError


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
    devices.rescan()
    captured = []
    devices.Microphone(None, Clock(), lambda *block: captured.append(block))
    frames = np.ones((64, 2), np.float32)
    sound_card.stream("input").exchange(frames)
    frames[:] = 0  # PortAudio uses its buffer again
    assert captured[0][1] == rate and captured[0][0].all()


def test_a_device_is_chosen_by_part_of_its_name_or_by_number(sound_card):
    sound_card.plugged_in += [sound_card.device("Røde USB", 1, hostapi=1), sound_card.device("Røde USB", 1)]
    devices.rescan()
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
    dated = np.array([dates.start_of(100, now + random.exponential(0.03)) for now in true])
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
    assert "is now 'Built-in Microphone': none is called 'Røde'" in wait_until(lambda: game.notices)[0].detail
    sound_card.plugged_in.append(sound_card.device("Røde USB", inputs=1))
    keep_alive(game, sound_card, lambda: names(sound_card) == ["Røde USB", "Speakers"])


def test_both_devices_can_be_chosen_in_mid_evening(sound_card, table):
    game = table(mute=False)
    game.board.in_use()
    sound_card.plugged_in.append(sound_card.device("Jabra", inputs=1, outputs=2))
    game.board.choose("Jabra", "Jabra")
    assert game.board.in_use() == {"input": ("Jabra", "", ""), "output": ("Jabra", "", "")}


def test_the_survey_sees_what_was_plugged_in_since_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(connected, "_SURVEY_SECONDS", 60)  # the stand-in is slow to load on a busy machine
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    (tmp_path / "sounddevice.py").write_text(
        "import sys, tests.fakes as fakes; card = sys.modules[__name__] = fakes.SoundCard(); "
        "card.plugged_in.append(card.device('R\\xf8de', inputs=1)); card._initialize()"
    )
    there = connected.survey()
    assert there["input"].names == ["Built-in Microphone", "Røde"] and there["output"].default["name"] == "Speakers"


def test_a_busy_microphone_is_named_with_its_stand_in_and_taken_once_it_is_free(sound_card, table):
    sound_card.plugged_in.append(sound_card.device("Røde USB", inputs=1))
    sound_card.busy.add("Røde USB")
    devices.rescan()
    game = table(name="Røde")
    assert wait_until(game.standing) == {"microphone_busy"}
    assert all(words in game.notices[0].detail for words in ("'Røde USB'", "in use", "'Built-in Microphone' serves"))
    assert "Røde USB" in game.board.in_use()["input"].busy
    keep_alive(game, sound_card, lambda: game.clock.now > 115)
    stand_in = wait_until(lambda: sound_card.stream("input"))
    keep_alive(game, sound_card, lambda: game.clock.now > 150)
    assert stand_in.is_open, "trying again costs no sound"
    sound_card.busy.clear()
    keep_alive(game, sound_card, lambda: names(sound_card)[0] == "Røde USB")
    wait_until(lambda: game.standing() == {"microphone_changed"})


@pytest.mark.parametrize(
    ("saved", "now"),
    [
        ("Yeti: USB Audio (hw:1,0)", "Yeti: USB Audio (hw:2,0)"),
        ("Mikrofon (Yeti)", "Mikrofon (2- Yeti)"),
        ("Mikrofon (2- Yeti Stereo Microp", "Mikrofon (Yeti Stereo Microphon"),
        ("Mikrofon (Yeti Stereo Microphon", "Mikrofon (3- Yeti Stereo Microp"),
    ],
)
def test_a_saved_name_is_found_under_another_number(sound_card, saved, now):
    others = ["Webcam: USB Audio (hw:1,0)", "Yeti: USB Audio (hw:2,1)", "Mikrofon (Yeti Nano)"]
    sound_card.plugged_in += [sound_card.device(name, inputs=1) for name in (*others, now)]
    devices.rescan()
    assert devices.find("input", saved)["name"] == now


def test_of_two_alike_the_one_with_the_saved_number_is_taken(sound_card):
    sound_card.plugged_in += [sound_card.device(f"Yeti (hw:{card},0)", inputs=1) for card in (1, 2)]
    devices.rescan()
    assert devices.find("input", "Yeti (hw:2,0)")["name"] == "Yeti (hw:2,0)"


@pytest.mark.parametrize("given", ["2", "hw:1,0"])
def test_a_number_stays_with_its_microphone_when_the_cards_are_renumbered(sound_card, table, given):
    sound_card.plugged_in.append(sound_card.device("Yeti (hw:1,0)", inputs=1))
    devices.rescan()
    game = table(name=given)
    first = wait_until(lambda: sound_card.stream("input"))
    sound_card.plugged_in[2:] = [sound_card.device(name, inputs=1) for name in ("Webcam (hw:1,0)", "Yeti (hw:2,0)")]
    game.clock.now += 6
    wait_until(lambda: not first.is_open and sound_card.stream("input"))
    assert names(sound_card)[0] == "Yeti (hw:2,0)" and "microphone_changed" not in game.standing()


@pytest.mark.parametrize("hanging", ["_terminate", "InputStream"])
def test_while_portaudio_hangs_the_page_serves_and_afterwards_the_card_again(sound_card, table, monkeypatch, hanging):
    game, window, answers, real = table(mute=False), [], threading.Event(), getattr(sound_card, hanging)
    send = window.append
    game.board.page.attach(send)
    wait_until(lambda: sound_card.stream("input")).exchange(np.ones((64, 2), np.float32))
    monkeypatch.setattr(portaudio_thread, "HUNG_SECONDS", 0.2)
    monkeypatch.setattr(sound_card, hanging, lambda **settings: answers.wait() and real(**settings))
    try:
        game.clock.now += 6
        wait_until(lambda: "does not answer" in game.board.in_use()["input"].fault and window[-1].get("microphone"))
        game.board.page.receive(send, b"\0\x40", 48_000)
        assert game.captured[-1][0].tolist() == [[0.5]]
        wait_until(lambda: "microphone_lost" not in game.standing())
    finally:
        answers.set()
    keep_alive(game, sound_card, lambda: window[-1] == {"microphone": False} and all(names(sound_card)))
    assert sum(stream.is_open for stream in sound_card.streams) == 2


def test_one_thread_starts_portaudio_and_opens_every_device(sound_card, table):
    sound_card.threads.clear()
    devices.check_name("Built-in")
    game = table(mute=False)
    game.board.choose("Built-in", None)
    assert game.board.in_use()["input"].name == "Built-in Microphone"
    devices.Speaker(Clock(), Playback()).close()
    assert len(sound_card.threads) == 1


@pytest.mark.parametrize(("inputs", "used"), [(4, 2), (18, 11)])
def test_a_microphone_in_any_input_of_a_card_is_heard_at_its_full_level(sound_card, inputs, used):
    sound_card.plugged_in[0] = sound_card.device("Scarlett", inputs=inputs, picky=False)
    devices.rescan()
    intake, heard, clock = Intake(), [], Clock()
    devices.Microphone(None, clock, lambda frames, rate: heard.append(intake.take(frames, rate, clock())[1]))
    sockets = np.random.default_rng(0).normal(0, 1e-4, (48_000, inputs)).astype(np.float32)
    sockets[:, used] += tone(1, 48_000)
    for block in np.split(sockets, 30):
        clock.now += 1 / 30
        sound_card.stream("input").exchange(block[:, : sound_card.stream("input").channels])
    assert np.concatenate(heard).std() == pytest.approx(tone(1).std(), rel=0.05)


def test_a_sound_server_is_asked_for_two_channels_however_many_it_claims(sound_card):
    sound_card.plugged_in[0] = sound_card.device("pulse", inputs=32, picky=False)
    devices.rescan()
    devices.Microphone(None, Clock(), print)
    assert sound_card.stream("input").channels == 2
