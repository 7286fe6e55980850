"""Changing the sample rate: with soxr, or with a windowed sinc where soxr has no wheel (Windows on Arm)."""

import numpy as np

try:
    import soxr
except ImportError:
    soxr = None

RATE = 16_000  # of everything that is listened to

_ZERO_CROSSINGS = 16
_PASS_BAND = 0.93
_PHASES = 256
_BATCH = 8192  # output samples worked out at once; it bounds the memory


class Resampler:
    """For a stream of float32 mono blocks of any length."""

    def __init__(self, source: float, target: float = RATE) -> None:
        self._stream = None
        if source != target:
            # Medium quality is far beyond a microphone's. It holds back up to 40 ms from 48 kHz, and 120 ms from 8 kHz.
            self._stream = soxr.ResampleStream(source, target, 1, quality="MQ") if soxr else _Sinc(source, target)

    def __call__(self, samples: np.ndarray, last: bool = False) -> np.ndarray:
        samples = np.ascontiguousarray(samples, np.float32)
        return self._stream.resample_chunk(samples, last=last) if self._stream else samples


def resample(samples: np.ndarray, source: float, target: float = RATE) -> np.ndarray:
    if soxr and source != target:
        return soxr.resample(np.ascontiguousarray(samples, np.float32), source, target)
    return Resampler(source, target)(samples, last=True)


class _Sinc:
    def __init__(self, source: float, target: float) -> None:
        self._step = source / target
        cutoff = _PASS_BAND / max(self._step, 1)
        self._reach = int(_ZERO_CROSSINGS / cutoff)
        self._taps = np.arange(-self._reach, self._reach + 1)
        distance = self._taps - np.arange(_PHASES + 1)[:, None] / _PHASES
        window = np.cos(np.pi / 2 * distance / (self._reach + 1)) ** 2
        self._kernels = (cutoff * np.sinc(cutoff * distance) * window).astype(np.float32)
        self._held = np.zeros(self._reach, np.float32)
        self._position = float(self._reach)  # of the next output sample, in `_held`

    def resample_chunk(self, samples: np.ndarray, last: bool) -> np.ndarray:
        held = np.concatenate([self._held, samples, np.zeros(self._reach if last else 0, np.float32)])
        count = max(0, int(np.ceil((len(held) - self._reach - self._position) / self._step - 1e-6)))
        output = np.empty(count, np.float32)
        for first in range(0, count, _BATCH):
            positions = self._position + self._step * np.arange(first, min(first + _BATCH, count))
            whole = positions.astype(int)
            kernels = self._kernels[np.rint((positions - whole) * _PHASES).astype(int)]
            output[first : first + _BATCH] = (held[whole[:, None] + self._taps] * kernels).sum(axis=1)
        self._position += count * self._step
        used = min(int(self._position) - self._reach, len(held))
        self._held, self._position = held[used:], self._position - used
        return output
