import threading

import numpy as np
import pytest

from tests.fakes import RATE, Clock, wait_until
from voice.audio import devices
from voice.audio.resampling import resample
from voice.audio.timeline import Playback
from voice.speaking import tick
from voice.speaking.mouth import LiveMouth
from voice.speaking.voices import Voices


def test_a_tick_sounds_at_once_over_a_line_and_the_ear_is_not_told(sound_card):
    playback = Playback()
    speaker = devices.Speaker(Clock(), playback)
    playing = threading.Thread(target=speaker.play, args=(np.full(9600, 0.25), 48_000, threading.Event()))
    playing.start()
    wait_until(lambda: speaker.busy)
    first, second = np.ones((2, 4800, 2), np.float32)
    sound_card.stream("output").exchange(first)
    speaker.mix_in(tick.SAMPLES, tick.RATE)
    sound_card.stream("output").exchange(second)
    playing.join()
    assert (first == 0.25).all() and second.mean() == pytest.approx(0.25, abs=0.001)
    assert np.abs(second[:240] - 0.25).max() > 0.2
    assert [len(line.samples) for line in playback.lines(0, 10**8)] == [RATE // 5]


def test_the_recognizer_gets_a_thousandth_of_a_words_energy_and_nothing_after_20_ms():
    heard = resample(tick.SAMPLES, tick.RATE)
    assert (heard**2).sum() < 1e-3 * 0.16**2 * 0.4 * RATE
    assert np.abs(heard[RATE // 50 :]).max() < 0.002


@pytest.mark.parametrize(("mute", "volume", "gains"), [(False, 0.5, [0.25]), (False, 0, []), (True, 1, [])])
def test_the_tick_follows_the_volume_and_mute(cache, mute, volume, gains):
    mixed = []
    play = None if mute else lambda *line: None
    mouth = LiveMouth(Voices(), play, "nn", pytest.fail, lambda samples, rate: mixed.append(samples))
    mouth.set_volume(volume)
    mouth.tick()
    mouth.close()
    assert [samples.max() / tick.SAMPLES.max() for samples in mixed] == gains
