import numpy as np
import pytest

from bench import own_voice
from tests.fakes import RATE, tone
from voice.audio.echo.canceller import EchoCanceller
from voice.audio.echo.model import LeakMask
from voice.audio.echo.own_voice import OwnVoice, OwnVoiceGuard
from voice.audio.resampling import resample
from voice.audio.timeline import Playback
from voice.hearing.recognizers import Recognizer
from voice.ports.sayable import Heard
from voice.speaking import espeak

LINE = resample(*espeak.speak("Fire! Ingrid drikk. Tel til sju.", "nn"))


def person(text):
    return resample(*espeak.speak(text, "nn", "f3", pitch=70))


def placed(samples, at, seconds=8):
    sound = np.zeros(seconds * RATE, np.float32)
    sound[round(at * RATE) :][: len(samples)] = samples
    return sound


def playing(*lines):
    playback = Playback()
    for at, samples in lines:
        playback.began(at, samples)
    return playback


def cleaned(playback, microphone, noise=1e-4):
    canceller = EchoCanceller(playback)
    microphone = microphone + np.random.default_rng(0).normal(0, noise, len(microphone)).astype(np.float32)
    parts = [canceller.process(at, microphone[at : at + 512])[1] for at in range(0, len(microphone), 512)]
    return placed(np.concatenate(parts), 0, len(microphone) // RATE), canceller.delay


def decibels(samples):
    return 10 * np.log10(np.sum(samples**2))


@pytest.mark.parametrize("delay", [0, 0.137, 0.5, 1.0, 2.0, 3.0])
def test_the_very_first_line_is_taken_out_and_a_number_over_it_is_kept(delay):
    number = placed(0.5 * person("ein"), 2.1 + delay)
    left, found = cleaned(playing((1, LINE)), placed(0.5 * LINE, 1 + delay) + number)
    assert found == pytest.approx(delay * RATE, abs=1)
    assert decibels(left - number) < decibels(number) - 12


@pytest.mark.parametrize(("delay", "volume"), [(0.9, 1), (0.05, 4), (0.05, 0.25), (0.05, 0)])
def test_a_change_of_delay_or_volume_is_followed(delay, volume):
    microphone = 0.25 * (placed(LINE, 1.05, 12) + volume * placed(LINE, 6 + delay, 12))
    left, found = cleaned(playing((1, LINE), (6, LINE)), microphone)
    assert found == pytest.approx(delay * RATE, abs=1)
    assert decibels(left) < decibels(microphone) - 20


@pytest.mark.parametrize("speaker", own_voice.LOUDSPEAKERS[1:], ids=["distorting", "far and drifting"])
def test_the_filter_alone_takes_out_a_rooms_reverberation_and_a_poor_speakers_faults(speaker, monkeypatch):
    monkeypatch.setattr(LeakMask, "gains", lambda *_: 1)
    playback = playing((1, LINE * 1.5), (5, LINE * 1.5))
    microphone = speaker.echo(playback.read(0, 9 * RATE), 0.3, seed=1).astype(np.float32)
    left, _ = cleaned(playback, microphone)
    assert decibels(left[5 * RATE :]) < decibels(microphone[5 * RATE :]) - (19 if speaker.drive > 1 else 14)


def test_a_line_that_was_cut_takes_nothing_from_what_follows():
    playback = Playback()
    playback.began(1, LINE).cut(0.8)
    number = placed(person("ein"), 2.3)
    left, _ = cleaned(playback, placed(LINE[: int(0.8 * RATE)], 1.1) + number)
    assert decibels(left - number) < decibels(number) - 20


def test_a_scrap_of_a_line_is_not_found_in_another_sound():
    _, found = cleaned(playing((0.1, LINE[: RATE // 10])), placed(tone(0.3), 1), noise=0)
    assert found is None


def test_with_headphones_nothing_is_taken_out():
    talk = placed(person("Ola og Nina, har nokon meir øl?"), 1.2)
    left, found = cleaned(playing((1, LINE)), talk)
    assert found is None and np.abs(left - talk).max() < 1e-3


def test_while_the_laptop_is_silent_sound_passes_at_once():
    start, samples = EchoCanceller(Playback()).process(777, tone(0.01))
    assert start == 777 and np.array_equal(samples, tone(0.01))


@pytest.mark.parametrize("delay", [0, 0.5, 1.0, 3.0])
@pytest.mark.parametrize("text", ["Fire!", "Ned på spar konge"])
def test_the_guard_knows_an_uncancelled_echo_from_a_person_saying_the_same(text, delay):
    line = resample(*espeak.speak(text, "nn"))
    for sound, is_own in [(np.tanh(5 * line) / 9, True), (person(text), False)]:
        guard = OwnVoiceGuard(playing((2, line)))
        guard.passed(0, placed(sound, 2 + delay))
        assert guard.is_own(Heard(2 + delay, 2 + delay + len(sound) / RATE, "guess")) == is_own


@pytest.mark.parametrize("delay", [0, 3])
def test_whatever_is_made_of_the_cancellers_leavings_is_dropped_and_a_word_over_them_is_not(delay):
    playback, word = playing((1, LINE)), person("ein")
    microphone = own_voice.LOUDSPEAKERS[2].echo(playback.read(0, 8 * RATE), delay, seed=1)
    microphone = (microphone + placed(0.4 * word, 2.5 + delay)).astype(np.float32)
    defence = OwnVoice(playback)
    for at in range(0, len(microphone), 512):
        defence.take_out(at, microphone[at : at + 512])
    heard = [Heard(delay + at, delay + at + 0.3, "count") for at in (1.1, 1.5, 1.9, 2.5, 3.1)]
    assert defence.others(heard) == [heard[3]]
    assert defence.others([Heard(delay + 2.1, heard[3].start, "count"), heard[3]]) == []


def test_with_the_delay_known_a_word_like_the_line_at_another_time_is_no_echo():
    word = LINE[: RATE // 3]
    guard = OwnVoiceGuard(playing((2, LINE)))
    guard.passed(0, placed(word, 3))
    heard = Heard(3, 3 + len(word) / RATE, "count")
    assert [guard.is_own(heard, delay) for delay in (None, RATE, 1.5 * RATE)] == [True, True, False]


@pytest.mark.parametrize("seed", [0, 4])  # at once, and 2.4 s late
def test_no_announcement_is_obeyed_and_a_first_number_is_heard(installed, speech, seed):
    installed("base")
    listener = Recognizer.choose().open()
    lang, speaker = list(own_voice.LINES)[seed // 2], own_voice.LOUDSPEAKERS[1 if seed else 0]
    alone = own_voice.scene(lang, speaker, "eSpeak", seed, None, tuning=False)
    assert [one for one in own_voice.commands(alone, own_voice.ours, listener) if not one.doubtful] == []
    assert any(own_voice.commands(alone, own_voice.Unprotected, listener)), "the scene must tempt the recognizer"
    over = own_voice.scene(lang, speaker, "eSpeak", seed, own_voice.first_number(lang, 0, False), tuning=False)
    assert 1 in (one.number for one in own_voice.commands(over, own_voice.ours, listener))
