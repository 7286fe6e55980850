"""Loud sounds that are no words. The recorded laughs may not be trained on, so these are made."""

import numpy as np
from scipy import signal

from models.material import acoustics, manner
from models.material.corpus import RATE, Purpose


def hiss(length: int, random: np.random.Generator) -> np.ndarray:
    return acoustics.at_level(signal.lfilter([1], [1, -random.uniform(0, 0.99)], random.standard_normal(length)))


def _vowel(purpose: Purpose, random: np.random.Generator) -> np.ndarray:
    talk = acoustics.stretch_of(acoustics.talk(purpose), RATE, random)
    peak = int(np.abs(talk[RATE // 8 : -RATE // 8]).argmax()) + RATE // 8
    return talk[peak - RATE // 25 : peak + RATE // 12]


def laugh(purpose: Purpose, random: np.random.Generator) -> np.ndarray:
    """Somebody's vowel, breathy and high, about five times a second. A single burst is a cough."""
    vowel, period = _vowel(purpose, random), int(RATE / random.uniform(3.8, 6.5))
    shift, breathiness, bursts = random.uniform(1.0, 1.7), np.exp(random.uniform(-2.5, 0.7)), []
    for index in range(random.integers(1, 9)):
        voiced = manner.in_throat(vowel, shift * 0.97**index * random.uniform(0.95, 1.05))
        voiced = np.resize(np.pad(voiced * np.hanning(len(voiced)) ** 0.5, (period // 5, period)), period)
        breath = signal.fftconvolve(hiss(period, random), np.diff(vowel[600:700]) * np.hanning(99), "same")
        burst = acoustics.at_level(voiced) + breathiness * acoustics.at_level(breath * np.hanning(period))
        bursts.append(burst[: int(period * random.uniform(0.85, 1))] * random.uniform(0.6, 1.2) * 0.92**index)
    return acoustics.at_level(np.concatenate(bursts))


def clink(random: np.random.Generator) -> np.ndarray:
    """A glass or, with a short ring, a knock."""
    time = np.arange(RATE // 2) / RATE
    tones = np.sin(2 * np.pi * np.exp(random.uniform(5, 8.8, (4, 1))) * time).sum(axis=0)
    ringing = tones * np.exp(-time / random.uniform(0.01, 0.15))
    return acoustics.at_level(ringing + 40 * hiss(len(time), random) * np.exp(-time / random.uniform(0.003, 0.06)))
