"""The acoustic model's latest word on each of the last seconds. It is run on windows that overlap."""

import numpy as np

from voice.hearing.acoustic import AcousticModel, Frames
from voice.hearing.frames import Tape
from voice.hearing.lexicon import BLANK

LONGEST_WINDOW, _SHORTEST_WINDOW = 1.44, 0.8  # seconds; the shipped model was trained on about these
_SEAM = 0.1, 0.4  # seconds into a window; before that, the last window had more to go by
KEPT_SECONDS = 6.0


class Transcript:
    def __init__(self, model: AcousticModel) -> None:
        self._model, self.step = model, model.manifest.frame_seconds
        self.frames = Frames(*[np.zeros((0, 0), np.float32)] * 3)
        self._first = 0  # the number of its first frame

    def time(self, frame: int) -> float:
        return (self._first + frame) * self.step

    def frame(self, time: float) -> int:
        return round(max(0, time / self.step - self._first))

    def embedding(self, start: float, end: float) -> np.ndarray:
        return self.frames.embedding[self.frame(start) : self.frame(end)].copy()

    def update(self, tape: Tape, since: float) -> None:
        """Up to the end of the tape. Nothing before `since` is of interest."""
        end = int(tape.now / self.step + 1e-6)
        start = end - round(min(max(tape.now - since, _SHORTEST_WINDOW), LONGEST_WINDOW) / self.step)
        new, old = self._model.hear(tape.read(start * self.step, end * self.step)), self.frames
        offset, kept = start - self._first, round(KEPT_SECONDS / self.step)
        if not len(old.log_probs) or not 0 < offset < len(old.log_probs) + kept:
            self.frames, self._first = new, start
            return
        earliest, latest = (round(seconds / self.step) for seconds in _SEAM)
        blanks, seam = old.log_probs[offset + earliest : offset + latest, BLANK], 0
        if len(blanks):  # where both are blank, no phone is lost or doubled
            blanks = blanks + new.log_probs[earliest : earliest + len(blanks), BLANK]
            seam = earliest + int(np.convolve(blanks, np.ones(3))[1:-1].argmax())
        silence = _silence(new, max(0, offset + seam - len(old.log_probs)))
        joined = [np.concatenate([a[: offset + seam], b, c[seam:]]) for a, b, c in zip(old, silence, new, strict=True)]
        self.frames, self._first = Frames(*(part[-kept:] for part in joined)), end - min(kept, len(joined[0]))


def _silence(like: Frames, length: int) -> Frames:
    """For what no window covers."""
    silence = Frames(*(np.zeros((length, part.shape[1]), np.float32) for part in like))
    silence.log_probs[:, BLANK + 1 :] = -20
    return silence
