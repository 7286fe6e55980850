"""Takes a microphone's DC offset and the mains' hum out of the sound, with no delay."""

import functools

import numpy as np

_CORNER_HZ, _ORDER = 100.0, 8  # 48 dB off at 50 Hz, and 35 dB at 60
_TAPS, _RATE = 1024, 16_000


@functools.cache
def _response() -> np.ndarray:
    """The impulse response of a Butterworth filter. SciPy is too large to install for this one filter."""
    poles = np.exp(1j * np.pi * (2 * np.arange(_ORDER) + _ORDER + 1) / (2 * _ORDER))[:, None]
    s = 1j * np.tan(np.pi * np.fft.rfftfreq(8 * _TAPS)) / np.tan(np.pi * _CORNER_HZ / _RATE)
    taps = np.fft.irfft((s / (s - poles)).prod(axis=0))[:_TAPS]
    return (taps - taps.mean()).astype(np.float32)


class HighPass:
    """For one unbroken 16 kHz stream. The result doesn't depend on how it is cut into blocks."""

    def __init__(self) -> None:
        self._past: np.ndarray | None = None

    def __call__(self, samples: np.ndarray) -> np.ndarray:
        if not len(samples):
            return samples
        if self._past is None:  # as if the offset had always been there, or the stream would begin with a thump
            self._past = np.full(_TAPS - 1, samples[0], np.float32)
        joined = np.concatenate([self._past, samples], dtype=np.float32)
        self._past = joined[1 - _TAPS :]
        return np.convolve(joined, _response(), "valid")
