"""The last seconds of sound, its levels, and its log-mel spectrogram."""

import functools

import numpy as np

from voice.audio.high_pass import HighPass

RATE = 16_000
_WINDOW, _HOP = 400, 160
_RANGE = 8.0  # Whisper keeps 80 dB below the peak
_PEAK = 1.0  # every window is brought to this log power, so that a model meets its loudest voice at one level
SILENCE = (_PEAK - _RANGE + 4) / 4
_HANN = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)
_LEVELS_KEPT, _SAMPLES_KEPT = 800, 8 * RATE
_SMOOTHING = 8  # levels are averaged over so many steps of 10 ms
_SILENCE_DB = -80.0


class Tape:
    """The latest sound. Times are in seconds from the first sample, and older sound reads as silence."""

    def __init__(self) -> None:
        self._samples = np.zeros(0, np.float32)
        self._powers = np.zeros(0, np.float32)  # one for each 10 ms
        self._length = 0
        self._high_pass = HighPass()

    @property
    def now(self) -> float:
        return self._length / RATE

    def write(self, samples: np.ndarray) -> None:
        whole_before = self._length // _HOP
        self._samples = np.concatenate([self._samples[-_SAMPLES_KEPT:], self._high_pass(samples)], dtype=np.float32)
        self._length += len(samples)
        fresh = self.read(whole_before * _HOP / RATE, self._length // _HOP * _HOP / RATE).reshape(-1, _HOP)
        # Pre-emphasis, so that a bass line counts for little and an "s" for more.
        powers = ((fresh[:, 1:] - 0.8 * fresh[:, :-1]) ** 2).mean(axis=1)
        self._powers = np.concatenate([self._powers[-_LEVELS_KEPT:], powers])

    def fade_out(self, seconds: float) -> None:
        """Append silence. The filter is reset first, or a DC offset in the last sound would end in a click."""
        self._high_pass = HighPass()
        self.write(np.zeros(round(seconds * RATE), np.float32))

    def read(self, start: float, end: float) -> np.ndarray:
        first, last = (round(time * RATE) - self._length + len(self._samples) for time in (start, end))
        kept = self._samples[max(first, 0) : max(last, 0)]
        return np.concatenate([np.zeros(last - first - len(kept), np.float32), kept])

    def levels(self, start: float, end: float) -> np.ndarray:
        """Decibels for each 10 ms, smoothed. Never empty."""
        first, last = (round(time * RATE / _HOP) - self._length // _HOP + len(self._powers) for time in (start, end))
        powers = self._powers[max(first, 0) : max(last, 0)]
        smooth = np.convolve(powers, np.ones(_SMOOTHING) / _SMOOTHING, "valid") if len(powers) > _SMOOTHING else powers
        return 10 * np.log10((smooth if len(smooth) else np.zeros(1)) + 10 ** (_SILENCE_DB / 10))


@functools.cache
def _filters(bands: int) -> np.ndarray:
    """Slaney's mel scale: linear to 1 kHz (mel 15), logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))[:, None]
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle)).clip(0)
    return (triangles * 2 / (high - low)).astype(np.float32)


def log_mel(samples: np.ndarray, bands: int = 80, level: bool = True) -> np.ndarray:
    """[bands, an even number of columns]. `level` scales to a fixed peak; without it, this is Whisper's own."""
    padded = np.pad(samples, (0, max(-len(samples) % (2 * _HOP), 2 * _HOP - len(samples))))
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(padded, _WINDOW // 2, "reflect"), _WINDOW)[::_HOP]
    power = np.abs(np.fft.rfft(windows[:-1] * _HANN)).astype(np.float32) ** 2
    # einsum, since a BLAS call would wake a thread pool that then spins against ONNX Runtime's.
    logs = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(bands), power), 1e-10 if not level else 1e-20))
    if level:
        logs += _PEAK - logs.max()
    return (np.maximum(logs, logs.max() - _RANGE) + 4) / 4
