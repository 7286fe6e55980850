"""From a microphone's blocks, at any rate and with any channels, to one unbroken 16 kHz stream on the clock."""

import numpy as np

from voice.audio.recording import to_mono
from voice.audio.resampling import RATE, Resampler
from voice.audio.timeline import StreamClock


class Intake:
    def __init__(self) -> None:
        self._rate, self._resample = RATE, Resampler(RATE)
        self._dates = StreamClock(RATE)
        self._end = 0  # the position after the last sound taken in

    def take(self, frames: np.ndarray, rate: int, at: float) -> tuple[int, np.ndarray]:
        """For a block that came at this time: where its samples start, and the samples."""
        if rate != self._rate:
            self._rate, self._resample = rate, Resampler(rate)
        samples = self._resample(to_mono(np.nan_to_num(frames).clip(-1, 1)))
        start = round(self._dates.date(len(samples), at) * RATE)
        # The stream's date is set right now and then; a small step is bridged, so that an utterance survives it.
        if start < self._end:
            start, samples = self._end, samples[self._end - start :]
        elif start - self._end < RATE // 2:
            start, samples = self._end, np.concatenate([np.zeros(start - self._end, np.float32), samples])
        self._end = start + len(samples)
        return start, samples
