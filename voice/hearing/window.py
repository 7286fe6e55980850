"""A stretch of the tape, and what the acoustic model makes of it."""

from functools import cached_property

import numpy as np

from voice.hearing.acoustic import AcousticModel
from voice.hearing.evidence import Evidence
from voice.hearing.frames import Tape
from voice.hearing.lexicon import BLANK

# In seconds. The model needs a few words to tell the near voice from a neighbour, and a move must fit in one window.
USUAL_SECONDS = 3.2
LONGEST_SECONDS = 6.4  # while a long command is under way
_SHORTEST_SECONDS = 0.8


class Window:
    """From `since` to the end of the tape. Frames are counted from the window's start, and times are the tape's."""

    def __init__(self, model: AcousticModel, tape: Tape, since: float) -> None:
        self._tape, self.step = tape, model.manifest.frame_seconds
        last = int(tape.now / self.step + 1e-6)
        self._first = last - round(min(max(tape.now - since, _SHORTEST_SECONDS), LONGEST_SECONDS) / self.step)
        self.is_full = last - self._first >= round(USUAL_SECONDS / self.step) - 1  # talk may have begun before it
        self.frames = model.hear(tape.read(self._first * self.step, last * self.step))
        self.evidence = Evidence(self.frames, model.manifest)

    def time(self, frame: int) -> float:
        return (self._first + frame) * self.step

    def frame(self, time: float) -> int:
        return round(min(max(0, time / self.step - self._first), len(self.frames.voice)))

    @cached_property
    def phones_begun(self) -> np.ndarray:
        """How many phones the model hears beginning in each frame, so that one that lasts is counted once."""
        return np.diff(np.exp(self.frames.log_probs[:, BLANK + 1 :]), axis=0, prepend=0).clip(0).sum(axis=1)

    def phones_in(self, frames: range) -> float:
        return float(self.phones_begun[frames.start : frames.stop].sum())

    def peak(self, frames: range) -> float:
        """In decibels."""
        return float(self._tape.levels(self.time(frames.start), self.time(frames.stop)).max())

    def embedding(self, start: float, end: float) -> np.ndarray:
        return self.frames.embedding[self.frame(start) : self.frame(end)].copy()
