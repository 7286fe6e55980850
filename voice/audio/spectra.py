"""Short-time spectra, as the echo canceller and the own-voice guard take them."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

FRAME, HOP = 512, 128
BINS = FRAME // 2 + 1

_WINDOW = np.sin(np.pi * (np.arange(FRAME) + 0.5) / FRAME).astype(np.float32)


def span(frames: int) -> int:
    """The number of samples that this many frames cover."""
    return (frames - 1) * HOP + FRAME


def analyse(samples: np.ndarray) -> np.ndarray:
    """The short-time Fourier transform, of shape (frames, bins)."""
    return np.fft.rfft(sliding_window_view(samples, FRAME)[::HOP] * _WINDOW)


def overlap_add(spectra: np.ndarray) -> np.ndarray:
    samples = np.zeros(span(len(spectra)), np.float32)
    for index, frame in enumerate(np.fft.irfft(spectra) * _WINDOW * (2 * HOP / FRAME)):
        samples[index * HOP : index * HOP + FRAME] += frame
    return samples
