"""From a microphone's blocks, at any rate and with any channels, to one unbroken 16 kHz stream on the clock."""

import numpy as np

from voice.audio.files import to_mono
from voice.audio.resampling import RATE, Resampler
from voice.audio.timeline import StreamClock

_IN_USE = 0.01  # an input with less than this share of the loudest one's power has nothing plugged in
_DECAY = 0.98  # of an input's peak power for each block; slow, so that it stays in use between words


class Intake:
    def __init__(self) -> None:
        self._rate, self._resample = RATE, Resampler(RATE)
        self._stream_clock = StreamClock(RATE)
        self._end = 0  # the position after the last sound taken in
        self._powers = np.zeros(0)  # of each input, lately

    def take(self, frames: np.ndarray, rate: int, at: float) -> tuple[int, np.ndarray]:
        """Take a block that arrived at the time `at`. Return the position of its first sample, and the samples."""
        if rate != self._rate:
            self._rate, self._resample = rate, Resampler(rate)
        samples = self._resample(to_mono(self._in_use(np.nan_to_num(frames).clip(-1, 1))))
        start = round(self._stream_clock.start_of(len(samples), at) * RATE)
        # The stream's clock is corrected now and then. A small jump is trimmed or filled, so an utterance survives it.
        if start < self._end:
            start, samples = self._end, samples[self._end - start :]
        elif start - self._end < RATE // 2:
            rest = samples.mean() if len(samples) else 0  # zeros would be a thump if the microphone has a DC offset
            start, samples = self._end, np.concatenate([np.full(start - self._end, rest, np.float32), samples])
        self._end = start + len(samples)
        return start, samples

    def _in_use(self, frames: np.ndarray) -> np.ndarray:
        """Of a card with many inputs, those that carry sound. Mixing in the empty ones would make it faint."""
        if frames.shape[1] <= 2 or not len(frames):
            return frames
        before = self._powers * _DECAY if len(self._powers) == frames.shape[1] else 0
        self._powers = np.maximum(before, frames.var(axis=0))
        return frames[:, self._powers >= _IN_USE * self._powers.max()]
