import numpy as np
import pytest

from voice.audio.resampling import resample
from voice.hearing.vosk.utterances import CHUNK, RATE, Cutter
from voice.speaking import espeak


def word(text):
    samples = resample(*espeak.speak(text, "nb", "f3", 150))
    loud = np.flatnonzero(np.abs(samples) > 0.003)
    return samples[loud[0] : loud[-1]]


def cut(sound, block=1600):
    cutter = Cutter()
    found = [one for first in range(0, len(sound), block) for one in cutter.feed(sound[first : first + block])]
    return found + cutter.finish()


@pytest.mark.parametrize("text", ["sju", "seks", "to", "ja"])
def test_a_short_word_survives_whole_at_every_chunk_offset(text, in_room):
    samples = word(text)
    for offset in range(0, CHUNK, 32):
        start = 0.6 + offset / RATE
        (utterance,) = cut(in_room(start, samples, 0.6))
        assert utterance.offset <= start
        assert utterance.now >= start + len(samples) / RATE


def test_the_size_of_the_blocks_makes_no_difference(in_room):
    sound = in_room(0.7, word("tretten"), 0.8, word("fjorten"), 0.6)
    spans = [[(one.start, one.end) for one in cut(sound, block)] for block in (160, 777, len(sound))]
    assert len(spans[0]) == 2
    assert spans[0] == spans[1] == spans[2]


def test_a_rooms_ringing_is_no_second_utterance(in_room):
    time = np.arange(RATE) / RATE
    ringing = np.random.default_rng(0).normal(size=RATE) * 10 ** (-3 * time / 0.9)
    assert len(cut(in_room(1, np.convolve(word("åtte"), ringing / np.linalg.norm(ringing)), 1))) == 1


def test_a_quiet_room_gives_nothing(in_room):
    assert cut(in_room(5)) == cut(np.zeros(5 * RATE, np.float32)) == []


def test_talk_that_goes_on_is_no_command(in_room):
    found = cut(in_room(1, word("dette var en veldig hyggelig kveld i hagen " * 4), 1))
    assert found
    assert not any(utterance.whole for utterance in found)


@pytest.mark.parametrize("text", ["nitten", "hallo alle sammen"])
def test_a_clip_that_is_all_speech_is_one_utterance(text):
    samples = word(text)
    (utterance,) = cut(samples)
    assert (utterance.offset, len(utterance.samples) >= len(samples)) == (0, True)
