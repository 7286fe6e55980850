"""Makes words that were read in a sentence sound called out: drawn out or hurried, higher, and to another tune.

A head that has only heard sentences takes a long "treee" for two vowels. Praat's overlap-add changes length and pitch
apart from each other, and leaves the formants where they are.
"""

import numpy as np
import parselmouth
from parselmouth.praat import call
from scipy import ndimage

from bench.acoustics import rms
from bench.corpus import RATE

_STEP = 0.02  # seconds
_MOST_STRETCH = 2.9  # Praat cuts off what is over three times as long
_LONGEST_CALL = 1.5  # seconds; a whole sentence is never drawn out as one word is
_CLEAN_EDGE_DB = 12
_HURRIED, _LONG_CONSONANT, _RAISED, _TRAILING_OFF = 0.12, 0.5, 0.4, 0.5  # shares


def _curve(length: int, spread: float, random: np.random.Generator) -> np.ndarray:
    knots = 3 + length // 15
    return np.interp(np.arange(length), np.linspace(0, length, knots), random.normal(0, spread, knots))


def clean_edges(speech: np.ndarray) -> tuple[bool, bool]:
    """Whether it begins, and ends, in quiet."""
    quiet, edge = rms(speech) * 10 ** (-_CLEAN_EDGE_DB / 20), RATE // 100
    return rms(speech[:edge]) < quiet, rms(speech[-edge:]) < quiet


def _stretches(speech: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """For each step. The loudest vowel, or the consonant after it, and the ending take most of it."""
    step, seconds = int(_STEP * RATE), len(speech) / RATE
    power = ndimage.uniform_filter1d((speech[: len(speech) // step * step].reshape(-1, step) ** 2).mean(axis=1), 3)
    times, uneven = np.arange(len(power)) * _STEP, np.exp(_curve(len(power), 0.2, random))
    if random.random() < (_HURRIED if seconds < 1 else 0.5):
        return uneven * random.uniform(0.65, 1)
    middle, after = power.argmax(), power[power.argmax() : -5][:10]
    if len(after) and after.min() < power.max() / 10 and random.random() < _LONG_CONSONANT:  # as in "åt-te"
        middle += after.argmin()
    stressed = np.exp(-(((times - times[middle]) / 0.06) ** 2)) * random.uniform(0, 2.2)
    ending = np.exp(-(((times - times[-1] + 0.08) / 0.08) ** 2)) * random.uniform(0, 1.3)
    stretches = uneven * random.uniform(1, 1.8) * (1 + stressed + ending)
    # Where a word was cut from its neighbour, a drawn-out edge would be a sound that its label lacks.
    for is_clean, from_edge in zip(clean_edges(speech), (times, times[::-1]), strict=True):
        stretches **= 1 if is_clean else np.interp(from_edge, [0.04, 0.1], [0, 1])
    return stretches * min(1, min(_MOST_STRETCH, max(_LONGEST_CALL / seconds, 1)) / stretches.mean())


def called_out(speech: np.ndarray, random: np.random.Generator) -> np.ndarray:
    if len(speech) < 0.15 * RATE:
        return speech
    sound, stretches = parselmouth.Sound(speech.astype(np.float64), RATE), _stretches(speech, random)
    manipulation = call(sound, "To Manipulation", 0.01, 65, 500)
    lengths = call("Create DurationTier", "lengths", 0, sound.duration)
    for index in range(0, len(stretches), 2):
        call(lengths, "Add point", index * _STEP, float(stretches[index]))
    call([manipulation, lengths], "Replace duration tier")
    pitch = call(manipulation, "Extract pitch tier")
    raised = random.uniform(0.15, 0.6) if random.random() < _RAISED else random.normal(0, 0.1)
    slope, swing, phase = random.normal(-0.1, 0.25), random.uniform(0, 0.25), random.uniform(0, 2 * np.pi)
    tune = f"{raised} + ({slope}) * (x / xmax - 0.5) + {swing} * sin({random.uniform(4, 10)} * x / xmax + {phase})"
    call(pitch, "Formula", f"min(max(self * exp({tune}), 65), 520)")
    call([manipulation, pitch], "Replace pitch tier")
    called = call(manipulation, "Get resynthesis (overlap-add)").values[0]
    if random.random() < _TRAILING_OFF:
        fading = np.interp(np.linspace(0, 1, len(called)), [random.uniform(0.5, 0.9), 1], [0, random.uniform(4, 20)])
        called = called * 10 ** (-fading / 20)
    return called.astype(np.float32)
