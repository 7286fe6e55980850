"""The same word in another manner: slower, or from another throat."""

import numpy as np
import soxr
from scipy import signal

from models.material.corpus import RATE

_GRAIN, _HOP, _LEEWAY = 512, 256, 140
_HANN = np.hanning(_GRAIN + 1)[:-1].astype(np.float32)
_STFT = signal.ShortTimeFFT(signal.windows.hann(_GRAIN, sym=False), _GRAIN // 4, RATE)


def by_grains(samples: np.ndarray, places: np.ndarray) -> np.ndarray:
    """WSOLA. `places` says, for each sample that comes out, where in the original it is."""
    padded = np.pad(samples, (_HOP + _LEEWAY, 2 * _GRAIN + _LEEWAY))
    out = np.zeros(len(places) + 2 * _GRAIN, np.float32)
    last = _LEEWAY - _HOP
    for index, place in enumerate(places[::_HOP].astype(int)):
        onward = padded[last + _HOP : last + _HOP + _GRAIN]
        near = padded[place : place + 2 * _LEEWAY + _GRAIN]
        last = place + int(np.correlate(near[::2], onward[::2]).argmax()) * 2
        out[index * _HOP : index * _HOP + _GRAIN] += padded[last : last + _GRAIN] * _HANN
    return out[_HOP : _HOP + len(places)]


def by_phases(samples: np.ndarray, places: np.ndarray) -> np.ndarray:
    """The same by a phase vocoder, whose faults are of another kind."""
    spectra = _STFT.stft(np.pad(samples, (0, _GRAIN)))
    at = np.interp(
        np.arange(_STFT.p_min, _STFT.p_max(len(places) + _GRAIN)) * _STFT.hop, np.arange(len(places)), places
    )
    left = (at / _STFT.hop - _STFT.p_min).astype(int).clip(0, spectra.shape[1] - 2)
    phases = np.angle(spectra)
    turns = np.cumsum(phases[:, left + 1] - phases[:, left], axis=1) + phases[:, left[:1]]
    return _STFT.istft(np.abs(spectra[:, left + 1]) * np.exp(1j * turns))[: len(places)].astype(np.float32)


def evenly(length: int, speed: float) -> np.ndarray:
    """Places for a steady change of speed."""
    return np.linspace(0, length - 1, int(length / speed))


def in_throat(samples: np.ndarray, shift: float) -> np.ndarray:
    """Pitch, formants and speed, all times `shift`."""
    return soxr.resample(samples, RATE * shift, RATE, "LQ")


def second_voice(samples: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """The word with another pitch and pace."""
    shift = np.exp(random.choice([-1, 1]) * random.uniform(0.08, 0.25))
    other = in_throat(samples, shift)
    return by_grains(other, evenly(len(other), random.uniform(0.85, 1.15) / shift))
