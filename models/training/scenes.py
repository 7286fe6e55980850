"""Puts a clean clip into a random throat, room, party and microphone."""

import numpy as np
import soxr
from scipy import signal

from bench import acoustics
from bench.corpus import RATE, Purpose
from voice.hearing.whisper.features import log_mel


def _coloured_noise(length: int, random: np.random.Generator) -> np.ndarray:
    return signal.lfilter([1], [1, -random.uniform(0, 0.99)], random.standard_normal(length))


def background(purpose: Purpose, length: int, random: np.random.Generator) -> np.ndarray:
    roll = random.random()
    if roll < 0.68:
        return acoustics.babble(purpose, length, random, talkers=int(random.integers(5, 12)))
    if roll < 0.8:
        return acoustics.music(purpose, length, random)
    if roll < 0.9:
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


def in_scene(speech: np.ndarray, random: np.random.Generator, purpose: Purpose, throat: float = 0.13) -> np.ndarray:
    """`throat` is how far pitch and formants may shift."""
    speech = acoustics.at_level(soxr.resample(speech, RATE * np.exp(random.uniform(-throat, throat)), RATE))
    fade = np.linspace(0, 1, 80, dtype=np.float32)
    speech[:80] *= fade
    speech[-80:] *= fade[::-1]
    level = acoustics.rms(speech)
    margins = random.uniform(0.02, 0.32, 2) * random.choice([1, 2], 2, p=[0.88, 0.12])  # babble blurs the cut
    sound = np.pad(speech, (margins * RATE).astype(int))
    if random.random() < 0.3:
        sound = acoustics.convolved(sound, _reverberation(random))
    if random.random() < 0.15:
        band = signal.butter(8, [random.uniform(100, 350), random.uniform(3300, 4000)], "band", fs=RATE, output="sos")
        sound = acoustics.at_level(signal.sosfilt(band, sound), acoustics.rms(sound))
    if random.random() < 0.62:
        sound = acoustics.mixed(sound, background(purpose, len(sound), random), random.triangular(2, 8, 25), level)
    elif random.random() < 0.6:
        sound = acoustics.mixed(sound, _coloured_noise(len(sound), random), random.uniform(25, 60), level)
    if random.random() < 0.1:
        sound = acoustics.clipped(sound, random.uniform(3, 18))
    return sound.astype(np.float32)


def slowed_mel(sound: np.ndarray, random: np.random.Generator, most: float) -> np.ndarray:
    """A word called out alone lasts longer than in a sentence. The microphone's colour varies too."""
    mel = log_mel(sound)
    columns = int(mel.shape[1] * random.uniform(0.95, most)) // 2 * 2
    where = np.linspace(0, mel.shape[1] - 1.001, columns)
    left, share = where.astype(int), (where % 1).astype(np.float32)
    colour = np.interp(np.arange(len(mel)), np.linspace(0, len(mel), 6), random.normal(0, 0.07, 6)).astype(np.float32)
    return np.maximum(mel[:, left] * (1 - share) + mel[:, left + 1] * share + colour[:, None], mel.min())
