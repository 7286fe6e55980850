"""A table as the microphone hears it: one near voice, which is to be followed, and all that competes with it."""

from dataclasses import dataclass, field

import numpy as np
from scipy import signal

from models.material import acoustics, manner
from models.material.acoustics import LEVEL
from models.material.corpus import RATE, Purpose
from models.training import noises
from models.training.rooms import Room
from models.training.speech import Sentence, Spoken
from voice.audio.high_pass import HighPass

_IN_A_ROOM, _RECORDED_ROOMS = 0.62, 0.25  # shares: of all examples, and of those in a room
_SHORTEST = int(0.2 * RATE)
_PAUSE = int(0.12 * RATE)  # with less between them, one voice's words are one utterance
_FADE = np.linspace(0, 1, 240, dtype=np.float32)
_BANDS = [signal.butter(6, band, "band", fs=RATE, output="sos") for band in ((300, 3400), (100, 3800), (200, 5500))]


def some_words(
    sentence: Sentence,
    random: np.random.Generator,
    counts: tuple[int, ...] = (1, 1, 1, 1, 2, 2, 3, 4),
    worst_fit: float = -1.5,
) -> Spoken | None:
    """A few words in a row. Those that end a breath are favoured, since they sound most like a word said alone."""
    breaths = sentence.breaths()
    begin, end = breaths[random.integers(len(breaths))]
    count = min(int(random.choice(counts)), end - begin)
    first = end - count if random.random() < 0.2 else int(random.integers(begin, end - count + 1))
    spoken = sentence.words(first, first + count)
    is_clear = acoustics.rms(spoken.samples) > 0.45 * acoustics.rms(sentence.whole.samples)
    is_whole = len(spoken.samples) >= _SHORTEST and len(spoken.phones) > 1
    return spoken if is_clear and is_whole and sentence.fit(first, first + count) > worst_fit else None


def called_out(spoken: Spoken, shift: float, stretch: float, random: np.random.Generator) -> Spoken:
    """In another throat, and longer than in a sentence: evenly, or mostly in its loud and late parts."""
    samples, times = manner.in_throat(spoken.samples, shift), spoken.times / shift
    if abs(stretch * shift - 1) > 0.1:
        knots = np.linspace(0, len(samples) - 1, 13)
        loudness = np.array([acoustics.rms(part) for part in np.array_split(samples, 12)])
        shares = (loudness / loudness.max() + 0.2) ** random.uniform(0, 1.3) * np.linspace(1, random.uniform(1, 2), 12)
        moved = np.cumsum([0, *shares]) / shares.sum() * len(spoken.samples) * stretch
        slow_down = manner.by_phases if random.random() < 0.15 else manner.by_grains
        samples, times = (
            slow_down(samples, np.interp(np.arange(moved[-1]), moved, knots)),
            np.interp(times, knots, moved),
        )
    fade = _FADE[:: int(random.choice([1, 2, 4]))]
    samples = acoustics.at_level(samples)
    samples[: len(fade)] *= fade
    samples[-len(_FADE) :] *= _FADE[::-1]
    return Spoken(samples, spoken.phones, times, spoken.text)


def add(canvas: np.ndarray, samples: np.ndarray, at: int) -> None:
    """Whatever falls outside is lost."""
    first, last = max(at, 0), min(at + len(samples), len(canvas))
    if first < last:
        canvas[first:last] += samples[first - at : last - at]


@dataclass
class Scene:
    """Times are in samples, and may lie outside the sound."""

    near: np.ndarray
    others: np.ndarray  # as loud as the near voice, and not to be followed
    phones: list[tuple[float, int]] = field(default_factory=list)
    utterances: list[tuple[int, int]] = field(default_factory=list)

    @classmethod
    def empty(cls, length: int) -> "Scene":
        return cls(np.zeros(length, np.float32), np.zeros(length, np.float32))

    def say(self, spoken: Spoken, at: int, gain: float = 1.0, is_new_voice: bool = False) -> None:
        add(self.near, spoken.samples * gain, at)
        self.phones += zip((at + spoken.times).tolist(), spoken.phones, strict=True)
        start, end = at, at + len(spoken.samples)
        for other in [] if is_new_voice else list(self.utterances):
            if max(other[0] - end, start - other[1]) < _PAUSE:
                self.utterances.remove(other)
                start, end = min(start, other[0]), max(end, other[1])
        self.utterances.append((start, end))

    def talk(self, sentence: Sentence, at: int, gain: float = 1.0) -> None:
        gain *= LEVEL / acoustics.rms(sentence.words(0, sentence.length).samples)
        for first, last in sentence.breaths():
            breath = sentence.words(first, last)
            self.say(breath, at + int(sentence.whole.times[sentence.firsts[first]] - breath.times[0]), gain, True)

    def join_in(self, spoken: Spoken, at: int, random: np.random.Generator) -> None:
        """A chorus."""
        for _ in range(random.choice([1, 1, 2])):
            second = manner.second_voice(spoken.samples, random) * random.uniform(0.5, 0.95)
            add(self.others, second, at + int(random.uniform(0.02, 0.17) * RATE))

    def laugh_until(self, at: int, purpose: Purpose, random: np.random.Generator) -> None:
        sound = noises.laugh(purpose, random) if random.random() < 0.85 else noises.clink(random)
        add(self.others, sound * random.uniform(0.6, 1.3), at - len(sound))


def _coloured(samples: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Through a microphone of its own, or with a shout's brightness."""
    spectrum = np.fft.rfft(samples)
    decibels = np.interp(np.linspace(0, 1, len(spectrum)) ** 0.5, np.linspace(0, 1, 7), random.normal(0, 3.5, 7))
    coloured = np.fft.irfft(spectrum * 10 ** (decibels / 20), len(samples))
    if random.random() < 0.13:
        coloured = signal.sosfilt(_BANDS[random.integers(len(_BANDS))], coloured)
    return acoustics.at_level(coloured, acoustics.rms(samples))


def _responses(purpose: Purpose, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Of one room: from the near voice's place, and from the others'."""
    if random.random() < _RECORDED_ROOMS:
        response = manner.in_throat(acoustics.room(purpose, random), np.exp(random.uniform(-0.2, 0.2)))
        return response, response
    room, direct_db = Room.drawn(random), random.triangular(-13, -6, 8)
    return room.response(direct_db, random), room.response(direct_db - random.uniform(-1, 6), random)


def background(length: int, purpose: Purpose, random: np.random.Generator) -> np.ndarray:
    """Already at its level under the near voice."""
    talkers = int(random.choice([0, 1, 2, 3, 8, -1], p=[0.15, 0.42, 0.13, 0.15, 0.11, 0.04]))
    if talkers == 0:
        return np.zeros(length, np.float32)
    if talkers < 0:
        sounds = acoustics.sounds("train", "music") + acoustics.sounds("train", "noise")
        sound = acoustics.stretch_of(sounds[random.integers(len(sounds))], length, random)
    else:
        sound = acoustics.babble(purpose, length, random, talkers) / talkers**0.5
    decibels = random.triangular(3.5, 7, 22) if talkers == 1 else random.triangular(2.5, 7, 20)
    return (sound * 10 ** (-decibels / 20)).astype(np.float32)


def recorded(scene: Scene, behind: np.ndarray, purpose: Purpose, random: np.random.Generator) -> np.ndarray:
    near, behind = _coloured(scene.near + scene.others, random), _coloured(behind, random)
    if random.random() < _IN_A_ROOM:
        near, behind = map(acoustics.convolved, (near, behind), _responses(purpose, random))
        behind *= 10 ** (-random.uniform(1, 7) / 20)  # or not even a person could follow, and the labels would be noise
    sound = near + behind + noises.hiss(len(near), random) * 10 ** (-random.uniform(22, 75) / 20)
    if random.random() < 0.07:
        sound = acoustics.clipped(sound, random.uniform(3, 18))
    return HighPass()(sound.astype(np.float32))
