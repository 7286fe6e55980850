"""Puts a clean clip into a random throat, room, party and microphone."""

import numpy as np
import soxr
from scipy import signal

from bench import acoustics
from bench.acoustics import LEVEL
from bench.corpus import RATE
from voice.hearing.whisper.features import log_mel


def _coloured_noise(length: int, random: np.random.Generator) -> np.ndarray:
    return signal.lfilter([1], [1, -random.uniform(0, 0.99)], random.standard_normal(length))


def background(length: int, random: np.random.Generator) -> np.ndarray:
    roll = random.random()
    if roll < 0.76:
        return acoustics.babble("train", length, random, talkers=int(random.integers(4, 12)))
    if roll < 0.85:
        return acoustics.music("train", length, random)
    if roll < 0.93:
        return acoustics.stretch_of(acoustics.sounds("train", "noise")[0], length, random)
    return _coloured_noise(length, random)


def _reverberation(random: np.random.Generator) -> np.ndarray:
    seconds = random.uniform(0.2, 0.8)
    time = np.arange(int(seconds * RATE)) / RATE
    response = signal.lfilter([1], [1, -0.3], random.standard_normal(len(time))) * 10 ** (-3 * time / seconds)
    response[: RATE // 300] = 0
    response *= 10 ** (random.uniform(-10, 10) / 20) / np.linalg.norm(response)
    response[0] = 1
    return response


def staged(speech: np.ndarray, random: np.random.Generator, throat: float) -> tuple[np.ndarray, slice]:
    """The clip between silent margins, and where it lies. `throat` is how far pitch and formants may shift."""
    speech = acoustics.at_level(soxr.resample(speech, RATE * np.exp(random.uniform(-throat, throat)), RATE))
    fade = np.linspace(0, 1, 80, dtype=np.float32)
    speech[:80] *= fade
    speech[-80:] *= fade[::-1]
    margins = random.uniform(0.02, 0.32, 2) * random.choice([1, 2], 2, p=[0.88, 0.12])  # babble blurs the cut
    before, after = (margins * RATE).astype(int)
    return np.pad(speech, (before, after)), slice(before, before + len(speech))


def in_scene(sound: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """`sound` is staged."""
    if random.random() < 0.28:
        sound = acoustics.convolved(sound, _reverberation(random))
    if random.random() < 0.22:
        band = signal.butter(8, [random.uniform(60, 350), random.uniform(3300, 4000)], "band", fs=RATE, output="sos")
        sound = acoustics.at_level(signal.sosfilt(band, sound), acoustics.rms(sound))
    if random.random() < 0.7:
        sound = acoustics.mixed(sound, background(len(sound), random), random.triangular(2, 8, 22), LEVEL)
    elif random.random() < 0.6:
        sound = acoustics.mixed(sound, _coloured_noise(len(sound), random), random.uniform(25, 60), LEVEL)
    if random.random() < 0.1:
        sound = acoustics.clipped(sound, random.uniform(3, 18))
    return sound.astype(np.float32)


def in_studio(sound: np.ndarray) -> np.ndarray:
    """`sound` is staged. It gets the same faint hiss every time, since digital silence is like no room."""
    return acoustics.mixed(sound, _coloured_noise(len(sound), np.random.default_rng(0)), 45, LEVEL).astype(np.float32)


def slowed(mel: np.ndarray, stretch: float) -> np.ndarray:
    """A word called out alone lasts longer than in a sentence."""
    where = np.linspace(0, mel.shape[1] - 1.001, int(mel.shape[1] * stretch) // 2 * 2)
    left, share = where.astype(int), (where % 1).astype(np.float32)
    return mel[:, left] * (1 - share) + mel[:, left + 1] * share


def coloured_mel(sound: np.ndarray, random: np.random.Generator, stretch: float) -> np.ndarray:
    """As through a microphone with a colour of its own."""
    mel = slowed(log_mel(sound), stretch)
    colour = np.interp(np.arange(len(mel)), np.linspace(0, len(mel), 6), random.normal(0, 0.07, 6)).astype(np.float32)
    return np.maximum(mel + colour[:, None], mel.min())
