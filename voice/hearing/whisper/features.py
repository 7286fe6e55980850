"""Samples -> Whisper's log-mel picture."""

import functools

import numpy as np

RATE = 16_000
FRAME_SECONDS = 0.02  # one encoder frame: two mel columns
_WINDOW, _HOP = 400, 160
_RANGE = 8.0  # Whisper keeps 80 dB below the peak
_PEAK = 1.0  # every utterance is brought to this log power, so that a shout and a mumble meet the same cached tail
SILENCE = (_PEAK - _RANGE + 4) / 4
_HANN = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)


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
    """[bands, an even number of columns]. With `level` off, it is the reference implementation's."""
    padded = np.pad(samples, (0, max(-len(samples) % (2 * _HOP), 2 * _HOP - len(samples))))
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(padded, _WINDOW // 2, "reflect"), _WINDOW)[::_HOP]
    power = np.abs(np.fft.rfft(windows[:-1] * _HANN)).astype(np.float32) ** 2
    # einsum, since a BLAS call would wake a thread pool that then spins against ONNX Runtime's.
    logs = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(bands), power), 1e-10 if not level else 1e-20))
    if level:
        logs += _PEAK - logs.max()
    return (np.maximum(logs, logs.max() - _RANGE) + 4) / 4
