"""From a microphone's blocks, at any rate and with any channels, to one unbroken 16 kHz stream on the clock."""

import numpy as np

from voice.audio.files import to_mono
from voice.audio.resampling import RATE, Resampler
from voice.audio.timeline import StreamClock

_IN_USE = 0.01  # of the loudest input's power; an empty socket gives less
_FADING = 0.98  # of an input's remembered power, each block: a pause between words doesn't unplug it


class Intake:
    def __init__(self) -> None:
        self._rate, self._resample = RATE, Resampler(RATE)
        self._dates = StreamClock(RATE)
        self._end = 0  # the position after the last sound taken in
        self._powers = np.zeros(0)  # of each input, lately

    def take(self, frames: np.ndarray, rate: int, at: float) -> tuple[int, np.ndarray]:
        """For a block that came at this time: where its samples start, and the samples."""
        if rate != self._rate:
            self._rate, self._resample = rate, Resampler(rate)
        samples = self._resample(to_mono(self._in_use(np.nan_to_num(frames).clip(-1, 1))))
        start = round(self._dates.date(len(samples), at) * RATE)
        # The stream's date is set right now and then; a small step is bridged, so that an utterance survives it.
        if start < self._end:
            start, samples = self._end, samples[self._end - start :]
        elif start - self._end < RATE // 2:
            rest = samples.mean() if len(samples) else 0  # zeros would be a thump in a microphone with an offset
            start, samples = self._end, np.concatenate([np.full(start - self._end, rest, np.float32), samples])
        self._end = start + len(samples)
        return start, samples

    def _in_use(self, frames: np.ndarray) -> np.ndarray:
        """Of a card with many inputs, those that carry sound. Mixing in the empty ones would make it faint."""
        if frames.shape[1] <= 2 or not len(frames):
            return frames
        before = self._powers * _FADING if len(self._powers) == frames.shape[1] else 0
        self._powers = np.maximum(before, frames.var(axis=0))
        return frames[:, self._powers >= _IN_USE * self._powers.max()]
