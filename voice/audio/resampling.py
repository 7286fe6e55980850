"""Changing the sample rate: with soxr, or with PyAV where soxr has no wheel (Windows on Arm)."""

import numpy as np

try:
    import soxr
except ImportError:
    soxr = None

RATE = 16_000  # samples a second, in all sound that is listened to


class Resampler:
    """For a stream of float32 mono blocks of any length."""

    def __init__(self, source: float, target: float = RATE) -> None:
        self._stream = None
        if source != target:
            # Medium quality is far beyond a microphone's. It holds back up to 40 ms from 48 kHz, and 120 ms from 8 kHz.
            self._stream = (
                soxr.ResampleStream(source, target, 1, quality="MQ") if soxr else _FfmpegStream(source, target)
            )

    def __call__(self, samples: np.ndarray, last: bool = False) -> np.ndarray:
        samples = np.ascontiguousarray(samples, np.float32)
        return self._stream.resample_chunk(samples, last=last) if self._stream else samples


def resample(samples: np.ndarray, source: float, target: float = RATE) -> np.ndarray:
    if soxr and source != target:
        return soxr.resample(np.ascontiguousarray(samples, np.float32), source, target)
    return Resampler(source, target)(samples, last=True)


class _FfmpegStream:
    """PyAV's resampler, with the interface of soxr's."""

    def __init__(self, source: float, target: float) -> None:
        import av

        self._source = round(source)
        self._frame_of = av.AudioFrame.from_ndarray
        self._resampler = av.AudioResampler("flt", "mono", round(target))

    def resample_chunk(self, samples: np.ndarray, last: bool) -> np.ndarray:
        resampled = []
        if len(samples):
            frame = self._frame_of(samples[None], "flt", "mono")
            frame.sample_rate = self._source
            resampled += self._resampler.resample(frame)
        if last:
            resampled += self._resampler.resample(None)
        return np.concatenate([np.zeros(0, np.float32), *(frame.to_ndarray()[0] for frame in resampled)])
